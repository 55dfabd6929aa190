//! A body among obstacles: what is near it, and how far it can go.

use super::allowance::{CLOSE, TOUCH};
use super::body::Body;
use super::list::List;
use super::neighbor::Neighbor;
use crate::number::Real;
use crate::shape::pair::HasForm;
use crate::vec2::{Vec2d, Vector};

/// Says whether a one-way obstacle is there for a body at a position, which may be on the move.
pub(crate) trait Gate: Copy + PartialEq {
    fn is_there(&self, _: &Neighbor, _position: Vec2d, _direction: Option<Vec2d>) -> bool {
        true
    }
}

/// A slide has no one-way obstacles.
impl Gate for () {}

pub(crate) struct World<'a, V, T, G> {
    pub(crate) body: Body<'a, V, T>,
    pub(crate) obstacles: &'a dyn List<V, T>,
    pub(crate) gate: G,
    /// The position, the rounding and the gate when the body last looked.
    last_look: Option<(Vec2d, f64, G)>,
    /// The first `count` were close then. From index `rest` on, any more are searched for each time.
    kept: [Option<Neighbor>; 8],
    count: usize,
    rest: Option<usize>,
}

/// Where a straight move comes flush with an obstacle that blocks it.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub(crate) index: usize,
    pub(crate) length: f64,
    /// Whether the body touched that obstacle before it set out.
    pub(crate) is_at_once: bool,
}

impl<'a, T: Real, V: Vector<T>, G: Gate> World<'a, V, T, G> {
    #[inline(always)]
    pub(crate) fn new(body: Body<'a, V, T>, obstacles: &'a dyn List<V, T>, gate: G) -> Self {
        Self {
            body,
            obstacles,
            gate,
            last_look: None,
            kept: Default::default(),
            count: 0,
            rest: None,
        }
    }

    /// Finds the obstacles that the body touches, or might after a shift of a few roundings.
    pub(crate) fn look(&mut self) {
        let (at, now) = (self.body.position, (self.body.position, self.body.rounding(), self.gate));
        if self.last_look.replace(now) == Some(now) {
            return;
        }
        (self.count, self.rest) = (0, None);
        self.obstacles.any_within(&self.body.swept(at, CLOSE), 0, &mut |index, obstacle| {
            let it = Neighbor::fill(&mut self.kept[self.count], &self.body, index, obstacle);
            self.count += usize::from(!it.is_one_way || self.gate.is_there(it, at, None));
            self.rest = (self.count == self.kept.len()).then_some(index + 1);
            self.rest.is_some()
        });
    }

    /// Whether any of those passes a test.
    #[inline(always)]
    pub(super) fn any_close(&self, mut test: impl FnMut(&Neighbor) -> bool) -> bool {
        debug_assert!(self.last_look.is_some(), "the body has looked around");
        for it in self.kept() {
            if test(it) {
                return true;
            }
        }
        self.rest.is_some_and(|first| self.any_close_from(first, &mut test))
    }

    #[cold]
    fn any_close_from(&self, first: usize, test: &mut dyn FnMut(&Neighbor) -> bool) -> bool {
        let (at, mut slot) = (self.body.position, None);
        self.obstacles.any_within(&self.body.swept(at, CLOSE), first, &mut |index, obstacle| {
            let it = Neighbor::fill(&mut slot, &self.body, index, obstacle);
            self.is_there(it, None) && test(it)
        })
    }

    pub(super) fn is_there(&self, it: &Neighbor, direction: Option<Vec2d>) -> bool {
        !it.is_one_way || self.gate.is_there(it, self.body.position, direction)
    }

    fn kept(&self) -> impl Iterator<Item = &Neighbor> {
        self.kept[..self.count].iter().flatten()
    }

    /// Asks about one obstacle.
    pub(crate) fn nth<R>(&self, index: usize, ask: impl Fn(&Neighbor) -> R) -> Option<R> {
        let fresh = |obstacle: &dyn HasForm<V, T>| {
            ask(Neighbor::fill(&mut None, &self.body, index, obstacle))
        };
        self.kept()
            .find(|it| it.index == index)
            .map(&ask)
            .or_else(|| self.obstacles.nth(index, fresh))
    }

    /// Whether any obstacle near the way from here to `end` passes a test.
    pub(super) fn any_near(&self, end: Vec2d, mut test: impl FnMut(&Neighbor) -> bool) -> bool {
        let mut slot = None;
        self.obstacles.any_within(&self.body.swept(end, TOUCH), 0, &mut |index, obstacle| {
            let kept = self.kept().find(|it| it.index == index);
            test(kept.unwrap_or_else(|| Neighbor::fill(&mut slot, &self.body, index, obstacle)))
        })
    }

    /// Where a move along a unit direction is stopped, or `None` if it goes the whole `length`.
    pub(crate) fn first_stop(&self, direction: Vec2d, length: f64) -> Option<Stop> {
        let (origin, mut first) = (self.body.position, None::<Stop>);
        self.any_near(origin + direction * length, |it| {
            if !it.is_clear_of(origin, direction)
                && let Some(stop) = it.stop(origin, direction)
                && stop < first.map_or(length, |first| first.length)
                && self.is_there(it, Some(direction))
            {
                let is_at_once = it.touches(&it.gap_at(origin));
                first = Some(Stop { index: it.index, length: stop, is_at_once });
            }
            false
        });
        first
    }
}
