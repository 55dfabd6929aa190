//! Rounding each component.

use super::Vec2;
use crate::number::Real;

/// # Rounding
impl<T: Real> Vec2<T> {
    /// Rounds each component down.
    #[inline]
    #[must_use]
    pub fn floor(self) -> Self {
        self.map(T::floor)
    }

    /// Rounds each component up.
    #[inline]
    #[must_use]
    pub fn ceil(self) -> Self {
        self.map(T::ceil)
    }

    /// Rounds each component to the nearest whole number, ties away from zero.
    #[inline]
    #[must_use]
    pub fn round(self) -> Self {
        self.map(T::round)
    }

    /// Rounds each component towards zero.
    #[inline]
    #[must_use]
    pub fn trunc(self) -> Self {
        self.map(T::trunc)
    }

    /// `self - self.trunc()`, so a negative component has a negative fraction.
    #[inline]
    #[must_use]
    pub fn fract(self) -> Self {
        self - self.trunc()
    }

    /// Rounds each component to the nearest multiple of `step`, ties away from zero.
    ///
    /// A step of 0 changes nothing, nor does one finer than the spacing of floats at the component.
    /// The sign of `step` is ignored.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// assert_eq!(vec2(23.0, -8.0).snap(16.0), vec2(16.0, -16.0));
    /// ```
    #[doc(alias("snapped", "snappedf"))]
    #[inline]
    #[must_use]
    pub fn snap(self, step: T) -> Self {
        self.map(|c| {
            let steps = c / step;
            let too_fine = step == T::ZERO || steps.abs() >= T::FIRST_WHOLE * T::TWO;
            if too_fine { c } else { steps.round() * step }
        })
    }
}
