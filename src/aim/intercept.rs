//! Leading a moving target.

use crate::number::Real;
use crate::number::compare::{at_least, at_most};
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
    let gap = target - Vec2::from_vector(shooter);
    let time = match usual_time(gap, velocity, speed) {
        Some(time) => time,
        None => any_time(gap, velocity, speed)
            .filter(|&time| speed >= T::ZERO && (target + velocity * time).is_finite())?,
    };
    Some(Intercept { time, point: (target + velocity * time).into_vector() })
}

/// [`any_time`], bit for bit, if the shot is the faster and no number is so small or so large that
/// it needs scaling. Such a shot always hits, at a finite point.
#[inline(always)]
fn usual_time<T: Real>(gap: Vec2<T>, velocity: Vec2<T>, speed: T) -> Option<T> {
    let distance = gap.length();
    let (receding, surplus) = ((gap / distance).dot(velocity), surplus(velocity, speed));
    let time = distance / closing_of_faster_shot(surplus, receding);
    // A NaN in any argument reaches `surplus` or `receding`.
    let (least, most) = (T::narrow(1e-9), T::narrow(1e7));
    let is_usual = at_most(surplus, at_most(distance, speed)) > least
        && receding.abs() > least
        && at_least(distance, speed) < most;
    is_usual.then_some(time)
}

#[cold]
fn any_time<T: Real>(gap: Vec2<T>, velocity: Vec2<T>, speed: T) -> Option<T> {
    let (sight, distance) = gap.normalize_and_length();
    if distance == T::ZERO || speed == T::POSITIVE_INFINITY {
        // Multiplying passes on a distance that is not finite.
        Some(distance * T::ZERO)
    } else {
        Some(distance / closing_speed(sight, velocity, speed)?)
    }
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
    let surplus = surplus(velocity, speed);
    let closing = if surplus <= T::ZERO && receding >= T::ZERO {
        return None;
    } else if surplus < T::ZERO {
        other_side(speed, across)? - receding
    } else {
        closing_of_faster_shot(surplus, receding)
    };
    Some(closing / scale)
}

/// speed² - |velocity|², which is exactly 0 when the two speeds are equal.
#[inline(always)]
fn surplus<T: Real>(velocity: Vec2<T>, speed: T) -> T {
    let target_speed = velocity.length();
    (speed - target_speed) * (speed + target_speed)
}

#[inline(always)]
fn closing_of_faster_shot<T: Real>(surplus: T, receding: T) -> T {
    let forward = (surplus + receding * receding).sqrt();
    // Each case takes the form that does not subtract nearly equal numbers.
    if receding > T::ZERO { surplus / (forward + receding) } else { forward - receding }
}
