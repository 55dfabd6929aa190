//! The boundary between the generic API and the code that does the work.
//!
//! Generic code is compiled in the caller's crate, at the caller's optimisation level. Statics are
//! compiled here, so the kernels are built once, and a game's debug build gets them optimised with
//! `[profile.dev.package."*"] opt-level = 3`.

use core::any::Any;

#[cfg(not(feature = "simd"))]
use super::plain as chosen;
#[cfg(feature = "simd")]
use super::simd as chosen;
use crate::motion::spring::Spring;
use crate::number::Real;
use crate::shape::Rect;
use crate::vec2::Vec2;

/// The kernels for one float type. Each expects slices of equal length.
#[expect(clippy::type_complexity, reason = "these are the signatures of the public functions")]
pub(super) struct Kernels<T> {
    pub(super) move_towards: fn(&mut [Vec2<T>], &[Vec2<T>], T),
    pub(super) move_towards_each: fn(&mut [Vec2<T>], &[Vec2<T>], &[T]),
    pub(super) lerp: fn(&[Vec2<T>], &[Vec2<T>], &[T], &mut [Vec2<T>]),
    pub(super) smoothstep: fn(&[Vec2<T>], &[Vec2<T>], &[T], &mut [Vec2<T>]),
    pub(super) normalize: fn(&mut [Vec2<T>]),
    pub(super) distances: fn(&[Vec2<T>], Vec2<T>, &mut [T]),
    pub(super) distances_squared: fn(&[Vec2<T>], Vec2<T>, &mut [T]),
    pub(super) angles: fn(&[Vec2<T>], &mut [T]),
    pub(super) from_polar: fn(&[T], &[T], &mut [Vec2<T>]),
    pub(super) orbit_targets: fn(&[Vec2<T>], Vec2<T>, T, T, &mut [Vec2<T>]),
    pub(super) damp: fn(&mut [Vec2<T>], &[Vec2<T>], T, T),
    pub(super) spring: fn(Spring<T>, &mut [Vec2<T>], &mut [Vec2<T>], &[Vec2<T>], T),
    pub(super) nearest: fn(&[Vec2<T>], Vec2<T>, T) -> Option<usize>,
    pub(super) mark_within: fn(&[Vec2<T>], Vec2<T>, T, &mut [u8]),
    pub(super) mark_near_ray: fn(&[Rect<Vec2<T>, T>], Vec2<T>, Vec2<T>, &mut [u8]),
}

static SINGLE: Kernels<f32> = kernels();
static DOUBLE: Kernels<f64> = kernels();

const fn kernels<T: chosen::Element>() -> Kernels<T> {
    Kernels {
        move_towards: chosen::move_towards,
        move_towards_each: chosen::move_towards_each,
        lerp: chosen::lerp,
        smoothstep: chosen::smoothstep,
        normalize: chosen::normalize,
        distances: chosen::distances,
        distances_squared: chosen::distances_squared,
        angles: chosen::angles,
        from_polar: chosen::from_polar,
        orbit_targets: chosen::orbit_targets,
        damp: chosen::damp,
        spring: chosen::spring,
        nearest: chosen::nearest,
        mark_within: chosen::mark_within,
        mark_near_ray: chosen::mark_near_ray,
    }
}

impl<T: Real> Kernels<T> {
    /// The table for `T`. An optimised build resolves the downcast at compile time.
    #[inline]
    pub(super) fn get() -> &'static Self {
        let table: &dyn Any = if T::IS_SINGLE { &SINGLE } else { &DOUBLE };
        table.downcast_ref().expect("`Real` is sealed to f32 and f64")
    }
}
