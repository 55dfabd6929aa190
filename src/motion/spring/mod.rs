//! A damped spring, solved in closed form.

mod response;

use crate::number::Real;
use crate::number::compare::{at_least, clamp_setting};
use crate::number::rest::is_negligible;
use crate::rotation::angle::{difference, wrap};
use crate::vec2::{Value, Vec2};

/// The settings of a damped spring: smoothing that has momentum, so it starts gently too.
///
/// [`step`](Self::step) is the exact solution of `x'' = -ω²(x - target) - 2ζω x'`, so it is stable
/// for any `dt`, and the same at any frame rate while the target stands still. You keep the
/// position and the velocity, and one spring can drive any number of them.
///
/// ```
/// use veer2d::{Spring, Vec2, vec2};
///
/// let spring = Spring::critical(0.3);
/// let (mut camera, mut velocity) = (vec2(0.0, 0.0), Vec2::ZERO);
/// for _ in 0..120 {
///     (camera, velocity) = spring.step(camera, velocity, vec2(100.0, 50.0), 1.0 / 60.0);
/// }
/// assert!(camera.is_within(vec2(100.0, 50.0), 0.01));
/// ```
#[doc(alias = "SmoothDamp")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring<T = f32> {
    /// ω, in radians per second. `T::MAX` stands for a spring that takes no time.
    pub(crate) angular_frequency: T,
    /// ζ.
    pub(crate) damping_ratio: T,
}

impl<T: Real> Spring<T> {
    /// A spring that would swing `frequency_hz` times a second if it were not damped.
    ///
    /// With a `damping_ratio` of 0 it swings for ever, below 1 it overshoots and settles, at 1 it
    /// is the quickest that does not swing, and above 1 it creeps. Negative arguments count as 0. A
    /// frequency of 0 pulls at nothing, so the value coasts.
    ///
    /// ```
    /// # use veer2d::Spring;
    /// let (position, _) = Spring::new(1.0_f32, 0.0).step(1.0, 0.0, 0.0, 0.5);
    /// assert!((position + 1.0_f32).abs() < 1e-6);
    /// ```
    #[inline]
    #[must_use]
    pub fn new(frequency_hz: T, damping_ratio: T) -> Self {
        Self {
            angular_frequency: clamp_setting(frequency_hz * T::TAU()),
            damping_ratio: clamp_setting(damping_ratio),
        }
    }

    /// A critically damped spring with ω = 2 / `smooth_time`, like Unity's `SmoothDamp`.
    ///
    /// From rest it covers 59% of the way in `smooth_time`, and 98% in three times that. A
    /// `smooth_time` of 0 or less snaps to the target.
    ///
    /// ```
    /// # use veer2d::Spring;
    /// assert_eq!(Spring::critical(0.0).step(1.0, 5.0, 8.0, 0.016), (8.0, 0.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn critical(smooth_time: T) -> Self {
        let frequency = if smooth_time <= T::ZERO { T::HIGHEST } else { T::TWO / smooth_time };
        Self { angular_frequency: clamp_setting(frequency), damping_ratio: T::ONE }
    }

    /// The position and the velocity after `dt` seconds. A `dt` of 0 or less changes nothing.
    ///
    /// A damped spring comes to rest exactly on a still target, with zero velocity, though long
    /// after it seems to. An undamped one gains or loses size by rounding: about 2% in an hour at
    /// 240 fps in `f32`. For a swing that lasts, step from its start by the whole time instead.
    ///
    /// The target counts as having jumped at the start of the frame, so the lag behind a moving one
    /// depends on the frame rate. For that, use [`step_moving`](Self::step_moving).
    ///
    /// ```
    /// # use veer2d::Spring;
    /// let (position, velocity) = Spring::critical(1.0).step(0.0, 0.0, 100.0, 1.0);
    /// assert!((59.0..60.0).contains(&position) && velocity > 0.0);
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn step<K, X: Value<T, K>>(self, position: X, velocity: X, target: X, dt: T) -> (X, X) {
        // This comes before any branch, so that a loop with one `dt` computes it once.
        let response = self.response(at_least(dt, T::ZERO));
        if dt <= T::ZERO {
            return (position, velocity);
        }
        let (start, velocity, target) =
            (position.to_plane(), velocity.to_plane(), target.to_plane());
        let offset = start - target;
        let new_offset = offset * response.offset_kept + velocity * response.offset_per_velocity;
        let new_velocity =
            offset * response.velocity_per_offset + velocity * response.velocity_kept;
        let (mut position, mut velocity_after) = (target + new_offset, new_velocity);
        let is_ending = |axis: usize| {
            let is_moving = (offset[axis] != T::ZERO) | (velocity[axis] != T::ZERO);
            is_moving
                & ((position[axis] == start[axis])
                    | is_negligible(new_offset[axis])
                    | self.is_near(offset[axis], target[axis]))
        };
        if response.is_damped & (is_ending(0) | is_ending(1)) {
            let is_nothing = |vector: Vec2<T>| is_negligible(vector.x) & is_negligible(vector.y);
            let is_there = is_nothing(new_offset) & is_nothing(new_velocity);
            let on_axis = |axis: usize| {
                let (before, after) =
                    ((start[axis], velocity[axis]), (position[axis], new_velocity[axis]));
                self.come_to_rest(before, after, target[axis], is_there)
            };
            ((position.x, velocity_after.x), (position.y, velocity_after.y)) =
                (on_axis(0), on_axis(1));
        }
        (X::from_plane(position), X::from_plane(velocity_after))
    }

    /// [`step`](Self::step) after a target that went in a line from `target_before` to `target_now`.
    ///
    /// It is exact for such a target, so a camera trails a runner by the same distance at any frame
    /// rate: for [`critical`](Self::critical), the speed times `smooth_time`. With a still target it
    /// equals `step`. A `dt` of 0 or less changes nothing.
    ///
    /// ```
    /// # use veer2d::Spring;
    /// let (mut camera, mut speed, mut runner, dt) = (0.0, 0.0, 0.0_f32, 0.1);
    /// for _ in 0..30 {
    ///     (camera, speed) = Spring::critical(0.2).step_moving(camera, speed, runner, runner + 60.0, dt);
    ///     runner += 60.0;
    /// }
    /// assert!((runner - camera - 120.0_f32).abs() < 0.01);
    /// ```
    #[inline]
    #[must_use]
    pub fn step_moving<K, X: Value<T, K>>(
        self,
        position: X,
        velocity: X,
        target_before: X,
        target_now: X,
        dt: T,
    ) -> (X, X) {
        let (position, velocity) = self.step(position, velocity, target_before, dt);
        if dt <= T::ZERO {
            return (position, velocity);
        }
        // The equation is linear, so the answer to the target's run is added to that for a still one.
        let (followed, pull) = self.response_to_run(dt);
        let (before, now) = (target_before.to_plane(), target_now.to_plane());
        let (mut position, mut velocity) = (position.to_plane(), velocity.to_plane());
        for axis in (0..2).filter(|&axis| now[axis] != before[axis]) {
            let run = now[axis] - before[axis];
            position[axis] =
                now[axis] + ((position[axis] - before[axis]) - run * (T::ONE - followed));
            velocity[axis] += run * pull / dt;
        }
        (X::from_plane(position), X::from_plane(velocity))
    }

    /// [`step`](Self::step) for an angle, the short way round. The angle comes back in (-π, π].
    ///
    /// ```
    /// # use veer2d::Spring;
    /// let (angle, turn_rate) = Spring::critical(0.5).step_angle(3.1_f32, 0.0, -3.0, 0.5);
    /// assert!(angle < -3.0 && turn_rate > 0.0);
    /// ```
    #[doc(alias = "SmoothDampAngle")]
    #[inline]
    #[must_use]
    pub fn step_angle(self, angle: T, angular_velocity: T, target: T, dt: T) -> (T, T) {
        let (from, to, gap) = (wrap(angle), wrap(target), difference(angle, target));
        // The short way may cross the half turn. Moving the start by a turn is exact near there.
        let crosses = (to - from - gap).abs() > T::PI() && dt > T::ZERO;
        let start = if crosses { from + T::TAU().copysign(to - from) } else { from };
        let (angle, velocity) = self.step(start, angular_velocity, to, dt);
        (wrap(angle), velocity)
    }

    /// How many times a second the spring would swing if it were not damped.
    #[inline]
    #[must_use]
    pub fn frequency_hz(&self) -> T {
        self.angular_frequency / T::TAU()
    }

    /// The damping ratio, which is 1 for [`critical`](Self::critical).
    #[inline]
    #[must_use]
    pub fn damping_ratio(&self) -> T {
        self.damping_ratio
    }
}
