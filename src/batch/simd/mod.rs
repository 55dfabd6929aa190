//! The SIMD kernels. Each equals its namesake in [`plain`], bit for bit.
//!
//! `dispatch!` compiles its body once for each instruction set, and runs the best one. For
//! distances and trigonometry that is enough: the plain loop vectorises as it stands. The other
//! kernels work on [blocks](block) or [`flat`] registers, which saves shuffles and the rescaling of
//! rare vectors.

mod block;
mod flat;
mod lanewise;
mod search;
mod settle;

use core::convert::identity;
use core::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

pub(super) use self::block::Element;
use self::block::{Block, Lanes, load, load_scalars, select, store};
use self::lanewise::{normalized, orbit_target, step_towards};
use self::search::nearest_at_any_range;
use super::plain;
use crate::math::{Decay, halvings};
use crate::motion::spring::Spring;
use crate::shape::Rect;
use crate::vec2::{Vec2, squared_range};

#[inline]
fn level() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// The level for a kernel that loads a [block]'s worth of vectors at once. With AVX-512 the compiler
/// would load `f32` one number at a time, which halves the speed, so those kernels stay with AVX2.
#[inline]
fn block_level<T: Element>() -> Level {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if T::IS_SINGLE
        && let Some(avx2) = level().as_avx2()
    {
        return Level::Avx2(avx2);
    }
    level()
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

pub(super) fn mark_within<T: Element>(
    points: &[Vec2<T>],
    origin: Vec2<T>,
    range: T,
    marks: &mut [u8],
) {
    dispatch!(level(), _ => plain::mark_within(points, origin, range, marks));
}

pub(super) fn mark_near_ray<T: Element>(
    rects: &[Rect<Vec2<T>, T>],
    from: Vec2<T>,
    to: Vec2<T>,
    marks: &mut [u8],
) {
    dispatch!(level(), _ => plain::mark_near_ray(rects, from, to, marks));
}

pub(super) fn normalize<T: Element>(vectors: &mut [Vec2<T>]) {
    dispatch!(block_level::<T>(), simd => by_blocks(
        simd,
        vectors,
        #[inline(always)] move |vectors, _| normalized(simd, vectors),
        |vectors, _| plain::normalize(vectors),
    ));
}

pub(super) fn move_towards<T: Element>(positions: &mut [Vec2<T>], targets: &[Vec2<T>], step: T) {
    if step == T::ZERO {
        return;
    }
    dispatch!(block_level::<T>(), simd => by_blocks(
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
    dispatch!(block_level::<T>(), simd => by_blocks(
        simd,
        positions,
        #[inline(always)] move |positions, at| {
            let (from, steps) = (load(simd, positions), load_scalars(simd, &steps[at.clone()]));
            let moved = step_towards(simd, from, &targets[at], steps)?;
            Some(select::<T, _>(steps.simd_eq(T::ZERO), from, moved))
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
    dispatch!(block_level::<T>(), simd => by_blocks(
        simd,
        out,
        #[inline(always)] move |_, at| orbit_target(simd, &positions[at], center, radius, lead),
        move |out, at| plain::orbit_targets(&positions[at], center, radius, lead, out),
    ));
}

pub(super) fn distances_squared<T: Element>(points: &[Vec2<T>], origin: Vec2<T>, out: &mut [T]) {
    let done =
        dispatch!(block_level::<T>(), simd => flat::distances_squared(simd, points, origin, out));
    plain::distances_squared(&points[done..], origin, &mut out[done..]);
}

pub(super) fn lerp<T: Element>(from: &[Vec2<T>], to: &[Vec2<T>], t: &[T], out: &mut [Vec2<T>]) {
    let done =
        dispatch!(block_level::<T>(), simd => flat::lerp(simd, [from, to], t, identity, out));
    plain::lerp(&from[done..], &to[done..], &t[done..], &mut out[done..]);
}

pub(super) fn smoothstep<T: Element>(
    from: &[Vec2<T>],
    to: &[Vec2<T>],
    t: &[T],
    out: &mut [Vec2<T>],
) {
    let done = dispatch!(block_level::<T>(), simd => flat::lerp(simd, [from, to], t, flat::smooth_fraction::<T, _>, out));
    plain::smoothstep(&from[done..], &to[done..], &t[done..], &mut out[done..]);
}

pub(super) fn damp<T: Element>(values: &mut [Vec2<T>], targets: &[Vec2<T>], half_life: T, dt: T) {
    let plain = move |values: &mut _, targets: &_| plain::damp(values, targets, half_life, dt);
    let share = Decay::by_halvings(halvings(half_life, dt)).lost;
    if (T::epsilon()..=T::HALF).contains(&share) {
        dispatch!(level(), simd => settle::damp(simd, values, targets, share, plain));
    } else {
        plain(values, targets);
    }
}

pub(super) fn spring<T: Element>(
    spring: Spring<T>,
    positions: &mut [Vec2<T>],
    velocities: &mut [Vec2<T>],
    targets: &[Vec2<T>],
    dt: T,
) {
    if dt <= T::ZERO {
        return;
    }
    dispatch!(level(), simd => settle::spring(simd, spring, [positions, velocities], targets, dt));
}

pub(super) fn nearest<T: Element>(points: &[Vec2<T>], origin: Vec2<T>, range: T) -> Option<usize> {
    let (index, squared) =
        dispatch!(block_level::<T>(), simd => nearest_at_any_range(simd, points, origin));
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
/// and the vectors after the last whole block. They should capture by `move`: what they borrow is
/// read from memory again after each store.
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
