//! Lengths and distances.

use core::any::type_name;
use core::ops::{Add, Mul, Sub};

use super::Vec2;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};

/// # Lengths and distances
impl<T: Real> Vec2<T> {
    /// The length, as the plain `√(x² + y²)`.
    ///
    /// Accurate to 1.5 ε for lengths from 1.6e-19 to 1.8e19 (`f64`: 2.2e-154 to 1.3e154). Below
    /// that it fades to 0, and above it is infinite; [`hypot`](Self::hypot) has no such limits.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(3.0, -4.0).length(), 5.0);
    /// ```
    #[doc(alias("magnitude", "norm"))]
    #[inline(always)]
    #[must_use]
    pub fn length(self) -> T {
        self.length_squared().sqrt()
    }

    /// The distance to `other`, with the range and accuracy of [`length`](Self::length).
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(1.0, 1.0).distance(vec2(4.0, 5.0)), 5.0);
    /// ```
    #[doc(alias = "distance_to")]
    #[inline]
    #[must_use]
    pub fn distance(self, other: Self) -> T {
        (other - self).length()
    }

    /// The length, over the whole range of floats.
    ///
    /// Accurate to 1.5 ε unless the result is subnormal. Within the range of
    /// [`length`](Self::length) the two are equal, bit for bit.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(0.0, 1e30).hypot(), 1e30);
    /// assert_eq!(vec2(0.0, 1e30).length(), f32::INFINITY);
    /// ```
    #[inline]
    #[must_use]
    pub fn hypot(self) -> T {
        self.normalize_and_length().1
    }

    /// Whether `other` is at most `range` away. False for a negative range, and for NaN.
    ///
    /// It compares squares, so it needs no square root, and has the range of
    /// [`length`](Self::length).
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert!(vec2(1.0, 1.0).is_within(vec2(4.0, 5.0), 5.0));
    /// assert!(!vec2(1.0, 1.0).is_within(vec2(4.0, 5.0), 4.9));
    /// ```
    #[inline]
    #[must_use]
    pub fn is_within(self, other: Self, range: T) -> bool {
        (other - self).length_squared() <= squared_range(range)
    }
}

/// # Squared length, for any number
impl<T: Add<Output = T> + Mul<Output = T>> Vec2<T> {
    /// `x² + y²`. For floats it is accurate in the same range as [`length`](Self::length).
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::new(3, -4).length_squared(), 25);
    /// ```
    #[doc(alias = "sqrMagnitude")]
    #[inline(always)]
    #[must_use]
    pub fn length_squared(self) -> T
    where
        T: Copy,
    {
        self.x * self.x + self.y * self.y
    }
}

/// # Distances without a square root, for any number
impl<T: Copy + PartialOrd + Sub<Output = T>> Vec2<T> {
    /// The square of the distance to `other`. Safe for unsigned types in either order.
    ///
    /// For floats it is accurate in the same range as [`distance`](Self::distance). An `i32`
    /// overflows beyond a distance of 46,340; see
    /// [`distance_squared_wide`](Self::distance_squared_wide).
    ///
    /// ```
    /// # use veer2d::Vec2u;
    /// assert_eq!(Vec2u::new(1, 1).distance_squared(Vec2u::new(4, 5)), 25);
    /// ```
    #[doc(alias = "distance_squared_to")]
    #[inline]
    #[must_use]
    pub fn distance_squared(self, other: Self) -> T
    where
        T: Add<Output = T> + Mul<Output = T>,
    {
        // A float may go below zero, which saves half the time, and squares to the same bits. The
        // bounds cannot tell a float, so its name does. No result depends on the answer.
        let is_float = matches!(type_name::<T>().as_bytes(), b"f32" | b"f64");
        if is_float { self - other } else { self.gaps(other) }.length_squared()
    }

    /// The number of steps to `other` along the axes. Safe for unsigned types in either order.
    ///
    /// It overflows if the result does not fit in `T`. For such integers, [`cast`](Self::cast) first.
    ///
    /// ```
    /// # use veer2d::Vec2u;
    /// assert_eq!(Vec2u::new(1, 5).manhattan_distance(Vec2u::new(4, 1)), 7);
    /// ```
    #[inline]
    #[must_use]
    pub fn manhattan_distance(self, other: Self) -> T
    where
        T: Add<Output = T>,
    {
        self.gaps(other).element_sum()
    }

    /// The number of a chess king's steps to `other`. Safe for unsigned types in either order.
    ///
    /// It overflows if the result does not fit in `T`. For such integers, [`cast`](Self::cast) first.
    ///
    /// ```
    /// # use veer2d::Vec2u;
    /// assert_eq!(Vec2u::new(1, 5).chebyshev_distance(Vec2u::new(4, 1)), 4);
    /// ```
    #[inline]
    #[must_use]
    pub fn chebyshev_distance(self, other: Self) -> T {
        self.gaps(other).max_element()
    }

    /// The distance along each axis, found without going below zero.
    #[inline(always)]
    fn gaps(self, other: Self) -> Self {
        // For floats these two selects compile to one maximum and one minimum instruction.
        self.zip_map(other, |a, b| at_least(a, b) - at_most(b, a))
    }
}

/// What a squared distance must not exceed to be in `range`. Nothing is in a negative range.
#[inline(always)]
pub(crate) fn squared_range<T: Real>(range: T) -> T {
    if range < T::ZERO { T::MINUS_ONE } else { range * range }
}
