//! A slide or a bounce that is under way, and the third step of each leg: advancing until it is blocked.

use super::choose::{Choice, most_opposed};
use super::contacts::{Contacts, Touch};
use super::list::List;
use super::neighbor::Face;
use super::propose::{Survey, Way};
use super::world::{Stop, World};
use crate::number::Real;
use crate::number::compare::at_least;
use crate::shape::pair::{Form, to_normal};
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
    pub(crate) is_crushed: bool,
    pub(crate) leftover: Option<T>,
}

/// A time that a call could not use, unless it is too short for the caller's float.
pub(crate) fn leftover<T: Real>(time: f64) -> Option<T> {
    Some(T::narrow(time)).filter(|&time| time > T::ZERO)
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
    let unmoved =
        Outcome { position, velocity, contacts: Contacts::NONE, is_crushed: false, leftover: None };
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
    if trip.world.is_sunk(&survey) {
        for face in trip.world.depenetrate().iter().flatten() {
            trip.contacts.add(trip.touch(face, trip.world.position()));
        }
        survey = trip.world.survey(heading);
    }
    let ending = match response {
        Response::Slide => trip.slide(&mut survey),
        Response::Bounce => trip.bounce(&mut survey),
    };

    // With nothing in the way, the result has the bits of the game's own `position + velocity * dt`.
    let is_unhindered = trip.time == 0.0 && trip.contacts.is_empty();
    Outcome {
        position: if is_unhindered { unhindered } else { Vec2::narrow(trip.world.position()) },
        velocity: Vec2::narrow(trip.velocity),
        contacts: trip.contacts,
        is_crushed: trip.world.is_crushed,
        leftover: if ending == Ending::CutShort { leftover(trip.time) } else { None },
    }
}

#[derive(PartialEq)]
enum Ending {
    /// The time is up, or the body is held for the rest of it.
    Complete,
    /// It has run out of legs, or of room for its contacts.
    CutShort,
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

    /// The contact to report for a face that the body is on, and has come along from `start`.
    #[inline]
    fn touch(&self, face: &Face, start: Vec2d) -> Touch<T> {
        (self.world.piece_under_center(face, start), to_normal(face.normal))
    }

    fn slide(&mut self, survey: &mut Survey) -> Ending {
        let wanted = self.velocity;
        let heading = survey.wanted;
        let mut retries = 0..MOST_RETRIES;
        for _ in 0..MOST_LEGS {
            let stop = match self.world.choose(survey) {
                Choice::Free => {
                    self.velocity = wanted;
                    self.advance(wanted, heading)
                }
                Choice::Along(way) => {
                    let (stop, kept) = self.follow(way, wanted);
                    // Being flush may have brought the body up against what buries the face.
                    if !stop.is_some_and(|stop| stop.is_at_once) {
                        self.contacts.add(self.touch(&way.face, way.start));
                    }
                    self.velocity = kept;
                    stop
                }
                Choice::Held => {
                    self.velocity = Vec2::ZERO;
                    let holders = self.world.holders(survey);
                    let place = self.world.resting_place(&holders, heading);
                    // Round the position and try again, since rounding may free the body.
                    if self.world.body.round_position(place) && retries.next().is_some() {
                        *survey = self.world.survey(heading);
                        continue;
                    }
                    for way in holders.iter().flatten() {
                        self.contacts.add(self.touch(&way.face, place));
                    }
                    None
                }
            };
            let Some(stop) = stop else { return Ending::Complete };
            if stop.is_final {
                self.velocity = Vec2::ZERO;
                return Ending::Complete;
            }
            *survey = self.world.survey(heading);
        }
        Ending::CutShort
    }

    fn bounce(&mut self, survey: &mut Survey) -> Ending {
        for _ in 0..MOST_LEGS {
            let mut heading = survey.wanted;
            let mirror = match self.world.choose(survey) {
                Choice::Free => None,
                Choice::Along(way) => Some(*way),
                Choice::Held => most_opposed(self.world.holders(survey), heading),
            };
            let across = mirror.and_then(|way| self.across_shaft(&way, survey));
            for way in mirror.iter().chain(&across) {
                if !self.contacts.try_add(self.touch(&way.face, way.start)) {
                    return Ending::CutShort;
                }
            }
            let stop = match mirror {
                // The ball would bounce from wall to wall without end, and all that would show is this.
                Some(way) if across.is_some() => self.follow(&way, self.velocity).0,
                Some(Way { face, start, .. }) => {
                    self.world.go_to(start);
                    self.velocity -= face.normal * (2.0 * face.normal.dot(self.velocity));
                    heading = self.velocity.normalize();
                    self.advance(self.velocity, heading)
                }
                None => self.advance(self.velocity, heading),
            };
            let Some(stop) = stop else { return Ending::Complete };
            if stop.is_final {
                self.velocity = -self.velocity;
                return Ending::Complete;
            }
            *survey = self.world.survey(heading);
        }
        Ending::CutShort
    }

    /// The way along the wall across from that of a way forwards, if the ball has no room between them.
    fn across_shaft(&self, way: &Way, survey: &Survey) -> Option<Way> {
        let is_across = |other: &Way| {
            other.face.opposes(way.face.normal)
                && !other.face.opposes(survey.wanted)
                && other.face.goes_on(other.direction)
        };
        let across = survey.ways.into_iter().flatten().find(is_across)?;
        (way.alignment > 0.0 && self.world.is_shaft(way, &across)).then_some(across)
    }
}
