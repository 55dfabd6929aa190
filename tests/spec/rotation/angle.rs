//! The `angle` module.

use veer2d::angle;

use crate::spec::support::*;

/// Angles up to eight turns from zero.
fn wound() -> impl Strategy<Value = T> {
    (angles(), -7..=7_i8).prop_map(|(angle, turns)| angle + T::from(turns) * TAU)
}

/// What rounding can do to an angle of that size.
const WOUND: T = 100.0 * EPS;

#[test]
fn every_angle_comes_back_above_minus_pi_and_up_to_pi() {
    let any_angle = || prop_oneof![wound(), ordinary()];
    check((any_angle(), any_angle(), ordinary(), ordinary()), |(a, b, t, dt)| {
        let results = [
            angle::wrap(a),
            angle::difference(a, b),
            angle::lerp(a, b, t),
            angle::rotate_towards(a, b, t),
            angle::damp(a, b, t, dt),
        ];
        assert!(results.iter().all(|&angle| -PI < angle && angle <= PI), "{results:?}");
    });
}

#[test]
fn wrap_keeps_the_direction_and_leaves_an_angle_in_range_alone() {
    check(
        (wound(), prop_oneof![up_to(3.0), Just(PI), Just((-PI).next_up())]),
        |(any, in_range)| {
            assert!(angle_gap(angle::wrap(any), any) <= WOUND);
            assert_same(angle::wrap(in_range), in_range);
        },
    );
}

#[test]
fn angles_blend_and_turn_the_short_way_from_any_number_of_turns() {
    check((wound(), between(-3.1, 3.1), -3..=3_i8, between(-1.0, 2.0)), |(from, turn, laps, t)| {
        let to = from + turn + T::from(laps) * TAU;
        let expect =
            |actual: T, turned: T| assert_near(angle_gap(actual, from + turned), 0.0, 3.0 * WOUND);
        assert_near(angle::difference(from, to), turn, WOUND);
        expect(angle::lerp(from, to, t), turn * t);
        expect(angle::damp(from, to, 1.0, t.abs()), turn * (1.0 - (-t.abs()).exp2()));
        if turn.abs() > WOUND {
            expect(
                angle::rotate_towards(from, to, t),
                turn.signum() * t.clamp(turn.abs() - PI, turn.abs()),
            );
        }
    });
}

#[test]
fn half_a_turn_goes_towards_growing_angles() {
    for (from, to) in [(0.0, PI), (0.0, -PI), (PI, 0.0), (PI / 2.0, -PI / 2.0)] {
        assert_eq!(angle::difference(from, to), PI);
        assert!(angle_gap(angle::rotate_towards(from, to, 0.5), from + 0.5) <= 4.0 * EPS);
    }
    assert_eq!(angle::rotate_towards(1.0, 1.0, -0.5), 0.5);
}

#[test]
fn angles_arrive_bit_for_bit_and_wait_in_a_pause() {
    check((wound(), wound(), sized(1e-3, 9.0)), |(from, to, step)| {
        let (start, end) = (angle::wrap(from), angle::wrap(to));
        let just_enough = angle::difference(from, to).abs().max(TINY);
        assert_same(angle::rotate_towards(from, to, just_enough), end);
        assert_same(angle::rotate_towards(end, to, step), end);
        assert_same(angle::lerp(from, to, 1.0), end);
        assert_same(angle::damp(from, to, 0.0, step), end);
        assert_same(angle::rotate_towards(from, to, 0.0), start);
        assert_same(angle::damp(from, to, step, 0.0), start);
    });
}

#[test]
fn angles_wrap_from_more_than_one_turn() {
    assert_close([angle::lerp(T::from(541_u16).to_radians(), 0.0, 0.5).to_degrees()], [-89.5]);
}
