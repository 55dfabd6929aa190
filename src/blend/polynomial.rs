//! Bézier and Catmull-Rom curves.

use crate::number::Real;
use crate::number::hint::rarely;
use crate::vec2::{Value, Vec2};

/// The point at `t` on the curve from `p0` to `p2` that bends towards `p1`.
///
/// Exact at 0 and 1. `t` is not clamped, and equal steps in it are not equal distances.
///
/// ```
/// # use veer2d::quadratic_bezier;
/// assert_eq!(quadratic_bezier([0.0, 0.0], [4.0, 8.0], [8.0, 0.0], 0.5), [4.0, 4.0]);
/// ```
#[inline]
#[must_use]
pub fn quadratic_bezier<T: Real, K, X: Value<T, K>>(p0: X, p1: X, p2: X, t: T) -> X {
    let (leaving, arriving) = (p1.to_plane() - p0.to_plane(), p2.to_plane() - p1.to_plane());
    along(p0, p2, t, leaving * T::TWO + (arriving - leaving) * t)
}

/// The point at `t` on the curve that leaves `p0` towards `p1` and reaches `p3` from `p2`.
///
/// Use it for a single point, or to blend floats. To measure the curve, split it or travel it at a
/// constant speed, use a [`CubicBezier`](crate::curve::CubicBezier).
///
/// Exact at 0 and 1. `t` is not clamped, and equal steps in it are not equal distances.
///
/// ```
/// # use veer2d::cubic_bezier;
/// assert_eq!(cubic_bezier([0.0, 0.0], [0.0, 8.0], [8.0, 8.0], [8.0, 0.0], 0.5), [4.0, 6.0]);
/// ```
#[doc(alias = "bezier_interpolate")]
#[inline]
#[must_use]
pub fn cubic_bezier<T: Real, K, X: Value<T, K>>(p0: X, p1: X, p2: X, p3: X, t: T) -> X {
    let velocity = |from: X, to: X| (to.to_plane() - from.to_plane()) * T::narrow(3.0);
    hermite(p0, velocity(p0, p1), p3, velocity(p2, p3), t)
}

/// The point at `t` between `p1` and `p2` on the uniform Catmull-Rom spline through all four.
///
/// Use it between evenly spaced keys, such as an animation's. For a road through waypoints, use
/// [`spline`](crate::curve::spline), which can be travelled at a constant speed.
///
/// Exact at 0 and 1, and `t` is not clamped. Successive windows of a list of points join smoothly.
/// Where a short gap between points lies next to a long one, it overshoots and doubles back, which
/// `spline` does not.
///
/// ```
/// # use veer2d::catmull_rom;
/// assert_eq!(catmull_rom(0.0, 1.0, 4.0, 9.0, 0.5), 2.25);
/// ```
#[doc(alias = "cubic_interpolate")]
#[inline]
#[must_use]
pub fn catmull_rom<T: Real, K, X: Value<T, K>>(p0: X, p1: X, p2: X, p3: X, t: T) -> X {
    let velocity = |before: X, after: X| (after.to_plane() - before.to_plane()) * T::HALF;
    hermite(p1, velocity(p0, p2), p2, velocity(p1, p3), t)
}

/// The cubic with the given ends, and the given velocities there.
#[inline]
fn hermite<T: Real, K, X: Value<T, K>>(
    from: X,
    leaving: Vec2<T>,
    to: X,
    arriving: Vec2<T>,
    t: T,
) -> X {
    let chord = to.to_plane() - from.to_plane();
    let cubic = leaving + arriving - chord * T::TWO;
    let quadratic = chord - leaving - cubic;
    along(from, to, t, leaving + (quadratic + cubic * t) * t)
}

/// The last step of Horner's rule, made exact at 1.
///
/// With a huge `t`, Horner's rule overflows to an infinity, where nested lerps would give NaN.
#[inline]
fn along<T: Real, K, X: Value<T, K>>(from: X, to: X, t: T, mean_velocity: Vec2<T>) -> X {
    // The hint keeps the test for NaN out of a loop that has one `t`.
    if t == T::ONE && !rarely(mean_velocity).is_nan() {
        to
    } else {
        X::from_plane(from.to_plane() + mean_velocity * t)
    }
}
