//! The cells that a ray passes through.

use core::fmt::{self, Debug, Formatter};
use core::marker::PhantomData;

use super::Grid;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::pair::side;
use crate::vec2::{Vec2, Vec2i, Vector};

/// A cell that a ray enters. See [`Grid::ray`].
#[derive(Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct GridStep<V, T = f32> {
    /// The cell.
    pub cell: Vec2i,
    /// How much of the ray comes before it, from 0 to 1.
    pub fraction: T,
    /// The side that the ray enters by, as the step back to the cell before. It is zero in the first.
    pub normal: Vec2i,
    vector: PhantomData<V>,
}

impl<V, T: Debug> Debug for GridStep<V, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("GridStep")
            .field("cell", &self.cell)
            .field("fraction", &self.fraction)
            .field("normal", &self.normal)
            .finish()
    }
}

impl<T: Real, V: Vector<T>> Grid<V, T> {
    /// Each cell that the ray enters, from the cell of `from` to the cell of `to`.
    ///
    /// Successive cells share a side, so nothing leaks between walls that meet at a corner. The way
    /// back visits the same cells. An end that is not finite gives none.
    ///
    /// ```
    /// # use veer2d::grid::Grid;
    /// let steps = Grid::new([0.0, 0.0], 1.0).unwrap().ray([0.5, 0.25], [1.5, -0.75]);
    /// let seen = steps.map(|step| (step.cell.to_array(), step.fraction));
    /// assert!(seen.eq([([0, 0], 0.0), ([0, -1], 0.25), ([1, -1], 0.5)]));
    /// ```
    #[doc(alias("dda", "voxel_traversal"))]
    #[inline]
    pub fn ray(&self, from: V, to: V) -> impl Iterator<Item = GridStep<V, T>> + Clone + use<V, T> {
        let (grid, cell, last) = (*self, self.cell(from), self.cell(to));
        let (from, to) = (Vec2::from_vector(from).widen(), Vec2::from_vector(to).widen());
        // Both directions ask the same question of each corner, so they get the same answer.
        let (left, right) = if from.x <= to.x { (from, to) } else { (to, from) };
        let onward = last.zip_map(cell, |last, first| if last > first { 1 } else { -1 });

        let first = GridStep { cell, fraction: T::ZERO, normal: Vec2::ZERO, vector: PhantomData };
        core::iter::successors((to - from).is_finite().then_some(first), move |&step| {
            let ahead =
                step.cell.zip_map(onward, |index, sign| f64::from(index) + f64::from(sign > 0));
            let corner = grid.corner(ahead).widen();
            let axis = match (step.cell.x == last.x, step.cell.y == last.y) {
                (true, true) => return None,
                (false, false) => usize::from((side(left, right, corner) > 0.0) != (onward.y > 0)),
                (is_in_last_column, _) => usize::from(is_in_last_column),
            };
            let fraction = T::narrow((corner[axis] - from[axis]) / (to[axis] - from[axis]) + 0.0);
            let stride = [Vec2::X, Vec2::Y][axis] * onward;
            let fraction = at_most(at_least(fraction, step.fraction), T::ONE);
            Some(GridStep { cell: step.cell + stride, fraction, normal: -stride, ..step })
        })
    }
}
