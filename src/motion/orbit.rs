//! Circling a point.

use crate::{Real, Vec2, Vector};

/// The point to steer for in order to circle `center` at about `radius`.
///
/// It is `center + n * radius + n.perp() * lead`, where `n` is the unit vector from the centre to
/// `position`, or +x on the centre. A positive `lead` circles towards growing angles, and a
/// negative one the other way.
///
/// The point lies on the tangent, outside the circle. That cancels the corner which a chaser cuts:
/// aiming at a point on the circle would settle well inside it.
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
