//! The surfaces that a slide or a bounce reports.

use super::neighbor::Face;
use crate::number::Real;
use crate::shape::pair::to_normal;
use crate::vec2::Vec2;

/// A move reports this many contacts.
pub(super) const MOST_CONTACTS: usize = 8;

/// The index of an obstacle, and its normal as the caller gets it.
pub(super) type Touch<T> = (usize, Vec2<T>);

/// A list of up to [`MOST_CONTACTS`].
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Contacts<C> {
    list: [C; MOST_CONTACTS],
    count: usize,
}

impl<C> Contacts<C> {
    #[inline]
    pub(crate) fn map<D>(self, convert: impl Fn(C) -> D) -> Contacts<D> {
        Contacts { list: self.list.map(convert), count: self.count }
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[C] {
        &self.list[..self.count]
    }
}

impl<T: Real> Contacts<Touch<T>> {
    pub(super) const NONE: Self = Self { list: [(0, Vec2::ZERO); MOST_CONTACTS], count: 0 };

    /// Adds a contact, unless it is among the `recent` last ones. A full list loses its last for it.
    pub(super) fn record(&mut self, face: &Face, recent: usize) {
        let new = (face.index, to_normal(face.normal));
        if !self.list[..self.count].iter().rev().take(recent).any(|old| *old == new) {
            self.count = MOST_CONTACTS.min(self.count + 1);
            self.list[self.count - 1] = new;
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub(super) fn is_full(&self) -> bool {
        self.count == MOST_CONTACTS
    }
}

impl<C> IntoIterator for Contacts<C> {
    type Item = C;
    type IntoIter = core::iter::Take<core::array::IntoIter<Self::Item, MOST_CONTACTS>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.list.into_iter().take(self.count)
    }
}
