//! The kernels that are so cheap that sorting x from y would cost more than their arithmetic.
//!
//! A register holds x, y, x, y as they lie in memory. Each kernel does whole registers, and returns
//! the number of vectors that it did.

use fearless_simd::prelude::*;

use super::block::{Element, Lanes, load_flat, store_flat};
use crate::vec2::Vec2;

/// [`Vec2::distance_squared`].
#[inline(always)]
pub(super) fn distances_squared<T: Element, S: Simd>(
    simd: S,
    points: &[Vec2<T>],
    origin: Vec2<T>,
    out: &mut [T],
) -> usize {
    let size = Lanes::<T, S>::LEN;
    // The body is so short that the loop itself would take a tenth of the time.
    let unrolled = 4 * size;
    let origins = Lanes::<T, S>::from_fn(
        simd,
        #[inline(always)]
        |lane| origin[lane % 2],
    );
    for (points, out) in points.chunks_exact(unrolled).zip(out.chunks_exact_mut(unrolled)) {
        for start in [0, size, 2 * size, 3 * size] {
            let first = load_flat(simd, &points[start..]) - origins;
            let second = load_flat(simd, &points[start + size / 2..]) - origins;
            let (x_squares, y_squares) = (first * first).deinterleave(second * second);
            (x_squares + y_squares).store_slice(&mut out[start..start + size]);
        }
    }
    out.len() - out.len() % unrolled
}

/// [`Vec2::lerp`] by `ease(t)`.
#[inline(always)]
pub(super) fn lerp<T: Element, S: Simd>(
    simd: S,
    [from, to]: [&[Vec2<T>]; 2],
    t: &[T],
    ease: impl Fn(Lanes<T, S>) -> Lanes<T, S>,
    out: &mut [Vec2<T>],
) -> usize {
    let size = Lanes::<T, S>::LEN;
    let ends = from.chunks_exact(size).zip(to.chunks_exact(size));
    for (((from, to), t), out) in ends.zip(t.chunks_exact(size)).zip(out.chunks_exact_mut(size)) {
        let t = ease(Lanes::<T, S>::from_slice(simd, t));
        let (first, second) = t.interleave(t);
        for (start, t) in [(0, first), (size / 2, second)] {
            let (from, to) = (load_flat(simd, &from[start..]), load_flat(simd, &to[start..]));
            let other_axis = Lanes::<T, S>::from_fn(
                simd,
                #[inline(always)]
                |lane| from[lane ^ 1],
            );
            let is_number = from.simd_eq(from) & other_axis.simd_eq(other_axis);
            let blend = (t.simd_eq(T::ONE) & is_number).select(to, from + (to - from) * t);
            store_flat::<T, S>(blend, &mut out[start..]);
        }
    }
    out.len() - out.len() % size
}

/// The curve of [`crate::smoothstep`].
#[inline(always)]
pub(super) fn smooth_fraction<T: Element, S: Simd>(t: Lanes<T, S>) -> Lanes<T, S> {
    // A register's minimum and maximum may drop a NaN.
    let t = t.simd_eq(t).select(t.max(T::ZERO).min(T::ONE), t);
    t * t * (Lanes::<T, S>::splat(t.token(), T::narrow(3.0)) - t * T::TWO)
}
