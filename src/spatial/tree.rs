//! Building the tree.
//!
//! It is laid out like a binary heap, but with eight children, so it has no pointers and no holes. Lane
//! `l` of node `n` is *slot* `8 n + l`. Slot `s` holds the bounds of node `s + 1` if there is one, and
//! otherwise those of a shape. So the slots of nodes all come before those of shapes.

use alloc::vec::Vec;

use super::area::Area;
use super::node::{LANES, Node};
use super::order::{Entry, along_curve};
use crate::number::Real;

/// With this many shapes, every slot still has a number in `u32`.
const MOST_SHAPES: usize = i32::MAX as usize;

#[derive(Clone)]
pub(super) struct Tree<T> {
    pub(super) nodes: Vec<Node<T>>,
    /// For each slot that holds a shape, the shape's index.
    indices: Vec<u32>,
    /// Room to work in. The areas are in the order of the list.
    areas: Vec<Area<T>>,
    pub(super) entries: [Vec<Entry>; 2],
}

impl<T: Real> Tree<T> {
    pub(super) const fn new() -> Self {
        Self {
            nodes: Vec::new(),
            indices: Vec::new(),
            areas: Vec::new(),
            entries: [Vec::new(), Vec::new()],
        }
    }

    /// The first slot that holds a shape.
    #[inline(always)]
    pub(super) fn first_leaf(&self) -> usize {
        self.nodes.len().saturating_sub(1)
    }

    #[inline(always)]
    pub(super) fn holds_node(&self, slot: usize) -> bool {
        slot + 1 < self.nodes.len()
    }

    /// The index of the shape in a slot.
    #[inline(always)]
    pub(super) fn index_in(&self, slot: usize) -> usize {
        self.indices[slot - self.first_leaf()] as usize
    }

    #[inline(always)]
    pub(super) fn area_in(&self, slot: usize) -> Area<T> {
        self.nodes[slot / LANES].get(slot % LANES)
    }

    pub(super) fn rebuild(&mut self, areas: impl Iterator<Item = Area<T>>) {
        self.areas.clear();
        self.areas.extend(areas);
        assert!(self.areas.len() <= MOST_SHAPES, "an index holds fewer than 2^31 shapes");
        let [sorted, spare] = &mut self.entries;
        sorted.clear();
        sorted.reserve(self.areas.len());
        let present = self.areas.iter().zip(0..).filter(|(area, _)| area.is_somewhere());
        sorted.extend(present.map(|(_, index)| [0, index]));
        spare.resize(sorted.len(), [0; 2]);
        along_curve(sorted, spare, &self.areas, 0);
        self.fill_slots();
    }

    fn fill_slots(&mut self) {
        let sorted = &self.entries[0];
        // Each node after the root takes one slot and brings eight.
        let first_leaf = sorted.len().saturating_sub(2) / (LANES - 1);
        let slots = first_leaf + sorted.len();
        self.nodes.clear();
        self.nodes.resize(slots.div_ceil(LANES), Node::EMPTY);

        // The curve begins in the deepest level, and ends in the one above, to the right of that.
        let mut deepest = 0;
        while deepest < first_leaf {
            deepest = LANES * (deepest + 1);
        }
        let (lower, upper) = sorted.split_at(slots - deepest);
        self.indices.clear();
        self.indices.extend(upper.iter().chain(lower).map(|entry| entry[1]));

        for (slot, &index) in (first_leaf..).zip(&self.indices) {
            self.nodes[slot / LANES].set(slot % LANES, self.areas[index as usize]);
        }
        for slot in (0..first_leaf).rev() {
            let bounds = self.nodes[slot + 1].bounds();
            self.nodes[slot / LANES].set(slot % LANES, bounds);
        }
    }
}
