//! Closed rooms full of shapes.

use veer2d::collide::{move_and_bounce, reach};
use veer2d::shape::polygon;

use super::*;

/// A room of 12 by 12 with clutter, and moves that each last a few frames.
#[derive(Clone, Debug)]
pub struct Room {
    scene: Scene,
    body: Body,
    turn: T,
    clutter: Vec<(Sketch, usize)>,
    /// Each an angle, and a speed in room widths a frame.
    moves: Vec<(T, T)>,
    clock: Clock,
}

pub fn rooms() -> impl Strategy<Value = Room> {
    let clutter = any::<bool>()
        .prop_flat_map(|on_lattice| vec_of((sketches(on_lattice), Sketch::KINDS), 3..12));
    let moves = vec_of((angles(), sized(1e-4, 5.0)), 20);
    (tile_scenes(), bodies(), angles(), clutter, moves, clocks(30.0, 1000.0)).prop_map(
        |(scene, body, turn, clutter, moves, clock)| Room {
            scene,
            body,
            turn,
            clutter,
            moves,
            clock,
        },
    )
}

impl Room {
    /// Calls `frame` with the velocity and the `dt` of each frame, and requires that nothing escapes.
    pub(super) fn play(&self, tally: &Tally, frame: impl Fn(&mut Level<'_>, V, T)) {
        let Scene { size, origin } = self.scene;
        let outline = [0.0, 1.0, 2.0, 3.0]
            .map(|corner| origin + heading(self.turn + corner * PI / 2.0) * 8.5 * size);
        let spread = |(index, (sketch, kind)): (usize, &(Sketch, usize))| {
            let quarter = [V::ZERO, V::X, V::Y, V::NEG_X, V::NEG_Y][index % 5];
            sketch.build(*kind, Scene { size, origin: origin + quarter * 3.0 * size })
        };
        let (body, start) = (self.body.build(size, V::X), origin);
        let clutter = self
            .clutter
            .iter()
            .enumerate()
            .map(spread)
            .filter(|shape| shape.signed_distance(start) > size);
        let mut level =
            Level::new(tally, body, start, polygon::edges(&outline).map(Any::from).chain(clutter));

        let mut frames = self.clock.frames();
        for &(angle, pace) in &self.moves {
            for dt in frames.by_ref().take(5) {
                frame(&mut level, heading(angle) * pace * 12.0 * size / self.clock.shortest(), dt);
                let inside = (level.at - origin).rotate(-self.turn);
                assert!(inside.x.abs() + inside.y.abs() < 8.5 * size, "escaped to {}", level.at);
            }
        }
    }
}

/// Whether the reference finds a clear way that leads well forwards.
fn could_slide(level: &Level<'_>, velocity: V, length: T) -> Option<V> {
    let start = level.placed();
    let ways = (-12..=12_i8).map(|step| heading(bearing(velocity) + T::from(step) / 10.0) * length);
    ways.into_iter().find(|&way| {
        let swept = start.swept_to(&start.moved(way, 1.0));
        level.near(length).all(|solid| swept.gap(solid) >= start.gap(solid).min(0.0))
    })
}

#[test]
fn in_a_closed_room_a_slide_never_escapes_sinks_or_sticks() {
    let tally = Tally::new("sliding in rooms");
    check_n(60, rooms(), |room| {
        let stopped_at = Cell::new(V::NAN);
        room.play(&tally, |level, velocity, dt| {
            let before = (level.at, level.placed());
            let (moved, delta) = level.slide(velocity, dt);
            let (contacts, step): (Vec<_>, _) = (moved.contacts().collect(), level.at - before.0);
            assert!(norm(moved.velocity) <= norm(velocity) * (1.0 + 4.0 * EPS));
            match contacts[..] {
                [] => {
                    let swept = before.1.swept_to(&level.placed());
                    assert!(
                        level.near(norm(step)).all(|solid| swept.gap(solid) >= -wide(delta)),
                        "passed through"
                    );
                    assert_eq!(level.at, before.0 + velocity * dt);
                }
                [contact] => {
                    // Before the contact and after it, the speed along the surface is the same.
                    let along = contact.normal.perp();
                    let rounding = 8.0 * EPS * norm(velocity);
                    assert_near(moved.velocity.dot(along), velocity.dot(along), rounding);
                    assert_near(step.dot(along), velocity.dot(along) * dt, delta + rounding * dt);
                }
                _ => {}
            }
            if moved.velocity == V::ZERO && stopped_at.replace(level.at) != level.at {
                let way = could_slide(level, velocity, (room.scene.size / 100.0).max(16.0 * delta));
                assert_eq!(way, None, "stuck: {moved:?}, wanting {velocity}");
            }
        });
    });
}

#[test]
fn what_is_out_of_reach_makes_no_difference() {
    let tally = Tally::new("within reach");
    check_n(20, rooms(), |room| {
        room.play(&tally, |level, velocity, dt| {
            let (body, at) = (level.body, level.at);
            let near = level
                .obstacles
                .iter()
                .filter(|shape| shape.overlaps(reach(body, at, velocity, dt)));
            let bounced = move_and_bounce(body, at, velocity, dt, &level.obstacles);
            assert_eq!(
                move_and_bounce(body, at, velocity, dt, near.clone()).position,
                bounced.position
            );
            let among_few = move_and_slide(body, at, velocity, dt, near);
            assert_eq!(among_few.position, level.slide(velocity, dt).0.position);
        });
    });
    let near = reach(rect(-1.5, -2.0, 1.5, 2.0), v(9.0, 0.0), v(3.0, -4.0), 2.0);
    // Beyond the move of 10 and the diagonal of 5, it allows only for δ.
    let exact = rect(-7.5, -17.0, 25.5, 17.0);
    assert!(near.encloses(exact) && exact.grow(500.0 * EPS).encloses(near));
}

#[test]
fn nothing_passes_through_a_thin_wall_at_any_speed() {
    check(
        (bodies(), angles(), between(-1.5, 1.5), sized(10.0, ORDINARY)),
        |(body, angle, slant, speed)| {
            let outline = [0.0, 1.0, 2.0].map(|corner| heading(angle + corner * TAU / 3.0) * 9.0);
            let (body, walls, velocity) =
                (body.build(1.0, V::X), polygon::edges(&outline), heading(angle + slant) * speed);
            for moved in [
                move_and_slide(body, V::ZERO, velocity, speed, walls.clone()),
                move_and_bounce(body, V::ZERO, velocity, speed, walls),
            ] {
                assert!(polygon::contains(&outline, moved.position), "{moved:?}");
            }
        },
    );
}

#[test]
fn a_call_reads_the_obstacles_a_bounded_number_of_times() {
    let (reads, walls) = (Cell::new(0), [-1.5, 1.5].map(|x| Segment::new(v(x, -9.0), v(x, 9.0))));
    let counted = walls.iter().cycle().take(1000).inspect(|_| reads.set(reads.get() + 1));
    let moved = move_and_bounce(Circle::new(V::ZERO, 1.0), V::ZERO, v(ORDINARY, 0.0), 1.0, counted);
    assert_eq!((moved.contacts().len(), moved.position), (2, v(-0.5, 0.0)));
    // Each of 64 legs takes a cast, and surveys of a crowd too large to keep.
    assert!(reads.get() <= (64 * 4 + 1) * 1000, "{reads:?}");
}
