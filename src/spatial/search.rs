//! Searching the tree for what meets an area, for the nearest shape, and along a ray.

use alloc::vec::Vec;
use core::array::from_fn;

use super::area::{Area, is_ordinary};
use super::node::{LANES, Node, mask, push_lanes};
use super::tree::Tree;
use crate::number::Real;
use crate::number::compare::{at_least, at_most, clamp_finite};
use crate::vec2::Vec2;

/// Eight to this power is more than the most shapes.
const MOST_LEVELS: usize = 11;

/// A lower bound is shrunk by this many ε. It has been through four roundings, and the cost through more.
const SLACK: f64 = 8.0;

/// For each lane, no more than the cost of any shape in it. Infinity rules the lane out.
type Floors<T> = [T; LANES];

impl<T: Real> Tree<T> {
    /// Fills `found` with the indices whose boxes meet an area and which pass a test, in rising order.
    #[inline]
    pub(super) fn within(
        &self,
        area: Area<T>,
        found: &mut Vec<usize>,
        passes: impl Fn(usize) -> bool,
    ) {
        // Breadth first, with the output as the queue of slots. As a local, it stays in registers.
        let (mut queue, mut head) = (core::mem::take(found), 0);
        queue.clear();
        let mut next = 0;
        while let Some(node) = self.nodes.get(next) {
            push_lanes(&mut queue, node.meeting(area), |lane| next * LANES + lane as usize);
            next = queue.get(head).map_or(usize::MAX, |slot| slot + 1);
            head += 1;
        }
        let mut count = 0;
        for place in head.saturating_sub(1)..queue.len() {
            let index = self.index_in(queue[place]);
            queue[count] = index;
            count += usize::from(passes(index));
        }
        queue.truncate(count);
        queue.sort_unstable();
        *found = queue;
    }

    /// The index with the least `distance` from a point, up to `range`. `around` holds the point.
    #[inline]
    pub(super) fn nearest(
        &self,
        around: Area<T>,
        range: T,
        distance: impl FnMut(usize) -> Option<T>,
    ) -> Option<usize> {
        let floors = |Node { sides: [left, bottom, right, top] }: &Node<T>| {
            from_fn(|i| {
                let x =
                    at_least(at_least(left[i] - around.max.x, around.min.x - right[i]), T::ZERO);
                let y =
                    at_least(at_least(bottom[i] - around.max.y, around.min.y - top[i]), T::ZERO);
                // A square may overflow where the distance does not.
                let squared = at_most(x * x + y * y, T::HIGHEST);
                if left[i] <= right[i] { squared } else { T::POSITIVE_INFINITY }
            })
        };
        self.cheapest(range, floors, |distance| distance * distance, distance)
    }

    /// The index with the least `fraction` of a move. `around` holds its start.
    #[inline]
    pub(super) fn first_along(
        &self,
        around: Area<T>,
        motion: Vec2<T>,
        fraction: impl FnMut(usize) -> Option<T>,
    ) -> Option<usize> {
        let is_sound = is_ordinary(motion.abs().max_element());
        let (around, motion) =
            if is_sound { (around, motion) } else { (Area::everywhere(), Vec2::ONE) };
        // On each axis: the sides that the start comes to first and last, how it reaches them, and how soon.
        let [x, y] = [0, 1].map(|axis| {
            let (low, high) = ((axis, around.max[axis]), (axis + 2, around.min[axis]));
            let pace = clamp_finite(T::ONE / motion[axis]);
            if pace < T::ZERO { (high, low, pace) } else { (low, high, pace) }
        });
        let floors = |node: &Node<T>| {
            from_fn(|i| {
                let time =
                    |(side, start): (usize, T), pace: T| (node.sides[side % 4][i] - start) * pace;
                let enters = at_least(at_least(time(x.0, x.2), time(y.0, y.2)), T::ZERO);
                let leaves = at_most(time(x.1, x.2), time(y.1, y.2));
                if enters <= loosened(leaves) { enters } else { T::POSITIVE_INFINITY }
            })
        };
        self.cheapest(T::ONE, floors, |fraction| fraction, fraction)
    }

    /// The lowest of the indices whose `cost` is least, and at most `most`. It goes depth first, into the
    /// lane with the least floor that is left. `as_floor` turns a cost into the unit of the floors.
    #[inline(always)]
    fn cheapest(
        &self,
        mut most: T,
        floors_of: impl Fn(&Node<T>) -> Floors<T>,
        as_floor: impl Fn(T) -> T,
        mut cost: impl FnMut(usize) -> Option<T>,
    ) -> Option<usize> {
        let limit_for =
            |cost: T| at_most(loosened(as_floor(cost)) + T::SMALLEST_NORMAL, T::HIGHEST);
        let (mut best, mut limit) = (None, limit_for(most));
        let (mut node, mut floors) = (0, floors_of(self.nodes.first()?));
        let (mut above, mut depth) = ([floors; MOST_LEVELS], 0);
        loop {
            let halves: [T; LANES / 2] = from_fn(|i| at_most(floors[i], floors[i + LANES / 2]));
            let least = at_most(at_most(halves[0], halves[2]), at_most(halves[1], halves[3]));
            if least <= limit {
                let lane = mask(|i| floors[i] == least).trailing_zeros();
                floors =
                    from_fn(|i| if i as u32 == lane { T::POSITIVE_INFINITY } else { floors[i] });
                let slot = node * LANES + lane as usize;
                if let Some(child) = self.nodes.get(slot + 1) {
                    above[depth] = floors;
                    (node, floors, depth) = (slot + 1, floors_of(child), depth + 1);
                    continue;
                }
                let index = self.index_in(slot);
                let beats =
                    |&cost: &T| cost < most || cost == most && best.is_none_or(|best| index < best);
                if let Some(cost) = cost(index).filter(beats) {
                    (best, most, limit) = (Some(index), cost, limit_for(cost));
                }
            } else if depth > 0 {
                depth -= 1;
                (node, floors) = ((node - 1) / LANES, above[depth]);
            } else {
                return best;
            }
        }
    }
}

#[inline(always)]
fn loosened<T: Real>(bound: T) -> T {
    bound * (T::ONE + T::narrow(SLACK) * T::epsilon())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loosened_bound_covers_four_roundings_and_little_more() {
        assert!((1.0 + 4.0 * f32::EPSILON..1.0 + 16.0 * f32::EPSILON).contains(&loosened(1.0_f32)));
    }
}
