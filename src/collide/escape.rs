//! Getting out of an overlap.

use super::allowance::{IN_LINE, SUNK, TOUCH};
use super::choose::Choice;
use super::moved::{MOST_CONTACTS, Moved};
use super::neighbor::{Face, Neighbor};
use super::propose::Survey;
use super::world::World;
use crate::number::Real;
use crate::number::compare::at_least;
use crate::shape::pair::{self, HasForm, Ray, Solid};
use crate::vec2::{Vec2d, Vector};

/// A push out of several obstacles at once may be this many times the depth in the deepest. That
/// frees a sharp tip from a seam, and does not throw a crushed body out of the end of its shaft.
const LONGEST_STRAIGHT: f64 = 4.0;

/// A straight move out of an overlap, to be flush with `exit`.
#[derive(Clone, Copy)]
pub(super) struct Push {
    direction: Vec2d,
    length: f64,
    pub(super) exit: Face,
    /// How far it gets, if another obstacle cuts it short.
    stop: Option<f64>,
}

impl Push {
    /// The shortest of those that go all the way, or else the shortest.
    fn best(pushes: impl IntoIterator<Item = Option<Self>>) -> Option<Self> {
        let cost = |push: Self| (push.stop.is_some(), push.length);
        pushes.into_iter().flatten().reduce(|a, b| if cost(b) < cost(a) { b } else { a })
    }
}

impl<T: Real, V: Vector<T>, I: Iterator<Item: Solid<V, T>> + Clone> World<'_, V, T, I> {
    /// The deepest obstacle, if the body must be pushed out.
    #[inline]
    pub(crate) fn sunk_in(&self, survey: &Survey) -> Option<Face> {
        let deepest = survey.deepest.filter(|face| face.gap < -TOUCH * face.rounding)?;
        let sunk = SUNK * deepest.rounding;
        // A sharp tip can be deep in a seam, and yet only a little way into either side of it.
        let is_in_seam = || {
            let push = self.straight_out(&deepest, -deepest.gap * LONGEST_STRAIGHT);
            push.is_some_and(|push| push.stop.is_none() && push.length > sunk)
        };
        (deepest.gap < -sunk || survey.count > 1 && is_in_seam()).then_some(deepest)
    }

    /// Pushes the body out. If it is too deep in a block of tiles for that, it is dug out first.
    #[cold]
    pub(crate) fn escape(&mut self, deepest: Face, moved: &mut Moved<V, T>) {
        let start = (self.position, *moved);
        if let Some(dug) = self.dug_out()
            && self
                .out_of_all(deepest.normal, -deepest.gap + SUNK * deepest.rounding)
                .is_none_or(|push| push.stop.is_some())
        {
            self.go_to(dug);
            // If it can go no further, the digging may have driven it into a ceiling.
            let deepest = self.survey(Vec2d::ZERO).deepest;
            if deepest.is_none_or(|deepest| self.push_out(deepest, moved)) || self.position != dug {
                return;
            }
            (self.position, *moved) = start;
        }
        self.push_out(deepest, moved);
    }

    /// Pushes the body out of one obstacle after another, and returns whether that freed it.
    fn push_out(&mut self, mut deepest: Face, moved: &mut Moved<V, T>) -> bool {
        let (mut without_room, mut first_direction) = ((self.position, *moved), None);
        for _ in 0..MOST_CONTACTS {
            let Some(push) = self.next_push(&deepest) else { break };
            self.go_to(
                push.stop.map_or(push.exit.flush, |stop| self.position + push.direction * stop),
            );
            moved.record(&push.exit, MOST_CONTACTS);
            // Going round other obstacles is worth it only if it leads all the way out.
            if push.exit.normal == *first_direction.get_or_insert(push.direction) {
                without_room = (self.position, *moved);
            }
            let survey = self.survey(Vec2d::ZERO);
            match self.sunk_in(&survey) {
                Some(next) if push.stop != Some(0.0) => deepest = next,
                Some(_) => break,
                None => return true,
            }
        }
        (self.position, *moved) = without_room;
        false
    }

    /// Out of the deepest obstacle, or out of all at once if that is no longer than the two in turn.
    fn next_push(&mut self, deepest: &Face) -> Option<Push> {
        let all = self.out_of_block(deepest);
        // No push is shorter than the depth.
        if all.is_some_and(|all| all.stop.is_none() && all.length <= -deepest.gap) {
            return all;
        }
        let both = [self.out_of_one(deepest), all];
        let [Some(one), Some(all)] = both.map(|push| push.filter(|push| push.stop.is_none()))
        else {
            return Push::best(both);
        };
        let start = core::mem::replace(&mut self.position, one.exit.flush);
        let next = self.survey(Vec2d::ZERO).deepest.filter(|next| next.gap < 0.0);
        let rest =
            next.map_or(0.0, |next| self.out_of_block(&next).map_or(-next.gap, |push| push.length));
        self.position = start;
        Some(if one.length + rest < all.length - SUNK * deepest.rounding { one } else { all })
    }

    /// The push out of the deepest obstacle alone, sliding along whatever is in the way of that. If
    /// the two are in line, they face each other, and the body is crushed.
    fn out_of_one(&mut self, deepest: &Face) -> Option<Push> {
        self.look();
        let direction = match self.choose(&self.survey_within(deepest.normal, IN_LINE..2.0)) {
            Choice::Free => deepest.normal,
            Choice::Along(way) => way.direction,
            Choice::Held => return None,
        };
        let backwards = Ray::endless(self.position, -direction);
        let (length, exit) = self.nth(deepest.index, |it| {
            let (t, gap) = it.region.entry(&backwards, it.region.radius)?;
            Some((-t, it.face(backwards.at(t), &gap)))
        })??;
        let stop = self.first_stop(direction, length).map(|stop| stop.length);
        exit.flush.is_finite().then_some(Push { direction, length, exit, stop })
    }

    /// The shortest straight push out of everything that the body is in.
    ///
    /// If a neighbour covers the way out of the deepest obstacle, the depth in that one says nothing
    /// about the depth in the block that they make, and only the body's size limits the push.
    pub(super) fn out_of_block(&self, deepest: &Face) -> Option<Push> {
        let nth = |index: usize| self.obstacles.clone().nth(index);
        let adjoins = |index: usize| {
            Some(
                pair::gap(nth(index)?.form(), nth(deepest.index)?.form()).distance
                    <= TOUCH * deepest.rounding,
            )
        };
        let is_covered = self.any_near([self.position, deepest.flush], |it| {
            let stop = it.stop(self.position, &it.region.gap(self.position), deepest.normal);
            stop.is_some_and(|stop| stop < -deepest.gap) && adjoins(it.index) == Some(true)
        });
        let size = if is_covered { self.size() } else { 0.0 };
        self.straight_out(deepest, at_least(-deepest.gap * LONGEST_STRAIGHT, size))
    }

    /// The shortest push, square to a face of the deepest obstacle, that leaves all of them.
    fn straight_out(&self, deepest: &Face, longest: f64) -> Option<Push> {
        let direct = self.out_of_all(deepest.normal, longest);
        if direct.is_some_and(|push| push.stop.is_none() && push.exit.index == deepest.index) {
            return direct;
        }
        self.nth(deepest.index, |Neighbor { region, .. }| {
            let near = region
                .sides()
                .iter()
                .filter(|side| region.radius - side.height(self.position) <= longest);
            Push::best(near.map(|side| self.out_of_all(side.normal, longest)).chain([direct]))
        })?
    }

    /// The push past every overlap, unless that leads through an obstacle.
    fn out_of_all(&self, direction: Vec2d, longest: f64) -> Option<Push> {
        let (origin, mut push) = (self.position, None::<Push>);
        let is_in = |it: &Neighbor<'_>| it.region.gap(origin).distance < -TOUCH * it.rounding;
        self.any_near([origin; 2], |it| {
            let exit = it.face_towards(origin, direction);
            if push.is_none_or(|push| push.length < -exit.gap) && is_in(it) {
                push = Some(Push { direction, length: -exit.gap, exit, stop: None });
            }
            false
        });
        let mut push = push.filter(|push| push.length <= longest && push.exit.flush.is_finite())?;
        let leads_through = self.any_near([origin, push.exit.flush], |it| {
            // The body may leave an obstacle behind if it is past the middle of it already.
            let [ahead, back] =
                [direction, -direction].map(|way| -it.face_towards(origin, way).gap);
            if ahead <= back && ahead <= push.length + SUNK * it.rounding {
                return false;
            }
            let stop = it.stop(origin, &it.region.gap(origin), direction);
            push.stop = stop.filter(|&stop| stop < push.stop.unwrap_or(push.length)).or(push.stop);
            is_in(it)
        });
        (!leads_through).then_some(push)
    }
}
