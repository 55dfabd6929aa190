//! Whether a riser, which is a steep face between two floors, is low enough to be a step.

use super::limits::{MOST_PIECES, PROBE, SNAP_DISTANCE};
use super::terrain::Terrain;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::Convex;
use crate::shape::pair::HasForm;
use crate::solver::{Choice, Face, SNAP, TOUCH, Way};
use crate::vec2::{Vec2, Vec2d, Vector};

/// A place on a riser.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Riser {
    point: Vec2d,
    /// The level direction that leads out of it.
    outward: Vec2d,
}

impl<T: Real, V: Vector<T>> Terrain<'_, V, T> {
    /// Whether the top of a riser is at most a step above the floor that the body has at its foot.
    ///
    /// It is the one measure for climbing a riser, for standing on it and for going down it.
    pub(super) fn is_step(&self, face: &Face) -> bool {
        if self.step_height == 0.0 {
            return false;
        }
        let riser =
            Riser { point: self.world.contact_point(face), outward: self.upright.outward(face) };
        let is_step = match self.measured.get() {
            Some((asked, is_step)) if asked == riser => is_step,
            _ => self.height(face, riser).is_some_and(|height| self.is_within_step(face, height)),
        };
        self.measured.set(Some((riser, is_step)));
        is_step
    }

    pub(super) fn is_within_step(&self, face: &Face, height: f64) -> bool {
        height <= self.step_height + SNAP * at_least(self.rounding, face.rounding)
    }

    fn height(&self, face: &Face, riser: Riser) -> Option<f64> {
        Some(self.top(face)? - self.foot(face, riser)?)
    }

    /// The height of the floor at the top of a riser, if that is within about a step of the body.
    ///
    /// It sends a tiny square along the surface from where the body touches it. The body's own outline
    /// would not do: a ball meets only the corner of a step.
    fn top(&self, face: &Face) -> Option<f64> {
        let upright = &self.upright;
        let (up, outward) = (upright.up, upright.outward(face));
        let half = PROBE * at_least(self.rounding, face.rounding);
        let [a, b] = [outward + up, outward - up].map(|corner| Vec2::narrow(corner * half));
        let square = Convex::<V, T>::around([a, b, -a, -b]);
        let start = self.world.contact_point(face) + (outward + up) * half;
        let mut probe = self.with_body(square.form(), start, self.world.obstacles());

        let furthest = self.step_height + 4.0 * half;
        for _ in 0..MOST_PIECES {
            let below = probe.feel_ground();
            let way = below.way_towards(-outward)?;
            let left = furthest - (probe.world.position() - start).dot(up);
            let climb = way.direction.dot(up);
            if upright.is_floor(&way.face) {
                // A floor that is narrower than the probe is only rounding between two risers.
                let height = probe.contact_height(&way.face);
                if probe.world.advance(way.direction, half).is_none() {
                    return Some(height);
                }
                continue;
            }
            if left > 0.0 && probe.world.arc_ahead(way).is_some() {
                return self.world.extent_along(way.face.index, up);
            }
            if left <= 0.0 || climb <= 0.0 || upright.is_overhang(&way.face) {
                break;
            }
            probe.world.go_to(way.start);
            let ahead = at_least(way.face.length_ahead(way.direction), TOUCH * face.rounding);
            probe.world.advance(way.direction, at_most((left + half) / climb, ahead));
        }
        None
    }

    /// The height of the floor that the body would have if it slid down a riser. So a crack that the
    /// body does not fit into adds nothing to a step.
    fn foot(&self, face: &Face, riser: Riser) -> Option<f64> {
        let (start, up) = (self.world.position(), self.upright.up);
        let mut body = self.among(self.world.obstacles(), start);
        let furthest =
            2.0 * self.step_height + at_least(self.snap_distance(), SNAP_DISTANCE * face.rounding);
        for _ in 0..MOST_PIECES {
            let below = body.feel_ground();
            let left = furthest + (body.world.position() - start).dot(up);
            let outwards = below.way_towards(riser.outward);
            if let Some(Way { face, .. }) = outwards.filter(|way| self.upright.is_floor(&way.face))
            {
                return body.floor_under(face, riser.point);
            }
            let (direction, length) = match (body.world.choose(&below), &below.blocker) {
                // It is borne by a notch.
                (Choice::Free | Choice::Held, Some(blocker)) => {
                    return Some(body.contact_height(blocker));
                }
                _ if left <= 0.0 => return None,
                (Choice::Along(way), Some(_)) => {
                    body.world.go_to(way.start);
                    (way.direction, at_most(body.leg_along(way), left / way.alignment))
                }
                _ => (-up, left),
            };
            body.world.advance(direction, length);
        }
        None
    }

    /// The height of a floor under the body. A round body stops short of a riser, so a floor that rises
    /// towards a point on that counts there.
    fn floor_under(&self, floor: &Face, point: Vec2d) -> Option<f64> {
        let up = self.upright.up;
        let contact = self.world.contact_point(floor);
        let there = point.dot(up) + (contact - point).dot(floor.normal) / floor.normal.dot(up);
        Some(at_least(contact.dot(up), at_most(there, self.world.extent_along(floor.index, up)?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shape::{Circle, Segment, Shape};
    use crate::solver::IterList;
    use crate::walk::Walker;
    use crate::walk::settings::Settings;

    /// The foot and the top that a ball finds, from 1 up the first piece, where a step is 4 high.
    fn ends(riser: &[[f64; 2]]) -> [Option<f64>; 2] {
        let ball = Circle::new([0.0; 2], 1.0);
        let pieces = riser.windows(2).map(|ends| Segment::new(ends[0], ends[1]));
        let level = IterList::solid(pieces.chain([Segment::new([-9.0, 0.0], [0.0; 2])]));
        let settings =
            Settings::new(&Walker::new([0.0, 1.0], 0.0).with_step_height(4.0), ball.bounds());
        let mut terrain = Terrain::new(ball.form(), Vec2::new(-1.0, 1.0), &level, &settings);
        let face = terrain.feel_ground().way_towards(Vec2::X).unwrap().face;
        let riser = Riser { point: Vec2::Y, outward: Vec2::NEG_X };
        [terrain.foot(&face, riser), terrain.top(&face)]
    }

    /// `Walker::reach` counts on that limit.
    #[test]
    fn the_probe_looks_no_further_than_a_step_and_not_round_an_overhang() {
        let upright = |top: f64| ends(&[[0.0, 0.0], [0.0, top], [9.0, top]]);
        assert_eq!([5.0, 5.1].map(upright), [[Some(0.0), Some(5.0)], [Some(0.0), None]]);
        assert_eq!(ends(&[[0.0, 0.0], [0.0, 3.0], [-0.5, 4.0], [9.0, 4.0]]), [Some(0.0), None]);
    }
}
