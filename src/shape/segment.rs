//! A straight line between two points.

use core::fmt::{self, Debug, Formatter};
use core::marker::PhantomData;

use super::pair::{Form, HasForm, side};
use super::rect::Rect;
use crate::number::Real;
use crate::vec2::{Vec2, Vector};

/// The straight line from one point to another, ends included. With equal ends it is a point.
///
/// It has no inside and no front: it blocks from both sides.
///
/// ```
/// use veer2d::shape::{Segment, Shape};
///
/// let wall = Segment::new([4.0, -1.0], [4.0, 1.0]);
/// assert_eq!(wall.ray_cast([0.0, 0.0], [8.0, 0.0]).unwrap().fraction, 0.5);
/// ```
#[doc(alias("Line", "Edge", "Segment2d"))]
#[derive(Clone, Copy, PartialEq)]
pub struct Segment<V = Vec2, T = f32> {
    pub(crate) a: Vec2<T>,
    pub(crate) b: Vec2<T>,
    pub(crate) vector: PhantomData<V>,
}

impl<T: Real, V: Vector<T>> Segment<V, T> {
    /// The segment from `a` to `b`.
    #[inline]
    #[must_use]
    pub fn new(a: V, b: V) -> Self {
        Self { a: Vec2::from_vector(a), b: Vec2::from_vector(b), vector: PhantomData }
    }

    /// The start.
    #[doc(alias = "start")]
    #[inline]
    #[must_use]
    pub fn a(&self) -> V {
        self.a.into_vector()
    }

    /// The end.
    #[doc(alias = "end")]
    #[inline]
    #[must_use]
    pub fn b(&self) -> V {
        self.b.into_vector()
    }

    /// The same segment, moved by `offset`.
    #[inline]
    #[must_use]
    pub fn translate(self, offset: impl Vector<T>) -> Self {
        let offset = Vec2::from_vector(offset);
        Self { a: self.a + offset, b: self.b + offset, ..self }
    }

    /// The point that both segments share, or `None` if there is none or one is not finite.
    ///
    /// If they share a stretch of one line, it is the shared point nearest to this segment's start.
    /// An end that lies on the other segment comes back bit for bit.
    ///
    /// ```
    /// # use veer2d::shape::Segment;
    /// let road = Segment::new([0.0, 0.0], [8.0, 8.0]);
    /// assert_eq!(road.intersection(Segment::new([0.0, 4.0], [4.0, 0.0])), Some([2.0, 2.0]));
    /// assert_eq!(road.intersection(Segment::new([9.0, 9.0], [5.0, 5.0])), Some([5.0, 5.0]));
    /// ```
    #[doc(alias = "segment_intersects_segment")]
    #[must_use]
    pub fn intersection(self, other: Self) -> Option<V> {
        let shared =
            Rect::<V, T>::between(self.a, self.b).intersection(Rect::between(other.a, other.b))?;
        let [a, b, c, d] = [self.a, self.b, other.a, other.b].map(Vec2::widen);
        let (ours, theirs) = ([a, b].map(|end| side(c, d, end)), [c, d].map(|end| side(a, b, end)));
        let straddles = |[p, q]: [f64; 2]| (p <= 0.0 && q >= 0.0) || (p >= 0.0 && q <= 0.0);
        if !(straddles(ours) && straddles(theirs)) {
            return None;
        }
        let point = match (ours, theirs) {
            ([0.0, _], _) => a,
            ([_, 0.0], _) => b,
            (_, [0.0, _]) => c,
            (_, [_, 0.0]) => d,
            ([before, after], _) => a + (b - a) * (before / (before - after)),
        };
        // On one line, this moves the start to the first shared point.
        Some(Vec2::narrow(point).clamp(shared.min, shared.max).into_vector())
    }
}

impl<V, T: Debug> Debug for Segment<V, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Segment").field("a", &self.a).field("b", &self.b).finish()
    }
}

impl<T: Real, V: Vector<T>> HasForm<V, T> for Segment<V, T> {
    #[inline(always)]
    fn form(&self) -> Form<'_, V, T> {
        Form::Capsule { a: self.a, b: self.b, radius: T::ZERO }
    }
}
