//! Questions about one obstacle, which is named by its index or by a face of it.

use super::neighbor::Face;
use super::propose::Way;
use super::world::World;
use crate::number::Real;
use crate::vec2::{Vec2, Vec2d, Vector};

/// A round corner of a region, with the body on it.
#[derive(Clone, Copy)]
pub(crate) struct Arc {
    /// Where the body is, seen from the centre of the arc.
    pub(crate) offset: Vec2d,
    pub(crate) radius: f64,
}

impl<T: Real, V: Vector<T>> World<'_, V, T> {
    /// Whether the body touches a sharp corner of the obstacle by this face.
    pub(crate) fn is_corner(&self, face: &Face) -> bool {
        self.nth(face.index, |it| {
            it.region().obstacle_radius == 0.0 && !it.region().has_obstacle_side(face.normal)
        }) == Some(true)
    }

    /// The arc that the surface follows from here, if it curves.
    pub(crate) fn arc_ahead(&self, way: &Way) -> Option<Arc> {
        if !way.face.is_round() && way.face.goes_on(way.direction) {
            return None;
        }
        self.nth(way.face.index, |it| {
            let radius = it.region().radius;
            let offset = it.gap_at(self.position()).normal * radius;
            (radius > 0.0).then_some(Arc { offset, radius })
        })?
    }

    /// The point of the obstacle that a body on this face touches.
    pub(crate) fn contact_point(&self, face: &Face) -> Vec2d {
        let point = self
            .nth(face.index, |it| it.region().contact_point(face.flush, &it.gap_at(face.flush)));
        point.unwrap_or(Vec2::NAN)
    }

    pub(crate) fn nearest_face(&self, index: usize) -> Option<Face> {
        self.nth(index, |it| it.face(self.position(), &it.gap_at(self.position())))
    }

    pub(crate) fn is_one_way(&self, index: usize) -> bool {
        self.nth(index, |it| it.is_one_way) == Some(true)
    }

    /// How far the obstacle itself reaches in a unit direction.
    pub(crate) fn extent_along(&self, index: usize, direction: Vec2d) -> Option<f64> {
        self.nth(index, |it| it.region().obstacle_extent(direction))
    }

    /// How far along a unit direction a body at `origin` leaves the obstacle, and by which face.
    pub(crate) fn exit(
        &self,
        index: usize,
        origin: Vec2d,
        direction: Vec2d,
    ) -> Option<(f64, Face)> {
        self.nth(index, |it| it.exit(origin, direction))?
    }
}
