//! Smooth curves through a list of points.

use num_traits::Float;

use super::bezier::CubicBezier;
use crate::number::Real;
use crate::vec2::{Vec2, Vec2d, Vector};

/// The curves of a smooth path through every point, one for each step between two of them.
///
/// It is the centripetal Catmull-Rom spline, so unevenly spaced points never make it double back.
/// Repeated points are passed over, and fewer than two different ones give no curves.
///
/// ```
/// let road: Vec<_> = veer2d::curve::spline(&[[0.0, 0.0], [9.0, 9.0], [9.0, 9.0], [18.0, 0.0]]).collect();
/// assert_eq!((road.len(), road[1].point(0.0), road[1].direction(0.0)), (2, [9.0, 9.0], [1.0, 0.0]));
/// ```
#[doc(alias("CatmullRom", "CubicCardinalSpline"))]
#[inline]
pub fn spline<T: Real, V: Vector<T>>(
    points: &[V],
) -> impl Iterator<Item = CubicBezier<V, T>> + Clone {
    // Each end is its own neighbour.
    through(distinct(points).take(1).chain(distinct(points)).chain(points.last().copied()))
}

/// Like [`spline`], with a further curve from the last point smoothly back to the first.
///
/// ```
/// let patrol = veer2d::curve::spline_looped(&[[0.0, 0.0], [9.0, 0.0], [9.0, 9.0]]);
/// assert_eq!(patrol.last().unwrap().point(1.0), [0.0, 0.0]);
/// ```
#[inline]
pub fn spline_looped<T: Real, V: Vector<T>>(
    points: &[V],
) -> impl Iterator<Item = CubicBezier<V, T>> + Clone {
    let count = points
        .iter()
        .rposition(|&point| point.into() != points[0].into())
        .map_or(0, |last| last + 1);
    let ring = &points[..count];
    through(ring.last().copied().into_iter().chain(distinct(ring)).chain(distinct(ring).take(2)))
}

fn distinct<T: Real, V: Vector<T>>(points: &[V]) -> impl Iterator<Item = V> + Clone {
    points.chunk_by(|&a, &b| a.into() == b.into()).map(|repeats| repeats[0])
}

/// A curve between the middle two of each four successive points.
fn through<T: Real, V: Vector<T>>(
    points: impl Iterator<Item = V> + Clone,
) -> impl Iterator<Item = CubicBezier<V, T>> + Clone {
    let windows = points.scan([Vec2::ZERO; 4], |window: &mut [Vec2d; 4], point| {
        *window = [window[1], window[2], window[3], Vec2::from_vector(point).widen()];
        Some(*window)
    });
    windows.skip(3).map(|[before, from, to, after]| {
        let points = [from, handle(before, from, to), handle(after, to, from), to];
        let [p0, p1, p2, p3] = points.map(|point| Vec2::narrow(point).into_vector());
        CubicBezier::new(p0, p1, p2, p3)
    })
}

/// The control point beside `end`, on the curve to `other`.
///
/// Each step takes the square root of its length as its time. The velocity at `end` is that of the
/// parabola through the three points.
#[inline]
fn handle(neighbor: Vec2d, end: Vec2d, other: Vec2d) -> Vec2d {
    if neighbor == end {
        return end + (other - end) / 3.0;
    }
    let [(incoming, before), (outgoing, after)] =
        [end - neighbor, other - end].map(Vec2::normalize_and_length);
    let share = Float::sqrt(before) / (Float::sqrt(before) + Float::sqrt(after));
    end + (incoming + outgoing) * (after * share / 3.0)
}
