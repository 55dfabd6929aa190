//! Eight boxes side by side, and the tests that try all of them at once.

use alloc::vec::Vec;
use core::array::from_fn;

use super::area::Area;
use crate::number::Real;
use crate::vec2::Vec2;

/// The boxes in a node, and the bits in a mask.
pub(super) const LANES: usize = 8;

/// Each coordinate has an array of its own, so that the compiler tests several lanes in one instruction.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Node<T> {
    /// The lowest x and y of each box, and then the highest.
    pub(super) sides: [[T; LANES]; 4],
}

impl<T: Real> Node<T> {
    pub(super) const EMPTY: Self = {
        let Area { min, max } = Area::<T>::NOWHERE;
        Self { sides: [[min.x; LANES], [min.y; LANES], [max.x; LANES], [max.y; LANES]] }
    };

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Area<T> {
        let side = |index: usize| self.sides[index][lane];
        Area { min: Vec2::new(side(0), side(1)), max: Vec2::new(side(2), side(3)) }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, Area { min, max }: Area<T>) {
        let [left, bottom, right, top] = &mut self.sides;
        (left[lane], bottom[lane], right[lane], top[lane]) = (min.x, min.y, max.x, max.y);
    }

    #[inline(always)]
    pub(super) fn bounds(&self) -> Area<T> {
        (1..LANES).fold(self.get(0), |all, lane| all.union(self.get(lane)))
    }

    /// The lanes whose boxes meet an area.
    #[inline(always)]
    pub(super) fn meeting(&self, Area { min, max }: Area<T>) -> u8 {
        let [left, bottom, right, top] = &self.sides;
        mask(|i| {
            (left[i] <= max.x) & (bottom[i] <= max.y) & (right[i] >= min.x) & (top[i] >= min.y)
        })
    }
}

/// A bit for each lane that passes a test.
#[inline(always)]
pub(super) fn mask(passes: impl Fn(usize) -> bool) -> u8 {
    let bits: [u32; LANES] = from_fn(|lane| if passes(lane) { 1 << lane } else { 0 });
    bits.into_iter().fold(0, |all, bit| all | bit) as u8
}

/// The lanes that each mask names, and how many those are.
static NAMED: [([u32; LANES], u32); 256] = {
    let (mut table, mut mask) = ([([0; LANES], 0); 256], 1_usize);
    while mask < 256 {
        // A mask names the lanes of the one without its highest bit, and then that one.
        let (mut lanes, count) = table[mask - (1 << mask.ilog2())];
        lanes[count as usize] = mask.ilog2();
        table[mask] = (lanes, count + 1);
        mask += 1;
    }
    table
};

/// Adds an item for each lane of a mask. It writes eight and takes back the surplus, since a loop over
/// the bits would end where no processor can predict.
#[inline(always)]
pub(super) fn push_lanes<X: Copy>(list: &mut Vec<X>, mask: u8, item: impl Fn(u32) -> X) {
    let (length, (lanes, count)) = (list.len(), &NAMED[usize::from(mask)]);
    list.extend_from_slice(&from_fn::<X, LANES, _>(|index| item(lanes[index])));
    list.truncate(length + *count as usize);
}

/// A lane too many changes only the speed.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_boxes_that_meet_an_area_are_named() {
        let square = |[x, y]: [f32; 2]| Area { min: Vec2::new(x, y), max: Vec2::new(x, y) + 1.0 };
        let places = [[0.0, 0.0], [2.0, 0.0], [0.0, 2.0], [-2.0, 0.0], [0.0, -2.0], [1.0, -1.0]];
        let mut node = Node::EMPTY;
        places.into_iter().enumerate().for_each(|(lane, place)| node.set(lane, square(place)));
        assert_eq!(node.meeting(square([0.0, 0.0])), 0b10_0001);
    }
}
