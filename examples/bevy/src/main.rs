//! A player runs up a hill in a Bevy app without a window, and picks up coins, and a camera follows.

mod parts;
mod systems;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use parts::{Coin, Coins, Collider, Follow, Player, Touching};
use veer2d::Spring;
use veer2d::shape::{AnyShape, Convex, Rect};
use veer2d::walk::Walker;

fn app() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, TransformPlugin))
        .register_type::<Collider>()
        .register_type::<Player>()
        .register_type::<Touching>()
        .register_type::<Follow>()
        .register_type::<Coin>()
        .init_resource::<Coins>()
        .add_systems(
            Update,
            (systems::walk, systems::index_coins, systems::collect, systems::follow).chain(),
        );
    app
}

/// Spawns a level that leads right if `way` is 1, and its mirror image if it is -1.
fn spawn_level(world: &mut World, way: f32) {
    let at = |x: f32, y: f32| Transform::from_xyz(x * way, y, 0.0).with_scale(vec3(way, 1.0, 1.0));
    let tile = AnyShape::from(Rect::from_min_size(Vec2::ZERO, [16.0, 16.0]));
    let slope = Convex::hull([Vec2::ZERO, vec2(16.0, 0.0), vec2(16.0, 16.0)]).expect("a triangle");
    for column in -2..30_i16 {
        // The ground is flat, rises by four tiles, and is flat again.
        let (x, top) = (f32::from(column) * 16.0, f32::from((column - 8).clamp(0, 4)) * 16.0);
        world.spawn((Name::new(format!("tile {column}")), Collider(tile), at(x, top - 16.0)));
        if (8..12).contains(&column) {
            world.spawn((Collider(slope.into()), at(x, top)));
        }
        for height in [14.0, 80.0].into_iter().filter(|_| (0..25).contains(&column)) {
            world.spawn((Coin { radius: 8.0 }, at(x, top + height)));
        }
    }
    // A beam that is stood on its end.
    let beam = Collider(Rect::from_center_size(Vec2::ZERO, [64.0, 8.0]).into());
    let upright = Quat::from_rotation_z(std::f32::consts::FRAC_PI_2);
    world.spawn((Name::new("gate"), beam, at(402.0, 96.0).with_rotation(upright)));

    world.spawn((
        Player { walker: Walker::new(Vec2::Y, 900.0), run: 120.0 * way, velocity: Vec2::ZERO },
        Collider(Rect::from_corners(vec2(-6.0, 0.0), vec2(6.0, 16.0)).into()),
        Touching::default(),
        Transform::from_xyz(0.0, 0.0, 1.0),
    ));
    let follow = Follow { spring: Spring::critical(0.2), velocity: Vec2::ZERO, target: Vec2::ZERO };
    world.spawn((follow, Transform::from_xyz(0.0, 0.0, 999.0)));
}

/// Plays for six seconds, with frames of the given milliseconds in turn, and checks the outcome.
fn play(way: f32, frames: &[u64]) {
    let mut app = app();
    spawn_level(app.world_mut(), way);
    let mut frames = frames.iter().cycle().copied().map(Duration::from_millis);
    while app.world().resource::<Time>().elapsed_secs() < 6.0 {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(frames.next().expect("a frame")));
        app.update();
        let mut touching = app.world_mut().query::<&Touching>();
        assert!(touching.iter(app.world()).all(|it| it.floor.is_some()), "the player hopped");
    }

    let world = app.world_mut();
    let coins = world.query::<&Coin>().iter(world).count();
    let camera = *world.query_filtered::<&Transform, With<Follow>>().single(world).expect("one");
    let (player, touching) = world.query::<(&Transform, &Touching)>().single(world).expect("one");
    let name = |entity: Option<Entity>| Some(world.get::<Name>(entity?)?.as_str());
    // The gate's side is at 398, and its quaternion is rounded. δ is under 0.001 there.
    assert!(player.translation.abs_diff_eq(vec3(392.0 * way, 64.0, 1.0), 0.001), "{player:?}");
    assert_eq!([touching.floor, touching.wall].map(name), [Some("tile 24"), Some("gate")]);
    assert_eq!(coins, 25, "only the high coins are left");
    assert!(camera.translation.abs_diff_eq(player.translation.with_z(999.0), 0.001));
    println!("the player stands at the gate, at {}", player.translation);
}

fn main() {
    for way in [1.0, -1.0] {
        for frames in [&[16][..], &[50], &[7, 33, 4, 100]] {
            play(way, frames);
        }
    }
}
