//! Leading a moving target.

use crate::number::Real;
use crate::number::compare::at_least;
use crate::vec2::{Vec2, Vector, other_side};

/// When and where a shot meets its target. See [`intercept`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Intercept<V, T = f32> {
    /// The time of flight.
    pub time: T,
    /// The point to aim at.
    pub point: V,
}

/// The earliest hit of a shot with the given `speed` on a target that keeps its velocity.
///
/// It gives `None` if the shot cannot catch the target, if `speed` is negative, and if the time or
/// the point is not finite. A target on the shooter is hit at time 0, and so is any target if
/// `speed` is infinite. The two speeds may be equal, or nearly so.
///
/// If the shot inherits the shooter's velocity, subtract that from `target_velocity`. `point` is
/// then still the point to aim at, but the two meet at `point + shooter_velocity * time`.
///
/// ```
/// # use veer2d::{intercept, vec2};
/// let (turret, creep) = (vec2(0.0, 0.0), vec2(100.0, 0.0));
/// let hit = intercept(turret, creep, vec2(0.0, 6.0), 10.0).unwrap();
/// assert_eq!((hit.time, hit.point), (12.5, vec2(100.0, 75.0)));
/// assert_eq!(intercept(turret, creep, vec2(20.0, 0.0), 10.0), None);
/// ```
#[doc(alias("lead_target", "predict_aim"))]
#[inline(always)]
#[must_use]
pub fn intercept<T: Real, V: Vector<T>>(
    shooter: V,
    target: V,
    target_velocity: impl Vector<T>,
    speed: T,
) -> Option<Intercept<V, T>> {
    let (target, velocity) = (Vec2::from_vector(target), Vec2::from_vector(target_velocity));
    let (sight, distance) = (target - Vec2::from_vector(shooter)).normalize_and_length();
    let time = if distance == T::ZERO || speed == T::POSITIVE_INFINITY {
        // Multiplying passes on a distance that is not finite.
        distance * T::ZERO
    } else {
        distance / closing_speed(sight, velocity, speed)?
    };
    let point = target + velocity * time;
    (speed >= T::ZERO && point.is_finite()).then(|| Intercept { time, point: point.into_vector() })
}

/// How fast the best shot gains on the target along the line of sight, if it gains at all.
///
/// To hit, the shot must match the target's speed across that line. The rest goes along it.
#[inline(always)]
fn closing_speed<T: Real>(sight: Vec2<T>, velocity: Vec2<T>, speed: T) -> Option<T> {
    // A NaN that this drops is passed on by the products below.
    let scale = Vec2::new(at_least(velocity.x.abs(), velocity.y.abs()), speed).moderating_scale();
    let (velocity, speed) = (velocity * scale, speed * scale);
    let (receding, across) = (sight.dot(velocity), sight.perp_dot(velocity));

    // speed² - |velocity|², which is exactly 0 when the two speeds are equal.
    let target_speed = velocity.length();
    let surplus = (speed - target_speed) * (speed + target_speed);
    // Each case takes the form that does not subtract nearly equal numbers.
    let closing = if surplus <= T::ZERO && receding >= T::ZERO {
        return None;
    } else if surplus < T::ZERO {
        other_side(speed, across)? - receding
    } else {
        let forward = (surplus + receding * receding).sqrt();
        if receding > T::ZERO { surplus / (forward + receding) } else { forward - receding }
    };
    Some(closing / scale)
}
