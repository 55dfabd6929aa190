//! Reflection, the conversions, and the manual's page.

use std::time::Duration;

use bevy::math::bounding::Aabb2d;
use bevy::prelude::*;
use bevy::reflect::serde::{ReflectDeserializer, ReflectSerializer};
use bevy::time::TimeUpdateStrategy;
use serde::de::DeserializeSeed;
use veer2d::{Dir, Spring, shape, transform, walk::Walker};

use crate::parts::{Collider, Follow, Player, Touching};

fn through_a_scene_file<C: FromReflect + PartialEq + std::fmt::Debug>(component: C) {
    let app = crate::app();
    let registry = app.world().resource::<AppTypeRegistry>().read();
    let text = ron::to_string(&ReflectSerializer::new(&component, &registry)).unwrap();
    let mut file = ron::Deserializer::from_str(&text).unwrap();
    let loaded = ReflectDeserializer::new(&registry).deserialize(&mut file).unwrap();
    assert_eq!(C::from_reflect(&*loaded), Some(component));
}

#[test]
fn components_save_and_load_through_reflection() {
    through_a_scene_file(Collider(shape::Capsule::new(Vec2::X, Vec2::Y, 0.1).into()));
    through_a_scene_file(Player { walker: Walker::new(Vec2::Y, 9.8), run: 2.0, velocity: Vec2::X });
    through_a_scene_file(Follow {
        spring: Spring::critical(0.3),
        velocity: Vec2::X,
        target: Vec2::Y,
    });
}

#[test]
fn a_collider_is_where_its_parent_puts_it() {
    let mut app = crate::app();
    let world = app.world_mut();
    let turn = Quat::from_rotation_z(std::f32::consts::FRAC_PI_2);
    let parent = world.spawn(Transform::from_xyz(100.0, -50.0, 0.0).with_rotation(turn)).id();
    // A quarter turn takes this post, 20 to the right of its parent, to a floor 20 above it.
    let post = Collider(shape::Rect::from_center_size(Vec2::ZERO, [4.0, 64.0]).into());
    let floor = world.spawn((post, Transform::from_xyz(20.0, 0.0, 0.0), ChildOf(parent))).id();
    let player = Player { walker: Walker::new(Vec2::Y, 900.0), run: 0.0, velocity: Vec2::ZERO };
    let body = Collider(shape::Circle::new(vec2(0.0, 6.0), 6.0).into());
    let start = Transform::from_xyz(100.0, 0.0, 0.0);
    let player = world.spawn((player, body, Touching::default(), start)).id();

    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
    (0..20).for_each(|_| app.update());
    assert_eq!(app.world().get::<Touching>(player).unwrap().floor, Some(floor));
    let feet = app.world().get::<Transform>(player).unwrap().translation;
    // The quaternion is rounded. δ is under 0.001 there.
    assert!(feet.abs_diff_eq(vec3(100.0, -28.0, 0.0), 0.001), "{feet}");
}

#[test]
fn bevys_types_convert_both_ways() {
    let (rect, aabb) = (Rect::new(1.0, 2.0, 4.0, 8.0), Aabb2d::new(vec2(2.5, 5.0), vec2(1.5, 3.0)));
    let (dir2, rot2) = (Dir2::NEG_X, Rot2::from_sin_cos(0.6, 0.8));
    let isometry = Isometry2d::new(vec2(10.0, 20.0), rot2);

    let area = shape::Rect::from_corners(rect.min, rect.max);
    let bounds = shape::Rect::from_corners(aabb.min, aabb.max);
    let facing = Dir::new(*dir2).unwrap();
    let turn = Dir::new([rot2.cos, rot2.sin]).unwrap();
    let place =
        transform::Transform::from_array(bevy::math::Affine2::from(isometry).to_cols_array());

    assert_eq!((area, area.size(), facing), (bounds, vec2(3.0, 6.0), Dir::NEG_X));
    // Each differs by a rounding or two of the numbers in it.
    assert!(turn.to_world(vec2(5.0, 0.0)).abs_diff_eq(vec2(4.0, 3.0), 1e-6));
    assert!(place.transform_point(vec2(5.0, 0.0)).abs_diff_eq(vec2(14.0, 23.0), 4e-6));

    let before = (rect, aabb, dir2, rot2, isometry);
    let rect = Rect::from_corners(area.min(), area.max());
    let aabb = Aabb2d { min: bounds.min(), max: bounds.max() };
    let dir2 = Dir2::new_unchecked(facing.to_vector());
    let rot2 = Rot2::from_sin_cos(turn.to_vec2().y, turn.to_vec2().x);
    let isometry = Isometry2d::new(
        place.transform_point(Vec2::ZERO),
        Rot2::radians(place.to_parts::<Vec2>().1),
    );

    assert_eq!((rect, aabb, dir2), (before.0, before.1, before.2));
    assert_eq!(isometry.translation, before.4.translation);
    assert!([rot2, isometry.rotation].iter().all(|it| it.angle_to(before.3).abs() < 1e-6));
}

/// veer2d's own tests have no Bevy to compile the page with, so its code must be this package's.
#[test]
fn the_manual_quotes_this_package() {
    let bare = |text: &str| text.split_whitespace().collect::<String>();
    let code = [include_str!("parts.rs"), include_str!("systems.rs"), include_str!("tests.rs")];
    let code = bare(&code.concat());
    let blocks: Vec<_> = include_str!("../../../docs/bevy.md").split("```rust,ignore").collect();
    assert!(blocks.len() > 1);
    for block in blocks[1..].iter().map(|block| block.split("```").next().unwrap()) {
        block.split("\n\n").for_each(|part| assert!(code.contains(&bare(part)), "{part}"));
    }
}
