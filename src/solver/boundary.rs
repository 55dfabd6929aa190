//! The lines and circles on which the nearest free position can lie, and where they cross.

use num_traits::Float;

use crate::number::compare::at_least;
use crate::shape::pair::Region;
use crate::vec2::{Vec2, Vec2d};

/// The whole line of a side of a region, or the whole circle of a round corner.
#[derive(Clone, Copy)]
pub(super) enum Boundary {
    Line { point: Vec2d, normal: Vec2d },
    Circle { center: Vec2d, radius: f64 },
}

impl Boundary {
    /// Those that a region's outline is made of.
    pub(super) fn of(
        Region { corners, radius, .. }: Region<'_>,
    ) -> impl Iterator<Item = Self> + Clone {
        let sides = corners.iter().filter(move |_| corners.len() > 1);
        let lines = sides.map(move |side| Self::Line {
            point: side.at() + side.normal * radius,
            normal: side.normal,
        });
        let round = corners.iter().filter(move |_| radius > 0.0);
        lines.chain(round.map(move |corner| Self::Circle { center: corner.at(), radius }))
    }

    /// The outward normal at its nearest point.
    pub(super) fn normal(self, from: Vec2d) -> Vec2d {
        match self {
            Self::Line { normal, .. } => normal,
            Self::Circle { center, .. } => (from - center).normalize_or(Vec2::Y),
        }
    }

    /// Its nearest point, which is exact along an axis.
    pub(super) fn closest_point(self, from: Vec2d) -> Vec2d {
        match self {
            Self::Circle { center, radius } => center + self.normal(from) * radius,
            Self::Line { point, normal } if normal.x == 0.0 => from.with_y(point.y),
            Self::Line { point, normal } if normal.y == 0.0 => from.with_x(point.x),
            Self::Line { point, normal } => from - normal * normal.dot(from - point),
        }
    }

    /// Where two cross, worked out from a point `near` that. A crossing that does not exist is not finite.
    pub(super) fn crossings(self, other: Self, near: Vec2d) -> [Vec2d; 2] {
        match (self, other) {
            (Self::Line { normal, .. }, Self::Line { point, normal: across }) => {
                let foot = self.closest_point(near);
                let length = across.dot(point - foot) / across.dot(normal.perp());
                [other.closest_point(foot + normal.perp() * length), Vec2::NAN]
            }
            (Self::Line { normal, .. }, Self::Circle { center, radius }) => {
                let foot = self.closest_point(center);
                let half_chord = Float::sqrt(radius * radius - foot.distance_squared(center));
                [half_chord, -half_chord].map(|length| foot + normal.perp() * length)
            }
            (Self::Circle { .. }, Self::Line { .. }) => other.crossings(self, near),
            (Self::Circle { center, radius }, Self::Circle { center: to, radius: second }) => {
                let (normal, apart) = (to - center).normalize_and_length();
                let to_chord = (apart + (radius - second) * (radius + second) / apart) / 2.0;
                Self::Line { point: center + normal * to_chord, normal }.crossings(self, near)
            }
        }
    }
}

/// The normals of the two lines through `eye` that pass a region at a `margin`, one on either side.
/// Each may be `tolerance` nearer than that.
pub(super) fn tangents(
    region: Region<'_>,
    eye: Vec2d,
    margin: f64,
    tolerance: f64,
) -> [Option<Vec2d>; 2] {
    let radius = region.radius + margin;
    [1.0, -1.0].map(|hand| {
        let mut at_each_corner = region.corners.iter().map(|corner| {
            let offset = eye - corner.at();
            let length = Float::sqrt(at_least(offset.length_squared() - radius * radius, 0.0));
            (offset * radius + offset.perp() * (length * hand)).normalize()
        });
        at_each_corner.find(|&normal| region.gap_along(eye, normal).distance >= margin - tolerance)
    })
}
