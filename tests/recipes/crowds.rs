//! The recipes for thousands of units.

use rayon::prelude::*;
use veer2d::collide::{Moved, move_and_slide, reach};
use veer2d::shape::{Capsule, Circle, Hit, Rect, Segment, Shape};
use veer2d::spatial::ShapeIndex;
use veer2d::{Vec2, move_towards, separation, vec2};

use crate::{CLOCKS, lasting};

include!("pasted/crowds.rs");

/// Each clock, with 1 and with -1 for the mirror image.
fn games() -> impl Iterator<Item = (f32, &'static [f32])> {
    CLOCKS.into_iter().flat_map(|clock| [(1.0, clock), (-1.0, clock)])
}

fn row(way: f32, xs: &[f32]) -> ShapeIndex<Circle> {
    xs.iter().map(|x| Circle::new(vec2(x * way, 0.0), 3.0)).collect()
}

/// 24 units, 12 apart.
fn squad(way: f32) -> Vec<Vec2> {
    (0..24_u8).map(|unit| vec2(f32::from(unit % 6) * way, f32::from(unit / 6)) * 12.0).collect()
}

fn least_distance(units: &[Vec2]) -> f32 {
    let pairs = (0..units.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.map(|(a, b)| units[a].distance(units[b])).fold(f32::MAX, f32::min)
}

#[test]
fn a_body_slides_along_a_large_level_and_knows_its_tile() {
    let tile = |x: i16| Rect::from_min_size(vec2(f32::from(x) * 16.0, -16.0), [16.0, 16.0]);
    let level: ShapeIndex<_> = (-1000..1000).map(tile).collect();
    for (way, clock) in games() {
        let (body, velocity) = (Circle::new(Vec2::ZERO, 8.0), vec2(128.0 * way, -60.0));
        let (mut position, mut found, mut floor) = (vec2(8.0 * way, 20.0), Vec::new(), None);
        for dt in lasting(clock, 1.0) {
            let moved = slide(body, position, velocity, dt, &level, &mut found);
            position = moved.position;
            floor = moved.contacts().next().map(|contact| level.shapes()[found[contact.index]]);
        }
        // Up to 1,000 frames each round the position.
        assert!(position.abs_diff_eq(vec2(136.0 * way, 8.0), 0.01), "{position}");
        assert_eq!(floor.map(|tile| tile.center().x), Some(136.0 * way));
    }
}

#[test]
fn a_bullet_hits_the_first_foe_even_at_point_blank_range() {
    for (way, clock) in games() {
        for (xs, victim) in [([0.0, 410.0, 400.0], 2), ([0.0, -2.0, 400.0], 1)] {
            let (units, mut bullet) = (row(way, &xs), vec2(-way, 0.0));
            let hit = lasting(clock, 1.0)
                .find_map(|dt| fly(&mut bullet, Vec2::X * 3000.0 * way, dt, 0, &units));
            assert_eq!(hit, Some(victim));
        }
    }
}

#[test]
fn hits_and_neighbours_come_nearest_first() {
    for way in [1.0, -1.0] {
        let units = row(way, &[53.0, -20.0, 13.0, 200.0, 1.0, 33.0]);
        let hits = hits_along(Vec2::ZERO, Vec2::X * 80.0 * way, &units, &mut Vec::new());
        let hits: Vec<_> = hits.iter().map(|(unit, hit)| (*unit, hit.fraction)).collect();
        assert_eq!(hits, [(4, 0.0), (2, 0.125), (5, 0.375), (0, 0.625)]);
        assert_eq!(k_nearest(Vec2::ZERO, 4, f32::INFINITY, &units), [4, 2, 1, 5]);
        assert_eq!(k_nearest(Vec2::ZERO, 4, 15.0, &units), [4, 2]);
    }
}

#[test]
fn a_thin_trigger_is_entered_and_left_once() {
    for (way, clock) in games() {
        let gate = |x: f32| Rect::from_center_size(vec2(x * way, 0.0), [1.0, 50.0]);
        let triggers = ShapeIndex::from_iter([100.0, 300.0].map(gate));
        let (mut position, mut inside, mut events) = (Vec2::ZERO, vec![], vec![]);
        for dt in lasting(clock, 0.6) {
            let from = position;
            position.x += 900.0 * way * dt;
            let [entered, left] =
                entered_and_left(Capsule::new(from, position, 4.0), &triggers, &mut inside);
            events.extend(entered.into_iter().map(|it| ("enter", it)));
            events.extend(left.into_iter().map(|it| ("leave", it)));
        }
        assert_eq!(events, [("enter", 0), ("leave", 0), ("enter", 1), ("leave", 1)]);
    }
}

#[test]
fn a_crowd_gets_through_a_door_of_one_to_three_bodies_and_never_into_a_wall() {
    let body = Circle::new(Vec2::ZERO, 4.0);
    for ((way, clock), half) in
        games().filter(|(_, clock)| clock[0] > 0.001).zip([5.0, 8.0, 12.0].repeat(2))
    {
        let post = |side: f32| {
            Rect::from_corners(vec2(80.0 * way, 20.0 + side * half), vec2(88.0 * way, side * 999.0))
        };
        let (walls, mut units, mut index) =
            ([post(1.0), post(-1.0)], squad(way), ShapeIndex::new());
        for dt in lasting(clock, 8.0) {
            push_apart(body, &mut units, vec2(130.0 * way, 20.0), 60.0 * dt, &walls, &mut index);
            // δ is under 0.001 here.
            assert!(
                units.iter().all(|&at| walls.iter().all(|wall| wall.signed_distance(at) > 3.999))
            );
        }
        assert!(units.iter().all(|at| at.x * way > 88.0), "{half} {clock:?} {units:?}");
        (0..60).for_each(|_| push_apart(body, &mut units, Vec2::ZERO, 0.0, &walls, &mut index));
        assert!(least_distance(&units) > 7.9, "without pressure they part");
    }
}

#[test]
fn solid_units_close_up_and_never_overlap() {
    for (way, clock) in games().filter(|(_, clock)| clock[0] > 0.001) {
        let (body, mut units, mut index) =
            (Circle::new(Vec2::ZERO, 4.0), squad(way), ShapeIndex::new());
        for dt in lasting(clock, 1.0) {
            move_solid(body, &mut units, vec2(45.0 * way, 25.0), 60.0 * dt, &mut index);
            // δ is under 0.001 here.
            assert!(least_distance(&units) > 7.999);
        }
        assert!(least_distance(&units) < 8.001);
    }
}

#[test]
fn threads_give_the_pushes_of_a_plain_loop() {
    let units = squad(1.0);
    let index = units.iter().map(|&at| Circle::new(at, 0.0)).collect();
    let plain: Vec<_> =
        units.iter().map(|&at| separation(at, units.iter().copied(), 20.0)).collect();
    assert_eq!(pushes(&units, 20.0, &index), plain);
}
