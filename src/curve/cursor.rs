//! Following curves at a constant speed.

use core::ops::ControlFlow::{self, Break, Continue};

use super::bezier::CubicBezier;
use super::velocity::Walk;
use crate::motion::path::PathStep;
use crate::number::Real;
use crate::number::compare::{at_least, clamp_setting};
use crate::vec2::{Vec2, Vector};

/// A place along a list of curves. The default is at the start of the first.
///
/// It is a [`PathCursor`](crate::PathCursor) for curves: it borrows nothing, and many can share one
/// path. Its speed is constant to 0.1% at any frame rate, and its direction is the true tangent. A
/// step costs only the curves that it crosses.
///
/// ```
/// use veer2d::curve::{CurveCursor, spline_looped};
/// use veer2d::{circle_points, vec2};
///
/// let posts: Vec<_> = circle_points(vec2(0.0, 0.0), 50.0, 12).collect();
/// let patrol: Vec<_> = spline_looped(&posts).collect();
/// let step = CurveCursor::default().advance_looped(&patrol, 78.5).unwrap();
/// assert!(step.position.is_within(vec2(0.0, 50.0), 0.1));
/// ```
#[doc(alias("PathFollow2D", "arc_length"))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CurveCursor {
    pub(crate) curve: usize,
    pub(crate) t: f64,
}

impl CurveCursor {
    /// Moves `distance` along `path`, and stops at its end, which it reaches bit for bit.
    ///
    /// A distance of 0 or less changes nothing, and tells where the cursor is. An empty path or a
    /// NaN distance gives `None`. Curves that are points are passed over. The path may change
    /// between calls: if it has become too short the cursor is at its end, and if it grows it goes on.
    ///
    /// ```
    /// # use veer2d::curve::{CubicBezier, CurveCursor};
    /// let road = [CubicBezier::from_quadratic([0.0, 0.0], [3.0, 0.0], [6.0, 0.0])];
    /// let step = CurveCursor::default().advance(&road, 8.0_f32).unwrap();
    /// assert_eq!((step.position, step.leftover), ([6.0, 0.0], Some(2.0)));
    /// ```
    #[inline]
    pub fn advance<T: Real, V: Vector<T>>(
        &mut self,
        path: &[CubicBezier<V, T>],
        distance: T,
    ) -> Option<PathStep<V, T>> {
        self.step(path, distance, |cursor, distance| match cursor.walk(path, distance) {
            Break(step) => step,
            Continue(covered) => {
                let mut directions = path.iter().rev().map(|curve| curve.velocity().direction(1.0));
                let direction =
                    directions.find(|&direction| direction != Vec2::ZERO).unwrap_or(Vec2::ZERO);
                let leftover = Some(T::narrow(at_least(distance - covered, 0.0)));
                PathStep {
                    position: path[path.len() - 1].points()[3],
                    direction: Vec2::narrow(direction),
                    leftover,
                }
            }
        })
    }

    /// Like [`advance`](Self::advance), but the end of the last curve leads to the start of the first.
    ///
    /// There is no end, so `leftover` is always `None`. Whole laps are skipped, so no distance costs
    /// more than about three. A loop without length stays on its first point, and a cursor beyond a
    /// path that has become too short starts again.
    ///
    /// ```
    /// # use veer2d::curve::{CubicBezier, CurveCursor};
    /// let belt = [CubicBezier::from_quadratic([0.0, 0.0], [3.0, 0.0], [6.0, 0.0])];
    /// assert_eq!(CurveCursor::default().advance_looped(&belt, 6001.5_f32).unwrap().position, [1.5, 0.0]);
    /// ```
    #[inline]
    pub fn advance_looped<T: Real, V: Vector<T>>(
        &mut self,
        path: &[CubicBezier<V, T>],
        distance: T,
    ) -> Option<PathStep<V, T>> {
        self.step(path, distance, |cursor, mut distance| {
            // After the rest of this lap comes a whole one, which measures it, and then what is left
            // over. Rounding can carry that round once more.
            for round in 0..4 {
                match cursor.walk(path, distance) {
                    Break(step) => return step,
                    Continue(lap) if round == 1 && distance >= lap && lap > 0.0 => distance %= lap,
                    Continue(covered) => distance = at_least(distance - covered, 0.0),
                }
                *cursor = Self::default();
            }
            PathStep { position: path[0].points()[0], direction: Vec2::ZERO, leftover: None }
        })
    }

    /// The index of the curve that the cursor is on. At the end of a path, it is the number of curves.
    #[inline]
    #[must_use]
    pub fn curve(&self) -> usize {
        self.curve
    }

    /// Handles the input that both kinds of walk treat alike.
    #[inline]
    fn step<T: Real, V>(
        &mut self,
        path: &[CubicBezier<V, T>],
        distance: T,
        walk: impl FnOnce(&mut Self, f64) -> PathStep<V, T>,
    ) -> Option<PathStep<V, T>> {
        if path.is_empty() || distance.is_nan() {
            return None;
        }
        let mut cursor = *self;
        let step = walk(&mut cursor, clamp_setting(distance).widen());
        // A curve with a NaN gives a NaN place, which must not outlast that curve.
        if distance > T::ZERO && !cursor.t.is_nan() {
            *self = cursor;
        }
        Some(step)
    }

    /// Breaks with the step, or goes on with the distance that it took to get to the end of the path.
    #[inline]
    fn walk<T: Real, V: Vector<T>>(
        &mut self,
        path: &[CubicBezier<V, T>],
        distance: f64,
    ) -> ControlFlow<PathStep<V, T>, f64> {
        let mut covered = 0.0;
        while let Some(curve) = path.get(self.curve) {
            let velocity = curve.velocity();
            match velocity.walk::<T>(self.t, at_least(distance - covered, 0.0), distance) {
                Walk::StoppedAt(t) => {
                    self.t = t;
                    let (position, direction) =
                        (Vec2::narrow(curve.wide_point(t)), Vec2::narrow(velocity.direction(t)));
                    return Break(PathStep {
                        position: position.into_vector(),
                        direction,
                        leftover: None,
                    });
                }
                Walk::Covered(length) => covered += length,
            }
            *self = Self { curve: self.curve + 1, t: 0.0 };
        }
        *self = Self { curve: path.len(), t: 0.0 };
        Continue(covered)
    }
}
