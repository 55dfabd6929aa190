//! `Walker` and `Obstacle`: the fields that each is saved as, and the checks that a loaded one must pass.

use core::marker::PhantomData;

use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::fields::{require, require_amount, require_finite, saved_with_vectors};
use super::state::as_unit;
use crate::number::Real;
use crate::number::compare::at_most;
use crate::shape::AnyShape;
use crate::vec2::{Vec2, Vector};
use crate::walk::{Behavior, Obstacle, Walker};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Walker", rename = "Walker", deny_unknown_fields)]
struct WalkerFields<V, T> {
    up: Vec2<T>,
    gravity: T,
    max_slope: T,
    step_height: T,
    #[serde(skip)]
    vector: PhantomData<V>,
}

saved_with_vectors!(Walker, WalkerFields, check_walker);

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
    one_way: bool,
    offset: Vec2<T>,
    angle: T,
    pivot: Vec2<T>,
}

/// The saved form is flat, where the type keeps all but the shape together.
struct ObstacleFields<V, T>(PhantomData<(V, T)>);

impl<V: Vector<T>, T: Real> ObstacleFields<V, T> {
    fn serialize<S: serde::Serializer>(
        obstacle: &Obstacle<V, T>,
        serializer: S,
    ) -> Result<S::Ok, S::Error>
    where
        T: Serialize,
    {
        let Obstacle { shape, behavior: Behavior { is_one_way: one_way, offset, angle, pivot } } =
            *obstacle;
        SavedObstacle { shape, one_way, offset, angle, pivot }.serialize(serializer)
    }

    fn deserialize<'de, D: serde::Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Obstacle<V, T>, D::Error>
    where
        T: Deserialize<'de>,
    {
        let SavedObstacle { shape, one_way, offset, angle, pivot } =
            Deserialize::deserialize(deserializer)?;
        Ok(Obstacle { shape, behavior: Behavior { is_one_way: one_way, offset, angle, pivot } })
    }
}

saved_with_vectors!(Obstacle, ObstacleFields, check_obstacle);

fn check_obstacle<V, T: Real, E: Error>(obstacle: Obstacle<V, T>) -> Result<Obstacle<V, T>, E> {
    let Behavior { offset, angle, pivot, .. } = obstacle.behavior;
    require_finite(
        [offset, pivot, Vec2::splat(angle)],
        "an Obstacle's `offset`, `angle` and `pivot`",
    )?;
    Ok(obstacle)
}
