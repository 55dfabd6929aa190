//! What counts as a hit, for a ray and for a moving shape.

use super::depth::depth_of_a_hit;
use super::difference::with_region;
use super::form::Form;
use super::ray::Ray;
use super::region::{Gap, Region};
use super::{circles, rects, to_normal};
use crate::number::Real;
use crate::number::compare::{at_least, at_most, clamp_unit};
use crate::shape::{Hit, Rect};
use crate::vec2::{Vec2, Vec2d, Vector};

/// The overlap that a cast puts down to rounding, in ε of the coordinates. It is a quarter of δ.
const ROUNDING: f64 = 4.0;

/// A ray that starts this many allowances deep, which is δ, is inside. The point of a hit never is.
const INSIDE: f64 = 4.0;

#[inline(always)]
pub(crate) fn ray_cast<T: Real, V: Vector<T>>(
    shape: Form<'_, V, T>,
    from: Vec2<T>,
    to: Vec2<T>,
) -> Option<Hit<V, T>> {
    if let Form::Rect { min, max } = shape {
        let is_near = shape.bounds().meets(&Rect::sorted(from.min(to), from.max(to)));
        return if is_near {
            let inside = || {
                INSIDE
                    * allowance(Form::point(from.into_vector()), to.widen() - from.widen(), shape)
            };
            rects::ray_cast(min.widen(), max.widen(), from.widen(), to.widen(), inside)
        } else {
            None
        };
    }
    let point = Form::Circle { center: from, radius: T::ZERO };
    sweep(point, to.widen() - from.widen(), shape, true)
}

#[inline(always)]
pub(crate) fn cast<T: Real, V: Vector<T>>(
    mover: Form<'_, V, T>,
    motion: Vec2d,
    obstacle: Form<'_, V, T>,
) -> Option<Hit<V, T>> {
    sweep(mover, motion, obstacle, false)
}

#[inline(always)]
fn sweep<T: Real, V: Vector<T>>(
    mover: Form<'_, V, T>,
    motion: Vec2d,
    obstacle: Form<'_, V, T>,
    is_ray: bool,
) -> Option<Hit<V, T>> {
    let allowance = allowance(mover, motion, obstacle);
    let grazes =
        is_ray || at_least(mover.thickness(), obstacle.thickness()).widen() <= 4.0 * allowance;
    if let (Form::Circle { center: from, radius: a }, Form::Circle { center, radius: b }) =
        (mover, obstacle)
        && T::IS_SINGLE
        && !grazes
    {
        return circles::cast(
            (from.widen(), a.widen()),
            motion,
            (center.widen(), b.widen()),
            allowance,
        );
    }
    let (a, b) = (mover.bounds(), obstacle.bounds());
    let (min, max) = (b.min.widen() - a.max.widen(), b.max.widen() - a.min.widen());
    if !may_meet(min - 2.0 * allowance, max + 2.0 * allowance, motion) {
        return None;
    }
    // From clearly outside, the gap at the start decides nothing, so it need not be measured.
    let clearance = min.zip_map(-max, at_least);
    let is_apart = T::IS_SINGLE & !grazes & (at_least(clearance.x, clearance.y) > 2.0 * allowance);
    if let (Some(a), Some(b)) = (mover.rounded_box(), obstacle.rounded_box())
        && mover.is_rect()
        && obstacle.is_rect()
        && !grazes
    {
        return rects::cast(a, motion, b, allowance, is_apart);
    }
    let ray = Ray::along(motion);
    with_region(
        mover,
        obstacle,
        #[inline(always)]
        |region| {
            let (t, gap) = if is_apart && region.radius > 0.0 {
                region.first_contact_from_afar(&ray, allowance)?
            } else {
                let start = region.gap(ray.origin);
                let is_inside = is_ray && start.distance < -INSIDE * allowance;
                if is_inside && ray.direction.length_squared() > 0.0 {
                    (0.0, start)
                } else {
                    region.first_contact(&ray, start, allowance, grazes)?
                }
            };
            Some(region.hit(&ray, t, &gap))
        },
    )
}

/// Whether the move from the origin passes through a box. It is false for NaN.
#[inline(always)]
fn may_meet(min: Vec2d, max: Vec2d, motion: Vec2d) -> bool {
    let on_axis = |min, max, motion| (min <= at_least(motion, 0.0)) & (at_most(motion, 0.0) <= max);
    let (a, b) = (motion.yx() * min, motion.yx() * max);
    let (low, high) = (a.zip_map(b, at_most), a.zip_map(b, at_least));
    on_axis(min.x, max.x, motion.x)
        & on_axis(min.y, max.y, motion.y)
        & (low.x <= high.y)
        & (low.y <= high.x)
}

#[inline(always)]
fn allowance<T: Real, V: Vector<T>>(
    mover: Form<'_, V, T>,
    motion: Vec2d,
    obstacle: Form<'_, V, T>,
) -> f64 {
    let mut size = at_least(mover.magnitude(), obstacle.magnitude());
    if mover.is_rect() && obstacle.is_rect() {
        // Two rectangles may both touch the origin, and yet have been rounded on their way there.
        size = at_least(size, at_most(mover.thickness(), obstacle.thickness()));
    }
    // The move before this one, which left its rounding, was probably about as long. The limit keeps
    // a very long move from blurring what is near.
    let length = at_most(at_least(motion.x.abs(), motion.y.abs()), 4.0 * size.widen());
    at_least(size.widen(), length) * (ROUNDING * T::epsilon().widen())
}

impl Region<'_> {
    /// Where the ray hits, from its gap at the `start`. With `grazes`, a touch is enough unless the ray starts with one.
    #[inline(always)]
    fn first_contact(
        &self,
        ray: &Ray,
        start: Gap,
        allowance: f64,
        grazes: bool,
    ) -> Option<(f64, Gap)> {
        // The region is convex, so the ray nears it no faster than it does at first.
        let nearing = -start.normal.dot(ray.direction) * ray.end;
        if grazes && start.distance > allowance && nearing > 0.0 {
            let exact = self.entry(ray, self.radius);
            if exact.is_some_and(|(t, _)| t <= ray.end) {
                return exact;
            }
            // A near miss is a hit too, unless the ray starts at one. After one that ends
            // just short, the next would start on the shape, and pass through it if it is thin.
            let near = self.entry(ray, self.radius + 2.0 * allowance);
            let (t, gap) =
                near.filter(|&(t, _)| t <= ray.end && start.distance > 3.0 * allowance)?;
            // Where it only grazes, the line meets a round corner a long way past the end of the ray.
            let at_end = |(_, met): (f64, Gap)| {
                (ray.end, if met.on_side { met } else { self.gap(ray.at(ray.end)) })
            };
            return Some(exact.map_or((t, gap), at_end));
        }
        self.reaches(ray, depth_of_a_hit(start.distance, nearing, ray.end, allowance)?)?;
        if start.distance <= 0.0 { Some((0.0, start)) } else { self.entry(ray, self.radius) }
    }

    /// A short path for a round region that the ray starts clear of. It must agree with `first_contact`.
    #[inline(always)]
    fn first_contact_from_afar(&self, ray: &Ray, allowance: f64) -> Option<(f64, Gap)> {
        let (t, gap) = self.entry(ray, self.radius).filter(|&(t, _)| t > 0.0)?;
        // A disc of the region's radius lies behind the entry. Up to the middle of its chord through
        // that disc, the ray gains depth at least half as fast as it does at first.
        let rate = -gap.normal.dot(ray.direction);
        let squared = ray.direction.length_squared();
        let run = at_most(self.radius * rate, (ray.end - t) * squared);
        let is_surely_deep = (rate > 0.0) & (rate * run > 4.0 * allowance * squared);
        (is_surely_deep || self.reaches(ray, allowance).is_some()).then_some((t, gap))
    }

    #[inline(always)]
    pub(crate) fn hit<T: Real, V: Vector<T>>(&self, ray: &Ray, t: f64, gap: &Gap) -> Hit<V, T> {
        Hit {
            fraction: T::narrow(clamp_unit(t / ray.end) + 0.0),
            point: Vec2::narrow(self.contact_point(ray.at(t), gap)).into_vector(),
            normal: to_normal(gap.normal),
        }
    }
}

/// Letting a miss through to the general routine changes only the speed.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_meets_a_box_only_if_a_point_of_it_is_inside() {
        let numbers = || (-4..=4).map(f64::from);
        let vectors = || numbers().flat_map(move |x| numbers().map(move |y| Vec2::new(x, y)));
        for (min, motion) in vectors().flat_map(|min| vectors().map(move |motion| (min, motion))) {
            // Every side is crossed at a whole number of twelfths.
            let is_inside = |point: Vec2d| point.clamp(min * 12.0, min * 12.0 + 12.0) == point;
            let expected = (0..=12).any(|twelfths| is_inside(motion * f64::from(twelfths)));
            assert_eq!(may_meet(min, min + 1.0, motion), expected, "{min} {motion}");
        }
    }
}
