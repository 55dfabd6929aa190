//! The walker's obstacles with their behaviours, and lists of some of them during a part of the frame.

use core::cell::Cell;

use super::behavior::Behavior;
use super::obstacle::Solid;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::pair::{Form, HasForm};
use crate::shape::transformed::map_form;
use crate::shape::{AnyShape, Rect};
use crate::solver::{Item, IterList, List, TOUCH, Test};
use crate::vec2::{Vec2, Vec2d, Vector};

/// An obstacle in the game's list.
pub(super) struct Piece<'a, V, T> {
    pub(super) index: usize,
    /// Its shape at the end of its move.
    pub(super) form: Form<'a, V, T>,
    pub(super) behavior: Behavior<T>,
}

impl<T: Real, V: Vector<T>> Piece<'_, V, T> {
    /// Its shape at a share of its move.
    pub(super) fn shape_at(&self, share: f64) -> AnyShape<V, T> {
        let back = |point: Vec2<T>| Vec2::narrow(self.behavior.carry(point.widen(), [1.0, share]));
        map_form(self.form, back, T::ONE, self.behavior.angle == T::ZERO)
    }

    /// How far any point of it may have gone.
    pub(super) fn travel(&self) -> f64 {
        let Behavior { offset, angle, pivot, .. } = self.behavior;
        let Rect { min, max, .. } = self.form.bounds();
        let [low, high] = [min, max].map(|corner| (corner.widen() - pivot.widen()).abs());
        let swing = at_most(angle.widen().abs(), 2.0) * low.max(high).element_sum();
        offset.widen().hypot() + if angle == T::ZERO { 0.0 } else { swing }
    }
}

type PieceTest<'a, V, T> = dyn FnMut(&Piece<'_, V, T>) -> bool + 'a;

/// A [`List`] that also knows how its obstacles have moved.
pub(super) trait Pieces<V, T> {
    /// Whether any piece from the `first` on, whose bounds meet an area, passes a test.
    fn any_piece(&self, area: &Rect<V, T>, first: usize, test: &mut PieceTest<'_, V, T>) -> bool;
}

impl<T: Real, V: Vector<T>, I: Iterator<Item: Solid<V, T>> + Clone> Pieces<V, T> for IterList<I> {
    fn any_piece(&self, area: &Rect<V, T>, first: usize, test: &mut PieceTest<'_, V, T>) -> bool {
        self.any_item(area, first, |index, item| {
            test(&Piece { index, form: item.form(), behavior: Behavior::of(item) })
        })
    }
}

/// The pieces, as if the frame were only the part that is being played.
pub(super) struct Level<'a, V, T> {
    pieces: &'a dyn Pieces<V, T>,
    /// No piece has gone further than this.
    travel: f64,
    /// The shares of the frame at which the part begins and ends.
    pub(super) part: Cell<[f64; 2]>,
}

const WHOLE: [f64; 2] = [0.0, 1.0];

impl<'a, T: Real, V: Vector<T>> Level<'a, V, T> {
    pub(super) fn new(pieces: &'a dyn Pieces<V, T>) -> Self {
        let mut travel = 0.0;
        pieces.any_piece(&Rect::everywhere(), 0, &mut |piece| {
            if piece.behavior.moves() && piece.travel() > travel {
                travel = piece.travel();
            }
            false
        });
        Self { pieces, travel, part: Cell::new(WHOLE) }
    }

    /// Whether any piece from the `first` on, which may have met an area, passes a test.
    fn any_near(&self, area: &Rect<V, T>, first: usize, test: &mut PieceTest<'_, V, T>) -> bool {
        let part = self.part.get();
        self.pieces.any_piece(&grown(area, self.travel), first, &mut |piece| {
            if !piece.behavior.moves() || part == WHOLE {
                return test(piece);
            }
            let (shape, behavior) = (piece.shape_at(part[1]), piece.behavior.during(part));
            test(&Piece { index: piece.index, form: shape.form(), behavior })
        })
    }

    /// Calls `visit` with each moving piece whose move may have met the area from `min` to `max`.
    pub(super) fn for_each_mover(
        &self,
        [min, max]: [Vec2d; 2],
        mut visit: impl FnMut(&Piece<'_, V, T>),
    ) {
        let area = Rect::sorted(Vec2::narrow(min), Vec2::narrow(max));
        self.any_near(&area, 0, &mut |piece| {
            if piece.behavior.moves() && piece.form.bounds().meets(&grown(&area, piece.travel())) {
                visit(piece);
            }
            false
        });
    }

    pub(super) fn subset(&self, pick: Pick<T>) -> Subset<'_, V, T> {
        Subset { level: self, pick }
    }
}

fn grown<T: Real, V: Vector<T>>(area: &Rect<V, T>, margin: f64) -> Rect<V, T> {
    Rect::sorted(Vec2::narrow(area.min.widen() - margin), Vec2::narrow(area.max.widen() + margin))
}

/// The pieces that move as one does, up to rounding, where the body is.
#[derive(Clone, Copy)]
pub(super) struct Platform<T> {
    pub(super) behavior: Behavior<T>,
    /// The corners of the body's bounds.
    pub(super) at: [Vec2d; 2],
}

impl<T: Real> Platform<T> {
    pub(super) fn holds<V: Vector<T>>(&self, piece: &Piece<'_, V, T>) -> bool {
        let is_alike = |&point: &Vec2d| {
            let [one, other] = [self.behavior, piece.behavior].map(|it| it.shift(point));
            let magnitude = at_least(point.abs().max_element(), piece.form.magnitude().widen());
            (one - other).abs().max_element() <= TOUCH * magnitude * T::epsilon().widen()
        };
        piece.behavior.moves() && (piece.behavior == self.behavior || self.at.iter().all(is_alike))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Pick<T> {
    All,
    Still,
    /// The pieces of a platform, as they were before its move.
    Before(Platform<T>),
    /// All others.
    Besides(Platform<T>),
}

/// Some of the obstacles in a level. They keep their indices.
pub(super) struct Subset<'a, V, T> {
    level: &'a Level<'a, V, T>,
    pick: Pick<T>,
}

impl<T: Real, V: Vector<T>> List<V, T> for Subset<'_, V, T> {
    fn any_within(&self, area: &Rect<V, T>, first: usize, test: &mut Test<'_, V, T>) -> bool {
        self.level.any_near(area, first, &mut |piece| {
            let Piece { index, form, behavior } = *piece;
            let mut offer = |form: Form<'_, V, T>| {
                form.bounds().meets(area)
                    && test(&Item { index, form, is_one_way: behavior.is_one_way })
            };
            match self.pick {
                Pick::All => offer(form),
                Pick::Still => !behavior.moves() && offer(form),
                Pick::Before(platform) => {
                    platform.holds(piece) && offer(piece.shape_at(0.0).form())
                }
                Pick::Besides(platform) => !platform.holds(piece) && offer(form),
            }
        })
    }
}
