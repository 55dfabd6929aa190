//! A walk that is under way. It takes turns on the ground and in the air until its time is up.

use core::cell::Cell;

use super::upright::Upright;
use crate::collide::allowance::LIFT;
use crate::collide::body::Body;
use crate::collide::choose::Choice;
use crate::collide::list::List;
use crate::collide::neighbor::Face;
use crate::collide::trip::MOST_LEGS;
use crate::collide::world::{Stop, World};
use crate::number::Real;
use crate::number::compare::{at_least, at_most, clamp_finite};
use crate::shape::pair::Form;
use crate::vec2::{Vec2d, Vector};

/// A body that is not rolled round a curve goes along its tangent for this share of the radius at a time.
pub(super) const ARC: f64 = 1.0 / 8.0;

/// A walk takes this many legs. Fine terrain can take three for each of its pieces.
const MOST_STRIDES: usize = 4 * MOST_LEGS;

/// A walker's settings, as a walk uses them.
#[derive(Clone, Copy)]
pub(super) struct Gait {
    pub(super) upright: Upright,
    pub(super) gravity: f64,
    pub(super) step: f64,
    /// How many times its run, and its fall, a body may travel along a slope.
    pub(super) leverage: Vec2d,
}

impl Gait {
    /// How far from its start a body may go by itself.
    pub(super) fn range(&self, velocity: Vec2d, time: f64) -> f64 {
        let (up, fall) = (self.upright.up, clamp_finite(self.gravity * time));
        let speeds = Vec2d::new(velocity.perp_dot(up).abs(), velocity.dot(up).abs() + fall);
        speeds.dot(self.leverage) * time + self.step
    }

    /// The position and the velocity after a time in which nothing is met.
    pub(super) fn flight(&self, start: Vec2d, velocity: Vec2d, time: f64) -> (Vec2d, Vec2d) {
        let fall = self.upright.up * clamp_finite(self.gravity * time);
        (start + (velocity - fall / 2.0) * time, velocity - fall)
    }
}

/// A point on a riser and the way out from it, and the height of one of its ends.
type Riser = ([Vec2d; 2], Option<f64>);

pub(super) struct Walk<'a, V, T> {
    pub(super) world: World<'a, V, T, Upright>,
    pub(super) gait: Gait,
    pub(super) up: Vec2d,
    /// The level direction that the body runs in, its speed that way, and its speed along `up`.
    pub(super) forward: Vec2d,
    pub(super) run: f64,
    pub(super) rise: f64,
    /// The speed along `forward` to report, if a wall had the say in it.
    pub(super) held_run: Option<f64>,
    pub(super) time: f64,
    /// The centre and the radius of the circle that the body stays within.
    range: (Vec2d, f64),
    legs: usize,
    /// The last riser whose foot was looked for, and the last whose top was, with their heights.
    pub(super) risers: [Cell<Option<Riser>>; 2],
    /// The largest rounding of the obstacles that it has been on.
    pub(super) rounding: f64,
    pub(super) floor: Option<Face>,
    pub(super) wall: Option<Face>,
    pub(super) ceiling: Option<Face>,
    pub(super) is_crushed: bool,
}

impl<'a, T: Real, V: Vector<T>> Walk<'a, V, T> {
    #[inline(always)]
    pub(super) fn new(
        body: Form<'a, V, T>,
        position: Vec2d,
        obstacles: &'a dyn List<V, T>,
        gait: Gait,
    ) -> Self {
        let up = gait.upright.up;
        Self {
            world: World::new(Body::new(body, position), obstacles, gait.upright),
            gait,
            up,
            forward: up.perp(),
            run: 0.0,
            rise: 0.0,
            held_run: None,
            time: 0.0,
            range: (position, f64::INFINITY),
            legs: 0,
            risers: Default::default(),
            rounding: 0.0,
            floor: None,
            wall: None,
            ceiling: None,
            is_crushed: false,
        }
    }

    pub(super) fn set_velocity(&mut self, velocity: Vec2d) {
        let (run, rise) = (velocity.dot(self.up.perp()), velocity.dot(self.up));
        (self.forward, self.run) = (self.up.perp() * run.signum(), run.abs());
        // With a slanted `up`, a level velocity has been rounded a little up or down.
        let doubt = self.gait.upright.doubt * velocity.hypot();
        self.rise = if rise.abs() <= doubt { 0.0 } else { rise };
        self.run = if self.run <= doubt { 0.0 } else { self.run };
    }

    pub(super) fn velocity(&self) -> Vec2d {
        self.forward * self.held_run.unwrap_or(self.run) + self.up * self.rise
    }

    pub(super) fn play(&mut self, time: f64, range: f64) {
        let mut below = self.look_down();
        if !self.is_crushed
            && let Some(deepest) = self.world.sunk_in(&below)
        {
            self.get_out(deepest);
            below = self.look_down();
        }
        (self.time, self.range) = (time, (self.world.body.position, range + 3.0 * self.slack()));
        let mut stands = self.rise <= 0.0 && self.footing(&below).is_some();
        // In `f64`, the gap from a long side can be measured as a little more than a touch.
        if !stands && self.rise <= 0.0 && self.drop_by(self.slack()) {
            (stands, below) = (true, self.look_down());
        }
        let mut has_stepped_off = false;
        while self.time > 0.0 && self.legs < MOST_STRIDES {
            if stands {
                stands = self.run_on_ground(&mut below);
                has_stepped_off = true;
            } else {
                stands = self.fly(has_stepped_off, &mut below);
                has_stepped_off = false;
            }
        }
        // The floor is that of the position which the next call will get.
        self.world.body.store(self.world.body.position);
        if self.floor.is_some() {
            return;
        }
        self.floor = self.standing_on();
        if stands && self.floor.is_none() && self.drop_by(self.slack()) {
            self.world.body.store(self.world.body.position);
            self.floor = self.standing_on();
        }
        if self.floor.is_some() {
            self.rise = 0.0;
        }
    }

    /// How far above its floor a lift onto the next face, and then rounding, can leave the body.
    pub(super) fn slack(&self) -> f64 {
        2.0 * LIFT * at_least(self.world.body.rounding(), self.rounding)
    }

    /// Counts a leg, and returns whether there was one left to take.
    pub(super) fn take_leg(&mut self) -> bool {
        self.legs += 1;
        self.legs <= MOST_STRIDES
    }

    /// Goes along a unit direction as far as obstacles allow. It gives the length that it went.
    ///
    /// A leg that would end out of range is not taken, and nor is any after it.
    pub(super) fn advance(&mut self, direction: Vec2d, length: f64) -> (f64, Option<Stop>) {
        let (stop, (center, radius)) = (self.world.first_stop(direction, length), self.range);
        let length = stop.map_or(length, |stop| stop.length);
        let end = self.world.body.position + direction * length;
        if (end - center).hypot() > radius {
            self.legs = MOST_STRIDES;
            return (0.0, None);
        }
        self.world.body.go_to(end);
        (length, stop)
    }

    /// Slides by a unit direction times a length, or until `is_done`. It returns whether it was that.
    pub(super) fn glide(
        &mut self,
        wanted: Vec2d,
        mut length: f64,
        is_done: impl Fn(&mut Self) -> bool,
    ) -> bool {
        for _ in 0..MOST_LEGS {
            if is_done(self) {
                return true;
            }
            let survey = self.world.survey(wanted);
            let (direction, pace) = match self.world.choose(&survey) {
                _ if length <= 0.0 => break,
                Choice::Free => (wanted, 1.0),
                Choice::Along(way) => {
                    self.world.body.go_to(way.start);
                    (way.direction, way.merit)
                }
                Choice::Held => break,
            };
            let stop = self.world.first_stop(direction, length * pace);
            let gone = stop.map_or(length * pace, |stop| stop.length);
            self.world.body.go_to(self.world.body.position + direction * gone);
            length = stop.map_or(0.0, |_| at_least(length - gone / pace, f64::MIN_POSITIVE));
        }
        false
    }

    /// Lowers the body onto a floor, if there is one that near. Otherwise it stays where it is.
    pub(super) fn drop_by(&mut self, height: f64) -> bool {
        let start = self.world.body.position;
        let has_landed = self.glide(-self.up, height, |walk| walk.standing_on().is_some());
        if !has_landed {
            self.world.body.position = start;
        }
        has_landed
    }

    /// Notes a surface that stopped or pushed the body.
    pub(super) fn meet(&mut self, face: &Face) {
        if !self.gait.upright.is_floor(face) {
            self.meet_head_on(face);
        }
    }

    /// The same for one that is no floor whatever its slope, such as the corner of a high step.
    pub(super) fn meet_head_on(&mut self, face: &Face) {
        let is_ceiling = self.gait.upright.is_ceiling(face);
        *if is_ceiling { &mut self.ceiling } else { &mut self.wall } = Some(*face);
    }

    /// Takes a time off the clock.
    pub(super) fn spend(&mut self, time: f64) {
        self.time -= at_most(time, self.time);
    }
}
