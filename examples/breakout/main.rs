//! A bot clears a level of Breakout with a very fast ball. The playground lets you play it.

mod game;

use game::{Game, SIZE};
use glam::{Vec2, vec2};
use veer2d::shape::Shape;

/// At 30 fps the ball moves more than two bricks' heights in a frame.
const SPEED: f32 = 1800.0;

fn main() {
    let rounding = 16.0 * f32::EPSILON * SIZE.x;
    for fps in [30_u16, 60, 144] {
        let (mut game, dt, mut seconds) = (Game::new(SPEED), 1.0 / f32::from(fps), 0.0);
        while !game.bricks.is_empty() {
            let standing = game.bricks.clone();
            game.update(game.bot_aim(dt), dt);
            seconds += dt;
            for tile in standing.iter().chain(&game.walls) {
                let depth = game.ball().penetration(tile).map_or(0.0, |out| out.depth);
                assert!(depth <= rounding, "the ball is {depth} deep in {tile:?}");
            }
            assert!(seconds < 900.0, "{} bricks are left", game.bricks.len());
        }
        let Game { returns, misses, .. } = game;
        println!(
            "at {fps} fps, cleared in {seconds:.0} s with {returns} returns and {misses} misses"
        );
    }
}
