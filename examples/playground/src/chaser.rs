//! One unit, and the five ways in which it can approach a target.

use std::collections::VecDeque;

use macroquad::prelude::*;
use veer2d::{Spring, Steering, damp, move_towards, orbit_target};

const TRAIL_SECONDS: f32 = 3.0;

#[derive(Clone, Copy)]
pub enum Style {
    Constant,
    Eased,
    Spring,
    Steering,
    Orbit,
}

impl Style {
    pub const ALL: [Self; 5] =
        [Self::Constant, Self::Eased, Self::Spring, Self::Steering, Self::Orbit];

    /// The label, the colour, and how far below the target this style aims, to keep them apart.
    fn looks(self) -> (&'static str, Color, f32) {
        match self {
            Self::Constant => ("move_towards", SKYBLUE, -54.0),
            Self::Eased => ("damp", GREEN, -27.0),
            Self::Spring => ("Spring", GOLD, 27.0),
            Self::Steering => ("Steering", PINK, 54.0),
            Self::Orbit => ("orbit_target", ORANGE, 0.0),
        }
    }

    fn lane(self) -> Vec2 {
        vec2(0.0, self.looks().2)
    }
}

pub struct Chaser {
    style: Style,
    position: Vec2,
    velocity: Vec2,
    trail: VecDeque<Vec2>,
}

impl Chaser {
    pub fn new(style: Style, start: Vec2) -> Self {
        Self { style, position: start + style.lane(), velocity: Vec2::ZERO, trail: VecDeque::new() }
    }

    pub fn update(&mut self, target: Vec2, dt: f32) {
        let (position, velocity, target) =
            (self.position, self.velocity, target + self.style.lane());
        (self.position, self.velocity) = match self.style {
            Style::Constant => (move_towards(position, target, 240.0 * dt), velocity),
            Style::Eased => (damp(position, target, 0.3, dt), velocity),
            Style::Spring => Spring::new(0.8, 0.4).step(position, velocity, target, dt),
            Style::Steering => {
                let velocity = Steering::new(360.0, 420.0).arrive(position, velocity, target, dt);
                (position + velocity * dt, velocity)
            }
            Style::Orbit => {
                let aim = orbit_target(position, target, 150.0, 50.0);
                (move_towards(position, aim, 280.0 * dt), velocity)
            }
        };
        self.trail.push_front(self.position);
        self.trail.truncate((TRAIL_SECONDS / dt) as usize);
    }

    pub fn draw(&self) {
        let (label, color, _) = self.style.looks();
        for (age, (from, to)) in self.trail.iter().zip(self.trail.iter().skip(1)).enumerate() {
            let alpha = veer2d::remap(age as f32, 0.0, self.trail.len() as f32, 0.9, 0.0);
            draw_line(from.x, from.y, to.x, to.y, 2.0, Color { a: alpha, ..color });
        }
        draw_circle(self.position.x, self.position.y, 7.0, color);
        draw_text(label, self.position.x + 12.0, self.position.y - 4.0, 20.0, color);
    }
}
