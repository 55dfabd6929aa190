//! approx's macros take vectors, directions, shapes and transforms.

use veer2d::shape::{Capsule, Circle, Convex, Rect, Segment};
use veer2d::transform::Transform;
use veer2d::{Dir, Vec2, vec2};

/// Checks that each of the numbers that `$make` takes counts, in all three comparisons.
macro_rules! each_number_counts {
    ($approx:ident, $make:expr) => {
        for scale in [1.0, 1000.0] {
            let numbers =
                core::array::from_fn(|index| [1.0, 2.0, 5.0, 3.0, 2.5, 7.0][index] * scale);
            let value = $make(numbers);
            for index in 0..numbers.len() {
                let (mut near, mut far) = (numbers, numbers);
                near[index] = near[index].next_up();
                far[index] *= 1.01;
                $approx::assert_abs_diff_eq!(value, $make(near), epsilon = 1e-6 * scale);
                $approx::assert_relative_eq!(value, $make(near), max_relative = 1e-6);
                $approx::assert_ulps_eq!(value, $make(near));
                $approx::assert_abs_diff_ne!(value, $make(far), epsilon = 1e-6 * scale);
                $approx::assert_relative_ne!(value, $make(far), max_relative = 1e-6);
                $approx::assert_ulps_ne!(value, $make(far));
            }
        }
    };
}

macro_rules! every_type {
    ($approx:ident, $T:ty) => {
        each_number_counts!($approx, |[x, y]: [$T; 2]| Dir::new([x, y]).unwrap());
        each_number_counts!($approx, Transform::<$T>::from_array);
        each_number_counts!($approx, |[x, y, r]: [$T; 3]| Circle::new([x, y], r));
        each_number_counts!($approx, |[x, y, a, b]: [$T; 4]| Rect::from_corners([x, y], [a, b]));
        each_number_counts!($approx, |[x, y, a, b]: [$T; 4]| Segment::new([x, y], [a, b]));
        each_number_counts!($approx, |[x, y, a, b, r]: [$T; 5]| Capsule::new([x, y], [a, b], r));
        each_number_counts!($approx, |[x, y, a, b, c, d]: [$T; 6]| {
            Convex::hull([[x, y], [a, b], [c, d]]).unwrap()
        });
    };
}

macro_rules! tests {
    ($version:ident, $approx:ident) => {
        mod $version {
            use super::*;

            #[test]
            fn every_number_of_a_value_is_compared() {
                every_type!($approx, f32);
                every_type!($approx, f64);
            }

            #[test]
            fn polygons_may_start_at_different_corners_but_need_as_many() {
                let dart =
                    |lean| Convex::hull([vec2(0.0, 0.0), vec2(2.0, 1.0), vec2(lean, 2.0)]).unwrap();
                assert_ne!(dart(0.0).corners()[0], dart(-1e-9).corners()[0]);
                $approx::assert_relative_eq!(dart(0.0), dart(-1e-9), epsilon = 1e-6);
                let side = Convex::hull([vec2(0.0, 0.0), vec2(2.0, 1.0)]).unwrap();
                $approx::assert_relative_ne!(side, dart(0.0));
            }

            #[test]
            fn both_components_are_compared() {
                let a = vec2(1000.0, 2000.0);
                $approx::assert_abs_diff_eq!(vec2(0.0, 0.0), vec2(1e-8, 1e-8));
                $approx::assert_abs_diff_eq!(a, a + 0.5, epsilon = 0.5);
                $approx::assert_relative_eq!(a, a.map(f32::next_up));
                $approx::assert_ulps_eq!(a, a.map(|c| c.next_up().next_up()));
                for off in [a + Vec2::X, a + Vec2::Y] {
                    $approx::assert_abs_diff_ne!(a, off, epsilon = 0.5);
                    $approx::assert_relative_eq!(a, off, max_relative = 0.01);
                    $approx::assert_relative_ne!(a, off);
                    $approx::assert_ulps_ne!(a, off);
                }
            }
        }
    };
}

#[cfg(feature = "approx-07")]
tests!(version_07, approx);
#[cfg(feature = "approx-05")]
tests!(version_05, approx_05);
