//! The caller's obstacles, whatever iterates over them.

use core::cell::RefCell;

use crate::number::Real;
use crate::shape::Rect;
use crate::shape::pair::{HasForm, Solid};
use crate::vec2::Vector;

/// A test of an obstacle and its index.
pub(crate) type Test<'a, V, T> = dyn FnMut(usize, &dyn HasForm<V, T>) -> bool + 'a;

/// Only this is compiled for each type of iterator that a game passes. The rest takes it as `dyn`.
pub(crate) trait List<V, T> {
    /// Whether any obstacle from the `first` on, whose bounds meet an area, passes a test.
    fn any_within(&self, area: &Rect<V, T>, first: usize, test: &mut Test<'_, V, T>) -> bool;
}

/// A game's iterator, and the rest of it from where the last search of the whole list stopped.
pub(crate) struct Given<I>(pub(crate) I, RefCell<Option<(usize, I)>>);

impl<I> Given<I> {
    pub(crate) fn new(obstacles: impl IntoIterator<IntoIter = I>) -> Self {
        Self(obstacles.into_iter(), RefCell::new(None))
    }
}

impl<T: Real, V: Vector<T>, I: Iterator<Item: Solid<V, T>> + Clone> List<V, T> for Given<I> {
    fn any_within(&self, area: &Rect<V, T>, first: usize, test: &mut Test<'_, V, T>) -> bool {
        let (mut rest, mut index) = (self.0.clone(), first);
        if first > 0 {
            match &*self.1.borrow() {
                Some((next, stopped)) if *next == first => rest = stopped.clone(),
                _ => _ = rest.nth(first - 1),
            }
        }
        while let Some(obstacle) = rest.next() {
            if obstacle.form().bounds().meets(area) && test(index, &obstacle) {
                if first == 0 {
                    self.1.replace(Some((index + 1, rest)));
                }
                return true;
            }
            index += 1;
        }
        false
    }
}

impl<T: Real, V: Vector<T>> dyn List<V, T> + '_ {
    /// Asks about one obstacle.
    pub(crate) fn nth<R>(&self, index: usize, ask: impl Fn(&dyn HasForm<V, T>) -> R) -> Option<R> {
        let mut answer = None;
        self.any_within(&Rect::everywhere(), index, &mut |found, obstacle| {
            answer = (found == index).then(|| ask(obstacle));
            true
        });
        answer
    }
}
