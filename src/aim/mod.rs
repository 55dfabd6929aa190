//! Picking a target, leading it and hitting it.

pub(crate) mod intercept;
pub(crate) mod nearest;
pub(crate) mod segment;

use crate::number::Real;
use crate::vec2::Vec2;

/// The third side of a right triangle, at any size, or `None` if `side` is too long for one.
#[inline]
fn other_side<T: Real>(hypotenuse: T, side: T) -> Option<T> {
    let scale = Vec2::splat(hypotenuse).moderating_scale();
    let (long, short) = (hypotenuse * scale, side * scale);
    (side.abs() <= hypotenuse).then(|| ((long - short) * (long + short)).sqrt() / scale)
}
