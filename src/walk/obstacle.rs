//! A shape, and how it behaves under a walker.

use crate::number::Real;
use crate::shape::AnyShape;
use crate::shape::pair::{Behavior, Form, HasForm};
use crate::vec2::{Vec2, Vector};

/// A shape that is one-way, or has moved in this frame. A plain shape needs no `Obstacle` around it.
///
/// One that holds a NaN anywhere is passed over.
///
/// ```
/// use veer2d::shape::Rect;
/// use veer2d::walk::{Obstacle, Walker};
///
/// let (body, step) = (Rect::from_corners([-6.0, 0.0], [6.0, 16.0]), [2.0, 11.0]);
/// let lift = Rect::from_corners([-20.0, -4.0], [20.0, 0.0]).translate(step);
/// let lifts = [Obstacle::new(lift).one_way().moved_by(step)];
/// let walked = Walker::new([0.0, 1.0], 900.0).walk(body, [24.0, 0.0], [0.0, 0.0], 0.1, lifts);
/// assert_eq!(walked.position, [26.0, 11.0]);
/// ```
#[doc(alias("AnimatableBody2D", "PlatformEffector2D"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obstacle<V, T = f32> {
    pub(crate) shape: AnyShape<V, T>,
    pub(crate) behavior: Behavior<T>,
}

impl<T: Real, V: Vector<T>> Obstacle<V, T> {
    /// A solid obstacle that stands still. The shape is where it is now, after any move.
    #[inline]
    #[must_use]
    pub fn new(shape: impl Into<AnyShape<V, T>>) -> Self {
        Self { shape: shape.into(), behavior: Behavior::STILL }
    }

    /// Makes it solid only from above.
    #[doc(alias = "one_way_collision")]
    #[inline]
    #[must_use]
    pub fn one_way(self) -> Self {
        Self { behavior: Behavior { is_one_way: true, ..self.behavior }, ..self }
    }

    /// Says how far it has come in this frame. It replaces any earlier offset.
    #[inline]
    #[must_use]
    pub fn moved_by(self, offset: impl Vector<T>) -> Self {
        Self { behavior: Behavior { offset: Vec2::from_vector(offset), ..self.behavior }, ..self }
    }

    /// Says how far it has turned in this frame, about where the `pivot` is now. It replaces any earlier
    /// turn. A rider is carried round, and stays upright.
    #[inline]
    #[must_use]
    pub fn turned_by(self, angle: T, pivot: V) -> Self {
        let pivot = Vec2::from_vector(pivot);
        Self { behavior: Behavior { angle, pivot, ..self.behavior }, ..self }
    }

    /// Where it is now.
    #[inline]
    #[must_use]
    pub fn shape(&self) -> AnyShape<V, T> {
        self.shape
    }
}

impl<T: Real, V: Vector<T>> HasForm<V, T> for Obstacle<V, T> {
    #[inline(always)]
    fn form(&self) -> Form<'_, V, T> {
        let Behavior { offset, angle, pivot, .. } = self.behavior;
        if offset.is_nan() | angle.is_nan() | pivot.is_nan() {
            return Form::Circle { center: Vec2::NAN, radius: T::ZERO };
        }
        self.shape.form()
    }

    #[inline(always)]
    fn walker_behavior(&self) -> Option<&Behavior<T>> {
        Some(&self.behavior)
    }
}
