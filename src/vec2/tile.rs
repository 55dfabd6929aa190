//! Between positions and the cells of a square grid.

use super::{Vec2, Vec2i};
use crate::number::Real;

/// # From a position to a tile
impl<T: Real> Vec2<T> {
    /// The tile that holds this point, in a grid of squares of side `size`.
    ///
    /// Use it when the tiles are square and start at the origin. For any others, and for their rectangles
    /// and rays through them, use a [`Grid`](crate::grid::Grid).
    ///
    /// Tile `i` reaches from `i * size`, as floats round that, to just short of `(i + 1) * size`.
    /// Beyond the range of `i32` it saturates, as it does for a `size` of 0. NaN and 0/0 give 0.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// assert_eq!(vec2(-0.5, 40.0).to_tile(16.0), Vec2::new(-1, 2));
    /// ```
    #[doc(alias("local_to_map", "WorldToCell", "FloorToInt"))]
    #[inline]
    #[must_use]
    pub fn to_tile(self, size: T) -> Vec2i {
        let side = T::ONE.copysign(size);
        self.map(|c| tile_index(c * side, T::ZERO, size.abs()))
    }
}

/// The tile that holds `place` on one axis, where tile `i` starts at `origin + i * size`.
#[inline]
pub(crate) fn tile_index<T: Real>(place: T, origin: T, size: T) -> i32 {
    let start = |tile: T| origin + tile * size;
    let guess = ((place - origin) / size).floor();
    // The quotient and the starts round differently, by at most a tile where floats can count
    // tiles at all. An infinite size makes the start of tile 0 NaN.
    let tile = if guess.abs() >= T::FIRST_WHOLE {
        guess
    } else if place < start(guess) || (place < origin && guess == T::ZERO) {
        guess - T::ONE
    } else if place >= start(guess + T::ONE) {
        guess + T::ONE
    } else {
        guess
    };
    tile.widen() as i32
}

/// # From a tile to a position
impl Vec2i {
    /// The middle of this tile, in a grid of squares of side `size`.
    ///
    /// [`to_tile`](Self::to_tile) leads back here, as far out as the float type can tell the tiles
    /// apart: for `f32`, about four million of them.
    ///
    /// ```
    /// # use veer2d::{Vec2i, vec2};
    /// assert_eq!(Vec2i::new(-1, 2).tile_center(16.0), vec2(-8.0, 40.0));
    /// ```
    #[doc(alias("map_to_local", "GetCellCenterWorld"))]
    #[inline]
    #[must_use]
    pub fn tile_center<F: Real>(self, size: F) -> Vec2<F> {
        self.map(|c| F::narrow((f64::from(c) + 0.5) * size.widen()))
    }
}
