//! The kernels that bring values to rest: `damp` and `Spring::step`.
//!
//! Each axis goes its own way there, so a register holds x, y, x, y as they lie in memory. A step
//! that rounding loses is mended in the register, because a settling crowd has one in every block.
//! Only the end of an approach to 0, where both axes decide together, is left to the plain loop.

use fearless_simd::prelude::*;

use super::block::{Element, Lanes, Mask, load_flat, store_flat};
use super::out_of_line;
use crate::batch::plain;
use crate::motion::spring::Spring;
use crate::vec2::Vec2;

/// [`crate::damp`], for a step that closes a `share` of the gap from ε to a half.
#[inline(always)]
pub(super) fn damp<T: Element, S: Simd>(
    simd: S,
    values: &mut [Vec2<T>],
    targets: &[Vec2<T>],
    share: T,
    plain: impl Fn(&mut [Vec2<T>], &[Vec2<T>]) + Copy,
) {
    let zero = Lanes::<T, S>::splat(simd, T::ZERO);
    // From this gap up, neither the step nor what is left of the way is too small for a normal float.
    let least_gap = T::SMALLEST_NORMAL / (T::epsilon() * T::epsilon() * T::epsilon());
    // Adding this share of a float to it, or taking it away, gives its neighbour. So no step
    // that is at least this long is lost.
    let to_neighbor = T::epsilon() * T::HALF * (T::ONE + T::epsilon());
    by_registers(
        simd,
        [values],
        targets,
        #[inline(always)]
        move |[from], to| {
            let gap = to - from;
            if !(gap.abs().simd_ge(least_gap) | gap.simd_eq(zero)).all_true() {
                return None;
            }
            let length = (gap.abs() * share).max(from.abs() * to_neighbor).min(gap.abs());
            let sign = gap.to_bits() ^ gap.abs().to_bits();
            Some([from - (zero - Lanes::<T, S>::from_bits(length.to_bits() | sign))])
        },
        move |[values], targets| plain(values, targets),
    );
}

/// [`Spring::step`], for a positive `dt`.
#[inline(always)]
pub(super) fn spring<T: Element, S: Simd>(
    simd: S,
    spring: Spring<T>,
    states: [&mut [Vec2<T>]; 2],
    targets: &[Vec2<T>],
    dt: T,
) {
    let response = spring.response(dt);
    by_registers(
        simd,
        states,
        targets,
        #[inline(always)]
        move |[from, speed], target| {
            let offset = from - target;
            let new_offset = offset * response.offset_kept + speed * response.offset_per_velocity;
            let new_speed = offset * response.velocity_per_offset + speed * response.velocity_kept;
            let to = target + new_offset;

            let is_still =
                Lanes::<T, S>::from_bits(offset.to_bits() | speed.to_bits()).simd_eq(T::ZERO);
            let is_near = (offset.abs() * spring.damping_ratio).simd_le(few_floats::<T, S>(target));
            let is_nothing = is_negligible::<T, S>(new_offset) & !is_still;
            let is_ending = ((to.simd_eq(from) | is_near) & !is_still) | is_nothing;
            if !(response.is_damped && is_ending.any_true()) {
                return Some([to, new_speed]);
            }
            if (is_nothing & is_negligible::<T, S>(new_speed)).any_true() {
                return None;
            }
            Some(come_to_rest::<T, S>(spring, [from, speed], [to, new_speed], target, is_near))
        },
        move |[positions, velocities], targets| {
            plain::spring(spring, positions, velocities, targets, dt);
        },
    );
}

/// `Spring::come_to_rest`, for lanes in which more than next to nothing is left of the motion.
#[inline(always)]
fn come_to_rest<T: Element, S: Simd>(
    spring: Spring<T>,
    [from, speed]: [Lanes<T, S>; 2],
    [to, new_speed]: [Lanes<T, S>; 2],
    target: Lanes<T, S>,
    is_near: Mask<T, S>,
) -> [Lanes<T, S>; 2] {
    let Spring { angular_frequency: omega, damping_ratio: zeta } = spring;
    let (few_floats, left) = (few_floats::<T, S>(target), to - target);
    let is_stuck = to.simd_eq(from) & new_speed.abs().simd_le(speed.abs());
    let is_tiny = is_near & (speed.abs() * zeta).simd_le(few_floats * omega);
    let before = Vec2::new(from - target, speed / omega) / Vec2::splat(few_floats);
    let after = Vec2::new(left, new_speed / omega) / Vec2::splat(few_floats);
    let is_sustained = is_tiny & after.length_squared().simd_ge(before.length_squared());

    let is_on_target = left.simd_eq(T::ZERO);
    let stops = is_stuck & is_tiny & is_on_target & !new_speed.simd_eq(T::ZERO);
    let creeps = (is_stuck | is_sustained) & !is_on_target;
    let position = creeps.select(next_float::<T, S>(to, -left), to);
    [stops.select(target, position), stops.select(T::ZERO.simd_into(to.token()), new_speed)]
}

#[inline(always)]
fn few_floats<T: Element, S: Simd>(place: Lanes<T, S>) -> Lanes<T, S> {
    place.abs() * T::epsilon() * T::TWO
}

/// [`crate::number::rest::is_negligible`].
#[inline(always)]
fn is_negligible<T: Element, S: Simd>(value: Lanes<T, S>) -> Mask<T, S> {
    value.abs().simd_lt(T::SMALLEST_NORMAL)
}

/// [`crate::number::rest::next_float`].
#[inline(always)]
fn next_float<T: Element, S: Simd>(value: Lanes<T, S>, direction: Lanes<T, S>) -> Lanes<T, S> {
    let bits = value.simd_eq(T::ZERO).select(value.copysign(direction), value).to_bits();
    let one = Lanes::<T, S>::splat(value.token(), T::SMALLEST_NORMAL * T::epsilon()).to_bits();
    let signs_differ = (bits ^ direction.to_bits()) >> (T::RAW_BITS as u32 - 1);
    Lanes::<T, S>::from_bits(bits + one - (signs_differ << 1))
}

/// Updates `N` slices a register at a time. `plain` does the parts that `fast` declines, and the end.
#[inline(always)]
fn by_registers<T: Element, S: Simd, const N: usize>(
    simd: S,
    mut states: [&mut [Vec2<T>]; N],
    targets: &[Vec2<T>],
    fast: impl Fn([Lanes<T, S>; N], Lanes<T, S>) -> Option<[Lanes<T, S>; N]>,
    plain: impl Fn([&mut [Vec2<T>]; N], &[Vec2<T>]) + Copy,
) {
    let (size, length) = (Lanes::<T, S>::LEN / 2, targets.len());
    assert!(states.iter().all(|state| state.len() == length));
    let mut start = 0;
    while start < length {
        // The inner loop makes no call, so that its constants stay in registers.
        while start + size <= length {
            let target = load_flat(simd, &targets[start..start + size]);
            let mut old = [target; N];
            for (lanes, state) in old.iter_mut().zip(&states) {
                *lanes = load_flat(simd, &state[start..start + size]);
            }
            let Some(new) = fast(old, target) else { break };
            for (lanes, state) in new.into_iter().zip(&mut states) {
                store_flat::<T, S>(lanes, &mut state[start..start + size]);
            }
            start += size;
        }
        let end = length.min(start + size);
        if start < end {
            let parts = states.each_mut().map(|state| &mut state[start..end]);
            out_of_line(plain, parts, &targets[start..end]);
        }
        start = end;
    }
}
