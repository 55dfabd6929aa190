//! Stepping, easing, chasing and circling.

use veer2d::{
    chase, circle_points, damp, follow_target, move_at_angle, move_towards, nearest, orbit_target,
};

use super::support::*;

/// Two places whose distance fits in `T`.
fn trips() -> impl Strategy<Value = (V, V)> {
    let place = vectors(up_to(T::MAX / 8.0));
    prop_oneof![
        (place.clone(), place.clone()),
        (place.clone(), between(-1.0, 1.0)).prop_map(|(a, share)| (a, a.perp() * share)),
        (zeros(), place),
    ]
}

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
fn damp_halves_the_gap_every_half_life() {
    check(
        (points(), points(), sized(0.01, 10.0), sized(1e-4, 10.0)),
        |(from, to, half_life, dt)| {
            let expected = to + (from - to) * (-dt / half_life).exp2();
            assert_near(damp(from, to, half_life, dt), expected, 400.0 * EPS);
        },
    );
}

#[test]
fn damp_never_overshoots_or_moves_away() {
    check((trips(), finite(), finite()), |((from, to), half_life, dt)| {
        assert_between(damp(from, to, half_life, dt), from, to);
    });
}

#[test]
fn damp_waits_in_a_pause_and_snaps_without_a_half_life() {
    check((trips(), finite(), finite()), |((from, to), half_life, dt)| {
        assert_same(damp(from, to, half_life, -dt.abs()), from);
        assert_same(damp(from, to, half_life, 0.0), from);
        assert_same(damp(from, to, -half_life.abs(), dt.abs().max(TINY)), to);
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
fn nearest_is_the_first_minimum_in_range_and_skips_nan() {
    let cell = (-5..5_i8, -5..5_i8);
    check(
        (vec_of(proptest::option::of(cell.clone()), 0..20), cell, -1..8_i8),
        |(cells, at, range)| {
            let squared =
                |(x, y): (i8, i8)| i32::from(x - at.0).pow(2) + i32::from(y - at.1).pow(2);
            let expected = (0..cells.len())
                .filter_map(|index| Some((squared(cells[index]?), index)))
                .filter(|&(squared, _)| range >= 0 && squared <= i32::from(range).pow(2))
                .min();
            let point = |(x, y): (i8, i8)| v(x.into(), y.into());
            let points = cells.iter().map(|cell| cell.map_or(v(T::NAN, 0.0), point));
            assert_eq!(nearest(points, point(at), range.into()), expected.map(|(_, index)| index));
        },
    );
}

#[test]
fn orbit_target_lies_on_the_tangent_at_every_size() {
    check((trips(), everyday(), everyday()), |((center, position), radius, lead)| {
        let outward = if position == center { V::X } else { direction(position - center) };
        let expected = center + outward * radius + v(-outward.y, outward.x) * lead;
        let tolerance = 2.0 * EPS * (norm(center) + 400.0);
        assert_near(orbit_target(position, center, radius, lead), expected, tolerance);
        assert_eq!(orbit_target(center, center, radius, lead), center + v(radius, lead));
    });
}

#[test]
fn a_chaser_of_orbit_target_settles_on_the_circle_and_turns_the_way_of_its_lead() {
    check_n(
        50,
        (points(), points(), between(4.0, 20.0), any::<bool>()),
        |(mut at, center, radius, flip)| {
            let (lead, mut before) = (if flip { -2.0 } else { 2.0 }, at);
            for _ in 0..4000 {
                (before, at) = (at, move_towards(at, orbit_target(at, center, radius, lead), 0.1));
            }
            // Each step along a tangent drifts out, which settles at `step * lead / 2 radius`.
            assert_near(norm(at - center), radius + 0.1 / radius, 0.002);
            assert!((before - center).perp_dot(at - center) * lead > 0.0);
        },
    );
}

#[test]
fn circle_points_are_evenly_spread_from_either_end() {
    check_n(200, (points(), everyday(), 0..50_usize), |(center, radius, count)| {
        let ring = circle_points(center, radius, count);
        let points: Vec<V> = ring.clone().collect();
        assert_eq!([points.len(), ring.len(), ring.clone().count()], [count; 3]);
        assert!(ring.clone().rev().eq(points.iter().rev().copied()));
        assert_eq!(ring.clone().last(), points.last().copied());
        for (index, &point) in points.iter().enumerate() {
            let expected = center + heading(TAU * index as T / count as T) * radius;
            assert_near(point, expected, 1000.0 * EPS);
            assert_eq!(ring.clone().nth(index), Some(point));
            assert_eq!(ring.clone().nth_back(count - 1 - index), Some(point));
        }
    });
}

#[test]
fn circle_points_on_the_axes_are_exact_for_any_count() {
    check((ordinary(), prop_oneof![1..99_usize, 1..usize::MAX / 4]), |(radius, quarter)| {
        let on_axes: Vec<V> =
            circle_points(V::ZERO, radius, 4 * quarter).step_by(quarter).collect();
        assert_eq!(on_axes, [V::X, V::Y, V::NEG_X, V::NEG_Y].map(|axis| axis * radius));
    });
}
