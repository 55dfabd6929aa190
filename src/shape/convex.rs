//! A convex polygon of a few corners.

use core::fmt::{self, Debug, Formatter};

use super::hull::{HullError, hull_in_place, hull_of_stream};
use super::pair::{Form, HasForm, MOST_CORNERS};
use crate::number::Real;
use crate::vec2::{Vec2, Vector};

/// A convex polygon of up to 8 corners, and its inside. With fewer than 3 it is a segment or a point.
///
/// For an outline that is concave or has more corners, see [`polygon`](super::polygon).
///
/// ```
/// use veer2d::shape::{Convex, Shape};
///
/// let ramp = Convex::hull([[0.0, 0.0], [4.0, 3.0], [4.0, 0.0]])?;
/// assert_eq!(ramp.ray_cast([2.0, 9.0], [2.0, 0.0]).unwrap().normal, [-0.6, 0.8]);
/// # Ok::<(), veer2d::shape::HullError>(())
/// ```
#[doc(alias("ConvexPolygon", "Triangle", "Obb"))]
#[derive(Clone, Copy, PartialEq)]
pub struct Convex<V = Vec2, T = f32> {
    /// The places after the last corner repeat the first, so that `==` and loops need no count.
    corners: [V; MOST_CORNERS],
    count: u8,
    /// The corners of the bounds, which reject most pairs before the polygon is read.
    min: Vec2<T>,
    max: Vec2<T>,
}

impl<T: Real, V: Vector<T>> Convex<V, T> {
    /// The smallest convex polygon that holds the points, which may come in any order.
    ///
    /// Points that are repeated, inside or on a side are not corners, and there may be any number of
    /// them.
    ///
    /// # Errors
    ///
    /// If there are no points, if one is not finite, or if the hull has more than 8 corners. Nothing
    /// is allocated, so it also gives up if the points read so far ever have over 240 corners.
    ///
    /// ```
    /// # use veer2d::shape::{Convex, HullError};
    /// let hull = Convex::hull([[4.0, 0.0], [1.0, 1.0], [0.0, 4.0], [2.0, 0.0], [0.0, 0.0]]);
    /// assert_eq!(hull.unwrap().corners(), [[0.0, 0.0], [4.0, 0.0], [0.0, 4.0]]);
    /// let ring = veer2d::circle_points([0.0, 0.0], 1.0, 9);
    /// assert_eq!(Convex::hull(ring), Err(HullError::TooManyCorners));
    /// ```
    pub fn hull(points: impl IntoIterator<Item = V>) -> Result<Self, HullError> {
        hull_of_stream(points.into_iter().map(Vec2::from_vector), Self::from_corners)
    }

    /// The rectangle of the given full `size` around `center`, turned by `angle`.
    ///
    /// The signs of `size` do not matter. An argument that is not finite gives a point at NaN.
    ///
    /// ```
    /// # use veer2d::shape::{Convex, Shape};
    /// let plank = Convex::rotated_rect([0.0, 0.0], [10.0, 1.0], std::f32::consts::FRAC_PI_4);
    /// assert!(plank.contains([3.0, 3.0]) && !plank.contains([3.0, 0.0]));
    /// ```
    #[must_use]
    pub fn rotated_rect(center: V, size: impl Vector<T>, angle: T) -> Self {
        let (center, half) = (Vec2::from_vector(center), Vec2::from_vector(size) * T::HALF);
        let rotation = Vec2::from_angle(angle);
        let [a, b] = [half, half.with_x(-half.x)].map(|corner| corner.rotate_by(rotation));
        Self::around([center + a, center + b, center - a, center - b])
    }

    /// The corners, counter-clockwise when y is up. The first has the lowest x, and of two such the lower y.
    #[doc(alias("points", "vertices"))]
    #[inline]
    #[must_use]
    pub fn corners(&self) -> &[V] {
        &self.corners[..self.count.into()]
    }

    /// The same polygon, moved by `offset`. It loses a corner that rounding flattens.
    ///
    /// ```
    /// # use veer2d::shape::Convex;
    /// let dart = Convex::hull([[0.0, 0.0], [2.0, 1.0], [0.0, 2.0]]).unwrap();
    /// assert_eq!(dart.translate([5.0, 0.0]).corners(), [[5.0, 0.0], [7.0, 1.0], [5.0, 2.0]]);
    /// ```
    #[must_use]
    pub fn translate(self, offset: impl Vector<T>) -> Self {
        let offset = Vec2::from_vector(offset);
        Self::around(self.corners.map(|corner| Vec2::from_vector(corner) + offset))
    }

    /// The hull of so few points that it cannot have too many corners.
    pub(crate) fn around<const N: usize>(mut points: [Vec2<T>; N]) -> Self {
        if !points.iter().all(|point| point.is_finite()) {
            return Self::from_corners(&[Vec2::NAN]);
        }
        let count = hull_in_place(&mut points);
        Self::from_corners(&points[..count])
    }

    /// From 1 to 8 corners that are in the order of [`corners`](Self::corners).
    pub(crate) fn from_corners(corners: &[Vec2<T>]) -> Self {
        let padded: [_; MOST_CORNERS] =
            core::array::from_fn(|index| *corners.get(index).unwrap_or(&corners[0]));
        let [min, max] =
            [Vec2::min, Vec2::max].map(|pick| padded.into_iter().fold(corners[0], pick));
        Self { corners: padded.map(Vec2::into_vector), count: corners.len() as u8, min, max }
    }
}

impl<V: Debug, T> Debug for Convex<V, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Convex").field("corners", &&self.corners[..self.count.into()]).finish()
    }
}

impl<T: Real, V: Vector<T>> HasForm<V, T> for Convex<V, T> {
    #[inline(always)]
    fn form(&self) -> Form<'_, V, T> {
        Form::Convex { corners: self.corners(), min: self.min, max: self.max }
    }
}
