//! Two thousand units take an order, keep apart, pass a gap between two walls, and settle.

use glam::{Vec2, vec2};
use veer2d::collide::move_and_slide;
use veer2d::shape::{Circle, Rect};
use veer2d::spatial::ShapeIndex;
use veer2d::{Steering, separation};

const ROWS: usize = 40;
const UNITS: usize = 2000;
const RADIUS: f32 = 2.0;
/// Units push each other within this distance. Their places in the formation are further apart.
const ELBOW_ROOM: f32 = 9.0;
const SPACING: f32 = 10.0;
const TOP_SPEED: f32 = 90.0;
const DT: f32 = 1.0 / 60.0;

#[derive(Clone, Copy, PartialEq)]
struct Unit {
    position: Vec2,
    velocity: Vec2,
    goal: Vec2,
}

fn formation(index: usize, left: f32) -> Vec2 {
    vec2(left, -195.0) + vec2((index / ROWS) as f32, (index % ROWS) as f32) * SPACING
}

fn update(unit: &mut Unit, neighbors: impl Iterator<Item = Vec2>, walls: &[Rect<Vec2>]) {
    let steering = Steering::new(TOP_SPEED, 600.0);
    // Until it is past the walls, a unit heads for its own lane through the gap.
    let heading_for = if unit.position.x < 15.0 {
        vec2(unit.position.x.max(-50.0) + 40.0, unit.goal.y * 0.3)
    } else {
        unit.goal
    };
    let wish = steering.arrival_velocity(unit.position, heading_for, DT)
        + separation(unit.position, neighbors, ELBOW_ROOM) * 2.0 * TOP_SPEED;
    let velocity = steering.steer(unit.velocity, wish, DT);
    let moved = move_and_slide(Circle::new(Vec2::ZERO, RADIUS), unit.position, velocity, DT, walls);
    (unit.position, unit.velocity) = (moved.position, moved.velocity);
}

fn main() {
    let walls = [-1.0, 1.0]
        .map(|side| Rect::from_corners(vec2(-10.0, 85.0 * side), vec2(10.0, 900.0 * side)));
    let order = |index| Unit {
        position: formation(index, -640.0),
        velocity: Vec2::ZERO,
        goal: formation(index, 150.0),
    };
    let mut units: Vec<Unit> = (0..UNITS).map(order).collect();
    let (mut bodies, mut found) = (ShapeIndex::new(), Vec::new());

    let (mut frames, mut bumps) = (0, 0);
    loop {
        let before = units.clone();
        bodies.rebuild(units.iter().map(|unit| Circle::new(unit.position, RADIUS)));
        bumps += 2 * bodies.pairs().len();
        for unit in &mut units {
            let near =
                bodies.overlapping(Circle::new(unit.position, ELBOW_ROOM - RADIUS), &mut found);
            update(unit, near.map(|body| body.center()), &walls);
            assert!(unit.velocity.length() <= TOP_SPEED * (1.0 + 4.0 * f32::EPSILON), "too fast");
        }
        frames += 1;
        // If a whole frame changes no bit, no later one will.
        if units == before {
            break;
        }
        assert!(frames < 7200, "the crowd did not settle in two minutes");
    }

    let bumping = 100.0 * bumps as f32 / (frames * UNITS) as f32;
    println!(
        "settled after {:.1} s; on average {bumping:.2}% of the units overlapped another",
        frames as f32 * DT
    );
    assert!(bumping < 1.0, "they did not keep apart");
    assert!(units.iter().all(|unit| unit.position.distance(unit.goal) < 1e-3));
}
