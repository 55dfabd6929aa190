//! The angles of vectors.

use super::Vec2;
use crate::math::atan2;
use crate::number::Real;

/// # Angles
impl<T: Real> Vec2<T> {
    /// The angle from +x, in (-π, π], to 3 ULP for every finite vector.
    ///
    /// Zero gives 0, and the negative x axis +π, whatever the signs of the zeros.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(0.0, -5.0).angle(), -std::f32::consts::FRAC_PI_2);
    /// assert_eq!(vec2(-1.0, -0.0).angle(), std::f32::consts::PI);
    /// ```
    #[doc(alias("atan2", "to_angle", "heading"))]
    #[inline(always)]
    #[must_use]
    pub fn angle(self) -> T {
        atan2(self.y, self.x)
    }

    /// [`angle`](Self::angle) in degrees, in (-180, 180]. Exact on the axes.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(0.0, 3.0).angle_degrees(), 90.0);
    /// ```
    #[inline]
    #[must_use]
    pub fn angle_degrees(self) -> T {
        // Dividing first keeps the axes exact, and every angle above -π above -180.
        self.angle() / T::PI() * T::narrow(180.0)
    }

    /// `(radius, angle)`: [`hypot`](Self::hypot) and [`angle`](Self::angle). Zero gives `(0, 0)`.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(-2.0, 0.0).to_polar(), (2.0, std::f32::consts::PI));
    /// ```
    #[doc(alias = "as_polar")]
    #[inline]
    #[must_use]
    pub fn to_polar(self) -> (T, T) {
        (self.hypot(), self.angle())
    }

    /// The angle that turns `self`'s direction into `other`'s the short way, in (-π, π].
    ///
    /// Accurate to 8 ε for vectors of any finite length. It is exactly 0 for `v.angle_to(v)`, +π
    /// for opposites, and 0 if either vector is zero.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(-1.0, 1.0).angle_to(vec2(-1.0, -1.0)), std::f32::consts::FRAC_PI_2);
    /// ```
    #[doc(alias("SignedAngle", "angle_between"))]
    #[inline]
    #[must_use]
    pub fn angle_to(self, other: Self) -> T {
        self.turn_to(other).angle()
    }

    /// The angle at which `point` lies, seen from `self`. It is 0 if they are the same.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(5.0, 5.0).angle_to_point(vec2(5.0, 9.0)), std::f32::consts::FRAC_PI_2);
    /// ```
    #[inline]
    #[must_use]
    pub fn angle_to_point(self, point: Self) -> T {
        (point - self).angle()
    }

    /// The cosine and sine of the angle from `self` to `other`, times a moderate positive factor.
    /// Zero if either vector is.
    #[inline(always)]
    pub(crate) fn turn_to(self, other: Self) -> Self {
        // Scaling by powers of two, unlike normalizing, leaves parallel vectors exactly parallel.
        let (from, to) = (self * self.moderating_scale(), other * other.moderating_scale());
        Self::new(from.dot(to), from.perp_dot(to))
    }
}
