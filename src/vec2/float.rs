//! The other float functions that work per component, and tests for special values.

use super::Vec2;
use crate::number::Real;

/// # Special values and comparison
impl<T: Real> Vec2<T> {
    /// `(1 / x, 1 / y)`. Zero gives an infinity.
    #[inline]
    #[must_use]
    pub fn recip(self) -> Self {
        Self::ONE / self
    }

    /// The size of each component of `self`, with the sign of that component of `signs`.
    ///
    /// A NaN has no sign that platforms agree on, so it gives NaN.
    #[inline]
    #[must_use]
    pub fn copysign(self, signs: Self) -> Self {
        self.zip_map(signs, |size, sign| if sign.is_nan() { sign } else { size.copysign(sign) })
    }

    /// Whether neither component is infinite or NaN.
    #[inline]
    #[must_use]
    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }

    /// Whether either component is NaN.
    #[inline]
    #[must_use]
    pub fn is_nan(self) -> bool {
        self.x.is_nan() || self.y.is_nan()
    }

    /// Whether each component is within `tolerance` of `other`'s, inclusive. False for NaN.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert!(vec2(1.0, 2.0).abs_diff_eq(vec2(1.25, 2.0), 0.25));
    /// assert!(!vec2(1.0, 2.0).abs_diff_eq(vec2(1.0, 2.5), 0.25));
    /// ```
    #[doc(alias = "is_equal_approx")]
    #[inline]
    #[must_use]
    pub fn abs_diff_eq(self, other: Self, tolerance: T) -> bool {
        self.chebyshev_distance(other) <= tolerance
    }

    #[inline(always)]
    pub(crate) fn widen(self) -> Vec2<f64> {
        Vec2::new(self.x.widen(), self.y.widen())
    }

    #[inline(always)]
    pub(crate) fn narrow(wide: Vec2<f64>) -> Self {
        Self::new(T::narrow(wide.x), T::narrow(wide.y))
    }
}
