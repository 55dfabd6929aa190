//! Searching in two steps: a kernel marks the few items that matter, and then only those are visited.

/// The marks of this many items are kept on the stack at a time.
const RUN: usize = 512;

/// `mark` writes 0 or 1 for each item. `visit` gets the indices of the ones, in order.
#[inline]
pub(super) fn for_each_marked<I>(
    items: &[I],
    mark: impl Fn(&[I], &mut [u8]),
    mut visit: impl FnMut(usize),
) {
    for (run, items) in items.chunks(RUN).enumerate() {
        let mut marks = [0; RUN];
        mark(items, &mut marks);
        for (word, marks) in
            marks[..items.len().next_multiple_of(64)].as_chunks::<64>().0.iter().enumerate()
        {
            // The product gathers the low bits of eight bytes in its top byte.
            let gather =
                |&eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            let mut bits =
                marks.as_chunks().0.iter().rfold(0, |bits, eight| bits << 8 | gather(eight));
            while bits != 0 {
                visit(run * RUN + word * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}
