//! Random vectors and directions.

use core::ops::{Range, RangeInclusive};

use rand::Rng;
use rand::distr::uniform::{Error, SampleBorrow, SampleRange, SampleUniform, UniformSampler};
use rand::distr::{Distribution, StandardUniform};

use crate::number::Real;
use crate::rotation::dir::Dir;
use crate::vec2::Vec2;

/// Draws `x`, then `y`. For floats that is a point in the unit square.
///
/// Needs the `rand-010` feature.
impl<T> Distribution<Vec2<T>> for StandardUniform
where
    Self: Distribution<T>,
{
    #[inline]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Vec2<T> {
        Vec2::new(self.sample(rng), self.sample(rng))
    }
}

/// Every direction is equally likely.
///
/// Needs the `rand-010` feature.
impl<T: Real> Distribution<Dir<T>> for StandardUniform
where
    Self: Distribution<T>,
{
    #[inline]
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Dir<T> {
        let turns: T = self.sample(rng);
        Dir::from_angle(turns * T::TAU())
    }
}

/// `Uniform::new(low, high)` draws points from the box between two corners.
///
/// Needs the `rand-010` feature.
impl<T: SampleUniform + Copy> SampleUniform for Vec2<T> {
    type Sampler = UniformBox<T::Sampler>;
}

/// The sampler behind `Uniform<Vec2<T>>`: one of `T`'s samplers for each axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UniformBox<S>(Vec2<S>);

impl<S: UniformSampler<X: Copy>> UniformBox<S> {
    fn between(
        low: &Vec2<S::X>,
        high: &Vec2<S::X>,
        axis: fn(S::X, S::X) -> Result<S, Error>,
    ) -> Result<Self, Error> {
        Ok(Self(Vec2::new(axis(low.x, high.x)?, axis(low.y, high.y)?)))
    }
}

impl<T: SampleUniform + Copy, S: UniformSampler<X = T>> UniformSampler for UniformBox<S> {
    type X = Vec2<T>;

    fn new<L: SampleBorrow<Vec2<T>>, H: SampleBorrow<Vec2<T>>>(
        low: L,
        high: H,
    ) -> Result<Self, Error> {
        Self::between(low.borrow(), high.borrow(), S::new)
    }

    fn new_inclusive<L: SampleBorrow<Vec2<T>>, H: SampleBorrow<Vec2<T>>>(
        low: L,
        high: H,
    ) -> Result<Self, Error> {
        Self::between(low.borrow(), high.borrow(), S::new_inclusive)
    }

    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Vec2<T> {
        Vec2::new(self.0.x.sample(rng), self.0.y.sample(rng))
    }
}

/// `rng.random_range(low..high)` draws a point from the box between two corners.
///
/// rand panics unless `low` is lower on both axes. For any two corners, use `a.min(b)..=a.max(b)`.
///
/// Needs the `rand-010` feature.
impl<T: SampleUniform + Copy + PartialOrd> SampleRange<Vec2<T>> for Range<Vec2<T>> {
    fn sample_single<R: Rng + ?Sized>(self, rng: &mut R) -> Result<Vec2<T>, Error> {
        UniformBox::<T::Sampler>::sample_single(self.start, self.end, rng)
    }

    fn is_empty(&self) -> bool {
        !(self.start.x < self.end.x && self.start.y < self.end.y)
    }
}

/// `rng.random_range(low..=high)` includes the box's far edges.
///
/// Needs the `rand-010` feature.
impl<T: SampleUniform + Copy + PartialOrd> SampleRange<Vec2<T>> for RangeInclusive<Vec2<T>> {
    fn sample_single<R: Rng + ?Sized>(self, rng: &mut R) -> Result<Vec2<T>, Error> {
        UniformBox::<T::Sampler>::sample_single_inclusive(self.start(), self.end(), rng)
    }

    fn is_empty(&self) -> bool {
        !(self.start().x <= self.end().x && self.start().y <= self.end().y)
    }
}
