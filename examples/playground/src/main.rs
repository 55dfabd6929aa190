//! Click, and five chasers go there side by side. Every vector here is macroquad's own.

mod chaser;
mod swarm;

use chaser::{Chaser, Style};
use macroquad::prelude::*;
use swarm::Swarm;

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
    let mut target = vec2(560.0, 330.0);
    let mut chasers = Style::ALL.map(|style| Chaser::new(style, vec2(90.0, 330.0)));
    let mut swarm: Option<Swarm> = None;
    let (mut fps, mut paused, mut unspent): (u16, bool, f32) = (60, false, 0.0);

    while !is_key_pressed(KeyCode::Escape) {
        if is_mouse_button_pressed(MouseButton::Left) || is_mouse_button_down(MouseButton::Left) {
            target = mouse_position().into();
        }
        if let Some(&(_, rate)) = FRAME_RATES.iter().find(|(key, _)| is_key_pressed(*key)) {
            fps = rate;
        }
        paused ^= is_key_pressed(KeyCode::Space);
        if is_key_pressed(KeyCode::S) {
            swarm = swarm.is_none().then(Swarm::release);
        }

        // The game runs at the chosen rate, whatever the display's is. After a stall it does not
        // try to catch up.
        let dt = 1.0 / f32::from(fps);
        if !paused {
            unspent += get_frame_time().min(0.1);
        }
        while unspent >= dt {
            unspent -= dt;
            chasers.iter_mut().for_each(|chaser| chaser.update(target, dt));
            if let Some(swarm) = &mut swarm {
                swarm.update(target, dt);
            }
        }

        clear_background(Color::from_hex(0x14171c));
        if let Some(swarm) = &mut swarm {
            swarm.draw();
        }
        draw_circle_lines(target.x, target.y, 14.0, 2.0, WHITE);
        chasers.iter().for_each(Chaser::draw);
        let state = if paused { "paused" } else { "running" };
        let crowd = swarm.as_ref().map_or(String::new(), Swarm::status);
        draw_text(format!("{fps} fps simulated, {state}{crowd}"), 12.0, 26.0, 24.0, WHITE);
        let keys =
            "click: move   1-5: 10, 30, 60, 144, 1000 fps   space: pause   S: swarm   esc: quit";
        draw_text(keys, 12.0, screen_height() - 14.0, 20.0, LIGHTGRAY);
        next_frame().await;
    }
}
