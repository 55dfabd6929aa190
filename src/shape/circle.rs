//! A disc.

use core::fmt::{self, Debug, Formatter};
use core::marker::PhantomData;

use super::pair::{Form, HasForm};
use crate::number::Real;
use crate::number::compare::clamp_setting;
use crate::vec2::{Vec2, Vector};

/// A circle and its inside. With a radius of 0 it is a point.
///
/// ```
/// use veer2d::shape::{Circle, Shape};
///
/// let blast = Circle::new([0.0, 0.0], 5.0);
/// assert!(blast.contains([3.0, 4.0]));
/// assert_eq!(blast.distance(Circle::new([10.0, 0.0], 2.0)), 3.0);
/// ```
#[doc(alias("Ball", "Disc", "BoundingCircle"))]
#[derive(Clone, Copy, PartialEq)]
pub struct Circle<V = Vec2, T = f32> {
    pub(crate) center: Vec2<T>,
    pub(crate) radius: T,
    pub(crate) vector: PhantomData<V>,
}

impl<T: Real, V: Vector<T>> Circle<V, T> {
    /// The circle around `center`. A negative radius counts as 0, and an infinite one as `T::MAX`.
    #[inline]
    #[must_use]
    pub fn new(center: V, radius: T) -> Self {
        Self {
            center: Vec2::from_vector(center),
            radius: clamp_setting(radius),
            vector: PhantomData,
        }
    }

    /// The middle.
    #[inline]
    #[must_use]
    pub fn center(&self) -> V {
        self.center.into_vector()
    }

    /// The radius, which is never negative.
    #[inline]
    #[must_use]
    pub fn radius(&self) -> T {
        self.radius
    }

    /// The same circle, moved by `offset`.
    #[inline]
    #[must_use]
    pub fn translate(self, offset: impl Vector<T>) -> Self {
        Self { center: self.center + Vec2::from_vector(offset), ..self }
    }
}

impl<V, T: Debug> Debug for Circle<V, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Circle")
            .field("center", &self.center)
            .field("radius", &self.radius)
            .finish()
    }
}

impl<T: Real, V: Vector<T>> HasForm<V, T> for Circle<V, T> {
    #[inline(always)]
    fn form(&self) -> Form<'_, V, T> {
        Form::Circle { center: self.center, radius: self.radius }
    }
}
