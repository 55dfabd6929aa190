//! Finding shapes among thousands: those in an area, those that touch, the nearest, and the first on a ray.
//!
//! ```
//! use veer2d::shape::Circle;
//! use veer2d::spatial::ShapeIndex;
//!
//! let mut index = ShapeIndex::new();
//! index.rebuild([0.0, 1.5, 40.0].map(|x| Circle::new([x, 0.0], 1.0)));
//! assert!(index.pairs().eq([(0, 1)]));
//! assert_eq!(index.nearest([30.0, 0.0], 20.0, |_| true), Some(2));
//! ```
//!
//! It needs the feature `alloc`, which `std` turns on. [The manual](crate::manual::crowds) has recipes.
//!
//! # Promises
//!
//! 1. **Every answer is exactly that of the plain loop** over the list, in the list's order, and ties go
//!    to the lower index. So no result depends on the tree inside or on its history, and lockstep and
//!    rollback need no care.
//! 2. **There is nothing to tune.** Shapes may have any mix of sizes, and one huge shape or far outlier
//!    costs little.
//! 3. **Once warm, it does not allocate.** It keeps the memory that its largest list, and its largest
//!    number of pairs, have needed.
//!
//! A shape with a NaN is never found, so a NaN keeps the place of a unit that is gone. A shape with
//! coordinates that are not [ordinary](crate#promises) is tried by every query, except that a
//! [`Rect`](crate::shape::Rect)'s far sides may be anywhere.

mod area;
mod index;
mod node;
mod order;
mod pairs;
mod search;
mod slab;
mod tree;

pub use index::{Overlapping, ShapeIndex};
