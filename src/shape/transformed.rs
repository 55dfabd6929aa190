//! A shape under a transform.

use super::pair::{Form, MOST_CORNERS};
use super::{AnyShape, Capsule, Circle, Convex, Rect, Segment, Shape};
use crate::number::Real;
use crate::transform::Transform;
use crate::vec2::{Vec2, Vector};

impl<T: Real> Transform<T> {
    /// Moves, turns and scales a shape, such as a turning platform or a collider from a map editor.
    ///
    /// A [`Rect`] stays one while its sides stay exactly on the axes, and otherwise becomes a
    /// [`Convex`]. A radius grows by the largest stretch, so the result holds the true image. A
    /// capsule without a radius becomes a [`Segment`]. A NaN is passed on.
    ///
    /// ```
    /// # use veer2d::{shape::{AnyShape, Circle, Rect}, transform::Transform};
    /// let stretch = Transform::from_parts([3.0, 1.0], 0.0, [10.0, 0.0]);
    /// let tile = stretch.transform_shape(Rect::from_corners([0.0, 0.0], [1.0, 1.0]));
    /// assert_eq!(tile, Rect::from_corners([10.0, 0.0], [13.0, 1.0]).into());
    /// assert_eq!(stretch.transform_shape(Circle::new([0.0, 0.0], 2.0)), Circle::new([10.0, 0.0], 6.0).into());
    /// assert!(matches!(Transform::from_angle(0.5).transform_shape(tile), AnyShape::Convex(_)));
    /// ```
    #[must_use]
    pub fn transform_shape<V: Vector<T>>(self, shape: impl Shape<V, T>) -> AnyShape<V, T> {
        let [a, b, c, d, ..] = self.to_array();
        let keeps_axes = (b == T::ZERO && c == T::ZERO) || (a == T::ZERO && d == T::ZERO);
        // The larger singular value, from the parts of the matrix that turn and that mirror.
        let [a, b, c, d] = [a, b, c, d].map(T::widen);
        let stretch = (Vec2::new(a + d, b - c).hypot() + Vec2::new(a - d, b + c).hypot()) / 2.0;
        map_form(shape.form(), |point| self.transform_point(point), T::narrow(stretch), keeps_axes)
    }
}

/// The shape with each of its points mapped, and its radius stretched.
pub(crate) fn map_form<T: Real, V: Vector<T>>(
    form: Form<'_, V, T>,
    map: impl Fn(Vec2<T>) -> Vec2<T>,
    stretch: T,
    keeps_axes: bool,
) -> AnyShape<V, T> {
    let place = |point: Vec2<T>| map(point).into_vector();
    match form {
        Form::Rect { min, max } if keeps_axes => Rect::from_corners(place(min), place(max)).into(),
        Form::Rect { min, max } => {
            Convex::around([min, min.with_x(max.x), max, min.with_y(max.y)].map(&map)).into()
        }
        Form::Circle { center, radius } => Circle::new(place(center), radius * stretch).into(),
        Form::Capsule { a, b, radius } if radius == T::ZERO => {
            Segment::new(place(a), place(b)).into()
        }
        Form::Capsule { a, b, radius } => Capsule::new(place(a), place(b), radius * stretch).into(),
        Form::Convex { corners, .. } => {
            let corner = |index: usize| map(Vec2::from_vector(corners[index % corners.len()]));
            Convex::around::<MOST_CORNERS>(core::array::from_fn(corner)).into()
        }
    }
}
