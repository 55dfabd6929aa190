//! The surfaces that a slide or a bounce reports.

use crate::number::Real;
use crate::vec2::Vec2;

/// A move reports this many contacts.
const MOST_CONTACTS: usize = 8;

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

    /// Adds a contact, unless it is there already. It returns `false` if there is no room for it.
    #[inline]
    pub(super) fn try_add(&mut self, touch: Touch<T>) -> bool {
        if !self.as_slice().contains(&touch) {
            let Some(slot) = self.list.get_mut(self.count) else { return false };
            *slot = touch;
            self.count += 1;
        }
        true
    }

    /// The same, but a full list loses its last contact for it.
    #[inline]
    pub(super) fn add(&mut self, touch: Touch<T>) {
        if !self.try_add(touch) {
            self.list[MOST_CONTACTS - 1] = touch;
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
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
