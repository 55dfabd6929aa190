//! Conversions to and from arrays, tuples and other number types.

use core::ops::{Index, IndexMut};

use num_traits::{AsPrimitive, NumCast, ToPrimitive};

use super::{Vec2, Vector};

/// # Conversions
impl<T> Vec2<T> {
    /// Returns `[x, y]`.
    #[inline(always)]
    #[must_use]
    pub fn to_array(self) -> [T; 2] {
        [self.x, self.y]
    }

    /// Converts to any crate's [`Vector`].
    ///
    /// ```
    /// # use veer2d::vec2;
    /// let position: glam::Vec2 = vec2(1.0, 2.0).into_vector();
    /// assert_eq!(position, glam::vec2(1.0, 2.0));
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn into_vector<V: Vector<T>>(self) -> V {
        V::from([self.x, self.y])
    }

    /// Adds a `z`, and gives any crate's 3D vector: whatever converts from `[T; 3]`.
    ///
    /// ```
    /// # use veer2d::vec2;
    /// let translation: glam::Vec3 = vec2(3.0, 4.0).extend(1.0);
    /// assert_eq!(translation, glam::vec3(3.0, 4.0, 1.0));
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn extend<W: From<[T; 3]>>(self, z: T) -> W {
        W::from([self.x, self.y, z])
    }

    /// Converts each component as `as` does: from float to integer it truncates, saturates, and
    /// turns NaN into 0; between integers it wraps.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// assert_eq!(vec2(1.9, -300.0).cast::<i8>(), Vec2::new(1, -128));
    /// ```
    #[doc(alias("as_vec2", "as_dvec2", "as_ivec2", "as_uvec2"))]
    #[inline]
    #[must_use]
    pub fn cast<U: Copy + 'static>(self) -> Vec2<U>
    where
        T: AsPrimitive<U>,
    {
        self.map(T::as_)
    }

    /// Converts each component, or gives `None` if one is NaN or beyond the range of `U`.
    ///
    /// A fraction is truncated when `U` is an integer, and rounded when it is a narrower float.
    ///
    /// ```
    /// # use veer2d::{Vec2, vec2};
    /// assert_eq!(vec2(1.9, 255.0).try_cast::<u8>(), Some(Vec2::new(1, 255)));
    /// assert_eq!(vec2(1.9, -1.0).try_cast::<u8>(), None);
    /// assert_eq!(Vec2::new(1e300, 0.0).try_cast::<f32>(), None);
    /// ```
    #[inline]
    #[must_use]
    pub fn try_cast<U: NumCast>(self) -> Option<Vec2<U>>
    where
        T: ToPrimitive,
    {
        Some(Vec2::new(try_cast(self.x)?, try_cast(self.y)?))
    }
}

/// `NumCast`, less what it lets through between floats: NaN, and overflow to infinity.
#[inline]
fn try_cast<T: ToPrimitive, U: NumCast>(value: T) -> Option<U> {
    let before = value.to_f64()?;
    let cast = U::from(value)?;
    let overflowed = before.is_finite() && cast.to_f64()?.is_infinite();
    (!before.is_nan() && !overflowed).then_some(cast)
}

impl<T> From<[T; 2]> for Vec2<T> {
    #[inline(always)]
    fn from([x, y]: [T; 2]) -> Self {
        Self { x, y }
    }
}

impl<T> From<Vec2<T>> for [T; 2] {
    #[inline(always)]
    fn from(vector: Vec2<T>) -> Self {
        [vector.x, vector.y]
    }
}

impl<T> From<(T, T)> for Vec2<T> {
    #[inline(always)]
    fn from((x, y): (T, T)) -> Self {
        Self { x, y }
    }
}

impl<T> From<Vec2<T>> for (T, T) {
    #[inline(always)]
    fn from(vector: Vec2<T>) -> Self {
        (vector.x, vector.y)
    }
}

/// Index 0 is `x` and 1 is `y`. Any other index panics.
impl<T> Index<usize> for Vec2<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, index: usize) -> &T {
        match index {
            0 => &self.x,
            1 => &self.y,
            _ => no_such_component(index),
        }
    }
}

impl<T> IndexMut<usize> for Vec2<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, index: usize) -> &mut T {
        match index {
            0 => &mut self.x,
            1 => &mut self.y,
            _ => no_such_component(index),
        }
    }
}

#[cold]
#[track_caller]
fn no_such_component(index: usize) -> ! {
    panic!("index out of bounds: a Vec2 has 2 components but the index is {index}")
}

/// Yields `x`, then `y`.
impl<T> IntoIterator for Vec2<T> {
    type Item = T;
    type IntoIter = core::array::IntoIter<T, 2>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.to_array().into_iter()
    }
}
