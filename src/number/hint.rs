//! Hints to the optimiser.

use num_traits::{One, WrappingNeg, Zero};

use super::Real;

/// Marks the branch that produces `value` as unlikely, so that scalar code jumps over it.
#[cold]
#[inline(always)]
pub(crate) fn rarely<T>(value: T) -> T {
    value
}

/// `if condition { yes } else { no }`, spelt so that it does not become a branch.
#[inline(always)]
pub(crate) fn pick<T: Real>(condition: bool, yes: T, no: T) -> T {
    let mask = if condition { T::Raw::one() } else { T::Raw::zero() }.wrapping_neg();
    T::from_raw(no.to_raw() ^ ((yes.to_raw() ^ no.to_raw()) & mask))
}
