//! Where the obstacles were during their moves, and lists of some of them.

use super::obstacle::Obstacle;
use crate::collide::list::{List, Test};
use crate::number::Real;
use crate::shape::Rect;
use crate::shape::pair::{Behavior, HasForm};
use crate::shape::transformed::map_form;
use crate::vec2::{Vec2, Vec2d, Vector};

impl<T: Real> Behavior<T> {
    #[inline(always)]
    pub(super) fn of<V>(obstacle: &(impl HasForm<V, T> + ?Sized)) -> Self {
        obstacle.walker_behavior().map_or(Self::STILL, |behavior| *behavior)
    }

    #[inline(always)]
    pub(super) fn moves(&self) -> bool {
        self.offset != Vec2::ZERO || self.angle != T::ZERO
    }

    /// Where a point of the obstacle is at one share of the move, from where it is at another.
    pub(super) fn carry(&self, point: Vec2d, [from, to]: [f64; 2]) -> Vec2d {
        let (offset, angle) = (self.offset.widen(), self.angle.widen());
        let arm = point - (self.pivot.widen() - offset * (1.0 - from));
        let swing = if angle == 0.0 { Vec2::ZERO } else { arm.rotate(angle * (to - from)) - arm };
        point + (offset * (to - from) + swing)
    }
}

/// An obstacle as it was at a share of its move.
pub(super) fn as_it_was<T: Real, V: Vector<T>>(
    obstacle: &dyn HasForm<V, T>,
    share: f64,
) -> Obstacle<V, T> {
    let behavior = Behavior::of(obstacle);
    let back = |point: Vec2<T>| Vec2::narrow(behavior.carry(point.widen(), [1.0, share]));
    Obstacle { shape: map_form(obstacle.form(), back, T::ONE, behavior.angle == T::ZERO), behavior }
}

#[derive(Clone, Copy)]
pub(super) enum Pick<T> {
    Still,
    /// Those that move just as this one does, as they were before that.
    Before(Behavior<T>),
    /// Those that move in any other way, as they are now.
    Besides(Behavior<T>),
    /// One of them, at a share of its move.
    One(usize, f64),
}

/// Some of the obstacles in a list. They keep their indices.
pub(super) struct Picked<'a, V, T>(pub(super) &'a dyn List<V, T>, pub(super) Pick<T>);

impl<T: Real, V: Vector<T>> List<V, T> for Picked<'_, V, T> {
    fn any_within(&self, area: &Rect<V, T>, first: usize, test: &mut Test<'_, V, T>) -> bool {
        let &Self(list, pick) = self;
        let is_now = matches!(pick, Pick::Still | Pick::Besides(_));
        list.any_within(
            &if is_now { *area } else { Rect::everywhere() },
            first,
            &mut |index, it| {
                let behavior = Behavior::of(it);
                let is_like = |other: Behavior<T>| {
                    Behavior { is_one_way: other.is_one_way, ..behavior } == other
                };
                let then = match pick {
                    Pick::Still => return !behavior.moves() && test(index, it),
                    Pick::Besides(other) => return !is_like(other) && test(index, it),
                    Pick::Before(other) if is_like(other) => as_it_was(it, 0.0),
                    Pick::One(wanted, share) if index == wanted => as_it_was(it, share),
                    Pick::Before(_) | Pick::One(..) => return false,
                };
                then.form().bounds().meets(area) && test(index, &then)
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_goes_round_a_pivot_that_is_on_its_way() {
        let (offset, pivot) = (Vec2::new(8.0, -4.0), Vec2::new(20.0, 10.0));
        let wheel = Behavior { offset, pivot, angle: core::f64::consts::TAU, ..Behavior::STILL };
        // The pivot is at (14, 13) after a quarter of the move, and at (16, 12) after half.
        let carried = wheel.carry(Vec2::new(17.0, 13.0), [0.25, 0.5]);
        // A few roundings of 16.
        assert!(carried.abs_diff_eq(Vec2::new(16.0, 15.0), 1e-14), "{carried}");
    }
}
