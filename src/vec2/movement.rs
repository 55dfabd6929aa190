//! Going from one point towards another. The free functions of the same names are built on these.

use super::Vec2;
use crate::number::Real;
use crate::number::hint::{pick, rarely};

/// # Movement
impl<T: Real> Vec2<T> {
    /// [`move_towards`](crate::move_towards), as a method. In a debug build it is the cheaper of the two.
    #[inline(always)]
    #[must_use]
    pub fn move_towards(self, to: Self, max_distance: T) -> Self {
        // This is `normalize_and_length`, less its care for zero, which arrives and needs no
        // direction. It is spelt out per component because a debug build copies each temporary.
        let gap = Self { x: to.x - self.x, y: to.y - self.y };
        // A step of a usual size arrives from any gap that is too short to square.
        let is_usual = max_distance > T::SMALLEST_TO_SQUARE * T::TWO;
        let scale = gap.squaring_scale_if(!is_usual);
        let (x, y) = (gap.x * scale, gap.y * scale);
        let distance = (x * x + y * y).sqrt();
        // A negative step has no reach, but that is enough to stay on the target.
        let reach = if max_distance < T::ZERO { T::ZERO } else { max_distance * scale };
        // One exit for both, whose end is picked with a mask, lets a loop vectorise even if each
        // unit has its own step.
        let waits = max_distance == T::ZERO;
        if waits | (reach >= distance) {
            return rarely(Self { x: pick(waits, self.x, to.x), y: pick(waits, self.y, to.y) });
        }
        Self { x: self.x + x / distance * max_distance, y: self.y + y / distance * max_distance }
    }

    /// [`lerp`](crate::lerp), as a method.
    #[inline]
    #[must_use]
    pub fn lerp(self, to: Self, t: T) -> Self {
        // This form has every promised property but exactness at 1, which the rare branch adds.
        let blend = self + (to - self) * t;
        if t == T::ONE && !rarely(self).is_nan() { to } else { blend }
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
