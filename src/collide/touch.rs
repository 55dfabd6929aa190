//! How a body touches one obstacle.

use crate::number::compare::at_least;
use crate::shape::pair::{Gap, Region};
use crate::vec2::{Vec2, Vec2d};

/// Allowances, in roundings: ε times the largest coordinate of the body and the obstacle. δ is 16.
///
/// Each leaves room for the one before it, and for rounding the new position.
pub(super) mod allowance {
    /// A slide lets its gap drift this far from 0, since a slope has no exact positions.
    pub(crate) const FLUSH: f64 = 1.0;
    /// A move that gets no deeper than this misses an obstacle.
    pub(crate) const GRAZE: f64 = 3.0;
    /// A body this near to an obstacle touches it.
    pub(crate) const TOUCH: f64 = 5.0;
    /// A body slides over a step of this height.
    pub(crate) const STEP: f64 = 6.0;
    /// A body any deeper is pushed out.
    pub(crate) const DEEP: f64 = 8.0;
}

/// A line that parts the body from an obstacle, up to rounding.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub(super) index: usize,
    pub(super) normal: Vec2d,
    pub(super) gap: f64,
    pub(super) rounding: f64,
    /// A position at which the gap is 0.
    pub(super) anchor: Vec2d,
    /// Whether it is a straight side, and not the tangent at a corner.
    pub(super) is_side: bool,
    /// Whether it meets the nearest side at a corner that the body has yet to reach. Where the two
    /// meet at a shallow angle, the body is within a step of this face from a long way off.
    pub(super) cuts_corner: bool,
    /// Whether it is a side of the obstacle. A side of the body is no surface to carry on along.
    pub(super) is_obstacles: bool,
}

impl Face {
    /// The face at the part of the region that is nearest.
    #[inline]
    pub(super) fn nearest(index: usize, region: &Region<'_>, gap: &Gap, rounding: f64) -> Self {
        let anchor = region.corners[gap.corner].at() + gap.normal * region.radius;
        Self {
            index,
            normal: gap.normal,
            gap: gap.distance,
            rounding,
            anchor,
            is_side: gap.on_side,
            cuts_corner: false,
            is_obstacles: gap.on_side && region.is_obstacles(gap.corner),
        }
    }

    #[inline]
    pub(super) fn is_on_axis(&self) -> bool {
        self.normal.x == 0.0 || self.normal.y == 0.0
    }

    #[inline]
    pub(super) fn is_deep(&self) -> bool {
        self.gap < -allowance::DEEP * self.rounding
    }

    /// Closes the gap. Along an axis that is exact, and doing it again changes nothing.
    #[inline]
    pub(super) fn flush(&self, position: Vec2d) -> Vec2d {
        match self.normal.to_array() {
            [0.0, _] => position.with_y(self.anchor.y),
            [_, 0.0] => position.with_x(self.anchor.x),
            _ => position - self.normal * self.gap,
        }
    }
}

/// An obstacle that the body touches. It forbids the directions that lead into all of its faces, of
/// which it has several only near a corner.
pub(super) struct Touch {
    nearest: Vec2d,
    /// The face whose edge is reached first by each of [`TURNS`].
    pub(super) faces: [Face; 2],
}

/// The signs of a turn towards growing angles, and of one the other way.
pub(super) const TURNS: [f64; 2] = [1.0, -1.0];

impl Touch {
    /// Besides the nearest face, it has those that the body is within a step of, if they `count`.
    #[inline]
    pub(super) fn new(
        region: &Region<'_>,
        position: Vec2d,
        nearest: Face,
        mut counts: impl FnMut(&Face) -> bool,
    ) -> Self {
        let step = allowance::STEP * nearest.rounding;
        let lowest = if nearest.is_deep() { nearest.gap - step } else { -step };
        let mut faces = [nearest; 2];
        for (index, side) in region.sides().iter().enumerate() {
            let (normal, gap) = (side.normal, side.height(position) - region.radius);
            if gap < lowest || normal == nearest.normal {
                continue;
            }
            let (cos, sin) = (normal.dot(nearest.normal), normal.perp_dot(nearest.normal).abs());
            let cuts_corner = nearest.is_side
                && nearest.gap * cos - gap > 2.0 * allowance::FLUSH * nearest.rounding * sin;
            let other = Face {
                normal,
                gap,
                anchor: side.at() + normal * region.radius,
                cuts_corner,
                is_obstacles: region.is_obstacles(index),
                ..nearest
            };
            if !counts(&other) {
                continue;
            }
            for (face, turn) in faces.iter_mut().zip(TURNS) {
                let frees_sooner = |than: &Face| normal.perp_dot(than.normal) * turn > 0.0;
                if frees_sooner(face) && frees_sooner(&nearest) {
                    *face = other;
                }
            }
        }
        Self { nearest: nearest.normal, faces }
    }

    /// The sine of the angle by which a unit direction leads out of the face that it leads into least.
    #[inline]
    pub(super) fn clearance(&self, direction: Vec2d) -> f64 {
        let [a, b] = self.faces.map(|face| face.normal.dot(direction));
        at_least(at_least(a, b), self.nearest.dot(direction))
    }

    #[inline]
    pub(super) fn forbids(&self, direction: Vec2d) -> bool {
        self.clearance(direction) < 0.0
    }
}

/// The lines along which a body touches obstacles, for telling which of them continue each other.
///
/// A face that [cuts a corner](Face::cuts_corner) would lead into the next obstacle along. So it
/// counts only if it continues another obstacle's face, or is a surface that runs along the move.
pub(super) struct Lines {
    motion: Vec2d,
    /// Each line's normal, its gap, and its obstacle.
    seen: [(Vec2d, f64, usize); Self::MOST],
    count: usize,
}

impl Lines {
    const MOST: usize = 12;
    /// The sine of the angle by which rounding may have turned two pieces of one surface.
    pub(super) const IN_LINE: f64 = 1.0 / 32.0;
    /// The same for a move that was aimed along a surface.
    const ALONG: f64 = 1.0 / 1024.0;

    #[inline]
    pub(super) fn new(motion: Vec2d) -> Self {
        Self { motion, seen: [(Vec2::ZERO, 0.0, 0); Self::MOST], count: 0 }
    }

    #[inline]
    pub(super) fn add(&mut self, face: &Face) {
        if let Some(entry) = self.seen.get_mut(self.count) {
            *entry = (face.normal, face.gap, face.index);
            self.count += 1;
        }
    }

    /// Among so many obstacles that the list is full, it is true for every face.
    #[inline]
    pub(super) fn continues(&self, face: &Face) -> bool {
        let is_in_line = |&(normal, gap, index): &(Vec2d, f64, usize)| {
            index != face.index
                && (gap - face.gap).abs() <= (allowance::GRAZE + allowance::FLUSH) * face.rounding
                && normal.dot(face.normal) > 0.0
                && normal.perp_dot(face.normal).abs() <= Self::IN_LINE
        };
        let runs_along = face.is_obstacles && face.normal.dot(self.motion).abs() <= Self::ALONG;
        runs_along || self.count == Self::MOST || self.seen[..self.count].iter().any(is_in_line)
    }
}
