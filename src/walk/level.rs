//! The walker's obstacles with their behaviours, and lists of some of them as they were during their moves.

use super::behavior::Behavior;
use super::obstacle::Solid;
use crate::number::Real;
use crate::shape::pair::{Form, HasForm};
use crate::shape::transformed::map_form;
use crate::shape::{AnyShape, Rect};
use crate::solver::{Item, IterList, List, Test};
use crate::vec2::{Vec2, Vector};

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
}

type PieceTest<'a, V, T> = dyn FnMut(&Piece<'_, V, T>) -> bool + 'a;

/// A [`List`] that also knows how its obstacles have moved.
pub(super) trait Level<V, T> {
    /// Whether any piece from the `first` on, whose bounds meet an area, passes a test.
    fn any_piece(&self, area: &Rect<V, T>, first: usize, test: &mut PieceTest<'_, V, T>) -> bool;
}

impl<T: Real, V: Vector<T>, I: Iterator<Item: Solid<V, T>> + Clone> Level<V, T> for IterList<I> {
    fn any_piece(&self, area: &Rect<V, T>, first: usize, test: &mut PieceTest<'_, V, T>) -> bool {
        self.any_item(area, first, |index, item| {
            test(&Piece { index, form: item.form(), behavior: Behavior::of(item) })
        })
    }
}

#[derive(Clone, Copy)]
pub(super) enum Pick<T> {
    Still,
    /// Those that move just as this one does, as they were before that.
    Before(Behavior<T>),
    /// Those that move in any other way, as they are now.
    Besides(Behavior<T>),
    /// One of them, at a share of its move.
    One {
        index: usize,
        share: f64,
    },
}

/// Some of the obstacles in a level. They keep their indices.
pub(super) struct Subset<'a, V, T> {
    pub(super) level: &'a dyn Level<V, T>,
    pub(super) pick: Pick<T>,
}

impl<T: Real, V: Vector<T>> List<V, T> for Subset<'_, V, T> {
    fn any_within(&self, area: &Rect<V, T>, first: usize, test: &mut Test<'_, V, T>) -> bool {
        let is_now = matches!(self.pick, Pick::Still | Pick::Besides(_));
        let searched = if is_now { *area } else { Rect::everywhere() };
        self.level.any_piece(&searched, first, &mut |piece| {
            let Piece { index, form, behavior } = *piece;
            let item = Item { index, form, is_one_way: behavior.is_one_way };
            let then = match self.pick {
                Pick::Still => return !behavior.moves() && test(&item),
                Pick::Besides(other) => return !behavior.moves_like(other) && test(&item),
                Pick::Before(other) if behavior.moves_like(other) => piece.shape_at(0.0),
                Pick::One { index: wanted, share } if index == wanted => piece.shape_at(share),
                Pick::Before(_) | Pick::One { .. } => return false,
            };
            then.form().bounds().meets(area) && test(&Item { form: then.form(), ..item })
        })
    }
}
