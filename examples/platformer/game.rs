//! A platformer, with y pointing down. The program that includes it supplies its engine's vectors.

use veer2d::damp_moving;
use veer2d::shape::{Rect, Shape};
use veer2d::walk::{Obstacle, Walked, Walker};

use super::level::{Level, TILE};
use super::{Vec2, vec2};

pub const VIEW: Vec2 = vec2(288.0, 192.0);
const START: Vec2 = vec2(2.5 * TILE, 7.0 * TILE);
const CRATE_START: Vec2 = vec2(53.0 * TILE, 4.0 * TILE);
const RUN_SPEED: f32 = 120.0;
const PUSH_SPEED: f32 = 50.0;
const JUMP_SPEED: f32 = 300.0;

/// The place of the other body in the list of obstacles that each walks among.
const OTHER: usize = 0;

#[derive(Clone, Copy, Default)]
pub struct Input {
    /// From -1 for left to 1 for right.
    pub run: f32,
    pub jump: bool,
}

/// The player, or the crate. Its position is at its feet.
pub struct Body {
    shape: Rect<Vec2>,
    pub position: Vec2,
    velocity: Vec2,
    pub is_on_floor: bool,
}

impl Body {
    fn new(position: Vec2, half_width: f32) -> Self {
        let shape = Rect::from_corners(vec2(-half_width, -16.0), vec2(half_width, 0.0));
        Self { shape, position, velocity: Vec2::ZERO, is_on_floor: false }
    }

    pub fn placed(&self) -> Rect<Vec2> {
        self.shape.translate(self.position)
    }

    fn walk(&mut self, run: f32, dt: f32, level: &Level, other: &Self) -> Walked<Vec2> {
        let walker = Walker::new(vec2(0.0, -1.0), 900.0).with_step_height(5.0);
        let velocity = vec2(run, self.velocity.y);
        // The lift and the plank carry it by less than a tile in any frame.
        let near = walker.reach(self.shape, self.position, velocity, dt).grow(TILE);
        let obstacles = std::iter::once(Obstacle::new(other.placed())).chain(level.obstacles(near));
        let walked = walker.walk(self.shape, self.position, velocity, dt, obstacles);
        (self.position, self.velocity, self.is_on_floor) =
            (walked.position, walked.velocity, walked.floor.is_some());
        walked
    }
}

pub struct Game {
    pub level: Level,
    pub player: Body,
    pub crate_: Body,
    camera: Vec2,
    pub falls: u32,
}

impl Game {
    pub fn new() -> Self {
        let (player, crate_) = (Body::new(START, 6.0), Body::new(CRATE_START, 8.0));
        Self { level: Level::new(), player, crate_, camera: START, falls: 0 }
    }

    pub fn update(&mut self, input: Input, dt: f32) {
        let before = self.player.position;
        self.level.update(dt);
        if input.jump && self.player.is_on_floor {
            self.player.velocity.y = -JUMP_SPEED;
        }
        let walked = self.player.walk(input.run * RUN_SPEED, dt, &self.level, &self.crate_);
        let pushes = walked.wall.is_some_and(|wall| wall.index == OTHER);
        self.crate_.walk(
            if pushes { input.run * PUSH_SPEED } else { 0.0 },
            dt,
            &self.level,
            &self.player,
        );

        self.camera = damp_moving(self.camera, before, self.player.position, 0.15, dt);
        if self.player.position.y > self.level.bounds().max().y + 4.0 * TILE {
            (self.player, self.falls) = (Body::new(START, 6.0), self.falls + 1);
        }
    }

    pub fn is_won(&self) -> bool {
        self.player.placed().overlaps(self.level.exit())
    }

    /// The part of the level that the camera shows.
    pub fn view(&self) -> Rect<Vec2> {
        Rect::from_center_size(self.camera, VIEW).clamp_inside(self.level.bounds())
    }
}
