//! Loops over the one-at-a-time functions, which define what every kernel must compute.
//!
//! They are always inlined, so that a SIMD kernel can have them compiled for its instruction set.

use crate::aim::nearest;
use crate::blend::interpolate;
use crate::motion::damp;
use crate::motion::orbit::orbit_target;
use crate::motion::spring::Spring;
#[cfg(not(feature = "simd"))]
pub(super) use crate::number::Real as Element;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::shape::Rect;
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
pub(super) fn lerp<T: Real>(from: &[Vec2<T>], to: &[Vec2<T>], t: &[T], out: &mut [Vec2<T>]) {
    for (((out, &from), &to), &t) in out.iter_mut().zip(from).zip(to).zip(t) {
        *out = interpolate::lerp(from, to, t);
    }
}

#[inline(always)]
pub(super) fn smoothstep<T: Real>(from: &[Vec2<T>], to: &[Vec2<T>], t: &[T], out: &mut [Vec2<T>]) {
    for (((out, &from), &to), &t) in out.iter_mut().zip(from).zip(to).zip(t) {
        *out = interpolate::smoothstep(from, to, t);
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
pub(super) fn distances_squared<T: Real>(points: &[Vec2<T>], origin: Vec2<T>, out: &mut [T]) {
    for (out, point) in out.iter_mut().zip(points) {
        *out = point.distance_squared(origin);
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
pub(super) fn damp<T: Real>(values: &mut [Vec2<T>], targets: &[Vec2<T>], half_life: T, dt: T) {
    for (value, &target) in values.iter_mut().zip(targets) {
        *value = damp::damp(*value, target, half_life, dt);
    }
}

#[inline(always)]
pub(super) fn spring<T: Real>(
    spring: Spring<T>,
    positions: &mut [Vec2<T>],
    velocities: &mut [Vec2<T>],
    targets: &[Vec2<T>],
    dt: T,
) {
    for ((position, velocity), &target) in positions.iter_mut().zip(velocities).zip(targets) {
        (*position, *velocity) = spring.step(*position, *velocity, target, dt);
    }
}

#[inline(always)]
pub(super) fn nearest<T: Real>(points: &[Vec2<T>], origin: Vec2<T>, range: T) -> Option<usize> {
    nearest::nearest(points.iter().copied(), origin, range)
}

#[inline(always)]
pub(super) fn mark_within<T: Real>(
    points: &[Vec2<T>],
    origin: Vec2<T>,
    range: T,
    marks: &mut [u8],
) {
    for (mark, &point) in marks.iter_mut().zip(points) {
        *mark = origin.is_within(point, range).into();
    }
}

/// Marks every rectangle that the ray hits, and those that it misses only by rounding.
#[inline(always)]
pub(super) fn mark_near_ray<T: Real>(
    rects: &[Rect<Vec2<T>, T>],
    from: Vec2<T>,
    to: Vec2<T>,
    marks: &mut [u8],
) {
    let (low, high, across) = (from.min(to), from.max(to), (to - from).yx());
    // Within the ray's bounds, no product below is larger than this one.
    let rounding =
        (across.x * across.y).abs() * (T::narrow(8.0) * T::epsilon()) + T::SMALLEST_NORMAL;
    for (mark, rect) in marks.iter_mut().zip(rects) {
        let (min, max) = (rect.min.zip_map(low, at_least), rect.max.zip_map(high, at_most));
        let (a, b) = ((min - from) * across, (max - from) * across);
        let (least, most) = (a.zip_map(b, at_most), a.zip_map(b, at_least));
        let is_aside = (least.x - most.y > rounding) | (least.y - most.x > rounding);
        *mark = ((min.x <= max.x) & (min.y <= max.y) & !is_aside).into();
    }
}
