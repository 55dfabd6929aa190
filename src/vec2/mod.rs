//! The vector type. Its methods are grouped by subject, a file each.

mod components;
mod convert;
mod float;
mod integer;
mod length;
mod ops;
pub(crate) mod parse;
mod polar;
mod products;
mod project;
mod rotate;
mod rounding;
mod scale;
mod text;
mod tile;
mod vector;

use num_traits::{ConstOne, ConstZero};

pub(crate) use self::length::squared_range;
pub use self::parse::ParseVec2Error;
pub(crate) use self::rotate::Turn;
pub(crate) use self::scale::other_side;
pub(crate) use self::tile::tile_index;
pub use self::vector::{ScalarKind, Value, Vector, VectorKind, Veer};
use crate::number::Real;
use crate::number::primitive::{Primitive, SignedPrimitive};

/// A 2D vector or point.
///
/// `T` may be any number that implements the num-traits traits: floats, integers, `Wrapping`,
/// fixed point. Lengths and angles need a [`Real`]. Operators work per component, with a vector or
/// a scalar, and follow `T`'s own rules for overflow and division by zero. `==` is exact.
///
/// The layout is that of `[T; 2]`.
///
/// ```
/// use veer2d::{Vec2, vec2};
///
/// let position = vec2(1.0, 2.0) + vec2(4.0, 4.0) * 0.5;
/// assert_eq!(position.length(), 5.0);
///
/// let tile = Vec2::new(3, -4) * 2;
/// assert_eq!(tile.manhattan_distance(Vec2::ZERO), 14);
/// ```
#[doc(alias = "Vector2")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Vec2<T = f32> {
    /// The first component.
    pub x: T,
    /// The second component.
    pub y: T,
}

/// A vector of `f32`.
pub type Vec2f = Vec2<f32>;
/// A vector of `f64`.
#[doc(alias = "DVec2")]
pub type Vec2d = Vec2<f64>;
/// A vector of `i32`.
#[doc(alias("IVec2", "Vector2i", "Vector2Int"))]
pub type Vec2i = Vec2<i32>;
/// A vector of `u32`.
#[doc(alias = "UVec2")]
pub type Vec2u = Vec2<u32>;

/// Makes a vector of `f32`. Unlike [`Vec2::new`], it fixes the type of bare literals.
#[inline(always)]
#[must_use]
pub const fn vec2(x: f32, y: f32) -> Vec2f {
    Vec2 { x, y }
}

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

    /// Replaces `x`.
    #[inline]
    #[must_use]
    pub fn with_x(self, x: T) -> Self {
        Self { x, ..self }
    }

    /// Replaces `y`.
    #[inline]
    #[must_use]
    pub fn with_y(self, y: T) -> Self {
        Self { y, ..self }
    }

    /// Swaps the components.
    #[inline]
    #[must_use]
    pub fn yx(self) -> Self {
        Self { x: self.y, y: self.x }
    }

    /// Applies `f` to `x`, then to `y`.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// assert_eq!(vec2(1.5, -2.0).map(|c| c > 0.0), Vec2::new(true, false));
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn map<U>(self, mut f: impl FnMut(T) -> U) -> Vec2<U> {
        Vec2 { x: f(self.x), y: f(self.y) }
    }

    /// Applies `f` to the two `x`, then to the two `y`.
    ///
    /// ```
    /// # use veer2d::Vec2;
    /// assert_eq!(Vec2::new(2, 3).zip_map(Vec2::new(3, 2), i32::pow), Vec2::new(8, 9));
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn zip_map<U, R>(self, other: Vec2<U>, mut f: impl FnMut(T, U) -> R) -> Vec2<R> {
        Vec2 { x: f(self.x, other.x), y: f(self.y, other.y) }
    }
}

impl<T: ConstZero> Vec2<T> {
    /// `(0, 0)`.
    pub const ZERO: Self = Self::new(T::ZERO, T::ZERO);
}

impl<T: ConstZero + ConstOne> Vec2<T> {
    /// `(1, 1)`.
    pub const ONE: Self = Self::new(T::ONE, T::ONE);
    /// `(1, 0)`.
    pub const X: Self = Self::new(T::ONE, T::ZERO);
    /// `(0, 1)`.
    pub const Y: Self = Self::new(T::ZERO, T::ONE);
}

/// For the built-in integers and floats.
#[expect(private_bounds, reason = "users need the constants, not the trait")]
impl<T: Primitive> Vec2<T> {
    /// Both components at `T::MIN`, the lowest finite value.
    pub const MIN: Self = Self::splat(T::LOWEST);
    /// Both components at `T::MAX`, the highest finite value.
    pub const MAX: Self = Self::splat(T::HIGHEST);
}

/// For the built-in signed integers and floats.
#[expect(private_bounds, reason = "users need the constants, not the trait")]
impl<T: SignedPrimitive> Vec2<T> {
    /// `(-1, -1)`.
    pub const NEG_ONE: Self = Self::splat(T::MINUS_ONE);
    /// `(-1, 0)`.
    pub const NEG_X: Self = Self::new(T::MINUS_ONE, T::ZERO);
    /// `(0, -1)`.
    pub const NEG_Y: Self = Self::new(T::ZERO, T::MINUS_ONE);
}

impl<T: Real> Vec2<T> {
    /// Both components at +∞.
    pub const INFINITY: Self = Self::splat(T::POSITIVE_INFINITY);
    /// Both components at -∞.
    pub const NEG_INFINITY: Self = Self::splat(T::MINUS_INFINITY);
    /// Both components NaN.
    pub const NAN: Self = Self::splat(T::NOT_A_NUMBER);
}
