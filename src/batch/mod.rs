//! The same operations on whole slices, with SIMD.
//!
//! Each function gives the same bits as its one-at-a-time twin, for `f32` and `f64`. The data stays
//! in plain slices of [`Vec2`], of any length, and nothing is allocated.
//!
//! With the `simd` and `std` features, the best instruction set is chosen at run time, so no
//! compiler flags are needed. Without `std` it is the best that the target is compiled for, and
//! without `simd` these are plain loops.
//!
//! ```
//! use veer2d::{batch, vec2};
//!
//! let mut units = vec![vec2(0.0, 0.0); 1000];
//! let goals = vec![vec2(30.0, 40.0); 1000];
//! batch::move_towards(&mut units, &goals, 5.0);
//! assert_eq!(units[999], vec2(3.0, 4.0));
//! ```

mod kernels;
mod marked;
mod plain;
#[cfg(feature = "simd")]
mod simd;

use self::kernels::Kernels;
use self::marked::for_each_marked;
use crate::motion::spring::Spring;
use crate::number::Real;
use crate::shape::{Hit, Rect, Shape};
use crate::solver::earlier;
use crate::vec2::Vec2;

/// Below this length, the cheapest functions are done before a kernel has been chosen.
const SHORT: usize = 32;

/// Moves each position towards its target, as [`move_towards`](crate::move_towards) does.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
///
/// ```
/// # use veer2d::{batch, vec2};
/// let mut units = [vec2(0.0, 0.0), vec2(9.0, 0.0)];
/// batch::move_towards(&mut units, &[vec2(10.0, 0.0); 2], 2.0);
/// assert_eq!(units, [vec2(2.0, 0.0), vec2(10.0, 0.0)]);
/// ```
#[inline]
#[track_caller]
pub fn move_towards<T: Real>(positions: &mut [Vec2<T>], targets: &[Vec2<T>], max_distance: T) {
    check_lengths(("positions", positions.len()), ("targets", targets.len()));
    (Kernels::get().move_towards)(positions, targets, max_distance);
}

/// [`move_towards`] with a step of its own for each position.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
///
/// ```
/// # use veer2d::{batch, vec2};
/// let mut units = [vec2(0.0, 0.0); 2];
/// batch::move_towards_each(&mut units, &[vec2(10.0, 0.0); 2], &[1.0, 3.0]);
/// assert_eq!(units, [vec2(1.0, 0.0), vec2(3.0, 0.0)]);
/// ```
#[inline]
#[track_caller]
pub fn move_towards_each<T: Real>(
    positions: &mut [Vec2<T>],
    targets: &[Vec2<T>],
    max_distances: &[T],
) {
    check_lengths(("positions", positions.len()), ("targets", targets.len()));
    check_lengths(("positions", positions.len()), ("max_distances", max_distances.len()));
    (Kernels::get().move_towards_each)(positions, targets, max_distances);
}

/// Writes each [`lerp`](crate::lerp) to `out`, with a `t` of its own. `t` is not clamped.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
///
/// ```
/// # use veer2d::{Vec2, batch, vec2};
/// let mut out = [Vec2::ZERO; 2];
/// batch::lerp(&[Vec2::ZERO; 2], &[vec2(32.0, 0.0); 2], &[0.25, 2.0], &mut out);
/// assert_eq!(out, [vec2(8.0, 0.0), vec2(64.0, 0.0)]);
/// ```
#[inline]
#[track_caller]
pub fn lerp<T: Real>(from: &[Vec2<T>], to: &[Vec2<T>], t: &[T], out: &mut [Vec2<T>]) {
    check_lengths(("from", from.len()), ("to", to.len()));
    check_lengths(("from", from.len()), ("t", t.len()));
    check_lengths(("from", from.len()), ("out", out.len()));
    (Kernels::get().lerp)(from, to, t, out);
}

/// Writes each [`smoothstep`](crate::smoothstep) to `out`, with a `t` of its own. `t` is clamped to [0, 1].
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
///
/// ```
/// # use veer2d::{Vec2, batch, vec2};
/// let mut out = [Vec2::ZERO; 2];
/// batch::smoothstep(&[Vec2::ZERO; 2], &[vec2(32.0, 0.0); 2], &[0.25, 2.0], &mut out);
/// assert_eq!(out, [vec2(5.0, 0.0), vec2(32.0, 0.0)]);
/// ```
#[inline]
#[track_caller]
pub fn smoothstep<T: Real>(from: &[Vec2<T>], to: &[Vec2<T>], t: &[T], out: &mut [Vec2<T>]) {
    check_lengths(("from", from.len()), ("to", to.len()));
    check_lengths(("from", from.len()), ("t", t.len()));
    check_lengths(("from", from.len()), ("out", out.len()));
    (Kernels::get().smoothstep)(from, to, t, out);
}

/// Normalizes each vector, as [`Vec2::normalize`] does. Zero stays zero.
///
/// ```
/// # use veer2d::{batch, vec2};
/// let mut vectors = [vec2(3.0, 4.0), vec2(0.0, 0.0)];
/// batch::normalize(&mut vectors);
/// assert_eq!(vectors, [vec2(0.6, 0.8), vec2(0.0, 0.0)]);
/// ```
#[inline]
pub fn normalize<T: Real>(vectors: &mut [Vec2<T>]) {
    (Kernels::get().normalize)(vectors);
}

/// Writes each point's [`distance`](Vec2::distance) from `origin` to `out`.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
///
/// ```
/// # use veer2d::{batch, vec2};
/// let mut out = [0.0; 2];
/// batch::distances(&[vec2(4.0, 5.0), vec2(1.0, 1.0)], vec2(1.0, 1.0), &mut out);
/// assert_eq!(out, [5.0, 0.0]);
/// ```
#[inline]
#[track_caller]
pub fn distances<T: Real>(points: &[Vec2<T>], origin: Vec2<T>, out: &mut [T]) {
    check_lengths(("points", points.len()), ("out", out.len()));
    if points.len() < SHORT {
        return plain::distances(points, origin, out);
    }
    (Kernels::get().distances)(points, origin, out);
}

/// Writes each point's [`distance_squared`](Vec2::distance_squared) from `origin` to `out`.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
///
/// ```
/// # use veer2d::{batch, vec2};
/// let mut out = [0.0; 2];
/// batch::distances_squared(&[vec2(4.0, 5.0), vec2(1.0, 1.0)], vec2(1.0, 1.0), &mut out);
/// assert_eq!(out, [25.0, 0.0]);
/// ```
#[inline]
#[track_caller]
pub fn distances_squared<T: Real>(points: &[Vec2<T>], origin: Vec2<T>, out: &mut [T]) {
    check_lengths(("points", points.len()), ("out", out.len()));
    if points.len() < SHORT {
        return plain::distances_squared(points, origin, out);
    }
    (Kernels::get().distances_squared)(points, origin, out);
}

/// Writes each vector's [`angle`](Vec2::angle) to `out`. Zero gives 0.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
///
/// ```
/// # use veer2d::{batch, vec2};
/// let mut out = [0.0; 2];
/// batch::angles(&[vec2(1.0, 0.0), vec2(-1.0, 0.0)], &mut out);
/// assert_eq!(out, [0.0, std::f32::consts::PI]);
/// ```
#[inline]
#[track_caller]
pub fn angles<T: Real>(vectors: &[Vec2<T>], out: &mut [T]) {
    check_lengths(("vectors", vectors.len()), ("out", out.len()));
    (Kernels::get().angles)(vectors, out);
}

/// Writes [`Vec2::from_polar`] of each radius and angle to `out`.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
///
/// ```
/// # use veer2d::{Vec2, batch, vec2};
/// let mut out = [Vec2::ZERO; 2];
/// batch::from_polar(&[2.0, 3.0], &[0.0, 1.0], &mut out);
/// assert_eq!(out, [vec2(2.0, 0.0), Vec2::from_polar(3.0, 1.0)]);
/// ```
#[inline]
#[track_caller]
pub fn from_polar<T: Real>(radii: &[T], angles: &[T], out: &mut [Vec2<T>]) {
    check_lengths(("radii", radii.len()), ("angles", angles.len()));
    check_lengths(("radii", radii.len()), ("out", out.len()));
    (Kernels::get().from_polar)(radii, angles, out);
}

/// Writes each position's [`orbit_target`](crate::orbit_target) to `out`.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
///
/// ```
/// # use veer2d::{Vec2, batch, vec2};
/// let mut out = [Vec2::ZERO; 2];
/// batch::orbit_targets(&[vec2(9.0, 0.0), vec2(0.0, 1.0)], Vec2::ZERO, 5.0, 2.0, &mut out);
/// assert_eq!(out, [vec2(5.0, 2.0), vec2(-2.0, 5.0)]);
/// ```
#[inline]
#[track_caller]
pub fn orbit_targets<T: Real>(
    positions: &[Vec2<T>],
    center: Vec2<T>,
    radius: T,
    lead: T,
    out: &mut [Vec2<T>],
) {
    check_lengths(("positions", positions.len()), ("out", out.len()));
    (Kernels::get().orbit_targets)(positions, center, radius, lead, out);
}

/// Eases each value towards its target, as [`damp`](crate::damp) does, until it rests exactly there.
///
/// A `dt` of 0 or less changes nothing; otherwise a `half_life` of 0 or less snaps to the targets.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
///
/// ```
/// # use veer2d::{batch, vec2};
/// let mut sparks = [vec2(0.0, 0.0), vec2(8.0, 4.0)];
/// batch::damp(&mut sparks, &[vec2(8.0, 4.0); 2], 0.5, 1.0);
/// assert_eq!(sparks, [vec2(6.0, 3.0), vec2(8.0, 4.0)]);
/// ```
#[inline]
#[track_caller]
pub fn damp<T: Real>(values: &mut [Vec2<T>], targets: &[Vec2<T>], half_life: T, dt: T) {
    check_lengths(("values", values.len()), ("targets", targets.len()));
    (Kernels::get().damp)(values, targets, half_life, dt);
}

/// Steps each position and its velocity, as [`Spring::step`] does. A `dt` of 0 or less changes nothing.
///
/// # Panics
///
/// If the slices differ in length, before anything is written.
///
/// ```
/// # use veer2d::{Spring, Vec2, batch, vec2};
/// let (mut cards, mut velocities) = ([Vec2::ZERO; 2], [Vec2::ZERO; 2]);
/// let slots = [vec2(40.0, 9.0), vec2(80.0, 9.0)];
/// for _ in 0..300 {
///     batch::spring(Spring::critical(0.2), &mut cards, &mut velocities, &slots, 1.0 / 60.0);
/// }
/// assert_eq!((cards, velocities), (slots, [Vec2::ZERO; 2]));
/// ```
#[inline]
#[track_caller]
pub fn spring<T: Real>(
    spring: Spring<T>,
    positions: &mut [Vec2<T>],
    velocities: &mut [Vec2<T>],
    targets: &[Vec2<T>],
    dt: T,
) {
    check_lengths(("positions", positions.len()), ("velocities", velocities.len()));
    check_lengths(("positions", positions.len()), ("targets", targets.len()));
    (Kernels::get().spring)(spring, positions, velocities, targets, dt);
}

/// The index of the nearest point within `range`, as [`nearest`](crate::nearest) finds it.
///
/// An empty slice gives `None`.
///
/// ```
/// # use veer2d::{Vec2, batch, vec2};
/// assert_eq!(batch::nearest(&[vec2(9.0, 0.0), vec2(0.0, 4.0)], Vec2::ZERO, 10.0), Some(1));
/// ```
#[inline]
#[must_use]
pub fn nearest<T: Real>(points: &[Vec2<T>], origin: Vec2<T>, range: T) -> Option<usize> {
    if points.len() < SHORT {
        return plain::nearest(points, origin, range);
    }
    (Kernels::get().nearest)(points, origin, range)
}

/// Calls `found` with the index of each point that is [within](Vec2::is_within) `range`, in order.
///
/// A negative range holds nothing, and NaN points are skipped.
///
/// ```
/// # use veer2d::{Vec2, batch, vec2};
/// let mut hurt = Vec::new();
/// batch::within(&[vec2(3.0, 4.0), vec2(9.0, 0.0), Vec2::ZERO], Vec2::ZERO, 5.0, |index| hurt.push(index));
/// assert_eq!(hurt, [0, 2]);
/// ```
#[inline]
pub fn within<T: Real>(points: &[Vec2<T>], origin: Vec2<T>, range: T, found: impl FnMut(usize)) {
    for_each_marked(
        points,
        |points, marks| (Kernels::get().mark_within)(points, origin, range, marks),
        found,
    );
}

/// The first rectangle on the way from `from` to `to`, as
/// [`collide::first_ray_hit`](crate::collide::first_ray_hit) finds it.
///
/// ```
/// # use veer2d::{batch, shape::Rect, vec2};
/// let walls = [8.0, 4.0].map(|x| Rect::from_min_size(vec2(x, -1.0), [1.0, 2.0]));
/// assert_eq!(batch::first_ray_hit(vec2(0.0, 0.0), vec2(16.0, 0.0), &walls).unwrap().0, 1);
/// ```
#[inline]
#[must_use]
pub fn first_ray_hit<T: Real>(
    from: Vec2<T>,
    to: Vec2<T>,
    rects: &[Rect<Vec2<T>, T>],
) -> Option<(usize, Hit<Vec2<T>, T>)> {
    let mut first = None;
    let mark =
        |rects: &[_], marks: &mut [u8]| (Kernels::get().mark_near_ray)(rects, from, to, marks);
    for_each_marked(rects, mark, |index| {
        first = earlier(first, (index, rects[index].ray_cast(from, to)))
    });
    first
}

#[inline]
#[track_caller]
fn check_lengths((name, length): (&str, usize), (other_name, other_length): (&str, usize)) {
    assert!(
        length == other_length,
        "`{name}` has length {length} but `{other_name}` has length {other_length}"
    );
}
