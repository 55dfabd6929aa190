//! Tiles: from positions to cells and back, and walks from cell to cell.
//!
//! Cells come back as [`Vec2i`], and go in as any crate's vector of `i32`. The iterators are lazy
//! and `Clone`, and safe at the ends of `i32`.
//!
//! ```
//! use veer2d::grid::Grid;
//! use veer2d::{Vec2i, vec2};
//!
//! let grid = Grid::new(vec2(0.0, 0.0), 16.0).unwrap();
//! let is_wall = |cell: Vec2i| cell.x == 3;
//! let blocked = grid.ray(vec2(8.0, 8.0), vec2(88.0, 40.0)).find(|step| is_wall(step.cell));
//! assert_eq!(blocked.unwrap().fraction, 0.5);
//! ```

mod cells;
mod ray;

use core::fmt::{self, Debug, Formatter};
use core::marker::PhantomData;

pub use self::cells::{index, line, neighbors4, neighbors8};
pub use self::ray::GridStep;
use crate::number::Real;
use crate::number::compare::clamp_finite;
use crate::shape::Rect;
use crate::vec2::{Value, Vec2, Vec2i, Vector, tile_index};

/// Equal cells that cover the plane. Cell (0, 0) has its lowest corner at the origin of the grid.
///
/// A point on a side belongs to the cell with the higher index. [`cell`](Self::cell),
/// [`rect`](Self::rect) and [`center`](Self::center) agree to the bit, wherever a cell is at least
/// four floats wide. With the origin at zero, [`Vec2::to_tile`] agrees too.
///
/// ```
/// use veer2d::grid::Grid;
///
/// let grid = Grid::new([100.0, 0.0], 0.32).unwrap();
/// assert_eq!(grid.cell(grid.rect([15, -7]).min()).to_array(), [15, -7]);
/// ```
#[doc(alias("TileMap", "Tilemap"))]
#[derive(Clone, Copy, PartialEq)]
pub struct Grid<V, T = f32> {
    pub(crate) origin: Vec2<T>,
    pub(crate) cell_size: Vec2<T>,
    pub(crate) vector: PhantomData<V>,
}

impl<T: Real, V: Vector<T>> Grid<V, T> {
    /// A grid of squares if `cell_size` is a float, and of rectangles if it is a vector.
    ///
    /// It gives `None` unless the size is positive and all is finite.
    ///
    /// ```
    /// # use veer2d::grid::Grid;
    /// assert_eq!(Grid::new([0.0, 0.0], 16.0), Grid::new([0.0, 0.0], [16.0, 16.0]));
    /// assert_eq!(Grid::new([0.0, 0.0], 0.0), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn new<K, X: Value<T, K>>(origin: V, cell_size: X) -> Option<Self> {
        let (origin, size) = (Vec2::from_vector(origin), cell_size.to_plane());
        let cell_size = if X::IS_SCALAR { Vec2::splat(size.x) } else { size };
        let is_valid =
            origin.is_finite() && cell_size.is_finite() && cell_size.min_element() > T::ZERO;
        is_valid.then_some(Self { origin, cell_size, vector: PhantomData })
    }

    /// The lowest corner of cell (0, 0).
    #[inline]
    #[must_use]
    pub fn origin(&self) -> V {
        self.origin.into_vector()
    }

    /// The width and the height of a cell.
    #[inline]
    #[must_use]
    pub fn cell_size(&self) -> V {
        self.cell_size.into_vector()
    }

    /// The cell that holds `point`. Beyond the range of `i32` it saturates, and NaN gives 0.
    ///
    /// A cell is veer2d's [`Vec2i`]. [`into_vector`](Vec2::into_vector) gives your engine's `IVec2`.
    ///
    /// ```
    /// # use veer2d::{Vec2i, grid::Grid};
    /// assert_eq!(Grid::new([0.0, 0.0], 16.0).unwrap().cell([-0.5, 32.0]), Vec2i::new(-1, 2));
    /// ```
    #[doc(alias("local_to_map", "WorldToCell"))]
    #[inline]
    #[must_use]
    pub fn cell(&self, point: V) -> Vec2i {
        let Vec2 { x, y } = Vec2::from_vector(point);
        Vec2::new(
            tile_index(x, self.origin.x, self.cell_size.x),
            tile_index(y, self.origin.y, self.cell_size.y),
        )
    }

    /// The rectangle of a cell. Neighbours share their sides, bit for bit.
    ///
    /// ```
    /// # use veer2d::grid::Grid;
    /// assert_eq!(Grid::new([0.0, 0.0], 16.0).unwrap().rect([-1, 2]).max(), [0.0, 48.0]);
    /// ```
    #[inline]
    #[must_use]
    pub fn rect(&self, cell: impl Vector<i32>) -> Rect<V, T> {
        let cell = Vec2::from_vector(cell).map(f64::from);
        Rect::sorted(self.corner(cell), self.corner(cell + 1.0))
    }

    /// The middle of a cell's [`rect`](Self::rect).
    ///
    /// ```
    /// # use veer2d::grid::Grid;
    /// assert_eq!(Grid::new([0.0, 0.0], 16.0).unwrap().center([-1, 2]), [-8.0, 40.0]);
    /// ```
    #[doc(alias("map_to_local", "GetCellCenterWorld"))]
    #[inline]
    #[must_use]
    pub fn center(&self, cell: impl Vector<i32>) -> V {
        self.rect(cell).center()
    }

    /// Every cell from that of the rectangle's `min` to that of its `max`, row by row. NaN gives none.
    ///
    /// ```
    /// # use veer2d::{grid::Grid, shape::Rect};
    /// let cells = Grid::new([0.0, 0.0], 16.0).unwrap().cells_in(Rect::from_corners([9.0, 9.0], [16.0, 20.0]));
    /// assert!(cells.map(|cell| cell.to_array()).eq([[0, 0], [1, 0], [0, 1], [1, 1]]));
    /// ```
    #[inline]
    pub fn cells_in(&self, rect: Rect<V, T>) -> impl Iterator<Item = Vec2i> + Clone + use<V, T> {
        let (first, last) = (self.cell(rect.min()), self.cell(rect.max()));
        core::iter::successors((!rect.min.is_nan()).then_some(first), move |cell| {
            if cell.x < last.x {
                Some(cell.with_x(cell.x + 1))
            } else {
                (cell.y < last.y).then(|| Vec2::new(first.x, cell.y + 1))
            }
        })
    }

    /// The lowest corner of a cell, whose index may be one beyond `i32`.
    #[inline]
    fn corner(&self, cell: Vec2<f64>) -> Vec2<T> {
        (self.origin + Vec2::narrow(cell) * self.cell_size).map(clamp_finite)
    }
}

impl<V, T: Debug> Debug for Grid<V, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid")
            .field("origin", &self.origin)
            .field("cell_size", &self.cell_size)
            .finish()
    }
}
