//! Smooth curves, and travelling along them at a constant speed.
//!
//! ```
//! use veer2d::curve::{CurveCursor, spline};
//! use veer2d::vec2;
//!
//! let road: Vec<_> = spline(&[vec2(0.0, 0.0), vec2(100.0, 0.0), vec2(100.0, 60.0)]).collect();
//! let mut cursor = CurveCursor::default();
//! while cursor.advance(&road, 90.0 / 60.0).unwrap().leftover.is_none() {}
//! assert_eq!(cursor.advance(&road, 0.0).unwrap().position, vec2(100.0, 60.0));
//! ```

mod bezier;
mod cursor;
mod roots;
mod spline;
mod velocity;

pub use bezier::CubicBezier;
pub use cursor::CurveCursor;
pub use spline::{spline, spline_looped};
