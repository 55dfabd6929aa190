//! Blending between two values, and finding a value's place in a range.

use crate::number::Real;
use crate::number::compare::{clamp_finite, clamp_unit};
use crate::vec2::Value;

/// The value `t` of the way from `from` to `to`. `t` is not clamped.
///
/// The result is exact at 0 and 1, constant when the ends are equal, monotonic in `t`, and between
/// the ends for `t` in [0, 1]. That holds as long as `to - from` is finite.
///
/// To ease towards a target frame by frame, use [`damp`](crate::damp).
///
/// ```
/// # use veer2d::{lerp, vec2};
/// assert_eq!(lerp(10.0, 20.0, 0.25), 12.5);
/// assert_eq!(lerp(vec2(0.0, 0.0), vec2(4.0, 2.0), 1.5), vec2(6.0, 3.0));
/// ```
#[doc(alias("mix", "LerpUnclamped"))]
#[inline]
#[must_use]
pub fn lerp<T: Real, K, X: Value<T, K>>(from: X, to: X, t: T) -> X {
    X::from_plane(from.to_plane().lerp(to.to_plane(), t))
}

/// [`lerp`] with `t` clamped to [0, 1], like Unity's `Lerp`.
///
/// ```
/// assert_eq!(veer2d::lerp_clamped(10.0, 20.0, 1.5), 20.0);
/// ```
#[inline]
#[must_use]
pub fn lerp_clamped<T: Real, K, X: Value<T, K>>(from: X, to: X, t: T) -> X {
    lerp(from, to, clamp_unit(t))
}

/// A slow-in, slow-out blend as in Unity; for the shader function, see [`smoothstep_edges`].
///
/// It is a [`lerp`] by `3t² - 2t³`, with `t` clamped to [0, 1].
///
/// ```
/// # use veer2d::smoothstep;
/// assert_eq!(smoothstep(0.0, 32.0, 0.25), 5.0);
/// assert_eq!(smoothstep(0.0, 32.0, 7.0), 32.0);
/// ```
#[inline]
#[must_use]
pub fn smoothstep<T: Real, K, X: Value<T, K>>(from: X, to: X, t: T) -> X {
    lerp(from, to, smooth_fraction(t))
}

/// The `smoothstep` of GLSL and Godot: 0 up to `edge0`, 1 from `edge1` on, and smooth between.
///
/// Reversed edges fall from 1 to 0. Equal edges make a step that is 1 from the edge on.
///
/// ```
/// # use veer2d::smoothstep_edges;
/// assert_eq!(smoothstep_edges(10.0, 20.0, 15.0), 0.5);
/// assert_eq!(smoothstep_edges(20.0, 10.0, 5.0), 1.0);
/// ```
#[inline]
#[must_use]
pub fn smoothstep_edges<T: Real>(edge0: T, edge1: T, x: T) -> T {
    // Off equal edges the quotient is an infinity, which the clamp turns into the step. Adding 0
    // makes sure that the divisor is not -0.0.
    let on_step = edge0 == edge1 && x == edge0;
    if on_step { T::ONE } else { smooth_fraction((x - edge0) / (edge1 - edge0 + T::ZERO)) }
}

/// `3t² - 2t³`, with `t` clamped to [0, 1].
#[inline]
pub(super) fn smooth_fraction<T: Real>(t: T) -> T {
    let t = clamp_unit(t);
    t * t * (T::narrow(3.0) - T::TWO * t)
}

/// The `t` at which [`lerp`] gives `value`. It is not clamped, and is 0 if `from` equals `to`.
///
/// ```
/// # use veer2d::inverse_lerp;
/// assert_eq!(inverse_lerp(10.0, 20.0, 25.0), 1.5);
/// assert_eq!(inverse_lerp(10.0, 10.0, 25.0), 0.0);
/// ```
#[inline]
#[must_use]
pub fn inverse_lerp<T: Real>(from: T, to: T, value: T) -> T {
    if from == to { T::ZERO } else { (value - from) / (to - from) }
}

/// Maps `value` from one range onto another, without clamping.
///
/// An empty input range gives `out_from`.
///
/// ```
/// # use veer2d::remap;
/// let health = 75.0;
/// assert_eq!(remap(health, 0.0, 100.0, [10.0, 5.0], [50.0, 5.0]), [40.0, 5.0]);
/// ```
#[inline]
#[must_use]
pub fn remap<T: Real, K, X: Value<T, K>>(
    value: T,
    in_from: T,
    in_to: T,
    out_from: X,
    out_to: X,
) -> X {
    // A tiny input range can overflow `t`, and infinity times an empty output range is NaN.
    lerp(out_from, out_to, clamp_finite(inverse_lerp(in_from, in_to, value)))
}
