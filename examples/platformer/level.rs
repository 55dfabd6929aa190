//! The level: a map of tiles, and the things on it that move. y points down.

use veer2d::grid::Grid;
use veer2d::shape::{AnyShape, Convex, Rect, Segment};
use veer2d::transform::Transform;
use veer2d::walk::Obstacle;
use veer2d::{Ease, Repeat, Tween, Vec2i};

use super::{Vec2, vec2};

/// `#` is solid, `/` and `\` are slopes, `s` is a stair of four steps, and `^` is too steep to climb.
/// `=` and the ramp `,` can be jumped through from below. `E` is the exit.
const MAP: [&str; 12] = [
    r"#                                                              #",
    r"#                                                              #",
    r"#                                                              #",
    r"#                                                           E  #",
    r"#                                    #####       ###############",
    r"#                                    #####       ###############",
    r"#                      #             #####       ###############",
    r"#                     /#             #####       ###############",
    r"#      s##\    ^##   /##    ,==      #####       ###############",
    r"#     s####\   ^##  /###   ,         #####       ###############",
    r"##########################################       ###############",
    r"##########################################       ###############",
];

pub const TILE: f32 = 16.0;

fn symbol(cell: Vec2i) -> u8 {
    let found = cell.try_cast::<usize>().and_then(|cell| MAP.get(cell.y)?.as_bytes().get(cell.x));
    found.copied().unwrap_or(b' ')
}

/// Something that goes to and fro, and where it was a frame ago.
struct Swing<X> {
    tween: Tween<X>,
    before: X,
}

pub struct Level {
    grid: Grid<Vec2>,
    /// The lift's corner, and the angle of the platform that turns.
    lift: Swing<Vec2>,
    plank: Swing<f32>,
}

impl Level {
    pub fn new() -> Self {
        let grid = Grid::new(Vec2::ZERO, TILE).expect("a tile has a size");
        let (low, high) = (grid.rect([34, 10]).min(), grid.rect([34, 4]).min());
        let lift =
            Tween::new(low, high, 2.0).with_ease(Ease::SineInOut).with_repeat(Repeat::PingPong);
        let plank =
            Tween::new(-0.3, 0.3, 1.5).with_ease(Ease::SineInOut).with_repeat(Repeat::PingPong);
        Self {
            grid,
            lift: Swing { tween: lift, before: low },
            plank: Swing { tween: plank, before: -0.3 },
        }
    }

    pub fn update(&mut self, dt: f32) {
        (self.lift.before, self.plank.before) = (self.lift.tween.value(), self.plank.tween.value());
        self.lift.tween.advance(dt);
        self.plank.tween.advance(dt);
    }

    pub fn lift(&self) -> Obstacle<Vec2> {
        let corner = self.lift.tween.value();
        let deck = Rect::from_min_size(corner, vec2(3.0 * TILE, 4.0));
        Obstacle::new(deck).one_way().moved_by(corner - self.lift.before)
    }

    pub fn plank(&self) -> Obstacle<Vec2> {
        let (angle, pivot) = (self.plank.tween.value(), self.grid.center([45, 5]));
        let plank = Rect::from_center_size(Vec2::ZERO, vec2(5.0 * TILE, 5.0));
        let placed = Transform::from_parts(Vec2::ONE, angle, pivot).transform_shape(plank);
        Obstacle::new(placed).turned_by(angle - self.plank.before, pivot)
    }

    /// What moves, and the tiles in an area.
    pub fn obstacles(&self, area: Rect<Vec2>) -> impl Iterator<Item = Obstacle<Vec2>> + Clone {
        [self.lift(), self.plank()].into_iter().chain(self.tiles(area))
    }

    pub fn tiles(&self, area: Rect<Vec2>) -> impl Iterator<Item = Obstacle<Vec2>> + Clone {
        self.grid
            .cells_in(area)
            .flat_map(move |cell| (0..4).map_while(move |piece| self.piece(cell, piece)))
    }

    /// A stair has four pieces, and any other tile has one.
    fn piece(&self, cell: Vec2i, piece: u8) -> Option<Obstacle<Vec2>> {
        let rect = self.grid.rect(cell);
        let [top_left, top_right, bottom_right, bottom_left] = rect.corners();
        let hull = |corners: &[Vec2]| Convex::hull(corners.iter().copied()).ok().map(Obstacle::new);
        let inset = |rows: i32| vec2(TILE / 2.0 * (10 - cell.y - rows) as f32, 0.0);
        match (symbol(cell), piece) {
            (b's', _) => {
                let nose = bottom_left + vec2(f32::from(piece), -f32::from(piece + 1)) * TILE / 4.0;
                Some(Obstacle::new(Rect::from_corners(nose, bottom_right)))
            }
            (b'#', 0) => Some(Obstacle::new(rect)),
            (b'/', 0) => hull(&[bottom_left, top_right, bottom_right]),
            (b'\\', 0) => hull(&[bottom_left, top_left, bottom_right]),
            (b'^', 0) => {
                hull(&[bottom_left + inset(1), top_left + inset(0), top_right, bottom_right])
            }
            (b'=', 0) => Some(Obstacle::new(Segment::new(top_left, top_right)).one_way()),
            (b',', 0) => Some(Obstacle::new(Segment::new(bottom_left, top_right)).one_way()),
            _ => None,
        }
    }

    pub fn bounds(&self) -> Rect<Vec2> {
        let last = [MAP[0].len() as i32 - 1, MAP.len() as i32 - 1];
        self.grid.rect([0, 0]).union(self.grid.rect(last))
    }

    pub fn exit(&self) -> AnyShape<Vec2> {
        let cell = self.grid.cells_in(self.bounds()).find(|&cell| symbol(cell) == b'E');
        self.grid.rect(cell.expect("the map has an exit")).into()
    }
}
