//! The public type. It asks the tree what to try, and leaves every answer to the shapes themselves.

use alloc::vec::Vec;
use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;
use core::slice;

use super::area::Area;
use super::pairs::Pairs;
use super::slab::Slab;
use super::tree::Tree;
use crate::number::Real;
use crate::number::compare::at_least;
use crate::shape::extent::{Extent, HasExtent};
use crate::shape::pair::Form;
use crate::shape::{Hit, Shape};
use crate::vec2::{Vec2, Vector};

/// A list of shapes that can be searched quickly. It keeps [the module's promises](super#promises).
///
/// `S` is any [shape](crate::shape), and the index keeps a copy of each. Every result names a shape by
/// its place in the list. To save an index, save its [`shapes`](Self::shapes).
///
/// ```
/// # use veer2d::{shape::Rect, spatial::ShapeIndex};
/// let wall = |x: u8| Rect::from_min_size([f32::from(x) * 10.0, 0.0], [1.0, 9.0]);
/// let level: ShapeIndex<_> = (0..200).map(wall).collect();
/// let (index, hit) = level.first_ray_hit([55.0, 4.0], [999.0, 4.0], |_| true).unwrap();
/// assert_eq!((index, hit.point), (6, [60.0, 4.0]));
/// ```
#[doc(alias("Bvh", "QuadTree", "SpatialHash", "RTree", "broad_phase"))]
#[derive(Clone)]
pub struct ShapeIndex<S, T = f32> {
    shapes: Vec<S>,
    tree: Tree<T>,
    pairs: Pairs,
}

impl<S, T: Real> ShapeIndex<S, T> {
    /// An index without shapes. It has not allocated yet.
    #[inline]
    #[must_use]
    pub const fn new() -> Self {
        Self { shapes: Vec::new(), tree: Tree::new(), pairs: Pairs::new() }
    }

    /// Replaces all the shapes. Call it in every frame for those that move, and once for a level.
    ///
    /// It reuses its memory, and takes time in proportion to the number of shapes.
    ///
    /// # Panics
    ///
    /// If there are 2³¹ shapes or more.
    ///
    /// ```
    /// # use veer2d::{shape::Circle, spatial::ShapeIndex};
    /// let mut index = ShapeIndex::new();
    /// for units in [&[[0.0, 0.0], [9.0, 0.0]][..], &[[1.0, 0.0]]] {
    ///     index.rebuild(units.iter().map(|&at| Circle::new(at, 0.5_f32)));
    ///     assert_eq!(index.shapes().len(), units.len());
    /// }
    /// ```
    pub fn rebuild<V: Vector<T>>(&mut self, shapes: impl IntoIterator<Item = S>)
    where
        S: Shape<V, T>,
    {
        self.fill(shapes);
    }

    fn fill(&mut self, shapes: impl IntoIterator<Item = S>)
    where
        S: HasExtent<T>,
    {
        self.shapes.clear();
        self.shapes.extend(shapes);
        self.tree.rebuild(self.shapes.iter().map(|shape| Area::around(S::extent_of(shape))));
    }

    /// The shapes, in the order in which they were given.
    #[inline]
    #[must_use]
    pub fn shapes(&self) -> &[S] {
        &self.shapes
    }

    /// Fills `found` with the index of each shape that [overlaps](Shape::overlaps) `area`, in rising order.
    ///
    /// What it returns iterates over those shapes, and goes straight into
    /// [`move_and_slide`](crate::collide::move_and_slide), [`first_hit`](crate::collide::first_hit) or
    /// [`walk`](crate::walk::Walker::walk). `found[contact.index]` is then the shape that was met. Keep
    /// `found` from call to call, and it stops allocating. An area with a NaN finds nothing.
    ///
    /// ```
    /// # use veer2d::{collide::{move_and_slide, reach}, shape::{Circle, Segment}, spatial::ShapeIndex};
    /// let walls = ShapeIndex::from_iter([-90.0, 5.0, 90.0].map(|x| Segment::new([x, -9.0], [x, 9.0])));
    /// let (body, at, velocity, mut found) = (Circle::new([0.0, 0.0], 1.0), [0.0, 0.0], [8.0, 0.0], vec![]);
    /// let near = walls.overlapping(reach(body, at, velocity, 1.0), &mut found);
    /// let moved = move_and_slide(body, at, velocity, 1.0, near);
    /// assert!(moved.contacts().map(|contact| found[contact.index]).eq([1]));
    /// ```
    #[doc(alias("query", "intersect_shape", "OverlapCircle", "within_distance"))]
    #[inline]
    pub fn overlapping<'a, V: Vector<T>>(
        &'a self,
        area: impl Shape<V, T>,
        found: &'a mut Vec<usize>,
    ) -> Overlapping<'a, S>
    where
        S: Shape<V, T>,
    {
        self.tree.within(Area::around(HasExtent::extent_of(&area)), found, |index| {
            self.shapes[index].overlaps(area)
        });
        Overlapping { shapes: &self.shapes, indices: found.iter() }
    }

    /// The indices of every two shapes that [overlap](Shape::overlaps), once, and the lower first.
    ///
    /// They come in the order of two nested loops. The memory is that for the shapes and the pairs found.
    /// The time is quadratic if the bounds of nearly all the shapes meet, even if the shapes do not.
    ///
    /// ```
    /// # use veer2d::{shape::Circle, spatial::ShapeIndex};
    /// let mut units = ShapeIndex::from_iter([4.0, 0.0, 9.0, 2.0].map(|x| Circle::new([x, 0.0], 1.0)));
    /// assert!(units.pairs().eq([(0, 3), (1, 3)]));
    /// ```
    #[doc(alias("collisions", "colliding_pairs"))]
    pub fn pairs<V: Vector<T>>(
        &mut self,
    ) -> impl ExactSizeIterator<Item = (usize, usize)> + DoubleEndedIterator + Clone
    where
        S: Shape<V, T>,
    {
        let Self { shapes, tree, pairs } = self;
        let overlap = |a: usize, b: usize| shapes[a].overlaps(shapes[b]);
        let found =
            pairs.find(tree, shapes.len(), overlap, |index| Slab::around(shapes[index].form()));
        found.iter().map(|&[a, b]| (a as usize, b as usize))
    }

    /// The index of the shape whose edge is nearest to `point`, among those that count and are within `range`.
    ///
    /// A shape that holds the point is at a distance of 0, and the first of equals wins. Pass infinity for
    /// an unlimited range. A NaN or a negative range gives `None`. `counts` is asked about only some of
    /// the indices, in no fixed order.
    ///
    /// ```
    /// # use veer2d::{shape::Circle, spatial::ShapeIndex};
    /// let units = ShapeIndex::from_iter([(0.0, 1.0), (5.0, 1.0), (-9.0, 6.0)].map(|(x, r)| Circle::new([x, 0.0], r)));
    /// assert_eq!(units.nearest([0.0, 0.0], 3.0, |other| other != 0), Some(2));
    /// assert_eq!(units.nearest([0.0, 0.0], 2.9, |other| other != 0), None);
    /// ```
    #[doc(alias("closest", "nearest_neighbor"))]
    #[inline]
    #[must_use]
    pub fn nearest<V: Vector<T>>(
        &self,
        point: V,
        range: T,
        mut counts: impl FnMut(usize) -> bool,
    ) -> Option<usize>
    where
        S: Shape<V, T>,
    {
        self.tree.nearest(Area::around(Extent::of(Form::point(point))), range, |index| {
            counts(index).then(|| at_least(self.shapes[index].signed_distance(point), T::ZERO))
        })
    }

    /// [`collide::first_ray_hit`](crate::collide::first_ray_hit) among the shapes that count.
    ///
    /// `counts` can leave out the shooter, say. It is asked about only some of the indices, in no fixed order.
    ///
    /// ```
    /// # use veer2d::{shape::Circle, spatial::ShapeIndex};
    /// let units = ShapeIndex::from_iter([9.0, 0.5, 5.0].map(|x| Circle::new([x, 0.0], 1.0)));
    /// let (index, hit) = units.first_ray_hit([0.0, 0.0], [16.0, 0.0], |other| other != 1).unwrap();
    /// assert_eq!((index, hit.fraction), (2, 0.25));
    /// ```
    #[doc(alias("Raycast", "cast_ray", "intersect_ray"))]
    #[inline]
    #[must_use]
    pub fn first_ray_hit<V: Vector<T>>(
        &self,
        from: V,
        to: V,
        mut counts: impl FnMut(usize) -> bool,
    ) -> Option<(usize, Hit<V, T>)>
    where
        S: Shape<V, T>,
    {
        let hit = |index: usize| self.shapes[index].ray_cast(from, to);
        let motion = Vec2::from_vector(to) - Vec2::from_vector(from);
        let index = self.tree.first_along(
            Area::around(Extent::of(Form::point(from))),
            motion,
            |index| Some(counts(index).then(|| hit(index))??.fraction),
        )?;
        Some((index, hit(index)?))
    }
}

impl<S, T: Real> Default for ShapeIndex<S, T> {
    fn default() -> Self {
        Self::new()
    }
}

/// `S` is any shape.
impl<S: HasExtent<T>, T: Real> FromIterator<S> for ShapeIndex<S, T> {
    fn from_iter<I: IntoIterator<Item = S>>(shapes: I) -> Self {
        let mut index = Self::new();
        index.fill(shapes);
        index
    }
}

/// Two indexes with equal shapes give the same answers.
impl<S: PartialEq, T> PartialEq for ShapeIndex<S, T> {
    fn eq(&self, other: &Self) -> bool {
        self.shapes == other.shapes
    }
}

impl<S: Debug, T> Debug for ShapeIndex<S, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("ShapeIndex").field("shapes", &self.shapes).finish()
    }
}

/// The shapes that [`ShapeIndex::overlapping`] found, in the order of the list.
pub struct Overlapping<'a, S> {
    shapes: &'a [S],
    indices: slice::Iter<'a, usize>,
}

impl<'a, S> Iterator for Overlapping<'a, S> {
    type Item = &'a S;

    #[inline]
    fn next(&mut self) -> Option<&'a S> {
        self.indices.next().map(|&index| &self.shapes[index])
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl<S> ExactSizeIterator for Overlapping<'_, S> {}

impl<S> FusedIterator for Overlapping<'_, S> {}

impl<S> Clone for Overlapping<'_, S> {
    #[inline]
    fn clone(&self) -> Self {
        Self { shapes: self.shapes, indices: self.indices.clone() }
    }
}

impl<S: Debug> Debug for Overlapping<'_, S> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
