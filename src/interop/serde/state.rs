//! The state types: the fields that each is saved as, and the checks that a loaded one must pass.

use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::fields::{as_pair, require, require_amount, saved_as};
use super::whole::whole;
use crate::aim::intercept::Intercept;
use crate::blend::ease::Ease;
use crate::motion::mover::Mover;
use crate::motion::path::{PathCursor, PathStep};
use crate::motion::spring::Spring;
use crate::motion::steering::Steering;
use crate::motion::tween::{Repeat, Tween};
use crate::number::Real;
use crate::rotation::dir::Dir;
use crate::vec2::{Vec2, Vector};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Dir", transparent)]
struct DirFields<T> {
    unit: Vec2<T>,
}

saved_as!(Dir<T>, DirFields, check_dir);

fn check_dir<T: Real, E: Error>(dir: Dir<T>) -> Result<Dir<T>, E> {
    require(dir.unit.is_normalized(), "a Dir must be a unit vector")?;
    Ok(Dir { unit: as_unit(dir.unit) })
}

/// What the crate wrote keeps its bits. What was typed with fewer digits is made a true unit.
pub(super) fn as_unit<T: Real>(vector: Vec2<T>) -> Vec2<T> {
    let as_written = (vector.length_squared() - T::ONE).abs() <= T::narrow(8.0) * T::epsilon();
    if as_written { vector } else { vector.normalize() }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Spring", rename = "Spring", deny_unknown_fields)]
struct SpringFields<T> {
    angular_frequency: T,
    damping_ratio: T,
}

saved_as!(Spring<T>, SpringFields, check_spring);

fn check_spring<T: Real, E: Error>(spring: Spring<T>) -> Result<Spring<T>, E> {
    require_amount(spring.angular_frequency, "a Spring's `angular_frequency`")?;
    require_amount(spring.damping_ratio, "a Spring's `damping_ratio`")?;
    Ok(spring)
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Steering", rename = "Steering", deny_unknown_fields)]
struct SteeringFields<T> {
    max_speed: T,
    max_acceleration: T,
}

saved_as!(Steering<T>, SteeringFields, check_steering);

fn check_steering<T: Real, E: Error>(steering: Steering<T>) -> Result<Steering<T>, E> {
    require_amount(steering.max_speed, "a Steering's `max_speed`")?;
    require_amount(steering.max_acceleration, "a Steering's `max_acceleration`")?;
    Ok(steering)
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Tween", rename = "Tween", deny_unknown_fields)]
#[serde(bound(deserialize = "X: Deserialize<'de>, T: Deserialize<'de>"))]
struct TweenFields<X, T> {
    #[serde(deserialize_with = "whole")]
    from: X,
    #[serde(deserialize_with = "whole")]
    to: X,
    duration: T,
    #[serde(default)]
    elapsed: f64,
    #[serde(default)]
    ease: Ease,
    #[serde(default)]
    repeat: Repeat,
}

saved_as!(
    Tween<X, T>, TweenFields<X, T>, check_tween,
    [X: Serialize, T: Serialize],
    [X: Deserialize<'de>, T: Real + Deserialize<'de>]
);

fn check_tween<X, T: Real, E: Error>(tween: Tween<X, T>) -> Result<Tween<X, T>, E> {
    require_amount(tween.duration, "a Tween's `duration`")?;
    require_amount(tween.elapsed, "a Tween's `elapsed`")?;
    // A JSON parser may be a last digit out, which must not cost a finished tween its saved game.
    let in_cycle = tween.elapsed * (1.0 - 1e-6) <= tween.cycle();
    require(in_cycle, "a Tween's `elapsed` must not exceed one cycle of its `duration`")?;
    Ok(Tween { elapsed: tween.within_cycle(tween.elapsed), ..tween })
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Mover", rename = "Mover", deny_unknown_fields)]
struct MoverFields<V: Vector<T>, T> {
    #[serde(with = "as_pair")]
    position: V,
    remainder: Vec2<T>,
}

saved_as!(Mover<V, T>, MoverFields, check_mover);

fn check_mover<V: Vector<T>, T: Real, E: Error>(mover: Mover<V, T>) -> Result<Mover<V, T>, E> {
    let position = Vec2::from_vector(mover.position);
    require(position.is_finite(), "a Mover's `position` must be finite")?;
    let slack = position.abs() * T::epsilon() - mover.remainder.abs();
    require(
        slack.min_element() >= T::ZERO,
        "a Mover's `remainder` must be no more than the rounding of its `position`",
    )?;
    Ok(mover)
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "PathCursor", rename = "PathCursor", deny_unknown_fields)]
struct PathCursorFields {
    waypoint: usize,
    distance: f64,
    facing_leg: usize,
}

saved_as!(PathCursor, PathCursorFields, check_cursor);

/// Any indices are safe, since the path may change under a cursor anyway.
fn check_cursor<E: Error>(cursor: PathCursor) -> Result<PathCursor, E> {
    require_amount(cursor.distance, "a PathCursor's `distance`")?;
    Ok(cursor)
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "PathStep", rename = "PathStep", deny_unknown_fields)]
struct PathStepFields<V: Vector<T>, T> {
    #[serde(with = "as_pair")]
    position: V,
    direction: Vec2<T>,
    leftover: Option<T>,
}

saved_as!(PathStep<V, T>, PathStepFields, check_step);

fn check_step<V, T: Real, E: Error>(step: PathStep<V, T>) -> Result<PathStep<V, T>, E> {
    let is_direction = step.direction.is_normalized() || step.direction == Vec2::ZERO;
    require(is_direction, "a PathStep's `direction` must be a unit vector or zero")?;
    require_amount(step.leftover.unwrap_or(T::ZERO), "a PathStep's `leftover`")?;
    Ok(step)
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Intercept", rename = "Intercept", deny_unknown_fields)]
struct InterceptFields<V: Vector<T>, T> {
    time: T,
    #[serde(with = "as_pair")]
    point: V,
}

saved_as!(Intercept<V, T>, InterceptFields, check_intercept);

fn check_intercept<V, T: Real, E: Error>(hit: Intercept<V, T>) -> Result<Intercept<V, T>, E> {
    require_amount(hit.time, "an Intercept's `time`")?;
    Ok(hit)
}
