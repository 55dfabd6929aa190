//! Powers, as `2^(y log₂ x)`.
//!
//! An error in that exponent grows with its size, so it is computed with more bits than the result:
//! in `f64` for `f32`, and as the sum of two parts for `f64`.

use core::f64::consts::LOG2_E;

use super::coefficients::{LN, LOG2};
use super::exp::{LAST_POWER, exp2_of_parts, nearest_whole};
use super::log::{or_special, split};
use super::{horner, polynomial, round_to_whole};
use crate::number::Real;
use crate::number::compare::{clamp_finite, clamp_magnitude};
use crate::number::hint::pick;

/// `x` to the power of `y`, to 4 ULP. In `f64`, each doubling or halving of the result may add one.
///
/// It is exact for a `y` of 0, 1 or 2, and for whole powers of two. Special values follow std: a
/// negative `x` gives NaN unless `y` is whole, and an `x` of 1 or a `y` of 0 gives 1 even with NaN.
///
/// ```
/// # use veer2d::math;
/// assert_eq!(math::powf(-2.0, 3.0), -8.0);
/// assert!((math::powf(1.15_f32, 10.0) - 4.045_558).abs() < 1e-5);
/// ```
#[doc(alias("pow", "powi"))]
#[inline(always)]
#[must_use]
pub fn powf<T: Real>(x: T, y: T) -> T {
    // Zero times an infinite `y` would be NaN.
    let size = positive_power(x.abs(), clamp_finite(y));

    let (whole, bits) = round_to_whole(y.abs());
    let is_whole = whole == y.abs();
    // Beyond this every float is even, and the lowest of `bits` says nothing.
    let may_be_odd = is_whole & (whole < T::FIRST_WHOLE * T::TWO);
    let sign = pick(may_be_odd, T::from_raw(x.to_raw() & (bits << (T::RAW_BITS - 1))), T::ZERO);
    let has_no_root = !is_whole & (x < T::ZERO) & (x > T::MINUS_INFINITY);
    let power = pick(has_no_root, T::NOT_A_NUMBER, T::from_raw(size.to_raw() | sign.to_raw()));

    let power = pick((y == T::ONE) | (y == T::TWO), x * pick(y == T::ONE, T::ONE, x), power);
    pick((y == T::ZERO) | (x == T::ONE), T::ONE, power)
}

#[inline(always)]
fn positive_power<T: Real>(x: T, y: T) -> T {
    let (power, factor) = split(x);
    let (power, factor, y) = (or_special(x, power).widen(), factor.widen(), y.widen());
    let ratio = (factor - 1.0) / (factor + 1.0);
    // For `f64` this is only a first guess, which picks the whole power.
    let exponent = y * (power + ratio * horner(ratio * ratio, LOG2));
    let in_range = clamp_magnitude(exponent, LAST_POWER.get::<T>());
    let whole = nearest_whole(in_range);
    let rest = if T::IS_SINGLE || in_range != exponent {
        in_range - whole
    } else {
        exact_rest(power, factor, y, whole)
    };
    exp2_of_parts(T::narrow(whole), T::narrow(rest))
}

/// `y * (power + log₂ factor) - whole`, with about five more bits than plain `f64` would keep.
#[inline(always)]
fn exact_rest(power: f64, factor: f64, y: f64, whole: f64) -> f64 {
    /// What the top 26 bits of 2 / ln 2 leave out.
    const SLOPE_LOW: f64 = 3.851_925_982_253_235e-8;
    // The product of two such parts is exact.
    let high = |x: f64| f64::from_bits(x.to_bits() & !((1 << 27) - 1));

    let (excess, sum) = (factor - 1.0, factor + 1.0);
    let ratio = excess / sum;
    let ratio_low =
        (excess - high(ratio) * high(sum) - high(ratio) * (factor - (high(sum) - 1.0))) / sum;
    let tail = 2.0 * ratio_low + ratio * ratio * ratio * polynomial(ratio * ratio, LN);

    let (head, tail) = (high(2.0 * LOG2_E) * high(ratio), SLOPE_LOW * high(ratio) + tail * LOG2_E);
    let logarithm = high(power + head + tail);
    let logarithm_low = power - logarithm + head + tail;
    (high(y) * logarithm - whole) + ((y - high(y)) * logarithm + y * logarithm_low)
}
