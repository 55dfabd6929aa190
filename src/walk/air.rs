//! Flying on a parabola, and sliding along what it meets.

use num_traits::Float;

use super::limits::{MIN_ADVANCE, MOST_AIMS, SAG, SHORTEST_CHORD};
use super::walk::{Phase, Walk};
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::solver::{Choice, Face, Survey, TOUCH, Way};
use crate::vec2::{Vec2d, Vector};

/// When something first gets a `distance` on, from a speed and with a constant acceleration.
fn time_to_cover(distance: f64, speed: f64, acceleration: f64) -> f64 {
    let end_speed = Float::sqrt(at_least(speed * speed + 2.0 * acceleration * distance, 0.0));
    // Of the two forms of the root, each cancels where the other does not.
    if speed > 0.0 {
        2.0 * distance / (speed + end_speed)
    } else {
        (end_speed - speed) / acceleration
    }
}

impl<T: Real, V: Vector<T>> Walk<'_, '_, V, T> {
    /// Takes one leg through the air. If the body lands, `below` is the ground there.
    pub(super) fn fly(&mut self, previous: Phase, below: &mut Survey) -> Phase {
        self.take_leg();
        self.has_flown = true;
        // A one-way corner is there only for a body that falls onto it.
        let is_falling = self.rise < 0.0 || self.rise == 0.0 && self.gravity > 0.0;
        let highest = if is_falling { f64::INFINITY } else { f64::NEG_INFINITY };
        self.terrain.world.ignore_corners_above(highest);
        let span = self.chord_time();
        let survey = self.terrain.world.survey_all_round(self.chord(span).normalize());
        let chosen = match self.terrain.world.choose(&survey) {
            Choice::Free => {
                self.held_run = None;
                return if self.fly_free(span) { self.try_to_land(below) } else { Phase::Air };
            }
            Choice::Along(way) => Some(way.face),
            Choice::Held => None,
        };
        // A body that has just stepped off a floor would land on it again.
        if previous == Phase::Air && self.try_to_land(below) == Phase::Ground {
            return Phase::Ground;
        }
        if self.deflect(&survey, chosen, span) { Phase::Air } else { self.wedge(previous, below) }
    }

    /// The time that the next leg takes if it meets nothing.
    fn chord_time(&self) -> f64 {
        let within_sag = Float::sqrt(8.0 * SAG * self.terrain.world.body_size() / self.gravity);
        let longest = at_least(within_sag, self.time * SHORTEST_CHORD);
        // A leg ends at the top of a jump, so that it only rises or only falls.
        let to_top = if self.rise > 0.0 { self.rise / self.gravity } else { self.time };
        at_most(at_most(self.time, longest), to_top)
    }

    /// The straight line to where the parabola is after a time.
    fn chord(&self, time: f64) -> Vec2d {
        (self.forward * self.run + self.up * (self.rise - self.gravity * time / 2.0)) * time
    }

    /// The velocity with the whole run, even if a wall holds that back.
    fn free_velocity(&self) -> Vec2d {
        self.forward * self.run + self.up * self.rise
    }

    /// Lets a time pass under a pull.
    fn apply_gravity(&mut self, time: f64, pull: f64) {
        self.rise -= pull * time;
        self.spend(time);
    }

    /// Lands the body if it is on a floor that it does not rise from. A jump goes on past a corner.
    fn try_to_land(&mut self, below: &mut Survey) -> Phase {
        *below = self.terrain.feel_ground();
        let runs_into = |Way { face, .. }: &Way| {
            self.terrain.upright.is_floor(face)
                && face.opposes(self.free_velocity())
                && (self.rise <= 0.0 || !self.terrain.world.is_corner(face))
        };
        let stands = self.stands(below).is_some();
        if !(stands || below.ways.iter().flatten().any(runs_into)) {
            return Phase::Air;
        }
        self.rise = 0.0;
        Phase::Ground
    }

    /// Flies for a time, and returns whether it met something before that was up.
    fn fly_free(&mut self, mut span: f64) -> bool {
        let start = self.terrain.world.position();
        let mut met = None;
        // A chord meets a face before or after the parabola does. So aim again, at where that does.
        for aims_left in (0..MOST_AIMS).rev() {
            self.terrain.world.put_back(start);
            let (direction, length) = self.chord(span).normalize_and_length();
            let (gone, Some(stop)) = self.advance(direction, length) else { break };
            // A shorter chord may be shut from the start, by a ceiling that the longer one cleared.
            if let Some((end, time)) = met.filter(|_| stop.is_at_once) {
                self.terrain.world.put_back(end);
                span = time;
                break;
            }
            met = Some((self.terrain.world.position(), span * gone / length));
            let normal =
                self.terrain.world.nearest_face(stop.index).map_or(-direction, |face| face.normal);
            let time = time_to_cover(
                -normal.dot(direction) * gone,
                -normal.dot(self.free_velocity()),
                normal.dot(self.up) * self.gravity,
            );
            let is_on_target = length - gone <= TOUCH * self.terrain.world.body_rounding();
            if aims_left == 0 || is_on_target || !(0.0 < time && time < span) {
                span *= gone / length;
                break;
            }
            span = time;
        }
        self.apply_gravity(span, self.gravity);
        self.clip_fall();
        met.is_some()
    }

    /// A body that falls onto a steep face keeps only the speed along it. Its run counts if that leads out.
    fn clip_fall(&mut self) {
        let below = self.terrain.feel_ground();
        let is_downhill =
            |way: &&Way| way.alignment > 0.0 && self.terrain.upright.faces_up(&way.face);
        let downhill = below.ways.iter().flatten().find(is_downhill);
        if let Some(Way { direction, alignment, .. }) = downhill.filter(|_| self.rise < 0.0) {
            let along =
                at_least(self.run * direction.dot(self.forward), 0.0) - self.rise * alignment;
            self.rise = at_least(-along * alignment, self.rise);
        }
    }

    /// Goes along what is in the way. A ceiling limits the vertical speed, and a wall the horizontal
    /// speed, so that no run is turned into height. It returns whether there was a way.
    fn deflect(&mut self, survey: &Survey, chosen: Option<Face>, span: f64) -> bool {
        let upright = self.terrain.upright;
        let ways = || survey.ways.iter().flatten();
        // The face that a slide would follow counts even if the body flies exactly along it. What
        // blocks it then is a buried corner.
        let opposed =
            || ways().map(|way| way.face).filter(|face| face.opposes(survey.wanted)).chain(chosen);
        if let Some(ceiling) = opposed().find(|face| upright.is_ceiling(face)) {
            self.record_contact(&ceiling);
            if self.follow_ceiling(survey, span) {
                return true;
            }
        }
        let vertical = if self.rise > 0.0 { self.up } else { -self.up };
        // A floor is no wall to slide down. A body that falls past its very end has not landed on it.
        let is_wall =
            |face: &Face| !(upright.is_ceiling(face) || self.rise <= 0.0 && upright.is_floor(face));
        let leads_on = |way: &&Way| way.direction.dot(vertical) > upright.angle_tolerance;
        let onwards = || ways().filter(leads_on).filter(|way| is_wall(&way.face));
        let way = onwards().find(|way| way.face.opposes(survey.wanted)).or(onwards().next());
        if let Some(way) = way {
            self.follow_wall(way, span);
            return true;
        }
        // The end of a shaft has no way along it.
        let end = self.terrain.world.survey(vertical).blocker;
        end.into_iter().chain(opposed()).for_each(|face| self.record_contact(&face));
        false
    }

    /// Stops a body that has no way on. From a jump it goes on to fall, and so it does if only its run
    /// wedges it.
    fn wedge(&mut self, previous: Phase, below: &mut Survey) -> Phase {
        let mut phase = Phase::Air;
        if self.rise > 0.0 {
            self.rise = 0.0;
        } else if self.run > 0.0 {
            let run = core::mem::take(&mut self.run);
            phase = self.fly(previous, below);
            self.run = run;
        } else {
            (self.rise, self.time) = (0.0, 0.0);
        }
        self.stop_run();
        phase
    }

    /// Limits the rise to what a ceiling allows, or else runs along it. It returns whether it did either.
    fn follow_ceiling(&mut self, survey: &Survey, span: f64) -> bool {
        let leads_on = |way: &&Way| {
            self.terrain.upright.is_ceiling(&way.face) && way.direction.dot(self.forward) > 0.0
        };
        let way = survey.ways.iter().flatten().find(leads_on);
        let pace = way.map_or(1.0, |way| way.direction.dot(self.forward));
        let most = way.map_or(0.0, |way| self.run * way.direction.dot(self.up) / pace);
        // One that slopes down ducks the body, as a floor lowers it, and gives it no speed.
        if self.rise > at_least(most, 0.0) {
            self.rise = at_least(most, 0.0);
            return true;
        }
        let Some(way) = way.filter(|_| self.run > 0.0) else { return false };
        let whole = self.run * span / pace;
        self.terrain.world.go_to(way.start);
        let (gone, _) = self.advance(way.direction, at_most(whole, self.terrain.leg_along(way)));
        self.apply_gravity(if gone < whole { gone * pace / self.run } else { span }, self.gravity);
        true
    }

    /// Slides up a wall or down it at the body's own rise, as far as the wall goes.
    fn follow_wall(&mut self, way: &Way, span: f64) {
        let Way { face, direction, .. } = way;
        let is_rising = self.rise > 0.0;
        let steepness = direction.dot(self.up).abs();
        // A face that bears part of the weight slows a fall.
        let is_borne = !is_rising && self.terrain.upright.faces_up(face);
        let pull = self.gravity * if is_borne { steepness * steepness } else { 1.0 };
        let whole = (self.rise - pull * span / 2.0).abs() * span / steepness;
        let arc = self.terrain.world.arc_ahead(way);
        let ahead = match arc {
            // Below its centre, an arc no longer bears the body.
            Some(arc) if is_borne => at_least(arc.offset.dot(self.up), MIN_ADVANCE * face.rounding),
            _ => whole,
        };
        self.terrain.world.go_to(way.start);
        let length = at_most(at_most(whole, ahead), self.terrain.leg_along(way));
        let (gone, _) = self.advance(*direction, length);
        if is_borne && arc.is_some() {
            // The tangent has led off the arc. Falling back onto it would cost speed each time.
            let inwards = -self.terrain.upright.outward(face);
            let gap = self.terrain.world.first_stop(inwards, gone).map_or(0.0, |stop| stop.length);
            self.advance(inwards, gap);
        }
        let time = if gone < whole {
            time_to_cover(gone * steepness, self.rise.abs(), if is_rising { -pull } else { pull })
        } else {
            span
        };
        self.apply_gravity(if time < span { time } else { span }, pull);
        self.contacts.record_barrier(face, &self.terrain.upright);
        self.held_run = Some(self.rise.abs() / steepness * direction.dot(self.forward));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_to_cover_a_distance_is_the_first_root_without_cancellation() {
        assert_eq!(time_to_cover(10.0, 3.0, 2.0), 2.0);
        assert_eq!(time_to_cover(4.0, -3.0, 2.0), 4.0);
        assert_eq!(time_to_cover(3.0, 4.0, -2.0), 1.0);
        assert_eq!(time_to_cover(6.0, 3.0, 0.0), 2.0);
        assert_eq!(time_to_cover(0.0, 0.0, 2.0), 0.0);
        assert_eq!(time_to_cover(0.0, -3.0, 2.0), 3.0);
    }
}
