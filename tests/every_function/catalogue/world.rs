//! One shape among many, and grids.

use veer2d::collide::*;
use veer2d::grid::Grid;

use super::shapes::{each, kinds, rect};
use super::*;

impl<T: Real> Output<T> for Moved<Vec2<T>, T> {
    fn write(self, out: &mut Vec<T>) {
        let contacts: Vec<_> =
            self.contacts().map(|contact| (contact.index, contact.normal)).collect();
        ((self.position, self.velocity), contacts).write(out);
    }
}

fn cell<T: Real>(cell: Vec2i) -> Option<Vec2<T>> {
    cell.try_cast()
}

pub fn calls<T: Real>() -> Vec<Call<T>> {
    calls! {
        "collide::first_ray_hit" |x, y, r, p, q, a, b| first_ray_hit(v(p, q), v(a, b), kinds(x, y, r));
        "collide::first_hit" |x, y, r, a, b, s, m| each(kinds(a, b, s), |shape| first_hit(shape, v(m, a), kinds(x, y, r)));
        // The obstacles' numbers are the velocity too, because an obstacle with a NaN is passed over.
        "collide::move_and_slide" |x, y, r, a, b, s, dt| each(kinds(s, -s, s), |body| {
            move_and_slide(body, v(a, b), v(x + r, y), dt, kinds(x, y, r))
        }), unless paused(dt);
        "collide::move_and_bounce" |x, y, r, a, b, s, dt| each(kinds(s, -s, s), |body| {
            move_and_bounce(body, v(a, b), v(x + r, y), dt, kinds(x, y, r))
        }), unless paused(dt);
        "collide::reach" |a, b, s, x, y, dt| each(kinds(s, -s, s), |body| reach(body, v(a, b), v(x, y), dt));
        "Moved::touches" |x, y, r, max| {
            move_and_slide(kinds(r, -r, r)[2], Vec2::ZERO, v(y, x), T::one(), kinds(x, y, r)).touches(v(x, y), max)
        };

        "Grid::new" |x, y, size| Grid::new(v(x, y), size).map(|grid| (grid.origin(), grid.cell_size()));
        "Grid::cell" |x, size, p, q| Grid::new(v(x, -x), size).and_then(|grid| cell(grid.cell(v(p, q)))), unless true;
        "Grid::rect" |x, y, size| Grid::new(v(x, y), size).map(|grid| (grid.rect([-7, 300]), grid.rect(Vec2i::MAX)));
        "Grid::center" |x, y, size| Grid::new(v(x, y), size).map(|grid| (grid.center([-7, 300]), grid.center(Vec2i::MIN)));
        "Grid::cells_in" |o, size, x, y, a, b| Grid::new(v(o, -o), size).map(|grid| {
            grid.cells_in(rect(x, y, a, b)).take(9).map(cell).collect::<Vec<_>>()
        });
        "Grid::ray" |o, size, x, y, a, b| Grid::new(v(o, -o), size).map(|grid| {
            grid.ray(v(x, y), v(a, b)).take(9).map(|step| (cell(step.cell), F(step.fraction))).collect::<Vec<_>>()
        });
    }
}
