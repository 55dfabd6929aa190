//! Closed outlines of any length, as slices of points.
//!
//! An outline may be concave, and may wind either way. Its last point leads back to its first. To
//! collide with one, use its [`edges`] as obstacles.
//!
//! ```
//! use veer2d::shape::polygon;
//!
//! let ell = [[0.0, 0.0], [4.0, 0.0], [4.0, 1.0], [1.0, 1.0], [1.0, 4.0], [0.0, 4.0]];
//! assert!(polygon::contains(&ell, [0.5, 3.0]) && !polygon::contains(&ell, [3.0, 3.0]));
//! assert_eq!(polygon::signed_area(&ell), 7.0);
//! ```

use super::pair::side;
use super::{Rect, Segment};
use crate::number::Real;
use crate::vec2::{Vec2, Vec2d, Vector};

/// The sides of the outline, one from each point. No points give none.
///
/// Of a one-way outline, [keep only those that face up](crate::manual::world#load-an-outline).
///
/// ```
/// # use veer2d::shape::{Segment, polygon};
/// let triangle = [[0.0, 0.0], [4.0, 0.0], [0.0, 3.0]];
/// assert_eq!(polygon::edges(&triangle).last(), Some(Segment::new([0.0, 3.0], [0.0, 0.0])));
/// ```
#[inline]
pub fn edges<T: Real, V: Vector<T>>(
    points: &[V],
) -> impl ExactSizeIterator<Item = Segment<V, T>> + DoubleEndedIterator + Clone {
    (0..points.len())
        .map(|index| Segment::new(points[index], *points.get(index + 1).unwrap_or(&points[0])))
}

/// Whether `point` is on the outline, or the outline winds round it.
///
/// A part that an outline covers twice is inside. It is false for no points, and for NaN.
///
/// ```
/// # use veer2d::shape::polygon;
/// let diamond = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
/// assert!(polygon::contains(&diamond, [0.0, 0.0]) && polygon::contains(&diamond, [0.5, 0.5]));
/// ```
#[doc(alias = "is_point_in_polygon")]
#[must_use]
pub fn contains<T: Real, V: Vector<T>>(points: &[V], point: V) -> bool {
    let (dot, point) = (Rect::from_corners(point, point), Vec2::from_vector(point));
    let (mut winding, mut is_on_edge) = (0_isize, false);
    for Segment { a, b, .. } in edges(points) {
        // Both directions of an edge measure from its lower end, so that neighbours agree.
        let (low, high, turn) = if a.y <= b.y { (a, b, 1) } else { (b, a, -1) };
        let side = side(low.widen(), high.widen(), point.widen());
        if side.is_nan() {
            return false;
        }
        is_on_edge |= side == 0.0 && Rect::<V, T>::between(a, b).encloses(dot);
        // Leaving out the upper end counts a corner once.
        if low.y <= point.y && point.y < high.y && side > 0.0 {
            winding += turn;
        }
    }
    is_on_edge || winding != 0
}

/// The area, which is positive if the points go counter-clockwise when y is up, and negative if not.
///
/// Fewer than three points give 0. Where an outline crosses itself, opposite loops cancel.
///
/// ```
/// # use veer2d::shape::polygon;
/// assert_eq!(polygon::signed_area(&[[0.0, 0.0], [0.0, 3.0], [4.0, 0.0]]), -6.0);
/// ```
#[must_use]
pub fn signed_area<T: Real, V: Vector<T>>(points: &[V]) -> T {
    T::narrow(fan(points).fold(0.0, |sum, (a, b)| sum + a.perp_dot(b)) / 2.0)
}

/// The centre of the area, or `None` if there is no area or a point is not finite.
///
/// ```
/// # use veer2d::shape::polygon;
/// assert_eq!(polygon::centroid(&[[0.0, 0.0], [6.0, 0.0], [0.0, 3.0]]), Some([2.0, 1.0]));
/// assert_eq!(polygon::centroid(&[[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]]), None);
/// ```
#[doc(alias = "center_of_mass")]
#[must_use]
pub fn centroid<T: Real, V: Vector<T>>(points: &[V]) -> Option<V> {
    // The moment is a cube of lengths, which could overflow.
    let scale = fan(points).fold(Vec2::ZERO, |reach, (a, _)| a.abs().max(reach)).moderating_scale();
    let (moment, area) = fan(points).fold((Vec2::ZERO, 0.0), |(moment, area), (a, b)| {
        let (a, b) = (a * scale, b * scale);
        (moment + (a + b) * a.perp_dot(b), area + a.perp_dot(b))
    });
    let center = Vec2::<T>::narrow(
        Vec2::from_vector(*points.first()?).widen() + moment / (3.0 * area) / scale,
    );
    center.is_finite().then(|| center.into_vector())
}

/// The ends of each edge, measured from the first point so that a far origin costs no precision.
fn fan<T: Real, V: Vector<T>>(points: &[V]) -> impl Iterator<Item = (Vec2d, Vec2d)> {
    edges(points).map(|edge| {
        let first = Vec2::from_vector(points[0]).widen();
        (edge.a.widen() - first, edge.b.widen() - first)
    })
}
