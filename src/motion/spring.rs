//! A damped spring, solved in closed form.

use crate::math::{Decay, sin_cos};
use crate::number::Real;
use crate::number::compare::{at_least, clamp_finite, clamp_setting};
use crate::number::rest::{is_negligible, next_float};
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

/// What one step does to the offset from the target and to the velocity: a 2 by 2 matrix.
struct Response<T> {
    offset_kept: T,
    offset_per_velocity: T,
    velocity_per_offset: T,
    velocity_kept: T,
    /// Whether it would ever come to rest.
    is_damped: bool,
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
    /// depends on the frame rate.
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
        if response.is_damped {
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

    /// The position and the velocity on one axis, corrected where rounding would keep them going.
    #[inline(always)]
    fn come_to_rest(
        self,
        (from, speed): (T, T),
        (to, new_speed): (T, T),
        target: T,
        is_there: bool,
    ) -> (T, T) {
        let Self { angular_frequency: omega, damping_ratio: zeta } = self;
        let (offset, new_offset) = (from - target, to - target);
        // A lost step matters unless the spring is picking up speed, and will soon move by itself.
        let is_stuck = (to == from) & (new_speed.abs() <= speed.abs());
        // In a swing of a few floats, rounding can put back the energy that the damping takes out.
        let few_floats = target.abs() * T::epsilon() * T::TWO;
        let is_tiny =
            (offset.abs() * zeta <= few_floats) & (speed.abs() * zeta <= few_floats * omega);
        let energy =
            |offset: T, speed: T| (Vec2::new(offset, speed / omega) / few_floats).length_squared();
        let is_sustained = is_tiny && energy(new_offset, new_speed) >= energy(offset, speed);

        if (is_there | is_stuck & is_tiny & (new_offset == T::ZERO))
            & ((new_offset != T::ZERO) | (new_speed != T::ZERO))
        {
            (target, T::ZERO)
        } else if (is_stuck | is_sustained) & (new_offset != T::ZERO) {
            (next_float(to, -new_offset), new_speed)
        } else {
            (to, new_speed)
        }
    }

    #[inline(always)]
    fn response(self, dt: T) -> Response<T> {
        let Self { angular_frequency: omega, damping_ratio: zeta } = self;
        // The formulas measure time in units of 1/ω. For a spring that snaps, any `dt` is long.
        let tau = clamp_finite(omega * if omega == T::HIGHEST { at_least(dt, T::ONE) } else { dt });
        // √|1 - ζ²|, in a form that neither cancels near 1 nor overflows.
        let root = (T::ONE - zeta).abs().sqrt() * (T::ONE + zeta).sqrt();

        // `kick` is the offset that results from a unit velocity. Both forms divide a small
        // quantity that is accurate by `root`, so they meet smoothly at ζ = 1.
        let (offset_kept, kick, velocity_kept) = if zeta > T::ONE {
            let slow_rate = T::ONE / (zeta + root);
            let slow = Decay::by_exponent(slow_rate * tau).remaining;
            let fast = Decay::by_exponent(root * tau * T::TWO);
            let kick = slow * fast.lost / root * T::HALF;
            (slow + slow_rate * kick, kick, slow * fast.remaining - slow_rate * kick)
        } else {
            let envelope = Decay::by_exponent(zeta * tau).remaining;
            let (sin, cos) = sin_cos(clamp_finite(root * tau));
            let kick = envelope * if root == T::ZERO { tau } else { sin / root };
            (envelope * cos + zeta * kick, kick, envelope * cos - zeta * kick)
        };

        // A spring that is too slow to have any effect coasts, where the quotient would be 0/0.
        let coasts = tau * (T::ONE + zeta) < T::epsilon() * T::epsilon();
        Response {
            offset_kept,
            offset_per_velocity: if coasts { dt } else { kick / omega },
            velocity_per_offset: -kick * omega,
            velocity_kept,
            is_damped: (zeta > T::ZERO) & !coasts,
        }
    }
}
