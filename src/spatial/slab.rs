//! The strip that a long shape lies in. At a slant, its box is nearly all empty, and the strip is not.

use super::area::{is_ordinary, padding};
use super::node::{Node, mask};
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::pair::Form;
use crate::shape::polygon;
use crate::vec2::{Vec2, Vector};

/// The points whose product with the unit `normal` is from `low` to `high`.
pub(super) struct Slab<T> {
    normal: Vec2<T>,
    low: T,
    high: T,
}

impl<T: Real> Slab<T> {
    /// One that holds every place where a query could meet the shape, unless its box does as well.
    pub(super) fn around<V: Vector<T>>(form: Form<'_, V, T>) -> Option<Self> {
        if !is_ordinary(form.magnitude()) {
            return None;
        }
        let padding = padding(form.magnitude());
        match form {
            Form::Rect { .. } | Form::Circle { .. } => None,
            Form::Capsule { a, b, radius } => Self::along(b - a, [a, b], radius + padding),
            Form::Convex { corners, .. } => {
                let sides = polygon::edges(corners).map(|side| side.b - side.a);
                let longest = sides
                    .reduce(|a, b| if b.length_squared() > a.length_squared() { b } else { a })?;
                Self::along(longest, corners.iter().copied().map(Vec2::from_vector), padding)
            }
        }
    }

    fn along(
        direction: Vec2<T>,
        points: impl IntoIterator<Item = Vec2<T>>,
        margin: T,
    ) -> Option<Self> {
        let normal = direction.perp().try_normalize()?;
        let heights = points.into_iter().map(|point| normal.dot(point));
        let none = (T::POSITIVE_INFINITY, T::MINUS_INFINITY);
        let (low, high) =
            heights.fold(none, |(low, high), it| (at_most(low, it), at_least(high, it)));
        Some(Self { normal, low: low - margin, high: high + margin })
    }

    /// The lanes of a full node whose boxes meet it.
    pub(super) fn lanes(&self, Node { sides: [left, bottom, right, top] }: &Node<T>) -> u8 {
        mask(|i| {
            let a = Vec2::new(left[i], bottom[i]) * self.normal;
            let b = Vec2::new(right[i], top[i]) * self.normal;
            (a.zip_map(b, at_most).element_sum() <= self.high)
                & (a.zip_map(b, at_least).element_sum() >= self.low)
        })
    }
}
