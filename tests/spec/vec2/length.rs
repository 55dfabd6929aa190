//! Lengths, distances and unit vectors.

use veer2d::move_towards;

use crate::spec::support::*;

#[test]
fn distance_is_symmetric_and_zero_to_itself() {
    check((vectors(finite()), vectors(finite())), |(a, b)| {
        assert_same(a.distance(b), b.distance(a));
        assert_same(a.distance_squared(b), b.distance_squared(a));
        assert_same(a.distance(a), 0.0);
    });
}

#[test]
fn distance_squared_is_the_plain_formula() {
    check((vectors(any_float()), vectors(any_float())), |(a, b)| {
        let (x, y) = (a.x - b.x, a.y - b.y);
        assert_same(a.distance_squared(b), x * x + y * y);
    });
}

#[test]
fn distance_obeys_the_triangle_inequality() {
    check([points(), points(), points()], |[a, b, c]| {
        assert!(a.distance(c) <= (a.distance(b) + b.distance(c)) * (1.0 + 4.0 * EPS));
        assert_near(a.distance(b), norm(a - b), 2.0 * EPS * norm(a - b));
    });
}

#[test]
fn is_within_includes_its_edge_and_rejects_a_negative_range() {
    check((points(), points(), sized(TINY, T::MAX)), |(a, b, range)| {
        let distance = norm(a - b);
        assert!(a.is_within(b, distance * (1.0 + 4.0 * EPS)));
        assert_eq!(a.is_within(b, distance * (1.0 - 4.0 * EPS)), a == b);
        assert!(!a.is_within(a, -range));
    });
    assert!(V::ZERO.is_within(v(3.0, 4.0), 5.0) && V::ONE.is_within(V::ONE, -0.0));
}

#[test]
fn every_nonzero_vector_normalizes_to_unit_length() {
    check(nonzero(), |a| {
        let unit = a.normalize();
        assert_near(norm(unit), 1.0, 2.0 * EPS);
        assert!(unit.is_normalized() && !(unit * 1.001).is_normalized());
        assert_eq!(a.try_normalize(), Some(unit));
        assert_eq!([a.normalize_or(V::NAN), a.normalize_or_zero()], [unit; 2]);
        assert_eq!(V::ZERO.direction_to(a), unit);
        assert_near(a.normalize_and_length().1, norm(a), 2.0 * EPS * norm(a) + TINY);
    });
}

#[test]
fn normalize_is_exact_on_the_axes() {
    check(sized(TINY, T::MAX), |length| {
        for axis in [V::X, V::Y, V::NEG_X, V::NEG_Y] {
            assert_eq!((axis * length).normalize_and_length(), (axis, length));
        }
    });
}

#[test]
fn zero_has_no_direction_and_stays_zero() {
    check((zeros(), ordinary(), ordinary()), |(zero, a, b)| {
        assert_eq!(zero.normalize_and_length(), (V::ZERO, 0.0));
        assert_eq!((zero.try_normalize(), zero.normalize_or(V::Y)), (None, V::Y));
        assert_eq!([zero.with_length(a), zero.clamp_length(a, b)], [V::ZERO; 2]);
    });
}

#[test]
fn a_non_finite_vector_gives_the_fallback() {
    check(any_float(), |other| {
        for bad in [T::NAN, T::INFINITY, T::NEG_INFINITY] {
            for a in [v(bad, other), v(other, bad)] {
                assert_eq!((a.try_normalize(), a.normalize_or_zero()), (None, V::ZERO));
                assert!(a.normalize().is_nan());
            }
        }
    });
}

#[test]
fn with_length_keeps_the_direction_at_every_size() {
    check((nonzero(), finite()), |(a, length)| {
        assert_near(a.with_length(length), direction(a) * length, 3.0 * EPS * length.abs() + TINY);
    });
}

#[test]
fn clamp_length_leaves_a_vector_in_range_untouched() {
    check((vectors(finite()), between(1.0, 9.0)), |(a, slack)| {
        let length = a.hypot();
        assert_same(a.clamp_length(length.min(T::MAX) / slack, length * slack), a);
        assert_same(a.clamp_length(-1.0, length), a);
        assert_same(a.clamp_length_max(length), a);
        assert_same(a.clamp_length_min(length), a);
    });
}

#[test]
fn clamp_length_counts_negative_bounds_as_zero_and_max_wins() {
    check((nonzero(), finite(), finite()), |(a, low, high)| {
        let expect = |actual: V, length: T| {
            assert_near(actual, direction(a) * length, 4.0 * EPS * length + 2.0 * TINY);
        };
        expect(a.clamp_length(low, high), norm(a).max(low).min(high).max(0.0));
        expect(a.clamp_length_max(high), norm(a).min(high).max(0.0));
        expect(a.clamp_length_min(low), norm(a).max(low));
    });
}

#[test]
fn directions_survive_squares_that_underflow_or_overflow() {
    for vector in [v(3e-23, 4e-23), v(3e-25, 4e-25), v(3e19, 4e19)] {
        assert_close(vector.normalize(), [0.6, 0.8]);
    }
    assert_close(v(5.0, -2.0).project_onto(v(0.0, 1e-25)), [0.0, -2.0]);
    assert_close(move_towards(V::ZERO, v(1e20, 0.0), 1.0), [1.0, 0.0]);
}

#[test]
fn small_vectors_are_not_treated_as_zero() {
    let diagonal = V::splat(T::sqrt(0.5));
    assert!(V::splat(1e-7).with_length(1.0).abs_diff_eq(diagonal, EPS));
    assert_eq!(move_towards(V::ZERO, v(5e-5, 0.0), 0.0), V::ZERO);
}

#[test]
fn clamp_length_takes_a_negative_bound_and_a_zero_vector() {
    assert_eq!(v(3.0, 4.0).clamp_length(-10.0, 10.0), v(3.0, 4.0));
    assert_eq!(v(0.0, 0.0).clamp_length(1.0, 2.0), V::ZERO);
}

#[test]
fn rescaling_a_long_vector_keeps_its_small_component() {
    assert_close(v(1e-18, 4e19).normalize(), [2.5e-38, 1.0]);
}
