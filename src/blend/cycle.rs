//! Numbers that go round, or back and forth.

use crate::number::Real;

/// Wraps `value` into `[min, max)`, like a ship that leaves one edge of the screen for the other.
///
/// The result is never `max`, and a value in range comes back untouched. An empty or reversed range
/// gives `min`. For angles, see [`angle::wrap`](crate::angle::wrap).
///
/// ```
/// # use veer2d::wrap;
/// assert_eq!(wrap(-10.0, 0.0, 640.0), 630.0);
/// assert_eq!(wrap(640.0, 0.0, 640.0), 0.0);
/// ```
#[doc(alias("Repeat", "wrapf"))]
#[inline]
#[must_use]
pub fn wrap<T: Real>(value: T, min: T, max: T) -> T {
    if max <= min {
        return min;
    }
    if min <= value && value < max {
        return value;
    }
    let offset = (value - min) % (max - min);
    let wrapped = if offset < T::ZERO { max + offset } else { min + offset };
    // Rounding can carry the sum onto `max`, which is the same place as `min`.
    if wrapped >= max { min } else { wrapped }
}

/// Bounces `value` between 0 and `length`. Negative values mirror positive ones.
///
/// A `length` of 0 or less gives 0.
///
/// ```
/// # use veer2d::ping_pong;
/// assert_eq!([2.0, 3.0, 4.0, 7.0].map(|time| ping_pong(time, 3.0)), [2.0, 3.0, 2.0, 1.0]);
/// ```
#[doc(alias("PingPong", "pingpong"))]
#[inline]
#[must_use]
pub fn ping_pong<T: Real>(value: T, length: T) -> T {
    if length <= T::ZERO {
        return T::ZERO;
    }
    let size = value.abs();
    // Skipping `%` where it would change nothing saves a library call.
    let phase = if size <= length { size } else { size % (length + length) };
    if phase > length { length - (phase - length) } else { phase }
}
