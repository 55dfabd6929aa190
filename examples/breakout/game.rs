//! Breakout, with y pointing down. The program that includes it supplies its engine's vectors.

use veer2d::collide::move_and_bounce;
use veer2d::grid::Grid;
use veer2d::shape::{AnyShape, Capsule, Circle, Rect};
use veer2d::{Dir, move_towards};

use super::{Vec2, vec2};

pub const SIZE: Vec2 = vec2(960.0, 640.0);
const BRICK: Vec2 = vec2(48.0, 24.0);
const PADDLE_Y: f32 = 590.0;
const PADDLE_REACH: f32 = 50.0;
const PADDLE_SPEED: f32 = 4000.0;

pub struct Game {
    pub walls: Vec<Rect<Vec2>>,
    pub bricks: Vec<Rect<Vec2>>,
    paddle_x: f32,
    position: Vec2,
    velocity: Vec2,
    speed: f32,
    pub returns: u32,
    pub misses: u32,
}

fn ball() -> Circle<Vec2> {
    Circle::new(Vec2::ZERO, 6.0)
}

impl Game {
    pub fn new(speed: f32) -> Self {
        let grid = Grid::new(Vec2::ZERO, BRICK).expect("a brick has a size");
        let cells = || grid.cells_in(Rect::from_corners(Vec2::ZERO, SIZE - 1.0));
        let walls = cells().filter(|cell| cell.x == 0 || cell.x == 19 || cell.y == 1);
        let bricks = cells().filter(|cell| (2..18).contains(&cell.x) && (4..10).contains(&cell.y));
        let mut game = Self {
            walls: walls.map(|cell| grid.rect(cell)).collect(),
            bricks: bricks.map(|cell| grid.rect(cell)).collect(),
            paddle_x: SIZE.x / 2.0,
            position: Vec2::ZERO,
            velocity: Vec2::ZERO,
            speed,
            returns: 0,
            misses: 0,
        };
        game.serve();
        game
    }

    /// Moves the paddle towards `aim`, and the ball on.
    pub fn update(&mut self, aim: f32, dt: f32) {
        let aim = aim.clamp(BRICK.x + PADDLE_REACH, SIZE.x - BRICK.x - PADDLE_REACH);
        self.paddle_x = move_towards(self.paddle_x, aim, PADDLE_SPEED * dt);

        let tiles = self.bricks.iter().chain(&self.walls).map(|&tile| AnyShape::from(tile));
        let obstacles = std::iter::once(self.paddle().into()).chain(tiles);
        let moved = move_and_bounce(ball(), self.position, self.velocity, dt, obstacles);
        (self.position, self.velocity) = (moved.position, moved.velocity);

        // Obstacle 0 is the paddle, and the bricks come next.
        let was_hit = |index: usize| moved.contacts().any(|contact| contact.index == index);
        if was_hit(0) && self.velocity.y < 0.0 {
            self.launch(((self.position.x - self.paddle_x) / PADDLE_REACH).clamp(-1.0, 1.0));
            self.returns += 1;
        }
        let mut indices = 1..;
        self.bricks.retain(|_| !indices.next().is_some_and(was_hit));

        if self.position.y > SIZE.y {
            self.misses += 1;
            self.serve();
        }
    }

    fn serve(&mut self) {
        self.position = vec2(self.paddle_x, PADDLE_Y - 30.0);
        self.launch(0.4);
    }

    /// Sends the ball up, turned to the right by `angle`.
    fn launch(&mut self, angle: f32) {
        self.velocity = Dir::from_angle(angle).to_world(vec2(0.0, -self.speed));
    }

    pub fn ball(&self) -> Circle<Vec2> {
        ball().translate(self.position)
    }

    pub fn paddle(&self) -> Capsule<Vec2> {
        let (center, half) = (vec2(self.paddle_x, PADDLE_Y), vec2(PADDLE_REACH, 0.0));
        Capsule::new(center - half, center + half, 8.0)
    }

    /// Where a bot puts the paddle: under the ball, and off centre by another amount each time.
    pub fn bot_aim(&self, dt: f32) -> f32 {
        let off_center = veer2d::wrap(self.returns as f32 * 0.618, -0.6, 0.6);
        self.position.x + self.velocity.x * dt / 2.0 + off_center * PADDLE_REACH
    }
}
