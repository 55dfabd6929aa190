//! `Mover`, `PathCursor`, `Steering` and `orbit_step`.

use std::cell::Cell;

use veer2d::{Mover, PathCursor, Steering, orbit_step};

use super::support::*;

#[test]
fn a_mover_arrives_exactly_and_reports_the_unused_distance() {
    check((points(), points(), sized(0.5, 20.0), finite()), |(from, to, step, any_step)| {
        let mut mover = Mover::new(from);
        let (frames, unused) =
            (1..1000).find_map(|n| Some((n, mover.move_towards(to, step)?))).unwrap();
        assert_near(frames as T * step - unused, norm(to - from), 1000.0 * EPS);
        assert_same(mover.position(), to);
        assert_eq!(mover.move_towards(to, any_step), Some(any_step.max(0.0)));
        assert_eq!(mover, Mover::new(to));
    });
}

#[test]
fn a_mover_waits_for_a_zero_step_and_backs_off_for_a_negative_one() {
    check((vectors(ordinary()), points(), zeros()), |(at, nudge, zero)| {
        let mut mover = Mover::new(at);
        mover.translate(nudge);
        let before = mover;
        mover.move_towards(nudge, zero.x);
        mover.translate(zero);
        assert_eq!(mover, before);
        assert_same(mover.position(), before.position());
    });
    let mut mover = Mover::new(V::ZERO);
    assert_eq!((mover.move_towards(V::X, -2.0), mover.position()), (None, v(-2.0, 0.0)));
}

#[test]
fn a_mover_remembers_what_a_huge_step_rounded_away() {
    check((points(), sized(1e3, 1e6)), |(at, far)| {
        let mut mover = Mover::new(at);
        mover.translate(V::splat(far / EPS / 1e3));
        mover.move_towards(mover.position(), 0.0);
        // What the position could not hold is still the distance to it.
        let lost = norm(mover.position() - far / EPS / 1e3 - at);
        let unused = mover.move_towards(mover.position(), 2000.0).unwrap();
        assert_near(2000.0 - unused, lost, 2000.0 * EPS);
    });
}

/// Paths along the axes with whole lengths, some zero, and the unit step of each unit of length.
fn grid_paths(closed: bool) -> impl Strategy<Value = (Vec<V>, Vec<V>)> {
    vec_of((0..4_usize, 0..4_usize), 0..8).prop_map(move |mut legs| {
        if closed {
            let back: Vec<_> =
                legs.iter().map(|&(axis, length)| ((axis + 2) % 4, length)).collect();
            legs.extend(back);
        }
        let (mut path, mut steps) = (vec![V::ZERO], Vec::new());
        for (axis, length) in legs {
            steps.extend(vec![[V::X, V::Y, V::NEG_X, V::NEG_Y][axis]; length]);
            path.push(steps.iter().sum());
        }
        // A looped walk supplies the last leg itself.
        path.truncate((path.len() - usize::from(closed)).max(1));
        (path, steps)
    })
}

#[test]
fn a_cursor_loses_nothing_at_corners_or_repeated_points() {
    check((grid_paths(false), vec_of(0..6_usize, 1..9)), |((path, steps), moves)| {
        let (mut cursor, mut covered) = (PathCursor::default(), 0);
        for distance in moves {
            let step = cursor.advance(&path, distance as T).unwrap();
            let leftover = (covered + distance).checked_sub(steps.len());
            covered = steps.len().min(covered + distance);
            assert_eq!(step.position, steps[..covered].iter().sum());
            assert_eq!(step.direction, *steps.get(covered).or(steps.last()).unwrap_or(&V::ZERO));
            assert_eq!(step.leftover, leftover.map(|rest| rest as T));
        }
    });
}

#[test]
fn a_looped_cursor_skips_whole_laps_exactly() {
    let distances = prop_oneof![0..60_u128, Just(1 << 20)];
    check((grid_paths(true), vec_of(distances, 1..9)), |((path, steps), moves)| {
        let lap = steps.len().max(1) as u128;
        let (mut cursor, mut covered) = (PathCursor::default(), 0);
        // The first distance is about 1e30.
        for distance in [1 << 100].into_iter().chain(moves) {
            let step = cursor.advance_looped(&path, distance as T).unwrap();
            covered = (covered + distance) % lap;
            assert_eq!(step.position, steps[..covered as usize].iter().sum());
            assert_eq!(step.direction, *steps.get(covered as usize).unwrap_or(&V::ZERO));
            assert_eq!(step.leftover, None);
        }
    });
}

#[test]
fn a_cursor_ends_on_the_last_waypoint_and_waits_in_a_pause() {
    check((vec_of(vectors(ordinary()), 1..6), ordinary(), finite()), |(path, distance, pause)| {
        let mut cursor = PathCursor::default();
        cursor.advance(&path, distance);
        let before = cursor;
        cursor.advance(&path, -pause.abs());
        cursor.advance_looped(&path, 0.0);
        assert_eq!(cursor.advance(&path, T::NAN), None);
        assert_eq!(cursor.advance_looped(&path[..0], distance), None);
        assert_eq!(cursor, before);
        assert_same(cursor.advance(&path, T::INFINITY).unwrap().position, path[path.len() - 1]);
    });
}

#[test]
fn a_cursor_survives_a_path_that_shrinks_or_grows() {
    let path = [v(0.0, 0.0), v(4.0, 0.0), v(4.0, 4.0), v(0.0, 4.0)];
    for covered in [5.0, 9.0, 99.0] {
        let mut cursor = PathCursor::default();
        cursor.advance(&path, covered);
        let step = cursor.advance(&path[..2], 1.0).unwrap();
        assert_eq!((step.position, step.direction, step.leftover), (path[1], V::X, Some(1.0)));
        assert_eq!(cursor.advance(&path, 1.0).unwrap().position, v(4.0, 1.0));
    }
    let mut cursor = PathCursor::default();
    cursor.advance(&path, 9.0);
    assert_eq!(cursor.advance_looped(&path[..2], 1.0).unwrap().position, v(1.0, 0.0));
}

#[test]
fn a_step_reads_only_the_legs_that_it_crosses() {
    thread_local!(static READS: Cell<usize> = const { Cell::new(0) });
    #[derive(Clone, Copy)]
    struct Counted([T; 2]);
    impl From<[T; 2]> for Counted {
        fn from(point: [T; 2]) -> Self {
            Self(point)
        }
    }
    impl From<Counted> for [T; 2] {
        fn from(point: Counted) -> Self {
            READS.set(READS.get() + 1);
            point.0
        }
    }

    // Half of this path is its last point, repeated.
    let path: Vec<Counted> = (0..20_000).map(|i| Counted([i.min(10_000) as T, 0.0])).collect();
    let mut cursor = PathCursor::default();
    cursor.advance(&path, 5000.5);
    READS.set(0);
    cursor.advance(&path, 1.0);
    cursor.advance_looped(&path, 1.0);
    assert_eq!(READS.get(), 8);

    cursor.advance(&path, 1e6);
    READS.set(0);
    assert_eq!(cursor.advance(&path, 1.0).unwrap().direction, V::X);
    assert_eq!(READS.get(), 2);
}

#[test]
fn steering_keeps_to_its_limits() {
    let limits = (sized(1.0, 100.0), sized(1.0, 1000.0));
    check(
        (limits, [points(), points(), points()], between(-0.1, 0.1)),
        |((speed, push), [at, velocity, target], dt)| {
            let steering = Steering::new(speed, push);
            for steer in [Steering::seek, Steering::flee, Steering::arrive] {
                let after = steer(steering, at, velocity, target, dt);
                assert!(norm(after - velocity) <= push * dt.max(0.0) + 400.0 * EPS);
                assert!(norm(after) <= norm(velocity).max(speed) * (1.0 + 4.0 * EPS));
                assert_same(steer(steering, at, velocity, target, -dt.abs()), velocity);
                assert_same(steer(steering, at, velocity, at, 0.0), velocity);
            }
        },
    );
}

#[test]
fn seek_and_flee_reach_full_speed_in_opposite_directions() {
    check((sized(1.0, 100.0), points(), nonzero()), |(speed, velocity, target)| {
        let (steering, full) = (Steering::new(speed, T::INFINITY), direction(target) * speed);
        assert_near(steering.seek(V::ZERO, velocity, target, 2.0), full, 3.0 * EPS * speed);
        assert_near(steering.flee(V::ZERO, velocity, target, 2.0), -full, 3.0 * EPS * speed);
        assert_eq!(steering.seek(target, velocity, target, 2.0), V::ZERO);
        assert_eq!(steering.flee(target, V::NEG_Y, target, 2.0), v(0.0, -speed));
        assert_eq!(steering.flee(target, V::ZERO, target, 2.0), v(speed, 0.0));
    });
}

#[test]
fn arrive_comes_to_rest_on_the_target_without_passing_it_or_dawdling() {
    let limits = (sized(20.0, 200.0), sized(20.0, 2000.0));
    let trip = (points(), prop_oneof![points(), Just(V::ZERO)], between(0.0, 1.0));
    check_n(
        200,
        (limits, trip, sized(1.0 / 240.0, 0.2)),
        |((speed, push), (from, to, flying), dt)| {
            let (steering, line, distance) =
                (Steering::new(speed, push), from.direction_to(to), norm(to - from));
            let (mut at, mut velocity) =
                (from, line * flying * speed.min((2.0 * push * distance).sqrt()));
            let quickest = distance / speed + (speed / push).min(2.0 * (distance / push).sqrt());
            for _ in 0..(1.1 * quickest / dt) as usize + 4 {
                velocity = steering.arrive(at, velocity, to, dt);
                at += velocity * dt;
                assert!(
                    (to - at).dot(line) >= -EPS * norm(to) - 2.0 * TINY,
                    "passed the target at {at}"
                );
            }
            assert_near(at, to, 200.0 * EPS);
            for _ in 0..30 {
                velocity = steering.arrive(at, velocity, to, dt);
                at += velocity * dt;
            }
            assert_eq!((at, velocity), (to, V::ZERO));
        },
    );
}

#[test]
fn orbit_step_lands_on_the_circle_an_arc_further_on() {
    let offsets = prop_oneof![nonzero(), zeros()];
    check((offsets, sized(1e-3, 1e6), angles(), finite()), |(offset, radius, turn, any)| {
        let start = if offset == V::ZERO { 0.0 } else { bearing(offset) };
        let expected = heading(start + turn) * radius;
        assert_near(orbit_step(offset, radius, turn * radius), expected, 20.0 * EPS * radius);
        assert_near(norm(orbit_step(offset, radius, any)), radius, 4.0 * EPS * radius);
        assert_eq!(orbit_step(offset, -any.abs(), turn), V::ZERO);
    });
}
