//! Loops over the one-at-a-time functions, which define what every kernel must compute.
//!
//! They are always inlined, so that a SIMD kernel can have them compiled for its instruction set.

use crate::aim::nearest;
use crate::motion::orbit::orbit_target;
#[cfg(not(feature = "simd"))]
pub(super) use crate::number::Real as Element;
use crate::number::Real;
use crate::vec2::Vec2;

#[inline(always)]
pub(super) fn move_towards<T: Real>(positions: &mut [Vec2<T>], targets: &[Vec2<T>], step: T) {
    for (position, &target) in positions.iter_mut().zip(targets) {
        *position = position.move_towards(target, step);
    }
}

#[inline(always)]
pub(super) fn move_towards_each<T: Real>(
    positions: &mut [Vec2<T>],
    targets: &[Vec2<T>],
    steps: &[T],
) {
    for ((position, &target), &step) in positions.iter_mut().zip(targets).zip(steps) {
        *position = position.move_towards(target, step);
    }
}

#[inline(always)]
pub(super) fn normalize<T: Real>(vectors: &mut [Vec2<T>]) {
    for vector in vectors {
        *vector = vector.normalize();
    }
}

#[inline(always)]
pub(super) fn distances<T: Real>(points: &[Vec2<T>], origin: Vec2<T>, out: &mut [T]) {
    for (out, point) in out.iter_mut().zip(points) {
        *out = point.distance(origin);
    }
}

#[inline(always)]
pub(super) fn angles<T: Real>(vectors: &[Vec2<T>], out: &mut [T]) {
    for (out, vector) in out.iter_mut().zip(vectors) {
        *out = vector.angle();
    }
}

#[inline(always)]
pub(super) fn from_polar<T: Real>(radii: &[T], angles: &[T], out: &mut [Vec2<T>]) {
    for ((out, &radius), &angle) in out.iter_mut().zip(radii).zip(angles) {
        *out = Vec2::from_polar(radius, angle);
    }
}

#[inline(always)]
pub(super) fn orbit_targets<T: Real>(
    positions: &[Vec2<T>],
    center: Vec2<T>,
    radius: T,
    lead: T,
    out: &mut [Vec2<T>],
) {
    for (out, &position) in out.iter_mut().zip(positions) {
        *out = orbit_target(position, center, radius, lead);
    }
}

#[inline(always)]
pub(super) fn nearest<T: Real>(points: &[Vec2<T>], origin: Vec2<T>, range: T) -> Option<usize> {
    nearest::nearest(points.iter().copied(), origin, range)
}
