//! A ray against a region.

use core::num::NonZero;

use num_traits::Float;

use super::region::{Gap, Region};
use crate::number::compare::{at_least, at_most};
use crate::number::hint::rarely;
use crate::vec2::{Vec2, Vec2d, other_side};

/// The points `origin + direction * t`, for `t` from 0 to `end`.
#[derive(Clone, Copy)]
pub(crate) struct Ray {
    pub(crate) origin: Vec2d,
    /// Of a moderate length, so that its products neither overflow nor underflow.
    pub(crate) direction: Vec2d,
    pub(crate) end: f64,
}

impl Ray {
    /// The ray from the origin to `motion`. Its direction is scaled exactly, not normalized, so that
    /// a corner which lies exactly on it is found to.
    #[inline(always)]
    pub(crate) fn along(motion: Vec2d) -> Self {
        let scale = motion.moderating_scale();
        Self { origin: Vec2::ZERO, direction: motion * scale, end: 1.0 / scale }
    }

    #[inline(always)]
    pub(crate) fn endless(origin: Vec2d, direction: Vec2d) -> Self {
        Self { origin, direction, end: f64::INFINITY }
    }

    #[inline(always)]
    pub(crate) fn at(&self, t: f64) -> Vec2d {
        self.origin + self.direction * t
    }
}

impl Region<'_> {
    /// Where the ray's line comes within `radius` of the core, which may be beyond either of its ends.
    ///
    /// Its corners are the general case of a ray that meets a circle. `circles::cast` is a short path
    /// for that, and `sweep_circle` has its own in the caller's float. Each has bits to keep.
    #[inline(always)]
    pub(crate) fn entry(&self, ray: &Ray, radius: f64) -> Option<(f64, Gap)> {
        let (direction, distance) = (ray.direction, radius - self.radius);
        let aside = |corner: usize| direction.perp_dot(self.corners[corner].at() - ray.origin);
        let squared = direction.length_squared();
        // Only a corner needs these. Begun here, they are ready by the time that it is found.
        let length = Float::sqrt(squared);
        let unit = direction / length;

        // The line crosses a side whose ends lie to its left and right. Shapes that share a corner
        // agree on where that lies, so no line slips between them.
        let is_crossed = |index: usize| {
            let shift = radius * direction.perp_dot(self.corners[index].normal);
            let (left, right) = (aside(index) + shift, aside(self.after(index)) + shift);
            (left >= 0.0) & (right <= 0.0) & (left > right)
        };
        if let Some(index) = those_of(self.sides().len(), is_crossed).next() {
            let (side, normal) = (&self.corners[index], self.corners[index].normal);
            let ahead = |at: Vec2d| direction.dot(at - ray.origin + normal * radius);
            let (a, b) = (ahead(side.at()), ahead(self.corners[self.after(index)].at()));
            // For a line almost along the side, the quotient can be anything, even NaN.
            let t = (radius - side.height(ray.origin)) / normal.dot(direction);
            let is_on_side = (at_most(a, b) <= t * squared) & (t * squared <= at_least(a, b));
            let t = if is_on_side {
                t
            } else {
                rarely(
                    if t * squared > at_least(a, b) { at_least(a, b) } else { at_most(a, b) }
                        / squared,
                )
            };
            return Some((t, Gap { distance, normal, corner: index, on_side: true }));
        }

        let mut first = None;
        for index in those_of(self.corners.len(), |index| aside(index).abs() <= radius * length) {
            let half_chord = other_side(radius * length, aside(index))?;
            let t = (direction.dot(self.corners[index].at() - ray.origin) - half_chord) / squared;
            if first.is_none_or(|(best, _, _)| t < best) {
                first = Some((t, index, half_chord));
            }
        }
        let (t, corner, half_chord) = first?;
        let inward = Vec2::new(half_chord, aside(corner)).normalize_or_x().rotate_by(unit);
        Some((t, Gap { distance, normal: -inward, corner, on_side: false }))
    }

    /// Whether [`reaches`](Self::reaches) would find a place on an endless ray of unit direction.
    #[inline(always)]
    pub(crate) fn ever_reaches(&self, origin: Vec2d, direction: Vec2d, depth: f64) -> bool {
        let radius = self.radius - depth;
        if radius <= 0.0 {
            return self.reaches(&Ray::endless(origin, direction), depth).is_some();
        }
        // The line comes that near to the core unless all of the core lies further out to one side.
        let asides = self.corners.iter().map(|corner| direction.perp_dot(corner.at() - origin));
        asides.clone().any(|aside| aside < radius) & asides.clone().any(|aside| aside > -radius)
    }

    /// Where the ray first gets `depth` into the region. It starts less deep, and leads deeper.
    #[inline]
    pub(crate) fn reaches(&self, ray: &Ray, depth: f64) -> Option<f64> {
        let radius = self.radius - depth;
        if radius > 0.0 {
            return self.entry(ray, radius).map(|(t, _)| at_least(t, 0.0)).filter(|&t| t < ray.end);
        }
        // This deep, the corners are sharp, and the region is what lies behind all of its sides.
        let (mut enters, mut leaves) = (0.0, if self.sides().is_empty() { 0.0 } else { ray.end });
        let mut is_shut_out = false;
        for side in self.sides() {
            let (height, rate) = (side.height(ray.origin) - radius, side.normal.dot(ray.direction));
            is_shut_out |= (height >= 0.0) & (rate >= 0.0);
            let t = -height / rate;
            enters = at_least(enters, if rate < 0.0 { t } else { 0.0 });
            leaves = at_most(leaves, if rate > 0.0 { t } else { leaves });
        }
        (!is_shut_out & (enters < leaves)).then_some(enters)
    }
}

/// The indices below `count` that pass a test. It tries them all first, since a branch for each
/// would be mispredicted.
#[inline(always)]
fn those_of(count: usize, passes: impl Fn(usize) -> bool) -> impl Iterator<Item = usize> {
    let mut bits = (0..count).fold(0, |bits, index| bits | u32::from(passes(index)) << index);
    core::iter::from_fn(move || {
        let index = NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(index as usize)
    })
}
