//! Building the region of two shapes, by merging their sides in order of angle.

use core::hint::select_unpredictable;

use super::form::Form;
use super::region::{Corner, Region};
use super::rounded_box::RoundedBox;
use crate::number::Real;
use crate::vec2::{Vec2, Vec2d, Vector};

pub(crate) const MOST_CORNERS: usize = 8;

/// Calls `ask` with the moves that make `mover` overlap `obstacle`.
#[inline(always)]
pub(crate) fn with_region<T: Real, V: Vector<T>, R>(
    mover: Form<'_, V, T>,
    obstacle: Form<'_, V, T>,
    ask: impl FnOnce(Region<'_>) -> R,
) -> R {
    let (few, mut many);
    let region = if let (Some(a), Some(b)) = (mover.rounded_box(), obstacle.rounded_box()) {
        few = b.corners_against(a);
        let count = if mover.is_rect() || obstacle.is_rect() { 4 } else { 1 };
        Region { corners: &few[..count], radius: a.radius + b.radius, obstacle_radius: b.radius }
    } else {
        many = [Corner::ZERO; 2 * MOST_CORNERS];
        merge(&Core::new(mover), &Core::new(obstacle), &mut many)
    };
    ask(region)
}

/// Room for a region, for one who has many questions about it. It is large, so it is filled in place.
#[derive(Clone, Default)]
pub(crate) struct Difference {
    corners: [Corner; 2 * MOST_CORNERS],
    count: usize,
    radius: f64,
    obstacle_radius: f64,
}

impl Difference {
    /// Fills it with the moves that make `mover` overlap `obstacle`.
    #[inline(always)]
    pub(crate) fn set<T: Real, V: Vector<T>>(
        &mut self,
        mover: Form<'_, V, T>,
        obstacle: Form<'_, V, T>,
    ) {
        if let (Some(a), Some(b)) = (mover.rounded_box(), obstacle.rounded_box()) {
            self.corners[..4].copy_from_slice(&b.corners_against(a));
            self.count = if mover.is_rect() || obstacle.is_rect() { 4 } else { 1 };
            (self.radius, self.obstacle_radius) = (a.radius + b.radius, b.radius);
        } else {
            let Region { corners, radius, obstacle_radius } =
                merge(&Core::new(mover), &Core::new(obstacle), &mut self.corners);
            (self.count, self.radius, self.obstacle_radius) =
                (corners.len(), radius, obstacle_radius);
        }
    }

    #[inline(always)]
    pub(crate) fn region(&self) -> Region<'_> {
        let &Self { count, radius, obstacle_radius, .. } = self;
        Region { corners: &self.corners[..count], radius, obstacle_radius }
    }
}

/// A shape's convex core in order of growing angle, from its lowest x, and its radius.
pub(super) struct Core {
    /// Each corner, with the normal of the side that follows it.
    outline: [(Vec2d, Vec2d); MOST_CORNERS],
    /// A point has no sides. A segment has two, back to back.
    sides: usize,
    radius: f64,
}

impl Core {
    pub(super) fn new<T: Real, V: Vector<T>>(form: Form<'_, V, T>) -> Self {
        let mut core =
            Self { outline: [(Vec2::ZERO, Vec2::X); MOST_CORNERS], sides: 0, radius: 0.0 };
        let normal = |from: Vec2d, to: Vec2d| (from - to).perp().normalize();
        match form {
            Form::Capsule { a, b, radius } => {
                let (a, b) = if a.to_array() <= b.to_array() { (a, b) } else { (b, a) };
                let normal = normal(a.widen(), b.widen());
                core.outline[..2].copy_from_slice(&[(a.widen(), normal), (b.widen(), -normal)]);
                (core.sides, core.radius) = (if a == b { 0 } else { 2 }, radius.widen());
            }
            Form::Convex { corners, .. } => {
                let mut next = Vec2::from_vector(corners[0]).widen();
                for (entry, &corner) in core.outline.iter_mut().zip(corners).rev() {
                    let corner = Vec2::from_vector(corner).widen();
                    (*entry, next) = ((corner, normal(corner, next)), corner);
                }
                core.sides = if corners.len() == 1 { 0 } else { corners.len() };
            }
            Form::Circle { center, radius } => {
                (core.outline[0].0, core.radius) = (center.widen(), radius.widen());
            }
            Form::Rect { min, max } => {
                let rect = RoundedBox { min: min.widen(), max: max.widen(), radius: 0.0 };
                core.outline[..4].copy_from_slice(&rect.outline());
                core.sides = 4;
            }
        }
        core
    }

    /// The corner and normal at `index`, which may have gone round once.
    #[inline(always)]
    fn at(&self, index: usize) -> (Vec2d, Vec2d) {
        self.outline[select_unpredictable(
            index >= self.sides,
            index.wrapping_sub(self.sides),
            index,
        ) % MOST_CORNERS]
    }
}

/// Whether a side is on the way back from the highest x to the lowest.
#[inline(always)]
fn is_upper(normal: Vec2d) -> bool {
    (normal.y > 0.0) | ((normal.y == 0.0) & (normal.x < 0.0))
}

/// The region's sides are those of the obstacle, and those of the mover turned half round.
#[inline]
pub(super) fn merge<'a>(
    mover: &Core,
    obstacle: &Core,
    corners: &'a mut [Corner; 2 * MOST_CORNERS],
) -> Region<'a> {
    let first =
        mover.outline[..mover.sides].iter().filter(|(_, normal)| !is_upper(*normal)).count();
    let count = (mover.sides + obstacle.sides).max(1);
    let (mut ours, mut theirs) = (0, 0);
    for corner in &mut corners[..count] {
        let ((a, inward), (b, outward)) = (mover.at(first + ours), obstacle.at(theirs));
        // A cross product orders two normals only within half a turn.
        let (is_later_half, is_same_half) =
            (is_upper(outward), is_upper(-inward) == is_upper(outward));
        let is_sooner =
            select_unpredictable(is_same_half, outward.perp_dot(inward) > 0.0, is_later_half);
        let from_mover = (ours < mover.sides) & (is_sooner | (theirs == obstacle.sides));
        *corner = Corner::new(a, b, *select_unpredictable(from_mover, &-inward, &outward));
        ours += usize::from(from_mover);
        theirs += usize::from(!from_mover);
    }
    Region {
        corners: &corners[..count],
        radius: mover.radius + obstacle.radius,
        obstacle_radius: obstacle.radius,
    }
}
