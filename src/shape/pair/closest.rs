//! The points at which two shapes are nearest to each other.

use super::difference::with_region;
use super::form::Form;
use super::overlaps;
use super::region::{Corner, Gap, Region};
use crate::number::Real;
use crate::number::compare::clamp_unit;
use crate::shape::Rect;
use crate::vec2::{Vec2, Vec2d, Vector};

#[inline]
pub(crate) fn closest_point<T: Real, V: Vector<T>>(shape: Form<'_, V, T>, point: V) -> V {
    let dot = Form::point(point);
    if dot.is_nan() || shape.is_nan() {
        return Vec2::NAN.into_vector();
    }
    if let Form::Rect { min, max } = shape {
        return Vec2::from_vector(point).clamp(min, max).into_vector();
    }
    with_region(dot, shape, |region| match region.gap(Vec2::ZERO) {
        gap if gap.distance <= 0.0 => point,
        gap => Vec2::narrow(region.contact_point(Vec2::ZERO, &gap)).into_vector(),
    })
}

pub(crate) fn closest_points<T: Real, V: Vector<T>>(
    a: Form<'_, V, T>,
    b: Form<'_, V, T>,
) -> [Vec2<T>; 2] {
    if a.is_nan() || b.is_nan() {
        return [Vec2::NAN; 2];
    }
    let is_shared = overlaps(a, b);
    let a = part_facing(a, b);
    let b = part_facing(b, a);
    // Rounding must not take a point out of a rectangle, or off a shape that is a point.
    let within = |shape: Form<'_, V, T>, point: Vec2<T>| {
        let Rect { min, max, .. } = shape.bounds();
        point.clamp(min, max)
    };
    with_region(a, b, |region| {
        let gap = region.gap(Vec2::ZERO);
        let on_b = region.contact_point(Vec2::ZERO, &gap);
        if is_shared {
            let point = point_in_both_cores(&region, &gap).unwrap_or(on_b);
            [within(a, within(b, Vec2::narrow(point))); 2]
        } else {
            [
                within(a, Vec2::narrow(on_b + gap.normal * gap.distance)),
                within(b, Vec2::narrow(on_b)),
            ]
        }
    })
}

/// Cuts a rectangle down to the part that can be nearest to `other`, so that its far sides round nothing.
fn part_facing<'a, T: Real, V: Vector<T>>(
    shape: Form<'a, V, T>,
    other: Form<'_, V, T>,
) -> Form<'a, V, T> {
    let Form::Rect { min, max } = shape else { return shape };
    let other = other.bounds();
    Form::Rect { min: other.min.clamp(min, max), max: other.max.clamp(min, max) }
}

/// `None` if the shapes overlap only by their radii.
///
/// Each corner of the region is a point of one core minus a point of the other. So a blend of corners
/// that gives the origin gives the same point in both. This blends the two places where the line
/// through the origin, along the gap's normal, crosses the outline.
fn point_in_both_cores(region: &Region<'_>, gap: &Gap) -> Option<Vec2d> {
    if gap.distance + region.radius >= 0.0 {
        return None;
    }
    let blend = |from: Vec2d, to: Vec2d, t: f64| from + (to - from) * t;
    let crossing = |(index, from): (usize, &Corner)| {
        let to = &region.corners[region.after(index)];
        let [before, after] = [from, to].map(|corner| gap.normal.perp_dot(corner.at()));
        let t = before / (before - after);
        let height = gap.normal.dot(blend(from.at(), to.at(), t));
        (0.0..=1.0).contains(&t).then(|| (height, blend(from.obstacle, to.obstacle, t)))
    };
    let crossings = region.corners.iter().enumerate().filter_map(crossing);
    let (high, top) = crossings.clone().reduce(|a, b| if b.0 > a.0 { b } else { a })?;
    let (low, bottom) = crossings.reduce(|a, b| if b.0 < a.0 { b } else { a })?;
    Some(if high > low { blend(top, bottom, clamp_unit(high / (high - low))) } else { top })
}
