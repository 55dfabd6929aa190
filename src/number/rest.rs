//! Bringing an approach to rest, where rounding alone would leave it short of its target.

use num_traits::{One, WrappingSub};

use super::Real;

/// The neighbour of `value` on the side that the sign of `direction` gives.
#[inline(always)]
pub(crate) fn next_float<T: Real>(value: T, direction: T) -> T {
    let value = if value == T::ZERO { value.copysign(direction) } else { value };
    // A float's size is counted by its bits. They go up by one, or down by one if the signs differ.
    let signs_differ = (value.to_raw() ^ direction.to_raw()) >> (T::RAW_BITS - 1);
    T::from_raw(value.to_raw().wrapping_sub(&(signs_differ << 1).wrapping_sub(&T::Raw::one())))
}

/// `moved`, unless rounding has lost the whole step from `from`. Then it goes one float along `gap`.
#[inline(always)]
pub(crate) fn keep_moving<T: Real>(from: T, moved: T, gap: T) -> T {
    if (moved == from) & (gap != T::ZERO) { next_float(from, gap) } else { moved }
}

/// Whether `value` is zero or subnormal. Below that size a vector loses its heading, and processors
/// slow down.
#[inline(always)]
pub(crate) fn is_negligible<T: Real>(value: T) -> bool {
    value.abs() < T::SMALLEST_NORMAL
}
