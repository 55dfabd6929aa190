//! Easing towards a target, at any frame rate.

use crate::math::{Decay, displace, halvings};
use crate::number::Real;
use crate::number::rest::{is_negligible, keep_moving};
use crate::vec2::{Value, Vec2};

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
/// It comes to rest exactly on a still target: a step that rounding would lose goes to the next
/// float instead, and a gap too small for a normal float is closed. That takes about 25 half-lives
/// in `f32`, and 130 for a target of 0. To be there sooner, stop within a radius, or add a slow
/// [`move_towards`](crate::move_towards):
///
/// ```
/// # use veer2d::{damp, move_towards, vec2};
/// let (mut pet, target, dt) = (vec2(0.0, 0.0), vec2(100.0, 0.0), 1.0 / 60.0);
/// for _ in 0..70 {
///     pet = move_towards(damp(pet, target, 0.1, dt), target, 1.0 * dt);
/// }
/// assert_eq!(pet, target);
/// ```
#[doc(alias("smooth_nudge", "exp_decay"))]
#[inline(always)]
#[must_use]
pub fn damp<T: Real, K, X: Value<T, K>>(from: X, to: X, half_life: T, dt: T) -> X {
    let (from, to) = (from.to_plane(), to.to_plane());
    let halvings = halvings(half_life, dt);
    let decay = Decay::by_halvings(halvings);
    let moved = from.zip_map(to, |from, to| decay.close(from, to, to - from));
    X::from_plane(if dt <= T::ZERO { from } else { come_to_rest(from, moved, to, halvings) })
}

/// [`damp`] towards a target that went in a line from `to_before` to `to_now` during the frame.
///
/// Plain `damp` treats the target as having jumped, so a camera trails a runner by a distance that
/// depends on the frame rate. With this the lag is `speed * half_life / ln 2` at any rate. A `dt`
/// of 0 or less changes nothing; otherwise a `half_life` of 0 or less snaps to `to_now`. It comes to rest on
/// a still target as `damp` does.
///
/// ```
/// # use veer2d::damp_moving;
/// let (mut camera, mut runner, dt) = (0.0, 0.0, 0.25);
/// for _ in 0..40 {
///     let before = runner;
///     runner += 10.0 * dt;
///     camera = damp_moving(camera, before, runner, std::f32::consts::LN_2 / 5.0, dt);
/// }
/// assert!((runner - camera - 2.0_f32).abs() < 1e-4);
/// ```
#[inline(always)]
#[must_use]
pub fn damp_moving<T: Real, K, X: Value<T, K>>(
    from: X,
    to_before: X,
    to_now: X,
    half_life: T,
    dt: T,
) -> X {
    let halvings = halvings(half_life, dt);
    let decay = Decay::by_halvings(halvings);
    // The share of the target's move that the follower has yet to make. For a tiny step it rounds
    // to 1, and the quotient would be 0/0.
    let lag = if halvings < T::epsilon() { T::ONE } else { decay.lost / (halvings * T::LN_2()) };

    let (from, before, now) = (from.to_plane(), to_before.to_plane(), to_now.to_plane());
    let (gap, run) = (before - from, now - before);
    // Whichever end the gap is measured from is first moved to allow for the run.
    let (start, end) =
        (from.zip_map(run * (T::ONE - lag), displace), now.zip_map(run * -lag, displace));
    let moved = Vec2::new(decay.close(start.x, end.x, gap.x), decay.close(start.y, end.y, gap.y));

    let resting = come_to_rest(from, moved, now, halvings);
    let on_axis = |axis: usize| if run[axis] == T::ZERO { resting[axis] } else { moved[axis] };
    X::from_plane(if dt <= T::ZERO { from } else { Vec2::new(on_axis(0), on_axis(1)) })
}

/// `moved`, unless rounding has lost the step from `from`, or next to nothing is left of the way.
#[inline(always)]
fn come_to_rest<T: Real>(from: Vec2<T>, moved: Vec2<T>, to: Vec2<T>, halvings: T) -> Vec2<T> {
    let (gap, left) = (to - from, to - moved);
    let is_there = is_negligible(left.x) & is_negligible(left.y);
    let on_axis = |from, moved, to, gap| {
        if is_there & (moved != to) { to } else { keep_moving(from, moved, gap) }
    };
    let resting =
        Vec2::new(on_axis(from.x, moved.x, to.x, gap.x), on_axis(from.y, moved.y, to.y, gap.y));
    // With an infinite half-life there is no step to lose.
    if halvings > T::ZERO { resting } else { moved }
}
