//! Every `f32` input of the crate's own elementary functions, against the platform's `f64` ones.
//!
//! Run with `cargo test --release --test exhaustive -- --ignored --nocapture`.

use rayon::prelude::*;
use veer2d::{Vec2, damp, math, vec2};

const EPSILON: f64 = f32::EPSILON as f64;

/// Requires `error` to be within `bound` for every float from `low` to `high`, which are positive.
fn for_every(name: &str, bound: f64, [low, high]: [f32; 2], error: impl Fn(f32) -> f64 + Sync) {
    let (worst, at) = (low.to_bits()..high.to_bits() + 1)
        .into_par_iter()
        .map(|bits| (error(f32::from_bits(bits)).abs(), f32::from_bits(bits)))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap();
    println!("| {name} | {bound} | {worst:.2} |");
    assert!(worst <= bound, "an error of {worst} at {at:e}");
}

fn spacing(value: f32) -> f64 {
    f64::from(value.next_up() - value)
}

/// `from_angle`, having checked that the negative angle gives its mirror image.
fn from_either_sign(angle: f32) -> Vec2<f64> {
    let unit = Vec2::from_angle(angle);
    assert_eq!(Vec2::from_angle(-angle), unit.with_y(-unit.y));
    assert!(unit.is_finite());
    unit.cast()
}

#[test]
#[ignore = "four billion inputs"]
fn from_angle_keeps_its_bounds_for_every_input() {
    for_every("`from_angle` up to ±8,192, ε", 1.5, [0.0, 8192.0], |angle| {
        let (unit, (sin, cos)) = (from_either_sign(angle), f64::from(angle).sin_cos());
        (unit.x - cos).abs().max((unit.y - sin).abs()) / EPSILON
    });
    // From 2²⁴ on, two spacings are more than half a turn, so any direction is within them.
    for_every(
        "`from_angle` past ±8,192 rad, in steps between neighbouring floats",
        2.0,
        [8192.0, 16_777_216.0],
        |angle| {
            let (unit, (sin, cos)) = (from_either_sign(angle), f64::from(angle).sin_cos());
            (unit.y * cos - unit.x * sin).atan2(unit.x * cos + unit.y * sin) / spacing(angle)
        },
    );
    for_every(
        "the length of `from_angle` past ±8,192 rad, in ε",
        2.0,
        [8192.0, f32::MAX],
        |angle| {
            let unit = from_either_sign(angle);
            ((unit.x * unit.x + unit.y * unit.y).sqrt() - 1.0) / EPSILON
        },
    );
}

#[test]
#[ignore = "two billion inputs"]
fn the_exponential_keeps_its_bound_for_every_input() {
    for_every("`damp`, ε", 2.0, [0.0, f32::INFINITY], |halvings| {
        let exponent = -f64::from(halvings) * std::f64::consts::LN_2;
        // A share that is too small for a normal float may be rounded, or flushed to zero.
        let error = |actual: f32, exact: f64| match f64::from(f32::MIN_POSITIVE) {
            least if exact < least && f64::from(actual) <= least => 0.0,
            _ => (f64::from(actual) / exact - 1.0).abs() / EPSILON,
        };
        let (remaining, lost) = (damp(1.0, 0.0, 1.0, halvings), damp(0.0, 1.0, 1.0, halvings));
        assert!(!(remaining + lost).is_nan());
        error(remaining, exponent.exp()).max(error(lost, -exponent.exp_m1()))
    });
}

#[test]
#[ignore = "two billion inputs"]
fn angle_keeps_its_bound_for_every_slope() {
    for_every("`angle` of (1, y), ULP", 3.0, [0.0, f32::MAX], |y| {
        let exact = f64::from(y).atan();
        (f64::from(vec2(1.0, y).angle()) - exact) / spacing(exact as f32)
    });
}

#[test]
#[ignore = "thirty billion inputs"]
fn the_scalar_functions_keep_their_bounds_for_every_input() {
    type Row = (&'static str, fn(f32) -> f32, fn(f64) -> f64, f32);
    let rows: [Row; 8] = [
        ("`exp`", math::exp, f64::exp, f32::INFINITY),
        ("`exp2`", math::exp2, f64::exp2, f32::INFINITY),
        ("`ln`", math::ln, f64::ln, f32::INFINITY),
        ("`log2`", math::log2, f64::log2, f32::INFINITY),
        ("`tan` within ±1.5", math::tan, f64::tan, 1.5),
        ("`asin`", math::asin, |x| x.clamp(-1.0, 1.0).asin(), f32::INFINITY),
        ("`acos`", math::acos, |x| x.clamp(-1.0, 1.0).acos(), f32::INFINITY),
        ("`atan`", math::atan, f64::atan, f32::INFINITY),
    ];
    for (name, ours, exact, limit) in rows {
        let error = |x: f32| match (ours(x), exact(x.into())) {
            (value, exact) if (exact as f32).is_finite() => {
                (f64::from(value) - exact).abs() / spacing((exact as f32).abs())
            }
            (value, exact) if value == exact as f32 || (value.is_nan() && exact.is_nan()) => 0.0,
            _ => f64::INFINITY,
        };
        // Unlike `max`, this keeps a NaN.
        let either_sign =
            |x: f32| std::cmp::max_by(error(x).abs(), error(-x).abs(), f64::total_cmp);
        for_every(&format!("{name}, ULP"), 4.0, [0.0, limit], either_sign);
    }
}
