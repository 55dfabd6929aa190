//! The logarithms: a number is split into a whole power of two, and a factor near 1.

use num_traits::{One, WrappingSub};

use super::coefficients::LN;
use super::exp::{LN_2_HIGH, LN_2_LOW};
use super::{EXPONENT_BIAS, polynomial};
use crate::number::Real;

/// The natural logarithm, to 4 ULP. It is exactly 0 at 1, -∞ at 0, and NaN below that.
///
/// ```
/// # use veer2d::math;
/// assert_eq!([1.0, 2.0].map(math::ln), [0.0, std::f32::consts::LN_2]);
/// ```
#[doc(alias = "log")]
#[inline(always)]
#[must_use]
pub fn ln<T: Real>(x: T) -> T {
    let (power, factor) = split(x);
    or_special(
        x,
        power * T::narrow(LN_2_HIGH.get::<T>())
            + (ln_near_one(factor) + power * T::narrow(LN_2_LOW.get::<T>())),
    )
}

/// The logarithm to base 2, to 4 ULP. It is exact for whole powers of two, -∞ at 0, and NaN below.
///
/// ```
/// # use veer2d::math;
/// assert_eq!([1024.0, 0.25].map(math::log2), [10.0, -2.0]);
/// ```
#[inline(always)]
#[must_use]
pub fn log2<T: Real>(x: T) -> T {
    let (power, factor) = split(x);
    or_special(x, power + ln_near_one(factor) * T::LOG2_E())
}

/// `(power, factor)` for a positive finite `x = 2^power * factor`, with the factor from √½ to √2.
#[inline(always)]
pub(super) fn split<T: Real>(x: T) -> (T, T) {
    let is_subnormal = x < T::SMALLEST_NORMAL;
    let normal = x * if is_subnormal { T::FIRST_WHOLE } else { T::ONE };
    let lifted = if is_subnormal { T::narrow(T::FRACTION_BITS as f64) } else { T::ZERO };

    // The offset makes the exponent field count from √½ and not from 1.
    let lowest = T::FRAC_1_SQRT_2().to_raw();
    let bits = normal.to_raw().wrapping_sub(&lowest.wrapping_sub(&T::ONE.to_raw()));
    let fraction = bits & ((T::Raw::one() << T::FRACTION_BITS) - T::Raw::one());
    let field = T::from_raw(T::FIRST_WHOLE.to_raw() | (bits >> T::FRACTION_BITS));
    (
        field - (T::FIRST_WHOLE + T::narrow(EXPONENT_BIAS.get::<T>())) - lifted,
        T::from_raw(lowest + fraction),
    )
}

#[inline(always)]
fn ln_near_one<T: Real>(factor: T) -> T {
    let excess = factor - T::ONE;
    let ratio = excess / (factor + T::ONE);
    let square = ratio * ratio;
    // This is `2 ratio + ratio³ P`, rearranged so that the leading term has no rounding.
    excess - ratio * (excess - square * polynomial(square, LN))
}

/// `logarithm`, unless `x` is one of the values that [`split`] cannot take.
#[inline(always)]
pub(super) fn or_special<T: Real>(x: T, logarithm: T) -> T {
    let below = if x == T::ZERO { T::MINUS_INFINITY } else { T::NOT_A_NUMBER };
    let above = if x < T::POSITIVE_INFINITY { logarithm } else { x };
    if x > T::ZERO { above } else { below }
}
