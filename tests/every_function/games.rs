//! Random platform games. The walker has many rules for rare meetings, which no drawn scene holds still.
//!
//! The games are never edited once they are released, because their hashes would change.

use veer2d::shape::{AnyShape, Capsule, Circle, Convex, Rect, Segment};
use veer2d::transform::Transform;
use veer2d::walk::{Obstacle, Walker};
use veer2d::{Real, Vec2, Vec2d, dvec2};

use crate::catalogue::Output;
use crate::workload::{Random, literal};

type Any<T> = AnyShape<Vec2<T>, T>;

const FRAMES: usize = 40;

/// What a game has besides its still level.
#[derive(Clone, Copy, PartialEq)]
pub enum Twist {
    None,
    Platforms,
    /// The body is put back into the level every few frames, wherever that is.
    Overlaps,
}

impl Random {
    fn pick<X: Copy>(&mut self, choices: &[X]) -> X {
        choices[self.below(choices.len())]
    }

    /// A whole number in half of the cases, so that things line up.
    fn between(&mut self, low: i32, high: i32) -> f64 {
        let whole = f64::from(low) + self.below((high - low) as usize) as f64;
        whole + (self.below(2) * self.below(1000)) as f64 / 1000.0
    }

    fn point(&mut self, [left, right]: [i32; 2], [bottom, top]: [i32; 2]) -> Vec2d {
        dvec2(self.between(left, right), self.between(bottom, top))
    }

    /// A shape of any kind, from `corner` to `corner + size`.
    fn shape(&mut self, corner: Vec2d, size: Vec2d) -> Any<f64> {
        let (far, radius) = (corner + size, size.min_element() / 2.0);
        match self.below(7) {
            0 => Circle::new(corner + radius, radius).into(),
            1 => Capsule::new(corner + radius, far - radius, radius).into(),
            2 => Segment::new(corner, far).into(),
            3 => Convex::hull([corner, far, corner.with_x(far.x)]).unwrap().into(),
            4 => Convex::hull([corner, corner.with_y(far.y), far.with_y(corner.y)]).unwrap().into(),
            _ => Rect::from_corners(corner, far).into(),
        }
    }

    /// Ground with steps, slopes and cracks, and clutter on and above it. `true` marks a one-way piece.
    fn level(&mut self) -> Vec<(Any<f64>, bool)> {
        let (mut pieces, mut left) = (Vec::new(), dvec2(-70.0, 0.0));
        while left.x < 70.0 {
            let right = left
                + dvec2(self.between(6, 30), self.pick(&[0.0, 0.0, 0.0, 4.0, -4.0, 14.0, -14.0]));
            let piece = match self.below(3) {
                _ if left.y == right.y => Rect::from_corners(left, right - dvec2(0.0, 30.0)).into(),
                0 => Segment::new(left, right).into(),
                _ => Convex::hull([left, right, left.with_y(-60.0), right.with_y(-60.0)])
                    .unwrap()
                    .into(),
            };
            pieces.push((piece, self.below(6) == 0));
            left = right
                + dvec2(
                    self.pick(&[0.0, 0.0, 0.0, 1.0, 12.0]),
                    self.pick(&[0.0, 0.0, 1.0, 3.0, -3.0, 6.0]),
                );
        }
        for _ in 0..self.below(8) {
            let (corner, size) = (self.point([-60, 50], [-10, 34]), self.point([2, 30], [2, 16]));
            pieces.push((self.shape(corner, size), self.below(4) == 0));
        }
        pieces
    }

    fn platform(&mut self) -> Platform {
        let (corner, size) = (self.point([-40, 20], [-12, 30]), self.point([4, 50], [2, 30]));
        Platform {
            shape: self.shape(corner, size),
            is_one_way: self.below(4) == 0,
            velocity: self.point([-9, 9], [-9, 9])
                * self.pick(&[Vec2::X, Vec2::Y, Vec2::ONE])
                * self.pick(&[5.0, 30.0]),
            spin: self.pick(&[0.0, 0.0, 0.0, 1.0, -6.0]),
            pivot: corner + size / 2.0,
        }
    }
}

struct Platform {
    shape: Any<f64>,
    is_one_way: bool,
    velocity: Vec2d,
    spin: f64,
    pivot: Vec2d,
}

impl Platform {
    /// As it is at a time, after a frame of `dt`.
    fn at<T: Real>(&self, stage: Transform<f64>, time: f64, dt: f64) -> Obstacle<Vec2<T>, T> {
        let pivot = self.pivot + self.velocity * time;
        let pose = Transform::from_parts(Vec2::ONE, self.spin * time, pivot)
            * Transform::from_translation(-self.pivot);
        obstacle(stage * pose, (self.shape, self.is_one_way))
            .moved_by(narrow(stage.transform_vector(self.velocity * dt)))
            .turned_by(literal(self.spin * dt), narrow(stage.transform_point(pivot)))
    }
}

fn narrow<T: Real>(vector: Vec2d) -> Vec2<T> {
    vector.map(literal)
}

fn place<T: Real>(transform: Transform<f64>, shape: Any<f64>) -> Any<T> {
    match transform.transform_shape(shape) {
        AnyShape::Rect(it) => Rect::from_corners(narrow(it.min()), narrow(it.max())).into(),
        AnyShape::Segment(it) => Segment::new(narrow(it.a()), narrow(it.b())).into(),
        AnyShape::Circle(it) => Circle::new(narrow(it.center()), literal(it.radius())).into(),
        AnyShape::Capsule(it) => {
            Capsule::new(narrow(it.a()), narrow(it.b()), literal(it.radius())).into()
        }
        AnyShape::Convex(it) => {
            Convex::hull(it.corners().iter().copied().map(narrow)).unwrap().into()
        }
    }
}

fn obstacle<T: Real>(
    transform: Transform<f64>,
    (shape, is_one_way): (Any<f64>, bool),
) -> Obstacle<Vec2<T>, T> {
    let solid = Obstacle::new(place(transform, shape));
    if is_one_way { solid.one_way() } else { solid }
}

fn play<T: Real>(random: &mut Random, twist: Twist, out: &mut Vec<T>) {
    let turn = Transform::from_angle(random.pick(&[0.0, 0.0, 0.0, 0.4, -2.5]));
    let stage = Transform::from_translation(random.pick(&[
        Vec2::ZERO,
        dvec2(1000.0, 1000.0),
        dvec2(-9000.0, 40.0),
    ])) * turn;
    let (side, up) = (turn.transform_vector(Vec2d::X), turn.transform_vector(Vec2d::Y));
    let walker = Walker::new(narrow::<T>(up), literal(random.pick(&[900.0, 900.0, 2400.0, 0.0])))
        .with_max_slope(literal(random.pick(&[0.3, 0.8, 0.8, 1.1, 1.6])))
        .with_step_height(literal(random.pick(&[0.0, 4.0, 4.0, 9.0])));
    let body = place::<T>(turn, random.pick(&crate::levels::bodies()));
    let level: Vec<_> = random.level().into_iter().map(|piece| obstacle(stage, piece)).collect();
    let count = if twist == Twist::Platforms { 1 + random.below(3) } else { 0 };
    let platforms: Vec<_> = (0..count).map(|_| random.platform()).collect();

    let (fps, pace) =
        (random.pick(&[15.0, 30.0, 30.0, 60.0, 144.0]), random.pick(&[40.0, 120.0, 300.0]));
    let mut position = narrow(stage.transform_point(random.point([-30, 30], [52, 56])));
    let (mut run, mut rise, mut time) = (0.0, literal::<T>(-900.0), 0.0);
    for frame in 0..FRAMES {
        if twist == Twist::Overlaps && frame % 4 == 0 {
            position = narrow(stage.transform_point(random.point([-50, 50], [-12, 20])));
        }
        match random.below(16) {
            0 => rise = literal(random.between(60, 300)),
            1..4 => run = pace * random.pick(&[-1.0, -1.0, 0.0, 1.0, 1.0]),
            _ => {}
        }
        let dt = 1.0 / (fps + random.between(0, 3));
        time += dt;
        let moving: Vec<_> = platforms.iter().map(|it| it.at(stage, time, dt)).collect();
        let velocity = narrow(side * run) + narrow(up) * rise;
        let walked =
            walker.walk(body, position, velocity, literal(dt), level.iter().chain(&moving));
        (position, rise) = (walked.position, walked.velocity.dot(narrow(up)));
        walked.write(out);
    }
}

pub fn results<T: Real>(twist: Twist, games: usize) -> Vec<T> {
    let (mut random, mut out) = (Random(8), Vec::new());
    (0..games).for_each(|_| play(&mut random, twist, &mut out));
    out
}
