//! Easing towards a target, at any frame rate.

use crate::compare::at_least;
use crate::math::Decay;
use crate::{Real, Value, Vec2};

/// Eases towards `to`, halving the gap every `half_life` seconds, whatever the frame rate.
///
/// It replaces `lerp(from, to, k * dt)`; for the same feel use `half_life = ln 2 / k`. It never
/// overshoots and never moves away. A `dt` of 0 or less changes nothing; otherwise a `half_life` of
/// 0 or less snaps to the target.
///
/// ```
/// # use veer2d::damp;
/// assert_eq!(damp(0.0, 100.0, 0.5, 0.5), 50.0);
/// assert_eq!(damp(0.0, 100.0, 0.5, 1.0), 75.0);
/// ```
///
/// It only nears its target, so do not wait for `==`. Stop within a radius, or add a slow
/// [`move_towards`](crate::move_towards) to finish the trip:
///
/// ```
/// # use veer2d::{damp, move_towards, vec2};
/// let (target, dt) = (vec2(100.0, 0.0), 1.0 / 60.0);
/// let (mut stops_short, mut arrives) = (vec2(0.0, 0.0), vec2(0.0, 0.0));
/// for _ in 0..120 {
///     if !stops_short.is_within(target, 5.0) {
///         stops_short = damp(stops_short, target, 0.1, dt);
///     }
///     arrives = move_towards(damp(arrives, target, 0.1, dt), target, 1.0 * dt);
/// }
/// assert!((4.0..=5.0).contains(&stops_short.distance(target)));
/// assert_eq!(arrives, target);
/// ```
#[doc(alias("smooth_nudge", "exp_decay"))]
#[inline(always)]
#[must_use]
pub fn damp<T: Real, K, X: Value<T, K>>(from: X, to: X, half_life: T, dt: T) -> X {
    let (from, to) = (from.to_plane(), to.to_plane());
    X::from_plane(close_gap(from, to, to - from, Decay::by_halvings(halvings(half_life, dt))))
}

/// How many half-lives fit in `dt`: none in a pause, and infinitely many if they take no time.
#[inline(always)]
pub(crate) fn halvings<T: Real>(half_life: T, dt: T) -> T {
    // `abs` turns a half-life of -0.0 into 0.0.
    if dt <= T::ZERO { T::ZERO } else { dt / at_least(half_life, T::ZERO).abs() }
}

/// The point between `from` and `to` at which `gap` has decayed by `decay`.
///
/// It measures from the nearer end, which keeps both a tiny step and a tiny remainder accurate,
/// and the result between the ends.
#[inline(always)]
pub(crate) fn close_gap<T: Real>(
    from: Vec2<T>,
    to: Vec2<T>,
    gap: Vec2<T>,
    decay: Decay<T>,
) -> Vec2<T> {
    let (end, share) =
        if decay.lost <= T::HALF { (from, decay.lost) } else { (to, -decay.remaining) };
    // This is `end + gap * share`, except that a zero step leaves the bits of a -0.0 alone.
    end - (Vec2::ZERO - gap * share)
}
