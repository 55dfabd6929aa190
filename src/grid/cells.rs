//! Lines, neighbours and places in a map, which need no cell size.

use num_traits::PrimInt;

use crate::vec2::{Vec2, Vec2i, Vector};

/// The place of `cell` in a map that is stored row by row, or `None` if it is outside the map.
///
/// The map starts at cell (0, 0). Its `size` is its width and height, in any integer type. A size of 0
/// or less holds no cell, and a place too large for `usize` gives `None` too.
///
/// ```
/// use veer2d::{grid, ivec2};
///
/// let map = ['.', '.', '.', '.', '#', '.'];
/// let tile = |cell| grid::index(cell, [3, 2]).map(|index| map[index]);
/// assert_eq!(tile(ivec2(1, 1)), Some('#'));
/// assert_eq!([tile(ivec2(3, 0)), tile(ivec2(-1, 1))], [None, None]);
/// ```
#[inline]
#[must_use]
pub fn index<N: PrimInt>(cell: impl Vector<i32>, size: impl Vector<N>) -> Option<usize> {
    let cell = Vec2::from_vector(cell).try_cast::<usize>()?;
    let size = Vec2::from_vector(size).try_cast::<usize>()?;
    if cell.x >= size.x || cell.y >= size.y {
        return None;
    }
    cell.y.checked_mul(size.x)?.checked_add(cell.x)
}

/// The thinnest line of cells from `a` to `b`, ends included. It may step diagonally.
///
/// Both directions give the same cells, so if one unit sees another, it is seen too. Where the line
/// passes exactly between two cells, it takes the one with the higher coordinate.
///
/// ```
/// let line = veer2d::grid::line([0, 0], [3, 1]).map(|cell| cell.to_array());
/// assert!(line.eq([[0, 0], [1, 0], [2, 1], [3, 1]]));
/// assert_eq!(veer2d::grid::line([2, 1], [0, 0]).nth(1), Some(veer2d::Vec2i::new(1, 1)));
/// ```
#[doc(alias = "bresenham")]
#[inline]
pub fn line<A: Vector<i32>, B: Vector<i32>>(
    a: A,
    b: B,
) -> impl Iterator<Item = Vec2i> + Clone + use<A, B> {
    let (a, b) = (Vec2::from_vector(a), Vec2::from_vector(b));
    let span = b.cast::<i64>() - a.cast::<i64>();
    let steps = span.abs().max_element();
    // The place within the cell is counted in halves of a step. A tie goes to the higher cell,
    // whichever way the line runs.
    let walk = core::iter::successors(Some((a, Vec2::splat(steps))), move |&(cell, place)| {
        let place = place + span * 2;
        let stride = place.map(|place| i32::from(place >= 2 * steps) - i32::from(place < 0));
        (cell != b).then(|| (cell + stride, place - stride.cast::<i64>() * (2 * steps)))
    });
    walk.map(|(cell, _)| cell)
}

/// The cells that share a side with `cell`, from +x on, counter-clockwise when y is up.
///
/// Those beyond the range of `i32` are left out.
///
/// ```
/// let around = veer2d::grid::neighbors4([5, 5]).map(|cell| cell.to_array());
/// assert!(around.eq([[6, 5], [5, 6], [4, 5], [5, 4]]));
/// ```
#[inline]
pub fn neighbors4<C: Vector<i32>>(cell: C) -> impl Iterator<Item = Vec2i> + Clone + use<C> {
    neighbors(Vec2::from_vector(cell), 2)
}

/// The cells that share a side or a corner with `cell`, from +x on, counter-clockwise when y is up.
///
/// Those beyond the range of `i32` are left out.
///
/// ```
/// # use veer2d::{Vec2i, grid::neighbors8};
/// assert_eq!(neighbors8([5, 5]).nth(1), Some(Vec2i::new(6, 6)));
/// assert_eq!(neighbors8(Vec2i::MAX).count(), 3);
/// ```
#[inline]
pub fn neighbors8<C: Vector<i32>>(cell: C) -> impl Iterator<Item = Vec2i> + Clone + use<C> {
    neighbors(Vec2::from_vector(cell), 1)
}

#[inline]
fn neighbors(cell: Vec2i, stride: usize) -> impl Iterator<Item = Vec2i> + Clone {
    const AROUND: [[i32; 2]; 8] =
        [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
    AROUND.into_iter().step_by(stride).filter_map(move |offset| cell.checked_add(offset.into()))
}
