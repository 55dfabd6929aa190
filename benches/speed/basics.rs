//! The nine functions that the rest is built on. Every item has its own arguments.

use std::f32::consts::PI;
use std::hint::black_box;

use glam::Vec2 as Glam;
use veer2d::{Vec2f, lerp, move_towards, orbit_target, smoothstep};

use crate::careful;
use crate::data::{COUNT, numbers, points};
use crate::loops::{map, map_three};
use crate::report::Report;
use crate::single::compare;

/// Times a function of two vectors and a number from 0 to 1, in the current row.
fn time_at<const FENCED: bool, V: Copy + Default + From<[f32; 2]>>(
    report: &mut Report,
    contender: &'static str,
    function: impl Fn(V, V, f32) -> V + Copy,
) {
    let t: Vec<f32> = numbers(3, COUNT, 1.0).into_iter().map(f32::abs).collect();
    let (from, to) = (points(1, COUNT), points(2, COUNT));
    report.time(contender, map_three::<FENCED, _, _>(&from, &to, &t, function));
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

    macro_rules! row_at {
        ($name:literal, $ours:expr, $glam:expr, $careful:expr) => {
            report.row(table, $name, COUNT);
            time_at::<FENCED, Vec2f>(report, "veer2d", $ours);
            time_at::<FENCED, Glam>(report, "glam", $glam);
            time_at::<FENCED, Glam>(report, "careful glam", $careful);
        };
    }
    row_at!("move_towards", move_towards, Glam::move_towards, careful::move_towards);
    row_at!("lerp", lerp, Glam::lerp, careful::lerp);
    // glam's own `smoothstep` is the shader function, which is our `smoothstep_edges`.
    row_at!("smoothstep", smoothstep, |a, b, t| a.lerp(b, smooth(t)), |a, b, t| careful::lerp(
        a,
        b,
        smooth(t)
    ));
    let lead: f32 = black_box(0.4);
    row_at!(
        "orbit_target",
        move |position, center, radius| orbit_target(position, center, radius, lead),
        move |position, center, radius| glam_orbit_target(position, center, radius, lead),
        move |position, center, radius| careful::orbit_target(position, center, radius, lead)
    );
}

#[inline]
fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The formula of `orbit_target`, written with glam.
#[inline]
pub fn glam_orbit_target(position: Glam, center: Glam, radius: f32, lead: f32) -> Glam {
    let outward = (position - center).normalize_or(Glam::X);
    center + outward * radius + outward.perp() * lead
}
