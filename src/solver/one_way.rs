//! When an obstacle that is solid only from above is there at all.

use super::allowance::SNAP;
use super::body::Body;
use super::neighbor::{Face, Neighbor};
use super::upright::Upright;
use super::world::World;
use crate::number::Real;
use crate::shape::pair::{Form, Gap, Ray};
use crate::vec2::{Vec2, Vec2d, Vector};

pub(super) struct OneWayRule {
    upright: Upright,
    /// A corner that is higher than this is met from the side, by a body on a lower floor.
    pub(super) highest_corner: f64,
}

impl<T: Real, V: Vector<T>> World<'_, V, T> {
    /// Whether an obstacle is there for the body, which may be setting out in a direction.
    #[inline(always)]
    pub(super) fn is_there(&self, it: &Neighbor, direction: Option<Vec2d>) -> bool {
        let Some(rule) = self.one_way.as_ref().filter(|_| it.is_one_way) else { return true };
        let (at, up) = (self.position(), rule.upright.up);
        let Some(direction) = direction else {
            return rule.is_on_top(it, at) && !self.is_by_seam(it, at, up);
        };
        let met = || at + direction * it.stop(at, direction).unwrap_or(0.0);
        rule.meets_top(it, at, direction) && !self.is_by_seam(it, met(), up)
    }

    /// Whether a face can be followed. Of a one-way obstacle, a straight one must be a floor.
    #[inline(always)]
    pub(super) fn has_face(&self, it: &Neighbor, face: &Face) -> bool {
        !it.is_one_way
            || face.is_round()
            || self.one_way.as_ref().is_none_or(|rule| rule.upright.is_floor(face))
    }

    /// Whether a body at a position is by a corner where the top of a one-way obstacle goes on in that of
    /// others, and is inside all of those. On zigzag stairs it is inside the next flight, but not its own.
    fn is_by_seam(&self, it: &Neighbor, at: Vec2d, up: Vec2d) -> bool {
        let gap = it.gap_at(at);
        if it.region().has_obstacle_side(gap.normal) {
            return false;
        }
        let point = Form::Circle { center: Vec2::ZERO, radius: T::ZERO };
        let corner = Body::<V, T>::new(point, it.region().contact_point(at, &gap));
        let snap = SNAP * it.rounding;
        let above = corner.position + up * (4.0 * snap);
        let goes_on = |piece: &Neighbor, side: Vec2d| {
            piece.region().obstacle_extent(side) > corner.position.dot(side) + snap
        };
        let mut has_next = false;
        let is_outside =
            self.obstacles.any_within(&corner.swept(corner.position, SNAP), 0, &mut |item| {
                if !item.is_one_way {
                    return false;
                }
                let mut slot = None;
                let other = Neighbor::fill(&mut slot, &corner, item);
                let is_beyond = |side: Vec2d| goes_on(other, side) && !goes_on(it, side);
                let is_next = other.gap.distance <= snap
                    && other.gap_at(above).distance > snap
                    && (is_beyond(up.perp()) || is_beyond(-up.perp()));
                has_next |= is_next;
                is_next && Neighbor::fill(&mut None, &self.body, item).gap_at(at).distance >= -snap
            });
        has_next && !is_outside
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
                && self.upright.is_floor(&face)
                && neighbor.region().has_obstacle_side(face.normal)
        });
        let above = neighbor.gap_at(position + up * snap);
        is_by_top || above.distance >= 0.0 && self.is_top(neighbor, &above)
    }

    /// Whether a move along a unit direction meets an obstacle from above.
    #[inline]
    fn meets_top(&self, neighbor: &Neighbor, origin: Vec2d, direction: Vec2d) -> bool {
        let up = self.upright.up;
        [0.0, SNAP * neighbor.rounding].into_iter().any(|height| {
            let ray = Ray::endless(origin + up * height, direction);
            let entry = neighbor.region().entry(&ray, neighbor.region().radius);
            entry.is_some_and(|(t, gap)| t >= 0.0 && self.is_top(neighbor, &gap))
        })
    }

    /// The top is where the obstacle is a floor, but for a sharp corner that is met from the side.
    #[inline]
    fn is_top(&self, neighbor: &Neighbor, gap: &Gap) -> bool {
        let region = neighbor.region();
        let is_side = gap.on_side && region.is_obstacle_side(gap.corner);
        let is_low =
            region.corners[gap.corner].obstacle.dot(self.upright.up) <= self.highest_corner;
        (is_side || is_low || region.obstacle_radius > 0.0)
            && self.upright.is_floor(&neighbor.face(Vec2d::ZERO, gap))
    }
}
