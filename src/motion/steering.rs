//! Steering with limited acceleration.

use crate::number::Real;
use crate::number::compare::{at_least, clamp_setting, min};
use crate::vec2::{Vec2, Vector};

/// The share of its acceleration with which `arrive` plans to brake. The rest absorbs rounding, and
/// the last, shorter step, which can ask for 9/8 of the plan.
const PLANNED_BRAKING: f64 = 0.875;

/// The limits of a unit that has inertia.
///
/// Each method returns the new velocity; then move with `position += velocity * dt`. The velocity
/// changes by at most `max_acceleration * dt`, so a unit that was pushed beyond `max_speed` slows
/// down gradually. A `dt` of 0 or less changes nothing.
///
/// ```
/// use veer2d::{Steering, Vec2, vec2};
///
/// let (ship, dock, dt) = (Steering::new(50.0, 100.0), vec2(80.0, 60.0), 1.0 / 60.0);
/// let (mut position, mut velocity) = (Vec2::ZERO, Vec2::ZERO);
/// for _ in 0..180 {
///     velocity = ship.arrive(position, velocity, dock, dt);
///     position += velocity * dt;
/// }
/// assert_eq!((position, velocity), (dock, Vec2::ZERO));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steering<T = f32> {
    pub(crate) max_speed: T,
    pub(crate) max_acceleration: T,
}

impl<T: Real> Steering<T> {
    /// Sets the limits. A negative one counts as 0, and an infinite one as `T::MAX`.
    #[inline]
    #[must_use]
    pub fn new(max_speed: T, max_acceleration: T) -> Self {
        Self {
            max_speed: clamp_setting(max_speed),
            max_acceleration: clamp_setting(max_acceleration),
        }
    }

    /// Heads for `target` at full speed, and so overshoots it. Exactly on the target, it brakes.
    ///
    /// ```
    /// # use veer2d::Steering;
    /// let velocity = Steering::new(5.0, 2.0).seek([0.0, 0.0], [0.0, 0.0], [9.0, 0.0], 0.5);
    /// assert_eq!(velocity, [1.0, 0.0]);
    /// ```
    #[inline]
    #[must_use]
    pub fn seek<V: Vector<T>>(self, position: V, velocity: V, target: V, dt: T) -> V {
        let towards = Vec2::from_vector(position).direction_to(Vec2::from_vector(target));
        self.accelerate(velocity, towards * self.max_speed, dt)
    }

    /// Heads away from `target` at full speed. Exactly on it, it keeps its course, or takes +x.
    ///
    /// ```
    /// # use veer2d::Steering;
    /// let velocity = Steering::new(5.0, 2.0).flee([0.0, 0.0], [0.0, 0.0], [9.0, 0.0], 60.0);
    /// assert_eq!(velocity, [-5.0, 0.0]);
    /// ```
    #[inline]
    #[must_use]
    pub fn flee<V: Vector<T>>(self, position: V, velocity: V, target: V, dt: T) -> V {
        let away = Vec2::from_vector(position) - Vec2::from_vector(target);
        let course = if away == Vec2::ZERO { Vec2::from_vector(velocity) } else { away };
        self.accelerate(velocity, course.normalize_or_x() * self.max_speed, dt)
    }

    /// Heads for `target`, and brakes in time.
    ///
    /// With a steady `dt` and room to brake, the unit comes to rest on the target without passing
    /// it. Far from the origin at a high frame rate, the last steps are too small for a plain
    /// position to take: move a [`Mover`](crate::Mover) by `velocity * dt` instead.
    ///
    /// ```
    /// # use veer2d::Steering;
    /// let [speed, _] = Steering::new(5.0, 2.0).arrive([0.0, 0.0], [5.0, 0.0], [6.0, 0.0], 0.25);
    /// assert_eq!(speed, 4.5);
    /// ```
    #[inline]
    #[must_use]
    pub fn arrive<V: Vector<T>>(self, position: V, velocity: V, target: V, dt: T) -> V {
        let gap = Vec2::from_vector(target) - Vec2::from_vector(position);
        let (towards, distance) = gap.normalize_and_length();
        let speed = min(self.speed_to_stop_in(distance, dt), self.max_speed);
        self.accelerate(velocity, towards * speed, dt)
    }

    /// The highest speed from which braking, frame by frame, ends after `distance`.
    #[inline]
    fn speed_to_stop_in(self, distance: T, dt: T) -> T {
        let braking = self.max_acceleration * T::narrow(PLANNED_BRAKING);
        let per_frame = braking * dt;
        // The speed that lands in this frame, a shade low so that rounding cannot pass the target.
        let landing = distance / dt * (T::ONE - T::narrow(4.0) * T::epsilon());
        if landing <= per_frame {
            return landing;
        }
        // Speeds of v, v - s, v - 2s and so on cover v (v + s) / 2b in all. This solves that for v.
        let half_frame = per_frame * T::HALF;
        Vec2::new(half_frame, braking.sqrt() * (distance * T::TWO).sqrt()).hypot() - half_frame
    }

    #[inline]
    fn accelerate<V: Vector<T>>(self, velocity: V, desired: Vec2<T>, dt: T) -> V {
        let change = self.max_acceleration * at_least(dt, T::ZERO);
        Vec2::from_vector(velocity).move_towards(desired, change).into_vector()
    }
}
