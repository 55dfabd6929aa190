//! Finding every two shapes whose boxes meet.

use alloc::vec::Vec;

use super::node::{LANES, push_lanes};
use super::order::{Entry, deal};
use super::tree::Tree;
use crate::number::Real;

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

    /// The pairs of indices below `count` whose boxes meet and which pass a test, in rising order.
    #[inline]
    pub(super) fn find<T: Real>(
        &mut self,
        tree: &mut Tree<T>,
        count: usize,
        passes: impl Fn(usize, usize) -> bool,
    ) -> &[Entry] {
        let [mut open, mut next] = core::mem::take(&mut tree.entries);
        let found = &mut self.found;
        found.clear();
        // Each round opens one slot of every pair that is not yet two shapes.
        siblings(tree, &mut open);
        while !open.is_empty() {
            next.clear();
            for &[a, b] in &open {
                let (higher, other) = (a.min(b) as usize, a.max(b));
                if let Some(node) = tree.nodes.get(higher + 1) {
                    let (first, area) =
                        (((higher + 1) * LANES) as u32, tree.area_in(other as usize));
                    push_lanes(&mut next, node.meeting(area), |lane| [first + lane, other]);
                } else {
                    let [a, b] = [higher, other as usize].map(|slot| tree.index_in(slot) as u32);
                    found.push([a.min(b), a.max(b)]);
                }
            }
            (open, next) = (next, open);
        }
        let mut kept = 0;
        for place in 0..found.len() {
            let [a, b] = found[place];
            found[kept] = [a, b];
            kept += usize::from(passes(a as usize, b as usize));
        }
        found.truncate(kept);

        open.resize(kept, [0; 2]);
        sort_by_half(found, &mut open, 1, count, &mut self.counts);
        sort_by_half(&open, found, 0, count, &mut self.counts);
        tree.entries = [open, next];
        found
    }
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
