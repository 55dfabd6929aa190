//! What an obstacle is to a walker, besides its shape.

use crate::number::Real;
use crate::shape::pair::HasForm;
use crate::vec2::{Vec2, Vec2d};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Behavior<T> {
    pub(crate) is_one_way: bool,
    pub(crate) offset: Vec2<T>,
    pub(crate) angle: T,
    pub(crate) pivot: Vec2<T>,
}

impl<T: Real> Behavior<T> {
    pub(super) const STILL: Self =
        Self { is_one_way: false, offset: Vec2::ZERO, angle: T::ZERO, pivot: Vec2::ZERO };

    /// That of an item in a list. An optimised build resolves the downcast at compile time.
    #[inline(always)]
    pub(super) fn of<V>(item: &impl HasForm<V, T>) -> Self {
        item.attachment().and_then(|it| it.downcast_ref()).copied().unwrap_or(Self::STILL)
    }

    /// A move without end cannot be followed, and counts as none.
    #[inline(always)]
    pub(super) fn moves(&self) -> bool {
        let turns = self.angle != T::ZERO;
        (turns || self.offset != Vec2::ZERO)
            && self.offset.is_finite()
            && (!turns || self.angle.is_finite() && self.pivot.is_finite())
    }

    /// Where a point of the obstacle is at one share of the move, from where it is at another.
    pub(super) fn carry(&self, point: Vec2d, [from, to]: [f64; 2]) -> Vec2d {
        let offset = self.offset.widen();
        let angle = self.angle.widen();
        let arm = point - (self.pivot.widen() - offset * (1.0 - from));
        let swing = if angle == 0.0 { Vec2::ZERO } else { arm.rotate(angle * (to - from)) - arm };
        point + (offset * (to - from) + swing)
    }

    /// How far the whole move takes a point of the obstacle.
    pub(super) fn shift(&self, point: Vec2d) -> Vec2d {
        // Without a turn, this keeps the bits that adding and subtracting the point would lose.
        if self.angle == T::ZERO {
            self.offset.widen()
        } else {
            self.carry(point, [0.0, 1.0]) - point
        }
    }

    /// The part of the move between two shares of it.
    pub(super) fn during(&self, [from, to]: [f64; 2]) -> Self {
        Self {
            offset: Vec2::narrow(self.offset.widen() * (to - from)),
            angle: T::narrow(self.angle.widen() * (to - from)),
            pivot: Vec2::narrow(self.pivot.widen() - self.offset.widen() * (1.0 - to)),
            ..*self
        }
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
