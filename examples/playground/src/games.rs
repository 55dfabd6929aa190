//! The platformer, Breakout and the horde, from the same game code as their examples.

// With `#[path]`, these get `Vec2` and `vec2` from this module, and so use macroquad's.
#[path = "../../breakout/game.rs"]
mod breakout;
#[path = "../../horde/game.rs"]
mod horde;
#[path = "../../platformer/level.rs"]
mod level;
#[path = "../../platformer/game.rs"]
mod platformer;

use macroquad::prelude::*;
use veer2d::shape::AnyShape;

use crate::Scene;

const STONE: Color = Color::new(0.36, 0.42, 0.5, 1.0);

/// Draws a shape whose corners `place` brings to the screen.
fn draw_shape(shape: impl Into<AnyShape<Vec2>>, place: impl Fn(Vec2) -> Vec2, color: Color) {
    let (corners, radius): (Vec<Vec2>, f32) = match shape.into() {
        AnyShape::Rect(rect) => (rect.corners().into(), 0.0),
        AnyShape::Convex(convex) => (convex.corners().into(), 0.0),
        AnyShape::Segment(segment) => (vec![segment.a(), segment.b()], 1.0),
        AnyShape::Circle(circle) => (vec![circle.center()], circle.radius()),
        AnyShape::Capsule(capsule) => (vec![capsule.a(), capsule.b()], capsule.radius()),
    };
    let corners: Vec<Vec2> = corners.into_iter().map(&place).collect();
    for edge in veer2d::shape::polygon::edges(&corners) {
        let (a, b) = (edge.a(), edge.b());
        draw_triangle(corners[0], a, b, color);
        draw_line(a.x, a.y, b.x, b.y, 2.0 * radius, color);
        draw_circle(a.x, a.y, radius, color);
    }
}

pub struct Platformer {
    game: platformer::Game,
    /// A press lasts until a step of the game has seen it.
    wants_to_jump: bool,
}

impl Platformer {
    pub fn new() -> Self {
        Self { game: platformer::Game::new(), wants_to_jump: false }
    }
}

impl Scene for Platformer {
    fn read_input(&mut self) {
        self.wants_to_jump |= is_key_pressed(KeyCode::Up);
    }

    fn update(&mut self, dt: f32) {
        let run = f32::from(is_key_down(KeyCode::Right)) - f32::from(is_key_down(KeyCode::Left));
        let jump = std::mem::take(&mut self.wants_to_jump);
        self.game.update(platformer::Input { run, jump }, dt);
    }

    fn draw(&mut self) -> String {
        let (game, zoom) = (&self.game, screen_height() / platformer::VIEW.y);
        let place = |point: Vec2| (point - game.view().min()) * zoom;
        game.level.tiles(game.view()).for_each(|tile| draw_shape(tile.shape(), place, STONE));
        for mover in [game.level.lift(), game.level.plank()] {
            draw_shape(mover.shape(), place, GOLD);
        }
        draw_shape(game.level.exit(), place, GREEN);
        draw_shape(game.crate_.placed(), place, BROWN);
        draw_shape(
            game.player.placed(),
            place,
            if game.player.is_on_floor { SKYBLUE } else { PINK },
        );
        if game.is_won() {
            "you made it!".into()
        } else {
            format!("arrows: run and jump   falls: {}", game.falls)
        }
    }
}

pub struct Breakout {
    game: breakout::Game,
    has_bot: bool,
}

impl Breakout {
    pub fn new() -> Self {
        Self { game: breakout::Game::new(600.0), has_bot: false }
    }

    fn zoom() -> f32 {
        screen_height() / breakout::SIZE.y
    }
}

impl Scene for Breakout {
    fn read_input(&mut self) {
        self.has_bot ^= is_key_pressed(KeyCode::B);
    }

    fn update(&mut self, dt: f32) {
        let aim =
            if self.has_bot { self.game.bot_aim(dt) } else { mouse_position().0 / Self::zoom() };
        self.game.update(aim, dt);
    }

    fn draw(&mut self) -> String {
        let (game, place) = (&self.game, |point: Vec2| point * Self::zoom());
        game.walls.iter().for_each(|&wall| draw_shape(wall, place, STONE));
        game.bricks.iter().for_each(|brick| draw_shape(brick.grow(-1.0), place, ORANGE));
        draw_shape(game.paddle(), place, SKYBLUE);
        draw_shape(game.ball(), place, WHITE);
        format!("mouse: paddle   B: bot   bricks: {}   misses: {}", game.bricks.len(), game.misses)
    }
}

pub struct Horde {
    game: horde::Game,
    milliseconds: f32,
}

impl Horde {
    pub fn new() -> Self {
        Self { game: horde::Game::new(), milliseconds: 0.0 }
    }

    fn zoom() -> f32 {
        screen_height() / horde::SIZE.y
    }
}

impl Scene for Horde {
    fn read_input(&mut self) {}

    fn update(&mut self, dt: f32) {
        let (start, mouse) = (get_time(), Vec2::from(mouse_position()) / Self::zoom());
        self.game.update(((mouse - self.game.player) / 40.0).clamp_length_max(1.0), dt);
        self.milliseconds =
            veer2d::damp(self.milliseconds, (get_time() - start) as f32 * 1000.0, 0.3, dt);
    }

    fn draw(&mut self) -> String {
        let (game, zoom) = (&self.game, Self::zoom());
        let dot = |at: Vec2, radius: f32, color: Color| {
            draw_poly(
                at.x * zoom,
                at.y * zoom,
                if radius > 9.0 { 32 } else { 6 },
                radius * zoom,
                0.0,
                color,
            );
        };
        dot(game.blast.center(), game.blast.radius(), Color::from_hex(0x3a2a1c));
        game.walls.shapes().iter().for_each(|&wall| draw_shape(wall, |at| at * zoom, STONE));
        for bullet in &game.bullets {
            let (a, b) = (bullet.trail.a() * zoom, bullet.trail.b() * zoom);
            draw_line(a.x, a.y, b.x, b.y, 1.0, Color { a: 0.4, ..GOLD });
        }
        game.enemies.iter().for_each(|enemy| dot(enemy.position, horde::RADIUS, RED));
        game.turrets.iter().for_each(|&turret| dot(turret, 8.0, GREEN));
        dot(game.player, 12.0, SKYBLUE);
        format!("mouse: run   kills: {}   {:.1} ms a step", game.kills, self.milliseconds)
    }
}
