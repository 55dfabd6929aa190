//! `intercept`, `sweep_circle`, `closest_point_on_segment` and `dead_zone`.

use veer2d::{closest_point_on_segment, dead_zone, intercept, sweep_circle};

use super::support::*;

/// Powers of two by which a whole scene can be scaled without changing its answer.
fn scales() -> impl Strategy<Value = T> {
    let most = T::MAX_EXP - 40;
    prop_oneof![Just(0), -most..most].prop_map(|exponent| (2.0 as T).powi(exponent))
}

#[test]
fn the_shot_and_the_target_are_at_one_point_at_the_time_of_the_hit() {
    let nearly_one = (sized(EPS, 1e-2), any::<bool>())
        .prop_map(|(gap, above)| if above { 1.0 + gap } else { 1.0 - gap });
    let ratios = prop_oneof![Just(1.0), nearly_one, sized(0.1, 10.0)];
    check_n(
        4000,
        ([points(), points(), points()], ratios),
        |([shooter, target, velocity], ratio)| {
            let speed = velocity.length() * ratio;
            let approaches = velocity.normalize().dot(target.direction_to(shooter)) > 0.2;
            let Some(hit) = intercept(shooter, target, velocity, speed) else {
                assert!(speed == 0.0 || ratio <= 1.0 && !(approaches && ratio >= 0.99));
                return;
            };
            let tolerance = 8.0 * EPS * (300.0 + (speed + norm(velocity)) * hit.time);
            assert!(hit.time >= 0.0);
            assert_near(hit.point, target + velocity * hit.time, tolerance);
            assert_near(norm(hit.point - shooter), speed * hit.time, tolerance);
        },
    );
}

#[test]
fn intercept_finds_the_earliest_root_at_every_scale() {
    let whole = || (-9..=9_i8, -9..=9_i8).prop_map(|(x, y)| v(x.into(), y.into()));
    check_n(4000, (whole(), whole(), 0..14_i8, scales()), |(target, velocity, speed, scale)| {
        // The coefficients of |target + velocity t|² = (speed t)² are exact for whole numbers.
        let speed = T::from(speed);
        let (a, b, c) =
            (velocity.dot(velocity) - speed * speed, target.dot(velocity), target.dot(target));
        let discriminant = b * b - a * c;
        let expected = if c == 0.0 { 0.0 } else { c / (discriminant.sqrt() - b) };
        match intercept(V::ZERO, target * scale, velocity * scale, speed * scale) {
            // A shot that only grazes is a hit or a miss by rounding.
            _ if discriminant == 0.0 && a > 0.0 && c != 0.0 => {}
            Some(hit) => assert_near(hit.time, expected, 200.0 * EPS * expected),
            None => assert!(!(0.0..T::INFINITY).contains(&expected), "missed a hit at {expected}"),
        }
    });
}

#[test]
fn an_infinite_speed_hits_at_once_and_a_negative_one_never() {
    check(
        ([points(), points(), points()], sized(TINY, T::MAX)),
        |([shooter, target, velocity], speed)| {
            let hit = intercept(shooter, target, velocity, T::INFINITY).unwrap();
            assert_eq!((hit.time, hit.point), (0.0, target));
            assert_eq!(intercept(shooter, target, velocity, -speed), None);
        },
    );
}

#[test]
fn sweep_circle_finds_the_first_contact_at_every_scale() {
    let circle = (points(), sized(1.0, 50.0), angles());
    let ray = (between(-1.4, 1.4), sized(0.1, 100.0), sized(0.2, 5.0));
    check((circle, ray, scales()), |((center, radius, side), (slant, run_up, share), scale)| {
        let (contact, inward) = (center + heading(side) * radius, -heading(side + slant));
        let from = contact - inward * run_up;
        let sweep = |to: V, radius: T| {
            sweep_circle(from * scale, to * scale, center * scale, radius * scale)
        };
        let to = from + inward * run_up * share;
        if share > 1.05 {
            assert_near(sweep(to, radius).unwrap(), 1.0 / share, 4000.0 * EPS / run_up);
            assert_eq!(sweep(to, radius * slant.sin().abs() * 0.9 - 0.05), None);
        } else if share < 0.95 {
            assert_eq!(sweep(to, radius), None);
        }
        assert_eq!([sweep(from - inward * 500.0, radius), sweep(from, radius)], [None; 2]);
    });
}

#[test]
fn a_move_that_ends_on_the_circle_or_grazes_it_touches_it() {
    assert_eq!(sweep_circle(V::ZERO, v(4.0, 0.0), v(6.0, 0.0), 2.0), Some(1.0));
    assert_eq!(sweep_circle(V::ZERO, v(8.0, 0.0), v(6.0, 2.0), 2.0), Some(0.75));
    assert_near(sweep_circle(V::ZERO, v(2e4, 0.0), v(1e4, 0.01), 0.02).unwrap(), 0.5, 1e-6);
}

#[test]
fn nothing_sticks_to_a_circle() {
    check((0..=5_i8, everyday(), sized(TINY, 100.0)), |(depth, across, along)| {
        let from = v(depth.into(), 0.0);
        let sweep = |travel: V| sweep_circle(from, from + travel, V::ZERO, 5.0);
        assert_eq!([sweep(v(1.0 + along, across)), sweep(v(0.0, along))], [None; 2]);
        assert_eq!(sweep(V::ZERO), Some(0.0));
        assert_eq!(sweep(v(-1.0 - along, across)), (depth > 0).then_some(0.0));
    });
}

#[test]
fn the_closest_point_is_the_foot_of_the_perpendicular_or_an_end() {
    check(
        (points(), points(), between(-1.0, 2.0), between(-2.0, 2.0), scales()),
        |(a, b, t, aside, scale)| {
            let point = a + (b - a) * t + (b - a).perp() * aside;
            let closest = closest_point_on_segment(point * scale, a * scale, b * scale) / scale;
            assert_near(closest, a + (b - a) * t.clamp(0.0, 1.0), 2000.0 * EPS);
            if !(-0.01..1.01).contains(&t) {
                assert_eq!(closest, if t < 0.0 { a } else { b });
            }
            assert_eq!(closest_point_on_segment(point, a, a), a);
        },
    );
}

#[test]
fn dead_zone_keeps_the_direction_and_rescales_the_length() {
    check(
        (angles(), between(0.0, 1.5), between(0.0, 0.4), between(0.6, 1.0)),
        |(angle, length, inner, outer)| {
            let (unit, scaled) =
                (heading(angle), ((length - inner) / (outer - inner)).clamp(0.0, 1.0));
            assert_near(dead_zone(unit * length, inner, outer), unit * scaled, 16.0 * EPS);
            assert_eq!(dead_zone(unit * length, -1.0, outer), dead_zone(unit * length, 0.0, outer));
            for empty in [inner, -outer] {
                assert_eq!(dead_zone(V::Y * length, inner, empty), V::Y * T::from(length > inner));
                assert_eq!(dead_zone(V::Y * inner, inner, empty), V::ZERO);
            }
        },
    );
}
