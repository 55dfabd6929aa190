//! Sorting boxes along a Hilbert curve, so that neighbours in the list are neighbours in the plane.

use super::area::Area;
use super::node::LANES;
use crate::number::Real;
use crate::vec2::Vec2;

/// Two numbers that are sorted together: a place on the curve and an index, or a pair of indices.
pub(super) type Entry = [u32; 2];

/// Up to this many boxes, a grid of 256 by 256 cells tells most of them apart.
const MOST_ON_COARSE_GRID: usize = 1 << 14;

/// A crowded cell is sorted again on its own scale, and so on to this depth. Stopping costs only speed.
const DEEPEST: usize = 8;

/// One step down the curve, through a block of 16 by 16 cells. From the block's orientation, a column
/// and a row, it gives the cell's own orientation, and in the low byte its place in the block.
static STEPS: [u16; 1024] = {
    let (mut table, mut index) = ([0; 1024], 0);
    while index < 1024 {
        let (mut is_swapped, mut is_flipped) = (index >> 8 & 1, index >> 9);
        let (mut place, mut bit) = (0, 4);
        while bit > 0 {
            bit -= 1;
            let (column, row) =
                ((index >> (4 + bit) & 1) ^ is_flipped, (index >> bit & 1) ^ is_flipped);
            let (right, up) = if is_swapped == 1 { (row, column) } else { (column, row) };
            // The curve takes its quarters as an arch. The two lower ones hold it on its side.
            place = 4 * place + [[0, 1], [3, 2]][right][up];
            if up == 0 {
                (is_swapped, is_flipped) = (is_swapped ^ 1, is_flipped ^ right);
            }
        }
        table[index] = (is_flipped << 9 | is_swapped << 8 | place) as u16;
        index += 1;
    }
    table
};

/// Sorts entries by the centres of the `areas` that their second halves name. `spare` is as long.
pub(super) fn along_curve<T: Real>(
    entries: &mut [Entry],
    spare: &mut [Entry],
    areas: &[Area<T>],
    depth: usize,
) {
    // Halved, so that the difference of two cannot overflow.
    let center = |entry: &Entry| {
        let Area { min, max } = areas[entry[1] as usize];
        min * T::narrow(0.25) + max * T::narrow(0.25)
    };
    let all = entries
        .iter()
        .map(center)
        .fold(Area::NOWHERE, |all, at| all.union(Area { min: at, max: at }));
    let side = (all.max - all.min).max_element();
    if entries.len() <= LANES || side == T::ZERO {
        return;
    }
    let shares = |entry: &Entry| (center(entry) - all.min) / side;
    if entries.len() <= MOST_ON_COARSE_GRID {
        sort_by_place::<T, 2>(entries, spare, shares);
    } else {
        sort_by_place::<T, 3>(entries, spare, shares);
    }

    // One far outlier puts all the rest in one cell.
    let mut first = 0;
    while let Some(&[place, _]) = entries.get(first + LANES).filter(|_| depth < DEEPEST) {
        if entries[first][0] == place {
            let end = first + entries[first..].partition_point(|entry| entry[0] == place);
            along_curve(&mut entries[first..end], &mut spare[first..end], areas, depth + 1);
            first = end;
        } else {
            first += 1;
        }
    }
}

/// A radix sort by places of some `BYTES`, from where each entry is in the unit square.
fn sort_by_place<T: Real, const BYTES: usize>(
    entries: &mut [Entry],
    spare: &mut [Entry],
    shares: impl Fn(&Entry) -> Vec2<T>,
) {
    let mut counts = [[0_u32; 256]; BYTES];
    for entry in &mut *entries {
        // Between 1 and 2, the first bits of a float's fraction are its cell, with no conversion.
        let cell =
            shares(entry).map(|share| (share.widen() * 0.999 + 1.0).to_bits() >> (52 - 4 * BYTES));
        let (mut step, mut place) = (0, 0);
        for (byte, counts) in counts.iter_mut().enumerate().rev() {
            let [column, row] = cell.to_array().map(|cell| (cell >> (4 * byte) & 15) as usize);
            step = usize::from(STEPS[step & 0x300 | column << 4 | row]);
            place = place << 8 | step & 255;
            counts[step & 255] += 1;
        }
        entry[0] = place as u32;
    }
    let (mut from, mut to) = (entries, spare);
    for (byte, counts) in counts.iter_mut().enumerate() {
        deal(from, to, counts, |entry| (entry[0] >> (8 * byte) & 255) as usize);
        (from, to) = (to, from);
    }
    if BYTES % 2 == 1 {
        to.copy_from_slice(from);
    }
}

/// One pass of a counting sort, which keeps the order of equal keys. `counts` says how many have each.
#[inline(always)]
pub(super) fn deal(
    from: &[Entry],
    to: &mut [Entry],
    counts: &mut [u32],
    key: impl Fn(&Entry) -> usize,
) {
    counts.iter_mut().fold(0, |start, count| start + core::mem::replace(count, start));
    for entry in from {
        let next = &mut counts[key(entry)];
        to[*next as usize] = *entry;
        *next += 1;
    }
}

/// The order changes only the speed.
#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    fn steps_between_neighbours(points: &[Vec2<f32>]) -> Vec<f32> {
        // Only their centres count.
        let area = |(&at, half): (&Vec2<f32>, f32)| Area { min: at - half, max: at + half };
        let areas: Vec<_> =
            points.iter().zip([0.0, 8.0, 3.0].into_iter().cycle()).map(area).collect();
        let mut entries: Vec<Entry> = (0..points.len() as u32).map(|index| [0, index]).collect();
        along_curve(&mut entries, &mut alloc::vec![[0; 2]; points.len()], &areas, 0);
        let point = |entry: Entry| points[entry[1] as usize];
        entries.windows(2).map(|two| point(two[0]).distance(point(two[1]))).collect()
    }

    #[test]
    fn the_curve_goes_from_each_point_of_a_lattice_to_one_beside_it_even_with_an_outlier() {
        for side in [4_u32, 32, 256] {
            let point = |index: u32| Vec2::new(index % side, index / side).map(|c| c as f32 + 70.0);
            let mut points: Vec<_> = (0..side * side).map(point).collect();
            assert!(steps_between_neighbours(&points).iter().all(|&step| step == 1.0));
            points.push(Vec2::new(1e12, 0.0));
            let jumps = steps_between_neighbours(&points).into_iter().filter(|&step| step != 1.0);
            assert_eq!(jumps.count(), 1);
        }
    }
}
