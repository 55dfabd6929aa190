//! Points on Bézier and Catmull-Rom curves.

use veer2d::{catmull_rom, cubic_bezier, quadratic_bezier};

use crate::spec::support::*;

#[test]
fn curves_match_their_basis_functions() {
    check(([points(), points(), points(), points()], between(-0.5, 1.5)), |([a, b, c, d], t)| {
        let (s, tolerance) = (1.0 - t, 8000.0 * EPS);
        assert_near(
            quadratic_bezier(a, b, c, t),
            a * s * s + b * 2.0 * s * t + c * t * t,
            tolerance,
        );
        let cubic = a * s.powi(3) + b * 3.0 * s * s * t + c * 3.0 * s * t * t + d * t.powi(3);
        assert_near(cubic_bezier(a, b, c, d, t), cubic, tolerance);
        let middle = |t: T| 3.0 * t.powi(3) - 5.0 * t * t + 2.0;
        let spline = (b * middle(t) + c * middle(s) - a * t * s * s - d * s * t * t) / 2.0;
        assert_near(catmull_rom(a, b, c, d, t), spline, tolerance);
    });
}

#[test]
fn curves_are_exact_at_their_ends() {
    check([ordinary(), ordinary(), ordinary(), ordinary()], |[a, b, c, d]| {
        assert_eq!([0.0, 1.0].map(|t| quadratic_bezier(a, b, c, t)), [a, c]);
        assert_eq!([0.0, 1.0].map(|t| cubic_bezier(a, b, c, d, t)), [a, d]);
        assert_eq!([0.0, 1.0].map(|t| catmull_rom(a, b, c, d, t)), [b, c]);
    });
}
