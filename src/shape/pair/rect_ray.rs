//! The short path for a ray against a rectangle. It needs no allowance for rounding.

use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::Hit;
use crate::vec2::{Vec2, Vec2d, Vector};

#[inline]
pub(super) fn ray_cast<T: Real, V: Vector<T>>(
    min: Vec2d,
    max: Vec2d,
    from: Vec2d,
    to: Vec2d,
) -> Option<Hit<V, T>> {
    let (motion, to_min, to_max) = (to - from, min - from, max - from);
    if !motion.is_finite() {
        return None;
    }
    // The caller has compared the bounds, so an axis without motion is between its sides all along.
    let times = |axis: usize| {
        let (a, b) = (to_min[axis] / motion[axis], to_max[axis] / motion[axis]);
        if motion[axis] == 0.0 {
            (f64::NEG_INFINITY, f64::INFINITY)
        } else {
            (at_most(a, b), at_least(a, b))
        }
    };
    let ((enters_x, leaves_x), (enters_y, leaves_y)) = (times(0), times(1));
    let facing = |axis: usize| [Vec2::X, Vec2::Y][axis] * -motion[axis].signum();

    let (fraction, point, normal) = if from.clamp(min, max) == from {
        // Only a move away from each of the nearest sides leads deeper.
        let depths = (-to_min).min(to_max);
        let is_nearest = |depth: f64| depth == depths.min_element();
        let leads_deeper = |axis: usize| {
            (!is_nearest(-to_min[axis]) || motion[axis] > 0.0)
                && (!is_nearest(to_max[axis]) || motion[axis] < 0.0)
        };
        (leads_deeper(0) && leads_deeper(1)).then_some((
            0.0,
            from,
            facing(usize::from(is_nearest(depths.y))),
        ))?
    } else {
        let (axis, enters) = if enters_x > enters_y { (0, enters_x) } else { (1, enters_y) };
        let mut point = (from + motion * enters).clamp(min, max);
        point[axis] = if motion[axis] > 0.0 { min[axis] } else { max[axis] };
        (enters <= at_most(leaves_x, leaves_y)).then_some((enters, point, facing(axis)))?
    };
    let point = Vec2::narrow(point).into_vector();
    Some(Hit { fraction: T::narrow(fraction), point, normal: super::to_normal(normal) })
}
