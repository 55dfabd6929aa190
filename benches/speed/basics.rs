//! The nine functions that the rest is built on. Every item has its own arguments.

use std::f32::consts::PI;
use std::hint::black_box;

use glam::Vec2 as Glam;
use veer2d::{Vec2f, lerp, move_towards, orbit_target, smoothstep};

use crate::data::{COUNT, numbers, points};
use crate::loops::{map, map_three};
use crate::report::Report;
use crate::single::compare;

/// Adds a row in which both sides are functions of two vectors and a number from 0 to 1.
fn compare_at<const FENCED: bool>(
    report: &mut Report,
    [table, name]: [&str; 2],
    ours: impl Fn(Vec2f, Vec2f, f32) -> Vec2f + Copy,
    glam: impl Fn(Glam, Glam, f32) -> Glam + Copy,
) {
    let t: Vec<f32> = numbers(3, COUNT, 1.0).into_iter().map(f32::abs).collect();
    report.row(table, name, COUNT);
    report.time("veer2d", map_three::<FENCED, _>(&points(1, COUNT), &points(2, COUNT), &t, ours));
    report.time("glam", map_three::<FENCED, _>(&points(1, COUNT), &points(2, COUNT), &t, glam));
}

pub fn run<const FENCED: bool>(report: &mut Report, table: &str) {
    macro_rules! row {
        ($name:literal, $ours:expr, $glam:expr) => {
            compare::<FENCED, _, _>(report, [table, $name], $ours, $glam)
        };
    }
    row!("distance", Vec2f::distance, Glam::distance);
    row!("distance_squared", Vec2f::distance_squared, Glam::distance_squared);
    row!("normalize", |a, _| a.normalize(), |a, _| a.normalize_or_zero());
    let (radii, angles): (Vec<f32>, Vec<f32>) = (numbers(3, COUNT, 100.0), numbers(4, COUNT, PI));
    report
        .row(table, "from_polar", COUNT)
        .time("veer2d", map::<FENCED, _, _, _>(&radii, &angles, Vec2f::from_polar))
        .time("glam", map::<FENCED, _, _, _>(&radii, &angles, |r, a| Glam::from_angle(a) * r));
    row!("angle", |a, _| a.angle(), |a, _| a.to_angle());

    compare_at::<FENCED>(report, [table, "move_towards"], move_towards, |a, b, step| {
        a.move_towards(b, step)
    });
    compare_at::<FENCED>(report, [table, "lerp"], lerp, Glam::lerp);
    // glam's own `smoothstep` is the shader function, which is our `smoothstep_edges`.
    compare_at::<FENCED>(report, [table, "smoothstep"], smoothstep, |a, b, t| {
        let t = t.clamp(0.0, 1.0);
        a.lerp(b, t * t * (3.0 - 2.0 * t))
    });
    let lead: f32 = black_box(0.4);
    compare_at::<FENCED>(
        report,
        [table, "orbit_target"],
        move |position, center, radius| orbit_target(position, center, radius, lead),
        move |position, center, radius| glam_orbit_target(position, center, radius, lead),
    );
}

/// The formula of `orbit_target`, written with glam.
#[inline]
pub fn glam_orbit_target(position: Glam, center: Glam, radius: f32, lead: f32) -> Glam {
    let outward = (position - center).normalize_or(Glam::X);
    center + outward * radius + outward.perp() * lead
}
