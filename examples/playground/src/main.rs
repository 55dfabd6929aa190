//! Five chasers, a platformer, Breakout and a horde, at any frame rate. Every vector here is macroquad's own.

mod chase;
mod chaser;
mod games;
mod swarm;

use macroquad::prelude::*;

trait Scene {
    /// Called once for each frame that is shown.
    fn read_input(&mut self);
    /// Called once for each frame that is simulated.
    fn update(&mut self, dt: f32);
    /// Returns a line about its keys and its state.
    fn draw(&mut self) -> String;
}

const SCENES: [fn() -> Box<dyn Scene>; 4] = [
    || Box::new(chase::Chase::new()),
    || Box::new(games::Platformer::new()),
    || Box::new(games::Breakout::new()),
    || Box::new(games::Horde::new()),
];

const FRAME_RATES: [(KeyCode, u16); 5] = [
    (KeyCode::Key1, 10),
    (KeyCode::Key2, 30),
    (KeyCode::Key3, 60),
    (KeyCode::Key4, 144),
    (KeyCode::Key5, 1000),
];

fn window() -> Conf {
    Conf {
        window_title: "veer2d playground".into(),
        window_width: 960,
        window_height: 640,
        ..Conf::default()
    }
}

#[macroquad::main(window)]
async fn main() {
    let (mut index, mut scene) = (0, SCENES[0]());
    let (mut fps, mut paused, mut unspent): (u16, bool, f32) = (60, false, 0.0);

    while !is_key_pressed(KeyCode::Escape) {
        if is_key_pressed(KeyCode::Tab) {
            index = (index + 1) % SCENES.len();
            scene = SCENES[index]();
        }
        if let Some(&(_, rate)) = FRAME_RATES.iter().find(|(key, _)| is_key_pressed(*key)) {
            fps = rate;
        }
        paused ^= is_key_pressed(KeyCode::Space);
        scene.read_input();

        // The game runs at the chosen rate, whatever the display's is. After a stall it does not
        // try to catch up.
        let dt = 1.0 / f32::from(fps);
        if !paused {
            unspent += get_frame_time().min(0.1);
        }
        while unspent >= dt {
            unspent -= dt;
            scene.update(dt);
        }

        clear_background(Color::from_hex(0x14171c));
        let (status, state) = (scene.draw(), if paused { "paused" } else { "running" });
        draw_text(format!("{fps} fps, {state}   {status}"), 12.0, 18.0, 20.0, WHITE);
        let keys = "tab: next scene   1-5: 10, 30, 60, 144, 1000 fps   space: pause   esc: quit";
        draw_text(keys, 12.0, screen_height() - 14.0, 20.0, LIGHTGRAY);
        next_frame().await;
    }
}
