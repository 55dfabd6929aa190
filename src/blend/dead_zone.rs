//! Cleaning up an analogue stick.

use crate::number::Real;
use crate::number::compare::{at_least, clamp_unit};
use crate::vec2::{Vec2, Vector};

/// Applies a radial dead zone: the length becomes 0 at `inner`, and rises evenly to 1 at `outer`.
///
/// The direction is kept. A negative `inner` counts as 0. If `outer` is not above `inner`, the
/// length jumps to 1 beyond `inner`.
///
/// ```
/// # use veer2d::dead_zone;
/// assert_eq!(dead_zone([0.1, -0.1], 0.25, 0.75), [0.0, 0.0]);
/// assert_eq!(dead_zone([0.0, -0.5], 0.25, 0.75), [0.0, -0.5]);
/// assert_eq!(dead_zone([0.9, 0.0], 0.25, 0.75), [1.0, 0.0]);
/// ```
#[doc(alias = "deadzone")]
#[inline]
#[must_use]
pub fn dead_zone<T: Real, V: Vector<T>>(stick: V, inner: T, outer: T) -> V {
    let (direction, length) = Vec2::from_vector(stick).normalize_and_length();
    let inner = at_least(inner, T::ZERO);
    if length <= inner {
        return Vec2::ZERO.into_vector();
    }
    // An empty band divides by +0, and the clamp turns that infinity into 1.
    let band = at_least(outer - inner, T::ZERO).abs();
    (direction * clamp_unit((length - inner) / band)).into_vector()
}
