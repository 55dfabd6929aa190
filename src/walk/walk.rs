//! A walk that is under way: its velocity, its clock and its contacts. It takes turns on the ground and
//! in the air until its time is up.

use super::contacts::Contacts;
use super::limits::{MOST_WALK_LEGS, STRAY};
use super::terrain::Terrain;
use crate::number::Real;
use crate::number::compare::at_most;
use crate::solver::{Face, Stop, Survey};
use crate::vec2::{Vec2d, Vector};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Ground,
    Air,
}

/// The circle that the body stays within, so that `reach` holds all that it meets.
struct Range {
    center: Vec2d,
    radius: f64,
}

pub(super) struct Walk<'w, 'a, V, T> {
    pub(super) terrain: &'w mut Terrain<'a, V, T>,
    pub(super) gravity: f64,
    pub(super) up: Vec2d,
    /// The level direction that the body runs in, its speed that way, and its speed along `up`.
    pub(super) forward: Vec2d,
    pub(super) run: f64,
    pub(super) rise: f64,
    /// The speed along `forward` to report, if a wall has limited it.
    pub(super) held_run: Option<f64>,
    /// What is left of `dt`.
    pub(super) time: f64,
    range: Range,
    /// The legs that the whole call has taken.
    pub(super) legs: usize,
    pub(super) has_flown: bool,
    pub(super) contacts: Contacts,
}

impl<'w, 'a, T: Real, V: Vector<T>> Walk<'w, 'a, V, T> {
    #[inline(always)]
    pub(super) fn new(terrain: &'w mut Terrain<'a, V, T>, velocity: Vec2d, gravity: f64) -> Self {
        let up = terrain.upright.up;
        let run = velocity.dot(up.perp());
        // With a slanted `up`, a level velocity has been rounded a little up or down.
        let rounding = terrain.upright.angle_tolerance * velocity.hypot();
        let beyond_rounding = |speed: f64| if speed.abs() <= rounding { 0.0 } else { speed };
        Self {
            range: Range { center: terrain.world.position(), radius: f64::INFINITY },
            terrain,
            gravity,
            up,
            forward: up.perp() * run.signum(),
            run: beyond_rounding(run.abs()),
            rise: beyond_rounding(velocity.dot(up)),
            held_run: None,
            time: 0.0,
            legs: 0,
            has_flown: false,
            contacts: Contacts::default(),
        }
    }

    /// The velocity to report.
    pub(super) fn velocity(&self) -> Vec2d {
        self.forward * self.held_run.unwrap_or(self.run) + self.up * self.rise
    }

    /// Moves the body by itself for a time, and no further than `range`. It gives the phase at the end.
    pub(super) fn simulate(&mut self, time: f64, range: f64) -> Phase {
        if time == 0.0 {
            return Phase::Air;
        }
        let mut below = self.depenetrate();
        self.time += time;
        self.contacts.floor = None;
        self.range = Range {
            center: self.terrain.world.position(),
            radius: range + STRAY * self.terrain.snap_distance(),
        };
        let mut phase = self.first_phase(&mut below);
        let mut previous = Phase::Air;
        while self.time > 0.0 && self.legs < MOST_WALK_LEGS {
            let next = match phase {
                Phase::Ground => self.run_on_ground(&mut below),
                Phase::Air => self.fly(previous, &mut below),
            };
            (previous, phase) = (phase, next);
        }
        self.terrain.world.ignore_corners_above(f64::INFINITY);
        phase
    }

    /// Pushes the body out of an overlap, as a slide does, and gives the ground where it then is.
    fn depenetrate(&mut self) -> Survey {
        let below = self.terrain.feel_ground();
        let world = &mut self.terrain.world;
        if world.is_crushed || !world.is_sunk(&below) {
            return below;
        }
        world.depenetrate();
        self.terrain.feel_ground()
    }

    /// A body that does not rise starts on the ground if it is on a floor, up to rounding.
    fn first_phase(&mut self, below: &mut Survey) -> Phase {
        // In `f64`, the gap from a long side can be measured as a little more than a touch.
        if self.rise <= 0.0 && self.terrain.footing(below).is_none() && self.snap_to_ground() {
            *below = self.terrain.feel_ground();
        }
        if self.stands(below).is_some() { Phase::Ground } else { Phase::Air }
    }

    /// Rounds the position, and finds the floor there, since that is what the next call will find.
    pub(super) fn settle(&mut self, phase: Phase) {
        self.terrain.world.round_position();
        if self.contacts.floor.is_some() {
            return;
        }
        self.contacts.floor = self.standing_on();
        if phase == Phase::Ground && self.contacts.floor.is_none() && self.snap_to_ground() {
            self.terrain.world.round_position();
            self.contacts.floor = self.standing_on();
        }
        if self.contacts.floor.is_some() {
            self.rise = 0.0;
        }
    }

    /// The floor, unless the body rises from it, or falls past a corner that it only touches.
    pub(super) fn stands(&self, below: &Survey) -> Option<Face> {
        let is_borne = self.rise == 0.0 || self.rise < 0.0 && below.blocker.is_some();
        is_borne.then(|| self.terrain.footing(below))?
    }

    /// Feels the ground, and gives what the body [`stands`](Self::stands) on.
    pub(super) fn standing_on(&mut self) -> Option<Face> {
        let below = self.terrain.feel_ground();
        self.stands(&below)
    }

    /// Lowers the body onto a floor that it is above only by rounding, and returns whether there is one.
    pub(super) fn snap_to_ground(&mut self) -> bool {
        self.terrain.snap_to_ground(self.terrain.snap_distance())
    }

    /// Counts a leg, and returns whether there was one left to take.
    pub(super) fn take_leg(&mut self) -> bool {
        self.legs += 1;
        self.legs <= MOST_WALK_LEGS
    }

    /// Goes along a unit direction as far as obstacles allow. It gives the length that it went.
    ///
    /// A leg that would end out of range is not taken, and nor is any after it.
    pub(super) fn advance(&mut self, direction: Vec2d, length: f64) -> (f64, Option<Stop>) {
        let world = &mut self.terrain.world;
        let stop = world.first_stop(direction, length);
        if stop.is_some_and(|stop| stop.is_final) {
            (self.held_run, self.time) = (Some(0.0), 0.0);
        }
        let length = stop.map_or(length, |stop| stop.length);
        let end = world.position() + direction * length;
        if (end - self.range.center).hypot() > self.range.radius {
            self.legs = MOST_WALK_LEGS;
            return (0.0, None);
        }
        world.go_to(end);
        (length, stop)
    }

    /// Makes the body flush with those of a survey's faces that a direction presses it on.
    pub(super) fn rest_against(&mut self, survey: &Survey, pressed: Vec2d) {
        let world = &mut self.terrain.world;
        world.put_back(world.resting_place(&survey.ways, pressed));
    }

    pub(super) fn record_contact(&mut self, face: &Face) {
        self.contacts.record(face, &self.terrain.upright);
    }

    /// Stops the run at what has been recorded. If that is only a ceiling, it is the wall too.
    pub(super) fn stop_run(&mut self) {
        self.held_run = Some(0.0);
        if self.run > 0.0 {
            self.contacts.wall = self.contacts.wall.or(self.contacts.ceiling);
        }
    }

    /// Takes a time off the clock.
    pub(super) fn spend(&mut self, time: f64) {
        self.time -= at_most(time, self.time);
    }
}
