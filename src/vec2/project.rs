//! Projection, reflection and refraction.

use super::Vec2;
use crate::number::Real;
use crate::number::compare::clamp_magnitude;

/// # Projection and reflection
impl<T: Real> Vec2<T> {
    /// The part of `self` that lies along `direction`, which may have any length.
    ///
    /// Projecting onto zero gives zero.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(5.0, -2.0).project_onto(vec2(0.0, 8.0)), vec2(0.0, -2.0));
    /// ```
    #[doc(alias = "project")]
    #[inline]
    #[must_use]
    pub fn project_onto(self, direction: Self) -> Self {
        let unit = direction.normalize();
        unit * self.dot(unit)
    }

    /// The part of `self` at right angles to `direction`, which may have any length.
    ///
    /// With a wall's normal, this slides a velocity along the wall. A zero direction gives `self`.
    /// It adds up to `self` with [`project_onto`](Self::project_onto), up to rounding.
    ///
    /// Head-on, that rounding is left over and can point anywhere, so do not normalize the result.
    /// `self.project_onto(direction.perp())` always lies along the wall.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(5.0, -2.0).reject_from(vec2(0.0, 8.0)), vec2(5.0, 0.0));
    /// ```
    #[doc(alias("slide", "ProjectOnPlane"))]
    #[inline]
    #[must_use]
    pub fn reject_from(self, direction: Self) -> Self {
        self - self.project_onto(direction)
    }

    /// Bounces off a surface with the given normal, which may have any length and either sign.
    ///
    /// A zero normal changes nothing.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(3.0, -4.0).reflect(vec2(0.0, 10.0)), vec2(3.0, 4.0));
    /// ```
    #[doc(alias = "bounce")]
    #[inline]
    #[must_use]
    pub fn reflect(self, normal: Self) -> Self {
        // Subtracting twice cannot overflow, where doubling could.
        let inward = self.project_onto(normal);
        self - inward - inward
    }

    /// Bends a ray at a surface by Snell's law. Total internal reflection gives zero.
    ///
    /// `self` and `normal` are unit vectors, and `normal` points against the ray. `eta` is the
    /// refractive index that the ray leaves, divided by the one that it enters.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// let ray = vec2(0.8, -0.6);
    /// assert!(ray.refract(Vec2::Y, 0.75).abs_diff_eq(vec2(0.6, -0.8), 1e-6));
    /// assert_eq!(ray.refract(Vec2::Y, 1.5), Vec2::ZERO);
    /// ```
    #[inline]
    #[must_use]
    pub fn refract(self, normal: Self, eta: T) -> Self {
        let cos_in = clamp_magnitude(-self.dot(normal), T::ONE);
        let cos_out_squared = T::ONE - eta * eta * (T::ONE - cos_in * cos_in);
        if cos_out_squared < T::ZERO {
            return Self::ZERO;
        }
        self * eta + normal * (eta * cos_in - cos_out_squared.sqrt())
    }
}
