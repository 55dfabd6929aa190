//! Finding every two shapes that overlap.

use alloc::vec::Vec;

use super::node::{LANES, push_lanes};
use super::order::{Entry, deal};
use super::slab::Slab;
use super::tree::Tree;
use crate::number::Real;

/// This many pairs of slots are opened at a time.
const BATCH: usize = 256;

/// The pairs that were found last, and room to sort them in.
#[derive(Clone)]
pub(super) struct Pairs {
    found: Vec<Entry>,
    counts: Vec<u32>,
}

impl Pairs {
    pub(super) const fn new() -> Self {
        Self { found: Vec::new(), counts: Vec::new() }
    }

    /// The pairs of indices below `count` whose shapes overlap, in rising order.
    ///
    /// `overlap` is asked about two shapes whose boxes meet. `slab` gives the strip that a shape lies in.
    #[inline]
    pub(super) fn find<T: Real>(
        &mut self,
        tree: &mut Tree<T>,
        count: usize,
        overlap: impl Fn(usize, usize) -> bool,
        slab: impl Fn(usize) -> Option<Slab<T>>,
    ) -> &[Entry] {
        let [mut open, mut batch] = core::mem::take(&mut tree.entries);
        let found = &mut self.found;
        found.clear();
        siblings(tree, &mut open);
        // The newest pairs go first, and each batch is tested at once, so that no list outgrows the answer.
        while !open.is_empty() {
            batch.clear();
            batch.extend(open.drain(open.len().saturating_sub(BATCH)..));
            let tested = found.len();
            for &[a, b] in &batch {
                let (higher, other) = (a.min(b) as usize, a.max(b) as usize);
                if tree.holds_node(higher) {
                    descend(tree, higher, other, &slab, &mut open);
                } else {
                    let [a, b] = [higher, other].map(|slot| tree.index_in(slot) as u32);
                    found.push([a.min(b), a.max(b)]);
                }
            }
            keep_overlapping(found, tested, &overlap);
        }

        open.resize(found.len(), [0; 2]);
        sort_by_half(found, &mut open, 1, count, &mut self.counts);
        sort_by_half(&open, found, 0, count, &mut self.counts);
        tree.entries = [open, batch];
        found
    }
}

/// Drops the pairs from `first` on that do not overlap. It has no branch for that, unlike `retain`.
#[inline(always)]
fn keep_overlapping(found: &mut Vec<Entry>, first: usize, overlap: impl Fn(usize, usize) -> bool) {
    let mut kept = first;
    for place in first..found.len() {
        let [a, b] = found[place];
        found[kept] = [a, b];
        kept += usize::from(overlap(a as usize, b as usize));
    }
    found.truncate(kept);
}

/// Replaces a pair of slots, of which the first holds a node, by the pairs under it whose boxes meet.
#[inline(always)]
fn descend<T: Real>(
    tree: &Tree<T>,
    mut opened: usize,
    mut other: usize,
    slab: impl Fn(usize) -> Option<Slab<T>>,
    pairs: &mut Vec<Entry>,
) {
    let mut lanes = tree.nodes[opened + 1].meeting(tree.area_in(other));
    // A box that meets every lane rules nothing out. A long diagonal has such a box, and so has its node.
    if lanes == u8::MAX {
        let [ours, theirs] = [opened, other].map(|slot| tree.area_in(slot));
        if !tree.holds_node(other) {
            lanes = slab(tree.index_in(other))
                .map_or(lanes, |slab| slab.lanes(&tree.nodes[opened + 1]));
        } else if theirs.girth() > ours.girth() {
            (opened, other) = (other, opened);
            lanes = tree.nodes[opened + 1].meeting(ours);
        }
    }
    push_lanes(pairs, lanes, |lane| [((opened + 1) * LANES) as u32 + lane, other as u32]);
}

/// The slots of each node that meet each other. Any two shapes that meet lie under one such pair.
fn siblings<T: Real>(tree: &Tree<T>, pairs: &mut Vec<Entry>) {
    pairs.clear();
    for (node, first) in tree.nodes.iter().zip((0..).step_by(LANES)) {
        for lane in 0..LANES - 1 {
            let later = node.meeting(node.get(lane)) & 0xfe << lane;
            push_lanes(pairs, later, |other| [first + lane as u32, first + other]);
        }
    }
}

fn sort_by_half(
    from: &[Entry],
    to: &mut [Entry],
    half: usize,
    count: usize,
    counts: &mut Vec<u32>,
) {
    counts.clear();
    counts.resize(count, 0);
    from.iter().for_each(|pair| counts[pair[half] as usize] += 1);
    deal(from, to, counts, |pair| pair[half] as usize);
}
