//! When an obstacle that is solid only from above is there at all.

use super::allowance::{IN_LINE, SNAP};
use super::neighbor::Neighbor;
use super::upright::Upright;
use crate::shape::pair::{Gap, Ray};
use crate::vec2::Vec2d;

pub(super) struct OneWayRule {
    upright: Upright,
    /// A corner that is higher than this is met from the side, by a body on a lower floor.
    pub(super) highest_corner: f64,
}

impl Neighbor {
    /// Whether it is there for a body at a position, which may be setting out in a unit direction.
    #[inline(always)]
    pub(super) fn is_there(
        &self,
        rule: Option<&OneWayRule>,
        position: Vec2d,
        direction: Option<Vec2d>,
    ) -> bool {
        let Some(rule) = rule.filter(|_| self.is_one_way) else { return true };
        let Some(direction) = direction else { return rule.is_on_top(self, position) };
        rule.meets_top(self, position, direction)
            || self.touches(&self.gap_at(position)) && rule.is_on_top(self, position)
    }
}

impl OneWayRule {
    #[inline]
    pub(super) fn new(upright: Upright) -> Self {
        Self { upright, highest_corner: f64::INFINITY }
    }

    /// Whether a body that is close to an obstacle is on top of it, or within a snap of that.
    #[inline]
    fn is_on_top(&self, neighbor: &Neighbor, position: Vec2d) -> bool {
        let up = self.upright.up;
        let snap = SNAP * neighbor.rounding;
        let is_by_top = neighbor.any_face(position, &neighbor.gap_at(position), |face| {
            let (_, is_far) = face.to_side(2.0 * snap);
            face.line_distance >= -snap
                && !is_far
                && face.normal.dot(up) > IN_LINE
                && neighbor.region().has_obstacle_side(face.normal)
        });
        let above = neighbor.gap_at(position + up * snap);
        is_by_top || above.distance >= 0.0 && self.is_top(neighbor, &above, true)
    }

    /// Whether a move along a unit direction meets an obstacle from above.
    #[inline]
    fn meets_top(&self, neighbor: &Neighbor, origin: Vec2d, direction: Vec2d) -> bool {
        let up = self.upright.up;
        let takes_corners = direction.dot(up) < -self.upright.angle_tolerance;
        [0.0, SNAP * neighbor.rounding].into_iter().any(|height| {
            let ray = Ray::endless(origin + up * height, direction);
            let entry = neighbor.region().entry(&ray, neighbor.region().radius);
            entry.is_some_and(|(t, gap)| t >= 0.0 && self.is_top(neighbor, &gap, takes_corners))
        })
    }

    /// The top is each side of the obstacle that looks up. A corner belongs to it only where it is a
    /// floor, and only for a body that does not come from the side.
    #[inline]
    fn is_top(&self, neighbor: &Neighbor, gap: &Gap, takes_corners: bool) -> bool {
        let up = self.upright.up;
        let region = neighbor.region();
        let face = neighbor.face(Vec2d::ZERO, gap);
        if gap.on_side && region.is_obstacle_side(gap.corner) {
            return face.normal.dot(up) > IN_LINE;
        }
        let is_low = region.corners[gap.corner].obstacle.dot(up) <= self.highest_corner;
        (takes_corners && is_low || region.obstacle_radius > 0.0) && self.upright.is_floor(&face)
    }
}
