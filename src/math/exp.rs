//! The exponential, in the one form that motion needs: decay by a number of halvings.

use num_traits::WrappingSub;

use super::coefficients::EXP2;
use super::{polynomial, round_to_whole};
use crate::Real;
use crate::compare::at_most;
use crate::real::ByWidth;

/// The bias of the exponent field. This many halvings turn the bits of 1 into the bits of 0.
const EXPONENT_BIAS: ByWidth<f64> = ByWidth { single: 127.0, double: 1023.0 };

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
}
