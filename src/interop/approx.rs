//! approx's comparisons, which hold for a value when they hold for each of its numbers.

use crate::number::Real;
use crate::rotation::dir::Dir;
use crate::shape::{Capsule, Circle, Convex, Rect, Segment};
use crate::transform::Transform;
use crate::vec2::{Vec2, Vector};

/// A value that is made of numbers of the type `T`.
trait Numbers<T> {
    /// Whether `agree` holds for each number and its counterpart in `other`.
    fn all_agree(&self, other: &Self, agree: impl Fn(&T, &T) -> bool + Copy) -> bool;
}

impl<T> Numbers<T> for Vec2<T> {
    fn all_agree(&self, other: &Self, agree: impl Fn(&T, &T) -> bool + Copy) -> bool {
        agree(&self.x, &other.x) && agree(&self.y, &other.y)
    }
}

impl<T> Numbers<T> for Dir<T> {
    fn all_agree(&self, other: &Self, agree: impl Fn(&T, &T) -> bool + Copy) -> bool {
        self.unit.all_agree(&other.unit, agree)
    }
}

impl<T: Real> Numbers<T> for Transform<T> {
    fn all_agree(&self, other: &Self, agree: impl Fn(&T, &T) -> bool + Copy) -> bool {
        self.to_array().iter().zip(&other.to_array()).all(|(ours, theirs)| agree(ours, theirs))
    }
}

impl<V, T> Numbers<T> for Rect<V, T> {
    fn all_agree(&self, other: &Self, agree: impl Fn(&T, &T) -> bool + Copy) -> bool {
        self.min.all_agree(&other.min, agree) && self.max.all_agree(&other.max, agree)
    }
}

impl<V, T> Numbers<T> for Segment<V, T> {
    fn all_agree(&self, other: &Self, agree: impl Fn(&T, &T) -> bool + Copy) -> bool {
        self.a.all_agree(&other.a, agree) && self.b.all_agree(&other.b, agree)
    }
}

impl<V, T> Numbers<T> for Circle<V, T> {
    fn all_agree(&self, other: &Self, agree: impl Fn(&T, &T) -> bool + Copy) -> bool {
        self.center.all_agree(&other.center, agree) && agree(&self.radius, &other.radius)
    }
}

impl<V, T> Numbers<T> for Capsule<V, T> {
    fn all_agree(&self, other: &Self, agree: impl Fn(&T, &T) -> bool + Copy) -> bool {
        self.a.all_agree(&other.a, agree)
            && self.b.all_agree(&other.b, agree)
            && agree(&self.radius, &other.radius)
    }
}

impl<T: Real, V: Vector<T>> Numbers<T> for Convex<V, T> {
    fn all_agree(&self, other: &Self, agree: impl Fn(&T, &T) -> bool + Copy) -> bool {
        let ours = self.corners().iter().copied().map(Vec2::from_vector);
        let theirs = other.corners().iter().copied().map(Vec2::from_vector);
        // The leftmost corner comes first, and on an upright side a rounding decides which that is.
        let agrees_from = |start: usize| {
            let mut pairs = ours.clone().zip(theirs.clone().cycle().skip(start));
            pairs.all(|(ours, theirs)| ours.all_agree(&theirs, agree))
        };
        ours.len() == theirs.len() && (0..ours.len()).any(agrees_from)
    }
}

/// Implements the three traits of one version of approx for each type, plus any methods of
/// `RelativeEq` that only that version has.
macro_rules! comparisons {
    ($approx:ident $only_here:tt) => {
        comparisons!($approx $only_here Vec2<T>, []);
        comparisons!($approx $only_here Dir<T>, []);
        comparisons!($approx $only_here Transform<T>, [+ Real]);
        comparisons!($approx $only_here Rect<V, T>, [, V: PartialEq]);
        comparisons!($approx $only_here Segment<V, T>, [, V: PartialEq]);
        comparisons!($approx $only_here Circle<V, T>, [, V: PartialEq]);
        comparisons!($approx $only_here Capsule<V, T>, [, V: PartialEq]);
        comparisons!($approx $only_here Convex<V, T>, [+ Real, V: Vector<T> + PartialEq]);
    };
    ($approx:ident { $($only_here:item)* } $type:ty, [$($more_bounds:tt)*]) => {
        /// Needs the feature for this version of approx: `approx-05` or `approx-07`.
        impl<T: $approx::AbsDiffEq<Epsilon: Copy> $($more_bounds)*> $approx::AbsDiffEq for $type {
            type Epsilon = T::Epsilon;

            fn default_epsilon() -> T::Epsilon {
                T::default_epsilon()
            }

            fn abs_diff_eq(&self, other: &Self, epsilon: T::Epsilon) -> bool {
                self.all_agree(other, |a: &T, b| a.abs_diff_eq(b, epsilon))
            }
        }

        /// Needs the feature for this version of approx: `approx-05` or `approx-07`.
        impl<T: $approx::RelativeEq<Epsilon: Copy> $($more_bounds)*> $approx::RelativeEq for $type {
            $($only_here)*

            fn default_max_relative() -> T::Epsilon {
                T::default_max_relative()
            }

            fn relative_eq(&self, other: &Self, epsilon: T::Epsilon, relative: T::Epsilon) -> bool {
                self.all_agree(other, |a: &T, b| a.relative_eq(b, epsilon, relative))
            }
        }

        /// Needs the feature for this version of approx: `approx-05` or `approx-07`.
        impl<T: $approx::UlpsEq<Epsilon: Copy> $($more_bounds)*> $approx::UlpsEq for $type {
            fn default_max_ulps() -> u32 {
                T::default_max_ulps()
            }

            fn ulps_eq(&self, other: &Self, epsilon: T::Epsilon, ulps: u32) -> bool {
                self.all_agree(other, |a: &T, b| a.ulps_eq(b, epsilon, ulps))
            }
        }
    };
}

#[cfg(feature = "approx-05")]
comparisons!(approx_05 {});

#[cfg(feature = "approx-07")]
comparisons!(approx {
    fn default_relative_epsilon() -> T::Epsilon {
        T::default_relative_epsilon()
    }
});
