//! The short path for rectangles and circles.

use super::region::{Corner, Gap};
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::vec2::{Vec2, Vec2d};

/// The points within `radius` of a box: a rectangle, a circle, or the difference of any two of those.
#[derive(Clone, Copy)]
pub(super) struct RoundedBox {
    pub(super) min: Vec2d,
    pub(super) max: Vec2d,
    pub(super) radius: f64,
}

/// The normals of a box's sides, in the order of its corners.
const NORMALS: [Vec2d; 4] = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];

impl RoundedBox {
    /// The moves that make `mover` overlap `self`.
    #[inline(always)]
    pub(super) fn minus(self, mover: Self) -> Self {
        Self {
            min: self.min - mover.max,
            max: self.max - mover.min,
            radius: self.radius + mover.radius,
        }
    }

    /// The point of the box that is nearest to the origin. A NaN is in both `min` and `max`.
    #[inline(always)]
    fn nearest(self) -> Vec2d {
        self.min.zip_map(self.max, |min, max| at_most(at_least(min, 0.0), max))
    }

    #[inline(always)]
    pub(super) fn holds_origin<T: Real>(self) -> bool {
        // The square of an `f32` cannot leave the range of `f64`.
        if T::IS_SINGLE {
            self.nearest().length_squared() <= self.radius * self.radius
        } else {
            self.nearest().hypot() <= self.radius
        }
    }

    /// The gap of the origin. Its corner is not filled in.
    #[inline(always)]
    pub(super) fn gap(self) -> Gap {
        let nearest = self.nearest();
        let (normal, distance) = if nearest == Vec2::ZERO {
            let depth = self.min.zip_map(self.max, |min, max| at_most(max, -min));
            let out = self.min.zip_map(self.max, |min, max| if max <= -min { 1.0 } else { -1.0 });
            if depth.x < depth.y {
                (out.with_y(0.0), -depth.x)
            } else {
                (out.with_x(0.0), -depth.y)
            }
        } else {
            (-nearest).normalize_and_length()
        };
        Gap { distance: distance - self.radius + 0.0, normal, ..Gap::NAN }
    }

    /// The corners, each with the normal of the side that follows it.
    #[inline(always)]
    pub(super) fn outline(self) -> [(Vec2d, Vec2d); 4] {
        let Self { min, max, .. } = self;
        [
            (min, NORMALS[0]),
            (min.with_x(max.x), NORMALS[1]),
            (max, NORMALS[2]),
            (min.with_y(max.y), NORMALS[3]),
        ]
    }

    /// The corners of `self.minus(mover)`.
    #[inline(always)]
    pub(super) fn corners_against(self, mover: Self) -> [Corner; 4] {
        let (ours, theirs) = (self.outline(), mover.outline());
        let corner = |index: usize| Corner::new(theirs[index ^ 2].0, ours[index].0, ours[index].1);
        [corner(0), corner(1), corner(2), corner(3)]
    }
}
