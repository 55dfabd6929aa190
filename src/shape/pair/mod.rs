//! One routine for all 25 pairs of shapes.
//!
//! Every shape is a convex core of 1 to 8 points, plus a radius. The moves that would make one shape
//! overlap another have that form too: their Minkowski difference, which is called a [`Region`]
//! here. So each question about a pair is a question about a point or a ray, and a region.
//!
//! All of it is computed in `f64`, where the rounding is negligible for `f32` shapes.

mod cast;
mod circles;
mod closest;
mod depth;
mod difference;
mod form;
mod polygons;
mod ray;
mod rects;
mod region;
mod rounded_box;

pub(crate) use self::cast::{cast, ray_cast};
pub(crate) use self::closest::{closest_point, closest_points};
use self::difference::with_region;
pub(crate) use self::difference::{Difference, MOST_CORNERS};
pub(crate) use self::form::{Form, HasForm};
pub(crate) use self::ray::Ray;
pub(crate) use self::region::{Corner, Gap, Region};
use crate::number::Real;
use crate::vec2::{Vec2, Vec2d, Vector};

/// The signed distance between two shapes, and the direction in which moving `a` makes it grow.
#[inline(always)]
pub(crate) fn gap<T: Real, V: Vector<T>>(a: Form<'_, V, T>, b: Form<'_, V, T>) -> Gap {
    if a.is_nan() || b.is_nan() { Gap::NAN } else { gap_of_numbers(a, b) }
}

#[inline(always)]
fn gap_of_numbers<T: Real, V: Vector<T>>(a: Form<'_, V, T>, b: Form<'_, V, T>) -> Gap {
    match (a.rounded_box(), b.rounded_box()) {
        (Some(a), Some(b)) => b.minus(a).gap(),
        _ => with_region(a, b, |region| region.gap(Vec2::ZERO)),
    }
}

#[inline(always)]
pub(super) fn overlaps<T: Real, V: Vector<T>>(a: Form<'_, V, T>, b: Form<'_, V, T>) -> bool {
    match (a.rounded_box(), b.rounded_box()) {
        _ if a.is_rect() && b.is_rect() => a.bounds().meets(&b.bounds()),
        (Some(a), Some(b)) => b.minus(a).holds_origin::<T>(),
        _ if !a.bounds().meets(&b.bounds()) => false,
        _ => {
            let quick = match (a, b) {
                (Form::Convex { corners: a, .. }, Form::Convex { corners: b, .. }) => {
                    polygons::overlap(a, b)
                }
                _ => None,
            };
            quick.unwrap_or_else(|| gap_of_numbers(a, b).distance <= 0.0)
        }
    }
}

/// The gap of two shapes, unless a quicker test shows that they are apart.
#[inline(always)]
pub(super) fn gap_if_near<T: Real, V: Vector<T>>(
    a: Form<'_, V, T>,
    b: Form<'_, V, T>,
) -> Option<Gap> {
    let is_quick = a.rounded_box().is_some() && b.rounded_box().is_some();
    let is_near = if is_quick { overlaps(a, b) } else { a.bounds().meets(&b.bounds()) };
    is_near.then(|| gap_of_numbers(a, b))
}

/// Positive if `point` lies counter-clockwise, when y is up, from the line from `a` to `b`, and 0 on it.
#[inline]
pub(crate) fn side(a: Vec2d, b: Vec2d, point: Vec2d) -> f64 {
    ((b - a) * (b - a).moderating_scale()).perp_dot(point - a)
}

/// A normal as the caller gets it. Adding 0 turns `-0.0` into `0.0`.
#[inline(always)]
pub(crate) fn to_normal<T: Real, V: Vector<T>>(normal: Vec2d) -> V {
    (Vec2::narrow(normal) + T::ZERO).into_vector()
}
