//! The short path for a moving `f32` circle against another.
//!
//! It must agree with `Region::first_contact`, but works from squares. Even the fourth powers of an
//! `f32` cannot leave the range of `f64`. `Region::entry` names the other rays that meet a circle.

use num_traits::Float;

use super::depth::depth_of_a_hit;
use super::to_normal;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::Hit;
use crate::vec2::{Vec2, Vec2d, Vector};

#[inline(always)]
pub(super) fn cast<T: Real, V: Vector<T>>(
    (from, own_radius): (Vec2d, f64),
    motion: Vec2d,
    (center, its_radius): (Vec2d, f64),
    allowance: f64,
) -> Option<Hit<V, T>> {
    let (offset, radius) = (center - from, own_radius + its_radius);
    // These are lengths, times that of the move.
    let (ahead, aside, squared) =
        (motion.dot(offset), motion.perp_dot(offset), motion.length_squared());
    let beyond = at_least(ahead - squared, 0.0);
    let comes_within = |radius: f64| aside * aside + beyond * beyond < radius * radius * squared;
    if !((ahead > 0.0) & comes_within(radius)) {
        return None;
    }
    let distance = offset.length();
    let inner = radius
        - depth_of_a_hit(
            distance - radius,
            ahead / distance,
            1.0 / motion.moderating_scale(),
            allowance,
        )?;
    if inner <= 0.0 || !comes_within(inner) {
        return None;
    }
    let half_chord = Float::sqrt(radius * radius * squared - aside * aside);
    let (fraction, inward, between) = if distance <= radius {
        (0.0, offset / distance, distance)
    } else {
        let inward = (motion * half_chord + motion.perp() * aside) / (radius * squared);
        (at_most(at_least((ahead - half_chord) / squared, 0.0), 1.0), inward, radius)
    };
    let point = Vec2::narrow(center - inward * at_most(its_radius, between)).into_vector();
    Some(Hit { fraction: T::narrow(fraction), point, normal: to_normal(-inward) })
}
