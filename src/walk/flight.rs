//! Flying on a parabola, and sliding along what it meets.

use num_traits::Float;

use super::progress::{ARC, Walk};
use crate::collide::allowance::TOUCH;
use crate::collide::choose::Choice;
use crate::collide::neighbor::Face;
use crate::collide::propose::{Survey, Way};
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::vec2::{Vec2d, Vector};

/// Obstacles are tested against chords that sag from the parabola by at most this share of the body.
const SAG: f64 = 1.0 / 64.0;

/// However small the body, a chord takes at least this share of the time that is left.
const SHORTEST_CHORD: f64 = 1.0 / 8.0;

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

impl<T: Real, V: Vector<T>> Walk<'_, V, T> {
    /// Takes one leg through the air, and returns whether the body has landed. Then `below` is fresh.
    pub(super) fn fly(&mut self, has_stepped_off: bool, below: &mut Survey) -> bool {
        self.take_leg();
        self.world.gate = self.gait.upright;
        let gravity = self.gait.gravity;
        let longest = at_least(
            Float::sqrt(8.0 * SAG * self.world.body.size() / gravity),
            self.time * SHORTEST_CHORD,
        );
        // A leg ends at the top of a jump, so that it only rises or only falls.
        let span = at_most(
            at_most(self.time, longest),
            if self.rise > 0.0 { self.rise / gravity } else { self.time },
        );
        let heading = self.chord(span).normalize();
        let survey = self.survey_all_round(heading);
        let chosen = match self.world.choose(&survey) {
            Choice::Free => {
                self.held_run = None;
                return self.fly_free(span) && self.lands(below);
            }
            Choice::Along(way) => Some(way.face),
            Choice::Held => None,
        };
        if !has_stepped_off && self.lands(below) {
            return true;
        }
        self.glance(&survey, chosen, span);
        false
    }

    /// The straight line to where the parabola is after a time.
    fn chord(&self, time: f64) -> Vec2d {
        (self.forward * self.run + self.up * (self.rise - self.gait.gravity * time / 2.0)) * time
    }

    /// Lets a time pass under a pull. The top of a jump is hit exactly.
    fn fall(&mut self, time: f64, pull: f64) {
        let is_at_top = self.rise > 0.0 && time >= self.rise / pull;
        self.rise = if is_at_top { 0.0 } else { self.rise - pull * time };
        self.spend(time);
    }

    /// Whether the body is on a floor that it does not rise from. A jump goes on past a corner.
    fn lands(&mut self, below: &mut Survey) -> bool {
        *below = self.look_down();
        let (upright, velocity) =
            (self.gait.upright, self.forward * self.run + self.up * self.rise);
        let runs_into = |way: &Way| {
            upright.is_floor(&way.face) && way.face.opposes(velocity) && !self.is_corner(&way.face)
        };
        if self.rise <= 0.0 && self.footing(below).is_some()
            || below.ways.iter().flatten().any(runs_into)
        {
            self.world.body.position = self.world.resting_place(&below.ways, -self.up);
            self.rise = 0.0;
            return true;
        }
        false
    }

    /// Flies for a time, and returns whether it met something before that was up.
    fn fly_free(&mut self, mut span: f64) -> bool {
        let (start, mut has_met) = (self.world.body.position, false);
        // A chord meets a face before or after the parabola does. So aim again, at where that does.
        for attempts_left in (0..4).rev() {
            self.world.body.position = start;
            let (direction, length) = self.chord(span).normalize_and_length();
            let (gone, Some(stop)) = self.advance(direction, length) else { break };
            has_met = true;
            let normal = self
                .world
                .nth(stop.index, |it| it.gap_at(self.world.body.position).normal)
                .unwrap_or(-direction);
            let speed = -normal.dot(self.forward * self.run + self.up * self.rise);
            let time = time_to_cover(
                -normal.dot(direction) * gone,
                speed,
                normal.dot(self.up) * self.gait.gravity,
            );
            if attempts_left == 0
                || length - gone <= TOUCH * self.world.body.rounding()
                || !(0.0 < time && time < span)
            {
                span *= gone / length;
                break;
            }
            span = time;
        }
        self.fall(span, self.gait.gravity);
        // A leg can end on a face without having met it. If it is the last, only this call knows
        // that the body fell there, so judge that where the next call will find it.
        if self.time <= 0.0 {
            self.world.body.store(self.world.body.position);
        }
        self.strike();
        has_met
    }

    /// A body that falls onto a steep face keeps only the speed along it. Its run counts if that leads out.
    fn strike(&mut self) {
        let (below, upright) = (self.look_down(), self.gait.upright);
        let downhill =
            below.ways.iter().flatten().find(|way| way.merit > 0.0 && upright.faces_up(&way.face));
        if let Some(Way { direction, merit, .. }) = downhill.filter(|_| self.rise < 0.0) {
            let along = at_least(self.run * direction.dot(self.forward), 0.0) - self.rise * merit;
            self.rise = at_least(-along * merit, self.rise);
        }
    }

    /// Goes along what is in the way. A ceiling has the say in the rise, and a wall in the run, so that
    /// no run is turned into height.
    fn glance(&mut self, survey: &Survey, chosen: Option<Face>, span: f64) {
        let (upright, ways) = (self.gait.upright, || survey.ways.iter().flatten());
        // The face that a slide would follow counts even if the body flies exactly along it. What
        // blocks it then is a buried corner.
        let real =
            || ways().map(|way| way.face).filter(|face| face.opposes(survey.wanted)).chain(chosen);
        // The end of a shaft has no way along it.
        let opposed = || real().chain(survey.blocker.filter(|_| real().next().is_none()));
        if let Some(ceiling) = opposed().find(|face| upright.is_ceiling(face)) {
            self.meet(&ceiling);
            let way = ways()
                .find(|way| upright.is_ceiling(&way.face) && way.direction.dot(self.forward) > 0.0);
            let pace = way.map_or(1.0, |way| way.direction.dot(self.forward));
            let most = way.map_or(0.0, |way| self.run * way.direction.dot(self.up) / pace);
            self.world.body.position = self.world.resting_place(&survey.ways, self.up);
            if self.rise > most {
                self.rise = most;
                return;
            }
            if let Some(way) = way.filter(|_| self.run > 0.0) {
                self.world.body.go_to(way.start);
                let (gone, stop) = self.advance(way.direction, self.run * span / pace);
                return self.fall(stop.map_or(span, |_| gone * pace / self.run), self.gait.gravity);
            }
        }
        let sign = if self.rise > 0.0 { 1.0 } else { -1.0 };
        let onwards = || {
            ways().filter(|way| {
                way.direction.dot(self.up) * sign > 0.0 && !upright.is_ceiling(&way.face)
            })
        };
        match onwards().find(|way| way.face.opposes(survey.wanted)).or(onwards().next()) {
            Some(way) if self.rise != 0.0 || self.gait.gravity > 0.0 => self.slide(way, sign, span),
            _ => {
                opposed().for_each(|face| self.meet(&face));
                // It is wedged. At the top of a jump it goes on to fall.
                self.time = if self.rise > 0.0 { self.time } else { 0.0 };
                (self.rise, self.held_run) = (0.0, Some(0.0));
            }
        }
    }

    /// Slides up a wall or down it at the body's own rise, as far as the wall goes.
    fn slide(&mut self, way: &Way, sign: f64, span: f64) {
        let Way { face, direction, .. } = way;
        let steepness = direction.dot(self.up).abs();
        // A face that bears part of the weight slows a fall.
        let is_borne = sign < 0.0 && self.gait.upright.faces_up(face);
        let pull = self.gait.gravity * if is_borne { steepness * steepness } else { 1.0 };
        let whole = (self.rise - pull * span / 2.0).abs() * span / steepness;
        let curve = self.arc_ahead(way);
        let ahead = match curve {
            // Below its centre, a curve no longer bears the body.
            Some((offset, radius)) if is_borne => at_most(ARC * radius, offset.dot(self.up)),
            Some((_, radius)) => ARC * radius,
            None => face.length_ahead(*direction),
        };
        self.world.body.go_to(way.start);
        let (gone, stop) =
            self.advance(*direction, at_most(whole, at_least(ahead, 2.0 * TOUCH * face.rounding)));
        if is_borne && curve.is_some() {
            // The tangent has led off the curve. Falling back onto it would cost speed each time.
            let inwards = self.up.perp() * -face.normal.dot(self.up.perp()).signum();
            let gap = self.world.first_stop(inwards, gone).map_or(0.0, |stop| stop.length);
            self.advance(inwards, gap);
        }
        let time = if gone < whole {
            time_to_cover(gone * steepness, self.rise.abs(), -sign * pull)
        } else {
            span
        };
        self.fall(if time < span { time } else { span }, pull);
        if !stop.is_some_and(|stop| stop.is_at_once) {
            self.meet(face);
        }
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
