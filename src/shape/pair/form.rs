//! What the queries need to know about a shape, whichever it is.

use core::any::Any;

use super::rounded_box::RoundedBox;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::Rect;
use crate::vec2::{Vec2, Vector};

/// Seals [`Shape`](crate::shape::Shape). For any type but `AnyShape`, the optimiser knows the variant.
pub(crate) trait HasForm<V, T> {
    fn form(&self) -> Form<'_, V, T>;

    /// What a wrapper around a shape adds to it. Only the wrapper's own module knows its type.
    #[inline(always)]
    fn attachment(&self) -> Option<&dyn Any> {
        None
    }
}

/// A view of a shape. A segment is a capsule without a radius.
#[derive(Clone, Copy)]
// A wide tag aligns the points, so that reading one from a fresh copy does not stall.
#[repr(u64)]
pub(crate) enum Form<'a, V, T> {
    Rect { min: Vec2<T>, max: Vec2<T> },
    Circle { center: Vec2<T>, radius: T },
    Capsule { a: Vec2<T>, b: Vec2<T>, radius: T },
    Convex { corners: &'a [V], min: Vec2<T>, max: Vec2<T> },
}

impl<T: Real, V: Vector<T>> Form<'_, V, T> {
    #[inline(always)]
    pub(crate) fn point(point: V) -> Self {
        Self::Circle { center: Vec2::from_vector(point), radius: T::ZERO }
    }

    /// The bounds, which are NaN on some axis if the shape holds a NaN.
    #[inline(always)]
    pub(crate) fn bounds(self) -> Rect<V, T> {
        match self {
            Self::Rect { min, max } | Self::Convex { min, max, .. } => Rect::sorted(min, max),
            Self::Circle { center, radius } => Rect::sorted(center - radius, center + radius),
            Self::Capsule { a, b, radius } => Rect::sorted(a.min(b) - radius, a.max(b) + radius),
        }
    }

    #[inline(always)]
    pub(crate) fn is_nan(self) -> bool {
        self.bounds().min.is_nan()
    }

    #[inline(always)]
    pub(crate) fn is_rect(self) -> bool {
        matches!(self, Self::Rect { .. })
    }

    #[inline(always)]
    pub(super) fn rounded_box(self) -> Option<RoundedBox> {
        match self {
            Self::Rect { min, max } => {
                Some(RoundedBox { min: min.widen(), max: max.widen(), radius: 0.0 })
            }
            Self::Circle { center, radius } => Some(RoundedBox {
                min: center.widen(),
                max: center.widen(),
                radius: radius.widen(),
            }),
            _ => None,
        }
    }

    /// The width across the narrowest part. A polygon with an area counts as thick enough.
    #[inline(always)]
    pub(crate) fn thickness(self) -> T {
        match self {
            Self::Rect { min, max } => at_most(max.x - min.x, max.y - min.y),
            Self::Circle { radius, .. } | Self::Capsule { radius, .. } => radius + radius,
            Self::Convex { corners: [_] | [_, _], .. } => T::ZERO,
            Self::Convex { .. } => T::POSITIVE_INFINITY,
        }
    }

    /// The largest coordinate that can round a contact with this shape.
    ///
    /// A rectangle's sides are exact however far they reach. So it counts with its point nearest to
    /// the origin, and a contact further out counts through the other shape.
    #[inline(always)]
    pub(crate) fn magnitude(self) -> T {
        let Rect { min, max, .. } = self.bounds();
        let (low, high) = if self.is_rect() { (min, -max) } else { (-min, max) };
        at_least(at_least(at_least(low.x, low.y), at_least(high.x, high.y)), T::ZERO)
    }
}
