//! Click, and five chasers go there side by side.

use macroquad::prelude::*;

use crate::Scene;
use crate::chaser::{Chaser, Style};
use crate::swarm::Swarm;

pub struct Chase {
    target: Vec2,
    chasers: [Chaser; 5],
    swarm: Option<Swarm>,
}

impl Chase {
    pub fn new() -> Self {
        let chasers = Style::ALL.map(|style| Chaser::new(style, vec2(90.0, 330.0)));
        Self { target: vec2(560.0, 330.0), chasers, swarm: None }
    }
}

impl Scene for Chase {
    fn read_input(&mut self) {
        if is_mouse_button_pressed(MouseButton::Left) || is_mouse_button_down(MouseButton::Left) {
            self.target = mouse_position().into();
        }
        if is_key_pressed(KeyCode::S) {
            self.swarm = self.swarm.is_none().then(Swarm::release);
        }
    }

    fn update(&mut self, dt: f32) {
        self.chasers.iter_mut().for_each(|chaser| chaser.update(self.target, dt));
        if let Some(swarm) = &mut self.swarm {
            swarm.update(self.target, dt);
        }
    }

    fn draw(&mut self) -> String {
        if let Some(swarm) = &mut self.swarm {
            swarm.draw();
        }
        draw_circle_lines(self.target.x, self.target.y, 14.0, 2.0, WHITE);
        self.chasers.iter().for_each(Chaser::draw);
        format!(
            "click: move   S: swarm{}",
            self.swarm.as_ref().map_or(String::new(), Swarm::status)
        )
    }
}
