//! Products of two vectors, and the quarter turn. They work for any number type.

use core::ops::{Add, Mul, Neg, Sub};

use super::Vec2;

/// # Dot product
impl<T: Add<Output = T> + Mul<Output = T>> Vec2<T> {
    /// The dot product, `x * other.x + y * other.y`.
    ///
    /// It is the plain formula, so it overflows when the product of the two lengths does.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(1.0, 2.0).dot(vec2(3.0, 4.0)), 11.0);
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn dot(self, other: Self) -> T {
        self.x * other.x + self.y * other.y
    }
}

/// # Cross product
impl<T: Sub<Output = T> + Mul<Output = T>> Vec2<T> {
    /// The 2D cross product, `x * other.y - y * other.x`. Its range is that of [`dot`](Self::dot).
    ///
    /// It is positive when `other` lies counter-clockwise from `self`, with y up, and 0 when the two are
    /// parallel.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(2.0, 0.0).perp_dot(vec2(5.0, 3.0)), 6.0);
    /// ```
    #[doc(alias("cross", "wedge", "determinant"))]
    #[inline(always)]
    #[must_use]
    pub fn perp_dot(self, other: Self) -> T {
        self.x * other.y - self.y * other.x
    }
}

/// # Quarter turn
impl<T: Neg<Output = T>> Vec2<T> {
    /// `(-y, x)`: a quarter turn from +x towards +y.
    ///
    /// That is counter-clockwise when y is up, and clockwise on a screen.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(2.0, 1.0).perp(), vec2(-1.0, 2.0));
    /// ```
    #[doc(alias("Perpendicular", "orthogonal"))]
    #[inline(always)]
    #[must_use]
    pub fn perp(self) -> Self {
        Self { x: -self.y, y: self.x }
    }
}
