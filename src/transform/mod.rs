//! Moving, turning and scaling a whole frame: a child on a parent, or the world on the screen.

use core::ops::{Mul, MulAssign};

use crate::number::Real;
use crate::vec2::{Vec2, Vector};

/// An affine transform: any mix of scaling, turning, mirroring, shearing and moving.
///
/// `parent * child` applies the child first. A shape follows through its points: build it again from
/// its transformed corners. The default is [`IDENTITY`](Self::IDENTITY), and a NaN is passed on.
///
/// ```
/// use veer2d::transform::Transform;
/// use veer2d::vec2;
///
/// let tank = Transform::from_parts([2.0, 2.0], std::f32::consts::FRAC_PI_2, [100.0, 0.0]);
/// let turret = tank * Transform::from_translation([5.0, 0.0]);
/// assert!(turret.transform_point(vec2(10.0, 0.0)).abs_diff_eq(vec2(100.0, 30.0), 1e-5));
/// ```
#[doc(alias("Affine2", "Transform2D", "Matrix"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform<T = f32> {
    x_axis: Vec2<T>,
    y_axis: Vec2<T>,
    translation: Vec2<T>,
}

impl<T: Real> Transform<T> {
    /// The transform that changes nothing.
    pub const IDENTITY: Self = Self { x_axis: Vec2::X, y_axis: Vec2::Y, translation: Vec2::ZERO };

    /// Moves points by `translation`.
    #[inline]
    #[must_use]
    pub fn from_translation(translation: impl Vector<T>) -> Self {
        Self { translation: Vec2::from_vector(translation), ..Self::IDENTITY }
    }

    /// Turns around the origin, from +x towards +y.
    #[inline]
    #[must_use]
    pub fn from_angle(angle: T) -> Self {
        let x_axis = Vec2::from_angle(angle);
        Self { x_axis, y_axis: x_axis.perp(), translation: Vec2::ZERO }
    }

    /// Scales each axis. A negative factor mirrors it.
    #[inline]
    #[must_use]
    pub fn from_scale(scale: impl Vector<T>) -> Self {
        let scale = Vec2::from_vector(scale);
        Self {
            x_axis: scale.with_y(T::ZERO),
            y_axis: scale.with_x(T::ZERO),
            translation: Vec2::ZERO,
        }
    }

    /// Scales, then turns, then moves.
    ///
    /// ```
    /// # use veer2d::transform::Transform;
    /// assert_eq!(Transform::from_parts([2.0, 3.0], 0.0, [1.0, 0.0]).transform_point([1.0, 1.0]), [3.0, 3.0]);
    /// ```
    #[doc(alias = "from_scale_angle_translation")]
    #[inline]
    #[must_use]
    pub fn from_parts(scale: impl Vector<T>, angle: T, translation: impl Vector<T>) -> Self {
        let (scale, Self { x_axis, y_axis, .. }) =
            (Vec2::from_vector(scale), Self::from_angle(angle));
        Self {
            x_axis: x_axis * scale.x,
            y_axis: y_axis * scale.y,
            translation: Vec2::from_vector(translation),
        }
    }

    /// From the world to the screen, for a camera at `center` that is turned by `angle`.
    ///
    /// `center` lands in the middle of the screen, and one unit takes `zoom` pixels. The
    /// [`inverse`](Self::inverse) finds what is under the cursor. It does not flip y.
    ///
    /// ```
    /// # use veer2d::transform::Transform;
    /// let view = Transform::view([500.0, 0.0], 0.0, 2.0, [640.0, 480.0]);
    /// assert_eq!(view.transform_point([510.0, 0.0]), [340.0, 240.0]);
    /// ```
    #[doc(alias("camera", "world_to_screen"))]
    #[inline]
    #[must_use]
    pub fn view(center: impl Vector<T>, angle: T, zoom: T, screen_size: impl Vector<T>) -> Self {
        let middle = Vec2::from_vector(screen_size) * T::HALF;
        Self::from_parts(Vec2::splat(zoom), -angle, middle)
            * Self::from_translation(-Vec2::from_vector(center))
    }

    /// From the x axis, the y axis and the translation, in the order of glam's `Affine2`.
    #[doc(alias = "from_cols_array")]
    #[inline]
    #[must_use]
    pub fn from_array([a, b, c, d, x, y]: [T; 6]) -> Self {
        Self { x_axis: Vec2::new(a, b), y_axis: Vec2::new(c, d), translation: Vec2::new(x, y) }
    }

    /// The numbers that [`from_array`](Self::from_array) takes.
    #[doc(alias = "to_cols_array")]
    #[inline]
    #[must_use]
    pub fn to_array(self) -> [T; 6] {
        let Self { x_axis, y_axis, translation } = self;
        [x_axis.x, x_axis.y, y_axis.x, y_axis.y, translation.x, translation.y]
    }

    /// The scale, the angle and the translation. They rebuild any transform without shear.
    ///
    /// A mirror goes on x, as in glam. If both axes are zero, the angle is 0.
    ///
    /// ```
    /// # use veer2d::transform::Transform;
    /// assert_eq!(Transform::from_scale([-2.0, 1.0]).to_parts(), ([-2.0, 1.0], 0.0, [0.0, 0.0]));
    /// ```
    #[doc(alias("to_scale_angle_translation", "decompose"))]
    #[inline]
    #[must_use]
    pub fn to_parts<V: Vector<T>>(self) -> (V, T, V) {
        let Self { x_axis, y_axis, translation } = self;
        let is_mirrored = x_axis.turn_to(y_axis).y < T::ZERO;
        let scale =
            Vec2::new(if is_mirrored { -x_axis.hypot() } else { x_axis.hypot() }, y_axis.hypot());
        let angle = if y_axis == Vec2::ZERO { x_axis } else { -y_axis.perp() }.angle();
        (scale.into_vector(), angle, translation.into_vector())
    }

    /// Where a point goes.
    ///
    /// ```
    /// # use veer2d::transform::Transform;
    /// assert_eq!(Transform::from_translation([5.0, 0.0]).transform_point([1.0, 2.0]), [6.0, 2.0]);
    /// ```
    #[doc(alias("transform_point2", "TransformPoint", "to_global"))]
    #[inline]
    #[must_use]
    pub fn transform_point<V: Vector<T>>(self, point: V) -> V {
        (self.transform_vector(Vec2::from_vector(point)) + self.translation).into_vector()
    }

    /// Where an offset or a velocity goes. It is scaled and turned, but not moved.
    ///
    /// ```
    /// # use veer2d::transform::Transform;
    /// assert_eq!(Transform::from_parts([2.0, 2.0], 0.0, [5.0, 0.0]).transform_vector([1.0, 2.0]), [2.0, 4.0]);
    /// ```
    #[doc(alias("transform_vector2", "TransformVector", "basis_xform"))]
    #[inline]
    #[must_use]
    pub fn transform_vector<V: Vector<T>>(self, vector: V) -> V {
        let vector = Vec2::from_vector(vector);
        (self.x_axis * vector.x + self.y_axis * vector.y).into_vector()
    }

    /// The transform that undoes this one, or `None` if there is none that is finite.
    ///
    /// It works for mirrors, and for scales however small. Each axis of `inverse * self` is within
    /// 4 ε of the identity's, times the ratio of the most that `self` stretches to the least.
    ///
    /// ```
    /// # use veer2d::transform::Transform;
    /// let shrunk = Transform::from_parts([0.5, -0.25], 0.0, [1.0, 1.0]);
    /// assert_eq!(shrunk.inverse().unwrap().transform_point([2.0, 2.0]), [2.0, -4.0]);
    /// assert_eq!(Transform::from_scale([0.0, 3.0]).inverse(), None);
    /// ```
    #[doc(alias = "affine_inverse")]
    #[inline]
    #[must_use]
    pub fn inverse(self) -> Option<Self> {
        // With both axes at a moderate length, the determinant is small only if they are in line.
        let (x, y) = (self.x_axis.widen(), self.y_axis.widen());
        let scales = Vec2::new(x.moderating_scale(), y.moderating_scale());
        let (x, y) = (x * scales.x, y * scales.y);
        let undo = |v: Vec2<f64>| {
            Vec2::narrow(Vec2::new(v.perp_dot(y), x.perp_dot(v)) / x.perp_dot(y) * scales)
        };
        let [x_axis, y_axis, translation] = [Vec2::X, Vec2::Y, -self.translation.widen()].map(undo);
        let is_finite = x_axis.is_finite() && y_axis.is_finite() && translation.is_finite();
        is_finite.then_some(Self { x_axis, y_axis, translation })
    }
}

impl<T: Real> Default for Transform<T> {
    fn default() -> Self {
        Self::IDENTITY
    }
}

/// `parent * child` applies `child`, and then `parent`.
impl<T: Real> Mul for Transform<T> {
    type Output = Self;

    #[inline]
    fn mul(self, child: Self) -> Self {
        Self {
            x_axis: self.transform_vector(child.x_axis),
            y_axis: self.transform_vector(child.y_axis),
            translation: self.transform_point(child.translation),
        }
    }
}

impl<T: Real> MulAssign for Transform<T> {
    #[inline]
    fn mul_assign(&mut self, child: Self) {
        *self = *self * child;
    }
}
