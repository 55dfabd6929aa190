//! What a body stands on, and how high a step is.

use super::progress::Walk;
use crate::collide::allowance::{IN_LINE, LIFT, TOUCH};
use crate::collide::neighbor::Face;
use crate::collide::propose::{Survey, Way};
use crate::number::Real;
use crate::number::compare::at_least;
use crate::shape::Convex;
use crate::shape::pair::HasForm;
use crate::vec2::{Vec2, Vec2d, Vector};

/// Half the width of the probe for steps, in roundings. It is just thick enough for the full allowances.
const PROBE: f64 = 32.0;

/// A riser may be made of this many pieces.
const MOST_PIECES: usize = 24;

impl Survey {
    /// The surface underfoot that leads on in a level direction, in a survey of straight down.
    pub(super) fn way_towards(&self, forward: Vec2d) -> Option<&Way> {
        self.ways[usize::from(self.wanted.perp_dot(forward) > 0.0)].as_ref()
    }
}

impl<T: Real, V: Vector<T>> Walk<'_, V, T> {
    /// Finds the first open way on either side, however far round from `wanted` that is.
    pub(super) fn survey_all_round(&mut self, wanted: Vec2d) -> Survey {
        self.world.look();
        self.world.survey_by(wanted, |face, cos| {
            Some(if face.normal.dot(wanted) <= IN_LINE { cos } else { -2.0 - cos })
        })
    }

    /// The surface on either side of the body, even where it turns up into a wall.
    pub(super) fn look_down(&mut self) -> Survey {
        let below = self.survey_all_round(-self.up);
        let roundings = below.ways.iter().flatten().map(|way| way.face.rounding);
        self.rounding = roundings.fold(self.rounding, at_least);
        below
    }

    pub(super) fn standing_on(&mut self) -> Option<Face> {
        let below = self.look_down();
        self.footing(&below).filter(|_| self.rise <= 0.0)
    }

    /// The flatter floor on either side, or else the bottom of a shaft, or else the corner of a step.
    pub(super) fn footing(&self, below: &Survey) -> Option<Face> {
        let (upright, ways) = (&self.gait.upright, || below.ways.iter().flatten());
        let floors = ways().map(|way| &way.face).filter(|face| upright.is_floor(face));
        let flattest =
            floors.reduce(|a, b| if b.normal.dot(self.up) > a.normal.dot(self.up) { b } else { a });
        let bottom = || {
            below
                .blocker
                .filter(|face| upright.is_floor(face) && ways().all(|way| way.merit <= 0.0))
        };
        let perch = || {
            let way = ways().find(|way| upright.faces_up(&way.face) && self.is_step(&way.face))?;
            Some(Face { normal: self.up, ..way.face })
        };
        flattest.copied().or_else(bottom).or_else(perch)
    }

    /// Whether a steep face joins two floors that are at most a step apart.
    pub(super) fn is_step(&self, face: &Face) -> bool {
        self.gait.step > 0.0
            && self.end_of_riser(face, 1.0).is_some_and(|top| self.is_step_down(face, top))
    }

    /// Whether the floor at the foot of a face is at most a step below a height.
    pub(super) fn is_step_down(&self, face: &Face, top: f64) -> bool {
        self.end_of_riser(face, -1.0).is_some_and(|bottom| self.is_low(face, top - bottom))
    }

    pub(super) fn is_low(&self, face: &Face, height: f64) -> bool {
        height <= self.gait.step + LIFT * at_least(self.rounding, face.rounding)
    }

    /// The point of the obstacle that a body on this face touches.
    pub(super) fn contact_point(&self, face: &Face) -> Vec2d {
        let point = self
            .world
            .nth(face.index, |it| it.region().contact_point(face.flush, &it.gap_at(face.flush)));
        point.unwrap_or(Vec2::NAN)
    }

    /// The height of the floor at the top of a steep face for a `sign` of 1, or at its foot for -1.
    ///
    /// The body's own outline says little about that: a ball meets only the corner of a step. So a tiny
    /// square is sent along the surface from where the body touches it.
    pub(super) fn end_of_riser(&self, face: &Face, sign: f64) -> Option<f64> {
        // A body that rolls over a corner asks about the same one several times in a frame.
        let outward = self.up.perp() * face.normal.dot(self.up.perp()).signum();
        let (question, memo) =
            ([self.contact_point(face), outward], &self.risers[usize::from(sign > 0.0)]);
        let known = memo.get().filter(|(asked, _)| *asked == question);
        let height = known.map_or_else(|| self.probe(face, question, sign), |(_, height)| height);
        memo.set(Some((question, height)));
        height
    }

    fn probe(&self, face: &Face, [point, outward]: [Vec2d; 2], sign: f64) -> Option<f64> {
        let half = PROBE * at_least(self.rounding, face.rounding);
        let corners =
            [outward + self.up, outward - self.up].map(|corner| Vec2::narrow(corner * half));
        let square = Convex::<V, T>::around([corners[0], corners[1], -corners[0], -corners[1]]);
        let start = point + (outward + self.up) * half;
        let mut probe = Walk::new(square.form(), start, self.world.obstacles, self.gait);

        let furthest = self.gait.step + 4.0 * half;
        for _ in 0..MOST_PIECES {
            let (below, left) = (
                probe.look_down(),
                furthest - (probe.world.body.position - start).dot(self.up) * sign,
            );
            let way = below.way_towards(outward * -sign);
            let (direction, length) = match way {
                Some(way) if self.gait.upright.is_floor(&way.face) => {
                    return Some(probe.contact_point(&way.face).dot(self.up));
                }
                _ if left <= 0.0 => return None,
                Some(way) if sign > 0.0 && probe.arc_ahead(way).is_some() => {
                    return self
                        .world
                        .nth(way.face.index, |it| it.region().obstacle_extent(self.up));
                }
                Some(way)
                    if way.direction.dot(self.up) * sign > 0.0
                        && way.face.normal.dot(self.up) >= -self.gait.upright.tilt(&way.face) =>
                {
                    probe.world.body.go_to(way.start);
                    let whole = (left + half) / way.direction.dot(self.up).abs();
                    let ahead =
                        at_least(way.face.length_ahead(way.direction), TOUCH * face.rounding);
                    (way.direction, if ahead < whole { ahead } else { whole })
                }
                _ if sign < 0.0 => (-self.up, left + half),
                _ => return None,
            };
            probe.advance(direction, length);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collide::list::Given;
    use crate::shape::{Circle, Segment, Shape};
    use crate::walk::Walker;

    /// The foot and the top that a ball finds, from 1 up the first piece, where a step is 4 high.
    fn ends(riser: &[[f64; 2]]) -> [Option<f64>; 2] {
        let (ball, floor) = (Circle::new([0.0; 2], 1.0), Segment::new([-9.0, 0.0], [0.0; 2]));
        let pieces = riser.windows(2).map(|ends| Segment::new(ends[0], ends[1]));
        let level = Given::new(pieces.chain([floor]));
        let gait = Walker::new([0.0, 1.0], 0.0).with_step_height(4.0).gait(ball.bounds());
        let mut walk = Walk::new(ball.form(), Vec2::new(-1.0, 1.0), &level, gait);
        let face = walk.look_down().way_towards(Vec2::X).unwrap().face;
        [-1.0, 1.0].map(|sign| walk.end_of_riser(&face, sign))
    }

    /// `Walker::reach` counts on that limit.
    #[test]
    fn the_probe_looks_no_further_than_a_step_and_not_round_an_overhang() {
        let upright = |top: f64| ends(&[[0.0, 0.0], [0.0, top], [9.0, top]]);
        assert_eq!([5.0, 5.1].map(upright), [[Some(0.0), Some(5.0)], [Some(0.0), None]]);
        assert_eq!(ends(&[[0.0, 0.0], [0.0, 3.0], [-0.5, 4.0], [9.0, 4.0]]), [Some(0.0), None]);
    }
}
