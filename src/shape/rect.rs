//! A rectangle whose sides lie along the axes.

use core::fmt::{self, Debug, Formatter};
use core::marker::PhantomData;

use super::pair::{Form, HasForm};
use crate::blend::cycle::wrap;
use crate::number::Real;
use crate::number::compare::clamp_finite;
use crate::vec2::{Vec2, Vector};

/// A rectangle whose sides lie along the axes. It includes its edges, and may have no width or height.
///
/// The constructors store an infinite side as the largest finite float, and pass a NaN on. For a
/// rectangle at an angle, see [`Convex::rotated_rect`](super::Convex::rotated_rect).
///
/// ```
/// use veer2d::shape::{Rect, Shape};
///
/// let dragged = Rect::from_corners([100.0, 100.0], [0.0, 20.0]);
/// assert_eq!((dragged.min(), dragged.size()), ([0.0, 20.0], [100.0, 80.0]));
/// assert!(dragged.contains([100.0, 50.0]));
/// ```
#[doc(alias("Aabb", "Aabb2d", "Rect2", "Bounds", "Rectangle"))]
#[derive(Clone, Copy, PartialEq)]
pub struct Rect<V = Vec2, T = f32> {
    pub(crate) min: Vec2<T>,
    pub(crate) max: Vec2<T>,
    pub(crate) vector: PhantomData<V>,
}

impl<T: Real, V: Vector<T>> Rect<V, T> {
    /// The rectangle between two opposite corners, in any order.
    #[inline]
    #[must_use]
    pub fn from_corners(a: V, b: V) -> Self {
        Self::between(Vec2::from_vector(a), Vec2::from_vector(b))
    }

    /// The rectangle that reaches `size` from the corner `min`. A negative size extends the other way.
    ///
    /// ```
    /// # use veer2d::shape::Rect;
    /// let rect = Rect::from_min_size([10.0, 10.0], [5.0, -4.0]);
    /// assert_eq!((rect.min(), rect.max()), ([10.0, 6.0], [15.0, 10.0]));
    /// ```
    #[inline]
    #[must_use]
    pub fn from_min_size(min: V, size: impl Vector<T>) -> Self {
        let min = Vec2::from_vector(min);
        Self::between(min, min + Vec2::from_vector(size))
    }

    /// The rectangle of the given full `size` around `center`. The signs of `size` do not matter.
    ///
    /// ```
    /// # use veer2d::shape::Rect;
    /// assert_eq!(Rect::from_center_size([0.0, 0.0], [16.0, 4.0]).max(), [8.0, 2.0]);
    /// ```
    #[inline]
    #[must_use]
    pub fn from_center_size(center: V, size: impl Vector<T>) -> Self {
        let (center, half) = (Vec2::from_vector(center), Vec2::from_vector(size) * T::HALF);
        Self::between(center - half, center + half)
    }

    /// The smallest rectangle that holds all the points, or `None` if there are none or one is NaN.
    ///
    /// ```
    /// # use veer2d::shape::Rect;
    /// let squad = Rect::from_points([[1.0, 5.0], [4.0, 2.0], [2.0, 3.0]]);
    /// assert_eq!(squad, Some(Rect::from_corners([1.0, 2.0], [4.0, 5.0])));
    /// ```
    #[must_use]
    pub fn from_points(points: impl IntoIterator<Item = V>) -> Option<Self> {
        let each = points.into_iter().map(|point| Self::from_corners(point, point));
        each.reduce(Self::union).filter(|rect| !rect.min.is_nan())
    }

    /// The corner with the lowest coordinates.
    #[inline]
    #[must_use]
    pub fn min(&self) -> V {
        self.min.into_vector()
    }

    /// The corner with the highest coordinates.
    #[inline]
    #[must_use]
    pub fn max(&self) -> V {
        self.max.into_vector()
    }

    /// The width and the height, which are never negative.
    #[inline]
    #[must_use]
    pub fn size(&self) -> V {
        (self.max - self.min).into_vector()
    }

    /// The size along x. It is infinite if it is too large for a float.
    #[inline]
    #[must_use]
    pub fn width(&self) -> T {
        self.max.x - self.min.x
    }

    /// The size along y. It is infinite if it is too large for a float.
    #[inline]
    #[must_use]
    pub fn height(&self) -> T {
        self.max.y - self.min.y
    }

    /// The width times the height. It is 0 if one of them is, even if the other is infinite.
    ///
    /// ```
    /// # use veer2d::shape::Rect;
    /// let rect = Rect::from_corners([1.0, 1.0], [5.0, 3.0]);
    /// assert_eq!((rect.width(), rect.height(), rect.area()), (4.0, 2.0, 8.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn area(&self) -> T {
        let size = self.max - self.min;
        if size.min_element() == T::ZERO { T::ZERO } else { size.x * size.y }
    }

    /// The middle.
    #[inline]
    #[must_use]
    pub fn center(&self) -> V {
        self.min.midpoint(self.max).into_vector()
    }

    /// The four corners, starting at [`min`](Self::min) and going counter-clockwise when y is up.
    ///
    /// ```
    /// # use veer2d::shape::Rect;
    /// let corners = Rect::from_corners([0.0, 0.0], [2.0, 1.0]).corners();
    /// assert_eq!(corners, [[0.0, 0.0], [2.0, 0.0], [2.0, 1.0], [0.0, 1.0]]);
    /// ```
    #[inline]
    #[must_use]
    pub fn corners(&self) -> [V; 4] {
        let Self { min, max, .. } = *self;
        [min, min.with_x(max.x), max, min.with_y(max.y)].map(Vec2::into_vector)
    }

    /// The same rectangle, moved by `offset`.
    #[inline]
    #[must_use]
    pub fn translate(self, offset: impl Vector<T>) -> Self {
        let offset = Vec2::from_vector(offset);
        Self::between(self.min + offset, self.max + offset)
    }

    /// Moves each side outwards by `margin`. A negative one shrinks it, no further than its centre.
    ///
    /// ```
    /// # use veer2d::shape::Rect;
    /// let rect = Rect::from_corners([0.0, 0.0], [10.0, 2.0]);
    /// assert_eq!(rect.grow(-3.0), Rect::from_corners([3.0, 1.0], [7.0, 1.0]));
    /// ```
    #[doc(alias("inflate", "Expand"))]
    #[inline]
    #[must_use]
    pub fn grow(self, margin: T) -> Self {
        let center = self.min.midpoint(self.max);
        Self::between((self.min - margin).min(center), (self.max + margin).max(center))
    }

    /// The smallest rectangle that holds both.
    ///
    /// ```
    /// # use veer2d::shape::Rect;
    /// let unit = Rect::from_corners([0.0, 0.0], [1.0, 1.0]);
    /// assert_eq!(unit.union(unit.translate([4.0, 0.0])).size(), [5.0, 1.0]);
    /// ```
    #[doc(alias = "merge")]
    #[inline]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self::sorted(self.min.min(other.min), self.max.max(other.max))
    }

    /// The part that both share, which has no area if they only touch. `None` if apart, and for NaN.
    ///
    /// ```
    /// # use veer2d::shape::Rect;
    /// let rect = Rect::from_corners([0.0, 0.0], [4.0, 4.0]);
    /// assert_eq!(rect.intersection(rect.translate([3.0, 0.0])).unwrap().size(), [1.0, 4.0]);
    /// assert_eq!(rect.intersection(rect.translate([5.0, 0.0])), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn intersection(self, other: Self) -> Option<Self> {
        self.meets(&other).then(|| Self::sorted(self.min.max(other.min), self.max.min(other.max)))
    }

    /// Whether all of `other` is in this rectangle or on its edges. False for NaN.
    ///
    /// ```
    /// # use veer2d::shape::Rect;
    /// let rect = Rect::from_corners([0.0, 0.0], [4.0, 4.0]);
    /// assert!(rect.encloses(rect) && !rect.encloses(rect.grow(0.1)));
    /// ```
    #[inline]
    #[must_use]
    pub fn encloses(self, other: Self) -> bool {
        is_ordered(self.min, other.min) & is_ordered(other.max, self.max)
    }

    /// Moves the rectangle the least that puts it inside `bounds`, as a camera stays inside a level.
    ///
    /// On an axis where it is too large, it is centred.
    ///
    /// ```
    /// # use veer2d::shape::Rect;
    /// let level = Rect::from_corners([0.0, 0.0], [100.0, 10.0]);
    /// let view = Rect::from_min_size([95.0, 40.0], [20.0, 20.0]).clamp_inside(level);
    /// assert_eq!(view.center(), [90.0, 5.0]);
    /// ```
    #[inline]
    #[must_use]
    pub fn clamp_inside(self, bounds: Self) -> Self {
        let (size, room) = (self.max - self.min, bounds.max - bounds.min);
        // The far side is clamped too, so that rounding cannot leave it outside.
        let min = self.min.min(bounds.max - size).max(bounds.min);
        let max = self.max.max(bounds.min + size).min(bounds.max);
        let is_inside =
            |axis| bounds.min[axis] <= self.min[axis] && self.max[axis] <= bounds.max[axis];
        let [(left, right), (bottom, top)] = [0, 1].map(|axis| {
            let excess = (size[axis] - room[axis]) * T::HALF;
            if is_inside(axis) {
                (self.min[axis], self.max[axis])
            } else if excess > T::ZERO {
                (bounds.min[axis] - excess, bounds.max[axis] + excess)
            } else {
                (min[axis], max[axis])
            }
        });
        Self::between(Vec2::new(left, bottom), Vec2::new(right, top))
    }

    /// Brings `point` into a world that wraps round at these sides. The result is never on `max`.
    ///
    /// A point inside comes back untouched. An axis without size gives `min`.
    ///
    /// ```
    /// # use veer2d::shape::Rect;
    /// let screen = Rect::from_corners([0.0, 0.0], [640.0, 480.0]);
    /// assert_eq!(screen.wrap([-10.0, 480.0]), [630.0, 0.0]);
    /// ```
    #[inline]
    #[must_use]
    pub fn wrap(self, point: V) -> V {
        let point = Vec2::from_vector(point);
        V::from([0, 1].map(|axis| wrap(point[axis], self.min[axis], self.max[axis])))
    }

    /// The shortest move from `from` to `to` in a world that wraps round at these sides.
    ///
    /// Exactly half way round, it is positive. An axis without size gives 0.
    ///
    /// ```
    /// # use veer2d::shape::Rect;
    /// let screen = Rect::from_corners([0.0, 0.0], [640.0, 480.0]);
    /// assert_eq!(screen.wrapped_offset([630.0, 10.0], [10.0, 30.0]), [20.0, 20.0]);
    /// ```
    #[inline]
    #[must_use]
    pub fn wrapped_offset(self, from: V, to: V) -> V {
        let (back, half) =
            (Vec2::from_vector(from) - Vec2::from_vector(to), (self.max - self.min) * T::HALF);
        back.zip_map(half, |back, half| T::ZERO - wrap(back, -half, half)).into_vector()
    }

    /// From corners that are in order already.
    #[inline(always)]
    pub(crate) fn sorted(min: Vec2<T>, max: Vec2<T>) -> Self {
        Self { min, max, vector: PhantomData }
    }

    /// It meets any rectangle without a NaN.
    #[inline(always)]
    pub(crate) fn everywhere() -> Self {
        Self::sorted(Vec2::splat(-T::POSITIVE_INFINITY), Vec2::splat(T::POSITIVE_INFINITY))
    }

    #[inline(always)]
    pub(crate) fn between(a: Vec2<T>, b: Vec2<T>) -> Self {
        Self::sorted(a.min(b).map(clamp_finite), a.max(b).map(clamp_finite))
    }

    /// Whether the two share a point. It has no branch, since most pairs are as good as random.
    #[inline(always)]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        is_ordered(self.min, other.max) & is_ordered(other.min, self.max)
    }
}

#[inline(always)]
fn is_ordered<T: Real>(low: Vec2<T>, high: Vec2<T>) -> bool {
    (low.x <= high.x) & (low.y <= high.y)
}

impl<V, T: Debug> Debug for Rect<V, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rect").field("min", &self.min).field("max", &self.max).finish()
    }
}

impl<T: Real, V: Vector<T>> HasForm<V, T> for Rect<V, T> {
    #[inline(always)]
    fn form(&self) -> Form<'_, V, T> {
        Form::Rect { min: self.min, max: self.max }
    }
}
