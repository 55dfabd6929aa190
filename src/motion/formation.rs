//! Places in a formation: behind a leader, or on a ring.

use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;
use core::marker::PhantomData;
use core::ops::Range;

use crate::math::sin_cos_of_fraction;
use crate::number::Real;
use crate::vec2::{Vec2, Vector};

/// The point at `offset` in the frame of a leader that faces the angle `heading`.
///
/// In that frame +x is ahead, and +y is to the left when y is up. A heading of 0 gives a
/// plain world offset. `offset` may have another type than `leader`.
///
/// ```
/// # use veer2d::{follow_target, vec2};
/// let behind = follow_target(vec2(10.0, 10.0), std::f32::consts::FRAC_PI_2, [-3.0, 0.0]);
/// assert!(behind.abs_diff_eq(vec2(10.0, 7.0), 1e-6));
/// ```
#[inline]
#[must_use]
pub fn follow_target<T: Real, V: Vector<T>>(leader: V, heading: T, offset: impl Vector<T>) -> V {
    (Vec2::from_vector(leader) + Vec2::from_vector(offset).rotate(heading)).into_vector()
}

/// `count` points spread evenly on a circle, from +x on, counter-clockwise when y is up.
///
/// Points on the axes are exact. A count of 0 gives no points.
///
/// ```
/// let ring: Vec<_> = veer2d::circle_points([0.0, 0.0], 2.0, 4).collect();
/// assert_eq!(ring, [[2.0, 0.0], [0.0, 2.0], [-2.0, 0.0], [0.0, -2.0]]);
/// ```
#[inline]
pub fn circle_points<T: Real, V: Vector<T>>(
    center: V,
    radius: T,
    count: usize,
) -> CirclePoints<V, T> {
    let center = Vec2::from_vector(center);
    CirclePoints { center, radius, count, indices: 0..count, yields: PhantomData }
}

/// The iterator that [`circle_points`] returns. Skipping ahead takes constant time.
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct CirclePoints<V, T = f32> {
    center: Vec2<T>,
    radius: T,
    count: usize,
    indices: Range<usize>,
    yields: PhantomData<V>,
}

impl<V, T: Debug> Debug for CirclePoints<V, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("CirclePoints")
            .field("center", &self.center)
            .field("radius", &self.radius)
            .field("count", &self.count)
            .field("indices", &self.indices)
            .finish()
    }
}

impl<T: Real, V: Vector<T>> CirclePoints<V, T> {
    #[inline]
    fn point(&self, index: usize) -> V {
        let (sin, cos) = sin_cos_of_fraction(index, self.count);
        (self.center + Vec2::new(cos, sin) * self.radius).into_vector()
    }
}

impl<T: Real, V: Vector<T>> Iterator for CirclePoints<V, T> {
    type Item = V;

    #[inline]
    fn next(&mut self) -> Option<V> {
        self.indices.next().map(|index| self.point(index))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<V> {
        self.indices.nth(n).map(|index| self.point(index))
    }

    #[inline]
    fn last(mut self) -> Option<V> {
        self.next_back()
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl<T: Real, V: Vector<T>> DoubleEndedIterator for CirclePoints<V, T> {
    #[inline]
    fn next_back(&mut self) -> Option<V> {
        self.nth_back(0)
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<V> {
        self.indices.nth_back(n).map(|index| self.point(index))
    }
}

impl<T: Real, V: Vector<T>> ExactSizeIterator for CirclePoints<V, T> {}
impl<T: Real, V: Vector<T>> FusedIterator for CirclePoints<V, T> {}
