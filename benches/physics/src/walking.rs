//! A walk over slopes and stairs, beside rapier's controller with the same features switched on.

use std::f32::consts::FRAC_PI_4;
use std::hint::black_box;

use parry2d::math::Pose;
use rapier2d::control::{CharacterAutostep, CharacterLength, KinematicCharacterController};
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, SharedShape};
use veer2d::shape::{AnyShape, Capsule, Convex, Rect, Shape};
use veer2d::walk::{Obstacle, Walker};
use veer2d::{Vec2, Vec2f, vec2};

use crate::data::numbers;
use crate::pairs::vector;
use crate::report::Report;

const FRAMES: usize = 1000;
const STEP: f32 = 0.3;

/// A column of ground for each metre: a flat, a hill of 1 in 2, and four steps up and down, over and over.
fn columns() -> Vec<[Vec2f; 4]> {
    let (stair, hill) = (
        [1.0, 2.0, 3.0, 4.0, 3.0, 2.0, 1.0].map(|steps| [steps / 5.0; 2]),
        [0.0, 0.5, 1.0, 1.0, 0.5, 0.0],
    );
    let tops = [[0.0; 2]; 3]
        .into_iter()
        .chain(hill.windows(2).map(|ends| [ends[0], ends[1]]))
        .chain([[0.0; 2]])
        .chain(stair);
    let column = |(x, [left, right]): (u8, [f32; 2])| {
        let x = f32::from(x);
        [vec2(x, -1.0), vec2(x + 1.0, -1.0), vec2(x + 1.0, right), vec2(x, left)]
    };
    (0..112).zip(tops.cycle()).map(column).collect()
}

pub fn run(report: &mut Report) {
    walk(
        report,
        "a box",
        Rect::from_center_size(Vec2::ZERO, [0.6, 1.6]),
        SharedShape::cuboid(0.3, 0.8),
    );
    walk(
        report,
        "a capsule",
        Capsule::new(Vec2::Y * -0.5, Vec2::Y * 0.5, 0.3),
        SharedShape::capsule_y(0.5, 0.3),
    );
    lift(report);
}

/// A box rides a lift that goes up and down by half its height in each frame. It stands, runs against the
/// wall of the shaft, and jumps once on each way up.
fn lift(report: &mut Report) {
    let (walker, body) = (
        Walker::new(Vec2::Y, 900.0).with_step_height(4.0),
        Rect::from_corners(vec2(-6.0, 0.0), vec2(6.0, 16.0)),
    );
    let wall = Obstacle::new(Rect::from_corners(vec2(24.0, -999.0), vec2(40.0, 9999.0)));
    let deck = Rect::from_corners(vec2(-24.0, -8.0), vec2(24.0, 0.0));
    let play = |speed: f32| {
        let (mut at, mut rise, mut height) = (Vec2::ZERO, 0.0, 0.0);
        for frame in 0..FRAMES {
            let step = if frame / 120 % 2 == 0 { speed } else { -speed };
            height += step;
            let lift = Obstacle::new(deck.translate(Vec2::Y * height)).moved_by(Vec2::Y * step);
            let velocity = vec2(
                if frame % 60 < 30 { 120.0 } else { 0.0 },
                if frame % 240 == 30 { 600.0 } else { rise },
            );
            let walked = walker.walk(body, at, velocity, 1.0 / 60.0, [wall, lift]);
            (at, rise) = (walked.position, walked.velocity.y);
        }
        assert!(at.x == 18.0 && at.y >= height, "ended at {at}");
    };
    report
        .row("ride", "a quick lift beside a wall", FRAMES)
        .time("veer2d", || play(black_box(8.0)))
        .time("at rest", || play(black_box(0.0)));
}

/// Each library finds its own nearby ground: ours by its x, and rapier's in its tree.
fn walk(report: &mut Report, name: &str, ours: impl Shape<Vec2f>, theirs: SharedShape) {
    let (mut world, mut level) = (PhysicsWorld::new(), Vec::<AnyShape<Vec2f>>::new());
    for corners in columns() {
        let block = Rect::from_corners(corners[0], corners[2]);
        let (shape, collider) = if corners[2].y == corners[3].y {
            let half = block.size() / 2.0;
            (
                block.into(),
                ColliderBuilder::cuboid(half.x, half.y).translation(vector(block.center())),
            )
        } else {
            let collider = ColliderBuilder::convex_hull(&corners.map(vector)).expect("convex");
            (Convex::hull(corners).expect("four corners").into(), collider)
        };
        level.push(shape);
        world.insert_collider(collider, None);
    }
    world.step();
    let (max_height, min_width) = (CharacterLength::Absolute(STEP), CharacterLength::Absolute(0.1));
    let controller = KinematicCharacterController {
        autostep: Some(CharacterAutostep { max_height, min_width, include_dynamic_bodies: false }),
        snap_to_ground: Some(max_height),
        max_slope_climb_angle: FRAC_PI_4,
        ..Default::default()
    };
    let (walker, queries) =
        (Walker::new(Vec2::Y, 9.8).with_step_height(STEP), world.query_pipeline());
    let clock: Vec<f32> =
        numbers(1, FRAMES, 0.004).iter().map(|jitter: &f32| 1.0 / 60.0 + jitter).collect();
    let (start, run) = black_box((vec2(1.0, 0.82), 6.0));
    let check =
        |end: [f32; 2]| assert!(end[0] > 60.0 && (0.7..2.0).contains(&end[1]), "ended at {end:?}");

    report
        .row("walk", name, FRAMES)
        .time("veer2d", || {
            let step = |(at, fall): (Vec2f, f32), &dt| {
                let near = walker.reach(ours, at, vec2(run, fall), dt);
                let near = &level[near.min().x as usize..=near.max().x as usize];
                let walked = walker.walk(ours, at, vec2(run, fall), dt, near);
                (walked.position, walked.velocity.y)
            };
            check(clock.iter().fold((start, 0.0), step).0.into());
        })
        .time("rapier", || {
            let step = |(at, fall), &dt: &f32| {
                let (pose, fall) = (Pose::from_translation(at), fall - 9.8 * dt);
                let moved = controller.move_shape(
                    dt,
                    &queries,
                    &*theirs,
                    &pose,
                    vector(vec2(run, fall) * dt),
                    |_| (),
                );
                (at + moved.translation, if moved.grounded { 0.0 } else { fall })
            };
            check(clock.iter().fold((vector(start), 0.0), step).0.into());
        });
}
