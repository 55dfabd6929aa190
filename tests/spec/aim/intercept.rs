//! `intercept`.

use veer2d::intercept;

use crate::spec::support::*;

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
            // A few roundings at the size of the scene, which is under 300, and of the two flights.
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
            // The closed form cancels: `b` is up to 162, and the difference as little as 1.
            Some(hit) => assert_near(hit.time, expected, 200.0 * EPS * expected),
            None => assert!(!(0.0..T::INFINITY).contains(&expected), "missed a hit at {expected}"),
        }
    });
}

#[test]
fn the_time_has_the_same_bits_at_every_scale() {
    check(
        ([points(), points()], sized(1.0, 200.0), scales()),
        |([target, velocity], speed, scale)| {
            let time =
                |scale: T| intercept(V::ZERO, target * scale, velocity * scale, speed * scale);
            assert_eq!(time(scale).map(|hit| hit.time), time(1.0).map(|hit| hit.time));
        },
    );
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
fn shots_lead_slower_equal_and_faster_targets() {
    let time = |velocity| intercept(V::ZERO, v(100.0, 0.0), velocity, 10.0).map(|hit| hit.time);
    let hits = [[0.0, 6.0], [-6.0, 8.0], [-20.0, 0.0]].map(|velocity| time(velocity).unwrap());
    assert_close(hits, [12.5, 25.0 / 3.0, 10.0 / 3.0]);
    assert_eq!([[0.0, 20.0], [20.0, 0.0]].map(time), [None; 2]);
}
