//! Which surfaces are floors, and when an obstacle that is solid only from above is there at all.

use super::allowance::{GRAZE, IN_LINE, LIFT, TOUCH};
use super::neighbor::{Face, Neighbor};
use crate::number::compare::at_most;
use crate::shape::pair::{Gap, Ray};
use crate::vec2::Vec2d;

/// Which way is up, and how steep a floor may be. A slide has neither.
#[derive(Clone, Copy)]
pub(crate) struct Upright {
    pub(crate) up: Vec2d,
    /// The cosine and the sine of the steepest floor.
    pub(crate) limit: Vec2d,
    /// The angle by which rounding `up` and the limit may have turned them.
    pub(crate) doubt: f64,
    /// The diagonal of the body's bounds.
    pub(crate) size: f64,
    /// A one-way corner that is higher than this is met from the side, by a body on a lower floor.
    pub(crate) highest_corner: f64,
}

impl Upright {
    /// The angle by which a face may differ from the true surface. Rounding turns a short side, and a
    /// face that only grazes the next piece, a quarter of the body further on, stands for that piece.
    #[inline]
    pub(crate) fn tilt(&self, face: &Face) -> f64 {
        let per_rounding = TOUCH / face.length() + 4.0 * GRAZE / self.size;
        // A face without length gives NaN, and gets the most.
        at_most(IN_LINE / 4.0, face.rounding * per_rounding) + self.doubt
    }

    /// Whether a face looks up, however steep it is.
    #[inline]
    pub(crate) fn faces_up(&self, face: &Face) -> bool {
        face.normal.dot(self.up) > self.tilt(face)
    }

    #[inline]
    pub(crate) fn is_floor(&self, face: &Face) -> bool {
        let slope = Vec2d::new(face.normal.dot(self.up), face.normal.perp_dot(self.up).abs());
        self.faces_up(face) && self.limit.perp_dot(slope) <= self.tilt(face)
    }

    #[inline]
    pub(crate) fn is_ceiling(&self, face: &Face) -> bool {
        Self { up: -self.up, ..*self }.is_floor(face)
    }

    /// Whether a body that is close to a one-way obstacle is on top of it, or within a lift of that.
    pub(super) fn is_on_top(&self, neighbor: &Neighbor<'_>, position: Vec2d) -> bool {
        let (lift, mut is_by_top) = (LIFT * neighbor.rounding, false);
        neighbor.for_each_face(position, &neighbor.region.gap(position), |face| {
            let (_, is_far) = face.to_side(2.0 * lift);
            is_by_top |= face.gap >= -lift
                && !is_far
                && face.normal.dot(self.up) > IN_LINE
                && neighbor.has_side(&face);
        });
        let above = neighbor.region.gap(position + self.up * lift);
        is_by_top || above.distance >= 0.0 && self.is_top(neighbor, &above, true)
    }

    /// Whether a move along a unit direction meets a one-way obstacle from above.
    pub(super) fn meets_top(
        &self,
        neighbor: &Neighbor<'_>,
        origin: Vec2d,
        direction: Vec2d,
    ) -> bool {
        let takes_corners = direction.dot(self.up) < -self.doubt;
        [0.0, LIFT * neighbor.rounding].into_iter().any(|lift| {
            let ray = Ray::endless(origin + self.up * lift, direction);
            let entry = neighbor.region.entry(&ray, neighbor.region.radius);
            entry.is_some_and(|(t, gap)| t >= 0.0 && self.is_top(neighbor, &gap, takes_corners))
        })
    }

    /// The top is each side of the obstacle that looks up. A corner belongs to it only where it is a
    /// floor, and only for a body that does not come from the side.
    fn is_top(&self, neighbor: &Neighbor<'_>, gap: &Gap, takes_corners: bool) -> bool {
        let face = neighbor.face(Vec2d::ZERO, gap);
        if gap.on_side && neighbor.region.is_obstacle_side(gap.corner) {
            face.normal.dot(self.up) > IN_LINE
        } else {
            let region = &neighbor.region;
            let is_low = region.corners[gap.corner].obstacle.dot(self.up) <= self.highest_corner;
            (takes_corners && is_low || region.obstacle_radius > 0.0) && self.is_floor(&face)
        }
    }
}
