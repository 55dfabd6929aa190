//! Walking, picking up coins, and the camera.

use bevy::prelude::*;
use veer2d::shape::{AnyShape, Circle};

use crate::parts::{Coin, Coins, Collider, Follow, Player, Touching};

/// The collider where its entity is, turned and scaled as that is.
fn placed(collider: &Collider, at: &GlobalTransform) -> AnyShape<Vec2> {
    let m = at.affine();
    let [x, y, origin] = [m.x_axis, m.y_axis, m.translation];
    veer2d::transform::Transform::from_array([x.x, x.y, y.x, y.y, origin.x, origin.y])
        .transform_shape(collider.0)
}

pub fn walk(
    time: Res<Time>,
    mut players: Query<(&mut Transform, &mut Player, &mut Touching, &Collider)>,
    solids: Query<(Entity, &GlobalTransform, &Collider), Without<Player>>,
) {
    let (entities, shapes): (Vec<_>, Vec<_>) =
        solids.iter().map(|(entity, at, collider)| (entity, placed(collider, at))).unzip();
    for (mut at, mut player, mut touching, body) in &mut players {
        let (position, velocity) = (at.translation.truncate(), player.velocity.with_x(player.run));
        let walked = player.walker.walk(body.0, position, velocity, time.delta_secs(), &shapes);
        at.translation = walked.position.extend(at.translation.z);
        player.velocity = walked.velocity;
        touching.floor = walked.floor.map(|contact| entities[contact.index]);
        touching.wall = walked.wall.map(|contact| entities[contact.index]);
    }
}

pub fn index_coins(mut coins: ResMut<Coins>, all: Query<(Entity, &GlobalTransform, &Coin)>) {
    let circles =
        all.iter().map(|(_, at, coin)| Circle::new(at.translation().truncate(), coin.radius));
    coins.index.rebuild(circles);
    coins.entities.clear();
    coins.entities.extend(all.iter().map(|(entity, ..)| entity));
}

pub fn collect(
    mut commands: Commands,
    coins: Res<Coins>,
    player: Single<(&Transform, &Collider), With<Player>>,
    mut found: Local<Vec<usize>>,
) {
    coins.index.overlapping(placed(player.1, &(*player.0).into()), &mut found);
    found.iter().for_each(|&index| commands.entity(coins.entities[index]).despawn());
}

pub fn follow(
    time: Res<Time>,
    player: Single<&Transform, With<Player>>,
    mut cameras: Query<(&mut Transform, &mut Follow), Without<Player>>,
) {
    let target = player.translation.truncate();
    for (mut at, mut follow) in &mut cameras {
        let (from, dt) = (at.translation.truncate(), time.delta_secs());
        let (to, velocity) =
            follow.spring.step_moving(from, follow.velocity, follow.target, target, dt);
        at.translation = to.extend(at.translation.z);
        (follow.velocity, follow.target) = (velocity, target);
    }
}
