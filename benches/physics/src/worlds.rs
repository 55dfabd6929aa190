//! One shape or ray among many obstacles.

use std::hint::black_box;

use parry2d::bounding_volume::Aabb;
use parry2d::math::Pose;
use parry2d::query::{Ray, RayCast};
use rapier2d::control::KinematicCharacterController;
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, SharedShape};
use veer2d::collide::{first_hit, move_and_slide, reach};
use veer2d::grid::Grid;
use veer2d::shape::{Circle, Rect, Shape};
use veer2d::{Vec2, Vec2f, batch, circle_points, vec2};

use crate::data::{COUNT, numbers, points};
use crate::pairs::{any, shapes, vector};
use crate::report::Report;

const TILES: i32 = 200;
const FRAMES: usize = 1000;

pub fn run(report: &mut Report) {
    slide(
        report,
        "a box",
        Rect::from_center_size(Vec2::ZERO, [0.8, 0.8]),
        SharedShape::cuboid(0.4, 0.4),
    );
    slide(report, "a circle", Circle::new(Vec2::ZERO, 0.4), SharedShape::ball(0.4));
    wedged(report);
    for across in [16, 64, 202] {
        buried(report, across);
    }
    rays(report);
    for count in [100, 1000] {
        long_list(report, count);
    }
}

/// Where a run along the tiles starts, its velocity, and its uneven `dt`.
fn run_plan() -> (Vec2f, Vec2f, Vec<f32>) {
    let clock = numbers(1, FRAMES, 0.004).iter().map(|jitter: &f32| 1.0 / 60.0 + jitter).collect();
    black_box((vec2(2.0, 0.42), vec2(10.0, -1.0), clock))
}

fn check_end(end: [f32; 2]) {
    assert!(end[0] > 100.0 && (0.39..0.43).contains(&end[1]), "ended at {end:?}");
}

fn run_on_tiles(body: impl Shape<Vec2f>) -> impl FnMut() {
    let grid = Grid::new(Vec2::ZERO, 1.0).expect("a tile has a size");
    let ((start, velocity, clock), is_solid) = (run_plan(), black_box(vec![true; TILES as usize]));
    move || {
        let step = |at, &dt| {
            let cells = grid.cells_in(reach(body, at, velocity, dt));
            let solid = cells.filter(|cell| cell.y == -1 && is_solid[cell.x as usize]);
            move_and_slide(body, at, velocity, dt, solid.map(|cell| grid.rect(cell))).position
        };
        check_end(clock.iter().fold(start, step).into());
    }
}

/// Runs along a floor of tiles. Each library finds its own nearby tiles.
fn slide(report: &mut Report, name: &str, ours: impl Shape<Vec2f>, theirs: SharedShape) {
    let grid = Grid::new(Vec2::ZERO, 1.0).expect("a tile has a size");
    let mut world = PhysicsWorld::new();
    for x in 0..TILES {
        world.insert_collider(
            ColliderBuilder::cuboid(0.5, 0.5).translation(vector(grid.center([x, -1]))),
            None,
        );
    }
    world.step();
    // A slide does not snap to the ground. The controller's other extras are off by default.
    let controller = KinematicCharacterController { snap_to_ground: None, ..Default::default() };
    let queries = world.query_pipeline();
    let (start, velocity, clock) = run_plan();

    report.row("slide", name, FRAMES).time("veer2d", run_on_tiles(ours)).time("rapier", || {
        let step = |at, &dt| {
            let (pose, wish) = (Pose::from_translation(at), vector(velocity * dt));
            at + controller.move_shape(dt, &queries, &*theirs, &pose, wish, |_| ()).translation
        };
        check_end(clock.iter().fold(vector(start), step).into());
    });
}

/// A circle that touches six others, and is pressed in a new direction each time. The other column
/// is a slide along tiles, for scale.
fn wedged(report: &mut Report) {
    let (body, velocities): (_, Vec<Vec2f>) = (Circle::new(Vec2::ZERO, 8.0), points(1, FRAMES));
    let places: Vec<Vec2f> = points(2, FRAMES);
    let rings: Vec<Vec<_>> = places
        .iter()
        .map(|&at| circle_points(at, 16.0, 6).map(|center| body.translate(center)).collect())
        .collect();
    report
        .row("tight", "a circle among six", FRAMES)
        .time("veer2d", || {
            for ((&at, &velocity), ring) in places.iter().zip(&velocities).zip(&rings) {
                black_box(move_and_slide(body, at, velocity, 1.0 / 60.0, ring));
            }
        })
        .time("a box along tiles", run_on_tiles(Rect::from_center_size(Vec2::ZERO, [0.8, 0.8])));
}

/// A box of 16 that is sunk 11 into a block of 32, cut into ever finer tiles. It gets out of the one
/// block, and finds no way out of the tiles. Times are per tile.
fn buried(report: &mut Report, across: usize) {
    let (body, size) = (Rect::from_center_size(Vec2::ZERO, [16.0, 16.0]), 32.0 / across as f32);
    let corner = |index: usize| vec2((index % across) as f32, (index / across) as f32) * size;
    let tiles: Vec<_> =
        (0..across * across).map(|i| Rect::from_min_size(corner(i), [size; 2])).collect();
    let block = [Rect::from_min_size(Vec2::ZERO, [32.0; 2])];
    let get_out = |level: &[_]| {
        let moved = move_and_slide(body, black_box(vec2(16.1, 29.0)), Vec2::ZERO, 1.0, level);
        assert_eq!(moved.position.y, if moved.is_crushed { 29.0 } else { 40.0 });
    };
    report
        .row("buried", &format!("{} tiles", tiles.len()), tiles.len())
        .time("veer2d", || get_out(&tiles))
        .time("one block", || get_out(&block));
}

/// Rays across a field of ±1,000, with rectangles about 30 across.
fn rays(report: &mut Report) {
    const RAYS: usize = 256;
    let (centers, sizes): (Vec<Vec2f>, Vec<Vec2f>) = (points(1, COUNT), points(2, COUNT));
    let ours: Vec<_> = (0..COUNT)
        .map(|i| Rect::from_center_size(centers[i] * 10.0, sizes[i] / 10.0 + 30.0))
        .collect();
    let theirs: Vec<_> =
        ours.iter().map(|rect| Aabb::new(vector(rect.min()), vector(rect.max()))).collect();
    let ends: Vec<Vec2f> = points::<f32, Vec2f>(3, 2 * RAYS).iter().map(|end| end * 10.0).collect();
    report
        .row("ray", "batch::first_ray_hit", RAYS * COUNT)
        .time("veer2d", || {
            for ray in ends.chunks(2) {
                black_box(batch::first_ray_hit(ray[0], ray[1], black_box(&ours)));
            }
        })
        .time("parry2d", || {
            for ends in ends.chunks(2) {
                // Each hit shortens the ray, and the normal is not asked for.
                let (ray, mut best) =
                    (Ray::new(vector(ends[0]), vector(ends[1] - ends[0])), (None, 1.0));
                for (index, aabb) in black_box(&theirs).iter().enumerate() {
                    if let Some(time) = aabb.cast_local_ray(&ray, best.1, true) {
                        best = (Some(index), time);
                    }
                }
                black_box(best);
            }
        });
}

/// A mixed list that is passed whole, at the same density whatever its length. Times are per obstacle.
fn long_list(report: &mut Report, count: usize) {
    const MOVES: usize = 256;
    let (mixed, places): (_, Vec<Vec2f>) = (shapes(1, any).ours, points(4, count + MOVES));
    let spread = (count as f32).sqrt() / 2.0;
    let level: Vec<_> = (0..count).map(|i| mixed[i].translate(places[i] * spread)).collect();
    let (body, velocities): (_, Vec<Vec2f>) = (Circle::new(Vec2::ZERO, 8.0), points(5, MOVES));
    let moves = || places[count..].iter().map(|at| at * spread).zip(&velocities);
    report
        .row("list", &format!("{count} of AnyShape"), MOVES * count)
        .time("move_and_slide", || {
            moves().for_each(|(at, &velocity)| {
                _ = black_box(move_and_slide(body, at, velocity, 0.1, &level))
            });
        })
        .time("first_hit", || {
            moves().for_each(|(at, velocity)| {
                _ = black_box(first_hit(body.translate(at), velocity * 0.1, &level))
            });
        });
}
