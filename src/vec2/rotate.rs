//! Turning a vector.

use super::Vec2;
use crate::number::Real;
use crate::number::compare::clamp_magnitude;

/// # Turning
impl<T: Real> Vec2<T> {
    /// Turns the vector by `angle`, from +x towards +y.
    ///
    /// Rounding changes the length slightly, which adds up if the result is fed back every frame.
    /// A [`Dir`](crate::Dir) does not drift.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// let turned = vec2(2.0, 1.0).rotate(std::f32::consts::FRAC_PI_2);
    /// assert!(turned.abs_diff_eq(vec2(-1.0, 2.0), 1e-6));
    /// ```
    #[doc(alias("rotated", "rotate_angle"))]
    #[inline]
    #[must_use]
    pub fn rotate(self, angle: T) -> Self {
        self.rotate_by(Self::from_angle(angle))
    }

    /// [`rotate`](Self::rotate) by an angle in degrees. Exact at every multiple of 90.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(2.0, 1.0).rotate_degrees(90.0), vec2(-1.0, 2.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn rotate_degrees(self, degrees: T) -> Self {
        self.rotate_by(Self::from_degrees(degrees))
    }

    /// Turns the point by `angle` around `pivot`, which itself stays where it is.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// let turned = vec2(3.0, 1.0).rotate_around(vec2(1.0, 1.0), std::f32::consts::PI);
    /// assert!(turned.abs_diff_eq(vec2(-1.0, 1.0), 1e-6));
    /// ```
    #[doc(alias = "RotateAround")]
    #[inline]
    #[must_use]
    pub fn rotate_around(self, pivot: Self, angle: T) -> Self {
        pivot + (self - pivot).rotate(angle)
    }

    /// Turns towards the direction of `target` by at most `max_angle`, the short way.
    ///
    /// If either vector is zero, nothing changes. From opposite the target it turns towards growing
    /// angles. A negative limit turns away, as far as opposite. The length is kept up to rounding;
    /// a heading that is kept for hours belongs in a [`Dir`](crate::Dir).
    ///
    /// ```
    /// # use veer2d::vec2;
    /// let (facing, enemy) = (vec2(2.0, 0.0), vec2(0.0, 50.0));
    /// assert!((facing.rotate_towards(enemy, 0.25).angle() - 0.25).abs() < 1e-6);
    /// assert_eq!(facing.rotate_towards(enemy, 3.0), vec2(0.0, 2.0));
    /// ```
    #[doc(alias("RotateTowards", "rotate_toward"))]
    #[inline(always)]
    #[must_use]
    pub fn rotate_towards(self, target: Self, max_angle: T) -> Self {
        match self.turn_towards(target, max_angle) {
            Turn::None => self,
            Turn::By(rotation) => self.rotate_by(rotation),
            Turn::Onto(side) => {
                // `with_length` and `hypot`, from the scaled vectors that the turn already needed.
                let (goal, scale) = (target * target.moderating_scale(), self.moderating_scale());
                goal / goal.length() * ((self * scale).length() / scale * side)
            }
        }
    }

    /// Blends direction and length separately: it turns the short way at a steady rate.
    ///
    /// Exact at `t` = 0 and 1, and unclamped. Between opposites it turns counter-clockwise when y is up.
    /// If either vector is zero it is a [`lerp`](Self::lerp).
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert!(vec2(1.0, 0.0).slerp(vec2(-3.0, 0.0), 0.5).abs_diff_eq(vec2(0.0, 2.0), 1e-6));
    /// ```
    #[inline]
    #[must_use]
    pub fn slerp(self, other: Self, t: T) -> Self {
        if self.is_nan() || other.is_nan() {
            return Self::NAN;
        }
        if t == T::ZERO {
            return self;
        }
        if t == T::ONE {
            return other;
        }
        if self == Self::ZERO || other == Self::ZERO {
            return self + (other - self) * t;
        }
        let (unit, length) = self.normalize_and_length();
        unit.rotate(self.angle_to(other) * t) * (length + (other.hypot() - length) * t)
    }

    /// Turns by the angle of a unit vector: a product of complex numbers.
    #[inline(always)]
    pub(crate) fn rotate_by(self, rotation: Self) -> Self {
        self * rotation.x + self.perp() * rotation.y
    }

    /// Decides how far `rotate_towards` gets.
    #[inline(always)]
    pub(crate) fn turn_towards(self, target: Self, max_angle: T) -> Turn<T> {
        // This comes before any branch, so that a loop with one limit computes it once.
        let limit = Self::from_angle(clamp_magnitude(max_angle, T::PI()));
        let turn = self.turn_to(target);
        let side = T::ONE.copysign(max_angle);
        // The sine of what the limit has to spare, which takes the place of an arctangent.
        let needed = Self::new(turn.x * side, turn.y.abs());
        let spare = needed.perp_dot(limit.with_y(limit.y.abs()));
        if turn == Self::ZERO || max_angle == T::ZERO {
            Turn::None
        } else if spare.is_nan() {
            Turn::By(Self::NAN)
        } else if spare > T::ZERO || max_angle.abs() >= T::PI() {
            Turn::Onto(side)
        } else {
            Turn::By(limit.with_y(if turn.y < T::ZERO { -limit.y } else { limit.y }))
        }
    }
}

/// The outcome of turning towards a target by a limited angle.
pub(crate) enum Turn<T> {
    /// There is no direction to turn from or to, or no angle to turn by.
    None,
    /// The limit falls short: turn by the angle of this unit vector.
    By(Vec2<T>),
    /// The limit is enough: take the target's direction times this sign, 1 or -1.
    Onto(T),
}
