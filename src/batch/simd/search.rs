//! The search behind `batch::nearest`.

use fearless_simd::prelude::*;

use super::block::{Element, Lanes, load, splat, vector_in_lane};
use crate::vec2::Vec2;

/// The index and squared distance of the first nearest point, or infinity if none is finite.
#[inline(always)]
pub(super) fn nearest_at_any_range<T: Element, S: Simd>(
    simd: S,
    points: &[Vec2<T>],
    origin: Vec2<T>,
) -> (usize, T) {
    // Indices are held in float lanes, so they are counted within runs short enough to be exact.
    const RUN: usize = 1 << 16;
    let size = Lanes::<T, S>::LEN;
    let (in_blocks, rest) = points.split_at(points.len() - points.len() % size);
    let origins = splat(simd, origin);
    let mut best = (0, T::POSITIVE_INFINITY);

    for (run, points) in in_blocks.chunks(RUN).enumerate() {
        let none = Lanes::<T, S>::splat(simd, T::POSITIVE_INFINITY);
        let mut indices = Lanes::<T, S>::from_fn(
            simd,
            #[inline(always)]
            |lane| T::narrow(vector_in_lane::<T, S>(lane) as f64),
        );
        // Each lane keeps the first nearest of the points that pass through it.
        let (mut least, mut least_at) = (none, indices);
        for points in points.chunks_exact(size) {
            let squared = (load(simd, points) - origins).length_squared();
            let nearer = squared.simd_lt(least);
            (least, least_at) = (nearer.select(squared, least), nearer.select(indices, least_at));
            indices += T::narrow(size as f64);
        }
        let squared = least.reduce_min();
        if squared < best.1 {
            let first = least.simd_eq(squared).select(least_at, none).reduce_min();
            best = (run * RUN + first.widen() as usize, squared);
        }
    }
    for (index, &point) in rest.iter().enumerate() {
        let squared = (point - origin).length_squared();
        if squared < best.1 {
            best = (in_blocks.len() + index, squared);
        }
    }
    best
}
