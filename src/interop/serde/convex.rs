//! `Convex`, which is written as its corners, and read from any outline that an editor draws of it.

use core::fmt::{self, Formatter};

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::abridge::abridge;
use super::fields::{require, require_finite};
use super::whole::whole;
use crate::number::Real;
use crate::number::compare::at_least;
use crate::shape::hull::{by_x_then_y, turns_left};
use crate::shape::pair::MOST_CORNERS;
use crate::shape::{Convex, Segment, Shape};
use crate::vec2::{Vec2, Vector};

/// An outline may have this many points, counting those that are repeated or on a side.
const MOST_POINTS: usize = 256;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Convex", deny_unknown_fields)]
struct ConvexFields<C> {
    corners: C,
}

/// Needs the `serde` feature.
impl<V: Vector<T>, T: Real + Serialize> Serialize for Convex<V, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut corners = [Vec2::<T>::ZERO; MOST_CORNERS];
        corners
            .iter_mut()
            .zip(self.corners())
            .for_each(|(to, &from)| *to = Vec2::from_vector(from));
        ConvexFields { corners: &corners[..self.corners().len()] }.serialize(serializer)
    }
}

/// Needs the `serde` feature.
impl<'de, V: Vector<T>, T: Real + Deserialize<'de>> Deserialize<'de> for Convex<V, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ConvexFields { corners: Outline(mut points, count) } =
            whole(deserializer).map_err(abridge)?;
        require(count > 0, "a Convex must have `corners`")?;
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

/// A list of points and their number, which serde has no type for without allocation.
struct Outline<T>([Vec2<T>; MOST_POINTS], usize);

impl<'de, T: Real + Deserialize<'de>> Deserialize<'de> for Outline<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self([Vec2::ZERO; MOST_POINTS], 0))
    }
}

impl<'de, T: Real + Deserialize<'de>> Visitor<'de> for Outline<T> {
    type Value = Self;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a list of 1 to 8 corners")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self, A::Error> {
        let Self(mut points, mut count) = self;
        while let Some(point) = list.next_element()? {
            let complaint = "a Convex must not have more than 256 points: keep them as a list, for `polygon::edges`";
            require(count < MOST_POINTS, complaint)?;
            points[count] = point;
            count += 1;
        }
        Ok(Self(points, count))
    }
}
