//! A platformer, with y pointing down. The program that includes it supplies its engine's vectors.

use veer2d::collide::{Moved, first_hit, move_and_slide, reach};
use veer2d::grid::Grid;
use veer2d::shape::{AnyShape, Convex, Rect, Shape};
use veer2d::{Ease, Repeat, Tween, Vec2i, damp_moving};

use super::{Vec2, vec2};

/// `#` is solid, `/` and `\` are slopes, `=` can be jumped through from below, and `E` is the exit.
const MAP: [&str; 12] = [
    r"#                                                  #",
    r"#                                                  #",
    r"#                                                  #",
    r"#                                                  #",
    r"#                                               E  #",
    r"#                             ####          ########",
    r"#                             ####          ########",
    r"#                         === ####          ########",
    r"#       /###\                 ####          ########",
    r"#      /#####\                ####          ########",
    r"###################   ############          ########",
    r"###################   ############          ########",
];

pub const TILE: f32 = 16.0;
pub const VIEW: Vec2 = vec2(288.0, 192.0);
const START: Vec2 = vec2(40.0, 100.0);
const UP: Vec2 = vec2(0.0, -1.0);
/// The steepest surface that counts as a floor, in radians. The slopes are 0.785.
const STEEPEST: f32 = 0.8;
const RUN_SPEED: f32 = 120.0;
const JUMP_SPEED: f32 = 330.0;
const GRAVITY: f32 = 900.0;

#[derive(Clone, Copy, Default)]
pub struct Input {
    /// From -1 for left to 1 for right.
    pub run: f32,
    pub jump: bool,
}

/// What the player stands on.
#[derive(Clone, Copy)]
pub struct Floor {
    normal: Vec2,
    is_ferry: bool,
}

pub struct Game {
    grid: Grid<Vec2>,
    /// Where the player's feet are.
    pub position: Vec2,
    velocity: Vec2,
    pub floor: Option<Floor>,
    /// The corner of the moving platform.
    ferry: Tween<Vec2>,
    camera: Vec2,
    pub falls: u32,
}

fn body() -> Rect<Vec2> {
    Rect::from_corners(vec2(-6.0, -16.0), vec2(6.0, 0.0))
}

fn symbol(cell: Vec2i) -> u8 {
    let found = cell.try_cast::<usize>().and_then(|cell| MAP.get(cell.y)?.as_bytes().get(cell.x));
    found.copied().unwrap_or(b' ')
}

impl Game {
    pub fn new() -> Self {
        let grid = Grid::new(Vec2::ZERO, TILE).expect("a tile has a size");
        let ferry = Tween::new(grid.rect([34, 5]).min(), grid.rect([41, 5]).min(), 2.0);
        let ferry = ferry.with_ease(Ease::SineInOut).with_repeat(Repeat::PingPong);
        Self {
            grid,
            position: START,
            velocity: Vec2::ZERO,
            floor: None,
            ferry,
            camera: START,
            falls: 0,
        }
    }

    pub fn update(&mut self, input: Input, dt: f32) {
        let (before, ferry_before) = (self.position, self.ferry.value());
        let ferry_step = self.ferry.advance(dt) - ferry_before;
        if self.floor.is_some_and(|floor| floor.is_ferry) {
            self.position = self.slide(ferry_step, 1.0).position;
        }

        let floor = self.floor.filter(|_| !input.jump);
        let velocity = match floor {
            // Pressing into the floor, and not straight down, is what stands still on a slope.
            Some(Floor { normal, .. }) => {
                normal.perp() * input.run * RUN_SPEED - normal * GRAVITY * dt
            }
            None if self.floor.is_some() => vec2(input.run * RUN_SPEED, -JUMP_SPEED),
            None => vec2(input.run * RUN_SPEED, self.velocity.y + GRAVITY * dt),
        };
        self.take(self.slide(velocity, dt));

        // Over a crest the floor drops away, by no more than the run can have risen above it.
        let drop = -UP * 2.0 * RUN_SPEED * dt;
        if floor.is_some() && self.floor.is_none() && self.has_floor_within(drop) {
            self.take(self.slide(drop, 1.0));
        }

        self.camera = damp_moving(self.camera, before, self.position, 0.15, dt);
        if self.position.y > self.level().max().y + 4.0 * TILE {
            (self.position, self.velocity, self.falls) = (START, Vec2::ZERO, self.falls + 1);
        }
    }

    fn slide(&self, velocity: Vec2, dt: f32) -> Moved<Vec2> {
        let obstacles = self.obstacles(reach(body(), self.position, velocity, dt));
        move_and_slide(body(), self.position, velocity, dt, obstacles)
    }

    fn take(&mut self, moved: Moved<Vec2>) {
        (self.position, self.velocity) = (moved.position, moved.velocity);
        let floor = moved.contacts().rfind(|contact| contact.normal.dot(UP) >= STEEPEST.cos());
        self.floor =
            floor.map(|contact| Floor { normal: contact.normal, is_ferry: contact.index == 0 });
    }

    fn has_floor_within(&self, drop: Vec2) -> bool {
        let obstacles = self.obstacles(reach(body(), self.position, drop, 1.0));
        first_hit(self.player(), drop, obstacles)
            .is_some_and(|(_, hit)| hit.normal.dot(UP) >= STEEPEST.cos())
    }

    /// The ferry, and then the tiles in an area that can stop the player.
    fn obstacles(&self, area: Rect<Vec2>) -> impl Iterator<Item = AnyShape<Vec2>> + Clone {
        // Landing is flush, so the test for being above a one-way platform needs no margin.
        let stops =
            |&cell: &Vec2i| symbol(cell) != b'=' || self.position.y <= self.grid.rect(cell).min().y;
        let tiles = self.grid.cells_in(area).filter(stops).filter_map(|cell| self.tile(cell));
        std::iter::once(self.ferry().into()).chain(tiles)
    }

    fn tile(&self, cell: Vec2i) -> Option<AnyShape<Vec2>> {
        let rect = self.grid.rect(cell);
        let [top_left, top_right, bottom_right, bottom_left] = rect.corners();
        match symbol(cell) {
            b'#' => Some(rect.into()),
            b'=' => Some(Rect::from_min_size(top_left, vec2(TILE, 3.0)).into()),
            b'/' => Convex::hull([bottom_left, top_right, bottom_right]).ok().map(AnyShape::from),
            b'\\' => Convex::hull([bottom_left, top_left, bottom_right]).ok().map(AnyShape::from),
            _ => None,
        }
    }

    fn level(&self) -> Rect<Vec2> {
        self.grid
            .rect([0, 0])
            .union(self.grid.rect([MAP[0].len() as i32 - 1, MAP.len() as i32 - 1]))
    }

    pub fn player(&self) -> Rect<Vec2> {
        body().translate(self.position)
    }

    pub fn ferry(&self) -> Rect<Vec2> {
        Rect::from_min_size(self.ferry.value(), vec2(3.0 * TILE, 6.0))
    }

    pub fn exit(&self) -> Rect<Vec2> {
        let cell = self.grid.cells_in(self.level()).find(|&cell| symbol(cell) == b'E');
        self.grid.rect(cell.expect("the map has an exit"))
    }

    pub fn is_won(&self) -> bool {
        self.player().overlaps(self.exit())
    }

    /// The part of the level that the camera shows.
    pub fn view(&self) -> Rect<Vec2> {
        Rect::from_center_size(self.camera, VIEW).clamp_inside(self.level())
    }

    pub fn tiles_in_view(&self) -> impl Iterator<Item = AnyShape<Vec2>> {
        self.grid.cells_in(self.view()).filter_map(|cell| self.tile(cell))
    }
}
