//! Obstacles that have moved: they carry a body that stood on them, and push one that was in their way.

use super::picked::{Pick, Picked, as_it_was};
use super::progress::Walk;
use crate::collide::Moved;
use crate::collide::allowance::{IN_LINE, LIFT};
use crate::collide::choose::Choice;
use crate::collide::list::List;
use crate::collide::neighbor::Face;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::pair::{Behavior, HasForm};
use crate::shape::{Rect, Shape};
use crate::vec2::{Vec2, Vec2d, Vector};

/// A move is followed in parts, each taken as straight. A part turns by at most this angle, and travels
/// at most this share of the body, unless that would take more than this many.
const PART_TURN: f64 = 1.0 / 16.0;
const PART_TRAVEL: f64 = 1.0 / 4.0;
const MOST_PARTS: f64 = 64.0;

/// A push goes along this many other obstacles.
const MOST_TURNS: usize = 8;

/// A moving floor under the body, and how far it has taken the body.
#[derive(Clone, Copy)]
struct Carrier<T> {
    index: usize,
    behavior: Behavior<T>,
    carry: Vec2d,
}

/// Calls `visit` with each moving obstacle whose move may have met the area from `min` to `max`.
fn for_each_mover<T: Real, V: Vector<T>>(
    list: &dyn List<V, T>,
    [min, max]: [Vec2d; 2],
    mut visit: impl FnMut(usize, &dyn HasForm<V, T>),
) {
    list.any_within(&Rect::everywhere(), 0, &mut |index, it| {
        if let Some(behavior) = it.walker_behavior().filter(|behavior| behavior.moves()) {
            let (bounds, pivot) = (it.form().bounds(), behavior.pivot.widen());
            let (low, high) = (bounds.min.widen(), bounds.max.widen());
            let arm = (low - pivot).abs().max((high - pivot).abs()).element_sum();
            let swing = at_most(behavior.angle.widen().abs(), 2.0) * arm;
            let margin = behavior.offset.widen().abs() + swing;
            if (low - margin - max).max(min - margin - high).max_element() <= 0.0 {
                visit(index, it);
            }
        }
        false
    });
}

impl<'a, T: Real, V: Vector<T>> Walk<'a, V, T> {
    /// The same body at a position, among other obstacles.
    #[inline(always)]
    fn among<'b>(&self, obstacles: &'b Picked<'a, V, T>, position: Vec2d) -> Walk<'b, V, T> {
        Walk::new(self.world.body.form, position, obstacles, self.gait)
    }

    /// The body's bounds at a position, grown by a distance.
    fn around(&self, position: Vec2d, distance: f64) -> [Vec2d; 2] {
        let margin = distance + self.slack();
        [position + self.world.body.min - margin, position + self.world.body.max + margin]
    }

    /// Lets each moving obstacle have its effect.
    pub(super) fn give_way(&mut self) {
        let (list, start, carrier) =
            (self.world.obstacles, self.world.body.position, self.carrier());
        if let Some(Carrier { behavior, carry, .. }) = carrier {
            let others = Picked(list, Pick::Besides(behavior));
            let (mut rider, (direction, length)) =
                (self.among(&others, start), carry.normalize_and_length());
            rider.glide(direction, length, |_| false);
            self.world.body.go_to(rider.world.body.position);
        }
        let carried = self.world.body.position;
        for_each_mover(list, self.around(start, (carried - start).hypot()), |index, mover| {
            if carrier.is_some_and(|carrier| carrier.index == index) {
                self.shove(index, Behavior::of(mover), 1.0, self.up);
            } else {
                self.be_pushed(index, mover, [start, carried]);
            }
        });
        // A floor that turns may have tipped away from under the body.
        if let Some(Carrier { behavior, .. }) = carrier {
            self.drop_by(behavior.angle.widen().abs() * self.world.body.size() + self.slack());
        }
    }

    /// The moving floor that the body stood on. Of two, it is the one that rises more, whatever their
    /// order. A body that is on a still floor too has none.
    fn carrier(&self) -> Option<Carrier<T>> {
        let (list, start, mut best) =
            (self.world.obstacles, self.world.body.position, None::<Carrier<T>>);
        let rank = |Carrier { carry, .. }| (carry.dot(self.up), carry.to_array());
        for_each_mover(list, self.around(start, 0.0), |index, mover| {
            let carrier = self.carried_by(index, Behavior::of(mover));
            best = carrier.filter(|&new| best.is_none_or(|old| rank(new) > rank(old))).or(best);
        });
        best.filter(|_| self.among(&Picked(list, Pick::Still), start).standing_on().is_none())
    }

    fn carried_by(&self, index: usize, behavior: Behavior<T>) -> Option<Carrier<T>> {
        let alike = Picked(self.world.obstacles, Pick::Before(behavior));
        let mut before = self.among(&alike, self.world.body.position);
        // Putting the obstacle back has rounded it, so the body may seem a little above it.
        before.rounding = before.world.nth(index, |it| it.rounding)?;
        let floor = (self.rise <= 0.0 && before.drop_by(before.slack()))
            .then(|| before.standing_on())??;
        let point = before.contact_point(&floor);
        let carry = if behavior.angle == T::ZERO {
            behavior.offset.widen()
        } else {
            behavior.carry(point, [0.0, 1.0]) - point
        };
        (floor.index == index && carry.is_finite()).then_some(Carrier { index, behavior, carry })
    }

    /// Lets a mover push a body that went from one place to another meanwhile.
    ///
    /// Each part of the move pushes in turn. In one go, a quick ball or blade would be past the body,
    /// and no longer in line with the push.
    fn be_pushed(&mut self, index: usize, mover: &dyn HasForm<V, T>, mut way: [Vec2d; 2]) {
        let behavior = Behavior::of(mover);
        let travel = behavior.offset.widen().hypot() / (PART_TRAVEL * self.world.body.size());
        let turn = behavior.angle.widen().abs() / PART_TURN;
        let parts = 1 + at_most(at_least(turn, travel), MOST_PARTS) as usize;
        for part in 0..parts {
            let shares = [part, part + 1].map(|part| part as f64 / parts as f64);
            let places = shares.map(|share| way[0] + (way[1] - way[0]) * share);
            if let Some(normal) = self.hit_by(index, mover, shares, places) {
                self.shove(index, behavior, shares[1], normal);
                way = [self.world.body.position; 2];
            }
        }
    }

    /// The direction in which a mover pushes the body between two shares of its move, if it does.
    fn hit_by(
        &self,
        index: usize,
        mover: &dyn HasForm<V, T>,
        shares: [f64; 2],
        [from, to]: [Vec2d; 2],
    ) -> Option<Vec2d> {
        let (behavior, alone) =
            (Behavior::of(mover), Picked(self.world.obstacles, Pick::One(index, shares[0])));
        let mut before = self.among(&alone, from);
        // Seen from the nearest part of the mover, it is the body that moves.
        let center = Vec2::narrow(from + self.world.body.min.midpoint(self.world.body.max));
        let point = as_it_was(mover, shares[0]).shape.closest_point(center.into_vector());
        let point = Vec2::from_vector(point).widen();
        let motion = (to - from) - (behavior.carry(point, shares) - point);
        let (direction, length) = motion.normalize_and_length();
        before.advance(direction, length).1?;

        // At a corner, such as the tip of a ramp, the face is the one that a slide would follow.
        let (end, survey) = (before.world.body.position, before.world.survey(direction));
        let face = match before.world.choose(&survey) {
            Choice::Along(way) => way.face,
            _ => before.world.nth(index, |it| it.face(end, &it.gap_at(end)))?,
        };
        let is_lifted = behavior.is_one_way || self.gait.upright.is_floor(&face);
        Some(if is_lifted { self.up } else { face.normal })
    }

    /// Moves the body along a unit direction, and along what is in the way, until it is past where a
    /// mover is at a share of its move.
    fn shove(&mut self, index: usize, behavior: Behavior<T>, share: f64, normal: Vec2d) {
        let [alone, rest] = [Pick::One(index, share), Pick::Besides(behavior)]
            .map(|pick| Picked(self.world.obstacles, pick));
        let mover = self.among(&alone, self.world.body.position);
        let (mut others, mut is_out) = (self.among(&rest, self.world.body.position), false);
        for _ in 0..MOST_TURNS {
            let exit =
                mover.world.nth(index, |it| it.exit(others.world.body.position, normal)).flatten();
            let Some((depth, face)) = exit.filter(|&(depth, _)| depth > 0.0) else {
                is_out = true;
                break;
            };
            // Along a surface it need only get as far as the line of the face that pushes it.
            let (direction, length) = match others.world.pushed_along(normal) {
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
                    others.world.body.go_to(face.flush)
                }
                is_out = true;
                break;
            }
        }
        self.world.body.go_to(others.world.body.position);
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
