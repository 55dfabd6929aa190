//! Components and resources that hold veer2d's types.
//!
//! Those types do not implement `Reflect`, so what holds them reflects as one opaque value. Scenes
//! then save it through serde.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use veer2d::Spring;
use veer2d::shape::{AnyShape, Circle};
use veer2d::spatial::ShapeIndex;
use veer2d::walk::Walker;

/// A solid shape, around the entity's `Transform`.
#[derive(Component, Reflect, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[reflect(opaque, Component, Clone, Serialize, Deserialize)]
pub struct Collider(pub AnyShape<Vec2>);

#[derive(Component, Reflect, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[reflect(opaque, Component, Clone, Serialize, Deserialize)]
pub struct Player {
    pub walker: Walker<Vec2>,
    pub run: f32,
    pub velocity: Vec2,
}

/// What the player stands on and runs against.
#[derive(Component, Reflect, Default, Debug, PartialEq)]
#[reflect(Component)]
pub struct Touching {
    pub floor: Option<Entity>,
    pub wall: Option<Entity>,
}

#[derive(Component, Reflect, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[reflect(opaque, Component, Clone, Serialize, Deserialize)]
pub struct Follow {
    pub spring: Spring,
    pub velocity: Vec2,
    /// Where the player was in the last frame.
    pub target: Vec2,
}

#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct Coin {
    pub radius: f32,
}

/// An index knows shapes by their place in its list, so the entities are kept in the same order.
#[derive(Resource, Default)]
pub struct Coins {
    pub index: ShapeIndex<Circle<Vec2>>,
    pub entities: Vec<Entity>,
}
