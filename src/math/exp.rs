//! The exponentials: an exponent is split into a whole power of two, and a rest of at most a half.

use super::coefficients::EXP2;
use super::{EXPONENT_BIAS, polynomial};
use crate::number::Real;
use crate::number::compare::clamp_magnitude;
use crate::number::real::ByWidth;

/// ln 2 in two parts. The first has so few bits that its product with any exponent is exact.
pub(super) const LN_2_HIGH: ByWidth<f64> =
    ByWidth { single: 355.0 / 512.0, double: 2_977_044_472.0 / 4_294_967_296.0 };
pub(super) const LN_2_LOW: ByWidth<f64> =
    ByWidth { single: -2.121_944_400_547e-4, double: -4.200_915_072_681_084_6e-11 };

/// Past this power of two, either way, a result is 0 or infinite.
pub(super) const LAST_POWER: ByWidth<f64> = ByWidth { single: 160.0, double: 1100.0 };

/// e to the power of `x`, to 4 ULP. It is exactly 1 at 0, and overflows to infinity.
///
/// ```
/// # use veer2d::math;
/// assert_eq!(math::exp(0.0), 1.0);
/// assert!((math::exp(1.0_f32) - std::f32::consts::E).abs() < 1e-6);
/// ```
#[inline(always)]
#[must_use]
pub fn exp<T: Real>(x: T) -> T {
    let x = clamp_magnitude(x, T::narrow(LAST_POWER.get::<T>() * core::f64::consts::LN_2));
    let whole = nearest_whole(x * T::LOG2_E());
    let rest = x - whole * T::narrow(LN_2_HIGH.get::<T>()) - whole * T::narrow(LN_2_LOW.get::<T>());
    exp2_of_parts(whole, rest * T::LOG2_E())
}

/// 2 to the power of `x`, to 4 ULP. It is exact for whole numbers, and overflows to infinity.
///
/// ```
/// # use veer2d::math;
/// assert_eq!([10.0, -2.0].map(math::exp2), [1024.0, 0.25]);
/// ```
#[inline(always)]
#[must_use]
pub fn exp2<T: Real>(x: T) -> T {
    let x = clamp_magnitude(x, T::narrow(LAST_POWER.get::<T>()));
    let whole = nearest_whole(x);
    exp2_of_parts(whole, x - whole)
}

/// `2^(whole + rest)`, for `whole` within [`LAST_POWER`].
#[inline(always)]
pub(super) fn exp2_of_parts<T: Real>(whole: T, rest: T) -> T {
    // In two halves each factor is a normal float, so only the last product overflows or rounds.
    let half = nearest_whole(whole * T::HALF);
    (T::ONE + rest * polynomial(rest, EXP2)) * power_of_two(half) * power_of_two(whole - half)
}

/// Rounds a small number of either sign, by pushing its fraction off the end of the float.
#[inline(always)]
pub(super) fn nearest_whole<T: Real>(x: T) -> T {
    let shift = T::FIRST_WHOLE * T::narrow(1.5);
    (x + shift) - shift
}

/// The sum leaves the biased exponent in the low bits, and the shift moves it to its field.
#[inline(always)]
fn power_of_two<T: Real>(whole: T) -> T {
    T::from_raw(
        (whole + (T::FIRST_WHOLE + T::narrow(EXPONENT_BIAS.get::<T>()))).to_raw()
            << T::FRACTION_BITS,
    )
}
