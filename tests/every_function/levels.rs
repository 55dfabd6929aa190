//! Game loops on levels as editors draw them. The catalogue's random shapes seldom make a seam, a
//! wedge or a shaft, so only these hashes hold the rules of sliding still.
//!
//! A scene is never edited once it is released, because its hash would change.

use veer2d::collide::{Moved, first_hit, move_and_bounce, move_and_slide};
use veer2d::shape::{AnyShape, Capsule, Circle, Convex, Rect, Segment};
use veer2d::transform::Transform;
use veer2d::walk::{Obstacle, Walker};
use veer2d::{Real, Vec2};

use crate::catalogue::{F, Output};
use crate::workload::{Random, literal};

type Any<T> = AnyShape<Vec2<T>, T>;
type Mover<T> = fn(Any<T>, Vec2<T>, Vec2<T>, T, &[Any<T>]) -> Moved<Vec2<T>, T>;

/// Where a level lies, and whether it is mirrored.
#[derive(Clone, Copy)]
struct Place {
    origin: [f64; 2],
    mirror: f64,
}

const PLACES: [Place; 3] = [
    Place { origin: [0.0, 0.0], mirror: 1.0 },
    Place { origin: [960.0, 240.0], mirror: -1.0 },
    Place { origin: [-19_984.0, 4096.0], mirror: 1.0 },
];

impl Place {
    fn vector<T: Real>(self, [x, y]: [f64; 2]) -> Vec2<T> {
        Vec2::new(literal(x * self.mirror), literal(y))
    }

    fn point<T: Real>(self, point: [f64; 2]) -> Vec2<T> {
        self.vector(point) + Vec2::from(self.origin.map(literal))
    }

    fn tile<T: Real>(self, [x, y]: [f64; 2], size: f64) -> Any<T> {
        Rect::from_corners(self.point([x, y]), self.point([x + size, y + size])).into()
    }

    fn chain<T: Real>(self, points: &[[f64; 2]]) -> Vec<Any<T>> {
        let segment = |ends: &[[f64; 2]]| Segment::new(self.point(ends[0]), self.point(ends[1]));
        points.windows(2).map(segment).map(Any::from).collect()
    }
}

/// A level, where its bodies start, and the velocities that they hold for 20 frames each.
struct Scene<T> {
    obstacles: Vec<Any<T>>,
    start: [f64; 2],
    velocities: &'static [[f64; 2]],
}

/// Each is 12 wide, and stands on its position.
pub fn bodies<T: Real>() -> [Any<T>; 5] {
    let at = |x, y| Vec2::new(literal::<T>(x), literal(y));
    [
        Rect::from_corners(at(-6.0, 0.0), at(6.0, 16.0)).into(),
        Circle::new(at(0.0, 6.0), literal(6.0)).into(),
        Capsule::new(at(0.0, 6.0), at(0.0, 10.0), literal(6.0)).into(),
        Convex::hull([at(0.0, 0.0), at(6.0, 6.0), at(0.0, 12.0), at(-6.0, 6.0)]).unwrap().into(),
        Convex::hull([at(0.0, 0.0), at(6.0, 16.0), at(-6.0, 16.0)]).unwrap().into(),
    ]
}

fn tile_rows<T: Real>(place: Place) -> Scene<T> {
    let floor = (0..12).map(|x| [f64::from(x) * 16.0, -16.0]);
    let wall = (0..4).map(|y| [128.0, f64::from(y) * 16.0]);
    Scene {
        obstacles: floor.chain(wall).map(|corner| place.tile(corner, 16.0)).collect(),
        start: [10.0, 3.0],
        velocities: &[[120.0, -60.0], [180.0, 0.0], [120.0, -300.0], [60.0, 90.0], [-90.0, -200.0]],
    }
}

fn slope_tiles<T: Real>(place: Place) -> Scene<T> {
    let mut obstacles = vec![place.tile([-32.0, -16.0], 16.0), place.tile([-16.0, -16.0], 16.0)];
    for low in (0..8).map(|step| f64::from(step) * 16.0) {
        let corners = [[low, low], [low + 16.0, low], [low + 16.0, low + 16.0]];
        obstacles.push(Convex::hull(corners.map(|corner| place.point(corner))).unwrap().into());
        obstacles.push(place.tile([low, low - 16.0], 16.0));
    }
    Scene {
        obstacles,
        start: [-26.0, 0.0],
        velocities: &[[100.0, 0.0], [240.0, 0.0], [300.0, -60.0], [0.0, -90.0], [-60.0, -180.0]],
    }
}

fn chains<T: Real>(place: Place) -> Scene<T> {
    let heights = [0, 0, 1, 5, 9, 10, 10, 7, 1, -2, -2, 0, 6, 6];
    let points: Vec<_> = (0..).zip(heights).map(|(x, y)| [x * 15, y].map(f64::from)).collect();
    Scene {
        obstacles: place.chain(&points),
        start: [8.0, 2.0],
        velocities: &[[150.0, -60.0], [240.0, -120.0], [90.0, -200.0], [-300.0, -150.0]],
    }
}

fn wedges<T: Real>(place: Place) -> Scene<T> {
    Scene {
        obstacles: place.chain(&[[-90.0, 8.0], [0.0, 0.0], [90.0, 9.0], [-90.0, 60.0]]),
        start: [-20.0, 9.0],
        velocities: &[[0.0, -900.0], [9.0, -900.0], [300.0, 0.0], [300.0, -30.0], [-99.0, 99.0]],
    }
}

fn shafts<T: Real>(place: Place) -> Scene<T> {
    let walls = (1..9).flat_map(|y| [-22.0, 6.0].map(|x| [x, f64::from(y) * -16.0]));
    Scene {
        obstacles: walls.map(|corner| place.tile(corner, 16.0)).collect(),
        start: [0.0, 5.0],
        velocities: &[[0.0, -120.0], [60.0, -90.0], [-200.0, -1.0], [-30.0, 240.0]],
    }
}

fn overlaps<T: Real>(place: Place, start: [f64; 2]) -> Scene<T> {
    let floor = (0..40).map(|i| [i % 20 * 4, i / 20 * 4 - 8].map(f64::from));
    let mut obstacles: Vec<_> = floor.map(|corner| place.tile(corner, 4.0)).collect();
    obstacles.extend([place.tile([40.0, 0.0], 16.0), place.tile([8.0, 15.0], 8.0)]);
    Scene { obstacles, start, velocities: &[[30.0, -30.0]] }
}

fn room<T: Real>(place: Place) -> Scene<T> {
    let mut obstacles = place.chain(&[
        [0.0, 0.0],
        [48.0, 0.0],
        [96.0, 16.0],
        [96.0, 80.0],
        [0.0, 80.0],
        [0.0, 0.0],
    ]);
    obstacles.extend([32.0, 48.0].map(|x| place.tile([x, 40.0], 16.0)));
    obstacles.push(Circle::new(place.point([76.0, 30.0]), literal(5.0)).into());
    Scene { obstacles, start: [16.0, 8.0], velocities: &[[600.0, 420.0], [-3000.0, 900.0]] }
}

/// Plays a scene with every body, in every place, on a fixed step and on an uneven one.
fn play<T: Real>(
    scene: impl Fn(Place) -> Scene<T>,
    mover: Mover<T>,
    keeps_velocity: bool,
) -> Vec<T> {
    let (mut random, mut out) = (Random(5), Vec::new());
    for (place, body) in PLACES.into_iter().flat_map(|place| bodies().map(|body| (place, body))) {
        let Scene { obstacles, start, velocities } = scene(place);
        for spread in [1, 20] {
            let mut position = place.point(start);
            for &held in velocities {
                let mut velocity = place.vector(held);
                for _ in 0..20 {
                    let dt = literal(1.0 / (60 + random.below(spread)) as f64);
                    let moved = mover(body, position, velocity, dt, &obstacles);
                    position = moved.position;
                    velocity = if keeps_velocity { moved.velocity } else { velocity };
                    moved.write(&mut out);
                }
            }
        }
    }
    out
}

/// Drops each body on each half pixel of a stretch of slope tiles, from above them and from inside.
fn drops<T: Real>() -> Vec<T> {
    let mut out = Vec::new();
    for (place, body) in PLACES.into_iter().flat_map(|place| bodies().map(|body| (place, body))) {
        let obstacles = slope_tiles::<T>(place).obstacles;
        for x in (-40..40).map(|half| f64::from(half) / 2.0) {
            for y in [40.0, if x > 0.0 { x - 1.0 } else { -1.0 }] {
                let shape = body.translate(place.point([x, y]));
                first_hit(shape, place.vector([0.0, -64.0]), &obstacles).write(&mut out);
            }
        }
    }
    out
}

/// Slides each body from every height of a few roundings onto a step of every such height. Far out
/// along x and near 0 along y, a float holds any fraction of a rounding.
fn uneven_tiles<T: Real>() -> Vec<T> {
    let far = literal::<T>(20_000.0);
    let heights = || (-24..=24).map(|halves| far * T::epsilon() * literal(f64::from(halves) / 2.0));
    let tile = |left: f64, top: T| {
        let min = Vec2::new(far + literal(left), literal(-16.0));
        Rect::from_corners(min, Vec2::new(min.x + literal(16.0), top))
    };
    let mut out = Vec::new();
    for (start, step) in heights().flat_map(|start| heights().map(move |step| (start, step))) {
        let tiles = [tile(-8.0, T::zero()), tile(8.0, step)];
        for (body, fall) in bodies().into_iter().zip([-1.0, -1.0, 0.0, 0.0, -1.0]) {
            let velocity = Vec2::new(literal(10.0), literal(fall));
            move_and_slide(body, Vec2::new(far, start), velocity, T::one(), tiles).write(&mut out);
        }
    }
    out
}

/// Runs and jumps over a scene, with a lift, a turning plank and a ledge added to it.
fn walks<T: Real>(scene: impl Fn(Place) -> Scene<T>) -> Vec<T> {
    let walker = Walker::new(Vec2::Y, literal(900.0)).with_step_height(literal(5.0));
    let (mut random, mut out) = (Random(7), Vec::new());
    for (place, body) in PLACES.into_iter().flat_map(|place| bodies().map(|body| (place, body))) {
        let Scene { obstacles, start, .. } = scene(place);
        let (mut position, mut rise) = (place.point(start), T::zero());
        for frame in 0..150 {
            let (time, pivot) = (f64::from(frame), place.point([90.0, 40.0]));
            let plank = Transform::from_parts(Vec2::ONE, literal(time / 50.0), pivot);
            let fittings = [
                Obstacle::new(place.tile([20.0, -12.0], 16.0)),
                Obstacle::new(place.tile([44.0, time / 4.0 - 24.0], 16.0))
                    .moved_by(place.vector([0.0, 0.25])),
                Obstacle::new(plank.transform_shape(bodies()[0])).turned_by(literal(0.02), pivot),
                Obstacle::new(place.tile([60.0, 10.0], 16.0)).one_way(),
            ];
            let level = obstacles.iter().copied().map(Obstacle::new).chain(fittings);
            let run = place.vector::<T>([if frame < 110 { 90.0 } else { -120.0 }, 0.0]);
            let velocity = run.with_y(if frame % 40 == 39 { literal(240.0) } else { rise });
            let walked = walker.walk(
                body,
                position,
                velocity,
                literal(1.0 / (50 + random.below(20)) as f64),
                level,
            );
            (position, rise) = (walked.position, walked.velocity.y);
            walked.write(&mut out);
        }
    }
    out
}

/// What a bounce and a walk say of an overlap and of their time, in a room that is long to cross.
fn endings<T: Real>() -> Vec<T> {
    let (mut random, mut out) = (Random(10), Vec::new());
    for (place, body) in PLACES.into_iter().flat_map(|place| bodies().map(|body| (place, body))) {
        let obstacles = room::<T>(place).obstacles;
        for _ in 0..12 {
            let [start, velocity] =
                [(); 2].map(|()| [96, 80].map(|side| random.below(side) as f64));
            let (start, velocity, dt) = (place.point(start), place.vector(velocity), literal(9.0));
            let moved = move_and_bounce(body, start, velocity, dt, &obstacles);
            let walked = Walker::new(Vec2::Y, T::one()).walk(body, start, velocity, dt, &obstacles);
            (moved.is_crushed, (moved.leftover.map(F), walked.leftover.map(F))).write(&mut out);
        }
    }
    out
}

/// Each line is named for its function, which is how the changelog must name a correction to it.
pub fn results<T: Real>() -> [(&'static str, Vec<T>); 14] {
    let slide: Mover<T> = |body, at, velocity, dt, all| move_and_slide(body, at, velocity, dt, all);
    let bounce: Mover<T> = |body, at, speed, dt, all| move_and_bounce(body, at, speed, dt, all);
    let sunk = [[26.0, -1.0], [27.5, -3.0], [36.0, -2.0], [12.0, -0.5], [70.0, -5.0]];
    let escapes = sunk.map(|start| play(|place| overlaps(place, start), slide, false));
    [
        ("Walker::walk (chains)", walks(chains)),
        ("Walker::walk (slope tiles)", walks(slope_tiles)),
        ("Walker::walk (tile rows)", walks(tile_rows)),
        ("collide::first_hit (slope tiles)", drops()),
        ("collide::move_and_bounce (endings)", endings()),
        ("collide::move_and_bounce (room)", play(room, bounce, true)),
        ("collide::move_and_bounce (shafts)", play(shafts, bounce, true)),
        ("collide::move_and_slide (chains)", play(chains, slide, false)),
        ("collide::move_and_slide (overlaps)", escapes.concat()),
        ("collide::move_and_slide (shafts)", play(shafts, slide, false)),
        ("collide::move_and_slide (slope tiles)", play(slope_tiles, slide, false)),
        ("collide::move_and_slide (tile rows)", play(tile_rows, slide, false)),
        ("collide::move_and_slide (uneven tiles)", uneven_tiles()),
        ("collide::move_and_slide (wedges)", play(wedges, slide, false)),
    ]
}
