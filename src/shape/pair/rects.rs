//! The short paths for a ray, and for a moving rectangle, against a rectangle.

use super::depth::depth_of_a_hit;
use super::rounded_box::RoundedBox;
use super::to_normal;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::number::hint::pick;
use crate::shape::Hit;
use crate::vec2::{Vec2, Vec2d, Vector};

/// The sides are exact, so a ray needs no allowance for rounding but the depth from which it is `inside`.
#[inline]
pub(super) fn ray_cast<T: Real, V: Vector<T>>(
    min: Vec2d,
    max: Vec2d,
    from: Vec2d,
    to: Vec2d,
    inside: impl Fn() -> f64,
) -> Option<Hit<V, T>> {
    let (motion, to_min, to_max) = (to - from, min - from, max - from);
    if !motion.is_finite() {
        return None;
    }
    // The caller has compared the bounds, so an axis without motion is between its sides all along.
    let (enters, leaves) = crossings(to_min, to_max, motion);

    let (fraction, point, normal) = if from.clamp(min, max) == from {
        // Only a move away from each of the nearest sides leads deeper.
        let depths = (-to_min).min(to_max);
        let is_nearest = |depth: f64| depth == depths.min_element();
        let leads_deeper = |axis: usize| {
            (!is_nearest(-to_min[axis]) || motion[axis] > 0.0)
                && (!is_nearest(to_max[axis]) || motion[axis] < 0.0)
        };
        let axis = usize::from(is_nearest(depths.y));
        if leads_deeper(0) && leads_deeper(1) {
            (0.0, from, facing(motion, axis))
        } else if depths[axis] > inside() && motion != Vec2::ZERO {
            // The normal is that of the nearest side, as it is for a ray that leads deeper.
            (0.0, from, facing(to_max + to_min, axis))
        } else {
            return None;
        }
    } else {
        let (axis, enters) = last_of(enters);
        let mut point = (from + motion * enters).clamp(min, max);
        point[axis] = if motion[axis] > 0.0 { min[axis] } else { max[axis] };
        (enters <= leaves).then_some((enters, point, facing(motion, axis)))?
    };
    let point = Vec2::narrow(point).into_vector();
    Some(Hit { fraction: T::narrow(fraction), point, normal: to_normal(normal) })
}

/// A short path for two rectangles. It must agree with `Region::first_contact`.
#[inline(always)]
pub(super) fn cast<T: Real, V: Vector<T>>(
    mover: RoundedBox,
    motion: Vec2d,
    obstacle: RoundedBox,
    allowance: f64,
    is_apart: bool,
) -> Option<Hit<V, T>> {
    let region = obstacle.minus(mover);
    let (depth, way_out) = if is_apart {
        (allowance, None)
    } else {
        let (start, size) = (region.gap(), 1.0 / motion.moderating_scale());
        let depth = depth_of_a_hit(start.distance, -start.normal.dot(motion), size, allowance)?;
        (depth, (start.distance <= 0.0).then_some(start.normal))
    };
    let (enters, leaves) = crossings(region.min, region.max, motion);
    let (axis, t) = last_of(enters);
    // Nearly every hit is well inside halfway along its way through, which takes no division to see.
    let halfway = motion * ((t + at_most(leaves, 1.0)) / 2.0);
    let inside = (halfway - region.min).zip_map(region.max - halfway, at_most);
    let is_surely_deep =
        is_apart & (0.0 < t) & (t < 1.0) & (at_most(inside.x, inside.y) > 2.0 * depth);
    if !(is_surely_deep || passes_through(region.min + depth, region.max - depth, motion)) {
        return None;
    }
    let (t, normal) = way_out.map_or((t, facing(motion, axis)), |normal| (0.0, normal));
    let corner = (mover.min + motion * t).clamp(obstacle.min, obstacle.max);
    let on_axis = |this: usize| {
        let side = pick(motion[this] > 0.0, obstacle.min[this], obstacle.max[this]);
        pick(way_out.is_none() & (this == axis), side, corner[this])
    };
    let point = Vec2::new(on_axis(0), on_axis(1));
    Some(Hit {
        fraction: T::narrow(t),
        point: Vec2::narrow(point).into_vector(),
        normal: to_normal(normal),
    })
}

/// Whether some of a move from the origin lies strictly inside a box.
#[inline(always)]
fn passes_through(min: Vec2d, max: Vec2d, motion: Vec2d) -> bool {
    let (enters, leaves) = crossings(min, max, motion);
    let is_open = |axis: usize| {
        (min[axis] < max[axis]) & ((motion[axis] != 0.0) | ((min[axis] < 0.0) & (0.0 < max[axis])))
    };
    is_open(0) & is_open(1) & (at_least(last_of(enters).1, 0.0) < at_most(leaves, 1.0))
}

/// When a move from the origin comes between a box's sides on each axis, and when it leaves the box.
/// An axis without motion counts as between them.
#[inline(always)]
fn crossings(min: Vec2d, max: Vec2d, motion: Vec2d) -> (Vec2d, f64) {
    let (a, b) = (min / motion, max / motion);
    let or = |times: Vec2d, ever: f64| {
        times.zip_map(motion, |t, motion| if motion == 0.0 { ever } else { t })
    };
    let leaves = or(a.zip_map(b, at_least), f64::INFINITY);
    (or(a.zip_map(b, at_most), f64::NEG_INFINITY), at_most(leaves.x, leaves.y))
}

/// The axis with the later time, which is y for a tie, and that time.
#[inline(always)]
fn last_of(times: Vec2d) -> (usize, f64) {
    (usize::from(times.x <= times.y), at_least(times.x, times.y))
}

#[inline(always)]
fn facing(motion: Vec2d, axis: usize) -> Vec2d {
    let against = |this: usize| pick(this == axis, f64::copysign(1.0, -motion[this]), 0.0);
    Vec2::new(against(0), against(1))
}
