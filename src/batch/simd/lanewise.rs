//! The one-at-a-time formulas, for a block. Each gives `None` if a lane needs the plain loop.

use fearless_simd::prelude::*;

use super::block::{Block, Element, Lanes, Mask, load, select, splat};
use crate::number::hint::rarely;
use crate::vec2::Vec2;

/// No vector of this length or more needs enlarging before it is squared.
#[inline(always)]
fn shortest<T: Element>() -> T {
    T::TWO * T::SMALLEST_TO_SQUARE
}

/// The lanes whose length is at least `floor`, and needs no shrinking before it is squared.
#[inline(always)]
fn in_range<T: Element, S: Simd>(block: Block<T, S>, floor: Lanes<T, S>) -> Mask<T, S> {
    let squared = block.length_squared();
    squared.simd_ge(floor * floor) & squared.simd_le(T::LARGEST_TO_SQUARE * T::LARGEST_TO_SQUARE)
}

/// The lengths of a block and which of them are zero, or `None` if a vector needs rescaling.
///
/// Where this gives lengths, [`Vec2::squaring_scale`] is 1, or multiplies zero. Zero is not left to
/// the plain loop because it is not rare: every unit at rest on its target gives one.
#[inline(always)]
fn lengths<T: Element, S: Simd>(simd: S, block: Block<T, S>) -> Option<(Lanes<T, S>, Mask<T, S>)> {
    let usual = in_range::<T, S>(block, shortest::<T>().simd_into(simd));
    // The bits of two floats together make a zero only if both are zeros.
    let is_zero = Lanes::<T, S>::from_bits(block.x.to_bits() | block.y.to_bits()).simd_eq(T::ZERO);
    if (usual | is_zero).all_true() { Some((block.length_squared().sqrt(), is_zero)) } else { None }
}

/// [`Vec2::normalize`], and which vectors are zero.
#[inline(always)]
fn unit<T: Element, S: Simd>(simd: S, block: Block<T, S>) -> Option<(Block<T, S>, Mask<T, S>)> {
    let (length, is_zero) = lengths::<T, S>(simd, block)?;
    Some((block / Vec2::splat(length.max(T::SMALLEST_NORMAL)), is_zero))
}

/// [`Vec2::normalize`].
#[inline(always)]
pub(super) fn normalized<T: Element, S: Simd>(simd: S, vectors: &[Vec2<T>]) -> Option<Block<T, S>> {
    Some(unit::<T, S>(simd, load(simd, vectors))?.0)
}

/// [`crate::move_towards`], for steps other than 0.
#[inline(always)]
pub(super) fn step_towards<T: Element, S: Simd>(
    simd: S,
    from: Block<T, S>,
    targets: &[Vec2<T>],
    step: Lanes<T, S>,
) -> Option<Block<T, S>> {
    let to = load(simd, targets);
    let (gap, zero): (_, Lanes<T, S>) = (to - from, T::ZERO.simd_into(simd));
    // A usual step arrives from any gap that is too short to square, so it needs no test for zero.
    let floor = step.simd_gt(shortest::<T>()).select(zero, shortest::<T>().simd_into(simd));
    let distance = if in_range::<T, S>(gap, floor).all_true() {
        gap.length_squared().sqrt()
    } else {
        lengths::<T, S>(simd, rarely(gap))?.0
    };
    let moved = from + gap / Vec2::splat(distance) * Vec2::splat(step);
    let reach = step.simd_lt(T::ZERO).select(zero, step);
    Some(select::<T, S>(reach.simd_ge(distance), to, moved))
}

/// [`crate::orbit_target`].
#[inline(always)]
pub(super) fn orbit_target<T: Element, S: Simd>(
    simd: S,
    positions: &[Vec2<T>],
    center: Vec2<T>,
    radius: T,
    lead: T,
) -> Option<Block<T, S>> {
    let center = splat(simd, center);
    let (radius, lead) = (splat(simd, Vec2::splat(radius)), splat(simd, Vec2::splat(lead)));
    let (unit, on_center) = unit::<T, S>(simd, load(simd, positions) - center)?;
    let outward = unit.with_x(on_center.select(T::ONE.simd_into(simd), unit.x));
    Some(center + outward * radius + outward.perp() * lead)
}

/// Declining a block changes no result, only the speed, so no test of the public API can see it.
#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    /// Whether each of the three formulas takes a block that is full of `vector`.
    fn accepted<S: Simd>(simd: S, vector: Vec2) -> [bool; 3] {
        let vectors = &[vector; 16][..Lanes::<f32, S>::LEN];
        let origin = splat::<f32, S>(simd, Vec2::ZERO);
        [
            normalized(simd, vectors).is_some(),
            step_towards(simd, origin, vectors, (-1.0).simd_into(simd)).is_some(),
            orbit_target(simd, vectors, Vec2::ZERO, 5.0, 2.0).is_some(),
        ]
    }

    #[test]
    fn only_vectors_that_need_rescaling_are_declined() {
        let usual = [0.0, -0.0, 2e-19, 1.0, 6e18].map(|size| (size, true));
        let rare = [1e-45, 1e-19, 1e19, f32::INFINITY, f32::NAN].map(|size| (size, false));
        for (size, fast) in usual.into_iter().chain(rare) {
            let taken = dispatch!(Level::baseline(), simd => accepted(simd, Vec2::splat(size)));
            assert_eq!(taken, [fast; 3], "{size:e}");
        }
    }
}
