//! A slide or a bounce that is under way, and the third step of each leg: advancing until it is blocked.

use super::choose::{Choice, most_opposed};
use super::contacts::{Contacts, MOST_CONTACTS, Touch};
use super::list::List;
use super::propose::{Survey, Way};
use super::world::{Stop, World};
use crate::number::Real;
use crate::number::compare::at_least;
use crate::shape::pair::Form;
use crate::vec2::{Vec2, Vec2d, Vector};

/// A move takes at most this many legs.
pub(crate) const MOST_LEGS: usize = 64;

/// A held body is rounded and tried again this often. Once to be flush and once for each wall is enough.
const MOST_RETRIES: usize = 3;

/// What a surface does to the velocity.
#[derive(Clone, Copy)]
pub(crate) enum Response {
    Slide,
    Bounce,
}

/// How a move has ended.
pub(crate) struct Outcome<T> {
    pub(crate) position: Vec2<T>,
    pub(crate) velocity: Vec2<T>,
    pub(crate) contacts: Contacts<Touch<T>>,
}

/// Gets a body out of any overlap, and moves it for a time.
#[inline]
pub(crate) fn travel<T: Real, V: Vector<T>>(
    body: Form<'_, V, T>,
    position: Vec2<T>,
    velocity: Vec2<T>,
    dt: T,
    obstacles: &dyn List<V, T>,
    response: Response,
) -> Outcome<T> {
    let unmoved = Outcome { position, velocity, contacts: Contacts::NONE };
    if dt <= T::ZERO {
        return unmoved;
    }
    let unhindered = if body.is_nan() { Vec2::NAN } else { position + velocity * dt };
    let (heading, speed) = velocity.widen().normalize_and_length();
    if unhindered.is_nan() || !(position.is_finite() && (speed * dt.widen()).is_finite()) {
        return Outcome { position: unhindered, ..unmoved };
    }
    let mut trip = Trip {
        world: World::new(body, position.widen(), obstacles, None),
        contacts: Contacts::NONE,
        velocity: velocity.widen(),
        time: dt.widen(),
    };
    let mut survey = trip.world.survey(heading);
    if let Some(deepest) = trip.world.sunk_in(&survey) {
        for exit in trip.world.escape(deepest).iter().flatten() {
            trip.contacts.record(exit, MOST_CONTACTS);
        }
        survey = trip.world.survey(heading);
    }
    match response {
        Response::Slide => trip.slide(&mut survey),
        Response::Bounce => trip.bounce(&mut survey),
    }

    // With nothing in the way, the result has the bits of the game's own `position + velocity * dt`.
    let is_unhindered = trip.time == 0.0 && trip.contacts.is_empty();
    Outcome {
        position: if is_unhindered { unhindered } else { Vec2::narrow(trip.world.position()) },
        velocity: Vec2::narrow(trip.velocity),
        contacts: trip.contacts,
    }
}

struct Trip<'a, V, T> {
    world: World<'a, V, T>,
    contacts: Contacts<Touch<T>>,
    /// The velocity to report.
    velocity: Vec2d,
    /// What is left of `dt`. It is 0 only if the last leg went all the way.
    time: f64,
}

impl<T: Real, V: Vector<T>> Trip<'_, V, T> {
    /// Moves at a velocity along its unit direction, until the time is up or something blocks it.
    #[inline(always)]
    fn advance(&mut self, velocity: Vec2d, direction: Vec2d) -> Option<Stop> {
        let start = self.world.position();
        let speed = velocity.dot(direction);
        let stop = (speed > 0.0).then(|| self.world.first_stop(direction, speed * self.time));
        let Some(stop) = stop.flatten() else {
            self.world.go_to(start + velocity * core::mem::take(&mut self.time));
            return None;
        };
        debug_assert!(stop.length >= 0.0, "time runs forwards");
        self.world.go_to(start + direction * stop.length);
        self.time = at_least(self.time - stop.length / speed, f64::MIN_POSITIVE);
        Some(stop)
    }

    /// Sets out along a way with the part of `velocity` that leads along it, and gives that part too.
    #[inline(always)]
    fn follow(&mut self, way: &Way, velocity: Vec2d) -> (Option<Stop>, Vec2d) {
        debug_assert!(way.alignment > 0.0, "a leg leads forwards");
        let kept = way.direction * way.direction.dot(velocity) + 0.0;
        self.world.go_to(way.start);
        (self.advance(kept, way.direction), kept)
    }

    fn slide(&mut self, survey: &mut Survey) {
        let wanted = self.velocity;
        let heading = survey.wanted;
        let mut retries = 0..MOST_RETRIES;
        for _ in 0..MOST_LEGS {
            let goes_on = match self.world.choose(survey) {
                Choice::Free => {
                    self.velocity = wanted;
                    self.advance(wanted, heading).is_some()
                }
                Choice::Along(way) => {
                    let (stop, kept) = self.follow(way, wanted);
                    // Being flush may have brought the body up against what buries the face.
                    if !stop.is_some_and(|stop| stop.is_at_once) {
                        self.contacts.record(&way.face, MOST_CONTACTS);
                    }
                    self.velocity = kept;
                    stop.is_some()
                }
                Choice::Held => {
                    let holders = self.world.holders(survey);
                    let place = self.world.resting_place(&holders, heading);
                    // Round the position and try again, since rounding may free the body.
                    let tries_again =
                        self.world.body.round_position(place) && retries.next().is_some();
                    for way in holders.iter().flatten().filter(|_| !tries_again) {
                        self.contacts.record(&way.face, MOST_CONTACTS);
                    }
                    self.velocity = Vec2::ZERO;
                    tries_again
                }
            };
            if !goes_on {
                return;
            }
            *survey = self.world.survey(heading);
        }
    }

    fn bounce(&mut self, survey: &mut Survey) {
        for _ in 0..MOST_LEGS {
            let mut heading = survey.wanted;
            let mirror = match self.world.choose(survey) {
                Choice::Free => None,
                Choice::Along(way) => Some(*way),
                Choice::Held => most_opposed(self.world.holders(survey), heading),
            };
            let stop =
                if let Some((way, across)) = mirror.and_then(|way| self.in_shaft(way, survey)) {
                    // The ball would bounce from wall to wall without end, and all that would show is this.
                    [way, across].iter().for_each(|wall| self.contacts.record(&wall.face, 2));
                    self.follow(&way, self.velocity).0
                } else {
                    if let Some(Way { face, start, .. }) = mirror {
                        self.contacts.record(&face, 1);
                        self.world.go_to(start);
                        self.velocity -= face.normal * (2.0 * face.normal.dot(self.velocity));
                        heading = self.velocity.normalize();
                    }
                    if self.contacts.is_full() {
                        return;
                    }
                    self.advance(self.velocity, heading)
                };
            if stop.is_none() || self.contacts.is_full() {
                return;
            }
            *survey = self.world.survey(heading);
        }
    }

    /// The way forwards along a wall, and that along the wall across from it, if the ball has no room
    /// between them.
    fn in_shaft(&self, way: Way, survey: &Survey) -> Option<(Way, Way)> {
        let is_across = |other: &Way| {
            other.face.opposes(way.face.normal)
                && !other.face.opposes(survey.wanted)
                && other.face.goes_on(other.direction)
        };
        let across = survey.ways.into_iter().flatten().find(is_across)?;
        (way.alignment > 0.0 && self.world.is_shaft(&way, &across)).then_some((way, across))
    }
}
