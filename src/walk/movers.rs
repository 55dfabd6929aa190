//! Obstacles that have moved: they carry a body that stood on them, and push one that was in their way.

use super::picked::{Pick, Picked, as_it_was};
use super::progress::Walk;
use crate::collide::Moved;
use crate::collide::allowance::{IN_LINE, LIFT};
use crate::collide::list::List;
use crate::collide::neighbor::Face;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::pair::{Behavior, HasForm};
use crate::shape::{Rect, Shape};
use crate::vec2::{Vec2, Vec2d, Vector};

/// A turn is followed in parts of at most this angle, each taken as straight, and in this many at most.
const PART: f64 = 1.0 / 16.0;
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
            let is_carrier = carrier.is_some_and(|carrier| carrier.index == index);
            let push = if is_carrier {
                Some(self.up)
            } else {
                self.hit_by(index, mover, [start, carried])
            };
            if let Some(normal) = push {
                self.shove(index, Behavior::of(mover), normal);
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

    /// The direction in which a mover pushes a body that went from one place to another meanwhile.
    fn hit_by(
        &self,
        index: usize,
        mover: &dyn HasForm<V, T>,
        [from, to]: [Vec2d; 2],
    ) -> Option<Vec2d> {
        let behavior = Behavior::of(mover);
        let parts = 1 + at_most(behavior.angle.widen().abs() / PART, MOST_PARTS) as usize;
        (0..parts).find_map(|part| {
            let shares = [part, part + 1].map(|part| part as f64 / parts as f64);
            let position = from + (to - from) * shares[0];
            let alone = Picked(self.world.obstacles, Pick::One(index, shares[0]));
            let mut before = self.among(&alone, position);
            // Seen from the nearest part of the mover, it is the body that moves.
            let center = Vec2::narrow(position + self.world.body.min.midpoint(self.world.body.max))
                .into_vector();
            let point =
                Vec2::from_vector(as_it_was(mover, shares[0]).shape.closest_point(center)).widen();
            let motion = (to - from) / parts as f64 - (behavior.carry(point, shares) - point);
            let (direction, length) = motion.normalize_and_length();
            before.advance(direction, length).1?;
            let end = before.world.body.position;
            let face = before.world.nth(index, |it| it.face(end, &it.gap_at(end)))?;
            let is_lifted = behavior.is_one_way || self.gait.upright.is_floor(&face);
            Some(if is_lifted { self.up } else { face.normal })
        })
    }

    /// Moves the body along a unit direction, and along what is in the way, until it is past a mover.
    fn shove(&mut self, index: usize, behavior: Behavior<T>, normal: Vec2d) {
        let rest = Picked(self.world.obstacles, Pick::Besides(behavior));
        let (mut others, mut is_out) = (self.among(&rest, self.world.body.position), false);
        for _ in 0..MOST_TURNS {
            let exit =
                self.world.nth(index, |it| it.exit(others.world.body.position, normal)).flatten();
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
