//! The SIMD kernels. Each equals its namesake in [`plain`], bit for bit.
//!
//! `dispatch!` compiles its body once for each instruction set, and runs the best one. For
//! distances and trigonometry that is enough: the plain loop vectorises as it stands. The other
//! kernels work on [blocks](super::block), which saves shuffles and the rescaling of rare vectors.

use core::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

pub(super) use super::block::Element;
use super::block::{Block, Lanes, load, load_scalars, splat, store, vector_in_lane};
use super::plain;
use crate::Vec2;
use crate::vec2::squared_range;

type Mask<T, S> = <Lanes<T, S> as SimdBase<S>>::Mask;

#[inline]
fn level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

pub(super) fn distances<T: Element>(points: &[Vec2<T>], origin: Vec2<T>, out: &mut [T]) {
    dispatch!(level(), _ => plain::distances(points, origin, out));
}

pub(super) fn angles<T: Element>(vectors: &[Vec2<T>], out: &mut [T]) {
    dispatch!(level(), _ => plain::angles(vectors, out));
}

pub(super) fn from_polar<T: Element>(radii: &[T], angles: &[T], out: &mut [Vec2<T>]) {
    dispatch!(level(), _ => plain::from_polar(radii, angles, out));
}

pub(super) fn normalize<T: Element>(vectors: &mut [Vec2<T>]) {
    dispatch!(level(), simd => by_blocks(
        simd,
        vectors,
        #[inline(always)] move |vectors, _| unit::<T, _>(simd, load(simd, vectors)).map(|(unit, _)| unit),
        |vectors, _| plain::normalize(vectors),
    ));
}

pub(super) fn move_towards<T: Element>(positions: &mut [Vec2<T>], targets: &[Vec2<T>], step: T) {
    dispatch!(level(), simd => by_blocks(
        simd,
        positions,
        #[inline(always)] move |positions, at| {
            step_towards(simd, load(simd, positions), &targets[at], step.simd_into(simd))
        },
        move |positions, at| plain::move_towards(positions, &targets[at], step),
    ));
}

pub(super) fn move_towards_each<T: Element>(
    positions: &mut [Vec2<T>],
    targets: &[Vec2<T>],
    steps: &[T],
) {
    dispatch!(level(), simd => by_blocks(
        simd,
        positions,
        #[inline(always)] move |positions, at| {
            let steps = load_scalars(simd, &steps[at.clone()]);
            step_towards(simd, load(simd, positions), &targets[at], steps)
        },
        move |positions, at| plain::move_towards_each(positions, &targets[at.clone()], &steps[at]),
    ));
}

pub(super) fn orbit_targets<T: Element>(
    positions: &[Vec2<T>],
    center: Vec2<T>,
    radius: T,
    lead: T,
    out: &mut [Vec2<T>],
) {
    dispatch!(level(), simd => by_blocks(
        simd,
        out,
        #[inline(always)] move |_, at| orbit_target(simd, &positions[at], center, radius, lead),
        move |out, at| plain::orbit_targets(&positions[at], center, radius, lead, out),
    ));
}

pub(super) fn nearest<T: Element>(points: &[Vec2<T>], origin: Vec2<T>, range: T) -> Option<usize> {
    let (index, squared) = dispatch!(level(), simd => nearest_at_any_range(simd, points, origin));
    if squared.is_finite() {
        (squared <= squared_range(range)).then_some(index)
    } else {
        // No distance is finite. Whether an infinite one counts is the plain loop's decision.
        plain::nearest(points, origin, range)
    }
}

/// Overwrites `out` a block at a time.
///
/// Both closures get a part of `out` and its indices. `plain` does the blocks that `fast` declines,
/// and the vectors after the last whole block.
#[inline(always)]
fn by_blocks<T: Element, S: Simd>(
    _: S,
    out: &mut [Vec2<T>],
    fast: impl Fn(&[Vec2<T>], Range<usize>) -> Option<Block<T, S>>,
    plain: impl Fn(&mut [Vec2<T>], Range<usize>) + Copy,
) {
    let (size, length) = (Lanes::<T, S>::LEN, out.len());
    let mut start = 0;
    while start < length {
        // The inner loop makes no call, so that its constants stay in registers.
        for part in out[start..].chunks_exact_mut(size) {
            let Some(block) = fast(part, start..start + size) else { break };
            store::<T, S>(block, part);
            start += size;
        }
        let end = length.min(start + size);
        if start < end {
            out_of_line(plain, &mut out[start..end], start..end);
        }
        start = end;
    }
}

#[cold]
#[inline(never)]
fn out_of_line<A, B>(function: impl Fn(A, B), a: A, b: B) {
    function(a, b);
}

/// The lengths of a block and which of them are zero, or `None` if a vector needs rescaling.
///
/// Where this gives lengths, [`Vec2::squaring_scale`] is 1, or multiplies zero. Zero is not left to
/// the plain loop because it is not rare: every unit at rest on its target gives one.
#[inline(always)]
fn lengths<T: Element, S: Simd>(block: Block<T, S>) -> Option<(Lanes<T, S>, Mask<T, S>)> {
    let shortest = T::TWO * T::SMALLEST_TO_SQUARE;
    let squared = block.length_squared();
    let usual = squared.simd_ge(shortest * shortest)
        & squared.simd_le(T::LARGEST_TO_SQUARE * T::LARGEST_TO_SQUARE);
    let is_zero = block.x.simd_eq(T::ZERO) & block.y.simd_eq(T::ZERO);
    if (usual | is_zero).all_true() { Some((squared.sqrt(), is_zero)) } else { None }
}

/// [`Vec2::normalize`], and which vectors are zero.
#[inline(always)]
fn unit<T: Element, S: Simd>(_: S, block: Block<T, S>) -> Option<(Block<T, S>, Mask<T, S>)> {
    let (length, is_zero) = lengths::<T, S>(block)?;
    Some((block / Vec2::splat(length.max(T::SMALLEST_NORMAL)), is_zero))
}

/// [`crate::move_towards`].
#[inline(always)]
fn step_towards<T: Element, S: Simd>(
    simd: S,
    from: Block<T, S>,
    targets: &[Vec2<T>],
    step: Lanes<T, S>,
) -> Option<Block<T, S>> {
    let to = load(simd, targets);
    let (distance, _) = lengths::<T, S>(to - from)?;
    let moved = from + (to - from) / Vec2::splat(distance) * Vec2::splat(step);
    // A unit that stays or arrives ends at a place that is known before the square root is.
    let stays = step.simd_eq(T::ZERO);
    let end = select::<T, S>(stays, from, to);
    let reach = step.simd_lt(T::ZERO).select(T::ZERO.simd_into(simd), step);
    Some(select::<T, S>(stays | reach.simd_ge(distance), end, moved))
}

/// [`crate::orbit_target`].
#[inline(always)]
fn orbit_target<T: Element, S: Simd>(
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

#[inline(always)]
fn select<T: Element, S: Simd>(mask: Mask<T, S>, yes: Block<T, S>, no: Block<T, S>) -> Block<T, S> {
    Vec2::new(mask.select(yes.x, no.x), mask.select(yes.y, no.y))
}

/// The index and squared distance of the first nearest point, or infinity if none is finite.
#[inline(always)]
fn nearest_at_any_range<T: Element, S: Simd>(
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
