//! Polar coordinates, and turning vectors.

use crate::spec::support::*;

#[test]
fn angles_come_back_above_minus_pi_and_up_to_pi() {
    let nearly_opposite = sized(TINY, 1e-5).prop_map(|y| v(-1.0, -y));
    check((prop_oneof![vectors(finite()), nearly_opposite], vectors(finite())), |(a, b)| {
        for angle in [a.angle(), b.angle_to(a), V::X.angle_to(a)] {
            assert!(-PI < angle && angle <= PI, "{angle}");
        }
        assert!(-180.0 < a.angle_degrees() && a.angle_degrees() <= 180.0);
        assert_near(a.angle_degrees(), a.angle().to_degrees(), 360.0 * EPS);
    });
}

#[test]
fn the_axes_have_exact_angles_whatever_the_sign_of_zero() {
    check((sized(TINY, T::MAX), zeros()), |(size, zero)| {
        let axes = [zero.with_x(size), zero.with_y(size), zero.with_x(-size), zero.with_y(-size)];
        assert_eq!(axes.map(V::angle), [0.0, PI / 2.0, PI, -PI / 2.0]);
        assert_eq!(axes.map(V::angle_degrees), [0.0, 90.0, 180.0, -90.0]);
        assert_eq!(zero.to_polar(), (0.0, 0.0));
    });
}

#[test]
fn polar_form_makes_a_round_trip() {
    check(nonzero(), |a| {
        let (radius, angle) = a.to_polar();
        assert_near(V::from_polar(radius, angle), a, 8.0 * EPS * norm(a) + 2.0 * TINY);
    });
}

#[test]
fn degrees_are_exact_at_every_right_angle() {
    check((-40_000..40_000_i32, ordinary()), |(quarters, radius)| {
        let axis = [V::X, V::Y, V::NEG_X, V::NEG_Y][quarters.rem_euclid(4) as usize];
        assert_same(V::from_polar_degrees(radius, quarters as T * 90.0), axis * radius);
    });
}

#[test]
fn degrees_are_accurate_at_every_size() {
    check(prop_oneof![finite(), between(-720.0, 720.0)], |degrees| {
        let (sin, cos) = (Exact::of(degrees % 360.0) * Exact::PI / Exact::of(180.0)).sin_cos();
        assert_near(V::from_polar_degrees(1.0, degrees), v(cos.round(), sin.round()), 1.5 * EPS);
    });
}

#[test]
fn angle_to_is_zero_for_itself_or_zero_and_pi_for_opposites() {
    check((nonzero(), zeros()), |(a, zero)| {
        assert_eq!([a.angle_to(a), a.angle_to(zero), zero.angle_to(a)], [0.0; 3]);
        assert_eq!([a.angle_to(-a), a.angle_to(a * -2.0)], [PI; 2]);
    });
    check((1..99_i8, -99..99_i8, 1..99_i8), |(x, y, times)| {
        let a = v(x.into(), y.into());
        assert_eq!(a.angle_to(a * -T::from(times)), PI);
    });
}

#[test]
fn angle_to_sees_a_microradian_at_every_size() {
    let lengths = sized(T::MIN_POSITIVE * 1e6, T::MAX);
    check((lengths.clone(), lengths), |(a, b)| {
        assert_near(v(a, 0.0).angle_to(v(b, b * 1e-6)), 1e-6, 1e-12);
    });
}

#[test]
fn angle_to_point_looks_from_self() {
    check((points(), points()), |(a, b)| {
        let expected = if a == b { 0.0 } else { bearing(b - a) };
        assert!(angle_gap(a.angle_to_point(b), expected) <= 8.0 * EPS);
    });
}

#[test]
fn rotate_adds_to_the_angle_and_keeps_the_length() {
    check((points(), points(), angles()), |(a, pivot, angle)| {
        let turned = |a: V| heading(bearing(a) + angle) * norm(a);
        assert_near(a.rotate(angle), turned(a), 12.0 * EPS * norm(a));
        assert_near(a.rotate_around(pivot, angle), pivot + turned(a - pivot), 4000.0 * EPS);
        assert_eq!(pivot.rotate_around(pivot, angle), pivot);
    });
}

#[test]
fn rotate_towards_turns_by_the_limit_or_stops_on_the_target_or_its_opposite() {
    check((nonzero(), nonzero(), prop_oneof![angles(), finite()]), |(a, target, limit)| {
        let (from, to) = (direction(a), direction(target));
        let needed = bearing(v(from.dot(to), from.perp_dot(to)));
        let turn = limit.clamp(needed.abs() - PI, needed.abs());
        // Which way is the short way is a matter of rounding when the vectors are in line.
        let in_line = from.perp_dot(to).abs() < 4.0 * EPS;
        let actual = a.rotate_towards(target, limit);
        let fits = |side: T| {
            let expected = heading(bearing(from) + side * turn) * norm(a);
            norm(actual - expected) <= 16.0 * EPS * norm(a) + 4.0 * TINY
        };
        assert!(fits(needed.signum()) || (in_line && fits(-needed.signum())), "{actual:?}");
    });
}

#[test]
fn rotate_towards_without_a_direction_or_a_limit_changes_nothing() {
    check((vectors(finite()), vectors(finite()), zeros(), finite()), |(a, b, zero, limit)| {
        assert_same(a.rotate_towards(zero, limit), a);
        assert_same(zero.rotate_towards(a, limit), zero);
        assert_same(a.rotate_towards(b, zero.x), a);
    });
}

#[test]
fn half_a_turn_goes_towards_growing_angles() {
    check((angles(), between(0.1, 0.9)), |(angle, share)| {
        let (a, expected) = (heading(angle), heading(angle + share * PI));
        assert_near(a.rotate_towards(-a, share * PI), expected, 12.0 * EPS);
        assert_near(a.slerp(-a, share), expected, 12.0 * EPS);
    });
}

#[test]
fn slerp_blends_angle_and_length() {
    let lengths = [sized(0.1, 10.0), sized(0.1, 10.0)];
    check(
        (angles(), between(-3.1, 3.1), lengths, between(-1.0, 2.0)),
        |(start, turn, [a, b], t)| {
            let blend = (heading(start) * a).slerp(heading(start + turn) * b, t);
            assert_near(blend, heading(start + turn * t) * (a + (b - a) * t), 600.0 * EPS);
        },
    );
}

#[test]
fn slerp_is_exact_at_its_ends_and_a_lerp_from_zero() {
    check((vectors(finite()), vectors(finite()), points(), between(0.0, 1.0)), |(a, b, c, t)| {
        assert_same(a.slerp(b, 0.0), a);
        assert_same(a.slerp(b, 1.0), b);
        assert_eq!([V::ZERO.slerp(c, t), c.slerp(V::ZERO, t)], [c * t, c - c * t]);
    });
}

#[test]
fn rotate_towards_a_nearly_parallel_target_keeps_its_length() {
    assert_close(v(1.0, 0.0).rotate_towards(v(5.0, 1e-5), 0.1), [1.0, 2e-6]);
}

#[test]
fn angle_to_is_accurate_near_parallel() {
    assert_eq!(V::new(-11.0, -20.0).angle_to(V::new(-5.5, -10.0)), 0.0);
    assert_close([v(1.0, 0.0).angle_to(v(1.0, 1e-4))], [1e-4]);
}

#[test]
fn the_diagonal_is_an_eighth_of_a_turn() {
    assert_eq!(v(0.5, 0.5).angle(), PI / 4.0);
}

#[test]
fn angle_to_goes_the_short_way() {
    assert_eq!(v(-1.0, 1.0).angle_to(v(-1.0, -1.0)), PI / 2.0);
}

#[test]
fn conventions_are_not_reversed() {
    assert_eq!(v(0.0, 0.0).angle_to_point(v(200.0, 0.0)), 0.0);
    assert_eq!(v(100.0, 100.0).reflect(v(0.0, -1.0)), v(100.0, -100.0));
}

#[test]
fn slerp_is_not_stuck_on_opposites_or_zero() {
    assert!(v(1.0, 0.0).slerp(v(-1.0, 0.0), 0.5).abs_diff_eq(V::Y, EPS));
    assert_close(v(0.0, 0.0).slerp(v(4.0, 0.0), 0.01), [0.04, 0.0]);
}
