//! The inputs. Every contender gets the same numbers, in its own type.

/// The usual size: it fits in the first-level cache, so the arithmetic is what is timed.
pub const COUNT: usize = 1024;

/// Numbers spread evenly over `[-limit, limit]`, from a linear congruential generator.
pub fn numbers<T: From<f32>>(seed: u64, count: usize, limit: f32) -> Vec<T> {
    let mut state = seed.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mut next = move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        ((state >> 40) as f32 / (1 << 23) as f32 - 1.0) * limit
    };
    (0..count).map(|_| next().into()).collect()
}

/// Points spread evenly over a square of ±100.
pub fn points<T: From<f32> + Copy, V: From<[T; 2]>>(seed: u64, count: usize) -> Vec<V> {
    numbers::<T>(seed, 2 * count, 100.0).chunks(2).map(|xy| [xy[0], xy[1]].into()).collect()
}
