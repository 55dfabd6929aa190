//! Integer arithmetic that says what happens on overflow.

use num_traits::{
    CheckedAdd, CheckedMul, CheckedSub, PrimInt, SaturatingAdd, SaturatingMul, SaturatingSub,
    WrappingAdd, WrappingMul, WrappingSub,
};

use super::Vec2;

/// # Integer overflow
impl<T> Vec2<T> {
    /// `self + other`, or `None` if either component overflows.
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::<u8>::new(200, 1).checked_add(Vec2::new(100, 1)), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn checked_add(self, other: Self) -> Option<Self>
    where
        T: CheckedAdd,
    {
        Some(Self::new(self.x.checked_add(&other.x)?, self.y.checked_add(&other.y)?))
    }

    /// `self - other`, or `None` if either component overflows.
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::<u8>::new(5, 1).checked_sub(Vec2::new(2, 1)), Some(Vec2::new(3, 0)));
    /// ```
    #[inline]
    #[must_use]
    pub fn checked_sub(self, other: Self) -> Option<Self>
    where
        T: CheckedSub,
    {
        Some(Self::new(self.x.checked_sub(&other.x)?, self.y.checked_sub(&other.y)?))
    }

    /// `self * other`, or `None` if either component overflows.
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::<u8>::new(2, 100).checked_mul(Vec2::new(2, 3)), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn checked_mul(self, other: Self) -> Option<Self>
    where
        T: CheckedMul,
    {
        Some(Self::new(self.x.checked_mul(&other.x)?, self.y.checked_mul(&other.y)?))
    }

    /// `self + other`, with each component held within the range of `T`.
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::<u8>::new(200, 1).saturating_add(Vec2::new(100, 1)), Vec2::new(255, 2));
    /// ```
    #[inline]
    #[must_use]
    pub fn saturating_add(self, other: Self) -> Self
    where
        T: SaturatingAdd,
    {
        self.zip_map(other, |a, b| a.saturating_add(&b))
    }

    /// `self - other`, with each component held within the range of `T`.
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::<u8>::new(5, 1).saturating_sub(Vec2::new(2, 3)), Vec2::new(3, 0));
    /// ```
    #[inline]
    #[must_use]
    pub fn saturating_sub(self, other: Self) -> Self
    where
        T: SaturatingSub,
    {
        self.zip_map(other, |a, b| a.saturating_sub(&b))
    }

    /// `self * other`, with each component held within the range of `T`.
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::<u8>::new(2, 100).saturating_mul(Vec2::new(3, 3)), Vec2::new(6, 255));
    /// ```
    #[inline]
    #[must_use]
    pub fn saturating_mul(self, other: Self) -> Self
    where
        T: SaturatingMul,
    {
        self.zip_map(other, |a, b| a.saturating_mul(&b))
    }

    /// `self + other`, with each component wrapping around on overflow.
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::<u8>::new(200, 1).wrapping_add(Vec2::new(100, 1)), Vec2::new(44, 2));
    /// ```
    #[inline]
    #[must_use]
    pub fn wrapping_add(self, other: Self) -> Self
    where
        T: WrappingAdd,
    {
        self.zip_map(other, |a, b| a.wrapping_add(&b))
    }

    /// `self - other`, with each component wrapping around on overflow.
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::<u8>::new(5, 1).wrapping_sub(Vec2::new(2, 3)), Vec2::new(3, 254));
    /// ```
    #[inline]
    #[must_use]
    pub fn wrapping_sub(self, other: Self) -> Self
    where
        T: WrappingSub,
    {
        self.zip_map(other, |a, b| a.wrapping_sub(&b))
    }

    /// `self * other`, with each component wrapping around on overflow.
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::<u8>::new(2, 100).wrapping_mul(Vec2::new(3, 3)), Vec2::new(6, 44));
    /// ```
    #[inline]
    #[must_use]
    pub fn wrapping_mul(self, other: Self) -> Self
    where
        T: WrappingMul,
    {
        self.zip_map(other, |a, b| a.wrapping_mul(&b))
    }
}

/// # Integer distance
impl<T: PrimInt> Vec2<T> {
    /// [`distance_squared`](Self::distance_squared) without overflow.
    ///
    /// Exact for components of up to 32 bits. Wider ones can saturate it at `u128::MAX`.
    ///
    /// ```
    /// # use veer2d::Vec2i;
    /// assert_eq!(Vec2i::ZERO.distance_squared_wide(Vec2i::new(100_000, 0)), 10_000_000_000);
    /// ```
    #[inline]
    #[must_use]
    pub fn distance_squared_wide(self, other: Self) -> u128 {
        let gaps = self.zip_map(other, |a, b| match (a.to_i128(), b.to_i128()) {
            (Some(a), Some(b)) => a.abs_diff(b),
            // Only an unsigned type goes beyond `i128`, so its difference fits in itself.
            _ => (a.max(b) - a.min(b)).to_u128().unwrap_or(u128::MAX),
        });
        let squares = gaps.saturating_mul(gaps);
        squares.x.saturating_add(squares.y)
    }
}
