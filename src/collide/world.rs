//! A body among obstacles: where it is, what is near it, and how far it can go.

use core::iter::Enumerate;

use super::allowance::{CLOSE, GRAZE, THINNEST, TOUCH};
use super::neighbor::Neighbor;
use super::one_way::Upright;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::pair::{Form, Gap, HasForm, Solid, with_region};
use crate::shape::{Rect, polygon};
use crate::vec2::{Vec2, Vec2d, Vector};

/// The close obstacles are kept up to this number, and any more are searched for each time.
const MOST_KEPT: usize = 8;

pub(crate) struct World<'a, V, T, I: Iterator> {
    pub(crate) body: Form<'a, V, T>,
    pub(crate) obstacles: I,
    /// It is needed only among one-way obstacles.
    pub(crate) upright: Option<Upright>,
    /// The body's bounds.
    pub(crate) min: Vec2d,
    pub(crate) max: Vec2d,
    thickness: f64,
    /// Where the body is. It is rounded to `T` only when the body stops.
    pub(crate) position: Vec2d,
    /// The largest coordinate that the body has had since then.
    magnitude: f64,
    /// What was close when the body last looked, and the part of the list that there was no room for.
    kept: [Option<Close<I::Item>>; MOST_KEPT],
    rest: Option<Enumerate<I>>,
}

/// An obstacle that the body touches, or might after a shift of a few roundings.
#[derive(Clone, Copy)]
pub(crate) struct Close<S> {
    pub(crate) obstacle: (usize, S),
    /// Where the body was, and its gap there.
    from: Vec2d,
    pub(crate) gap: Gap,
    pub(crate) rounding: f64,
}

impl<S> Close<S> {
    #[inline]
    pub(crate) fn touches(&self) -> bool {
        self.gap.distance <= TOUCH * self.rounding
    }

    /// The gap from the face that was nearest. The whole region is behind that, so none is smaller.
    #[inline]
    pub(crate) fn least_gap(&self, position: Vec2d) -> Gap {
        Gap { distance: self.gap.distance + self.gap.normal.dot(position - self.from), ..self.gap }
    }

    /// A quick test that a line from `start` never gets deep into it.
    #[inline]
    pub(crate) fn is_clear_of(&self, start: Vec2d, direction: Vec2d) -> bool {
        self.gap.normal.dot(direction) >= 0.0
            && self.least_gap(start).distance >= -GRAZE * self.rounding
    }
}

/// Where a straight move comes flush with an obstacle that blocks it.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub(crate) index: usize,
    pub(crate) length: f64,
    /// Whether the body touched that obstacle before it set out.
    pub(crate) is_at_once: bool,
}

impl<'a, T: Real, V: Vector<T>, I: Iterator<Item: Solid<V, T>> + Clone> World<'a, V, T, I> {
    #[inline(always)]
    pub(crate) fn new(
        body: Form<'a, V, T>,
        position: Vec2d,
        obstacles: I,
        upright: Option<Upright>,
    ) -> Self {
        let Rect { min, max, .. } = body.bounds();
        let (min, max) = (min.widen(), max.widen());
        let thickness = match body {
            // A polygon is at least this thick, and a circle of half that radius fits in it.
            Form::Convex { corners, .. } => {
                polygon::signed_area(corners).widen() / (max - min).element_sum()
            }
            _ => body.thickness().widen(),
        };
        let (magnitude, kept) = (farthest(position, min, max), [None; MOST_KEPT]);
        Self {
            body,
            obstacles,
            upright,
            min,
            max,
            thickness,
            position,
            magnitude,
            kept,
            rest: None,
        }
    }

    #[inline]
    pub(crate) fn go_to(&mut self, position: Vec2d) {
        self.magnitude = at_least(self.magnitude, farthest(position, self.min, self.max));
        self.position = position;
    }

    /// Puts the body where the next call would find it, and returns whether that changes anything.
    pub(crate) fn store(&mut self, position: Vec2d) -> bool {
        let before = (self.position, core::mem::take(&mut self.magnitude));
        self.go_to(Vec2::<T>::narrow(position).widen());
        before != (self.position, self.magnitude)
    }

    /// The diagonal of the body's bounds.
    #[inline]
    pub(crate) fn size(&self) -> f64 {
        (self.max - self.min).length()
    }

    /// A rounding of the body's own coordinates.
    #[inline]
    pub(crate) fn rounding(&self) -> f64 {
        self.magnitude * T::epsilon().widen()
    }

    #[inline(always)]
    pub(crate) fn examine<R>(
        &self,
        (index, obstacle): (usize, I::Item),
        ask: impl FnOnce(&Neighbor<'_>) -> R,
    ) -> R {
        let rounding =
            at_least(self.rounding(), (obstacle.form().magnitude() * T::epsilon()).widen());
        // The bounds of a huge shape may have overflowed.
        let rounding = at_most(rounding, (T::HIGHEST * T::epsilon()).widen());
        // A body that is thinner than one rounding is a point, whatever the unit is.
        let has_area = self.thickness > rounding;
        let rounding =
            if has_area { at_most(rounding, self.thickness / THINNEST) } else { rounding };
        with_region(
            self.body,
            obstacle.form(),
            #[inline(always)]
            |region| ask(&Neighbor { index, region, rounding, is_one_way: is_one_way(&obstacle) }),
        )
    }

    pub(crate) fn nth<R>(&self, index: usize, ask: impl FnOnce(&Neighbor<'_>) -> R) -> Option<R> {
        let kept = self
            .kept
            .iter()
            .map_while(Option::as_ref)
            .map(|close| close.obstacle)
            .find(|it| it.0 == index);
        kept.or_else(|| self.obstacles.clone().enumerate().nth(index))
            .map(|nth| self.examine(nth, ask))
    }

    /// The bounds of the body on its way from one position to another, grown by some roundings.
    #[inline(always)]
    fn swept(&self, [from, to]: [Vec2d; 2], roundings: f64) -> Rect<V, T> {
        let margin = roundings * self.rounding();
        let min = from.zip_map(to, at_most) + self.min - margin;
        let max = from.zip_map(to, at_least) + self.max + margin;
        Rect::sorted(Vec2::narrow(min), Vec2::narrow(max))
    }

    /// Whether any solid obstacle near the way between two positions passes a test.
    #[inline(always)]
    pub(crate) fn any_near(
        &self,
        way: [Vec2d; 2],
        mut test: impl FnMut(&Neighbor<'_>) -> bool,
    ) -> bool {
        let (mut list, swept) = (self.obstacles.clone().enumerate(), self.swept(way, TOUCH));
        core::iter::from_fn(|| next_within(&mut list, &swept))
            .any(|it| !is_one_way(&it.1) && self.examine(it, &mut test))
    }

    /// The next obstacle in `list` that is close.
    #[inline(always)]
    fn next_close(&self, list: &mut Enumerate<I>, around: &Rect<V, T>) -> Option<Close<I::Item>> {
        loop {
            let (obstacle, from) = (next_within(list, around)?, self.position);
            let close = self.examine(
                obstacle,
                #[inline(always)]
                |it| {
                    let is_there = self.is_solid(it, |upright| upright.is_on_top(it, from));
                    is_there.then(|| Close {
                        obstacle,
                        from,
                        gap: it.region.gap(from),
                        rounding: it.rounding,
                    })
                },
            );
            if close.is_some() {
                return close;
            }
        }
    }

    /// Whether an obstacle is there for the body. A one-way one is if it passes a test.
    #[inline(always)]
    fn is_solid(&self, neighbor: &Neighbor<'_>, test: impl FnOnce(&Upright) -> bool) -> bool {
        !neighbor.is_one_way || self.upright.as_ref().is_some_and(test)
    }

    /// Finds the close obstacles, which must be done again whenever the body has moved.
    #[inline]
    pub(crate) fn look(&mut self) {
        let (mut list, around) =
            (self.obstacles.clone().enumerate(), self.swept([self.position; 2], CLOSE));
        self.rest = None;
        for slot in 0..MOST_KEPT {
            self.kept[slot] = self.next_close(&mut list, &around);
            if self.kept[slot].is_none() {
                return;
            }
        }
        self.rest = Some(list);
    }

    /// Whether any close obstacle passes a test.
    #[inline(always)]
    pub(crate) fn any_close(&self, mut test: impl FnMut(&Close<I::Item>) -> bool) -> bool {
        for close in self.kept.iter().map_while(Option::as_ref) {
            if test(close) {
                return true;
            }
        }
        self.rest.is_some() && self.any_of_the_rest(&mut test)
    }

    #[cold]
    fn any_of_the_rest(&self, test: &mut dyn FnMut(&Close<I::Item>) -> bool) -> bool {
        let (mut rest, around) = (self.rest.clone(), self.swept([self.position; 2], CLOSE));
        core::iter::from_fn(|| self.next_close(rest.as_mut()?, &around)).any(|close| test(&close))
    }

    /// Where a move along a unit direction is stopped, or `None` if it goes the whole `length`.
    #[inline]
    pub(crate) fn first_stop(&self, direction: Vec2d, length: f64) -> Option<Stop> {
        let (origin, mut first) = (self.position, None::<Stop>);
        let swept = self.swept([origin, origin + direction * length], TOUCH);
        let mut list = self.obstacles.clone().enumerate();
        while let Some(obstacle) = next_within(&mut list, &swept) {
            let mut kept = self.kept.iter().map_while(Option::as_ref);
            if kept
                .any(|close| close.obstacle.0 == obstacle.0 && close.is_clear_of(origin, direction))
            {
                continue;
            }
            self.examine(obstacle, |neighbor| {
                let gap = neighbor.region.gap(origin);
                if let Some(stop) = neighbor.stop(origin, &gap, direction)
                    && stop < first.map_or(length, |first| first.length)
                    && self.is_solid(neighbor, |upright| {
                        upright.meets_top(neighbor, origin, direction)
                            || neighbor.touches(&gap) && upright.is_on_top(neighbor, origin)
                    })
                {
                    first = Some(Stop {
                        index: neighbor.index,
                        length: stop,
                        is_at_once: neighbor.touches(&gap),
                    });
                }
            });
        }
        first
    }
}

/// The largest coordinate of a body with these bounds.
#[inline(always)]
pub(crate) fn farthest<T: Real>(position: Vec2<T>, min: Vec2<T>, max: Vec2<T>) -> T {
    (position.abs() + max.zip_map(-min, at_least)).max_element()
}

/// The next obstacle whose bounds meet an area.
#[expect(clippy::manual_find, reason = "`find` is not inlined into a game's chain of iterators")]
#[inline(always)]
fn next_within<T: Real, V: Vector<T>, S: Solid<V, T>>(
    list: &mut impl Iterator<Item = (usize, S)>,
    area: &Rect<V, T>,
) -> Option<(usize, S)> {
    for obstacle in list {
        if obstacle.1.form().bounds().meets(area) {
            return Some(obstacle);
        }
    }
    None
}

#[inline(always)]
pub(super) fn is_one_way<V, T>(obstacle: &impl Solid<V, T>) -> bool {
    obstacle.walker_behavior().is_some_and(|behavior| behavior.is_one_way)
}
