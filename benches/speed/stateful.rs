//! The types that keep a state from frame to frame, beside the short forms that a game would write.

use std::hint::black_box;

use glam::Vec2 as Glam;
use veer2d::curve::{CurveCursor, spline_looped};
use veer2d::{Ease, Mover, PathCursor, Repeat, Tween, Vec2f};

use crate::data::{COUNT, points};
use crate::loops::{for_each, update};
use crate::motion::glam_cubic;
use crate::report::Report;

const TABLE: &str = "stateful";

pub fn run(report: &mut Report) {
    tweens_and_paths(report);
    curves(report);
}

fn tweens_and_paths(report: &mut Report) {
    let dt: f32 = black_box(1.0 / 60.0);
    let (ours, glam): (Vec<Vec2f>, Vec<Glam>) = (points(1, COUNT), points(1, COUNT));

    let duration = |x: f32| 2.0 + x / 100.0;
    let tween = |&to: &Vec2f| {
        Tween::new(to.yx(), to, duration(to.x)).with_ease(Ease::QuadIn).with_repeat(Repeat::Loop)
    };
    let mut tweens: Vec<_> = ours.iter().map(|to| (tween(to), Vec2f::ZERO)).collect();
    let mut timers: Vec<_> =
        glam.iter().map(|&to| (0.0, duration(to.x), [to.perp(), to], to)).collect();
    report
        .row(TABLE, "Tween::advance", COUNT)
        .time("veer2d", || for_each(&mut tweens, move |(tween, value)| *value = tween.advance(dt)))
        .time("glam", || {
            for_each(&mut timers, move |(time, duration, [from, to], value)| {
                *time = if *time + dt < *duration { *time + dt } else { *time + dt - *duration };
                *value = from.lerp(*to, (*time / *duration).powi(2));
            });
        });

    // The targets are too far away to be reached during the benchmark.
    let mut movers: Vec<Mover<Vec2f>> = ours.iter().map(|point| Mover::new(point * 1e6)).collect();
    let mut units: Vec<Glam> = glam.iter().map(|point| point * 1e6).collect();
    report
        .row(TABLE, "Mover::move_towards", COUNT)
        .time("veer2d", || {
            update(&mut movers, &ours, move |mut mover, target| {
                mover.move_towards(target, dt);
                mover
            });
        })
        .time("glam", || {
            update(&mut units, &glam, move |unit, target| unit.move_towards(target, dt))
        });

    let mut cursors = vec![(PathCursor::default(), Vec2f::ZERO); COUNT];
    let mut walkers = vec![(0, Glam::ZERO); COUNT];
    let (our_path, glam_path) = (&ours[..], &glam[..]);
    report
        .row(TABLE, "PathCursor::advance_looped", COUNT)
        .time("veer2d", || {
            update(&mut cursors, &ours, move |(mut cursor, at), pace| {
                let step = cursor.advance_looped(our_path, pace.x.abs() * dt);
                (cursor, step.map_or(at, |step| step.position))
            });
        })
        .time("glam", || {
            update(&mut walkers, &glam, move |(next, at), pace| {
                let at = at.move_towards(glam_path[next], pace.x.abs() * dt);
                (if at == glam_path[next] { (next + 1) % COUNT } else { next }, at)
            });
        });
}

/// Steps of about a fiftieth of a curve, on short and on long paths. The peer ignores the speed.
fn curves(report: &mut Report) {
    let paces: Vec<f32> =
        points::<f32, Vec2f>(3, COUNT).iter().map(|pace| 1.0 + pace.x.abs() / 50.0).collect();
    for count in [10, 100_000] {
        let road: Vec<_> = spline_looped(&points::<f32, Vec2f>(4, count)).collect();
        let road = &road[..];
        let mut cursor = CurveCursor::default();
        let spread_out =
            |_| (cursor.advance_looped(road, 97.3 * (1 + count / COUNT) as f32), cursor);
        let mut cursors: Vec<_> = (0..COUNT).map(spread_out).collect();
        let mut walkers: Vec<_> =
            cursors.iter().map(|(_, cursor)| (cursor.curve(), 0.0, Glam::ZERO)).collect();
        report
            .row(TABLE, &format!("CurveCursor::advance_looped, {count} curves"), COUNT)
            .time("veer2d", || {
                update(&mut cursors, &paces, move |(_, mut cursor), pace| {
                    (cursor.advance_looped(road, pace), cursor)
                });
            })
            .time("glam", || {
                update(&mut walkers, &paces, move |(index, t, _), pace| {
                    let t = t + pace / 100.0;
                    let (index, t) =
                        if t < 1.0 { (index, t) } else { ((index + 1) % count, t - 1.0) };
                    (index, t, glam_cubic(road[index].points().map(Vec2f::into_vector), t))
                });
            });
    }
}
