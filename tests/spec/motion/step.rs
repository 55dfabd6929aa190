//! Steps at a constant speed.

use veer2d::{chase, follow_target, move_at_angle, move_towards};

use crate::spec::support::*;

#[test]
fn move_towards_arrives_bit_for_bit_and_stays() {
    check((trips(), finite()), |((from, to), step)| {
        let enough = (to - from).hypot().next_up();
        assert_same(move_towards(from, to, enough), to);
        assert_same(move_towards(from, to, T::INFINITY), to);
        assert_same(move_towards(from.x, to.x, (to.x - from.x).abs().max(TINY)), to.x);
        assert_same(move_towards(to, to, step), to);
        assert_same(move_towards(to.x, to.x, step), to.x);
    });
}

#[test]
fn move_towards_gives_the_bits_of_its_plain_definition() {
    let shares = prop_oneof![between(-2.0, 2.0), Just(0.0)];
    check_n(
        4000,
        (trips(), shares, proptest::option::of(any_float())),
        |((from, to), share, step)| {
            let (direction, distance) = (to - from).normalize_and_length();
            let step = step.unwrap_or(distance * share);
            // A subnormal distance is rounded, where the function compares the step with the true one.
            if step == distance && distance < T::MIN_POSITIVE {
                return;
            }
            let expected = if step == 0.0 {
                from
            } else if !step.is_nan() && step.max(0.0) >= distance {
                to
            } else {
                from + direction * step
            };
            assert_same(from.move_towards(to, step), expected);
        },
    );
}

#[test]
fn a_step_of_exactly_the_distance_arrives() {
    check((vectors(ordinary()), vectors(ordinary())), |(from, to)| {
        if from.distance(to) >= 1.5 * T::MIN_POSITIVE.sqrt() {
            assert_same(from.move_towards(to, from.distance(to)), to);
        }
    });
}

#[test]
fn a_zero_step_changes_nothing() {
    check((vectors(finite()), vectors(finite()), zeros()), |(from, to, zero)| {
        assert_same(move_towards(from, to, zero.x), from);
        assert_same(move_towards(zero, -zero, 0.0), zero);
        assert_same(chase(from, to, T::INFINITY, zero.x), from);
    });
}

#[test]
fn move_towards_takes_a_full_step_in_a_straight_line_at_every_size() {
    let shares = prop_oneof![between(-1.0, 1.0), sized(TINY, 1.0)];
    check((trips(), shares), |((from, to), share)| {
        if from != to {
            let step = norm(to - from) * share;
            let tolerance = EPS * norm(from) + 4.0 * EPS * step.abs() + 2.0 * TINY;
            assert_near(
                move_towards(from, to, step),
                from + direction(to - from) * step,
                tolerance,
            );
        }
        let step = (to.x - from.x).abs() * share * 0.99;
        if step < (to.x - from.x).abs() {
            assert_eq!(move_towards(from.x, to.x, step), from.x + (to.x - from.x).signum() * step);
        }
    });
}

#[test]
fn move_towards_never_overshoots() {
    check((trips(), between(0.0, 2.0), finite()), |((from, to), share, any_step)| {
        for step in [norm(to - from) * share, any_step.abs()] {
            let moved = move_towards(from, to, step);
            // A component whose share of the direction is subnormal has no precision to speak of.
            for axis in (0..2).filter(|&axis| !direction(to - from)[axis].is_subnormal()) {
                assert_between(moved[axis], from[axis], to[axis]);
            }
            assert_between(move_towards(from.x, to.x, step), from.x, to.x);
        }
    });
}

#[test]
fn a_walk_takes_distance_over_step_frames() {
    check((points(), points(), sized(0.5, 20.0)), |(from, to, step)| {
        let walk = std::iter::successors(Some(from), |&at| Some(move_towards(at, to, step)));
        let frames = walk.take(1000).position(|at| at == to).expect("it arrives") as T;
        assert_near(frames, norm(to - from) / step + 0.5, 0.51);
    });
}

#[test]
fn chase_moves_only_within_range() {
    check((points(), points(), everyday(), everyday()), |(from, to, range, step)| {
        let in_range = range >= 0.0 && from.distance_squared(to) <= range * range;
        let expected = if in_range { move_towards(from, to, step) } else { from };
        assert_same(chase(from, to, range, step), expected);
    });
}

#[test]
fn move_at_angle_and_follow_target_use_the_heading() {
    check((points(), angles(), points()), |(at, angle, offset)| {
        let (ahead, side) = (heading(angle), heading(angle).perp());
        assert_near(move_at_angle(at, angle, offset.x), at + ahead * offset.x, 400.0 * EPS);
        let expected = at + ahead * offset.x + side * offset.y;
        assert_near(follow_target(at, angle, offset), expected, 800.0 * EPS);
        assert_eq!(follow_target(at, 0.0, offset), at + offset);
    });
}

#[test]
fn move_towards_does_not_overshoot() {
    let mut position = V::ZERO;
    for x in [3.0, 6.0, 9.0, 10.0, 10.0] {
        position = move_towards(position, v(10.0, 0.0), 3.0);
        assert_eq!(position, v(x, 0.0));
    }
}
