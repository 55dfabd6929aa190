//! The shapes and `Grid`: the fields that each is saved as, and the checks that a loaded one must pass.

use core::fmt::{self, Formatter};
use core::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::abridge::abridge;
use super::fields::{require, require_amount, require_finite, saved_with_vectors};
use crate::grid::Grid;
use crate::number::Real;
use crate::shape::hull::{by_x_then_y, turns_left};
use crate::shape::pair::MOST_CORNERS;
use crate::shape::{AnyShape, Capsule, Circle, Convex, Rect, Segment};
use crate::vec2::{Vec2, Vector};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rect", rename = "Rect", deny_unknown_fields)]
struct RectFields<V, T> {
    min: Vec2<T>,
    max: Vec2<T>,
    #[serde(skip)]
    vector: PhantomData<V>,
}

saved_with_vectors!(Rect, RectFields, check_rect);

fn check_rect<V, T: Real, E: Error>(rect: Rect<V, T>) -> Result<Rect<V, T>, E> {
    require_finite([rect.min, rect.max], "a Rect's `min` and `max`")?;
    let is_sorted = rect.min.min(rect.max) == rect.min;
    require(is_sorted, "a Rect must not be inside out: its `min` exceeds its `max`")?;
    Ok(rect)
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Segment", rename = "Segment", deny_unknown_fields)]
struct SegmentFields<V, T> {
    a: Vec2<T>,
    b: Vec2<T>,
    #[serde(skip)]
    vector: PhantomData<V>,
}

saved_with_vectors!(Segment, SegmentFields, check_segment);

fn check_segment<V, T: Real, E: Error>(segment: Segment<V, T>) -> Result<Segment<V, T>, E> {
    require_finite([segment.a, segment.b], "a Segment's `a` and `b`")?;
    Ok(segment)
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Circle", rename = "Circle", deny_unknown_fields)]
struct CircleFields<V, T> {
    center: Vec2<T>,
    radius: T,
    #[serde(skip)]
    vector: PhantomData<V>,
}

saved_with_vectors!(Circle, CircleFields, check_circle);

fn check_circle<V, T: Real, E: Error>(circle: Circle<V, T>) -> Result<Circle<V, T>, E> {
    require_finite([circle.center], "a Circle's `center`")?;
    require_amount(circle.radius, "a Circle's `radius`")?;
    Ok(circle)
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Capsule", rename = "Capsule", deny_unknown_fields)]
struct CapsuleFields<V, T> {
    a: Vec2<T>,
    b: Vec2<T>,
    radius: T,
    #[serde(skip)]
    vector: PhantomData<V>,
}

saved_with_vectors!(Capsule, CapsuleFields, check_capsule);

fn check_capsule<V, T: Real, E: Error>(capsule: Capsule<V, T>) -> Result<Capsule<V, T>, E> {
    require_finite([capsule.a, capsule.b], "a Capsule's `a` and `b`")?;
    require_amount(capsule.radius, "a Capsule's `radius`")?;
    Ok(capsule)
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Convex", deny_unknown_fields)]
struct ConvexFields<C> {
    corners: C,
}

/// A list of 1 to 8 points, which serde has no type for without allocation.
struct Corners<T>([Vec2<T>; MOST_CORNERS], usize);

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
        let Corners(mut points, count) =
            ConvexFields::deserialize(deserializer).map_err(abridge)?.corners;
        require_finite(points, "a Convex's `corners`")?;
        let corners = &mut points[..count];
        let first = (0..count).min_by(|&a, &b| by_x_then_y(&corners[a], &corners[b]));
        corners.rotate_left(first.ok_or_else(|| Error::custom("a Convex must have `corners`"))?);
        let complaint =
            "a Convex must not be inside out or concave: its `corners` go towards growing angles";
        require(is_convex(corners), complaint)?;
        Ok(Self::from_corners(corners))
    }
}

/// Whether the corners go out to the highest x and back, and turn left in between, as a hull's do.
fn is_convex<T: Real>(corners: &[Vec2<T>]) -> bool {
    let corner = |index: usize| corners[index % corners.len()];
    let order = |index: usize| by_x_then_y(&corner(index), &corner(index + 1));
    let far = (0..corners.len()).take_while(|&index| order(index).is_lt()).count();
    let turns = |index: usize| {
        index == far || turns_left(corner(index - 1), corner(index), corner(index + 1))
    };
    corners.len() == 1
        || ((far..corners.len()).all(|index| order(index).is_gt()) && (1..corners.len()).all(turns))
}

impl<'de, T: Real + Deserialize<'de>> Deserialize<'de> for Corners<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self([Vec2::ZERO; MOST_CORNERS], 0))
    }
}

impl<'de, T: Real + Deserialize<'de>> Visitor<'de> for Corners<T> {
    type Value = Self;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a list of 1 to 8 corners")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Self, A::Error> {
        let Self(mut points, mut count) = self;
        while let Some(point) = seq.next_element()? {
            require(count < MOST_CORNERS, "a Convex must not have more than 8 `corners`")?;
            points[count] = point;
            count += 1;
        }
        Ok(Self(points, count))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "AnyShape", rename = "AnyShape")]
#[serde(bound(serialize = "T: Serialize", deserialize = "T: Deserialize<'de>"))]
enum AnyShapeNames<V: Vector<T>, T: Real> {
    Rect(Rect<V, T>),
    Segment(Segment<V, T>),
    Circle(Circle<V, T>),
    Capsule(Capsule<V, T>),
    Convex(Convex<V, T>),
}

saved_with_vectors!(AnyShape, AnyShapeNames, Ok);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Grid", rename = "Grid", deny_unknown_fields)]
struct GridFields<V, T> {
    origin: Vec2<T>,
    cell_size: Vec2<T>,
    #[serde(skip)]
    vector: PhantomData<V>,
}

saved_with_vectors!(Grid, GridFields, check_grid);

fn check_grid<V, T: Real, E: Error>(grid: Grid<V, T>) -> Result<Grid<V, T>, E> {
    require_finite([grid.origin, grid.cell_size], "a Grid's `origin` and `cell_size`")?;
    require(grid.cell_size.min_element() > T::ZERO, "a Grid's `cell_size` must be positive")?;
    Ok(grid)
}
