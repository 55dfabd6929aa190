//! Motion over time and aiming, each beside the code that a game would write with glam.
//!
//! The peers are the usual short forms, with their exponentials taken out of the loop by hand. They
//! do not handle the degenerate cases. veer2d is called inside the loop, with `dt` and all.

use std::f32::consts::{PI, TAU};
use std::hint::black_box;

use glam::Vec2 as Glam;
use veer2d::curve::{CurveCursor, spline_looped};
use veer2d::{Dir, Ease, Mover, PathCursor, Repeat, Spring, Steering, Tween, Vec2f, angle};

use crate::data::{COUNT, points};
use crate::loops::update;
use crate::report::Report;
use crate::single::compare;

const TABLE: &str = "motion";

pub fn run(report: &mut Report) {
    smoothing(report);
    stateless(report);
    stateful(report);
    own_settings(report);
    curves(report);
}

fn row<A: Copy + Default, B: Copy + Default>(
    report: &mut Report,
    name: &str,
    ours: impl Fn(Vec2f, Vec2f) -> A + Copy,
    glam: impl Fn(Glam, Glam) -> B + Copy,
) {
    compare::<false, _, _>(report, [TABLE, name], ours, glam);
}

fn smoothing(report: &mut Report) {
    let [half_life, dt]: [f32; 2] = black_box([0.2, 1.0 / 60.0]);
    let share = 1.0 - (-dt / half_life).exp2();
    row(
        report,
        "damp",
        move |a, b| veer2d::damp(a, b, half_life, dt),
        move |a, b| a + (b - a) * share,
    );

    // The cost of a hand-written spring is that of its matrix, whatever the numbers in it.
    let [pp, pv, vp, vv]: [f32; 4] = black_box([0.99, 0.01, -0.6, 0.8]);
    for (name, ratio) in [("Spring::step, swinging", 0.5), ("Spring::step, overdamped", 2.0)] {
        let spring = black_box(Spring::new(1.0, ratio));
        row(
            report,
            name,
            move |a, b| spring.step(a, b, b.yx(), dt),
            move |a, b| {
                let target = Glam::new(b.y, b.x);
                (target + (a - target) * pp + b * pv, (a - target) * vp + b * vv)
            },
        );
    }
}

fn stateless(report: &mut Report) {
    let [t, dt, speed, push]: [f32; 4] = black_box([0.3, 1.0 / 60.0, 120.0, 300.0]);
    row(
        report,
        "cubic_bezier",
        move |a, b| veer2d::cubic_bezier(a, a.yx(), b.yx(), b, t),
        move |a, b| {
            let (s, p1, p2) = (1.0 - t, Glam::new(a.y, a.x), Glam::new(b.y, b.x));
            a * (s * s * s) + p1 * (3.0 * s * s * t) + p2 * (3.0 * s * t * t) + b * (t * t * t)
        },
    );
    row(
        report,
        "Ease::SineInOut",
        |a, _| Ease::SineInOut.apply(a.x.abs() * 0.01),
        |a, _| 0.5 - 0.5 * (a.x.abs() * 0.01 * PI).cos(),
    );
    row(
        report,
        "angle::rotate_towards",
        move |a, _| angle::rotate_towards(a.x * 0.03, a.y * 0.03, t),
        move |a, _| a.x * 0.03 + (((a.y - a.x) * 0.03 + PI).rem_euclid(TAU) - PI).clamp(-t, t),
    );
    row(
        report,
        "Dir::rotate_towards",
        move |a, _| Dir::Y.rotate_towards(a, t),
        move |a, _| Glam::Y.rotate_towards(a, t).normalize(),
    );
    let (steering, turn) = (Steering::new(speed, push), Glam::from_angle(t / speed));
    row(
        report,
        "orbit_step",
        move |a, _| veer2d::orbit_step(a, speed, t),
        move |a, _| turn.rotate(a.normalize_or(Glam::X)) * speed,
    );
    row(
        report,
        "Steering::arrive",
        move |a, b| steering.arrive(a, b.yx(), b, dt),
        move |a, b| {
            let (towards, distance) = (b - a).normalize_and_length();
            let desired = towards * speed.min((2.0 * push * distance).sqrt());
            Glam::new(b.y, b.x).move_towards(desired, push * dt)
        },
    );
    row(
        report,
        "intercept",
        move |a, b| veer2d::intercept(Vec2f::ZERO, a, b, speed).map(|hit| hit.point),
        move |a, b| {
            let (half_b, c) = (a.dot(b), a.dot(a));
            let time = c / ((half_b * half_b - (b.dot(b) - speed * speed) * c).sqrt() - half_b);
            (time >= 0.0).then(|| a + b * time)
        },
    );
    row(
        report,
        "sweep_circle",
        move |a, b| veer2d::sweep_circle(a, b, Vec2f::ZERO, speed * t),
        move |a, b| {
            let (half_b, square) = (a.dot(b - a), (b - a).length_squared());
            let root = (half_b * half_b - square * (a.dot(a) - (speed * t).powi(2))).sqrt();
            Some((-half_b - root) / square).filter(|fraction| (0.0..=1.0).contains(fraction))
        },
    );
}

fn stateful(report: &mut Report) {
    let dt: f32 = black_box(1.0 / 60.0);
    let (ours, glam): (Vec<Vec2f>, Vec<Glam>) = (points(1, COUNT), points(1, COUNT));

    let tween = |&to: &Vec2f| {
        Tween::new(to.yx(), to, 2.0).with_ease(Ease::QuadIn).with_repeat(Repeat::Loop)
    };
    let mut tweens: Vec<_> = ours.iter().map(|to| (tween(to), Vec2f::ZERO)).collect();
    let mut timers: Vec<_> = glam.iter().map(|&to| (0.0, to.perp(), to)).collect();
    report
        .row(TABLE, "Tween::advance", COUNT)
        .time("veer2d", || {
            for (tween, value) in black_box(&mut tweens) {
                *value = tween.advance(dt);
            }
        })
        .time("glam", || {
            update(&mut timers, &glam, move |(time, from, _), to| {
                let time = if time + dt < 2.0 { time + dt } else { time + dt - 2.0 };
                (time, from, from.lerp(to, time * time * 0.25))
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

/// The functions that hoist work out of a loop, where each unit has settings of its own.
fn own_settings(report: &mut Report) {
    let [dt, speed]: [f32; 2] = black_box([1.0 / 60.0, 120.0]);
    let own = |x: f32| x.abs() * 0.01;
    row(
        report,
        "damp, own half-life",
        move |a, b| veer2d::damp(a, b, own(a.x), dt),
        move |a, b| b + (a - b) * (-dt / own(a.x)).exp2(),
    );
    row(
        report,
        "Spring::step, own time",
        move |a, b| Spring::critical(own(a.x)).step(a, b, b.yx(), dt),
        move |a, b| {
            let (omega, target) = (2.0 / own(a.x), Glam::new(b.y, b.x));
            let (decay, push) = ((-omega * dt).exp(), (b + (a - target) * omega) * dt);
            (target + (a - target + push) * decay, (b - push * omega) * decay)
        },
    );
    row(
        report,
        "cubic_bezier, own t",
        move |a, b| veer2d::cubic_bezier(a, a.yx(), b.yx(), b, own(a.x)),
        move |a, b| {
            let (t, s, p1, p2) =
                (own(a.x), 1.0 - own(a.x), Glam::new(a.y, a.x), Glam::new(b.y, b.x));
            a * (s * s * s) + p1 * (3.0 * s * s * t) + p2 * (3.0 * s * t * t) + b * (t * t * t)
        },
    );
    row(
        report,
        "orbit_step, own arc",
        move |a, b| veer2d::orbit_step(a, speed, b.x),
        move |a, b| Glam::from_angle(b.x / speed).rotate(a.normalize_or(Glam::X)) * speed,
    );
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
                    let ([a, b, c, d], s) =
                        (road[index].points().map(Vec2f::into_vector::<Glam>), 1.0 - t);
                    (
                        index,
                        t,
                        a * (s * s * s)
                            + b * (3.0 * s * s * t)
                            + c * (3.0 * s * t * t)
                            + d * (t * t * t),
                    )
                });
            });
    }
}
