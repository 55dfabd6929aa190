//! The moves that make one shape overlap another, and how far a point is from them.

use core::hint::select_unpredictable;

use super::difference::MOST_CORNERS;
use crate::number::compare::{at_least, at_most};
use crate::vec2::{Vec2, Vec2d};

/// A convex polygon with a radius. One corner makes a circle, and has no side.
#[derive(Clone, Copy)]
pub(crate) struct Region<'a> {
    /// In order of growing angle. Sides may have no length, and neighbours may be parallel.
    pub(crate) corners: &'a [Corner],
    pub(crate) radius: f64,
    /// The obstacle's share of `radius`.
    pub(crate) obstacle_radius: f64,
}

/// The move that brings a corner of the mover's core onto one of the obstacle's.
#[derive(Clone, Copy, Default)]
pub(crate) struct Corner {
    mover: Vec2d,
    pub(crate) obstacle: Vec2d,
    /// The unit normal of the side to the next corner. It comes from the shape that has that side,
    /// so it keeps its bits wherever the other shape is.
    pub(crate) normal: Vec2d,
}

impl Corner {
    pub(super) const ZERO: Self = Self::new(Vec2::ZERO, Vec2::ZERO, Vec2::ZERO);

    #[inline(always)]
    pub(super) const fn new(mover: Vec2d, obstacle: Vec2d, normal: Vec2d) -> Self {
        Self { mover, obstacle, normal }
    }

    #[inline(always)]
    pub(crate) fn at(&self) -> Vec2d {
        self.obstacle - self.mover
    }

    /// How far `point` is outside the line of the side that follows, leaving out the radius.
    #[inline(always)]
    pub(crate) fn height(&self, point: Vec2d) -> f64 {
        self.normal.dot(point - self.at())
    }
}

/// Where a point is, seen from the nearest part of a region's edge.
#[derive(Clone, Copy, Default)]
pub(crate) struct Gap {
    /// Negative inside.
    pub(crate) distance: f64,
    /// The unit vector along which the distance grows fastest.
    pub(crate) normal: Vec2d,
    /// The nearest part is this corner, or the side that follows it.
    pub(crate) corner: usize,
    pub(crate) on_side: bool,
}

impl Gap {
    pub(super) const NAN: Self =
        Self { distance: f64::NAN, normal: Vec2::NAN, corner: 0, on_side: false };
}

/// A part of a region's outline, by the index of its corner.
enum Part {
    Side(usize),
    Corner(usize),
}

impl Region<'_> {
    #[inline(always)]
    pub(crate) fn after(&self, index: usize) -> usize {
        if index + 1 < self.corners.len() { index + 1 } else { 0 }
    }

    #[inline(always)]
    fn before(&self, index: usize) -> usize {
        index.checked_sub(1).unwrap_or(self.corners.len() - 1)
    }

    /// The corners that have a side.
    #[inline(always)]
    pub(crate) fn sides(&self) -> &[Corner] {
        if self.corners.len() > 1 { self.corners } else { &[] }
    }

    /// Whether a side comes from the obstacle, and not from the mover.
    #[inline]
    pub(crate) fn is_obstacle_side(&self, side: usize) -> bool {
        self.corners[side].obstacle != self.corners[self.after(side)].obstacle
    }

    /// Whether the obstacle has a side with this normal.
    #[inline]
    pub(crate) fn has_obstacle_side(&self, normal: Vec2d) -> bool {
        let mut sides = self.sides().iter().enumerate();
        sides.any(|(index, side)| side.normal == normal && self.is_obstacle_side(index))
    }

    /// Calls `ask` with the obstacle alone, which is its region against a point at the origin.
    pub(crate) fn with_obstacle<R>(&self, ask: impl FnOnce(Region<'_>) -> R) -> R {
        let alone = |corner: &Corner| Corner { mover: Vec2::ZERO, ..*corner };
        let mut corners = [alone(&self.corners[0]); MOST_CORNERS];
        let mut count = 0;
        for side in (0..self.sides().len()).filter(|&side| self.is_obstacle_side(side)) {
            corners[count] = alone(&self.corners[side]);
            count += 1;
        }
        let radius = self.obstacle_radius;
        ask(Region { corners: &corners[..count.max(1)], radius, obstacle_radius: radius })
    }

    #[inline(always)]
    pub(crate) fn gap(&self, point: Vec2d) -> Gap {
        if self.sides().is_empty() {
            return self.gap_from_corner(point, 0, Vec2::Y);
        }
        let (mut highest, mut height) = (0, f64::NEG_INFINITY);
        for (index, corner) in self.corners.iter().enumerate() {
            highest = select_unpredictable(corner.height(point) > height, index, highest);
            height = at_least(height, corner.height(point));
        }
        let corner = match self.nearest_part(point, highest) {
            Part::Side(side) => return self.gap_from_side(point, side),
            Part::Corner(corner) => {
                self.gap_from_corner(point, corner, self.corners[highest].normal)
            }
        };
        // Inside, rounding can put a point between two sides. Past the tip of a sliver, it can put
        // one behind every side, but then much further from the corner.
        let is_inside = corner.distance + self.radius < -2.0 * height;
        if is_inside { self.gap_from_side(point, highest) } else { corner }
    }

    /// How far `point` is beyond the whole region in the direction `normal`.
    #[inline]
    pub(crate) fn gap_along(&self, point: Vec2d, normal: Vec2d) -> Gap {
        let gaps = self.corners.iter().map(|corner| normal.dot(point - corner.at())).enumerate();
        let (corner, least) = gaps.fold((0, f64::INFINITY), |a, b| if b.1 < a.1 { b } else { a });
        Gap { distance: least - self.radius, normal, corner, on_side: false }
    }

    /// How far the obstacle itself reaches in a unit direction.
    #[inline]
    pub(crate) fn obstacle_extent(&self, direction: Vec2d) -> f64 {
        let extents = self.corners.iter().map(|corner| direction.dot(corner.obstacle));
        extents.fold(f64::NEG_INFINITY, at_least) + self.obstacle_radius
    }

    /// The side that `point` lies square to, or else the nearest corner.
    ///
    /// That is the side which the point is highest above, or an end of it. Rounding can mistake one
    /// of several nearly parallel sides for the highest, so this walks on from there.
    #[inline(always)]
    fn nearest_part(&self, point: Vec2d, mut side: usize) -> Part {
        let beyond = |side: usize, end: usize| {
            self.corners[side].normal.perp_dot(point - self.corners[end].at())
        };
        let mut came_from = None;
        for _ in self.corners {
            let next = self.after(side);
            let (corner, onward) = if beyond(side, side) < 0.0 {
                (side, self.before(side))
            } else if beyond(side, next) > 0.0 {
                (next, next)
            } else {
                return Part::Side(side);
            };
            if came_from == Some(corner) {
                return Part::Corner(corner);
            }
            (came_from, side) = (Some(corner), onward);
        }
        Part::Corner(side)
    }

    #[inline(always)]
    fn gap_from_side(&self, point: Vec2d, side: usize) -> Gap {
        let Corner { normal, .. } = self.corners[side];
        let terms = normal * (point - self.corners[side].at());
        let distance = terms.element_sum() - self.radius;
        // A rounded normal must not hide that a point is exactly on a sloping side.
        let is_noise = distance.abs() <= f64::EPSILON * (terms.x.abs() + terms.y.abs());
        Gap { distance: if is_noise { 0.0 } else { distance }, normal, corner: side, on_side: true }
    }

    #[inline(always)]
    fn gap_from_corner(&self, point: Vec2d, corner: usize, fallback: Vec2d) -> Gap {
        let (direction, length) = (point - self.corners[corner].at()).normalize_and_length();
        let normal = if length == 0.0 { fallback } else { direction };
        Gap { distance: length - self.radius, normal, corner, on_side: false }
    }

    /// The point of the obstacle that is nearest to the mover, once that has moved by `moved`. If
    /// they overlap, it may be a point of the mover.
    #[inline(always)]
    pub(crate) fn contact_point(&self, moved: Vec2d, gap: &Gap) -> Vec2d {
        let start = &self.corners[gap.corner];
        let end = if gap.on_side {
            self.corners[self.after(gap.corner)].obstacle
        } else {
            start.obstacle
        };
        let between_cores = gap.distance + self.radius;
        if between_cores < 0.0 && start.obstacle == end {
            return end;
        }
        let foot = start.mover + moved - gap.normal * between_cores;
        let on_core = foot.clamp(start.obstacle.min(end), start.obstacle.max(end));
        on_core + gap.normal * at_most(self.obstacle_radius, between_cores)
    }
}
