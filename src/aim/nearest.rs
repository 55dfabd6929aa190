//! Picking the nearest of many points.

use crate::number::Real;
use crate::vec2::{Vec2, Vector, squared_range};

/// The index of the point nearest to `origin`, among those [within](Vec2::is_within) `range`.
///
/// It compares squared distances. The first of equals wins, and NaN points are skipped. With no
/// point in range it gives `None`. Pass infinity for an unlimited range.
///
/// ```
/// # use veer2d::{nearest, vec2};
/// let enemies = [vec2(9.0, 0.0), vec2(0.0, 4.0), vec2(-4.0, 0.0)];
/// assert_eq!(nearest(enemies, vec2(0.0, 0.0), 10.0), Some(1));
/// assert_eq!(nearest(enemies, vec2(0.0, 0.0), 3.0), None);
/// ```
#[doc(alias = "closest")]
#[inline]
#[must_use]
pub fn nearest<T: Real, V: Vector<T>>(
    points: impl IntoIterator<Item = V>,
    origin: V,
    range: T,
) -> Option<usize> {
    let origin = Vec2::from_vector(origin);
    let (mut best, mut limit) = (None, squared_range(range));
    for (index, point) in points.into_iter().enumerate() {
        let squared = (Vec2::from_vector(point) - origin).length_squared();
        // The range includes its edge, but a later point must beat an earlier one.
        if squared <= limit && (squared < limit || best.is_none()) {
            (best, limit) = (Some(index), squared);
        }
    }
    best
}
