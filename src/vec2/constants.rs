//! The named vectors.

use num_traits::{ConstOne, ConstZero};

use super::Vec2;
use crate::number::Real;
use crate::number::primitive::{Primitive, SignedPrimitive};

/// # Zero
impl<T: ConstZero> Vec2<T> {
    /// `(0, 0)`.
    pub const ZERO: Self = Self::new(T::ZERO, T::ZERO);
}

/// # Ones and axes
impl<T: ConstZero + ConstOne> Vec2<T> {
    /// `(1, 1)`.
    pub const ONE: Self = Self::new(T::ONE, T::ONE);
    /// `(1, 0)`.
    pub const X: Self = Self::new(T::ONE, T::ZERO);
    /// `(0, 1)`.
    pub const Y: Self = Self::new(T::ZERO, T::ONE);
}

/// # Limits of the built-in numbers
#[expect(private_bounds, reason = "users need the constants, not the trait")]
impl<T: Primitive> Vec2<T> {
    /// Both components at `T::MIN`, the lowest finite value.
    pub const MIN: Self = Self::splat(T::LOWEST);
    /// Both components at `T::MAX`, the highest finite value.
    pub const MAX: Self = Self::splat(T::HIGHEST);
}

/// # Negative ones and axes, for the built-in signed numbers
#[expect(private_bounds, reason = "users need the constants, not the trait")]
impl<T: SignedPrimitive> Vec2<T> {
    /// `(-1, -1)`.
    pub const NEG_ONE: Self = Self::splat(T::MINUS_ONE);
    /// `(-1, 0)`.
    pub const NEG_X: Self = Self::new(T::MINUS_ONE, T::ZERO);
    /// `(0, -1)`.
    pub const NEG_Y: Self = Self::new(T::ZERO, T::MINUS_ONE);
}

/// # Infinities and NaN
impl<T: Real> Vec2<T> {
    /// Both components at +∞.
    pub const INFINITY: Self = Self::splat(T::POSITIVE_INFINITY);
    /// Both components at -∞.
    pub const NEG_INFINITY: Self = Self::splat(T::MINUS_INFINITY);
    /// Both components NaN.
    pub const NAN: Self = Self::splat(T::NOT_A_NUMBER);
}
