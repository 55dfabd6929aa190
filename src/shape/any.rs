//! One type for all five shapes.

use super::pair::{Form, HasForm};
use super::{Capsule, Circle, Convex, Rect, Segment};
use crate::number::Real;
use crate::vec2::{Vec2, Vector};

/// Any one of the five shapes, for lists that mix them. It is a [`Shape`](super::Shape) itself.
///
/// ```
/// use veer2d::shape::{AnyShape, Circle, Rect, Shape};
///
/// let level: [AnyShape<[f32; 2]>; 2] =
///     [Rect::from_corners([0.0, 0.0], [9.0, 1.0]).into(), Circle::new([4.0, 5.0], 1.0).into()];
/// assert_eq!(level.iter().position(|shape| shape.contains([4.0, 4.5])), Some(1));
/// ```
#[doc(alias = "Collider")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnyShape<V = Vec2, T = f32> {
    /// A rectangle along the axes.
    Rect(Rect<V, T>),
    /// A line between two points.
    Segment(Segment<V, T>),
    /// A circle, or a point.
    Circle(Circle<V, T>),
    /// A bar with round ends.
    Capsule(Capsule<V, T>),
    /// A convex polygon.
    Convex(Convex<V, T>),
}

impl<T: Real, V: Vector<T>> AnyShape<V, T> {
    /// The same shape, moved by `offset`.
    #[inline]
    #[must_use]
    pub fn translate(self, offset: impl Vector<T>) -> Self {
        match self {
            Self::Rect(shape) => shape.translate(offset).into(),
            Self::Segment(shape) => shape.translate(offset).into(),
            Self::Circle(shape) => shape.translate(offset).into(),
            Self::Capsule(shape) => shape.translate(offset).into(),
            Self::Convex(shape) => shape.translate(offset).into(),
        }
    }
}

impl<T: Real, V: Vector<T>> HasForm<V, T> for AnyShape<V, T> {
    #[inline(always)]
    fn form(&self) -> Form<'_, V, T> {
        match self {
            Self::Rect(shape) => shape.form(),
            Self::Segment(shape) => shape.form(),
            Self::Circle(shape) => shape.form(),
            Self::Capsule(shape) => shape.form(),
            Self::Convex(shape) => shape.form(),
        }
    }
}

macro_rules! from_each {
    ($($Shape:ident)*) => {$(
        impl<V, T> From<$Shape<V, T>> for AnyShape<V, T> {
            #[inline]
            fn from(shape: $Shape<V, T>) -> Self {
                Self::$Shape(shape)
            }
        }
    )*};
}
from_each!(Rect Segment Circle Capsule Convex);
