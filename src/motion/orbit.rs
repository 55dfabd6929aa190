//! Circling a point.

use crate::number::Real;
use crate::number::compare::clamp_finite;
use crate::vec2::{Vec2, Vector};

/// The point to steer for in order to circle `center` at about `radius`.
///
/// It is `center + n * radius + n.perp() * lead`, where `n` is the unit vector from the centre to
/// `position`, or +x on the centre. A positive `lead` circles counter-clockwise when y is up, and a
/// negative one the other way.
///
/// The point lies on the tangent, outside the circle. That cancels the corner which a chaser cuts:
/// aiming at a point on the circle would settle well inside it. To ride the circle exactly, see
/// [`orbit_step`].
///
/// ```
/// # use veer2d::{move_towards, orbit_target, vec2};
/// let (planet, mut ship) = (vec2(0.0, 0.0), vec2(20.0, 0.0));
/// assert_eq!(orbit_target(ship, planet, 5.0, 2.0), vec2(5.0, 2.0));
/// for _ in 0..600 {
///     ship = move_towards(ship, orbit_target(ship, planet, 5.0, 2.0), 6.0 / 60.0);
/// }
/// assert!((ship.distance(planet) - 5.0).abs() < 0.05);
/// ```
#[inline]
#[must_use]
pub fn orbit_target<T: Real, V: Vector<T>>(position: V, center: V, radius: T, lead: T) -> V {
    let center = Vec2::from_vector(center);
    let outward = (Vec2::from_vector(position) - center).normalize_or_x();
    (center + outward * radius + outward.perp() * lead).into_vector()
}

/// Puts an `offset` from some centre on the circle of `radius`, and moves it `arc` along.
///
/// This is the exact orbit: it holds its radius for ever, and its speed at any frame rate. Keep the
/// offset, and add it to the centre, which may move. A positive `arc`, usually `speed * dt`, goes
/// counter-clockwise when y is up. A zero offset starts at +x, and a radius of 0 or less gives zero.
///
/// An arc of less than half the spacing of floats at `radius` is lost: at a radius of 100,000, a
/// speed of 1 and 240 fps, `f32` stands still. There, step the first offset by the whole arc so far.
///
/// ```
/// # use veer2d::{orbit_step, vec2};
/// let quarter_lap = 5.0 * std::f32::consts::FRAC_PI_2;
/// assert!(orbit_step(vec2(1.0, 0.0), 5.0, quarter_lap).abs_diff_eq(vec2(0.0, 5.0), 1e-6));
/// ```
#[inline(always)]
#[must_use]
pub fn orbit_step<T: Real, V: Vector<T>>(offset: V, radius: T, arc: T) -> V {
    // A tiny radius can overflow the angle. Any point of so small a circle will do.
    let rotation = Vec2::from_angle(clamp_finite(arc / radius));
    // The branch in `normalize_or_x` would cost a tenth beside a sine, so this selects.
    let (unit, length) = Vec2::from_vector(offset).normalize_and_length();
    let outward = if length == T::ZERO { unit.with_x(T::ONE) } else { unit };
    let moved = outward.rotate_by(rotation) * radius;
    if radius <= T::ZERO { Vec2::ZERO } else { moved }.into_vector()
}
