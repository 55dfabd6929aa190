//! Motion over time and aiming, each beside the code that a game would write with glam.
//!
//! The peers are the usual short forms, with their exponentials taken out of the loop by hand. They
//! do not handle the degenerate cases. veer2d is called inside the loop, with `dt` and all.

use std::f32::consts::{PI, TAU};
use std::hint::black_box;

use glam::Vec2 as Glam;
use veer2d::{Dir, Ease, Spring, Steering, Vec2f, angle};

use crate::data::{COUNT, numbers, points};
use crate::loops::map_four;
use crate::report::Report;
use crate::single::compare;

pub fn run<const FENCED: bool>(report: &mut Report, table: &'static str) {
    let mut table = Table::<FENCED> { report, name: table };
    smoothing(&mut table);
    stateless(&mut table);
    own_settings(&mut table);
    curves(&mut table);
}

struct Table<'a, const FENCED: bool> {
    report: &'a mut Report,
    name: &'static str,
}

impl<const FENCED: bool> Table<'_, FENCED> {
    fn row<A: Copy + Default, B: Copy + Default>(
        &mut self,
        name: &str,
        ours: impl Fn(Vec2f, Vec2f) -> A + Copy,
        glam: impl Fn(Glam, Glam) -> B + Copy,
    ) {
        compare::<FENCED, _, _>(self.report, [self.name, name], ours, glam);
    }
}

fn smoothing<const FENCED: bool>(table: &mut Table<'_, FENCED>) {
    let [half_life, dt]: [f32; 2] = black_box([0.2, 1.0 / 60.0]);
    let share = 1.0 - (-dt / half_life).exp2();
    table.row(
        "damp",
        move |a, b| veer2d::damp(a, b, half_life, dt),
        move |a, b| a + (b - a) * share,
    );

    // The cost of a hand-written spring is that of its matrix, whatever the numbers in it.
    let [pp, pv, vp, vv]: [f32; 4] = black_box([0.99, 0.01, -0.6, 0.8]);
    for (name, ratio) in [("Spring::step, swinging", 0.5), ("Spring::step, overdamped", 2.0)] {
        let spring = black_box(Spring::new(1.0, ratio));
        table.row(
            name,
            move |a, b| spring.step(a, b, b.yx(), dt),
            move |a, b| {
                let target = Glam::new(b.y, b.x);
                (target + (a - target) * pp + b * pv, (a - target) * vp + b * vv)
            },
        );
    }
}

fn stateless<const FENCED: bool>(table: &mut Table<'_, FENCED>) {
    let [t, dt, speed, push]: [f32; 4] = black_box([0.3, 1.0 / 60.0, 120.0, 300.0]);
    table.row(
        "Ease::SineInOut",
        |a, _| Ease::SineInOut.apply(a.x.abs() * 0.01),
        |a, _| 0.5 - 0.5 * (a.x.abs() * 0.01 * PI).cos(),
    );
    table.row(
        "angle::rotate_towards",
        move |a, _| angle::rotate_towards(a.x * 0.03, a.y * 0.03, t),
        move |a, _| a.x * 0.03 + (((a.y - a.x) * 0.03 + PI).rem_euclid(TAU) - PI).clamp(-t, t),
    );
    table.row(
        "Dir::rotate_towards",
        move |a, _| Dir::Y.rotate_towards(a, t),
        move |a, _| Glam::Y.rotate_towards(a, t).normalize(),
    );
    let (steering, turn) = (Steering::new(speed, push), Glam::from_angle(t / speed));
    table.row(
        "orbit_step",
        move |a, _| veer2d::orbit_step(a, speed, t),
        move |a, _| turn.rotate(a.normalize_or(Glam::X)) * speed,
    );
    table.row(
        "Steering::arrive",
        move |a, b| steering.arrive(a, b.yx(), b, dt),
        move |a, b| {
            let (towards, distance) = (b - a).normalize_and_length();
            let desired = towards * speed.min((2.0 * push * distance).sqrt());
            Glam::new(b.y, b.x).move_towards(desired, push * dt)
        },
    );
    table.row(
        "intercept",
        move |a, b| veer2d::intercept(Vec2f::ZERO, a, b, speed).map(|hit| hit.point),
        move |a, b| {
            let (half_b, c) = (a.dot(b), a.dot(a));
            let time = c / ((half_b * half_b - (b.dot(b) - speed * speed) * c).sqrt() - half_b);
            (time >= 0.0).then(|| a + b * time)
        },
    );
    let radius = speed * t;
    table.row(
        "sweep_circle, long moves",
        move |a, b| veer2d::sweep_circle(a, b, Vec2f::ZERO, radius),
        move |a, b| glam_sweep(a, b, Glam::ZERO, radius),
    );
    table.row(
        "sweep_circle, a frame's move",
        move |a, b| veer2d::sweep_circle(a, a + b.yx() * 0.1, b, b.x.abs() * 0.1),
        move |a, b| glam_sweep(a, a + Glam::new(b.y, b.x) * 0.1, b, b.x.abs() * 0.1),
    );
}

#[inline(always)]
fn glam_sweep(from: Glam, to: Glam, center: Glam, radius: f32) -> Option<f32> {
    let (offset, travel) = (from - center, to - from);
    let (half_b, square) = (offset.dot(travel), travel.length_squared());
    let root = (half_b * half_b - square * (offset.length_squared() - radius * radius)).sqrt();
    Some((-half_b - root) / square).filter(|fraction| (0.0..=1.0).contains(fraction))
}

/// The functions that hoist work out of a loop, where each unit has settings of its own.
fn own_settings<const FENCED: bool>(table: &mut Table<'_, FENCED>) {
    let [dt, speed]: [f32; 2] = black_box([1.0 / 60.0, 120.0]);
    let own = |x: f32| x.abs() * 0.01;
    table.row(
        "damp, own half-life",
        move |a, b| veer2d::damp(a, b, own(a.x), dt),
        move |a, b| b + (a - b) * (-dt / own(a.x)).exp2(),
    );
    table.row(
        "Spring::step, own time",
        move |a, b| Spring::critical(own(a.x)).step(a, b, b.yx(), dt),
        move |a, b| {
            let (omega, target) = (2.0 / own(a.x), Glam::new(b.y, b.x));
            let (decay, push) = ((-omega * dt).exp(), (b + (a - target) * omega) * dt);
            (target + (a - target + push) * decay, (b - push * omega) * decay)
        },
    );
    table.row(
        "orbit_step, own arc",
        move |a, b| veer2d::orbit_step(a, speed, b.x),
        move |a, b| Glam::from_angle(b.x / speed).rotate(a.normalize_or(Glam::X)) * speed,
    );
}

fn curves<const FENCED: bool>(table: &mut Table<'_, FENCED>) {
    // With a slice for each control point, the peer's loop vectorises without gathering.
    fn controls<V: From<[f32; 2]> + Copy>() -> [Vec<V>; 4] {
        [1, 2, 3, 4].map(|seed| points::<f32, V>(seed, COUNT))
    }
    let ours = |[a, b, c, d]: [Vec2f; 4], t: f32| veer2d::cubic_bezier(a, b, c, d, t);
    let times: Vec<f32> = numbers(5, COUNT, 1.0).into_iter().map(f32::abs).collect();
    let t: f32 = black_box(0.3);
    table
        .report
        .row(table.name, "cubic_bezier", COUNT)
        .time("veer2d", map_four::<FENCED, _>(&controls(), &times, move |p, _| ours(p, t)))
        .time("glam", map_four::<FENCED, _>(&controls(), &times, move |p, _| glam_cubic(p, t)))
        .row(table.name, "cubic_bezier, own t", COUNT)
        .time("veer2d", map_four::<FENCED, _>(&controls(), &times, ours))
        .time("glam", map_four::<FENCED, _>(&controls(), &times, glam_cubic));
}

#[inline(always)]
pub fn glam_cubic([a, b, c, d]: [Glam; 4], t: f32) -> Glam {
    let s = 1.0 - t;
    a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
}
