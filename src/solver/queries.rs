//! Questions about an obstacle, which is named by its index or by a face of it.

use super::neighbor::{Face, Neighbor};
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

    /// Of the pieces that are in line with a face, the one under the body's centre, or else the nearest
    /// to that. The body is on the face, and has come along it from `start`.
    #[inline]
    pub(crate) fn piece_under_center(&self, face: &Face, start: Vec2d) -> usize {
        if face.is_round() {
            return face.index;
        }
        let center = self.body.center();
        let offset = |it: &Neighbor| it.offset_in_line(face.normal, self.position(), center);
        let mut best = (self.nth(face.index, offset).unwrap_or(f64::INFINITY), face.index);
        if best.0 > 0.0 {
            let mut is_found = |it: &Neighbor| {
                let offset = offset(it);
                if offset < best.0 {
                    best = (offset, it.index);
                }
                best.0 == 0.0
            };
            // What was close when it set out is at hand, and mostly has the answer.
            _ = self.any_close(&mut is_found) || self.any_near(start, &mut is_found);
        }
        best.1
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
