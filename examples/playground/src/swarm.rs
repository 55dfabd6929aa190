//! Fifty thousand units that circle the target, moved through `batch`.

use std::time::{Duration, Instant};

use bytemuck::{cast, cast_slice_mut};
use macroquad::prelude::*;
use macroquad::rand::gen_range;
use veer2d::batch;

const UNITS: usize = 50_000;

pub struct Swarm {
    positions: Vec<Vec2>,
    aims: Vec<Vec2>,
    speeds: Vec<f32>,
    steps: Vec<f32>,
    step_time: Duration,
    /// Drawing one picture is far quicker than drawing each unit.
    canvas: Image,
    texture: Texture2D,
}

impl Swarm {
    pub fn release() -> Self {
        let anywhere = |_| vec2(gen_range(0.0, screen_width()), gen_range(0.0, screen_height()));
        let canvas = Image::gen_image_color(screen_width() as u16, screen_height() as u16, BLANK);
        Self {
            positions: (0..UNITS).map(anywhere).collect(),
            aims: vec![Vec2::ZERO; UNITS],
            speeds: (0..UNITS).map(|_| gen_range(40.0, 260.0)).collect(),
            steps: vec![0.0; UNITS],
            step_time: Duration::ZERO,
            texture: Texture2D::from_image(&canvas),
            canvas,
        }
    }

    pub fn update(&mut self, target: Vec2, dt: f32) {
        let start = Instant::now();
        self.steps.iter_mut().zip(&self.speeds).for_each(|(step, speed)| *step = speed * dt);
        // The casts copy nothing: both crates' vectors are two floats.
        let (positions, aims) =
            (cast_slice_mut(&mut self.positions), cast_slice_mut(&mut self.aims));
        batch::orbit_targets(positions, cast(target), 220.0, 150.0, aims);
        batch::move_towards_each(positions, aims, &self.steps);
        self.step_time = start.elapsed();
    }

    pub fn draw(&mut self) {
        if vec2(self.canvas.width.into(), self.canvas.height.into()) != screen_size().floor() {
            self.canvas =
                Image::gen_image_color(screen_width() as u16, screen_height() as u16, BLANK);
            self.texture = Texture2D::from_image(&self.canvas);
        }
        self.canvas.bytes.fill(0);
        let screen = Rect::new(0.0, 0.0, self.texture.width() - 1.0, self.texture.height() - 1.0);
        for position in self.positions.iter().filter(|&&position| screen.contains(position)) {
            self.canvas.set_pixel(
                position.x as u32,
                position.y as u32,
                Color::new(0.5, 0.5, 0.9, 0.6),
            );
        }
        self.texture.update(&self.canvas);
        draw_texture(&self.texture, 0.0, 0.0, WHITE);
    }

    pub fn status(&self) -> String {
        format!(", {UNITS} units in {} microseconds a step", self.step_time.as_micros())
    }
}

fn screen_size() -> Vec2 {
    vec2(screen_width(), screen_height())
}
