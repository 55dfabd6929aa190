//! The boxes that stand for shapes in the tree.

use crate::number::Real;
use crate::number::compare::{at_least, at_most, clamp_finite};
use crate::shape::extent::Extent;
use crate::vec2::Vec2;

/// How far beyond its bounds a shape may be met, in ε of its coordinates. A ray that misses by 32 can
/// still hit, and the rest covers rounding the bounds.
const PADDING: f64 = 40.0;

/// A box with finite sides, or else [`Area::NOWHERE`].
#[derive(Clone, Copy)]
pub(super) struct Area<T> {
    pub(super) min: Vec2<T>,
    pub(super) max: Vec2<T>,
}

impl<T: Real> Area<T> {
    /// It meets nothing, and adds nothing to a union.
    pub(super) const NOWHERE: Self = Self {
        min: Vec2::new(T::POSITIVE_INFINITY, T::POSITIVE_INFINITY),
        max: Vec2::new(T::MINUS_INFINITY, T::MINUS_INFINITY),
    };

    #[inline(always)]
    pub(super) fn everywhere() -> Self {
        Self { min: Vec2::splat(-T::HIGHEST), max: Vec2::splat(T::HIGHEST) }
    }

    /// A box that holds every place where a query could meet the shape.
    #[inline(always)]
    pub(super) fn around(Extent { min, max, magnitude }: Extent<T>) -> Self {
        if is_ordinary(magnitude) & (min.x <= max.x) & (min.y <= max.y) {
            let padding = padding(magnitude);
            return Self {
                min: (min - padding).map(clamp_finite),
                max: (max + padding).map(clamp_finite),
            };
        }
        // An infinite radius around an infinite centre leaves a NaN on one side only.
        let has_nan = (0..2).any(|axis| min[axis].is_nan() && max[axis].is_nan());
        if has_nan { Self::NOWHERE } else { Self::everywhere() }
    }

    #[inline(always)]
    pub(super) fn is_somewhere(&self) -> bool {
        self.min.x <= self.max.x
    }

    /// The width plus the height.
    #[inline(always)]
    pub(super) fn girth(self) -> T {
        (self.max - self.min).element_sum()
    }

    #[inline(always)]
    pub(super) fn union(self, other: Self) -> Self {
        Self {
            min: self.min.zip_map(other.min, at_most),
            max: self.max.zip_map(other.max, at_least),
        }
    }
}

/// How far beyond its bounds a shape with such coordinates may be met.
#[inline(always)]
pub(super) fn padding<T: Real>(magnitude: T) -> T {
    // The second term takes over where the first underflows.
    (magnitude * T::epsilon() + T::SMALLEST_NORMAL) * T::narrow(PADDING)
}

/// Whether products of such coordinates are far from overflow, so that the queries keep their bounds.
#[inline(always)]
pub(super) fn is_ordinary<T: Real>(magnitude: T) -> bool {
    magnitude <= T::LARGEST_TO_SQUARE / T::narrow(8.0)
}

/// A box that is too large changes only the speed.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_with_a_nan_is_nowhere_and_one_that_is_not_ordinary_is_everywhere() {
        let around = |min: f32, max: f32, magnitude: f32| {
            Area::around(Extent { min: Vec2::splat(min), max: Vec2::splat(max), magnitude })
        };
        assert!(!around(f32::NAN, f32::NAN, f32::NAN).is_somewhere());
        assert_eq!(around(f32::NAN, f32::INFINITY, f32::INFINITY).min, Vec2::splat(-f32::MAX));
        assert_eq!(around(0.0, 1e19, 1e19).min, Vec2::splat(-f32::MAX));
        assert!(around(0.0, 1e18, 1e18).min.x > -1e13);
    }
}
