//! Steering with limited acceleration.

use crate::number::Real;
use crate::number::compare::{at_least, clamp_setting, min};
use crate::vec2::{Vec2, Vector};

/// The share of its acceleration with which `arrive` plans to brake. The rest absorbs rounding.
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

    /// The top speed.
    #[inline]
    #[must_use]
    pub fn max_speed(&self) -> T {
        self.max_speed
    }

    /// The most that the velocity changes in a second.
    #[inline]
    #[must_use]
    pub fn max_acceleration(&self) -> T {
        self.max_acceleration
    }

    /// Changes `velocity` towards `desired`, which is first capped at the top speed.
    ///
    /// Use it to blend wishes within the limits, such as [`arrival_velocity`](Self::arrival_velocity)
    /// and [`separation`](crate::separation).
    ///
    /// ```
    /// assert_eq!(veer2d::Steering::new(5.0, 2.0).steer([4.0, 0.0], [90.0, 0.0], 1.0), [5.0, 0.0]);
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn steer<V: Vector<T>>(self, velocity: V, desired: V, dt: T) -> V {
        self.accelerate(velocity, Vec2::from_vector(desired).clamp_length_max(self.max_speed), dt)
    }

    /// Heads for `target` at full speed, and so overshoots it. Exactly on the target, it brakes.
    ///
    /// ```
    /// # use veer2d::Steering;
    /// let velocity = Steering::new(5.0, 2.0).seek([0.0, 0.0], [0.0, 0.0], [9.0, 0.0], 0.5);
    /// assert_eq!(velocity, [1.0, 0.0]);
    /// ```
    #[inline(always)]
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
    #[inline(always)]
    #[must_use]
    pub fn flee<V: Vector<T>>(self, position: V, velocity: V, target: V, dt: T) -> V {
        let away = Vec2::from_vector(position) - Vec2::from_vector(target);
        let course = if away == Vec2::ZERO { Vec2::from_vector(velocity) } else { away };
        self.accelerate(velocity, course.normalize_or_x() * self.max_speed, dt)
    }

    /// Heads for `target`, and brakes in time.
    ///
    /// With room to brake, the unit comes to rest on the target without passing it, as long as `dt`
    /// stays within a third of its mean. Far from the origin at a high frame rate, the last steps
    /// are too small for a plain position to take: move a [`Mover`](crate::Mover) by
    /// `velocity * dt` instead.
    ///
    /// On the target, a velocity of about 1e-8 can be left, in any direction. So turn the unit to face
    /// its velocity only while that is more than a visible speed.
    ///
    /// ```
    /// # use veer2d::Steering;
    /// let [speed, _] = Steering::new(5.0, 2.0).arrive([0.0, 0.0], [5.0, 0.0], [6.0, 0.0], 0.25);
    /// assert_eq!(speed, 4.5);
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn arrive<V: Vector<T>>(self, position: V, velocity: V, target: V, dt: T) -> V {
        self.steer(velocity, self.arrival_velocity(position, target, dt), dt)
    }

    /// The velocity that [`arrive`](Self::arrive) steers for: as fast as still leaves room to brake.
    ///
    /// It is zero on the target. A `dt` of 0 or less counts as a very short frame.
    ///
    /// ```
    /// assert_eq!(veer2d::Steering::new(5.0, 2.0).arrival_velocity([0.0, 0.0], [0.0, 90.0], 0.1), [0.0, 5.0]);
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn arrival_velocity<V: Vector<T>>(self, position: V, target: V, dt: T) -> V {
        let gap = Vec2::from_vector(target) - Vec2::from_vector(position);
        let (towards, distance) = gap.normalize_and_length();
        let dt = if dt <= T::ZERO { T::SMALLEST_NORMAL } else { dt };
        (towards * min(self.speed_to_stop_in(distance, dt), self.max_speed)).into_vector()
    }

    /// The highest speed from which braking, frame by frame, ends within `distance`.
    ///
    /// The frames to come may be as short as half of this one, and short frames brake later.
    #[inline(always)]
    fn speed_to_stop_in(self, distance: T, dt: T) -> T {
        let braking = self.max_acceleration * T::narrow(PLANNED_BRAKING);
        let per_half_frame = braking * dt * T::HALF;
        // The speed that lands in this frame, a shade low so that rounding cannot pass the target.
        let landing = distance / dt * (T::ONE - T::narrow(4.0) * T::epsilon());
        if landing <= per_half_frame {
            return landing;
        }
        // With h for `per_half_frame`, this frame covers v dt, and the rest at most (v - h/2)² / 2b.
        // This solves their sum for v.
        let root =
            Vec2::new(per_half_frame * T::SQRT_2(), braking.sqrt() * (distance * T::TWO).sqrt());
        root.hypot() - per_half_frame * T::narrow(1.5)
    }

    #[inline(always)]
    fn accelerate<V: Vector<T>>(self, velocity: V, desired: Vec2<T>, dt: T) -> V {
        let change = self.max_acceleration * at_least(dt, T::ZERO);
        Vec2::from_vector(velocity).move_towards(desired, change).into_vector()
    }
}
