//! The plain shapes and `Grid`: the fields that each is saved as, and the checks that a loaded one must pass.

use core::marker::PhantomData;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::fields::{require, require_finite, require_shape, saved_as};
use super::vector_or_number::VectorOrNumber;
use crate::grid::Grid;
use crate::number::Real;
use crate::shape::{AnyShape, Capsule, Circle, Convex, Rect, Segment};
use crate::vec2::{Vec2, Vector};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Segment", rename = "Segment", deny_unknown_fields)]
struct SegmentFields<V, T> {
    a: Vec2<T>,
    b: Vec2<T>,
    #[serde(skip)]
    vector: PhantomData<V>,
}

saved_as!(Segment<V, T>, SegmentFields, check_segment);

fn check_segment<V, T: Real, E: Error>(segment: Segment<V, T>) -> Result<Segment<V, T>, E> {
    require_shape(&[segment.a, segment.b], T::ZERO, "a Segment", "`a` and `b`")?;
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

saved_as!(Circle<V, T>, CircleFields, check_circle);

fn check_circle<V, T: Real, E: Error>(circle: Circle<V, T>) -> Result<Circle<V, T>, E> {
    require_shape(&[circle.center], circle.radius, "a Circle", "`center`")?;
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

saved_as!(Capsule<V, T>, CapsuleFields, check_capsule);

fn check_capsule<V, T: Real, E: Error>(capsule: Capsule<V, T>) -> Result<Capsule<V, T>, E> {
    require_shape(&[capsule.a, capsule.b], capsule.radius, "a Capsule", "`a` and `b`")?;
    Ok(capsule)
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

saved_as!(AnyShape<V, T>, AnyShapeNames<V, T>, Ok,
    [V: Vector<T>, T: Real + Serialize], [V: Vector<T>, T: Real + Deserialize<'de>]);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Grid", rename = "Grid", deny_unknown_fields)]
struct GridFields<V, T> {
    origin: Vec2<T>,
    #[serde(deserialize_with = "cell_size", bound(deserialize = "T: Copy + Deserialize<'de>"))]
    cell_size: Vec2<T>,
    #[serde(skip)]
    vector: PhantomData<V>,
}

/// One number makes square cells.
fn cell_size<'de, T: Copy + Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec2<T>, D::Error> {
    Ok(match VectorOrNumber::deserialize(deserializer)? {
        VectorOrNumber::Vector(size) => size,
        VectorOrNumber::Number(side) => Vec2::splat(side),
    })
}

saved_as!(Grid<V, T>, GridFields, check_grid);

fn check_grid<V, T: Real, E: Error>(grid: Grid<V, T>) -> Result<Grid<V, T>, E> {
    require_finite([grid.origin, grid.cell_size], "a Grid's `origin` and `cell_size`")?;
    require(grid.cell_size.min_element() > T::ZERO, "a Grid's `cell_size` must be positive")?;
    Ok(grid)
}
