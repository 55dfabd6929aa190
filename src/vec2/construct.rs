//! Making a vector.

use super::{Vec2, Vec2d, Vec2f, Vec2i, Vec2u, Vector};
use crate::math::{sin_cos, sin_cos_degrees};
use crate::number::Real;

/// Makes a vector of `f32`. Unlike [`Vec2::new`], it fixes the type of bare literals.
#[inline(always)]
#[must_use]
pub const fn vec2(x: f32, y: f32) -> Vec2f {
    Vec2 { x, y }
}

/// Makes a vector of `f64`, as [`vec2`] does for `f32`.
///
/// ```
/// const MOON: veer2d::Vec2d = veer2d::dvec2(3.844e8, 0.0);
/// assert_eq!(MOON.to_array(), [3.844e8, 0.0]);
/// ```
#[inline(always)]
#[must_use]
pub const fn dvec2(x: f64, y: f64) -> Vec2d {
    Vec2 { x, y }
}

/// Makes a vector of `i32`, as [`vec2`] does for `f32`.
///
/// ```
/// const LEFT: veer2d::Vec2i = veer2d::ivec2(-1, 0);
/// assert_eq!(LEFT.to_array(), [-1, 0]);
/// ```
#[inline(always)]
#[must_use]
pub const fn ivec2(x: i32, y: i32) -> Vec2i {
    Vec2 { x, y }
}

/// Makes a vector of `u32`, as [`vec2`] does for `f32`.
///
/// ```
/// const SCREEN: veer2d::Vec2u = veer2d::uvec2(640, 480);
/// assert_eq!(SCREEN.to_array(), [640, 480]);
/// ```
#[inline(always)]
#[must_use]
pub const fn uvec2(x: u32, y: u32) -> Vec2u {
    Vec2 { x, y }
}

/// # Constructors
impl<T> Vec2<T> {
    /// Makes a vector from its components.
    #[inline(always)]
    #[must_use]
    pub const fn new(x: T, y: T) -> Self {
        Self { x, y }
    }

    /// Makes a vector with both components set to `value`.
    #[inline(always)]
    #[must_use]
    pub const fn splat(value: T) -> Self
    where
        T: Copy,
    {
        Self { x: value, y: value }
    }

    /// Makes a vector from `[x, y]`.
    #[inline(always)]
    #[must_use]
    pub fn from_array([x, y]: [T; 2]) -> Self {
        Self { x, y }
    }

    /// Converts from any crate's [`Vector`].
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// assert_eq!(Vec2::from_vector(glam::vec2(1.0, 2.0)), vec2(1.0, 2.0));
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn from_vector(vector: impl Vector<T>) -> Self {
        let [x, y] = vector.into();
        Self { x, y }
    }
}

/// # Constructors from an angle
impl<T: Real> Vec2<T> {
    /// The unit vector `(cos angle, sin angle)`.
    ///
    /// Accurate to 1.5 ε in each component up to ±8,192 rad (`f64`: ±1e6). Beyond that it is still
    /// a unit vector, within two float spacings of the angle. An infinite angle gives NaN.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// let heading = Vec2::from_angle(std::f32::consts::FRAC_PI_6);
    /// assert!(heading.abs_diff_eq(vec2(0.75_f32.sqrt(), 0.5), 2e-7));
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn from_angle(angle: T) -> Self {
        let (sin, cos) = sin_cos(angle);
        Self::new(cos, sin)
    }

    /// [`from_angle`](Self::from_angle) times `radius`. A negative radius points the other way.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// assert!(Vec2::from_polar(2.0, std::f32::consts::PI).abs_diff_eq(vec2(-2.0, 0.0), 1e-6));
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn from_polar(radius: T, angle: T) -> Self {
        Self::from_angle(angle) * radius
    }

    /// [`from_angle`](Self::from_angle) for an angle in degrees. Exact at every multiple of 90.
    ///
    /// ```
    /// # use veer2d::Vec2f;
    /// assert_eq!(Vec2f::from_degrees(-90.0), Vec2f::NEG_Y);
    /// ```
    #[inline]
    #[must_use]
    pub fn from_degrees(degrees: T) -> Self {
        let (sin, cos) = sin_cos_degrees(degrees);
        Self::new(cos, sin)
    }

    /// [`from_polar`](Self::from_polar) for an angle in degrees. Exact at every multiple of 90.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// assert_eq!(Vec2::from_polar_degrees(2.0, 450.0), vec2(0.0, 2.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn from_polar_degrees(radius: T, degrees: T) -> Self {
        Self::from_degrees(degrees) * radius
    }
}
