//! Unit vectors, and other lengths in the same direction.

use super::Vec2;
use super::scale::reciprocal_of_power;
use crate::number::Real;
use crate::number::compare::{at_least, max, min};
use crate::number::hint::rarely;

/// # Directions
impl<T: Real> Vec2<T> {
    /// The unit vector in the same direction. Zero gives zero.
    ///
    /// It works for every finite vector, however short or long, to 2 ε in each component, and is
    /// exact on the axes. An infinite or NaN component gives NaN.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// assert_eq!(vec2(3.0, 4.0).normalize(), vec2(0.6, 0.8));
    /// assert_eq!(vec2(0.0, -1e-40).normalize(), Vec2::NEG_Y);
    /// assert_eq!(vec2(0.0, 0.0).normalize(), Vec2::ZERO);
    /// ```
    #[doc(alias("normalized", "unit"))]
    #[inline]
    #[must_use]
    pub fn normalize(self) -> Self {
        self.normalize_and_length().0
    }

    /// [`normalize`](Self::normalize) and [`hypot`](Self::hypot), from one square root.
    ///
    /// Zero gives `(ZERO, 0)`.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(3.0, 4.0).normalize_and_length(), (vec2(0.6, 0.8), 5.0));
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn normalize_and_length(self) -> (Self, T) {
        let scale = self.squaring_scale();
        let scaled = self * scale;
        let length = scaled.length();
        // The floor spares zero from 0/0. Multiplying by a reciprocal would save a division, but
        // is not exact on the axes.
        (scaled / at_least(length, T::SMALLEST_NORMAL), length * reciprocal_of_power(scale))
    }

    /// The unit vector in the same direction, or `None` for a zero or non-finite vector.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// assert_eq!(vec2(0.0, 2.0).try_normalize(), Some(Vec2::Y));
    /// assert_eq!(vec2(0.0, 0.0).try_normalize(), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn try_normalize(self) -> Option<Self> {
        let unit = self.normalize();
        // Zero normalizes to zero and a non-finite vector to NaN. Both fail this test.
        (unit.length_squared() > T::ZERO).then_some(unit)
    }

    /// The unit vector in the same direction, or `fallback` for a zero or non-finite vector.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// assert_eq!(vec2(0.0, 0.0).normalize_or(Vec2::X), Vec2::X);
    /// ```
    #[inline]
    #[must_use]
    pub fn normalize_or(self, fallback: Self) -> Self {
        self.try_normalize().unwrap_or(fallback)
    }

    /// Like [`normalize`](Self::normalize), but a non-finite vector gives zero too.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// assert_eq!(vec2(f32::NAN, 1.0).normalize_or_zero(), Vec2::ZERO);
    /// ```
    #[inline]
    #[must_use]
    pub fn normalize_or_zero(self) -> Self {
        self.normalize_or(Self::ZERO)
    }

    /// Whether the squared length is within √ε of 1: 3.5e-4 for `f32`, 1.5e-8 for `f64`.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert!(vec2(0.7071, 0.7071).is_normalized());
    /// assert!(!vec2(0.7, 0.7).is_normalized());
    /// ```
    #[inline]
    #[must_use]
    pub fn is_normalized(self) -> bool {
        (self.length_squared() - T::ONE).abs() <= T::epsilon().sqrt()
    }

    /// The unit vector from `self` towards `point`, or zero if they are the same.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// assert_eq!(vec2(5.0, 1.0).direction_to(vec2(2.0, 1.0)), Vec2::NEG_X);
    /// ```
    #[inline]
    #[must_use]
    pub fn direction_to(self, point: Self) -> Self {
        (point - self).normalize()
    }

    /// The vector in the same direction with the given length.
    ///
    /// Zero stays zero. A negative length points the other way.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(3.0, 4.0).with_length(10.0), vec2(6.0, 8.0));
    /// ```
    #[doc(alias = "scale_to_length")]
    #[inline]
    #[must_use]
    pub fn with_length(self, length: T) -> Self {
        self.normalize() * length
    }

    /// Keeps the direction, and brings the length between `min_length` and `max_length`.
    ///
    /// A vector in range comes back untouched, and any other within 3 ε of the bound. Zero stays
    /// zero. A negative bound counts as 0, and where the bounds cross, `max_length` wins.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(3.0, 4.0).clamp_length(10.0, 20.0), vec2(6.0, 8.0));
    /// assert_eq!(vec2(3.0, 4.0).clamp_length(1.0, 20.0), vec2(3.0, 4.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn clamp_length(self, min_length: T, max_length: T) -> Self {
        let (unit, length) = self.normalize_and_length();
        let clamped = at_least(min(max(length, min_length), max_length), T::ZERO);
        if clamped == length { self } else { unit * clamped }
    }

    /// [`clamp_length`](Self::clamp_length) with no lower bound: a speed limit.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(6.0, 8.0).clamp_length_max(5.0), vec2(3.0, 4.0));
    /// ```
    #[doc(alias("ClampMagnitude", "limit_length"))]
    #[inline]
    #[must_use]
    pub fn clamp_length_max(self, max_length: T) -> Self {
        self.clamp_length(T::ZERO, max_length)
    }

    /// [`clamp_length`](Self::clamp_length) with no upper bound. Zero stays zero.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(3.0, 4.0).clamp_length_min(10.0), vec2(6.0, 8.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn clamp_length_min(self, min_length: T) -> Self {
        self.clamp_length(min_length, T::POSITIVE_INFINITY)
    }

    /// [`normalize`](Self::normalize), with +x for the zero vector. A NaN is passed on.
    #[inline(always)]
    pub(crate) fn normalize_or_x(self) -> Self {
        let mut scaled = self * self.squaring_scale();
        let mut square = scaled.length_squared();
        // Mending zero before the root spares every other vector a floor and a select after it.
        if square == T::ZERO {
            (scaled.x, square) = rarely((T::ONE, T::ONE));
        }
        scaled / square.sqrt()
    }
}
