//! Going from one point towards another. The free functions of the same names are built on these.

use super::Vec2;
use crate::number::Real;
use crate::number::compare::at_least;
use crate::number::hint::{pick, rarely};

/// # Movement
impl<T: Real> Vec2<T> {
    /// [`move_towards`](crate::move_towards), as a method. In a debug build it is the cheaper of the two.
    ///
    /// It gives the bits of this definition, sooner:
    ///
    /// ```
    /// # use veer2d::vec2;
    /// # let (from, to, step) = (vec2(1.0, 2.0), vec2(8.0, 5.0), 0.3_f32);
    /// let (direction, distance) = (to - from).normalize_and_length();
    /// let moved = if step == 0.0 {
    ///     from
    /// } else if step.max(0.0) >= distance {
    ///     to
    /// } else {
    ///     from + direction * step
    /// };
    /// assert_eq!(from.move_towards(to, step), moved);
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn move_towards(self, to: Self, max_distance: T) -> Self {
        // The components are spelt out because a debug build copies each temporary vector.
        let gap = Self { x: to.x - self.x, y: to.y - self.y };
        let size = gap.larger_size();
        let mut scale = if size > T::LARGEST_TO_SQUARE { rarely(T::SHRINK) } else { T::ONE };
        let mut reach = max_distance;
        let mut stays = false;
        // A usual step arrives from any gap that is too short to square, so it skips these tests.
        let is_usual = max_distance > T::SMALLEST_TO_SQUARE * T::TWO;
        if !is_usual {
            // Each float is quickest with the hint in another place.
            if T::IS_SINGLE {
                rarely(());
            }
            stays = max_distance == T::ZERO;
            if size < T::SMALLEST_TO_SQUARE {
                scale = if T::IS_SINGLE { T::ENLARGE } else { rarely(T::ENLARGE) };
            }
            reach = at_least(max_distance, T::ZERO);
        }
        let (x, y) = (gap.x * scale, gap.y * scale);
        let distance = (x * x + y * y).sqrt();
        // With one exit for staying and arriving, a loop vectorises even if each unit has its own step.
        if stays | (reach * scale >= distance) {
            return rarely(Self {
                x: if stays { self.x } else { to.x },
                y: if stays { self.y } else { to.y },
            });
        }
        Self { x: self.x + x / distance * max_distance, y: self.y + y / distance * max_distance }
    }

    /// [`lerp`](crate::lerp), as a method.
    ///
    /// It is `self + (to - self) * t`, except that a `t` of 1 gives `to` exactly unless `self` is NaN.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(1e8, 0.0).lerp(vec2(1.0, 2.0), 1.0), vec2(1.0, 2.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn lerp(self, to: Self, t: T) -> Self {
        let blend = self + (to - self) * t;
        // Comparing bits takes one branch, where comparing floats takes two.
        if t.to_raw() == T::ONE.to_raw() {
            let is_number = !(self.x.is_nan() | self.y.is_nan());
            return rarely(to.zip_map(blend, |to, blend| pick(is_number, to, blend)));
        }
        blend
    }

    /// The point halfway to `other`. It does not overflow.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(1.0, f32::MAX).midpoint(vec2(4.0, f32::MAX)), vec2(2.5, f32::MAX));
    /// ```
    #[inline]
    #[must_use]
    pub fn midpoint(self, other: Self) -> Self {
        self.zip_map(other, |a, b| {
            // Halving first would lose the last bit of a subnormal, so it is kept for overflow.
            let sum = a + b;
            if sum.is_finite() { sum * T::HALF } else { a * T::HALF + b * T::HALF }
        })
    }
}
