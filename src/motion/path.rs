//! Following waypoints at a constant speed.

use core::iter::once;

use crate::number::Real;
use crate::number::compare::{at_most, clamp_setting};
use crate::vec2::{Vec2, Vector};

/// A place along a list of waypoints. The default is at the first one.
///
/// The cursor borrows nothing: you pass the path to each call, and many cursors can share one. It
/// holds a distance along a leg, not a position, so it loses nothing at corners or far from the
/// origin. A step costs only the legs that it crosses.
///
/// ```
/// use veer2d::{PathCursor, vec2};
///
/// let road = [vec2(0.0, 0.0), vec2(10.0, 0.0), vec2(10.0, 10.0)];
/// let mut cursor = PathCursor::default();
/// let step = cursor.advance(&road, 14.0).unwrap();
/// assert_eq!((step.position, step.direction), (vec2(10.0, 4.0), vec2(0.0, 1.0)));
/// assert_eq!(cursor.advance(&road, 7.0).unwrap().leftover, Some(1.0));
/// ```
#[doc(alias("PathFollow2D", "waypoints"))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PathCursor {
    /// The index of the waypoint that was passed last.
    pub(crate) waypoint: usize,
    /// The distance beyond that waypoint.
    pub(crate) distance: f64,
    /// Where the latest leg with a length starts. It gives the direction at the end of the path,
    /// without a search back through repeated points.
    pub(crate) facing_leg: usize,
}

/// Where a [`PathCursor`] is after a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathStep<V, T = f32> {
    /// The point on the path. At the end it is the last waypoint, bit for bit.
    pub position: V,
    /// The unit direction of travel: on a corner the new one, and at the end the last one. It is
    /// zero if the path has no length. It is veer2d's vector: [`into_vector`](Vec2::into_vector) gives yours.
    pub direction: Vec2<T>,
    /// `Some` of the distance that was not needed, once the cursor is at the end.
    pub leftover: Option<T>,
}

impl PathCursor {
    /// Moves `distance` along `path`, and stops at its end.
    ///
    /// A distance of 0 or less changes nothing, and tells where the cursor is. An empty path or a
    /// NaN distance gives `None`. Repeated points are passed over. The path may change between
    /// calls: if it has become too short the cursor is at its end, and if it grows it goes on.
    ///
    /// ```
    /// # use veer2d::PathCursor;
    /// let step = PathCursor::default().advance(&[[0.0, 0.0], [3.0, 4.0]], 7.0).unwrap();
    /// assert_eq!((step.position, step.leftover), ([3.0, 4.0], Some(2.0)));
    /// ```
    #[inline]
    pub fn advance<T: Real, V: Vector<T>>(
        &mut self,
        path: &[V],
        distance: T,
    ) -> Option<PathStep<V, T>> {
        self.step(path, distance, Self::walk_to_end)
    }

    /// Like [`advance`](Self::advance), but the last waypoint leads back to the first.
    ///
    /// There is no end, so `leftover` is always `None`. Whole laps are skipped, so no distance
    /// costs more than about two. A loop without length stays on its point, and a cursor beyond a
    /// path that has become too short starts again from the first waypoint.
    ///
    /// ```
    /// # use veer2d::PathCursor;
    /// let square = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    /// let step = PathCursor::default().advance_looped(&square, 4003.5).unwrap();
    /// assert_eq!(step.position, [0.0, 0.5]);
    /// ```
    #[inline]
    pub fn advance_looped<T: Real, V: Vector<T>>(
        &mut self,
        path: &[V],
        distance: T,
    ) -> Option<PathStep<V, T>> {
        self.step(path, distance, Self::walk_round)
    }

    /// The index of the waypoint that was passed last.
    #[inline]
    #[must_use]
    pub fn waypoint(&self) -> usize {
        self.waypoint
    }

    /// Handles the input that both kinds of walk treat alike.
    #[inline]
    fn step<T: Real, V>(
        &mut self,
        path: &[V],
        distance: T,
        walk: impl FnOnce(&mut Self, &[V], f64) -> PathStep<V, T>,
    ) -> Option<PathStep<V, T>> {
        if path.is_empty() || distance.is_nan() {
            return None;
        }
        let mut cursor = *self;
        let step = walk(&mut cursor, path, clamp_setting(distance).widen());
        if distance > T::ZERO {
            *self = cursor;
        }
        Some(step)
    }

    #[inline]
    fn walk_to_end<T: Real, V: Vector<T>>(&mut self, path: &[V], distance: f64) -> PathStep<V, T> {
        let last = path.len() - 1;
        self.go_on(distance, self.waypoint < last);
        while self.waypoint < last {
            if let Some(step) = self.stop_on(&Leg::new(path, self.waypoint)) {
                return step;
            }
            self.waypoint += 1;
        }
        let leftover = Some(T::narrow(self.distance));
        let direction = |leg: usize| Leg::<T>::new(path, leg).direction;
        let remembered = self.facing_leg.min(last.saturating_sub(1));
        // Only if the path has changed can the remembered leg be without length, and another not.
        let (facing_leg, direction) = (once(remembered).chain((0..last).rev()))
            .map(|leg| (leg, direction(leg)))
            .find(|&(_, direction)| direction != Vec2::ZERO)
            .unwrap_or_else(|| (remembered, direction(remembered)));
        *self = Self { waypoint: last, distance: 0.0, facing_leg };
        PathStep { position: path[last], direction, leftover }
    }

    #[inline]
    fn walk_round<T: Real, V: Vector<T>>(&mut self, path: &[V], distance: f64) -> PathStep<V, T> {
        self.go_on(distance, self.waypoint < path.len());
        if self.waypoint >= path.len() {
            self.waypoint = 0;
        }
        loop {
            let (at_start_of_lap, mut lap) = (self.distance, 0.0);
            for _ in 0..path.len() {
                let leg = Leg::new(path, self.waypoint);
                if let Some(step) = self.stop_on(&leg) {
                    return step;
                }
                lap += leg.length.widen();
                self.waypoint = next(path, self.waypoint);
            }
            if lap == 0.0 {
                self.distance = 0.0;
                return PathStep { position: path[0], direction: Vec2::ZERO, leftover: None };
            }
            // Rounding may let a distance just short of a lap pass every leg. Then the rest stands.
            if at_start_of_lap >= lap {
                self.distance = at_start_of_lap % lap;
            }
        }
    }

    /// Adds `distance`. What was covered before counts only if its leg still exists.
    #[inline]
    fn go_on(&mut self, distance: f64, leg_exists: bool) {
        self.distance =
            if leg_exists { at_most(self.distance + distance, f64::MAX) } else { distance };
    }

    /// The step, if the cursor stops on its current leg. If not, the leg's length is used up.
    #[inline]
    fn stop_on<T: Real, V: Vector<T>>(&mut self, leg: &Leg<T>) -> Option<PathStep<V, T>> {
        if leg.length != T::ZERO {
            self.facing_leg = self.waypoint;
        }
        if self.distance >= leg.length.widen() {
            self.distance -= leg.length.widen();
            return None;
        }
        let position = (leg.start + leg.direction * T::narrow(self.distance)).into_vector();
        Some(PathStep { position, direction: leg.direction, leftover: None })
    }
}

/// The stretch from one waypoint to the next.
struct Leg<T> {
    start: Vec2<T>,
    direction: Vec2<T>,
    length: T,
}

impl<T: Real> Leg<T> {
    #[inline]
    fn new(path: &[impl Vector<T>], waypoint: usize) -> Self {
        let start = Vec2::from_vector(path[waypoint]);
        let end = Vec2::from_vector(path[next(path, waypoint)]);
        let (direction, length) = (end - start).normalize_and_length();
        Self { start, direction, length }
    }
}

/// The index after `waypoint`, or 0 after the last.
#[inline]
fn next<V>(path: &[V], waypoint: usize) -> usize {
    if waypoint + 1 < path.len() { waypoint + 1 } else { 0 }
}
