//! Getting out of an overlap.

use super::moved::{MOST_CONTACTS, Moved};
use super::surroundings::{Surroundings, Survey, stop};
use super::touch::{Face, allowance};
use crate::number::Real;
use crate::number::compare::at_least;
use crate::shape::Shape;
use crate::shape::pair::{Ray, Region};
use crate::vec2::{Vec2d, Vector};

/// A push along another obstacle must lead out by this share of its length, the sine of 3.6°. With
/// less, the two face each other, and the body is crushed.
const LEAST_OUTWARDS: f64 = 1.0 / 16.0;

/// A push out of several obstacles at once may be this many times the depth in the deepest. That
/// frees a body from a row of tiles, and does not throw a crushed one out of the end of its shaft.
const LONGEST_STRAIGHT: f64 = 4.0;

/// A straight move out of an overlap.
#[derive(Clone, Copy)]
pub(super) struct Push {
    direction: Vec2d,
    pub(super) length: f64,
    pub(super) exit: Face,
}

impl Push {
    /// The push that leaves the obstacle of `inside` in a given direction.
    #[inline]
    fn out_of(region: &Region<'_>, inside: Face, origin: Vec2d, direction: Vec2d) -> Option<Self> {
        let (t, exit) =
            region.entry(&Ray { origin, direction: -direction, end: 0.0 }, region.radius)?;
        let exit = Face::nearest(inside.index, region, &exit, inside.rounding);
        Some(Self { direction, length: at_least(-t, 0.0), exit })
    }

    #[inline]
    fn shorter(self, other: Self) -> Self {
        if other.length < self.length { other } else { self }
    }
}

impl<T: Real, V: Vector<T>, I: Iterator<Item: Shape<V, T>> + Clone> Surroundings<'_, V, T, I> {
    /// The deepest obstacle, if the body must be pushed out.
    #[inline]
    pub(super) fn overlap(&self, survey: &Survey) -> Option<Face> {
        // A sharp tip can be deep in a seam, and yet only a little way into either side of it.
        let is_deep_in_seam = |face: &Face| {
            survey.count > 1
                && face.gap < -allowance::GRAZE * face.rounding
                && self
                    .straight_out(*face)
                    .is_some_and(|push| push.length > allowance::DEEP * face.rounding)
        };
        survey.deepest.filter(|face| face.is_deep() || is_deep_in_seam(face))
    }

    /// Pushes the body out of one obstacle after another, the deepest first.
    #[cold]
    pub(super) fn escape(&mut self, mut deepest: Face, moved: &mut Moved<V, T>) {
        let mut without_room = (self.position, *moved);
        for round in 0..MOST_CONTACTS {
            let survey = self.survey(deepest.normal);
            let along_others =
                self.push_along(deepest, survey.opening.edges.map(|edge| edge.way.direction));
            let stop_of = |push: Push| self.free_length(push.direction, push.length);
            let beats = |one: Push, all: Push| {
                one.length + self.depth_after(one) < all.length && stop_of(one).is_none()
            };
            let (push, stop) = match (self.straight_out(deepest), along_others) {
                (Some(all), Some(one)) if beats(one, all) => (one, None),
                (Some(all), _) => (all, None),
                (None, Some(one)) => (one, stop_of(one)),
                (None, None) => break,
            };
            let end = self.position + push.direction * stop.unwrap_or(push.length);
            self.go_to(if stop.is_none() { push.exit.flush(end) } else { end });
            moved.record(push.exit.index, push.exit.normal, MOST_CONTACTS);

            if round == 0 && survey.opening.surface().is_none() {
                without_room = (self.position, *moved);
            }
            match self.overlap(&self.survey(push.direction)) {
                Some(next) => deepest = next,
                None => return,
            }
        }
        // Going round other obstacles is worth it only if it leads all the way out.
        (self.position, *moved) = without_room;
    }

    /// The shorter push out of one obstacle, in one of two open directions.
    fn push_along(&self, deepest: Face, directions: [Vec2d; 2]) -> Option<Push> {
        let outwards = directions
            .into_iter()
            .filter(|direction| direction.dot(deepest.normal) >= LEAST_OUTWARDS);
        self.examine_nth(deepest.index, |region, _| {
            outwards
                .filter_map(|direction| Push::out_of(region, deepest, self.position, direction))
                .reduce(Push::shorter)
        })?
    }

    /// How deep the body would be, after a push, in what it touches now.
    fn depth_after(&self, push: Push) -> f64 {
        let (end, mut depth) = (self.position + push.direction * push.length, 0.0);
        self.for_each_touching(|region, _| depth = at_least(depth, -region.gap(end).distance));
        depth
    }

    /// The shortest push, square to a face of the deepest obstacle, that leaves all of them.
    pub(super) fn straight_out(&self, deepest: Face) -> Option<Push> {
        let longest = -deepest.gap * LONGEST_STRAIGHT;
        let direct = self.out_of_all(deepest.normal, longest);
        if direct.is_some_and(|push| push.exit.index == deepest.index) {
            return direct;
        }
        self.examine_nth(deepest.index, |region, _| {
            let near_sides = region
                .sides()
                .iter()
                .filter(|side| region.radius - side.height(self.position) <= longest);
            near_sides
                .filter_map(|side| self.out_of_all(side.normal, longest))
                .chain(direct)
                .reduce(Push::shorter)
        })?
    }

    /// The push past every overlap, unless that leads through an obstacle or into a new one.
    fn out_of_all(&self, direction: Vec2d, longest: f64) -> Option<Push> {
        let (origin, mut push) = (self.position, None::<Push>);
        let is_in = |region: &Region<'_>, rounding: f64| {
            region.gap(origin).distance < -allowance::GRAZE * rounding
        };
        self.for_each_touching(|region, nearest| {
            let length = -region.gap_along(origin, direction);
            if is_in(region, nearest.rounding) && push.is_none_or(|push| push.length < length) {
                let exit = Face {
                    normal: direction,
                    gap: 0.0,
                    anchor: origin + direction * length,
                    ..nearest
                };
                push = Some(Push { direction, length, exit });
            }
        });
        let end = push.filter(|push| push.length <= longest)?.length;
        let mut is_clear = true;
        self.for_each_near(direction * end, |_, region, rounding| {
            // The body may leave an obstacle behind if it is past the middle of it already.
            let (ahead, back) =
                (-region.gap_along(origin, direction), -region.gap_along(origin, -direction));
            let is_left_behind = ahead <= back && ahead <= end + allowance::STEP * rounding;
            let is_missed = || {
                !is_in(region, rounding)
                    && stop(region, &Ray { origin, direction, end }, rounding).is_none()
            };
            is_clear &= is_left_behind || is_missed();
        });
        push.filter(|_| is_clear)
    }
}
