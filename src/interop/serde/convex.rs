//! `Convex`, which is written as its corners, and read from any outline that an editor draws of it.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::{require, require_finite};
use super::outline::{ConvexFields, Outline, Reader};
use super::whole::{Whole, whole};
use crate::number::Real;
use crate::number::compare::at_least;
use crate::shape::hull::{by_x_then_y, turns_left};
use crate::shape::pair::MOST_CORNERS;
use crate::shape::{Convex, Segment, Shape};
use crate::vec2::{Vec2, Vector};

/// Needs the `serde` feature.
impl<V: Vector<T>, T: Real + Serialize> Serialize for Convex<V, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let corners = self.corners();
        let corner = |index: usize| Vec2::from_vector(corners[index % corners.len()]);
        let padded: [Vec2<T>; MOST_CORNERS] = core::array::from_fn(corner);
        ConvexFields { corners: &padded[..corners.len()] }.serialize(serializer)
    }
}

/// Needs the `serde` feature.
impl<'de, V: Vector<T>, T: Real + Deserialize<'de>> Deserialize<'de> for Convex<V, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Outline(mut points, count) = if deserializer.is_human_readable() {
            Whole(deserializer).deserialize_struct("Convex", &["corners"], Reader::Text)?
        } else {
            whole::<ConvexFields<_>, D>(deserializer)?.corners
        };
        require(count > 0, "a Convex must have `corners`")?;
        if count == 1 && points[0].is_nan() {
            return Ok(Self::around([points[0]]));
        }
        require_finite(points, "a Convex's `corners`")?;
        from_outline(&mut points[..count])
    }
}

/// Drops points only until the rest are a polygon, so what the crate wrote keeps its slightest corner.
fn from_outline<V: Vector<T>, T: Real, E: Error>(
    mut points: &mut [Vec2<T>],
) -> Result<Convex<V, T>, E> {
    let largest = points.iter().map(|point| point.abs().max_element()).fold(T::ZERO, at_least);
    // This is δ. A point on a sloping side is rarely on it exactly.
    let allowance = T::narrow(16.0) * T::epsilon() * largest;
    loop {
        let is_convex = put_in_order(points);
        if is_convex && points.len() <= MOST_CORNERS {
            return Ok(Convex::from_corners(points));
        }
        let (index, bulge) = flattest(points);
        if bulge > allowance {
            let fault =
                if is_convex { "have more than 8 `corners`" } else { "be concave or cross itself" };
            return Err(E::custom(format_args!(
                "a Convex must not {fault}: load the outline as a list of points, for `polygon::edges`"
            )));
        }
        points.rotate_left(index);
        points = &mut points[1..];
    }
}

/// The point that is nearest to the line between its neighbours, and how near.
fn flattest<T: Real>(points: &[Vec2<T>]) -> (usize, T) {
    let point = |index: usize| points[index % points.len()];
    let bulge = |index: usize| {
        Segment::new(point(index + points.len() - 1), point(index + 1))
            .signed_distance(point(index))
    };
    let each = (0..points.len()).map(|index| (index, bulge(index)));
    each.fold((0, T::POSITIVE_INFINITY), |best, next| if next.1 < best.1 { next } else { best })
}

/// Puts the points in the order of [`Convex::corners`], if they are convex in either winding.
fn put_in_order<T: Real>(points: &mut [Vec2<T>]) -> bool {
    let first = (0..points.len()).min_by(|&a, &b| by_x_then_y(&points[a], &points[b]));
    points.rotate_left(first.unwrap_or(0));
    is_hull(points) || {
        points[1..].reverse();
        is_hull(points)
    }
}

/// Whether the corners go out to the highest x and back, and turn left in between, as a hull's do.
fn is_hull<T: Real>(corners: &[Vec2<T>]) -> bool {
    let corner = |index: usize| corners[index % corners.len()];
    let order = |index: usize| by_x_then_y(&corner(index), &corner(index + 1));
    let far = (0..corners.len()).take_while(|&index| order(index).is_lt()).count();
    let turns = |index: usize| {
        index == far || turns_left(corner(index - 1), corner(index), corner(index + 1))
    };
    corners.len() == 1
        || ((far..corners.len()).all(|index| order(index).is_gt()) && (1..corners.len()).all(turns))
}
