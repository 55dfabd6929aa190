//! A walker's settings, as a walk uses them.

use super::limits::{MOST_LEVERAGE, STEEPEST_STAIRS};
use super::walker::Walker;
use crate::number::Real;
use crate::number::compare::{at_least, clamp_finite};
use crate::shape::Rect;
use crate::solver::{Upright, angle_tolerance};
use crate::vec2::{Vec2, Vec2d};

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub(super) upright: Upright,
    pub(super) gravity: f64,
    pub(super) step_height: f64,
    /// How many times its run, and its fall, a body may travel along a slope.
    leverage: Vec2d,
}

impl Settings {
    /// For a body with the given bounds.
    pub(super) fn new<T: Real, V>(
        walker: &Walker<V, T>,
        Rect { min, max, .. }: Rect<V, T>,
    ) -> Self {
        let limit = Vec2d::from_angle(walker.max_slope.widen());
        let step_height = walker.step_height.widen();
        let leverage = |share: f64| 1.0 / at_least(share, 1.0 / MOST_LEVERAGE);
        let stairs = if step_height > 0.0 { STEEPEST_STAIRS + 1.0 } else { 1.0 };
        Self {
            upright: Upright {
                up: walker.up.widen().normalize(),
                limit,
                angle_tolerance: angle_tolerance::<T>(),
                body_size: (max.widen() - min.widen()).length(),
            },
            // Times are divided by it, so it must not be -0.0.
            gravity: walker.gravity.widen() + 0.0,
            step_height,
            leverage: Vec2::new(at_least(leverage(limit.x), stairs), leverage(limit.y)),
        }
    }

    /// How far from its start a body may go by itself.
    pub(super) fn range(&self, velocity: Vec2d, time: f64) -> f64 {
        let up = self.upright.up;
        let fall = clamp_finite(self.gravity * time);
        let speeds = Vec2d::new(velocity.perp_dot(up).abs(), velocity.dot(up).abs() + fall);
        speeds.dot(self.leverage) * time + self.step_height
    }

    /// The position and the velocity after a time in which nothing is met.
    pub(super) fn flight(&self, start: Vec2d, velocity: Vec2d, time: f64) -> (Vec2d, Vec2d) {
        let fall = self.upright.up * clamp_finite(self.gravity * time);
        (start + (velocity - fall / 2.0) * time, velocity - fall)
    }
}
