//! Exponential decay, counted in halvings.

use num_traits::WrappingSub;

use super::coefficients::EXP2;
use super::{EXPONENT_BIAS, polynomial, round_to_whole};
use crate::number::Real;
use crate::number::compare::{at_least, at_most};

/// The two shares of a decayed quantity. They add up to 1, and each is accurate when it is tiny.
#[derive(Clone, Copy)]
pub(crate) struct Decay<T> {
    /// `2^-halvings`, or 0 once that is too small for a normal float.
    pub(crate) remaining: T,
    /// `1 - 2^-halvings`.
    pub(crate) lost: T,
}

impl<T: Real> Decay<T> {
    /// The decay after `halvings ≥ 0` half-lives, infinity included. Exact for whole numbers.
    #[inline(always)]
    pub(crate) fn by_halvings(halvings: T) -> Self {
        let halvings = at_most(halvings, T::narrow(EXPONENT_BIAS.get::<T>()));
        let (whole, whole_bits) = round_to_whole(halvings);
        let rest = whole - halvings;
        let excess = rest * polynomial(rest, EXP2);

        // 2^-whole, by counting down the exponent field of 1. It wraps only for NaN.
        let exponent = whole_bits << T::FRACTION_BITS;
        let power = T::from_raw(T::ONE.to_raw().wrapping_sub(&exponent));
        Self { remaining: power + power * excess, lost: (T::ONE - power) - power * excess }
    }

    /// The decay `e^-exponent`, for `exponent ≥ 0`.
    #[inline(always)]
    pub(crate) fn by_exponent(exponent: T) -> Self {
        Self::by_halvings(exponent * T::LOG2_E())
    }

    /// The point between `from` and `to` at which `gap` has decayed this much.
    ///
    /// It measures from the nearer end, which keeps both a tiny step and a tiny remainder accurate,
    /// and the result between the ends.
    #[inline(always)]
    pub(crate) fn close(self, from: T, to: T, gap: T) -> T {
        let (end, share) =
            if self.lost <= T::HALF { (from, self.lost) } else { (to, -self.remaining) };
        displace(end, gap * share)
    }
}

/// How many half-lives fit in `dt`: none in a pause, and infinitely many if they take no time.
#[inline(always)]
pub(crate) fn halvings<T: Real>(half_life: T, dt: T) -> T {
    // `abs` turns a half-life of -0.0 into 0.0.
    if dt <= T::ZERO { T::ZERO } else { dt / at_least(half_life, T::ZERO).abs() }
}

/// `position + step`, except that a zero step leaves the bits of a `-0.0` alone.
#[inline(always)]
pub(crate) fn displace<T: Real>(position: T, step: T) -> T {
    position - (T::ZERO - step)
}
