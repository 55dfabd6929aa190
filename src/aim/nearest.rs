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
    nearest_by(points.into_iter().enumerate(), origin, range, |&(_, point)| point)
        .map(|(index, _)| index)
}

/// [`nearest`] for a game's own structs or references: the item whose `position` is nearest.
///
/// ```
/// # use veer2d::{nearest_by, vec2};
/// let mut enemies = [(vec2(9.0, 0.0), 100), (vec2(0.0, 4.0), 100)];
/// if let Some((_, health)) = nearest_by(&mut enemies, vec2(0.0, 0.0), 10.0, |enemy| enemy.0) {
///     *health -= 30;
/// }
/// assert_eq!(enemies.map(|enemy| enemy.1), [100, 70]);
/// ```
#[inline]
#[must_use]
pub fn nearest_by<T: Real, V: Vector<T>, I>(
    items: impl IntoIterator<Item = I>,
    origin: V,
    range: T,
    mut position: impl FnMut(&I) -> V,
) -> Option<I> {
    let origin = Vec2::from_vector(origin);
    let (mut best, mut limit) = (None, squared_range(range));
    for item in items {
        let squared = (Vec2::from_vector(position(&item)) - origin).length_squared();
        // The range includes its edge, but a later point must beat an earlier one.
        if squared <= limit && (squared < limit || best.is_none()) {
            (best, limit) = (Some(item), squared);
        }
    }
    best
}
