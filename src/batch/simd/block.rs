//! A block: as many vectors as a SIMD register has lanes, held as a `Vec2` of two registers.
//!
//! `Vec2`'s operators work on a block as they do on one vector, lane by lane. Everything here is
//! always inlined, closures too, because only inlined code gets the caller's instruction set.

use fearless_simd::prelude::*;

use crate::number::Real;
use crate::vec2::Vec2;

/// A float that has SIMD registers.
pub(crate) trait Element: Real + SimdFloatElement {}

impl<T: Real + SimdFloatElement> Element for T {}

/// The widest register of `T` in the instruction set `S`.
pub(super) type Lanes<T, S> = <T as SimdFloatElement>::Native<S>;
pub(super) type Mask<T, S> = <Lanes<T, S> as SimdBase<S>>::Mask;
pub(super) type Block<T, S> = Vec2<Lanes<T, S>>;

/// Which vector of a block sits in `lane`.
///
/// The vectors are not in order. On x86 a shuffle is cheap only within each 128 bits of a
/// register, so each such part takes half of its lanes from the block's first half, and the rest
/// from its second. With eight `f32` lanes the order is 0 1 4 5 2 3 6 7.
#[inline(always)]
pub(super) fn vector_in_lane<T: Element, S: Simd>(lane: usize) -> usize {
    let run = 8 / size_of::<T>();
    let (part, half, within) = (lane / run / 2, lane / run % 2, lane % run);
    half * (Lanes::<T, S>::LEN / 2) + part * run + within
}

/// Loads one number for each vector of a block, into that vector's lane.
#[inline(always)]
pub(super) fn load_scalars<T: Element, S: Simd>(simd: S, scalars: &[T]) -> Lanes<T, S> {
    Lanes::<T, S>::from_fn(
        simd,
        #[inline(always)]
        |lane| scalars[vector_in_lane::<T, S>(lane)],
    )
}

#[inline(always)]
pub(super) fn load<T: Element, S: Simd>(simd: S, vectors: &[Vec2<T>]) -> Block<T, S> {
    // Spelt this way, it compiles to two loads and two shuffles. Picking each lane's component
    // straight from the slice compiles to a load per component.
    let (first, second) = vectors.split_at(Lanes::<T, S>::LEN / 2);
    let (x, y) = load_flat(simd, first).deinterleave(load_flat(simd, second));
    Vec2::new(load_scalars(simd, x.as_slice()), load_scalars(simd, y.as_slice()))
}

/// Loads half a block as it lies in memory: x, y, x, y.
#[inline(always)]
pub(super) fn load_flat<T: Element, S: Simd>(simd: S, vectors: &[Vec2<T>]) -> Lanes<T, S> {
    Lanes::<T, S>::from_fn(
        simd,
        #[inline(always)]
        |lane| vectors[lane / 2][lane % 2],
    )
}

#[inline(always)]
pub(super) fn store<T: Element, S: Simd>(block: Block<T, S>, out: &mut [Vec2<T>]) {
    for lane in 0..Lanes::<T, S>::LEN {
        out[vector_in_lane::<T, S>(lane)] = Vec2::new(block.x[lane], block.y[lane]);
    }
}

#[inline(always)]
pub(super) fn store_flat<T: Element, S: Simd>(lanes: Lanes<T, S>, out: &mut [Vec2<T>]) {
    for lane in 0..Lanes::<T, S>::LEN {
        out[lane / 2][lane % 2] = lanes[lane];
    }
}

/// A block of copies of `vector`.
#[inline(always)]
pub(super) fn splat<T: Element, S: Simd>(simd: S, vector: Vec2<T>) -> Block<T, S> {
    Vec2::new(Lanes::<T, S>::splat(simd, vector.x), Lanes::<T, S>::splat(simd, vector.y))
}

/// `yes` in the lanes of `mask`, and `no` in the others.
#[inline(always)]
pub(super) fn select<T: Element, S: Simd>(
    mask: Mask<T, S>,
    yes: Block<T, S>,
    no: Block<T, S>,
) -> Block<T, S> {
    Vec2::new(mask.select(yes.x, no.x), mask.select(yes.y, no.y))
}
