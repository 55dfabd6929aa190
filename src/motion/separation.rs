//! Keeping the units of a crowd apart.

use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::vec2::{Vec2, Vector};

/// The sum of a push away from each neighbour, which fades from a length of 1 to 0 at `radius`.
///
/// Scale it to a speed, add it to another wish, and pass that to
/// [`Steering::steer`](crate::Steering::steer). A neighbour at the same place is skipped, so the list
/// may hold the unit itself. A radius of 0 or less gives zero, and a NaN is passed on.
///
/// It is only a nudge, so it gives way when a crowd presses on one point. The manual has
/// [firmer crowds](crate::manual::crowds#a-crowd-that-gets-through-a-door). Two units that meet exactly
/// head-on push straight back and never pass: turn the push a little, as with `push + push.perp() * 0.1`.
///
/// ```
/// let crowd = [[0.0, 0.0], [1.0, 0.0], [0.0, -2.0], [9.0, 9.0]];
/// assert_eq!(veer2d::separation(crowd[0], crowd, 4.0), [-0.75, 0.5]);
/// ```
///
/// ```
/// # use veer2d::{Vec2, separation, vec2};
/// let passes = |turn: f32| {
///     let (mut a, mut b) = (vec2(-50.0, 0.0), vec2(50.0, 0.0));
///     for _ in 0..300 {
///         let push = separation(a, [b], 16.0);
///         let step = (Vec2::X * 60.0 + (push + push.perp() * turn) * 180.0) / 60.0;
///         (a, b) = (a + step, b - step);
///     }
///     a.x > b.x
/// };
/// assert!(!passes(0.0) && passes(0.1));
/// ```
#[doc(alias("boids", "flocking", "avoidance"))]
#[inline]
#[must_use]
pub fn separation<T: Real, V: Vector<T>>(
    position: V,
    neighbors: impl IntoIterator<Item = V>,
    radius: T,
) -> V {
    let (position, mut sum) = (Vec2::from_vector(position), Vec2::ZERO);
    // A smaller square would have lost digits.
    let far = at_least(radius * radius, T::narrow(4.0) * T::SMALLEST_NORMAL);
    for neighbor in neighbors {
        let offset = position - Vec2::from_vector(neighbor);
        // Most of a list is far away, and needs no square root. The second test is for a radius or an
        // offset that is too large to square.
        if offset.length_squared() > far || offset.abs().max_element() >= radius {
            continue;
        }
        let (away, distance) = offset.normalize_and_length();
        sum += away * (T::ONE - at_most(distance / radius, T::ONE));
    }
    sum.into_vector()
}
