//! One cubic Bézier curve.

use core::fmt::{self, Debug, Formatter};
use core::marker::PhantomData;

use super::roots::sign_changes;
use super::velocity::{Velocity, Walk};
use crate::blend::interpolate::lerp;
use crate::blend::polynomial::{cubic_bezier, quadratic_bezier};
use crate::number::Real;
use crate::number::compare::{clamp_setting, clamp_unit};
use crate::shape::Rect;
use crate::vec2::{Vec2, Vec2d, Vector};

/// The curve that leaves `p0` towards `p1`, and reaches `p3` from `p2`, as `t` goes from 0 to 1.
///
/// Equal steps in `t` are not equal distances. To move at a constant speed, use a
/// [`CurveCursor`](super::CurveCursor). Control points may repeat, and a NaN is passed on.
///
/// ```
/// use veer2d::curve::CubicBezier;
///
/// let arch = CubicBezier::new([0.0, 0.0], [0.0, 8.0], [8.0, 8.0], [8.0, 0.0]);
/// assert_eq!((arch.point(0.5), arch.direction(0.5)), ([4.0, 6.0], [1.0, 0.0]));
/// ```
#[doc(alias("Curve2D", "CubicSegment", "CubicBez"))]
#[derive(Clone, Copy, PartialEq)]
pub struct CubicBezier<V, T = f32> {
    pub(crate) points: [Vec2<T>; 4],
    pub(crate) vector: PhantomData<V>,
}

impl<T: Real, V: Vector<T>> CubicBezier<V, T> {
    /// The curve with these control points.
    #[inline]
    #[must_use]
    pub fn new(p0: V, p1: V, p2: V, p3: V) -> Self {
        Self { points: [p0, p1, p2, p3].map(Vec2::from_vector), vector: PhantomData }
    }

    /// The curve from `p0` to `p2` that bends towards `p1`, with the same point at each `t`.
    ///
    /// ```
    /// # use veer2d::curve::CubicBezier;
    /// assert_eq!(CubicBezier::from_quadratic([0.0, 0.0], [3.0, 6.0], [6.0, 0.0]).point(0.5), [3.0, 3.0]);
    /// ```
    #[inline]
    #[must_use]
    pub fn from_quadratic(p0: V, p1: V, p2: V) -> Self {
        let (start, middle, end) =
            (Vec2::from_vector(p0), Vec2::from_vector(p1), Vec2::from_vector(p2));
        let handle = |end: Vec2<T>| middle + (end - middle) / T::narrow(3.0);
        Self { points: [start, handle(start), handle(end), end], vector: PhantomData }
    }

    /// The four control points.
    #[inline]
    #[must_use]
    pub fn points(&self) -> [V; 4] {
        self.points.map(Vec2::into_vector)
    }

    /// The point at `t`, as [`cubic_bezier`] gives it: exact at 0 and 1, and not clamped.
    #[inline]
    #[must_use]
    pub fn point(&self, t: T) -> V {
        let [p0, p1, p2, p3] = self.points();
        cubic_bezier(p0, p1, p2, p3, t)
    }

    /// The unit direction of travel at `t`. It is zero only for a curve that is a point.
    ///
    /// Where the speed is zero, as at a cusp, it is the direction in which the curve goes on. At 1
    /// it is the one in which it arrived.
    ///
    /// ```
    /// # use veer2d::curve::CubicBezier;
    /// let eased = CubicBezier::new([0.0, 0.0], [0.0, 0.0], [0.0, 5.0], [0.0, 5.0]);
    /// assert_eq!([eased.direction(0.0), eased.direction(1.0)], [[0.0, 1.0]; 2]);
    /// ```
    #[doc(alias = "tangent")]
    #[inline]
    #[must_use]
    pub fn direction(&self, t: T) -> V {
        Vec2::narrow(self.velocity().direction(t.widen())).into_vector()
    }

    /// The length, to a relative error of 1e-4, with cusps and loops too.
    ///
    /// ```
    /// # use veer2d::curve::CubicBezier;
    /// let cusp = CubicBezier::new([0.0, 0.0], [1.0, 1.0], [0.0, 1.0], [1.0, 0.0]);
    /// assert!((cusp.length() - 1.828_427_f32).abs() < 1e-5);
    /// ```
    #[doc(alias("arclen", "arc_length"))]
    #[must_use]
    pub fn length(&self) -> T {
        T::narrow(self.velocity().length::<T>())
    }

    /// How far along the curve `t` is: 0 up to a `t` of 0, and the [length](Self::length) from 1 on.
    ///
    /// It undoes [`t_at_distance`](Self::t_at_distance), and is as accurate as the length.
    ///
    /// ```
    /// # use veer2d::curve::CubicBezier;
    /// let speeding_up = CubicBezier::new([0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [8.0, 0.0]);
    /// assert!((speeding_up.distance_at(0.5) - 1.0_f32).abs() < 1e-6);
    /// ```
    #[must_use]
    pub fn distance_at(&self, t: T) -> T {
        let t = clamp_unit(t).widen();
        T::narrow(self.velocity().until(t).length::<T>() * t)
    }

    /// The `t` that is `distance` along the curve: 0 up to a distance of 0, and 1 from its length on.
    ///
    /// ```
    /// # use veer2d::curve::CubicBezier;
    /// let speeding_up = CubicBezier::new([0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [8.0, 0.0]);
    /// assert!((speeding_up.t_at_distance(1.0) - 0.5_f32).abs() < 1e-6);
    /// ```
    #[must_use]
    pub fn t_at_distance(&self, distance: T) -> T {
        let step = clamp_setting(distance).widen();
        match self.velocity().walk::<T>(0.0, step, step) {
            _ if distance.is_nan() => distance,
            Walk::StoppedAt(t) => T::narrow(t),
            Walk::Covered(_) => {
                if distance > T::ZERO {
                    T::ONE
                } else {
                    T::ZERO
                }
            }
        }
    }

    /// The `t` from 0 to 1 at which the curve is nearest to `point`. For a curve that is a point, 0.
    ///
    /// ```
    /// # use veer2d::curve::CubicBezier;
    /// let arch = CubicBezier::new([0.0, 0.0], [0.0, 8.0], [8.0, 8.0], [8.0, 0.0]);
    /// assert_eq!([arch.closest_t([4.0, 9.0]), arch.closest_t([9.0, -1.0])], [0.5, 1.0]);
    /// ```
    #[doc(alias("nearest", "get_closest_offset"))]
    #[must_use]
    pub fn closest_t(&self, point: V) -> T {
        let (velocity, point) = (self.velocity(), Vec2::from_vector(point).widen());
        let (start, [v, a, j]) = (self.points[0].widen() - point, velocity.around(0.0));
        if !(start + v + a + j).is_finite() {
            return T::NOT_A_NUMBER;
        }
        // The distance is least where the offset from the point is square to the velocity.
        let [b, c, d] = [v * 3.0, a * 1.5, j].map(|term| term / velocity.scale);
        let mut product = [0.0; 6];
        for (power, offset) in [start, b, c, d].into_iter().enumerate() {
            product[power..]
                .iter_mut()
                .zip([v, a, j])
                .for_each(|(sum, term)| *sum += offset.dot(term));
        }
        // This difference of two squares keeps its sign even if the point is very far away.
        let is_nearer =
            |a: Vec2d, b: Vec2d| ((a - b) * velocity.scale).dot((a - point) + (b - point)) < 0.0;
        let nearer = |best: f64, t: f64| {
            if is_nearer(self.wide_point(t), self.wide_point(best)) { t } else { best }
        };
        T::narrow(sign_changes(product).into_iter().fold(0.0, nearer))
    }

    /// The part of the curve up to `t`, and the part from there on. `t` is clamped to 0 and 1.
    ///
    /// They keep the curve's ends and meet at [`point(t)`](Self::point), bit for bit. At an end, one
    /// part is a point and the other is the whole curve.
    ///
    /// ```
    /// # use veer2d::curve::CubicBezier;
    /// let (up, down) = CubicBezier::new([0.0, 0.0], [0.0, 8.0], [8.0, 8.0], [8.0, 0.0]).split(0.5);
    /// assert_eq!(up.points(), [[0.0, 0.0], [0.0, 4.0], [2.0, 6.0], [4.0, 6.0]]);
    /// assert_eq!(down.points(), [[4.0, 6.0], [6.0, 6.0], [8.0, 4.0], [8.0, 0.0]]);
    /// ```
    #[doc(alias("subdivide", "subsegment"))]
    #[must_use]
    pub fn split(&self, t: T) -> (Self, Self) {
        let ([p0, p1, p2, p3], t) = (self.points(), clamp_unit(t));
        let joint = self.point(t);
        (
            Self::new(p0, lerp(p0, p1, t), quadratic_bezier(p0, p1, p2, t), joint),
            Self::new(joint, quadratic_bezier(p1, p2, p3, t), lerp(p2, p3, t), p3),
        )
    }

    /// The smallest [`Rect`] that holds the curve.
    ///
    /// ```
    /// # use veer2d::curve::CubicBezier;
    /// assert_eq!(CubicBezier::new([0.0, 0.0], [0.0, 8.0], [8.0, 8.0], [8.0, 0.0]).bounds().max(), [8.0, 6.0]);
    /// ```
    #[must_use]
    pub fn bounds(&self) -> Rect<V, T> {
        let [v, a, j] = self.velocity().around(0.0);
        let turns = [0, 1]
            .into_iter()
            .flat_map(|axis| sign_changes([v[axis], a[axis], j[axis], 0.0, 0.0, 0.0]));
        let points = turns.map(|t| Vec2::narrow(self.wide_point(t)));
        points.fold(Rect::between(self.points[0], self.points[3]), |bounds, point| {
            bounds.union(Rect::between(point, point))
        })
    }

    #[inline]
    pub(super) fn velocity(&self) -> Velocity {
        Velocity::new(self.points.map(Vec2::widen))
    }

    #[inline]
    pub(super) fn wide_point(&self, t: f64) -> Vec2d {
        let [p0, p1, p2, p3] = self.points.map(Vec2::widen);
        cubic_bezier(p0, p1, p2, p3, t)
    }
}

impl<V, T: Debug> Debug for CubicBezier<V, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("CubicBezier").field("points", &self.points).finish()
    }
}
