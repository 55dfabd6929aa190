//! Ground as editors draw it, bodies to run on it, and a judge that knows only its true outline.
//!
//! Everything is worked out upright. [`View`] then mirrors it, or turns it into a ceiling or a wall,
//! which is exact.

use proptest::sample::select;
use veer2d::shape::{Capsule, Circle, Convex, Rect, Segment};

use super::*;

/// One of the eight ways to lay a level down.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub signs: V,
    pub swaps: bool,
}

pub fn views() -> impl Strategy<Value = View> + Clone {
    let sign = || select(vec![1.0, -1.0]);
    (sign(), sign(), select(vec![false, false, false, true]))
        .prop_map(|(x, y, swaps)| View { signs: v(x, y), swaps })
}

impl View {
    pub const UPRIGHT: Self = Self { signs: V::ONE, swaps: false };
    pub const MIRRORED: Self = Self { signs: v(-1.0, 1.0), swaps: false };
    pub const ON_ITS_SIDE: Self = Self { signs: v(-1.0, 1.0), swaps: true };
    pub const HALF_TURNED: Self = Self { signs: v(-1.0, -1.0), swaps: false };

    pub fn show(self, upright: V) -> V {
        if self.swaps { (upright * self.signs).yx() } else { upright * self.signs }
    }

    pub fn upright(self, shown: V) -> V {
        if self.swaps { shown.yx() * self.signs } else { shown * self.signs }
    }

    pub fn shape(self, shape: impl Into<Any>) -> Any {
        let show = |point: V| self.show(point);
        match shape.into() {
            Any::Rect(it) => Rect::from_corners(show(it.min()), show(it.max())).into(),
            Any::Segment(it) => Segment::new(show(it.a()), show(it.b())).into(),
            Any::Circle(it) => Circle::new(show(it.center()), it.radius()).into(),
            Any::Capsule(it) => Capsule::new(show(it.a()), show(it.b()), it.radius()).into(),
            Any::Convex(it) => hull(it.corners().iter().copied().map(show)),
        }
    }
}

pub fn hull(points: impl IntoIterator<Item = V>) -> Any {
    Convex::hull(points).unwrap().into()
}

/// The box (-6, 0) to (6, 16).
pub fn hero() -> Any {
    rect(-6.0, 0.0, 6.0, 16.0).into()
}

/// A row of 45° triangles that rises to the right, each standing on a box of 16.
pub fn ramp(start: V, count: u8) -> Vec<Any> {
    let step = |index: u8| {
        let low = start + 16.0 * T::from(index);
        let slope = hull([low, low + v(16.0, 0.0), low + 16.0]);
        [slope, Rect::from_corners(low, low + v(16.0, -16.0)).into()]
    };
    (0..count).flat_map(step).collect()
}

/// Bodies for tiles of 16, with the origin at the feet, at the centre, or off both.
pub fn figures() -> impl Strategy<Value = Figure> + Clone {
    let outline =
        |points: &[[T; 2]], radius: T| (points.iter().map(|&p| p.into()).collect(), radius);
    let octagon = [[-2.0, 0.0], [2.0, 0.0], [6.0, 4.0], [6.0, 8.0]];
    let octagon = [octagon, octagon.map(|[x, y]| [-x, 12.0 - y])].concat();
    let outlines: Vec<(Vec<V>, T)> = vec![
        outline(&[[-6.0, 0.0], [6.0, 0.0], [6.0, 16.0], [-6.0, 16.0]], 0.0),
        outline(&[[-8.0, 0.0], [8.0, 0.0], [8.0, 16.0], [-8.0, 16.0]], 0.0),
        outline(&[[0.0, 0.0], [8.0, 8.0], [0.0, 16.0], [-8.0, 8.0]], 0.0),
        outline(&[[0.0, 0.0], [10.0, 2.0], [0.0, 14.0], [-10.0, 1.0]], 0.0),
        outline(&octagon, 0.0),
        outline(&[[0.0, 0.0], [5.0, 16.0], [-5.0, 16.0]], 0.0),
        outline(&[[0.0, 8.0]], 8.0),
        outline(&[[0.0, 6.0], [0.0, 14.0]], 6.0),
    ];
    (select(outlines), select(vec![V::ZERO, v(0.0, -8.0), v(3.3, -2.7)])).prop_map(
        |((points, radius), shift)| Figure {
            points: points.iter().map(|point| point + shift).collect(),
            radius,
        },
    )
}

/// A body as the hull of some points in order, plus a radius.
#[derive(Clone, Debug)]
pub struct Figure {
    pub points: Vec<V>,
    pub radius: T,
}

impl Figure {
    pub fn scaled(&self, scale: T) -> Self {
        let points = self.points.iter().map(|point| point * scale).collect();
        Self { points, radius: self.radius * scale }
    }

    pub fn shape(&self) -> Any {
        match self.points[..] {
            [center] => Circle::new(center, self.radius).into(),
            [a, b] => Capsule::new(a, b, self.radius).into(),
            [min, next, max, _] if min.y == next.y => Rect::from_corners(min, max).into(),
            _ => hull(self.points.iter().copied()),
        }
    }

    /// The distance to a segment, or minus the depth in it. It measures from the body's position, so
    /// that it loses less to rounding than the code that it judges.
    pub fn gap(&self, position: V, ends: [V; 2]) -> f64 {
        let precise = |point: V| veer2d::Vec2d::new(wide(point.x), wide(point.y));
        let ends = ends.map(|end| precise(end) - precise(position));
        let points = || self.points.iter().copied().map(precise);
        let sides = points().zip(points().cycle().skip(1)).map(|(a, b)| (b - a).perp());
        let across = (ends[1] - ends[0]).perp();
        // Only a round body can be nearest to an end of the segment and yet overlap it.
        let joins = points().filter(|_| self.radius > 0.0).flat_map(|p| ends.map(|end| p - end));
        let along = |axis: veer2d::Vec2d| {
            let ours = points().map(|point| point.dot(axis)).fold(f64::INFINITY, f64::min);
            (ours - ends[0].dot(axis).max(ends[1].dot(axis))) / axis.dot(axis).sqrt()
        };
        let axes = sides.chain(joins).chain([across, -across]);
        axes.map(along).fold(f64::NEG_INFINITY, f64::max) - wide(self.radius)
    }
}

/// How the ground is pieced together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Make {
    /// Slopes of 45°, 1 in 2 and 1 in 3, on square tiles.
    SlopeTiles,
    /// The same, with every tile twice, and tiles that straddle two others.
    DoubledTiles,
    Segments,
    Trapezoids,
    /// A smooth curve in pieces a sixteenth of a tile wide.
    FineSegments,
    FineTrapezoids,
}

/// A plan for ground that is solid below a line.
#[derive(Clone, Debug)]
pub struct Plan {
    pub make: Make,
    pub tile: T,
    /// Where it starts, in tiles.
    pub first: [i16; 2],
    /// The slope and the length of each stretch.
    pub stretches: Vec<(i8, u8)>,
    pub shuffle: usize,
}

pub fn plans() -> impl Strategy<Value = Plan> + Clone {
    use Make::*;
    let makes =
        [SlopeTiles, SlopeTiles, DoubledTiles, Segments, Trapezoids, FineSegments, FineTrapezoids];
    // In pixels out to 20,000, and in metres as far as a body stays 64 δ wide.
    let places = prop_oneof![
        4 => (Just(16.0), select(vec![-9_i16, 0, 3, 15, 60, 65, 250, 1020, 1210])),
        1 => (Just(24.0), select(vec![-9_i16, 34, 800])),
        1 => (select(vec![0.32, 1.0, 0.1]), select(vec![-9_i16, 0, 90, 1200])),
    ];
    (select(makes.to_vec()), places, 0..3_i16, vec_of((-3..=3_i8, 1..4_u8), 4..8), any::<usize>())
        .prop_map(|(make, (tile, x), height, stretches, shuffle)| Plan {
            make,
            tile,
            first: [x, x * height / 2],
            stretches,
            shuffle,
        })
}

/// Upright ground: its true outline from left to right, and its pieces in a shuffled order.
pub struct Terrain {
    pub outline: Vec<V>,
    pub pieces: Vec<Any>,
}

impl Plan {
    pub fn build(&self) -> Terrain {
        let mut terrain = Terrain { outline: Vec::new(), pieces: Vec::new() };
        // Both ends are flat, so that a body can start flush and turn round there.
        let stretches = [&[(0, 5)], &self.stretches[..], &[(0, 5)]].concat();
        match self.make {
            Make::SlopeTiles | Make::DoubledTiles => self.lay_tiles(&stretches, &mut terrain),
            _ => self.lay_chain(&stretches, &mut terrain),
        }
        for index in 1..terrain.pieces.len() {
            terrain.pieces.swap(index, self.shuffle / index % (index + 1));
        }
        terrain
    }

    /// A slope of `n` rises one tile in `n`. Far sides are `x * size + size`, as games compute them.
    fn lay_tiles(&self, stretches: &[(i8, u8)], Terrain { outline, pieces }: &mut Terrain) {
        let ([mut x, mut y], size) = (self.first.map(T::from), self.tile);
        outline.push(v(x, y) * size);
        for &(slope, length) in stretches {
            let run = slope.abs().max(1);
            for part in (0..length).flat_map(|_| 0..run) {
                let rise = T::from(slope.signum());
                let cell = v(x, y + rise.min(0.0)) * size;
                let height = |part: i8| {
                    let share = T::from(part) / T::from(run);
                    size * (share * rise - rise.min(0.0))
                };
                let (left, right) = (cell + v(0.0, height(part)), cell + v(size, height(part + 1)));
                if slope != 0 {
                    pieces.push(hull([cell, cell + v(size, 0.0), left, right]));
                }
                for below in [1.0, 2.0] {
                    let corner = v(x, y + rise.min(0.0) - below) * size;
                    pieces.push(Rect::from_corners(corner, corner + size).into());
                }
                if self.make == Make::DoubledTiles {
                    let sunken =
                        Rect::from_min_size(cell - size * v(0.0, 0.5), V::splat(size / 2.0));
                    pieces.extend([
                        pieces[pieces.len() - 2 - usize::from(slope != 0)],
                        sunken.into(),
                    ]);
                }
                outline.push(right);
                (x, y) = (x + 1.0, if part + 1 == run { y + rise } else { y });
            }
        }
    }

    /// Corners on whole pixels, or on a parabola for each stretch if the pieces are fine.
    fn lay_chain(&self, stretches: &[(i8, u8)], Terrain { outline, pieces }: &mut Terrain) {
        let is_fine = matches!(self.make, Make::FineSegments | Make::FineTrapezoids);
        let (mut at, mut slope) = (self.first.map(|tiles| f64::from(tiles) * 16.0), 0.0);
        let place = |[x, y]: [f64; 2]| v(x as T, y as T) * (self.tile / 16.0);
        outline.push(place(at));
        for &(steepness, length) in stretches {
            for piece in 0..length * if is_fine { 16 } else { 1 } {
                let step = if is_fine {
                    slope += (f64::from(steepness) / 4.0 - slope) / 12.0;
                    [1.0, slope]
                } else {
                    [15.0 + f64::from(piece % 2), f64::from(steepness * (2 + piece as i8 % 3))]
                };
                at = [at[0] + step[0], at[1] + step[1]];
                outline.push(place(at));
            }
        }
        let bottom = outline.iter().map(|point| point.y).fold(T::MAX, T::min) - self.tile;
        pieces.extend(outline.windows(2).map(|ends| match self.make {
            Make::Segments | Make::FineSegments => Segment::new(ends[0], ends[1]).into(),
            _ => hull([ends[0], ends[1], ends[0].with_y(bottom), ends[1].with_y(bottom)]),
        }));
    }
}

impl Terrain {
    /// The stretches of the outline between two values of x.
    pub fn between(&self, left: T, right: T) -> impl Iterator<Item = [V; 2]> + Clone {
        let first = self.outline.partition_point(|point| point.x < left).saturating_sub(1);
        let ends = self.outline[first..].windows(2).map(|ends| [ends[0], ends[1]]);
        ends.take_while(move |[start, _]| start.x <= right)
    }

    /// The least and the greatest angle of the outline between two values of x.
    pub fn angles(&self, left: T, right: T) -> [f64; 2] {
        let slopes = self.between(left, right).map(|[a, b]| wide(b.y - a.y) / wide(b.x - a.x));
        [slopes.clone().fold(f64::MAX, f64::min), slopes.fold(f64::MIN, f64::max)].map(f64::atan)
    }

    pub fn is_below(&self, point: V) -> bool {
        self.between(point.x, point.x).all(|[a, b]| (b - a).perp_dot(point - a) > 0.0)
    }
}
