//! Where a shape is, without the type of its vectors.

#![cfg_attr(not(feature = "alloc"), expect(dead_code, reason = "only `spatial` reads it"))]

use super::pair::{Form, HasForm};
use super::{AnyShape, Capsule, Circle, Convex, Rect, Segment};
use crate::number::Real;
use crate::vec2::{Vec2, Vector};

/// A shape's [bounds](Form::bounds) and [magnitude](Form::magnitude).
pub(crate) struct Extent<T> {
    pub(crate) min: Vec2<T>,
    pub(crate) max: Vec2<T>,
    pub(crate) magnitude: T,
}

impl<T: Real> Extent<T> {
    #[inline(always)]
    pub(crate) fn of<V: Vector<T>>(form: Form<'_, V, T>) -> Self {
        let Rect { min, max, .. } = form.bounds();
        Self { min, max, magnitude: form.magnitude() }
    }
}

/// Any shape, as a bound for an impl that has nowhere to name the vector, such as `FromIterator`.
pub(crate) trait HasExtent<T> {
    /// It takes no `self`, so that it cannot collide with a method of a game's own trait.
    fn extent_of(shape: &Self) -> Extent<T>;
}

macro_rules! has_extent {
    ($($Shape:ident)*) => {$(
        impl<T: Real, V: Vector<T>> HasExtent<T> for $Shape<V, T> {
            #[inline(always)]
            fn extent_of(shape: &Self) -> Extent<T> {
                Extent::of(shape.form())
            }
        }
    )*};
}
has_extent!(Rect Segment Circle Capsule Convex AnyShape);

impl<T, S: HasExtent<T>> HasExtent<T> for &S {
    #[inline(always)]
    fn extent_of(shape: &Self) -> Extent<T> {
        S::extent_of(shape)
    }
}
