//! A hint to the optimiser.

/// Marks the branch that produces `value` as unlikely, so that scalar code jumps over it.
#[cold]
#[inline(always)]
pub(crate) fn rarely<T>(value: T) -> T {
    value
}
