//! The vector type. Its methods are grouped by subject, a file each.

// `cargo doc` lists the methods in this order. The blank lines keep rustfmt from sorting it.
mod construct;

mod length;

mod direction;
mod movement;
mod polar;
mod products;
mod project;
mod rotate;

mod components;
mod constants;
mod convert;
mod float;
mod integer;
mod ops;
pub(crate) mod parse;
mod rounding;
mod scale;
mod text;
mod tile;
mod vector;

pub use self::construct::{dvec2, ivec2, uvec2, vec2};
pub(crate) use self::length::squared_range;
pub use self::parse::ParseVec2Error;
pub(crate) use self::rotate::Turn;
pub(crate) use self::scale::other_side;
pub(crate) use self::tile::tile_index;
pub use self::vector::{ScalarKind, Value, Vector, VectorKind, Veer};

/// A 2D vector or point.
///
/// `T` may be any number that implements the num-traits traits: floats, integers, `Wrapping`,
/// fixed point. Lengths and angles need a [`Real`](crate::Real). Operators work per component, with a vector or
/// a number, and follow `T`'s own rules for overflow and division by zero. A built-in number may also
/// stand on the left of `+`, `-`, `*` and `/`. `==` is exact.
///
/// The layout is that of `[T; 2]`.
///
/// ```
/// use veer2d::{Vec2, ivec2, vec2};
///
/// let position = vec2(1.0, 2.0) + vec2(4.0, 4.0) * 0.5;
/// assert_eq!(position.length(), 5.0);
/// assert_eq!(1.0 - position, vec2(-2.0, -3.0));
///
/// let tile = 2 * ivec2(3, -4);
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
