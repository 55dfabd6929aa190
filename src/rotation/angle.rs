//! Angles as plain radians, handled the short way round.
//!
//! Arguments may be any number of turns from zero, and every result is in (-π, π]. Half a turn
//! always goes counter-clockwise when y is up. An infinite angle gives NaN.
//!
//! ```
//! use veer2d::angle;
//!
//! let (from, to) = (170_f32.to_radians(), -170_f32.to_radians());
//! assert!((angle::difference(from, to).to_degrees() - 20.0).abs() < 1e-4);
//! ```

use crate::math::{Decay, halvings};
use crate::number::Real;
use crate::number::compare::max;
use crate::number::rest::{is_negligible, keep_moving};

/// The same direction, in (-π, π]. An angle in that range comes back untouched.
///
/// ```
/// # use std::f32::consts::{PI, TAU};
/// # use veer2d::angle;
/// assert_eq!(angle::wrap(TAU + 1.0), 1.0);
/// assert_eq!(angle::wrap(-PI), PI);
/// ```
#[doc(alias("normalize_angle", "wrapf"))]
#[inline]
#[must_use]
pub fn wrap<T: Real>(angle: T) -> T {
    // `%` is exact, but it is a library call, and most angles are less than a turn from zero.
    let angle = if angle.abs() < T::TAU() { angle } else { angle % T::TAU() };
    if angle > T::PI() {
        angle - T::TAU()
    } else if angle <= -T::PI() {
        angle + T::TAU()
    } else {
        angle
    }
}

/// The shortest turn that leads from `from` to `to`.
///
/// ```
/// # use std::f32::consts::{FRAC_PI_2, PI};
/// # use veer2d::angle;
/// assert_eq!(angle::difference(1.0, 0.25), -0.75);
/// assert_eq!(angle::difference(FRAC_PI_2, -FRAC_PI_2), PI);
/// ```
#[doc(alias("DeltaAngle", "angle_difference"))]
#[inline]
#[must_use]
pub fn difference<T: Real>(from: T, to: T) -> T {
    // Wrapping first keeps a large angle from rounding away a small one.
    wrap(wrap(to) - wrap(from))
}

/// The angle `t` of the way from `from` to `to`. `t` is not clamped, and at 1 it gives `wrap(to)`.
///
/// ```
/// # use veer2d::angle;
/// let halfway = angle::lerp(350_f32.to_radians(), 30_f32.to_radians(), 0.5);
/// assert!((halfway.to_degrees() - 10.0).abs() < 1e-4);
/// ```
#[doc(alias("LerpAngle", "lerp_angle"))]
#[inline]
#[must_use]
pub fn lerp<T: Real>(from: T, to: T, t: T) -> T {
    wrap(if t == T::ONE && !from.is_nan() { to } else { wrap(from) + difference(from, to) * t })
}

/// Turns towards `to` by at most `max_angle`. On arrival it gives `wrap(to)`, bit for bit.
///
/// A limit of 0 gives `wrap(from)`. A negative limit turns away, as far as opposite.
///
/// ```
/// # use veer2d::angle;
/// assert_eq!(angle::rotate_towards(0.0, -1.0, 0.25), -0.25);
/// assert_eq!(angle::rotate_towards(0.0, -1.0, 5.0), -1.0);
/// ```
#[doc(alias("MoveTowardsAngle", "rotate_toward"))]
#[inline(always)]
#[must_use]
pub fn rotate_towards<T: Real>(from: T, to: T, max_angle: T) -> T {
    let needed = difference(from, to);
    if max_angle == T::ZERO {
        return wrap(from);
    }
    if max_angle >= needed.abs() {
        return wrap(to);
    }
    let step = max(max_angle, needed.abs() - T::PI());
    wrap(if needed < T::ZERO { wrap(from) - step } else { wrap(from) + step })
}

/// [`damp`](crate::damp) for angles: halves the turn that is left every `half_life` seconds.
///
/// A `dt` of 0 or less gives `wrap(from)`; otherwise a `half_life` of 0 or less gives `wrap(to)`.
/// It comes to rest exactly on `wrap(to)`.
///
/// ```
/// # use std::f32::consts::TAU;
/// # use veer2d::angle;
/// assert_eq!(angle::damp(0.0, TAU - 1.0, 0.5, 1.0), -0.75);
/// ```
#[inline]
#[must_use]
pub fn damp<T: Real>(from: T, to: T, half_life: T, dt: T) -> T {
    let halvings = halvings(half_life, dt);
    let (from, to, gap) = (wrap(from), wrap(to), difference(from, to));
    if dt <= T::ZERO {
        return from;
    }
    let moved = Decay::by_halvings(halvings).close(from, to, gap);
    // Across the half turn, the gap between two neighbouring angles can round to 0.
    let is_there = is_negligible(gap) || is_negligible(to - moved);
    wrap(match halvings > T::ZERO {
        true if is_there && moved != to => to,
        true => keep_moving(from, moved, gap),
        false => moved,
    })
}
