//! Steps at a constant speed.

use crate::number::Real;
use crate::number::compare::at_least;
use crate::vec2::{Value, Vec2, Vector};

/// Moves straight towards `to` by at most `max_distance`, which is usually `speed * dt`.
///
/// When `max_distance` is positive and at least the distance, infinity included, the result is `to`
/// bit for bit, so `==` detects arrival. A negative step moves away, or stays when on the target.
/// A step of 0 changes nothing; with any other, a NaN is passed on.
///
/// A step of less than half the spacing of floats at `from` is lost to rounding. In `f32` that is
/// 0.004 at 100,000 units from the origin. A [`Mover`](crate::Mover) loses nothing.
///
/// ```
/// # use veer2d::{move_towards, vec2};
/// let target = vec2(10.0, 0.0);
/// assert_eq!(move_towards(vec2(0.0, 0.0), target, 3.0), vec2(3.0, 0.0));
/// assert_eq!(move_towards(vec2(9.0, 0.0), target, 3.0), target);
/// assert_eq!(move_towards(1.0, 0.0, 0.25), 0.75);
/// ```
#[doc(alias("MoveTowards", "move_toward"))]
#[inline(always)]
#[must_use]
pub fn move_towards<T: Real, K, X: Value<T, K>>(from: X, to: X, max_distance: T) -> X {
    let (from, to) = (from.to_plane(), to.to_plane());
    X::from_plane(if X::IS_SCALAR {
        from.with_x(move_along_line(from.x, to.x, max_distance))
    } else {
        from.move_towards(to, max_distance)
    })
}

/// [`move_towards`] for a float, which needs no square root.
#[inline(always)]
fn move_along_line<T: Real>(from: T, to: T, max_distance: T) -> T {
    let gap = to - from;
    if max_distance == T::ZERO {
        from
    } else if at_least(max_distance, T::ZERO) >= gap.abs() {
        to
    } else {
        from + gap.signum() * max_distance
    }
}

/// [`move_towards`] if `to` is within `acquisition_range`; otherwise stays at `from`.
///
/// The test is [`Vec2::is_within`], so a negative range or a NaN target means staying.
///
/// ```
/// # use veer2d::{chase, vec2};
/// let guard = vec2(0.0, 0.0);
/// assert_eq!(chase(guard, vec2(8.0, 0.0), 10.0, 1.0), vec2(1.0, 0.0));
/// assert_eq!(chase(guard, vec2(12.0, 0.0), 10.0, 1.0), guard);
/// ```
#[inline]
#[must_use]
pub fn chase<T: Real, V: Vector<T>>(from: V, to: V, acquisition_range: T, max_distance: T) -> V {
    let (here, there) = (Vec2::from_vector(from), Vec2::from_vector(to));
    if here.is_within(there, acquisition_range) {
        here.move_towards(there, max_distance).into_vector()
    } else {
        from
    }
}

/// Moves `distance` in the direction of the angle `heading`. A negative distance reverses.
///
/// ```
/// # use veer2d::{move_at_angle, vec2};
/// let car = move_at_angle(vec2(1.0, 1.0), std::f32::consts::FRAC_PI_2, 2.0);
/// assert!(car.abs_diff_eq(vec2(1.0, 3.0), 1e-6));
/// ```
#[inline]
#[must_use]
pub fn move_at_angle<T: Real, V: Vector<T>>(position: V, heading: T, distance: T) -> V {
    (Vec2::from_vector(position) + Vec2::from_polar(distance, heading)).into_vector()
}
