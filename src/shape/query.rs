//! The questions that every pair of shapes answers, and their results.

use core::any::Any;

use super::extent::HasExtent;
use super::pair::{self, Form, HasForm};
use super::{AnyShape, Capsule, Circle, Convex, Rect, Segment};
use crate::number::Real;
use crate::number::compare::at_least;
use crate::vec2::{Vec2, Vector};

/// Where a ray or a moving shape first meets an obstacle.
#[doc(alias("RaycastHit", "ShapeCastHit"))]
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit<V, T = f32> {
    /// How much of the move comes before the contact, from 0 to 1.
    pub fraction: T,
    /// Where the two touch. If they start in an overlap, it is a point of one of them, and no further
    /// from the other than the overlap is deep.
    pub point: V,
    /// The unit vector out of the obstacle. On the side of a [`Rect`] it is exactly along an axis.
    pub normal: V,
}

/// The shortest move that parts two shapes: `normal * depth`. See [`Shape::penetration`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Penetration<V, T = f32> {
    /// The unit vector out of the other shape.
    pub normal: V,
    /// The length of the move, which is positive.
    pub depth: T,
}

/// The queries, for each of the five shapes, for [`AnyShape`], and for references to them.
///
/// Any shape can be asked about any other. Results are right up to
/// [δ, the allowance for rounding](super#the-allowance-for-rounding). A NaN anywhere gives `false`,
/// `None` or NaN. The trait is sealed.
#[expect(private_bounds, reason = "the private supertraits seal it")]
pub trait Shape<V: Vector<T>, T: Real = f32>: Copy + HasForm<V, T> + HasExtent<T> {
    /// The smallest [`Rect`] that holds the shape.
    ///
    /// ```
    /// # use veer2d::shape::{Circle, Shape};
    /// assert_eq!(Circle::new([5.0, 5.0], 2.0).bounds().min(), [3.0, 3.0]);
    /// ```
    #[doc(alias("aabb", "bounding_box"))]
    #[inline]
    #[must_use]
    fn bounds(&self) -> Rect<V, T> {
        let Rect { min, max, .. } = self.form().bounds();
        Rect::between(min, max)
    }

    /// Whether `point` is in the shape or on its edge.
    ///
    /// ```
    /// # use veer2d::shape::{Rect, Shape};
    /// assert!(Rect::from_corners([0.0, 0.0], [2.0, 2.0]).contains([2.0, 2.0]));
    /// ```
    #[doc(alias("has_point", "OverlapPoint"))]
    #[inline]
    #[must_use]
    fn contains(&self, point: V) -> bool {
        pair::overlaps(Form::point(point), self.form())
    }

    /// Whether the two share a point. Touching counts.
    ///
    /// ```
    /// # use veer2d::shape::{Circle, Rect, Shape};
    /// let brick = Rect::from_corners([0.0, 0.0], [4.0, 2.0]);
    /// assert!(brick.overlaps(Circle::new([7.0, 6.0], 5.0)));
    /// assert!(!brick.overlaps(Circle::new([7.0, 6.0], 4.9)));
    /// ```
    #[doc(alias("intersects", "intersection_test"))]
    #[inline]
    #[must_use]
    fn overlaps(&self, other: impl Shape<V, T>) -> bool {
        pair::overlaps(self.form(), other.form())
    }

    /// The point of the shape that is nearest to `point`: that point itself, if it is inside.
    ///
    /// ```
    /// # use veer2d::shape::{Rect, Shape};
    /// let room = Rect::from_corners([0.0, 0.0], [4.0, 2.0]);
    /// assert_eq!([[9.0, 1.0], [3.0, 1.0]].map(|p| room.closest_point(p)), [[4.0, 1.0], [3.0, 1.0]]);
    /// ```
    #[doc(alias("ClosestPoint", "project_point"))]
    #[inline]
    #[must_use]
    fn closest_point(&self, point: V) -> V {
        pair::closest_point(self.form(), point)
    }

    /// The point of `self` that is nearest to `other`, and the point of `other` that is nearest to it.
    ///
    /// If the two [overlap](Self::overlaps), it is one point that they share, twice. Where several
    /// pairs are equally near, as between parallel sides, it gives one of them.
    ///
    /// ```
    /// # use veer2d::shape::{Circle, Rect, Shape};
    /// let (ball, wall) = (Circle::new([0.0, 1.0], 1.0), Rect::from_corners([4.0, 0.0], [5.0, 3.0]));
    /// assert_eq!(ball.closest_points(wall), ([1.0, 1.0], [4.0, 1.0]));
    /// ```
    #[doc(alias("witness_points", "nearest_points"))]
    #[inline]
    #[must_use]
    fn closest_points(&self, other: impl Shape<V, T>) -> (V, V) {
        pair::closest_points(self.form(), other.form()).map(Vec2::into_vector).into()
    }

    /// The distance from `point` to the edge of the shape, which is negative inside.
    ///
    /// ```
    /// # use veer2d::shape::{Circle, Shape};
    /// let pond = Circle::new([0.0, 0.0], 5.0);
    /// assert_eq!([[0.0, 7.0], [1.0, 0.0]].map(|p| pond.signed_distance(p)), [2.0, -4.0]);
    /// ```
    #[doc(alias = "sdf")]
    #[inline]
    #[must_use]
    fn signed_distance(&self, point: V) -> T {
        T::narrow(pair::gap(Form::point(point), self.form()).distance)
    }

    /// The length of the shortest line between the two, or 0 if they overlap.
    ///
    /// ```
    /// # use veer2d::shape::{Rect, Segment, Shape};
    /// let crate_ = Rect::from_corners([0.0, 0.0], [1.0, 1.0]);
    /// assert_eq!(crate_.distance(Segment::new([4.0, 5.0], [9.0, 5.0])), 5.0);
    /// ```
    #[inline]
    #[must_use]
    fn distance(&self, other: impl Shape<V, T>) -> T {
        at_least(T::narrow(pair::gap(self.form(), other.form()).distance), T::ZERO)
    }

    /// The shortest move of `self` that parts it from `other`, or `None` if they at most touch.
    ///
    /// Where several are equally short, as for equal centres, it gives one of them.
    ///
    /// ```
    /// # use veer2d::shape::{Circle, Rect, Shape};
    /// let floor = Rect::from_corners([-9.0, -9.0], [9.0, 0.0]);
    /// let out = Circle::new([0.0, 0.75], 1.0).penetration(floor).unwrap();
    /// assert_eq!((out.normal, out.depth), ([0.0, 1.0], 0.25));
    /// ```
    #[doc(alias("mtv", "contact", "ComputePenetration"))]
    #[inline]
    #[must_use]
    fn penetration(&self, other: impl Shape<V, T>) -> Option<Penetration<V, T>> {
        let gap = pair::gap_if_near(self.form(), other.form())?;
        let depth = T::narrow(-gap.distance);
        (depth > T::ZERO).then(|| Penetration { normal: pair::to_normal(gap.normal), depth })
    }

    /// The first point of the shape on the way from `from` to `to`. Here `self` is the obstacle.
    ///
    /// Grazing counts, so no ray slips through a corner or along a seam that two shapes share. A ray
    /// that starts deeper than δ inside hits at 0, with the normal of the nearest edge. From the edge,
    /// it hits at 0 if it leads inwards, and otherwise gives `None`. A ray without length hits nothing.
    ///
    /// ```
    /// # use veer2d::shape::{Rect, Shape};
    /// let wall = Rect::from_corners([4.0, 0.0], [5.0, 3.0]);
    /// let hit = wall.ray_cast([0.0, 1.0], [16.0, 1.0]).unwrap();
    /// assert_eq!((hit.fraction, hit.point, hit.normal), (0.25, [4.0, 1.0], [-1.0, 0.0]));
    /// assert_eq!(wall.ray_cast(hit.point, [0.0, 9.0]), None);
    /// ```
    #[doc(alias("Raycast", "Linecast", "cast_ray"))]
    #[inline]
    #[must_use]
    fn ray_cast(&self, from: V, to: V) -> Option<Hit<V, T>> {
        pair::ray_cast(self.form(), Vec2::from_vector(from), Vec2::from_vector(to))
    }

    /// Moves `self` by `motion`, to the first contact that would go on to overlap by more than δ.
    ///
    /// Here `self` is the mover, where in [`ray_cast`](Self::ray_cast) it is the obstacle.
    ///
    /// Sliding along a surface is no hit, and nor is a move that ends on one. From on or in
    /// `other`, it is a hit at 0 if the move leads deeper, and otherwise `None`. Two shapes without
    /// area meet as [a ray](Self::ray_cast) does. If both move, pass the difference of their motions.
    ///
    /// ```
    /// # use veer2d::shape::{Circle, Segment, Shape};
    /// let (bullet, wall) = (Circle::new([0.0, 0.0], 1.0), Segment::new([26.0, -9.0], [26.0, 9.0]));
    /// assert_eq!(bullet.cast([100.0, 0.0], wall).unwrap().fraction, 0.25);
    /// assert_eq!(bullet.translate([25.0, 0.0]).cast([0.0, 5.0], wall), None);
    /// ```
    #[doc(alias("sweep", "cast_shapes", "time_of_impact", "ShapeCast"))]
    #[inline]
    #[must_use]
    fn cast(&self, motion: impl Vector<T>, other: impl Shape<V, T>) -> Option<Hit<V, T>> {
        pair::cast(self.form(), Vec2::from_vector(motion).widen(), other.form())
    }
}

impl<T: Real, V: Vector<T>> Shape<V, T> for Rect<V, T> {}
impl<T: Real, V: Vector<T>> Shape<V, T> for Segment<V, T> {}
impl<T: Real, V: Vector<T>> Shape<V, T> for Circle<V, T> {}
impl<T: Real, V: Vector<T>> Shape<V, T> for Capsule<V, T> {}
impl<T: Real, V: Vector<T>> Shape<V, T> for Convex<V, T> {}
impl<T: Real, V: Vector<T>> Shape<V, T> for AnyShape<V, T> {}
impl<T: Real, V: Vector<T>, S: Shape<V, T>> Shape<V, T> for &S {}

impl<T: Real, V: Vector<T>, S: HasForm<V, T>> HasForm<V, T> for &S {
    #[inline(always)]
    fn form(&self) -> Form<'_, V, T> {
        (**self).form()
    }

    #[inline(always)]
    fn attachment(&self) -> Option<&dyn Any> {
        (**self).attachment()
    }
}
