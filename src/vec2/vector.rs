//! Traits that let our functions take vectors from other crates.

use super::Vec2;
use crate::number::Real;

/// Any 2D vector or point that converts to and from `[T; 2]`.
///
/// That covers [`Vec2`], arrays, tuples, and the types of glam, mint, nalgebra, euclid and egui, in
/// any version and with no feature flag. Your own type joins by deriving `Copy` and implementing
/// the two `From` conversions.
///
/// ```
/// let position = glam::vec2(0.0, 0.0);
/// assert_eq!(veer2d::move_towards(position, glam::vec2(8.0, 0.0), 2.0), glam::vec2(2.0, 0.0));
/// assert_eq!(veer2d::move_towards([0.0, 0.0], [8.0, 0.0], 2.0), [2.0, 0.0]);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a 2D vector of the expected number type",
    note = "a vector is `Copy`, and converts to and from an array of two numbers",
    note = "for a `Vec2` of another number type, pass its `cast()`",
    note = "for a 3D vector, such as Bevy's `translation`, pass its `truncate()`",
    note = "for a `Dir`, pass its `to_vec2()`"
)]
pub trait Vector<T>: Copy + From<[T; 2]> + Into<[T; 2]> {}

impl<T, V: Copy + From<[T; 2]> + Into<[T; 2]>> Vector<T> for V {}

/// Gives every [`Vector`] a way to reach the methods of [`Vec2`].
///
/// ```
/// use veer2d::Veer;
///
/// let velocity = glam::vec2(3.0, -4.0);
/// assert_eq!(velocity.veer().rotate_degrees(90.0).into_vector::<glam::Vec2>(), glam::vec2(4.0, 3.0));
/// ```
pub trait Veer<T>: Vector<T> {
    /// [`Vec2::from_vector`], as a method.
    #[inline(always)]
    #[must_use]
    fn veer(self) -> Vec2<T> {
        Vec2::from_vector(self)
    }
}

impl<T, V: Vector<T>> Veer<T> for V {}

/// Something that can be blended or moved: a [`Real`], or any [`Vector`] of one.
///
/// `Kind` is [`ScalarKind`] or [`VectorKind`]. It keeps the two implementations apart, and the
/// compiler infers it. The trait is sealed.
///
/// ```
/// use veer2d::{Value, lerp};
///
/// fn halfway<K, X: Value<f32, K>>(from: X, to: X) -> X {
///     lerp(from, to, 0.5)
/// }
/// assert_eq!(halfway(0.0, 10.0), 5.0);
/// assert_eq!(halfway((0.0, 2.0), (10.0, 4.0)), (5.0, 3.0));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is neither a float nor a 2D vector of floats",
    label = "expected `f32`, `f64` or a vector of one",
    note = "a vector is `Copy`, and converts to and from `[f32; 2]` or `[f64; 2]`",
    note = "all the arguments of one call share one float type",
    note = "for a 3D vector, such as Bevy's `translation`, pass its `truncate()`",
    note = "for a `Dir`, pass its `to_vec2()`"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Value<T, Kind>: Copy + Planar<T, Kind> {}

impl<T: Real> Value<T, ScalarKind> for T {}
impl<T: Real, V: Vector<T>> Value<T, VectorKind> for V {}

/// The `Kind` of a [`Value`] that is a single float.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScalarKind {}

/// The `Kind` of a [`Value`] that is a [`Vector`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VectorKind {}

/// Places a value in the plane, so that each algorithm is written once, on [`Vec2`].
///
/// A float lies on the x axis. Its y is never read back, so the optimiser drops that half.
pub(crate) trait Planar<T, Kind> {
    const IS_SCALAR: bool;

    fn to_plane(self) -> Vec2<T>;
    fn from_plane(point: Vec2<T>) -> Self;
}

impl<T: Real> Planar<T, ScalarKind> for T {
    const IS_SCALAR: bool = true;

    #[inline(always)]
    fn to_plane(self) -> Vec2<T> {
        Vec2 { x: self, y: T::ZERO }
    }

    #[inline(always)]
    fn from_plane(point: Vec2<T>) -> Self {
        point.x
    }
}

impl<T: Real, V: Vector<T>> Planar<T, VectorKind> for V {
    const IS_SCALAR: bool = false;

    #[inline(always)]
    fn to_plane(self) -> Vec2<T> {
        Vec2::from_vector(self)
    }

    #[inline(always)]
    fn from_plane(point: Vec2<T>) -> Self {
        point.into_vector()
    }
}
