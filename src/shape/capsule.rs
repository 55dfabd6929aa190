//! A segment with a thickness.

use core::fmt::{self, Debug, Formatter};
use core::marker::PhantomData;

use super::pair::{Form, HasForm};
use crate::number::Real;
use crate::number::compare::clamp_setting;
use crate::vec2::{Vec2, Vector};

/// All points within a radius of a segment: a bar with round ends. With equal ends it is a circle.
///
/// ```
/// use veer2d::shape::{Capsule, Shape};
///
/// let player = Capsule::new([0.0, 0.5], [0.0, 1.5], 0.5);
/// assert_eq!(player.bounds().size(), [1.0, 2.0]);
/// assert_eq!(player.closest_point([3.0, 1.0]), [0.5, 1.0]);
/// ```
#[doc(alias = "Stadium")]
#[derive(Clone, Copy, PartialEq)]
pub struct Capsule<V = Vec2, T = f32> {
    pub(crate) a: Vec2<T>,
    pub(crate) b: Vec2<T>,
    pub(crate) radius: T,
    pub(crate) vector: PhantomData<V>,
}

impl<T: Real, V: Vector<T>> Capsule<V, T> {
    /// The capsule whose round ends have the centres `a` and `b`.
    ///
    /// A negative radius counts as 0, and an infinite one as `T::MAX`.
    #[inline]
    #[must_use]
    pub fn new(a: V, b: V, radius: T) -> Self {
        let (a, b) = (Vec2::from_vector(a), Vec2::from_vector(b));
        Self { a, b, radius: clamp_setting(radius), vector: PhantomData }
    }

    /// The centre of the first end.
    #[inline]
    #[must_use]
    pub fn a(&self) -> V {
        self.a.into_vector()
    }

    /// The centre of the second end.
    #[inline]
    #[must_use]
    pub fn b(&self) -> V {
        self.b.into_vector()
    }

    /// Half the thickness, which is never negative.
    #[inline]
    #[must_use]
    pub fn radius(&self) -> T {
        self.radius
    }

    /// The same capsule, moved by `offset`.
    #[inline]
    #[must_use]
    pub fn translate(self, offset: impl Vector<T>) -> Self {
        let offset = Vec2::from_vector(offset);
        Self { a: self.a + offset, b: self.b + offset, ..self }
    }
}

impl<V, T: Debug> Debug for Capsule<V, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Capsule")
            .field("a", &self.a)
            .field("b", &self.b)
            .field("radius", &self.radius)
            .finish()
    }
}

impl<T: Real, V: Vector<T>> HasForm<V, T> for Capsule<V, T> {
    #[inline(always)]
    fn form(&self) -> Form<'_, V, T> {
        Form::Capsule { a: self.a, b: self.b, radius: self.radius }
    }
}
