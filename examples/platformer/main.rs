//! A scripted run through a platformer, at three frame rates. The playground lets you play it.

mod game;
mod level;

use game::{Game, Input};
use glam::{Vec2, vec2};
use level::TILE;
use veer2d::shape::Shape;

struct Script {
    game: Game,
    dt: f32,
    frames: u32,
}

impl Script {
    /// Holds an input until something happens.
    fn until(&mut self, input: Input, mut done: impl FnMut(&Game) -> bool) {
        loop {
            self.game.update(input, self.dt);
            self.frames += 1;
            assert!(
                self.game.falls == 0 && self.seconds() < 40.0,
                "lost at {}",
                self.game.player.position
            );
            if done(&self.game) {
                return;
            }
        }
    }

    fn seconds(&self) -> f32 {
        self.frames as f32 * self.dt
    }

    fn run_to(&mut self, column: f32) {
        self.until(Input { run: 1.0, jump: false }, |game| {
            assert!(game.player.is_on_floor, "hopped at {}", game.player.position);
            game.player.position.x >= column * TILE
        });
    }

    fn jump(&mut self, run: f32) {
        self.until(Input { run, jump: true }, |_| true);
        self.until(Input { run, jump: false }, |game| game.player.is_on_floor);
    }

    /// Runs into something, and must then rest against it.
    fn press_on(&mut self, column: f32) {
        self.run_to(column);
        self.stand_still(1.0, 20);
    }

    fn stand_still(&mut self, run: f32, frames: u32) {
        let (place, mut left) = (self.game.player.position, frames);
        self.until(Input { run, jump: false }, |game| {
            assert_eq!(game.player.position, place, "it slid");
            left -= 1;
            left == 0
        });
    }
}

fn play(fps: u16) -> f32 {
    let mut script = Script { game: Game::new(), dt: 1.0 / f32::from(fps), frames: 0 };
    script.until(Input::default(), |game| game.player.is_on_floor);

    // Up the stairs and down the slope, with a rest on each.
    for column in [7.0, 11.0] {
        script.run_to(column);
        script.stand_still(0.0, 20);
    }

    // The steep face can only be jumped. So can the wall at the top of the next slope.
    script.press_on(15.0 - 6.01 / TILE);
    assert_eq!(script.game.player.position.y, 10.0 * TILE);
    script.jump(0.5);
    script.until(Input { run: 1.0, jump: false }, |game| {
        game.player.position.x > 20.5 * TILE && game.player.is_on_floor
    });
    script.press_on(23.0 - 6.01 / TILE);
    script.jump(0.4);

    // Up the one-way ramp, and off the end of its ledge.
    script.until(Input { run: 0.5, jump: false }, |game| game.player.position.y == 10.0 * TILE);
    script.run_to(30.0);
    assert_eq!(script.game.player.position.y, 8.0 * TILE);
    script.until(Input { run: 1.0, jump: false }, |game| game.player.position.x > 35.5 * TILE);

    // Up on the lift, and across the pit on the plank.
    script.until(Input::default(), |game| game.player.position.y < 4.1 * TILE);
    script.run_to(41.5);
    script.until(Input { run: 1.0, jump: false }, |game| {
        game.player.position.x > 43.0 * TILE && game.player.is_on_floor
    });
    script.run_to(46.5);
    script.jump(1.0);

    // The crate is in the way of the exit.
    script.until(Input { run: 1.0, jump: false }, Game::is_won);
    let game = &script.game;
    assert!(
        game.crate_.position.x > 60.0 * TILE
            && game.crate_.placed().penetration(game.player.placed()).is_none()
    );
    assert!(game.view().encloses(game.player.placed()), "the camera lost the player");
    script.seconds()
}

fn main() {
    for fps in [30, 60, 144] {
        println!("at {fps} fps, the exit was reached after {:.1} s", play(fps));
    }
}
