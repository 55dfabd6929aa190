//! Sine and cosine: an angle is split into whole quarter turns and a rest of at most an eighth.

use num_traits::{One, WrappingNeg};

use super::coefficients::{COS, SIN};
use super::{polynomial, round_to_whole};
use crate::number::Real;
use crate::number::compare::clamp_magnitude;
use crate::number::real::ByWidth;

/// π/2 in two parts (Cody and Waite). The first has so few bits, 12 and 33, that its product with
/// the number of quarter turns is exact up to 8,192 rad in `f32` and 1e6 rad in `f64`.
const QUARTER_TURN_HIGH: ByWidth<f64> =
    ByWidth { single: 3217.0 / 2048.0, double: 6_746_518_852.0 / 4_294_967_296.0 };
const QUARTER_TURN_LOW: ByWidth<f64> =
    ByWidth { single: -4.454_455_103_380_769e-6, double: 6.077_100_506_506_192e-11 };

/// The end of the polynomials' domain: π/4, and room for a quarter-turn count that rounds badly.
const LARGEST_REST: f64 = 0.787;

/// The sine of an angle in radians, as [`sin_cos`] gives it.
///
/// ```
/// assert_eq!(veer2d::math::sin(std::f32::consts::FRAC_PI_2), 1.0);
/// ```
#[inline(always)]
#[must_use]
pub fn sin<T: Real>(angle: T) -> T {
    sin_cos(angle).0
}

/// The cosine of an angle in radians, as [`sin_cos`] gives it.
///
/// ```
/// assert_eq!(veer2d::math::cos(std::f32::consts::PI), -1.0);
/// ```
#[inline(always)]
#[must_use]
pub fn cos<T: Real>(angle: T) -> T {
    sin_cos(angle).1
}

/// The tangent of an angle in radians, to 4 ULP within ±1.5.
///
/// Beyond that it is the quotient of [`sin_cos`], and has its errors. Infinity gives NaN.
///
/// ```
/// assert!((veer2d::math::tan(std::f32::consts::FRAC_PI_4) - 1.0).abs() < 1e-6);
/// ```
#[inline(always)]
#[must_use]
pub fn tan<T: Real>(angle: T) -> T {
    let (sin, cos) = sin_cos(angle);
    sin / cos
}

/// The sine and the cosine of an angle in radians, with the bits of
/// [`Vec2::from_angle`](crate::Vec2::from_angle).
///
/// Each is within 1.5 ε up to ±8,192 rad (`f64`: ±1e6). Beyond that they belong to an angle within
/// two float spacings of this one. Infinity gives NaN.
///
/// ```
/// assert_eq!(veer2d::math::sin_cos(0.0), (0.0, 1.0));
/// ```
#[inline(always)]
#[must_use]
pub fn sin_cos<T: Real>(angle: T) -> (T, T) {
    let size = angle.abs();
    let (quarters, quadrant) = round_to_whole(size * T::FRAC_2_PI());
    let high = quarters * T::narrow(QUARTER_TURN_HIGH.get::<T>());
    let low = quarters * T::narrow(QUARTER_TURN_LOW.get::<T>());
    // A huge angle leaves only rounding noise here. The clamp keeps its result on the circle.
    let rest = clamp_magnitude(size - high - low, T::narrow(LARGEST_REST));
    let (sin, cos) = sin_cos_in_quadrant(rest, quadrant);
    (flip_sign(sin, angle.to_raw()), cos)
}

/// The sine and cosine of an angle in degrees. The reduction is exact at every size.
#[inline]
pub(crate) fn sin_cos_degrees<T: Real>(degrees: T) -> (T, T) {
    let right_angle = T::narrow(90.0);
    let size = degrees.abs() % T::narrow(360.0);
    let (quarters, quadrant) = round_to_whole(size / right_angle);
    let rest = (size - quarters * right_angle) * T::narrow(core::f64::consts::PI / 180.0);
    let (sin, cos) = sin_cos_in_quadrant(rest, quadrant);
    without_negative_zeros(flip_sign(sin, degrees.to_raw()), cos)
}

/// The sine and cosine of `index / count` of a turn, for `index < count`. Exact on the axes.
#[inline]
pub(crate) fn sin_cos_of_fraction<T: Real>(index: usize, count: usize) -> (T, T) {
    // The split is done in integers, so it is exact for any count.
    let (fourths, whole) = (4 * index as i128, count as i128);
    let quarters = (fourths + whole / 2) / whole;
    let rest = (fourths - quarters * whole) as f64 / count as f64 * core::f64::consts::FRAC_PI_2;
    let (_, quadrant) = round_to_whole(T::narrow(quarters as f64));
    let (sin, cos) = sin_cos_in_quadrant(T::narrow(rest), quadrant);
    without_negative_zeros(sin, cos)
}

/// The sine and cosine of `quadrant * π/2 + rest`. Only the two low bits of `quadrant` count.
#[inline(always)]
fn sin_cos_in_quadrant<T: Real>(rest: T, quadrant: T::Raw) -> (T, T) {
    let square = rest * rest;
    let sin = rest + rest * square * polynomial(square, SIN);
    let cos = T::ONE + square * polynomial(square, COS);

    // Each quarter turn maps (sin, cos) to (cos, -sin). The quadrant of a game's angles is as good
    // as random, so this is done with masks: a branch would be mispredicted half the time.
    let odd = quadrant << (T::RAW_BITS - 1);
    let past_half = quadrant << (T::RAW_BITS - 2);
    let swap = (sin.to_raw() ^ cos.to_raw()) & (quadrant & T::Raw::one()).wrapping_neg();
    let (sin, cos) = (T::from_raw(sin.to_raw() ^ swap), T::from_raw(cos.to_raw() ^ swap));
    (flip_sign(sin, past_half), flip_sign(cos, past_half ^ odd))
}

/// Negates `value` if the top bit of `flag` is set.
#[inline(always)]
fn flip_sign<T: Real>(value: T, flag: T::Raw) -> T {
    T::from_raw(value.to_raw() ^ (flag & T::neg_zero().to_raw()))
}

/// Turns `-0.0` into `0.0`, so that a point on an axis prints as `(0, 1)`.
#[inline(always)]
fn without_negative_zeros<T: Real>(sin: T, cos: T) -> (T, T) {
    (sin + T::ZERO, cos + T::ZERO)
}
