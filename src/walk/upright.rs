//! Which surfaces are floors, and when an obstacle that is solid only from above is there at all.

use crate::collide::allowance::{GRAZE, IN_LINE, LIFT, TOUCH};
use crate::collide::neighbor::{Face, Neighbor};
use crate::collide::world::Gate;
use crate::number::compare::at_most;
use crate::shape::pair::{Gap, Ray};
use crate::vec2::Vec2d;

/// Which way is up, and how steep a floor may be.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Upright {
    pub(super) up: Vec2d,
    /// The cosine and the sine of the steepest floor.
    pub(super) limit: Vec2d,
    /// The angle by which rounding `up` and the limit may have turned them.
    pub(super) doubt: f64,
    /// The diagonal of the body's bounds.
    pub(super) size: f64,
    /// A one-way corner that is higher than this is met from the side, by a body on a lower floor.
    pub(super) highest_corner: f64,
}

impl Upright {
    /// The angle by which a face may differ from the true surface. Rounding turns a short side, and a
    /// face that only grazes the next piece, a quarter of the body further on, stands for that piece.
    #[inline]
    pub(super) fn tilt(&self, face: &Face) -> f64 {
        let per_rounding = TOUCH / (face.span[1] - face.span[0]) + 4.0 * GRAZE / self.size;
        // A face without length gives NaN, and gets the most.
        at_most(IN_LINE / 4.0, face.rounding * per_rounding) + self.doubt
    }

    /// Whether a face looks up, however steep it is.
    #[inline]
    pub(super) fn faces_up(&self, face: &Face) -> bool {
        face.normal.dot(self.up) > self.tilt(face)
    }

    #[inline]
    pub(super) fn is_floor(&self, face: &Face) -> bool {
        let slope = Vec2d::new(face.normal.dot(self.up), face.normal.perp_dot(self.up).abs());
        self.faces_up(face) && self.limit.perp_dot(slope) <= self.tilt(face)
    }

    #[inline]
    pub(super) fn is_ceiling(&self, face: &Face) -> bool {
        Self { up: -self.up, ..*self }.is_floor(face)
    }

    /// Whether a body that is close to a one-way obstacle is on top of it, or within a lift of that.
    #[inline]
    fn is_on_top(&self, neighbor: &Neighbor, position: Vec2d) -> bool {
        let lift = LIFT * neighbor.rounding;
        let is_by_top = neighbor.any_face(position, &neighbor.gap_at(position), |face| {
            let (_, is_far) = face.to_side(2.0 * lift);
            face.gap >= -lift
                && !is_far
                && face.normal.dot(self.up) > IN_LINE
                && neighbor.region().has_obstacle_side(face.normal)
        });
        let above = neighbor.gap_at(position + self.up * lift);
        is_by_top || above.distance >= 0.0 && self.is_top(neighbor, &above, true)
    }

    /// Whether a move along a unit direction meets a one-way obstacle from above.
    #[inline]
    fn meets_top(&self, neighbor: &Neighbor, origin: Vec2d, direction: Vec2d) -> bool {
        let takes_corners = direction.dot(self.up) < -self.doubt;
        [0.0, LIFT * neighbor.rounding].into_iter().any(|lift| {
            let ray = Ray::endless(origin + self.up * lift, direction);
            let entry = neighbor.region().entry(&ray, neighbor.region().radius);
            entry.is_some_and(|(t, gap)| t >= 0.0 && self.is_top(neighbor, &gap, takes_corners))
        })
    }

    /// The top is each side of the obstacle that looks up. A corner belongs to it only where it is a
    /// floor, and only for a body that does not come from the side.
    #[inline]
    fn is_top(&self, neighbor: &Neighbor, gap: &Gap, takes_corners: bool) -> bool {
        let face = neighbor.face(Vec2d::ZERO, gap);
        if gap.on_side && neighbor.region().is_obstacle_side(gap.corner) {
            face.normal.dot(self.up) > IN_LINE
        } else {
            let region = neighbor.region();
            let is_low = region.corners[gap.corner].obstacle.dot(self.up) <= self.highest_corner;
            (takes_corners && is_low || region.obstacle_radius > 0.0) && self.is_floor(&face)
        }
    }
}

impl Gate for Upright {
    #[inline]
    fn is_there(&self, it: &Neighbor, position: Vec2d, direction: Option<Vec2d>) -> bool {
        let Some(direction) = direction else { return self.is_on_top(it, position) };
        self.meets_top(it, position, direction)
            || it.touches(&it.gap_at(position)) && self.is_on_top(it, position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collide::neighbor::tests::side;

    #[test]
    fn a_face_may_tilt_by_a_touch_over_its_length_and_a_graze_over_a_quarter_of_the_body() {
        let (up, highest_corner) = (Vec2d::Y, f64::INFINITY);
        let upright = Upright { up, limit: Vec2d::X, doubt: 0.0, size: 16.0, highest_corner };
        let face =
            |length: f64| Face { rounding: 1.0 / 1024.0, ..side(0, [0.0, 1.0], [0.0, length]) };
        assert_eq!(upright.tilt(&face(8.0)) * 1024.0, TOUCH / 8.0 + GRAZE / 4.0);
        // However short it is, that stays under a degree.
        assert_eq!([0.001, 0.0].map(|length| upright.tilt(&face(length))), [1.0 / 64.0; 2]);
    }
}
