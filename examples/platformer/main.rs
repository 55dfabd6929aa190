//! A scripted run through a platformer, at three frame rates. The playground lets you play it.

mod game;

use game::{Game, Input, TILE};
use glam::{Vec2, vec2};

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
                self.game.falls == 0 && self.seconds() < 30.0,
                "lost at {}",
                self.game.position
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
            assert!(game.floor.is_some(), "hopped at {}", game.position);
            game.position.x >= column * TILE
        });
    }

    fn jump(&mut self, run: f32) {
        self.until(Input { run, jump: true }, |_| true);
        self.until(Input { run, jump: false }, |game| game.floor.is_some());
    }

    fn stand_still(&mut self, frames: u32) {
        let (place, mut left) = (self.game.position, frames);
        self.until(Input::default(), |game| {
            assert_eq!(game.position, place, "it slid");
            left -= 1;
            left == 0
        });
    }
}

fn play(fps: u16) -> f32 {
    let mut script = Script { game: Game::new(), dt: 1.0 / f32::from(fps), frames: 0 };
    script.until(Input::default(), |game| game.floor.is_some());

    // Over the hill, with a rest on each of its slopes, and across the pit.
    for column in [7.5, 13.0] {
        script.run_to(column);
        script.stand_still(20);
    }
    script.run_to(18.5);
    script.jump(1.0);

    // Up through the one-way platform, and from there to the cliff.
    script.run_to(27.0);
    script.jump(0.0);
    assert_eq!(script.game.position.y, 7.0 * TILE);
    script.jump(1.0);

    // Across on the ferry.
    script.run_to(33.5);
    script.until(Input::default(), |game| game.ferry().min().x < 34.1 * TILE);
    script.run_to(35.5);
    script.until(Input::default(), |game| game.ferry().max().x > 43.9 * TILE);
    script.until(Input { run: 1.0, jump: false }, Game::is_won);

    assert!(script.game.view().encloses(script.game.player()), "the camera lost the player");
    assert_ne!(script.game.tiles_in_view().count(), 0);
    script.seconds()
}

fn main() {
    for fps in [30, 60, 144] {
        println!("at {fps} fps, the exit was reached after {:.1} s", play(fps));
    }
}
