//! The caller's obstacles, whatever iterates over them.

use core::cell::RefCell;

use crate::number::Real;
use crate::shape::Rect;
use crate::shape::pair::{Form, HasForm};
use crate::vec2::Vector;

/// An obstacle, as the solver sees it.
pub(crate) struct Item<'a, V, T> {
    pub(crate) index: usize,
    pub(crate) form: Form<'a, V, T>,
    pub(crate) is_one_way: bool,
}

pub(crate) type Test<'a, V, T> = dyn FnMut(&Item<'_, V, T>) -> bool + 'a;

/// Only this is compiled for each type of iterator that a game passes. The rest takes it as `dyn`.
pub(crate) trait List<V, T> {
    /// Whether any obstacle from the `first` on, whose bounds meet an area, passes a test.
    fn any_within(&self, area: &Rect<V, T>, first: usize, test: &mut Test<'_, V, T>) -> bool;
}

impl<T: Real, V: Vector<T>> dyn List<V, T> + '_ {
    /// Asks about one obstacle.
    pub(super) fn nth<R>(
        &self,
        index: usize,
        mut ask: impl FnMut(&Item<'_, V, T>) -> R,
    ) -> Option<R> {
        let mut answer = None;
        self.any_within(&Rect::everywhere(), index, &mut |item| {
            answer = (item.index == index).then(|| ask(item));
            true
        });
        answer
    }
}

/// A game's iterator.
pub(crate) struct IterList<I: Iterator> {
    items: I,
    is_one_way: fn(&I::Item) -> bool,
    /// The next index, and the rest of the iterator, where the last search of the whole list stopped.
    resume: RefCell<Option<(usize, I)>>,
}

impl<I: Iterator + Clone> IterList<I> {
    pub(crate) fn new(items: I, is_one_way: fn(&I::Item) -> bool) -> Self {
        Self { items, is_one_way, resume: RefCell::new(None) }
    }

    /// A list in which no obstacle is one-way.
    pub(crate) fn solid(items: impl IntoIterator<IntoIter = I>) -> Self {
        Self::new(items.into_iter(), |_| false)
    }

    pub(crate) fn items(&self) -> I {
        self.items.clone()
    }

    /// [`List::any_within`], for a test of the game's own item and its index.
    #[inline(always)]
    pub(crate) fn any_item<T: Real, V: Vector<T>>(
        &self,
        area: &Rect<V, T>,
        first: usize,
        mut test: impl FnMut(usize, &I::Item) -> bool,
    ) -> bool
    where
        I::Item: HasForm<V, T>,
    {
        let mut rest = self.items();
        if first > 0 {
            match &*self.resume.borrow() {
                Some((next, stopped)) if *next == first => rest = stopped.clone(),
                _ => _ = rest.nth(first - 1),
            }
        }
        let mut index = first;
        while let Some(item) = rest.next() {
            if item.form().bounds().meets(area) && test(index, &item) {
                if first == 0 {
                    self.resume.replace(Some((index + 1, rest)));
                }
                return true;
            }
            index += 1;
        }
        false
    }
}

impl<T: Real, V: Vector<T>, I: Iterator<Item: HasForm<V, T>> + Clone> List<V, T> for IterList<I> {
    fn any_within(&self, area: &Rect<V, T>, first: usize, test: &mut Test<'_, V, T>) -> bool {
        self.any_item(area, first, |index, item| {
            test(&Item { index, form: item.form(), is_one_way: (self.is_one_way)(item) })
        })
    }
}
