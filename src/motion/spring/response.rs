//! The closed form of a damped spring, and what brings its rounded steps to rest.

use super::Spring;
use crate::math::{Decay, sin_cos};
use crate::number::Real;
use crate::number::compare::{at_least, at_most, clamp_finite};
use crate::number::rest::next_float;
use crate::vec2::Vec2;

/// What one step does to the offset from the target and to the velocity: a 2 by 2 matrix.
pub(crate) struct Response<T> {
    pub(crate) offset_kept: T,
    pub(crate) offset_per_velocity: T,
    pub(crate) velocity_per_offset: T,
    pub(crate) velocity_kept: T,
    /// Whether it would ever come to rest.
    pub(crate) is_damped: bool,
}

impl<T: Real> Spring<T> {
    /// Whether an offset is so small that its damping may be lost to rounding.
    #[inline(always)]
    pub(super) fn is_near(self, offset: T, target: T) -> bool {
        offset.abs() * self.damping_ratio <= few_floats(target)
    }

    /// The position and the velocity on one axis, corrected where rounding would keep them going.
    ///
    /// `batch::spring` has the same rules for a register, and must agree with these.
    #[cold]
    pub(super) fn come_to_rest(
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
        let few_floats = few_floats(target);
        let is_tiny = self.is_near(offset, target) & (speed.abs() * zeta <= few_floats * omega);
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
    pub(crate) fn response(self, dt: T) -> Response<T> {
        let Self { angular_frequency: omega, damping_ratio: zeta } = self;
        let tau = self.phase(dt);
        let (offset_kept, kick, velocity_kept) = swing(zeta, tau);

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

    /// How a spring at rest follows a target that makes a run of 1 during `dt`: the share of the run
    /// that it makes, and its velocity times `dt`.
    #[inline]
    pub(super) fn response_to_run(self, dt: T) -> (T, T) {
        // For a short frame the share is a small difference, so `f32` gets the digits of `f64`.
        let (zeta, tau) = (self.damping_ratio.widen(), self.phase(dt).widen());
        let (offset_kept, kick, _) = swing(zeta, tau);
        // These bounds hold for any damping, and take over where the differences are only rounding.
        let pull = at_most(at_least(1.0 - offset_kept, 0.0), tau * tau / 2.0);
        let followed = if tau == 0.0 { 0.0 } else { 1.0 - (kick + zeta * pull * 2.0) / tau };
        let most = at_most(tau * tau / 6.0, tau / (4.0 * zeta));
        (T::narrow(at_most(at_least(followed, 0.0), most)), T::narrow(pull))
    }

    /// The formulas measure time in units of 1/ω. For a spring that snaps, any `dt` is long.
    #[inline(always)]
    fn phase(self, dt: T) -> T {
        let omega = self.angular_frequency;
        clamp_finite(omega * if omega == T::HIGHEST { at_least(dt, T::ONE) } else { dt })
    }
}

/// After the time `tau`: what is kept of an offset, the kick, and what is kept of a velocity.
#[inline(always)]
fn swing<T: Real>(zeta: T, tau: T) -> (T, T, T) {
    // √|1 - ζ²|, in a form that neither cancels near 1 nor overflows.
    let root = (T::ONE - zeta).abs().sqrt() * (T::ONE + zeta).sqrt();

    // `kick` is the offset that results from a unit velocity. Both forms divide a small
    // quantity that is accurate by `root`, so they meet smoothly at ζ = 1.
    if zeta > T::ONE {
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
    }
}

#[inline(always)]
fn few_floats<T: Real>(place: T) -> T {
    place.abs() * T::epsilon() * T::TWO
}
