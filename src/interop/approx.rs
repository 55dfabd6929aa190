//! approx's comparisons, which hold for a vector when they hold for both components.

use crate::vec2::Vec2;

/// Implements the three traits of one version of approx, plus any methods that only it has.
macro_rules! comparisons {
    ($approx:ident $(, $only_here:item)*) => {
        /// Needs the feature for this version of approx: `approx-05` or `approx-07`.
        impl<T: $approx::AbsDiffEq<Epsilon: Copy>> $approx::AbsDiffEq for Vec2<T> {
            type Epsilon = T::Epsilon;

            fn default_epsilon() -> T::Epsilon {
                T::default_epsilon()
            }

            fn abs_diff_eq(&self, other: &Self, epsilon: T::Epsilon) -> bool {
                self.x.abs_diff_eq(&other.x, epsilon) && self.y.abs_diff_eq(&other.y, epsilon)
            }
        }

        /// Needs the feature for this version of approx: `approx-05` or `approx-07`.
        impl<T: $approx::RelativeEq<Epsilon: Copy>> $approx::RelativeEq for Vec2<T> {
            $($only_here)*

            fn default_max_relative() -> T::Epsilon {
                T::default_max_relative()
            }

            fn relative_eq(&self, other: &Self, epsilon: T::Epsilon, relative: T::Epsilon) -> bool {
                self.x.relative_eq(&other.x, epsilon, relative)
                    && self.y.relative_eq(&other.y, epsilon, relative)
            }
        }

        /// Needs the feature for this version of approx: `approx-05` or `approx-07`.
        impl<T: $approx::UlpsEq<Epsilon: Copy>> $approx::UlpsEq for Vec2<T> {
            fn default_max_ulps() -> u32 {
                T::default_max_ulps()
            }

            fn ulps_eq(&self, other: &Self, epsilon: T::Epsilon, ulps: u32) -> bool {
                self.x.ulps_eq(&other.x, epsilon, ulps) && self.y.ulps_eq(&other.y, epsilon, ulps)
            }
        }
    };
}

#[cfg(feature = "approx-05")]
comparisons!(approx_05);

#[cfg(feature = "approx-07")]
comparisons!(
    approx,
    fn default_relative_epsilon() -> T::Epsilon {
        T::default_relative_epsilon()
    }
);
