//! The other functions of vectors, and the basic ones with the same settings for every item.

use std::hint::black_box;

use glam::Vec2 as Glam;
use veer2d::Vec2f;

use crate::basics::glam_orbit_target;
use crate::data::{COUNT, points};
use crate::loops::map;
use crate::report::Report;

/// Adds a row in which both sides are functions of two vectors.
pub fn compare<const FENCED: bool, A: Copy + Default, B: Copy + Default>(
    report: &mut Report,
    [table, name]: [&str; 2],
    ours: impl Fn(Vec2f, Vec2f) -> A + Copy,
    glam: impl Fn(Glam, Glam) -> B + Copy,
) {
    // Alignment alone can move a cheap row by a tenth. With a statement each, the first side's
    // buffers are free for the second to reuse.
    report.row(table, name, COUNT);
    report.time("veer2d", map::<FENCED, _, _, _>(&points(1, COUNT), &points(2, COUNT), ours));
    report.time("glam", map::<FENCED, _, _, _>(&points(1, COUNT), &points(2, COUNT), glam));
}

pub fn run<const FENCED: bool>(report: &mut Report, table: &str) {
    let [t, radius, lead, range]: [f32; 4] = black_box([0.3, 5.0, 2.0, 100.0]);
    let center: [f32; 2] = black_box([1.0, 2.0]);
    macro_rules! row {
        ($name:literal, $ours:expr, $glam:expr) => {
            compare::<FENCED, _, _>(report, [table, $name], $ours, $glam)
        };
    }
    row!("lerp", move |a, b| a.lerp(b, t), move |a, b| a.lerp(b, t));
    row!("move_towards", move |a, b| a.move_towards(b, t), move |a, b| a.move_towards(b, t));
    row!("chase", move |a, b| veer2d::chase(a, b, range, t), move |a, b| {
        if a.distance_squared(b) <= range * range { a.move_towards(b, t) } else { a }
    });
    row!(
        "orbit_target",
        move |a, _| veer2d::orbit_target(a, center.into(), radius, lead),
        move |a, _| glam_orbit_target(a, center.into(), radius, lead)
    );
    row!(
        "rotate_towards, own limit",
        move |a, b| a.rotate_towards(b, a.x.abs() * 0.01),
        move |a, b| { a.rotate_towards(b, a.x.abs() * 0.01) }
    );
    row!("angle_to", |a, b| a.angle_to(b), |a, b| a.angle_to(b));
    row!("rotate_towards", move |a, b| a.rotate_towards(b, t), move |a, b| a.rotate_towards(b, t));

    let (from, to): (Vec<Glam>, Vec<Glam>) = (points(1, COUNT), points(2, COUNT));
    report
        .row(table, "move_towards, on glam's vectors", COUNT)
        .time(
            "veer2d",
            map::<FENCED, _, _, _>(&from, &to, move |a, b| veer2d::move_towards(a, b, t)),
        )
        .time("glam", map::<FENCED, _, _, _>(&from, &to, move |a, b| a.move_towards(b, t)));
}
