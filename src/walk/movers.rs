//! Obstacles that have moved: they carry a body that stood on them, and push one that was in their way.

use super::obstacle::Obstacle;
use super::progress::Walk;
use crate::collide::Moved;
use crate::collide::allowance::{IN_LINE, LIFT};
use crate::collide::choose::Choice;
use crate::collide::neighbor::Face;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::pair::{Behavior, HasForm, Ray, Solid};
use crate::shape::transformed::map_form;
use crate::shape::{Circle, Shape};
use crate::vec2::{Vec2, Vec2d, Vector};

/// A turn is followed in parts of at most this angle, each taken as straight, and in this many at most.
const PART: f64 = 1.0 / 16.0;
const MOST_PARTS: f64 = 64.0;

/// A push goes along this many other obstacles.
const MOST_TURNS: usize = 8;

impl<T: Real> Behavior<T> {
    fn moves(&self) -> bool {
        self.offset != Vec2::ZERO || self.angle != T::ZERO
    }

    /// Where a point of the obstacle is at one share of the move, from where it is at another.
    fn carry(&self, point: Vec2d, [from, to]: [f64; 2]) -> Vec2d {
        let (offset, angle) = (self.offset.widen(), self.angle.widen());
        let arm = point - (self.pivot.widen() - offset * (1.0 - from));
        let swing = if angle == 0.0 { Vec2::ZERO } else { arm.rotate(angle * (to - from)) - arm };
        point + (offset * (to - from) + swing)
    }
}

fn behavior<V, T: Real>(obstacle: &impl Solid<V, T>) -> Behavior<T> {
    obstacle.walker_behavior().map_or(Behavior::STILL, |behavior| *behavior)
}

/// An obstacle as it was at a share of its move.
fn as_it_was<T: Real, V: Vector<T>>(obstacle: &impl Solid<V, T>, share: f64) -> Obstacle<V, T> {
    let behavior = behavior(obstacle);
    let back = |point: Vec2<T>| Vec2::narrow(behavior.carry(point.widen(), [1.0, share]));
    let keeps_axes = behavior.angle == T::ZERO || share == 1.0;
    Obstacle { shape: map_form(obstacle.form(), back, T::ONE, keeps_axes), behavior }
}

/// Some of the obstacles. Each way of picking them has this one type, so that it is compiled once.
#[derive(Clone, Copy)]
enum Pick<T> {
    Still,
    /// Those that move just as this one does, as they were before that.
    Before(Behavior<T>),
    /// Those that move in any other way, as they are now.
    Besides(Behavior<T>),
    /// One of them, at a share of its move.
    One(usize, f64),
}

impl<'a, T: Real, V: Vector<T>, I: Iterator<Item: Solid<V, T>> + Clone> Walk<'a, V, T, I> {
    /// The same body at a position, among some of the obstacles.
    fn among(
        &self,
        pick: Pick<T>,
        position: Vec2d,
    ) -> Walk<'a, V, T, impl Iterator<Item = Obstacle<V, T>> + Clone + use<V, T, I>> {
        let picked = self.world.obstacles.clone().enumerate().map(move |(index, it)| {
            let is_like = |other: Behavior<T>| {
                Behavior { is_one_way: other.is_one_way, ..behavior(&it) } == other
            };
            let share = match pick {
                Pick::Still => (!behavior(&it).moves()).then_some(1.0),
                Pick::Before(other) => is_like(other).then_some(0.0),
                Pick::Besides(other) => (!is_like(other)).then_some(1.0),
                Pick::One(wanted, share) => (index == wanted).then_some(share),
            };
            // A NaN is passed over, and keeps the indices of the others as they are.
            let left_out = || Obstacle::new(Circle::new(Vec2::NAN.into_vector(), T::ZERO));
            share.map_or_else(left_out, |share| as_it_was(&it, share))
        });
        Walk::new(self.world.body, position, picked, self.gait)
    }

    /// The moving obstacles whose move may have come within a `distance` of the body at `start`.
    fn movers(
        &self,
        start: Vec2d,
        distance: f64,
    ) -> impl Iterator<Item = (usize, I::Item)> + use<V, T, I> {
        let (min, max, slack) = (start + self.world.min, start + self.world.max, self.slack());
        self.world.obstacles.clone().enumerate().filter(move |(_, it)| {
            it.walker_behavior().is_some_and(|behavior| {
                let (bounds, pivot) = (it.form().bounds(), behavior.pivot.widen());
                let (low, high) = (bounds.min.widen(), bounds.max.widen());
                let arm = (low - pivot).abs().max((high - pivot).abs()).element_sum();
                let swing = at_most(behavior.angle.widen().abs(), 2.0) * arm;
                let margin = behavior.offset.widen().abs() + (swing + distance + slack);
                behavior.moves()
                    && (low - margin - max).max(min - margin - high).max_element() <= 0.0
            })
        })
    }

    /// Lets each moving obstacle have its effect.
    #[inline]
    pub(super) fn give_way(&mut self) {
        let start = self.world.position;
        if self.movers(start, 0.0).next().is_some() {
            self.give_way_from(start);
        }
    }

    #[inline(never)]
    fn give_way_from(&mut self, start: Vec2d) {
        let carrier = self.carrier();
        if let Some((_, behavior, carry)) = carrier {
            let (mut rider, (direction, length)) =
                (self.among(Pick::Besides(behavior), start), carry.normalize_and_length());
            rider.glide(direction, length, |_| false);
            self.world.go_to(rider.world.position);
        }
        let carried = self.world.position;
        for (index, mover) in self.movers(start, (carried - start).hypot()) {
            let is_carrier = carrier.is_some_and(|carrier| carrier.0 == index);
            if let Some(normal) = if is_carrier {
                Some(self.up)
            } else {
                self.hit_by(index, &mover, [start, carried])
            } {
                self.shove(index, behavior(&mover), normal);
            }
        }
        // A floor that turns may have tipped away from under the body.
        if let Some((_, behavior, _)) = carrier {
            self.drop_by(behavior.angle.widen().abs() * self.world.size() + self.slack());
        }
    }

    /// The moving floor that the body stood on, and how far that has taken it. Of two, it is the one
    /// that rises more, whatever their order.
    fn carrier(&self) -> Option<(usize, Behavior<T>, Vec2d)> {
        let start = self.world.position;
        if self.rise > 0.0 || self.among(Pick::Still, start).standing_on().is_some() {
            return None;
        }
        let carriers = self.movers(start, 0.0).filter_map(|(index, mover)| {
            let behavior = behavior(&mover);
            // Putting the obstacle back has rounded it, so the body may seem a little above it.
            let mut before = self.among(Pick::Before(behavior), start);
            before.rounding = before.world.nth(index, |it| it.rounding)?;
            let floor = before.drop_by(before.slack()).then(|| before.standing_on())??;
            let point = before.contact_point(&floor);
            let carry = if behavior.angle == T::ZERO {
                behavior.offset.widen()
            } else {
                behavior.carry(point, [0.0, 1.0]) - point
            };
            (floor.index == index && carry.is_finite()).then_some((index, behavior, carry))
        });
        let rank = |carry: Vec2d| (carry.dot(self.up), carry.to_array());
        carriers.reduce(|a, b| if rank(b.2) > rank(a.2) { b } else { a })
    }

    /// The direction in which a mover pushes a body that went from one place to another meanwhile.
    fn hit_by(&self, index: usize, mover: &I::Item, [from, to]: [Vec2d; 2]) -> Option<Vec2d> {
        let behavior = behavior(mover);
        let parts = 1 + at_most(behavior.angle.widen().abs() / PART, MOST_PARTS) as usize;
        (0..parts).find_map(|part| {
            let shares = [part, part + 1].map(|part| part as f64 / parts as f64);
            let position = from + (to - from) * shares[0];
            let mut before = self.among(Pick::One(index, shares[0]), position);
            // Seen from the nearest part of the mover, it is the body that moves.
            let center =
                Vec2::narrow(position + self.world.min.midpoint(self.world.max)).into_vector();
            let point =
                Vec2::from_vector(as_it_was(mover, shares[0]).shape.closest_point(center)).widen();
            let motion = (to - from) / parts as f64 - (behavior.carry(point, shares) - point);
            let (direction, length) = motion.normalize_and_length();
            before.world.look();
            before.advance(direction, length).1?;
            let end = before.world.position;
            let face = before.world.nth(index, |it| it.face(end, &it.region.gap(end)))?;
            let is_lifted = behavior.is_one_way || self.gait.upright.is_floor(&face);
            Some(if is_lifted { self.up } else { face.normal })
        })
    }

    /// Moves the body along a unit direction, and along what is in the way, until it is past a mover.
    fn shove(&mut self, index: usize, behavior: Behavior<T>, normal: Vec2d) {
        let mut others = self.among(Pick::Besides(behavior), self.world.position);
        let mut is_out = false;
        for _ in 0..MOST_TURNS {
            let position = others.world.position;
            others.world.look();
            let way = match others.world.choose(&others.world.survey_within(normal, IN_LINE..2.0)) {
                Choice::Free => Some(normal),
                Choice::Along(way) => Some(way.direction),
                Choice::Held => None,
            };
            let exit_along = |direction: Vec2d| {
                self.world
                    .nth(index, |it| {
                        let backwards = Ray::endless(position, -direction);
                        let (t, gap) = it.region.entry(&backwards, it.region.radius)?;
                        (t < 0.0).then(|| (-t, it.face(backwards.at(t), &gap)))
                    })
                    .flatten()
            };
            let Some((depth, face)) = exit_along(normal) else {
                is_out = true;
                break;
            };
            // Along a surface it need only get as far as the line of the face that pushes it.
            let (direction, length) = match way {
                Some(way) if way == normal => (normal, depth),
                Some(way) if way.dot(face.normal) > IN_LINE => {
                    (way, depth * normal.dot(face.normal) / way.dot(face.normal))
                }
                _ => {
                    is_out = depth <= LIFT * face.rounding;
                    self.meet(&face);
                    break;
                }
            };
            self.meet(&face);
            if length.is_finite() && others.advance(direction, at_least(length, 0.0)).1.is_none() {
                if direction == normal {
                    others.world.go_to(face.flush)
                }
                is_out = true;
                break;
            }
        }
        self.world.go_to(others.world.position);
        self.is_crushed |= !is_out;
    }

    /// Pushes the body out of an overlap, as a slide does.
    #[cold]
    pub(super) fn get_out(&mut self, deepest: Face) {
        let nowhere: V = Vec2::ZERO.into_vector();
        self.world.escape(deepest, &mut Moved::new(nowhere, nowhere));
        let survey = self.world.survey(Vec2::ZERO);
        self.is_crushed = self.world.sunk_in(&survey).is_some();
    }
}
