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
    /// Whether other faces can continue it. A side of the body that cuts a corner is no surface.
    pub(super) is_surface: bool,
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
            is_surface: true,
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
                is_surface: !cuts_corner || region.is_obstacle_side(index),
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
/// counts only if it continues another obstacle's face.
pub(super) struct Lines {
    /// Each line's normal, its gap, and its obstacle.
    seen: [(Vec2d, f64, usize); Self::MOST],
    count: usize,
}

impl Lines {
    const MOST: usize = 12;
    /// The sine of the angle by which rounding may have turned two pieces of one surface.
    pub(super) const IN_LINE: f64 = 1.0 / 32.0;

    #[inline]
    pub(super) fn new() -> Self {
        Self { seen: [(Vec2::ZERO, 0.0, 0); Self::MOST], count: 0 }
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
        self.count == Self::MOST || self.seen[..self.count].iter().any(is_in_line)
    }
}

/// A wrong answer here shows in a game once in millions of frames, so it is tested directly.
#[cfg(test)]
mod tests {
    use super::*;

    fn face(index: usize, normal: Vec2d, roundings: f64) -> Face {
        let rounding = 1e-3;
        Face {
            index,
            normal,
            gap: roundings * rounding,
            rounding,
            anchor: Vec2::ZERO,
            is_side: true,
            cuts_corner: false,
            is_surface: true,
        }
    }

    #[test]
    fn a_face_continues_only_another_obstacles_face_that_is_in_line_with_it() {
        let mut lines = Lines::new();
        lines.add(&face(0, Vec2::Y, 1.0));
        let tilted = |angle: f64| Vec2::Y.rotate(angle);
        let in_line = [face(1, Vec2::Y, 4.9), face(1, Vec2::Y, -2.9), face(1, tilted(0.03), 1.0)];
        let others = [
            face(0, Vec2::Y, 1.0),
            face(1, Vec2::Y, 5.1),
            face(1, Vec2::NEG_Y, 1.0),
            face(1, tilted(-0.04), 1.0),
        ];
        assert_eq!(in_line.map(|face| lines.continues(&face)), [true; 3]);
        assert_eq!(others.map(|face| lines.continues(&face)), [false; 4]);
    }
}
