//! `Walker` and `Obstacle`: the fields that each is saved as, and the checks that a loaded one must pass.

use core::marker::PhantomData;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::{require, require_amount, require_shape, saved_as};
use super::state::as_unit;
use super::whole::whole;
use crate::number::Real;
use crate::number::compare::at_most;
use crate::shape::AnyShape;
use crate::vec2::{Vec2, Vector};
use crate::walk::{Behavior, Obstacle, Walker};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Walker", rename = "Walker", deny_unknown_fields)]
#[serde(bound(deserialize = "T: Real + Deserialize<'de>"))]
struct WalkerFields<V, T> {
    up: Vec2<T>,
    gravity: T,
    #[serde(default = "T::FRAC_PI_4")]
    max_slope: T,
    #[serde(default = "T::zero")]
    step_height: T,
    #[serde(skip)]
    vector: PhantomData<V>,
}

saved_as!(Walker<V, T>, WalkerFields, check_walker);

fn check_walker<V, T: Real, E: Error>(walker: Walker<V, T>) -> Result<Walker<V, T>, E> {
    require(walker.up.is_normalized(), "a Walker's `up` must be a unit vector")?;
    require_amount(walker.gravity, "a Walker's `gravity`")?;
    require_amount(walker.step_height, "a Walker's `step_height`")?;
    // A quarter turn that was typed as 1.571 is one.
    let is_slope = (T::ZERO..=T::narrow(1.571)).contains(&walker.max_slope);
    require(is_slope, "a Walker's `max_slope` must be from 0 to a quarter turn, in radians")?;
    Ok(Walker {
        up: as_unit(walker.up),
        max_slope: at_most(walker.max_slope, T::FRAC_PI_2()),
        ..walker
    })
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Obstacle", deny_unknown_fields)]
#[serde(bound(serialize = "T: Serialize", deserialize = "T: Deserialize<'de>"))]
struct SavedObstacle<V: Vector<T>, T: Real> {
    shape: AnyShape<V, T>,
    #[serde(default)]
    one_way: bool,
    #[serde(default = "zero")]
    offset: Vec2<T>,
    #[serde(default = "T::zero")]
    angle: T,
    #[serde(default = "zero")]
    pivot: Vec2<T>,
}

fn zero<T: Real>() -> Vec2<T> {
    Vec2::ZERO
}

/// Needs the `serde` feature.
impl<V: Vector<T>, T: Real + Serialize> Serialize for Obstacle<V, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Behavior { is_one_way: one_way, offset, angle, pivot } = self.behavior;
        SavedObstacle { shape: self.shape, one_way, offset, angle, pivot }.serialize(serializer)
    }
}

/// Needs the `serde` feature.
impl<'de, V: Vector<T>, T: Real + Deserialize<'de>> Deserialize<'de> for Obstacle<V, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedObstacle { shape, one_way, offset, angle, pivot } = whole(deserializer)?;
        let numbers = [offset, pivot, Vec2::splat(angle)];
        require_shape(&numbers, T::ZERO, "an Obstacle", "`offset`, `angle` and `pivot`")?;
        Ok(Self { shape, behavior: Behavior { is_one_way: one_way, offset, angle, pivot } })
    }
}
