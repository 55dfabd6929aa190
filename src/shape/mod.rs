//! Shapes, and the questions that any two of them answer.
//!
//! There are five: [`Rect`], [`Segment`], [`Circle`], [`Capsule`] and [`Convex`]. [`AnyShape`] holds
//! any of them, and the trait [`Shape`] has every query, for every pair. [`polygon`] handles
//! outlines that are concave or long.
//!
//! ```
//! use veer2d::shape::{Circle, Rect, Shape};
//! use veer2d::vec2;
//!
//! let floor = Rect::from_corners(vec2(-50.0, -1.0), vec2(50.0, 0.0));
//! let ball = Circle::new(vec2(0.0, 5.0), 1.0);
//! let hit = ball.cast(vec2(0.0, -8.0), floor).unwrap();
//! assert_eq!((hit.fraction, hit.point, hit.normal), (0.5, vec2(0.0, 0.0), vec2(0.0, 1.0)));
//! ```
//!
//! A shape takes any crate's vectors, and gives the same type back. A plain `Circle` has this crate's
//! `Vec2` and `f32`. With glam's vectors the type is `Circle<glam::Vec2>`, and with `f64` it is
//! `Circle<Vec2d, f64>`.
//!
//! Shapes include their edges, so touching counts. No shape can be inside out.
//!
//! # The allowance for rounding
//!
//! δ is 16 ε times the largest coordinate of the two shapes and the move. Distances, depths and the
//! gap at a hit are right to within δ, and yes-or-no answers are right beyond it. Among [`Rect`]s and
//! points, the yes-or-no answers of every query but `cast` are exact. A `Rect`'s far sides do not
//! count towards δ, so a floor a million units wide behaves like a small one.

mod any;
mod capsule;
mod circle;
mod convex;
pub(crate) mod extent;
pub(crate) mod hull;
pub(crate) mod pair;
pub mod polygon;
mod query;
mod rect;
mod segment;
pub(crate) mod transformed;

pub use any::AnyShape;
pub use capsule::Capsule;
pub use circle::Circle;
pub use convex::Convex;
pub use hull::HullError;
pub use query::{Hit, Penetration, Shape};
pub use rect::Rect;
pub use segment::Segment;
