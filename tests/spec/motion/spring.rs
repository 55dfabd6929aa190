//! `Spring`.

use veer2d::{Spring, damp_moving};

use crate::spec::support::*;

/// Integrates `x'' = -ω²x - 2ζω x'` by the classic Runge-Kutta method, in `f64`.
fn integrate(omega: f64, zeta: f64, start: [f64; 2], time: f64) -> [f64; 2] {
    let steps = 500 + (time * omega * (300.0 + 10.0 * zeta)) as usize;
    let h = time / steps as f64;
    let slope = |[x, v]: [f64; 2]| [v, -omega * omega * x - 2.0 * zeta * omega * v];
    let ahead =
        |state: [f64; 2], by: [f64; 2], h: f64| [state[0] + by[0] * h, state[1] + by[1] * h];
    (0..steps).fold(start, |state, _| {
        let k1 = slope(state);
        let k2 = slope(ahead(state, k1, h / 2.0));
        let k3 = slope(ahead(state, k2, h / 2.0));
        let k4 = slope(ahead(state, k3, h));
        [(k1, 6.0), (k2, 3.0), (k3, 3.0), (k4, 6.0)]
            .iter()
            .fold(state, |sum, &(k, part)| ahead(sum, k, h / part))
    })
}

#[test]
fn a_spring_matches_numerical_integration_at_every_damping_ratio() {
    let near_one = (sized(EPS / 2.0, 0.01), any::<bool>())
        .prop_map(|(gap, above)| if above { 1.0 + gap } else { 1.0 - gap });
    let ratios = prop_oneof![Just(0.0), Just(1.0), Just(50.0), near_one, between(0.0, 3.0)];
    let state = [between(-1.0, 1.0), between(-1.0, 1.0), between(-1.0, 1.0)];
    check_n(
        400,
        (sized(0.2, 2.0), ratios, state, sized(1e-3, 0.5)),
        |(hz, ratio, [x, speed, target], dt)| {
            let expected =
                integrate(wide(hz * TAU), wide(ratio), [wide(x - target), wide(speed)], wide(dt));
            let (position, velocity) = Spring::new(hz, ratio).step(x, speed, target, dt);
            // In f64 the limit is the integrator's own error.
            let tolerance = (16.0 * EPS).max(1e-9);
            assert_near(position, target + expected[0] as T, tolerance);
            assert_near(velocity, expected[1] as T, tolerance * (1.0 + hz * TAU));
        },
    );
}

#[test]
fn a_spring_never_gains_energy_however_long_the_frame() {
    let ratios = prop_oneof![between(0.0, 2.0), ordinary()];
    check((sized(1e-3, 1e3), ratios, points(), ordinary()), |(hz, ratio, start, dt)| {
        let (position, velocity) = Spring::new(hz, ratio).step(start.x, start.y, 0.0, dt.abs());
        let energy = |x: T, speed: T| norm(v(x, speed / (hz * TAU)));
        assert!(energy(position, velocity) <= energy(start.x, start.y) * (1.0 + 8.0 * EPS));
    });
}

#[test]
fn a_pause_changes_nothing() {
    let state = [vectors(ordinary()), vectors(ordinary()), vectors(ordinary())];
    check((state, finite(), finite(), finite()), |([at, velocity, target], a, b, dt)| {
        for dt in [0.0, -dt.abs()] {
            for spring in [Spring::new(a, b), Spring::critical(a)] {
                let after = spring.step(at, velocity, target, dt);
                assert_same(after.0, at);
                assert_same(after.1, velocity);
            }
            assert_same(damp_moving(at, velocity, target, a, dt), at);
        }
    });
}

#[test]
fn without_a_smoothing_time_they_snap() {
    check(
        ([points(), points(), points()], finite(), sized(TINY, ORDINARY)),
        |([a, b, target], time, dt)| {
            assert_eq!(Spring::critical(-time.abs()).step(a, b, target, dt), (target, V::ZERO));
            assert_same(damp_moving(a, b, target, -time.abs(), dt), target);
        },
    );
}

#[test]
fn a_spring_at_rest_on_its_target_stays() {
    check((vectors(ordinary()), finite(), finite(), ordinary()), |(at, hz, ratio, dt)| {
        assert_eq!(Spring::new(hz, ratio).step(at, V::ZERO, at, dt), (at, V::ZERO));
    });
}

#[test]
fn a_spring_without_a_frequency_coasts() {
    let slack = prop_oneof![Just(0.0), Just(-1.0), sized(TINY, EPS / 1e4)];
    check((points(), slack, between(0.0, 3.0), sized(1e-3, 1.0)), |(start, hz, ratio, dt)| {
        let (position, velocity) = Spring::new(hz, ratio).step(start.x, start.y, 0.0, dt);
        assert_near(v(position, velocity), v(start.x + start.y * dt, start.y), 400.0 * EPS);
    });
}

#[test]
fn a_spring_leaves_its_target_alike_in_both_directions() {
    for sign in [1.0, -1.0] {
        let state = Spring::<T>::critical(0.5).step(0.0, sign, 0.0, 0.1);
        assert_close(state, [sign * 0.067_032, sign * 0.402_192]);
    }
}

#[test]
fn a_spring_survives_long_frames() {
    let mut state = (1.0, 0.0);
    for expected in [0.040_427_7, 4.993_99e-4, 4.894_44e-6] {
        state = Spring::<T>::critical(0.1).step(state.0, state.1, 0.0, 0.25);
        assert_close([state.0], [expected]);
    }
}

#[test]
fn a_creeping_spring_does_not_freeze_short_of_its_target() {
    // The slow part of this spring halves the gap every 4.4 s, and the gap is 2⁴⁶ spacings of f64.
    let end = (0..240 * 220).fold((9900.0, 0.0), |(at, speed), _| {
        Spring::<T>::new(0.5, 10.0).step(at, speed, 10_000.0, 1.0 / 240.0)
    });
    assert_eq!(end, (10_000.0, 0.0));
}

#[test]
fn a_damped_spring_comes_to_rest_exactly_on_any_clock() {
    let spring = (sized(0.02, 9.0), prop_oneof![Just(1.0), sized(0.02, 5.0)]);
    check_n(
        100,
        (spring, points(), points(), targets(), clocks(30.0, 1000.0)),
        |((phase, ratio), offset, velocity, to, clock)| {
            // `phase` is the angle that the spring swings through in the shortest frame.
            let spring = Spring::new(phase / clock.shortest() / TAU, ratio);
            let slowest_rate = if ratio < 1.0 { ratio } else { 0.5 / ratio };
            let frames = HALVINGS_TO_REST / (slowest_rate * phase).min(1.0);
            let mut state = (to + offset, velocity);
            let rests = clock.frames().take(frames as usize).any(|dt| {
                state = spring.step(state.0, state.1, to, dt);
                state == (to, V::ZERO)
            });
            assert!(rests, "still at {state:?}");
        },
    );
}

#[test]
fn after_a_moving_target_a_spring_matches_the_closed_form_at_every_damping_ratio() {
    let ratios = prop_oneof![Just(0.0), Just(1.0), Just(20.0), between(0.0, 3.0)];
    check_n(
        300,
        (sized(0.2, 2.0), ratios, [(); 4].map(|()| between(-1.0, 1.0)), sized(1e-3, 0.5)),
        |(hz, ratio, [x, speed, before, pace], dt)| {
            // Seen from a point that trails the target by the steady lag, it is a plain spring.
            let (omega, now) = (wide(hz * TAU), before + pace * dt);
            let pace = (wide(now) - wide(before)) / wide(dt);
            let lag = 2.0 * wide(ratio) * pace / omega;
            let [offset, drift] = integrate(
                omega,
                wide(ratio),
                [wide(x) - wide(before) + lag, wide(speed) - pace],
                wide(dt),
            );
            let (position, velocity) =
                Spring::new(hz, ratio).step_moving(x, speed, before, now, dt);
            // In f64 the limit is the integrator's own error, which grows with the lag.
            let tolerance = (16.0 * EPS).max(1e-9 * (1.0 + lag.abs() as T));
            assert_near(position, (wide(now) - lag + offset) as T, tolerance);
            assert_near(velocity, (pace + drift) as T, tolerance * (1.0 + hz * TAU));
        },
    );
}

#[test]
fn a_cameras_lag_does_not_depend_on_the_frame_rate() {
    check_n(20, clocks(5.0, 1000.0), |clock| {
        let (mut state, mut runner) = ((V::ZERO, V::ZERO), V::ZERO);
        for dt in clock.frames().take((2.0 / clock.shortest()) as usize) {
            let before = runner;
            runner = before + V::X * 600.0 * dt;
            state = Spring::critical(0.2).step_moving(state.0, state.1, before, runner, dt);
        }
        // Each of the last few hundred frames rounds places of up to 2,400.
        assert_near(runner - state.0, v(120.0, 0.0), 1e-4 + 200.0 * 2400.0 * EPS);
    });
}

#[test]
fn step_moving_equals_step_for_a_still_target_snaps_and_coasts() {
    check(
        ([points(), points(), points(), points()], finite(), finite(), ordinary()),
        |([at, velocity, target, now], hz, ratio, dt)| {
            let spring = Spring::new(hz, ratio);
            let (moving, still) = (
                spring.step_moving(at, velocity, target, target, dt),
                spring.step(at, velocity, target, dt),
            );
            assert_same(moving.0, still.0);
            assert_same(moving.1, still.1);
            assert_eq!(spring.step_moving(at, velocity, target, now, -dt.abs()), (at, velocity));
            assert_eq!(
                Spring::critical(0.0).step_moving(at, velocity, target, now, 0.5),
                (now, (now - target) * 2.0)
            );
            // Places of up to 250 are rounded a few times.
            assert_near(
                Spring::new(1e-12, 1.0).step_moving(at, velocity, target, now, 0.5).0,
                at + velocity / 2.0,
                1e-8 + 1000.0 * EPS,
            );
        },
    );
}

#[test]
fn an_angle_springs_the_short_way_and_comes_to_rest() {
    check_n(
        200,
        (angles(), between(-3.1, 3.1), -3..=3_i8, clocks(30.0, 144.0)),
        |(from, turn, laps, clock)| {
            let (spring, target) = (Spring::critical(0.2), from + turn + T::from(laps) * TAU);
            let (angle, rate) = spring.step_angle(from, 0.0, target, 0.1);
            // Angles of up to 29 are rounded a few times.
            assert!(angle_gap(angle, from + turn * (1.0 - 2.0 / T::exp(1.0))) <= 100.0 * EPS);
            assert_near(rate, turn * 10.0 / T::exp(1.0), 1000.0 * EPS);
            assert_eq!(
                spring.step_angle(from, rate, target, 0.0),
                (veer2d::angle::wrap(from), rate)
            );
            for target in [PI, 1.0 + turn.abs() / 2.0] {
                let end = clock.frames().take(2000).fold((from, 0.0), |(angle, rate), dt| {
                    spring.step_angle(angle, rate, target, dt)
                });
                assert_eq!(end, (target, 0.0));
            }
        },
    );
}

#[test]
fn a_spring_tells_its_settings() {
    let spring = Spring::<T>::new(2.0, 0.5);
    assert_eq!((spring.frequency_hz(), spring.damping_ratio()), (2.0, 0.5));
}
