//! Questions about points, moves and input. Nothing here changes any state.

pub(crate) mod dead_zone;
pub(crate) mod intercept;
pub(crate) mod nearest;
pub(crate) mod segment;

use crate::{Real, Vec2};

/// The third side of a right triangle, at any size, or `None` if `side` is too long for one.
#[inline]
fn other_side<T: Real>(hypotenuse: T, side: T) -> Option<T> {
    let scale = Vec2::splat(hypotenuse).moderating_scale();
    let (long, short) = (hypotenuse * scale, side * scale);
    (side.abs() <= hypotenuse).then(|| ((long - short) * (long + short)).sqrt() / scale)
}
