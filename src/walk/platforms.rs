//! Obstacles that have moved: they carry a body that stood on them, and push one that was in their way.

use super::level::{Level, Pick, Piece, Platform};
use super::limits::MOST_TURNS;
use super::terrain::Terrain;
use super::walk::Walk;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::Shape;
use crate::solver::{Choice, Face, IN_LINE, SNAP, TOUCH};
use crate::vec2::{Vec2, Vec2d, Vector};

/// A moving floor under the body, and how far it takes the body.
#[derive(Clone, Copy)]
pub(super) struct Carrier<T> {
    index: usize,
    pub(super) platform: Platform<T>,
    pub(super) carry: Vec2d,
}

impl<T: Real, V: Vector<T>> Walk<'_, '_, V, T> {
    /// Lets each platform have its effect, and gives the one that carried the body.
    pub(super) fn give_way(&mut self, level: &Level<'_, V, T>) -> Option<Carrier<T>> {
        let start = self.terrain.world.position();
        let carrier = if self.rise > 0.0 { None } else { self.carrier(level) };
        let near = self.terrain.around(carrier.map_or(0.0, |it| it.carry.hypot()));
        if let Some(Carrier { platform, carry, .. }) = carrier {
            let others = level.subset(Pick::Besides(platform));
            let mut rider = self.terrain.among(&others, start);
            let (direction, length) = carry.normalize_and_length();
            rider.slide_until(direction, length, |_| false);
            self.terrain.world.go_to(rider.world.position());
        }
        let carried = self.terrain.world.position();
        level.for_each_mover(near, |mover| {
            if carrier.is_some_and(|carrier| carrier.index == mover.index) {
                self.shove(level, mover, self.up);
            } else if let Some(normal) = self.push_direction(level, mover, [start, carried]) {
                self.shove(level, mover, normal);
            }
        });
        carrier
    }

    /// A body that has met a descending ceiling leaves it at that speed or faster.
    pub(super) fn rebound(&mut self, level: &Level<'_, V, T>, time: f64) {
        let Some(ceiling) = self.contacts.ceiling else { return };
        let point = self.terrain.world.contact_point(&ceiling);
        level.for_each_mover([point; 2], |mover| {
            let speed = mover.behavior.shift(point).dot(self.up) / time;
            if mover.index == ceiling.index && speed.is_finite() && speed < at_most(self.rise, 0.0)
            {
                self.rise = speed;
            }
        });
    }

    pub(super) fn platform_of(&self, mover: &Piece<'_, V, T>) -> Platform<T> {
        Platform { behavior: mover.behavior, at: self.terrain.around(0.0) }
    }

    /// The moving floor that the body stood on. Of two, it is the one that rises more, whatever their
    /// order. A body that is on a still floor too has none.
    fn carrier(&self, level: &Level<'_, V, T>) -> Option<Carrier<T>> {
        let rank = |Carrier { carry, .. }| (carry.dot(self.up), carry.to_array());
        let mut best = None::<Carrier<T>>;
        level.for_each_mover(self.terrain.around(0.0), |mover| {
            let carrier = self.as_carrier(level, mover);
            best = carrier.filter(|&new| best.is_none_or(|old| rank(new) > rank(old))).or(best);
        });
        let (still, at) = (level.subset(Pick::Still), self.terrain.world.position());
        best.filter(|_| self.terrain.among(&still, at).feel_floor().is_none())
    }

    /// How a mover's platform carries the body, if the body stood on it before it moved.
    fn as_carrier(&self, level: &Level<'_, V, T>, mover: &Piece<'_, V, T>) -> Option<Carrier<T>> {
        let platform = self.platform_of(mover);
        let pieces = level.subset(Pick::Before(platform));
        let mut before = self.terrain.among(&pieces, self.terrain.world.position());
        // Putting the obstacle back has rounded it, so the body may seem a little above it.
        if !before.snap_to_ground(before.snap_distance()) {
            return None;
        }
        let floor = before.feel_floor()?;
        let carry = mover.behavior.shift(before.world.contact_point(&floor));
        carry.is_finite().then_some(Carrier { index: floor.index, platform, carry })
    }

    /// The direction in which a mover pushes a body that went along a straight path meanwhile.
    fn push_direction(
        &self,
        level: &Level<'_, V, T>,
        mover: &Piece<'_, V, T>,
        [from, to]: [Vec2d; 2],
    ) -> Option<Vec2d> {
        let pieces = level.subset(Pick::Before(self.platform_of(mover)));
        let before = &mut self.terrain.among(&pieces, from).world;
        // Seen from the nearest part of the mover, it is the body that moves.
        let [min, max] = before.body_bounds();
        let center = Vec2::narrow(from + min.midpoint(max));
        let point = mover.shape_at(0.0).closest_point(center.into_vector());
        let motion = (to - from) - mover.behavior.shift(Vec2::from_vector(point).widen());
        let (direction, length) = motion.normalize_and_length();
        let stop = before.advance(direction, length)?;

        // At a corner, such as the tip of a ramp, the face is the one that a slide would follow.
        let survey = before.survey(direction);
        let face = match before.choose(&survey) {
            Choice::Along(way) => way.face,
            _ => before.nearest_face(stop.index)?,
        };
        let is_lifted = mover.behavior.is_one_way || self.terrain.upright.is_floor(&face);
        (face.index == mover.index).then_some(if is_lifted { self.up } else { face.normal })
    }

    /// Moves the body along a unit direction, and along what is in the way, until it is past a mover.
    fn shove(&mut self, level: &Level<'_, V, T>, mover: &Piece<'_, V, T>, normal: Vec2d) {
        let rest = level.subset(Pick::Besides(self.platform_of(mover)));
        let mut others = self.terrain.among(&rest, self.terrain.world.position());
        let step = others.step_height;
        let is_lifted = normal == self.up;
        let (mut is_out, mut has_run, mut allowed) = (false, false, 0.0);
        for _ in 0..MOST_TURNS {
            let exit = self.terrain.world.exit(mover.index, others.world.position(), normal);
            let Some((depth, face)) = exit.filter(|&(depth, _)| depth > allowed) else {
                is_out = true;
                break;
            };
            if !is_lifted {
                self.record_contact(&face);
            }
            allowed = TOUCH * face.rounding;
            // It need only get as far as the line of the face that pushes it.
            let distance = depth * normal.dot(face.normal);
            if self.rise <= 0.0 && !is_lifted && self.run_from(&mut others, &face, distance, 0.0) {
                has_run = true;
                continue;
            }
            let (direction, length) = match others.world.pushed_along(normal) {
                Some(direction) if direction == normal => (normal, depth),
                Some(direction) if direction.dot(face.normal) > IN_LINE => {
                    // The face may end, or curve away, before the body gets to its line.
                    let exit =
                        self.terrain.world.exit(mover.index, others.world.position(), direction);
                    let to_line = distance / direction.dot(face.normal);
                    (direction, exit.map_or(to_line, |(length, _)| at_most(length, to_line)))
                }
                // A body that is just off the ground is not crushed against a kerb.
                _ if !has_run && self.run_from(&mut others, &face, distance, step) => {
                    has_run = true;
                    continue;
                }
                _ => {
                    is_out = depth <= SNAP * face.rounding;
                    break;
                }
            };
            let world = &mut others.world;
            if length.is_finite() && world.advance(direction, at_least(length, 0.0)).is_none() {
                is_out = true;
                break;
            }
        }
        self.terrain.world.go_to(others.world.position());
        self.terrain.world.is_crushed |= !is_out;
    }

    /// A body with a floor at most `drop` under it gets a distance away from a face by running. It
    /// returns whether it moved.
    fn run_from(
        &mut self,
        others: &mut Terrain<'_, V, T>,
        face: &Face,
        distance: f64,
        drop: f64,
    ) -> bool {
        if !others.snap_to_ground(drop) {
            return false;
        }
        let (start, mut below) = (others.world.position(), others.feel_ground());
        let forward = others.upright.outward(face);
        let floor = below.way_towards(forward).filter(|way| others.upright.is_floor(&way.face));
        let along = floor.map_or(forward, |way| way.direction);
        if along.dot(face.normal) <= IN_LINE {
            return false;
        }
        let length = distance / along.dot(face.normal) * along.dot(forward);
        let mut runner = Walk::new(others, forward * length, self.gravity);
        (runner.time, runner.legs) = (1.0, self.legs);
        runner.run_on_ground(&mut below);
        self.legs = runner.legs;
        (others.world.position() - start).dot(forward)
            > at_most(others.snap_distance(), length / 2.0)
    }
}
