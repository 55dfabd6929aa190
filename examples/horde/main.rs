//! 5,000 enemies, 2,000 bullets and 300 walls, with no spatial code of the game's own. The playground
//! lets you play it. Run it with `--release`.

mod game;

use std::time::Instant;

use game::{Game, RADIUS, SIZE};
use glam::{Vec2, vec2};
use veer2d::shape::{Circle, Segment, Shape};

/// δ at the far corner of the field.
const ROUNDING: f32 = 16.0 * f32::EPSILON * SIZE.x;

/// Tries everything against everything, without an index.
fn check(game: &Game) {
    let is_deep_in =
        |way: Segment<Vec2>, wall| way.penetration(wall).is_some_and(|out| out.depth > ROUNDING);
    for wall in game.walls.shapes() {
        for enemy in &game.enemies {
            let out = Circle::new(enemy.position, RADIUS - ROUNDING).penetration(wall);
            assert!(out.is_none(), "an enemy is in {wall:?}");
            assert!(
                !is_deep_in(Segment::new(enemy.from, enemy.position), wall),
                "an enemy crossed {wall:?}"
            );
        }
        assert!(!wall.contains(game.player), "the player is in {wall:?}");
        assert!(
            !game.bullets.iter().any(|it| is_deep_in(it.trail, wall)),
            "a bullet crossed {wall:?}"
        );
    }
    // A bullet ends at the first living enemy, so one that has flown has gone through none.
    for trail in game.bullets.iter().map(|it| it.trail).filter(|trail| trail.a() != trail.b()) {
        let around = trail.bounds().grow(RADIUS);
        for enemy in game.enemies.iter().filter(|it| around.contains(it.position) && it.health > 0)
        {
            assert!(
                trail.signed_distance(enemy.position) >= RADIUS - ROUNDING,
                "{trail:?} skipped an enemy"
            );
        }
    }
}

fn main() {
    for fps in [20_u16, 60] {
        let (mut game, dt, mut times) = (Game::new(), 1.0 / f32::from(fps), Vec::new());
        for frame in 0..6 * fps {
            let start = Instant::now();
            game.update(Vec2::from_angle(f32::from(frame) * dt), dt);
            times.push(start.elapsed().as_secs_f32() * 1000.0);
            check(&game);
        }
        times.sort_by(f32::total_cmp);
        let (usual, kills) = (times[times.len() / 2], game.kills);
        let slow = times[times.len() * 99 / 100];
        println!("at {fps} fps: {usual:.2} ms a frame, and 99% within {slow:.2} ms; {kills} kills");
        assert!(kills > 1000, "the turrets and blasts hit too little");
    }
}
