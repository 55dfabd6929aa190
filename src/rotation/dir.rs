//! A direction that stays a unit vector.

use core::ops::{Mul, Neg};

use crate::number::Real;
use crate::vec2::{Turn, Vec2, Vector};

/// A unit vector that stays one, however often it is turned. It doubles as a stored rotation.
///
/// Only a NaN or infinite argument, which is passed on as NaN, can make it anything else. The
/// default is [`X`](Self::X).
///
/// ```
/// use veer2d::{Dir, vec2};
///
/// let mut facing = Dir::X;
/// let enemy = vec2(0.0, 30.0);
/// while !facing.in_cone(enemy, 0.1) {
///     facing = facing.rotate_towards(enemy, 2.0 / 60.0);
/// }
/// let bullet_velocity = facing * 400.0;
/// assert!(bullet_velocity.y > 398.0);
/// ```
#[doc(alias("Dir2", "Rot2", "Direction"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dir<T = f32> {
    pub(crate) unit: Vec2<T>,
}

impl<T: Real> Dir<T> {
    /// Along +x, at the angle 0. As a rotation it changes nothing.
    pub const X: Self = Self { unit: Vec2::X };
    /// Along +y, at the angle π/2.
    pub const Y: Self = Self { unit: Vec2::Y };
    /// Along -x, at the angle π.
    pub const NEG_X: Self = Self { unit: Vec2::NEG_X };
    /// Along -y, at the angle -π/2.
    pub const NEG_Y: Self = Self { unit: Vec2::NEG_Y };

    /// The direction of a vector of any length, or `None` if it is zero or not finite.
    ///
    /// ```
    /// # use veer2d::Dir;
    /// assert_eq!(Dir::new([0.0, 5.0]), Some(Dir::Y));
    /// assert_eq!(Dir::new([0.0, 0.0]), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn new<V: Vector<T>>(vector: V) -> Option<Self> {
        Vec2::from_vector(vector).try_normalize().map(|unit| Self { unit })
    }

    /// The direction at an angle from +x, as [`Vec2::from_angle`] computes it.
    #[inline]
    #[must_use]
    pub fn from_angle(angle: T) -> Self {
        Self { unit: Vec2::from_angle(angle) }
    }

    /// The direction at an angle in degrees. Exact at every multiple of 90.
    ///
    /// ```
    /// # use veer2d::Dir;
    /// assert_eq!(Dir::from_degrees(180.0_f32), Dir::NEG_X);
    /// ```
    #[inline]
    #[must_use]
    pub fn from_degrees(degrees: T) -> Self {
        Self { unit: Vec2::from_degrees(degrees) }
    }

    /// The angle from +x, in (-π, π].
    #[inline]
    #[must_use]
    pub fn angle(self) -> T {
        self.unit.angle()
    }

    /// The unit vector's x, which is the cosine of the angle.
    #[inline]
    #[must_use]
    pub fn x(self) -> T {
        self.unit.x
    }

    /// The unit vector's y, which is the sine of the angle.
    #[inline]
    #[must_use]
    pub fn y(self) -> T {
        self.unit.y
    }

    /// The unit vector.
    #[inline]
    #[must_use]
    pub fn to_vec2(self) -> Vec2<T> {
        self.unit
    }

    /// The unit vector, in any crate's type.
    #[inline]
    #[must_use]
    pub fn to_vector<V: Vector<T>>(self) -> V {
        self.unit.into_vector()
    }

    /// Turns a vector by this direction's angle: from the frame in which +x is ahead, to the world.
    ///
    /// ```
    /// # use veer2d::Dir;
    /// let muzzle = [2.0, 0.5];
    /// assert_eq!(Dir::Y.to_world(muzzle), [-0.5, 2.0]);
    /// ```
    #[inline]
    #[must_use]
    pub fn to_world<V: Vector<T>>(self, local: V) -> V {
        Vec2::from_vector(local).rotate_by(self.unit).into_vector()
    }

    /// Undoes [`to_world`](Self::to_world): x says how far ahead a vector is, and y how far aside.
    ///
    /// ```
    /// # use veer2d::Dir;
    /// assert_eq!(Dir::Y.to_local([-0.5, 2.0]), [2.0, 0.5]);
    /// ```
    #[inline]
    #[must_use]
    pub fn to_local<V: Vector<T>>(self, world: V) -> V {
        let world = Vec2::from_vector(world);
        Vec2::new(self.unit.dot(world), self.unit.perp_dot(world)).into_vector()
    }

    /// Turns by `angle`, from +x towards +y. An angle of 0 changes nothing.
    ///
    /// ```
    /// # use veer2d::Dir;
    /// assert!((Dir::X.rotate(0.5_f32).rotate(0.25).angle() - 0.75).abs() < 1e-6);
    /// ```
    #[inline]
    #[must_use]
    pub fn rotate(self, angle: T) -> Self {
        if angle == T::ZERO { self } else { self.rotate_by(Vec2::from_angle(angle)) }
    }

    /// This rotation followed by `other`: the direction at the sum of their angles.
    ///
    /// ```
    /// # use veer2d::Dir;
    /// assert_eq!(Dir::<f32>::Y.then(Dir::Y), Dir::NEG_X);
    /// ```
    #[doc(alias("compose", "mul"))]
    #[inline]
    #[must_use]
    pub fn then(self, other: Self) -> Self {
        self.rotate_by(other.unit)
    }

    /// The rotation that undoes this one. For the opposite direction, write `-dir`.
    ///
    /// ```
    /// # use veer2d::Dir;
    /// assert_eq!([Dir::<f32>::X, Dir::Y].map(Dir::inverse), [Dir::X, Dir::NEG_Y]);
    /// ```
    #[inline]
    #[must_use]
    pub fn inverse(self) -> Self {
        Self { unit: self.unit.with_y(T::ZERO - self.unit.y) }
    }

    /// The direction a quarter turn further, counter-clockwise when y is up.
    #[inline]
    #[must_use]
    pub fn perp(self) -> Self {
        Self { unit: self.unit.perp() }
    }

    /// The shortest turn from this direction to `other`, in (-π, π].
    ///
    /// ```
    /// # use veer2d::Dir;
    /// assert_eq!(Dir::<f32>::Y.angle_to(Dir::X), -std::f32::consts::FRAC_PI_2);
    /// ```
    #[inline]
    #[must_use]
    pub fn angle_to(self, other: Self) -> T {
        self.unit.angle_to(other.unit)
    }

    /// How far `vector` reaches in this direction. It is negative for one that points behind.
    ///
    /// ```
    /// assert_eq!(veer2d::Dir::NEG_Y.dot([3.0, 4.0]), -4.0);
    /// ```
    #[inline]
    #[must_use]
    pub fn dot<V: Vector<T>>(self, vector: V) -> T {
        self.unit.dot(Vec2::from_vector(vector))
    }

    /// Turns towards the direction of `target` by at most `max_angle`, the short way.
    ///
    /// On arrival it equals `Dir::new(target)`. A zero target changes nothing, and a negative limit
    /// turns away, as far as opposite.
    ///
    /// ```
    /// # use veer2d::Dir;
    /// assert_eq!(Dir::X.rotate_towards([0.0, 9.0], 2.0), Dir::Y);
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn rotate_towards<V: Vector<T>>(self, target: V, max_angle: T) -> Self {
        let target = Vec2::from_vector(target);
        match self.unit.turn_towards(target, max_angle) {
            Turn::None => self,
            Turn::By(rotation) => self.rotate_by(rotation),
            Turn::Onto(side) => Self { unit: target.with_length(side) },
        }
    }

    /// Whether `offset` points at most `half_angle` away from this direction.
    ///
    /// True for the zero vector, and for every finite vector once `half_angle` is π. False for NaN.
    ///
    /// ```
    /// # use veer2d::Dir;
    /// assert!(Dir::X.in_cone([10.0, -3.0], 0.5));
    /// assert!(!Dir::X.in_cone([10.0, -8.0], 0.5));
    /// ```
    #[doc(alias = "field_of_view")]
    #[inline]
    #[must_use]
    pub fn in_cone<V: Vector<T>>(self, offset: V, half_angle: T) -> bool {
        let offset = Vec2::from_vector(offset);
        let half_angle = if offset == Vec2::ZERO { half_angle.abs() } else { half_angle };
        self.unit.angle_to(offset).abs() <= half_angle
    }

    /// Turns by a unit vector, and removes the rounding that would build up in the length.
    #[inline]
    fn rotate_by(self, rotation: Vec2<T>) -> Self {
        let turned = self.unit.rotate_by(rotation);
        Self { unit: turned / turned.length() }
    }
}

impl<T: Real> Default for Dir<T> {
    fn default() -> Self {
        Self::X
    }
}

/// The opposite direction.
impl<T: Real> Neg for Dir<T> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { unit: -self.unit }
    }
}

/// The vector of this direction and the given length.
impl<T: Real> Mul<T> for Dir<T> {
    type Output = Vec2<T>;

    #[inline]
    fn mul(self, length: T) -> Vec2<T> {
        self.unit * length
    }
}

macro_rules! length_on_the_left {
    ($($float:ident)*) => {$(
        /// The vector of the given length and direction.
        impl Mul<Dir<$float>> for $float {
            type Output = Vec2<$float>;

            #[inline]
            fn mul(self, direction: Dir<$float>) -> Vec2<$float> {
                direction * self
            }
        }
    )*};
}
length_on_the_left!(f32 f64);

/// The unit vector.
impl<T> From<Dir<T>> for Vec2<T> {
    #[inline]
    fn from(direction: Dir<T>) -> Self {
        direction.unit
    }
}
