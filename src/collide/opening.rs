//! Which ways are open to a body that touches obstacles.
//!
//! Each obstacle forbids a fan of directions. Where fans overlap they act as one, and that is why a
//! seam is not felt: the side that a neighbour covers is in the middle of the joint fan, and a body
//! only ever slides along the edge of it.

use super::touch::{Face, Lines, TURNS, Touch};
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::vec2::Vec2d;

/// A unit direction, and the face that it runs along unless it is the wanted one.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub(super) direction: Vec2d,
    pub(super) along: Option<Face>,
}

/// One end of the fan that the wanted direction lies in.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) way: Way,
    /// The last way that still led forwards. It is `way`, unless that has turned a quarter or more.
    pub(super) forward: Way,
    /// Whether `forward` leads into what blocks it by less than 30°.
    pub(super) only_narrows: bool,
    /// Whether an obstacle was passed over that a later turn may have brought into play.
    has_skipped: bool,
}

/// The nearest open direction on either side of a wanted one.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub(super) wanted: Vec2d,
    pub(super) edges: [Edge; 2],
    is_settled: bool,
}

impl Opening {
    #[inline]
    pub(super) fn new(wanted: Vec2d) -> Self {
        let way = Way { direction: wanted, along: None };
        Self {
            wanted,
            edges: [Edge { way, forward: way, only_narrows: false, has_skipped: false }; 2],
            is_settled: true,
        }
    }

    /// Turns each edge on, if the obstacle forbids it.
    #[inline]
    pub(super) fn avoid(&mut self, touch: &Touch) {
        for ((edge, face), turn) in self.edges.iter_mut().zip(touch.faces).zip(TURNS) {
            let is_same_line =
                edge.way.along.is_some_and(|old| old.normal == face.normal && face.gap < old.gap);
            if is_same_line
                || (touch.forbids(edge.way.direction) && touch.forbids(edge.forward.direction))
            {
                edge.way = Way { direction: face.normal.perp() * -turn, along: Some(face) };
                if edge.way.direction.dot(self.wanted) > 0.0 {
                    edge.forward = edge.way;
                } else {
                    edge.only_narrows = touch.clearance(edge.forward.direction) > -0.5;
                }
                self.is_settled &= is_same_line || !edge.has_skipped;
            } else {
                edge.has_skipped = true;
            }
        }
    }

    /// Whether the obstacles need no further pass. If they do, this gets ready for it.
    #[inline]
    pub(super) fn settle(&mut self) -> bool {
        self.edges.iter_mut().for_each(|edge| edge.has_skipped = false);
        core::mem::replace(&mut self.is_settled, true)
    }

    /// The open way that loses the least speed, or `None` if none leads forwards.
    #[inline]
    pub(super) fn best(&self) -> Option<Way> {
        let [a, b] = self.edges.map(|edge| edge.way);
        let best = if b.direction.dot(self.wanted) > a.direction.dot(self.wanted) { b } else { a };
        (best.direction.dot(self.wanted) > 0.0).then_some(best)
    }

    /// Whether the wanted direction is square to a surface, as nearly as `T` can say. Such a press
    /// must not creep along it.
    #[inline]
    pub(super) fn is_square<T: Real>(&self) -> bool {
        // Two sides that should be parallel may both be there, and only one of them square.
        let [a, b] = self.edges.map(|edge| edge.way.direction.dot(self.wanted).abs());
        let is_square =
            at_most(a, b) <= 4.0 * T::epsilon().widen() && at_least(a, b) <= Lines::IN_LINE;
        is_square && self.edges[0].way.along.is_some()
    }

    /// The face that stands for the whole surface, or `None` if the wanted direction is open.
    #[inline]
    pub(super) fn surface(&self) -> Option<Face> {
        let [a, b] = [self.edges[0].way.along?, self.edges[1].way.along?];
        let most_head_on =
            if b.normal.dot(self.wanted) < a.normal.dot(self.wanted) { b } else { a };
        self.best().map_or(Some(most_head_on), |way| way.along)
    }
}
