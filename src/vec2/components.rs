//! Methods that treat a vector as two independent numbers, of any type.

use core::ops::{Add, Mul};

use num_traits::{Euclid, Num};

use super::Vec2;
use crate::number::compare::{max, min};

/// # Components
impl<T> Vec2<T> {
    /// Replaces `x`.
    #[inline]
    #[must_use]
    pub fn with_x(self, x: T) -> Self {
        Self { x, ..self }
    }

    /// Replaces `y`.
    #[inline]
    #[must_use]
    pub fn with_y(self, y: T) -> Self {
        Self { y, ..self }
    }

    /// Swaps the components.
    #[inline]
    #[must_use]
    pub fn yx(self) -> Self {
        Self { x: self.y, y: self.x }
    }

    /// Applies `f` to `x`, then to `y`.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// assert_eq!(vec2(1.5, -2.0).map(|c| c > 0.0), Vec2::new(true, false));
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn map<U>(self, mut f: impl FnMut(T) -> U) -> Vec2<U> {
        Vec2 { x: f(self.x), y: f(self.y) }
    }

    /// Applies `f` to the two `x`, then to the two `y`.
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::new(2, 3).zip_map(Vec2::new(3, 2), i32::pow), Vec2::new(8, 9));
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn zip_map<U, R>(self, other: Vec2<U>, mut f: impl FnMut(T, U) -> R) -> Vec2<R> {
        Vec2 { x: f(self.x, other.x), y: f(self.y, other.y) }
    }
}

/// # Minimum and maximum
impl<T: PartialOrd> Vec2<T> {
    /// The smaller of each pair of components. A NaN on either side is passed on.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(1.0, 5.0).min(vec2(3.0, 2.0)), vec2(1.0, 2.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn min(self, other: Self) -> Self {
        self.zip_map(other, min)
    }

    /// The larger of each pair of components. A NaN on either side is passed on.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(1.0, 5.0).max(vec2(3.0, 2.0)), vec2(3.0, 5.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn max(self, other: Self) -> Self {
        self.zip_map(other, max)
    }

    /// The nearest point of the box from `min` to `max`.
    ///
    /// Where the bounds cross, `max` wins. A NaN is passed on.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// assert_eq!(vec2(-5.0, 900.0).clamp(Vec2::ZERO, vec2(640.0, 480.0)), vec2(0.0, 480.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn clamp(self, min: Self, max: Self) -> Self {
        self.max(min).min(max)
    }

    /// The smaller of `x` and `y`, or NaN if either is NaN.
    #[inline]
    #[must_use]
    pub fn min_element(self) -> T {
        min(self.x, self.y)
    }

    /// The larger of `x` and `y`, or NaN if either is NaN.
    #[inline]
    #[must_use]
    pub fn max_element(self) -> T {
        max(self.x, self.y)
    }
}

/// # Signs
impl<T: Num + PartialOrd> Vec2<T> {
    /// The absolute value of each component. A signed integer's `MIN` overflows, as with `abs`.
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::new(-3, 4).abs(), Vec2::new(3, 4));
    /// ```
    #[inline]
    #[must_use]
    pub fn abs(self) -> Self {
        // `<=` sends -0.0 through the subtraction, which clears its sign.
        self.map(|c| if c <= T::zero() { T::zero() - c } else { c })
    }

    /// -1, 0 or 1 for each component. Unlike a float's `signum` it gives 0 for 0. NaN stays NaN.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(-7.5, 0.0).sign(), vec2(-1.0, 0.0));
    /// ```
    #[doc(alias = "signum")]
    #[inline]
    #[must_use]
    pub fn sign(self) -> Self {
        self.map(|c| {
            if c > T::zero() {
                T::one()
            } else if c < T::zero() {
                T::zero() - T::one()
            } else {
                c
            }
        })
    }
}

/// # Sum of the components
impl<T: Add<Output = T>> Vec2<T> {
    /// `x + y`.
    #[inline]
    #[must_use]
    pub fn element_sum(self) -> T {
        self.x + self.y
    }
}

/// # Product of the components
impl<T: Mul<Output = T>> Vec2<T> {
    /// `x * y`: the area of a rectangle of this size.
    #[inline]
    #[must_use]
    pub fn element_product(self) -> T {
        self.x * self.y
    }
}

/// # Euclidean division
impl<T: Euclid> Vec2<T> {
    /// Divides each component so that the remainder is not negative: for a positive divisor, it
    /// rounds down.
    ///
    /// # Panics
    ///
    /// For integers, on a zero divisor or on overflow. Floats follow IEEE 754.
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::new(-1, 17).div_euclid(Vec2::splat(16)), Vec2::new(-1, 1));
    /// ```
    #[inline]
    #[must_use]
    pub fn div_euclid(self, divisor: Self) -> Self {
        self.zip_map(divisor, |a, b| a.div_euclid(&b))
    }

    /// The remainder of [`div_euclid`](Self::div_euclid), which is never negative.
    ///
    /// For a tiny negative float it can round up to the divisor. [`wrap`](crate::wrap) never does.
    ///
    /// # Panics
    ///
    /// For integers, on a zero divisor or on overflow. Floats follow IEEE 754.
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::new(-1, 17).rem_euclid(Vec2::splat(16)), Vec2::new(15, 1));
    /// ```
    #[doc(alias = "posmodv")]
    #[inline]
    #[must_use]
    pub fn rem_euclid(self, divisor: Self) -> Self {
        self.zip_map(divisor, |a, b| a.rem_euclid(&b))
    }
}
