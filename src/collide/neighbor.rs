//! One obstacle near the body: its faces, and the rule for what it blocks.

use super::allowance::{DRIFT, GRAZE, IN_LINE, LIFT, TOUCH};
use crate::number::compare::{at_least, at_most, clamp_magnitude};
use crate::shape::pair::{Gap, Ray, Region};
use crate::vec2::Vec2d;

/// An obstacle, as the region that the body's position must stay out of.
pub(crate) struct Neighbor<'a> {
    pub(crate) index: usize,
    pub(crate) region: Region<'a>,
    /// The unit of [the allowances](super::allowance) between it and the body.
    pub(crate) rounding: f64,
    pub(crate) is_one_way: bool,
}

/// A line that a body can slide along: a side of a region, or its tangent at a round corner.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub(crate) index: usize,
    pub(crate) normal: Vec2d,
    /// How far the body is outside the line, and how far it is from the obstacle itself.
    pub(crate) gap: f64,
    pub(crate) distance: f64,
    /// Whether it is the part of the obstacle that the body is on, or stands for that.
    pub(crate) is_nearest: bool,
    /// The position on the line that is nearest to the body. Along an axis it is exact.
    pub(crate) flush: Vec2d,
    /// Where the side begins and ends, measured from there along `normal.perp()`.
    span: [f64; 2],
    pub(crate) rounding: f64,
}

impl Face {
    #[inline]
    pub(crate) fn is_on_axis(&self) -> bool {
        self.normal.x == 0.0 || self.normal.y == 0.0
    }

    /// The way along the line from `flush` to the nearest point of the side, up to a `limit`, and
    /// whether it is further than that.
    #[inline]
    pub(crate) fn to_side(self, limit: f64) -> (Vec2d, bool) {
        let along = at_most(at_least(0.0, self.span[0]), self.span[1]);
        (self.normal.perp() * clamp_magnitude(along, limit), along.abs() > limit)
    }

    #[inline]
    pub(crate) fn length(&self) -> f64 {
        self.span[1] - self.span[0]
    }

    /// How much further the side goes in a direction along it.
    #[inline]
    pub(crate) fn length_ahead(&self, direction: Vec2d) -> f64 {
        if self.normal.perp_dot(direction) > 0.0 { self.span[1] } else { -self.span[0] }
    }

    /// Whether that is more than rounding.
    #[inline]
    pub(crate) fn goes_on(&self, direction: Vec2d) -> bool {
        self.length_ahead(direction) > TOUCH * self.rounding
    }

    #[inline]
    pub(crate) fn with_normal(self, normal: Vec2d) -> Self {
        Self { normal, ..self }
    }

    #[inline]
    pub(crate) fn is_round(&self) -> bool {
        self.span[0] == f64::NEG_INFINITY
    }

    /// Whether going in `direction` leads into it, however slightly.
    #[inline]
    pub(crate) fn opposes(&self, direction: Vec2d) -> bool {
        self.normal.dot(direction) < 0.0
    }
}

impl Neighbor<'_> {
    #[inline]
    pub(crate) fn touches(&self, gap: &Gap) -> bool {
        gap.distance <= TOUCH * self.rounding
    }

    /// The one rule: an obstacle blocks a unit direction if going on for ever would get deep into it.
    #[inline(always)]
    pub(crate) fn blocks(&self, origin: Vec2d, gap: &Gap, direction: Vec2d) -> bool {
        let depth = at_least(GRAZE * self.rounding, DRIFT * self.rounding - gap.distance);
        // The region is convex, so a line that does not near it at first never does.
        gap.normal.dot(direction) < 0.0 && self.region.ever_reaches(origin, direction, depth)
    }

    /// How far the body gets along a unit direction before it is flush, if this blocks it.
    #[inline(always)]
    pub(crate) fn stop(&self, origin: Vec2d, gap: &Gap, direction: Vec2d) -> Option<f64> {
        let entry = || self.region.entry(&Ray::endless(origin, direction), self.region.radius);
        self.blocks(origin, gap, direction).then(entry)?.map(|(t, _)| at_least(t, 0.0))
    }

    /// Whether a body at `origin` touches it, and is blocked by it.
    #[inline]
    pub(crate) fn stops_at_once(&self, origin: Vec2d, direction: Vec2d) -> bool {
        let gap = self.region.gap(origin);
        self.touches(&gap) && self.blocks(origin, &gap, direction)
    }

    /// The face that has the whole region behind it, and a given unit normal.
    #[inline]
    pub(crate) fn face_towards(&self, position: Vec2d, normal: Vec2d) -> Face {
        self.face(position, &self.region.gap_along(position, normal))
    }

    /// The face at the part of the region that `gap` was measured from.
    #[inline(always)]
    pub(crate) fn face(&self, position: Vec2d, gap: &Gap) -> Face {
        let anchor = self.region.corners[gap.corner].at() + gap.normal * self.region.radius;
        Face {
            index: self.index,
            normal: gap.normal,
            gap: gap.distance,
            distance: gap.distance,
            is_nearest: true,
            flush: match gap.normal.to_array() {
                [0.0, _] => position.with_y(anchor.y),
                [_, 0.0] => position.with_x(anchor.x),
                _ => position - gap.normal * gap.distance,
            },
            span: [f64::NEG_INFINITY, f64::INFINITY],
            rounding: self.rounding,
        }
    }

    /// Whether a face lies along a side of the obstacle itself, and not of the body or a round corner.
    pub(crate) fn has_side(&self, face: &Face) -> bool {
        let mut sides = self.region.sides().iter().enumerate();
        sides.any(|(index, side)| side.normal == face.normal && self.region.is_obstacle_side(index))
    }

    /// The sides that the body is outside of or could be lifted onto, and the tangent at a round corner.
    #[inline(always)]
    pub(crate) fn for_each_face(
        &self,
        position: Vec2d,
        nearest: &Gap,
        mut visit: impl FnMut(Face),
    ) {
        let (region, mut is_round) = (&self.region, self.region.radius > 0.0 && !nearest.on_side);
        let lowest = at_most(nearest.distance, 0.0) - LIFT * self.rounding;
        for (corner, side) in region.sides().iter().enumerate() {
            let (normal, distance) = (side.normal, side.height(position) - region.radius);
            if distance >= lowest {
                let along = |end: usize| normal.perp_dot(region.corners[end].at() - position);
                let mut span = [corner, region.after(corner)].map(along);
                // The very end of a round corner is left to the side that follows it, which is exact.
                let doubt = if nearest.on_side { DRIFT } else { TOUCH } * self.rounding;
                let is_nearest = distance >= nearest.distance - doubt
                    || nearest.on_side && corner == nearest.corner;
                if is_nearest && !nearest.on_side {
                    span = [at_most(span[0], 0.0), at_least(span[1], 0.0)];
                    is_round &= normal.perp_dot(nearest.normal).abs() > IN_LINE;
                }
                let face = self.face(position, &Gap { distance, normal, corner, on_side: true });
                visit(Face { distance: nearest.distance, is_nearest, span, ..face });
            }
        }
        if is_round {
            visit(self.face(position, nearest));
        }
    }
}
