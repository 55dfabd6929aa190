//! Minimum, maximum and clamping that give the same bits everywhere and never hide a NaN.
//!
//! The standard `min` and `max` drop a NaN, and may return either zero for `0.0` and `-0.0`.

use crate::number::Real;

/// Raises `value` to `floor`. A NaN `value` is passed on; a NaN `floor` has no effect.
#[inline(always)]
pub(crate) fn at_least<T: PartialOrd>(value: T, floor: T) -> T {
    if value < floor { floor } else { value }
}

/// Lowers `value` to `ceiling`. A NaN `value` is passed on; a NaN `ceiling` has no effect.
#[inline(always)]
pub(crate) fn at_most<T: PartialOrd>(value: T, ceiling: T) -> T {
    if value > ceiling { ceiling } else { value }
}

/// Clamps to `[-limit, limit]`.
#[inline(always)]
pub(crate) fn clamp_magnitude<T: Real>(value: T, limit: T) -> T {
    at_most(at_least(value, -limit), limit)
}

/// Clamps to `[0, 1]`.
#[inline(always)]
pub(crate) fn clamp_unit<T: Real>(value: T) -> T {
    at_most(at_least(value, T::ZERO), T::ONE)
}

/// Replaces an infinity by the nearest finite float, so that multiplying it by 0 gives 0.
#[inline(always)]
pub(crate) fn clamp_finite<T: Real>(value: T) -> T {
    clamp_magnitude(value, T::HIGHEST)
}

/// Clamps to `[0, T::MAX]`: what a duration, a rate or a limit is stored as.
#[inline(always)]
pub(crate) fn clamp_setting<T: Real>(value: T) -> T {
    at_most(at_least(value, T::ZERO), T::HIGHEST)
}

/// The smaller value, or NaN if either is NaN.
#[inline(always)]
pub(crate) fn min<T: PartialOrd>(a: T, b: T) -> T {
    if is_unordered(&b) { b } else { at_most(a, b) }
}

/// The larger value, or NaN if either is NaN.
#[inline(always)]
pub(crate) fn max<T: PartialOrd>(a: T, b: T) -> T {
    if is_unordered(&b) { b } else { at_least(a, b) }
}

/// The NaN test for a type that may not be a float.
#[inline(always)]
fn is_unordered<T: PartialOrd>(value: &T) -> bool {
    value.partial_cmp(value).is_none()
}
