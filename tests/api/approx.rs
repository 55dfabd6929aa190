//! approx's macros take vectors.

use veer2d::{Vec2, vec2};

macro_rules! compares_both_components {
    ($approx:ident) => {
        #[test]
        fn $approx() {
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
    };
}

#[cfg(feature = "approx-07")]
compares_both_components!(approx);
#[cfg(feature = "approx-05")]
compares_both_components!(approx_05);
