//! One leg on the ground: along a side, or round an arc.

use num_traits::Float;

use super::limits::{ARC, MIN_ADVANCE};
use super::walk::Walk;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::solver::{Arc, TOUCH, Way};
use crate::vec2::Vector;

impl<T: Real, V: Vector<T>> Walk<'_, '_, V, T> {
    /// Follows a face to its end, or for as far as the time allows.
    pub(super) fn stride(&mut self, way: &Way) {
        let start = self.terrain.world.position();
        let face = &way.face;
        let mut left = self.run * self.time;
        // A riser that is upright but for rounding is no place to stop, and must not wait for more run.
        if !self.terrain.upright.faces_up(face) {
            left = at_least(left, MIN_ADVANCE * face.rounding);
        }
        match self.terrain.world.arc_ahead(way) {
            Some(arc) if face.is_round() || !self.terrain.upright.is_floor(face) => {
                self.roll(way, arc, left)
            }
            // The end of a floor may be a seam, where the next piece is in the way of a roll.
            arc => self.go_straight(way, arc, left),
        }
        let gone = (self.terrain.world.position() - start).dot(self.forward);
        // What is left of a step after rounding is not worth a leg.
        let is_done = left - gone <= TOUCH * face.rounding;
        self.spend(if is_done { self.time } else { gone / self.run });
    }

    /// Goes along a side, by at most `left` along `forward`. At its end, it goes a little beyond.
    fn go_straight(
        &mut self,
        &Way { face, start, direction, .. }: &Way,
        arc: Option<Arc>,
        left: f64,
    ) {
        let min_advance = MIN_ADVANCE * face.rounding;
        let left = at_least(left - (start - self.terrain.world.position()).dot(self.forward), 0.0);
        self.terrain.world.go_to(start);
        let beyond = arc.map_or(min_advance, |arc| at_least(arc.radius * ARC, min_advance));
        let ahead = if face.goes_on(direction) { face.length_ahead(direction) } else { beyond };
        // A bevel takes the body down beside a corner in short legs, so that it can still step off that.
        let sinks = direction.dot(self.up) < -self.terrain.upright.tilt(&face)
            && self.terrain.world.is_corner(&face);
        let ahead =
            if sinks { at_most(ahead, ARC * self.terrain.world.body_size()) } else { ahead };
        let (gone, _) =
            self.advance(direction, at_most(ahead, left / direction.dot(self.forward).abs()));
        if arc.is_some() {
            self.terrain.snap_to_ground(gone + self.terrain.snap_distance());
        }
    }

    /// Rolls round an arc by way of its tangent, by at most `left` along `forward`.
    ///
    /// It goes no further than the top, or than where the arc is too steep to be a floor.
    fn roll(&mut self, Way { face, direction, .. }: &Way, Arc { offset, radius }: Arc, left: f64) {
        let start = self.terrain.world.position();
        let upright = self.terrain.upright;
        let min_advance = MIN_ADVANCE * face.rounding;
        let from = offset.dot(self.forward);
        let steep = radius * (upright.limit.y + upright.tilt(face)) + min_advance;
        let end = if from < -min_advance {
            0.0
        } else if from < steep - min_advance {
            steep
        } else {
            radius
        };
        let to = at_most(at_most(from + left, at_least(end, from + min_advance)), radius);
        let climb = Float::sqrt(at_least((radius - to) * (radius + to), 0.0)) - offset.dot(self.up);
        let across = at_least(to - from, at_most(min_advance, left));
        let (pace, slope) = (direction.dot(self.forward).abs(), direction.dot(self.up));
        // A little beyond the height of its end, so that rounding cannot put the arc in the way.
        let to_height = if slope > 0.0 {
            (at_least(climb, 0.0) + min_advance) / slope
        } else if slope < 0.0 {
            at_most(climb, -min_advance) / slope
        } else {
            across
        };
        self.advance(*direction, at_most(to_height, across / pace));
        let gone = self.terrain.world.position() - start;
        self.advance(self.forward, at_least(across - gone.dot(self.forward), 0.0));
        let above = gone.dot(self.up) - at_most(climb, 0.0);
        self.terrain.lower(at_least(above, 0.0) + self.terrain.snap_distance());
    }
}
