//! `Steering`.

use veer2d::{Steering, separation};

use crate::spec::support::*;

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

/// Requires a unit that starts at rest to stop on `to`, and never to be beyond it.
fn arrives_without_passing(steering: Steering<T>, to: V, frames: impl Iterator<Item = T>) {
    let (mut at, mut velocity) = (V::ZERO, V::ZERO);
    for dt in frames.take(20_000) {
        velocity = steering.arrive(at, velocity, to, dt);
        at += velocity * dt;
        assert_between(at, V::ZERO, to);
        if (at, velocity) == (to, V::ZERO) {
            return;
        }
    }
    panic!("still at {at}");
}

#[test]
fn arrive_does_not_overshoot_on_an_uneven_clock() {
    let frames = [0.016, 0.017, 0.017].into_iter().cycle();
    arrives_without_passing(Steering::new(200.0, 400.0), v(80.0, 0.0), frames);
    let limits = (sized(20.0, 200.0), sized(50.0, 2000.0));
    check_n(400, (limits, points(), clocks(5.0, 240.0)), |((speed, push), to, clock)| {
        arrives_without_passing(Steering::new(speed, push), to, clock.frames());
    });
}

#[test]
fn blended_wishes_keep_to_the_limits_and_arrive_is_one_of_them() {
    check(
        (
            (sized(1.0, 100.0), sized(1.0, 1000.0)),
            [points(), points(), points()],
            between(0.0, 0.1),
        ),
        |((speed, push), [at, velocity, target], dt)| {
            let steering = Steering::new(speed, push);
            assert_eq!((steering.max_speed(), steering.max_acceleration()), (speed, push));
            let capped = target * (speed / norm(target)).min(1.0);
            let expected =
                velocity + (capped - velocity) * (push * dt / norm(capped - velocity)).min(1.0);
            // Speeds of up to 250 are rounded a few times.
            assert_near(steering.steer(velocity, target, dt), expected, 1000.0 * EPS);

            let wish = steering.arrival_velocity(at, target, dt);
            assert_same(
                steering.steer(velocity, wish, dt),
                steering.arrive(at, velocity, target, dt),
            );
            let braking = (2.0 * 0.875 * push * norm(target - at)).sqrt().min(speed);
            assert_near(
                steering.arrival_velocity(at, target, -dt),
                at.direction_to(target) * braking,
                8.0 * EPS * speed,
            );
        },
    );
}

#[test]
fn separation_sums_pushes_that_fade_with_distance() {
    check((vec_of(spots(true), 1..20), between(-1.0, 6.0), scales()), |(crowd, radius, scale)| {
        let offsets = crowd
            .iter()
            .map(|other| crowd[0] - other)
            .filter(|&offset| offset != V::ZERO && norm(offset) < radius);
        let expected: V = offsets.map(|offset| offset / norm(offset) - offset / radius).sum();
        // Up to 19 pushes, and sums of up to that, are each rounded a few times.
        assert_near(
            separation(crowd[0] * scale, crowd.iter().map(|unit| unit * scale), radius * scale),
            expected,
            100.0 * EPS,
        );
    });
}
