//! A shape, and how it behaves under a walker.

use core::any::Any;

use super::behavior::Behavior;
use crate::number::Real;
use crate::shape::AnyShape;
use crate::shape::pair::{Form, HasForm};
use crate::vec2::{Vec2, Vector};

/// What a walker's list may hold: any [shape](crate::shape), an [`Obstacle`], or a reference to either.
///
/// Use it as the bound of code that passes a level on. The trait is sealed.
///
/// ```
/// use veer2d::shape::{Circle, Rect};
/// use veer2d::walk::{Obstacle, Solid, Walker};
/// use veer2d::{Vec2, vec2};
///
/// fn is_safe(spawn: Vec2, level: &[impl Solid<Vec2>]) -> bool {
///     let body = Circle::new(vec2(0.0, 6.0), 6.0);
///     Walker::new(Vec2::Y, 900.0).walk(body, spawn, Vec2::ZERO, 0.0, level).floor.is_some()
/// }
/// let ledge = Rect::from_corners(vec2(-20.0, -4.0), vec2(20.0, 0.0));
/// assert!(is_safe(Vec2::ZERO, &[ledge]) && is_safe(Vec2::ZERO, &[Obstacle::new(ledge).one_way()]));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a shape or an `Obstacle` with the walker's vector type",
    note = "to mix kinds of shape in one list, make each an `AnyShape` or an `Obstacle`"
)]
#[expect(private_bounds, reason = "the private supertrait seals it")]
pub trait Solid<V, T = f32>: Copy + HasForm<V, T> {}

#[diagnostic::do_not_recommend]
impl<V, T, S: Copy + HasForm<V, T>> Solid<V, T> for S {}

/// A shape that is one-way, or has moved in this frame. A plain shape needs no `Obstacle` around it.
///
/// One that holds a NaN anywhere is passed over. One whose move is infinite stands still.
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

    /// Whether it is solid only from above.
    #[inline]
    #[must_use]
    pub fn is_one_way(&self) -> bool {
        self.behavior.is_one_way
    }

    /// How far it has come in this frame, as [`moved_by`](Self::moved_by) said. Otherwise it is zero.
    ///
    /// ```
    /// # use veer2d::{shape::Circle, walk::Obstacle};
    /// let rock = Obstacle::new(Circle::new([0.0, 0.0], 8.0));
    /// assert_eq!([rock.offset(), rock.moved_by([2.0, 1.0]).offset()], [[0.0, 0.0], [2.0, 1.0]]);
    /// assert!(!rock.is_one_way() && rock.one_way().is_one_way());
    /// ```
    #[inline]
    #[must_use]
    pub fn offset(&self) -> V {
        self.behavior.offset.into_vector()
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
    fn attachment(&self) -> Option<&dyn Any> {
        Some(&self.behavior)
    }
}
