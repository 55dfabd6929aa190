//! Products, and the distances that need no square root. They work for any number type.

use core::ops::{Add, Mul, Neg, Sub};

use super::Vec2;
use crate::number::compare::{at_least, at_most};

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
        self.gaps(other).length_squared()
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
