//! A position that does not lose small steps.

use crate::number::Real;
use crate::number::compare::at_least;
use crate::vec2::{Vec2, Vector};

/// A position that keeps its true speed far from the origin, and reports arrival.
///
/// At 100,000 units, `f32` values are 0.008 apart, so a slow unit at a high frame rate moves too
/// fast, too slowly or not at all. A `Mover` carries what each step lost to rounding into the next.
/// To teleport, make a new one.
///
/// ```
/// use veer2d::{Mover, move_towards, vec2};
///
/// let (start, target) = (vec2(100_000.0, 0.0), vec2(100_010.0, 0.0));
/// let (mut plain, mut mover) = (start, Mover::new(start));
/// for _ in 0..1000 {
///     plain = move_towards(plain, target, 0.002);
///     mover.move_towards(target, 0.002);
/// }
/// assert_eq!((plain.x, mover.position().x), (100_000.0, 100_002.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover<V, T = f32> {
    pub(crate) position: V,
    /// The true position less `position`. It is too small to change `position` when added.
    pub(crate) remainder: Vec2<T>,
}

impl<T: Real, V: Vector<T>> Mover<V, T> {
    /// A mover at exactly `position`.
    #[inline]
    #[must_use]
    pub fn new(position: V) -> Self {
        Self { position, remainder: Vec2::ZERO }
    }

    /// The true position, rounded to the nearest floats.
    #[inline]
    #[must_use]
    pub fn position(&self) -> V {
        self.position
    }

    /// Moves by `offset`, such as `velocity * dt`. A zero offset changes nothing.
    ///
    /// ```
    /// # use veer2d::Mover;
    /// let mut mover = Mover::new([1e8_f32, 0.0]);
    /// for _ in 0..16 {
    ///     mover.translate([1.0, 0.0]);
    /// }
    /// assert_eq!(mover.position(), [100_000_016.0, 0.0]);
    /// ```
    #[inline]
    pub fn translate(&mut self, offset: impl Vector<T>) {
        let offset = Vec2::from_vector(offset);
        if offset == Vec2::ZERO {
            return;
        }
        // Knuth's two-sum: the rounding error of an addition is itself a float, and this finds it.
        let (start, step) = (Vec2::from_vector(self.position), offset + self.remainder);
        let end = start + step;
        let taken = end - start;
        self.remainder = (start - (end - taken)) + (step - taken);
        self.position = end.into_vector();
    }

    /// Moves straight towards `target` by at most `max_distance`.
    ///
    /// On arrival the position is `target` bit for bit, and the result is `Some` of the distance
    /// that was not needed. It stays `Some` for as long as the mover is on the target, in a pause
    /// too. Elsewhere a step of 0 changes nothing, and a negative one moves away. A NaN is passed
    /// on to the position, and gives `None`.
    ///
    /// ```
    /// # use veer2d::Mover;
    /// let mut mover = Mover::new([0.0, 0.0]);
    /// assert_eq!(mover.move_towards([5.0, 0.0], 3.0), None);
    /// assert_eq!(mover.move_towards([5.0, 0.0], 3.0), Some(1.0));
    /// ```
    #[inline]
    pub fn move_towards(&mut self, target: V, max_distance: T) -> Option<T> {
        let gap = Vec2::from_vector(target) - Vec2::from_vector(self.position) - self.remainder;
        let (direction, distance) = gap.normalize_and_length();
        let reach = at_least(max_distance, T::ZERO);
        if reach >= distance {
            if max_distance != T::ZERO {
                *self = Self::new(target);
            }
            return Some(reach - distance);
        }
        self.translate(direction * max_distance);
        None
    }
}
