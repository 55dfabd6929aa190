//! Whatever promises to be independent of the frame rate ends in the same place on every clock.
//!
//! Each clock runs for 2 s, and the result is compared with a closed form. A frame rounds a
//! position by at most half a float spacing at the place where it is, and its arithmetic adds at
//! most 4 ε of the size of the scene. None of these motions amplifies an error. So the tolerance is
//! `frames * (spacing / 2 + 4 ε * size)`. Types that carry their own state do not round a position
//! per frame. They are held to the tolerance of two frames, plus `frames * f64::EPSILON * size` for
//! the time or distance that they add up in `f64`.

use veer2d::{
    Ease, Mover, PathCursor, Repeat, Spring, Tween, angle, damp, damp_moving, orbit_step,
};

use crate::spec::support::*;

/// No scene is wider than this.
const SIZE: T = 100.0;

fn two_second_clocks() -> [Vec<T>; 7] {
    let steady = |fps: u16| vec![1.0 / T::from(fps); 2 * usize::from(fps)];
    let jitter = (0..50).flat_map(|i| [1.0, -1.0].map(|sign| 0.02 + sign * (i as T).sin() * 0.019));
    let paused = steady(60).into_iter().flat_map(|dt| [dt, 0.0, -1.0]);
    [
        steady(30),
        steady(60),
        steady(144),
        steady(1000),
        jitter.collect(),
        paused.collect(),
        vec![2.0],
    ]
}

/// Runs `scene(clock, origin)` on every clock, near and far. It returns where it ended, and where
/// it should have, relative to the origin.
fn on_every_clock(rounds_each_frame: bool, scene: impl Fn(&[T], V) -> (V, V)) {
    for clock in two_second_clocks() {
        for origin in [V::ZERO, v(100_000.0, -100_000.0)] {
            let place: T = origin.x + SIZE;
            let frames = if rounds_each_frame { clock.len() + 1 } else { 2 };
            let tolerance = frames as T * ((place.next_up() - place) / 2.0 + 4.0 * EPS * SIZE);
            let running_total = clock.len() as T * f64::EPSILON as T * SIZE;
            let (actual, expected) = scene(&clock, origin);
            assert_near(actual, origin + expected, tolerance + running_total);
        }
    }
}

#[test]
fn damp_ends_in_one_place() {
    check_n(8, (points(), sized(0.5, 2.0)), |(goal, half_life)| {
        on_every_clock(true, |clock, origin| {
            let end = clock.iter().fold(origin, |at, &dt| damp(at, origin + goal, half_life, dt));
            (end, goal * (1.0 - (-2.0 / half_life).exp2()))
        });
    });
}

#[test]
fn angle_damp_ends_in_one_place() {
    for clock in two_second_clocks() {
        let end = clock.iter().fold(3.0, |at, &dt| angle::damp(at, -2.0, 1.0, dt));
        assert_near(end, -2.0 - (TAU - 5.0) / 4.0, (clock.len() + 1) as T * 4.0 * EPS);
    }
}

#[test]
fn damp_moving_ends_in_one_place() {
    check_n(8, (points(), sized(0.05, 2.0)), |(run, half_life)| {
        let (velocity, rate) = (run / 2.0, (2.0 as T).ln() / half_life);
        on_every_clock(true, |clock, origin| {
            let (mut camera, mut before, mut time) = (origin, origin, Exact::of(0.0));
            for &dt in clock {
                time = time + Exact::of(dt.max(0.0));
                let now = origin + velocity * time.round();
                (camera, before) = (damp_moving(camera, before, now, half_life, dt), now);
            }
            (camera, run - velocity / rate * (1.0 - (-2.0 * rate).exp()))
        });
    });
}

#[test]
fn a_spring_ends_in_one_place() {
    check_n(8, (points(), sized(0.5, 3.0)), |(goal, omega)| {
        let phase = 2.0 * omega;
        let remaining = [
            (0.0, phase.cos()),
            (1.0, (1.0 + phase) * (-phase).exp()),
            (1.25, (4.0 * (-phase / 2.0).exp() - (-2.0 * phase).exp()) / 3.0),
        ];
        for (ratio, remaining) in remaining {
            let spring = Spring::new(omega / TAU, ratio);
            on_every_clock(true, |clock, origin| {
                let step = |(at, velocity), &dt: &T| spring.step(at, velocity, origin + goal, dt);
                (clock.iter().fold((origin, V::ZERO), step).0, goal * (1.0 - remaining))
            });
        }
    });
}

#[test]
fn a_tween_ends_in_one_place() {
    let cases =
        [(Repeat::Once, 2.5, 0.8), (Repeat::Loop, 1.25, 0.6), (Repeat::PingPong, 1.25, 0.4)];
    check_n(4, points(), |goal| {
        for (repeat, duration, progress) in cases {
            on_every_clock(false, |clock, origin| {
                let tween = Tween::new(origin, origin + goal, duration).with_ease(Ease::QuadIn);
                let mut tween = tween.with_repeat(repeat);
                clock.iter().for_each(|&dt| _ = tween.advance(dt));
                (tween.value(), goal * progress * progress)
            });
        }
    });
}

#[test]
fn an_orbit_ends_in_one_place() {
    check_n(8, (sized(10.0, 100.0), between(-50.0, 50.0)), |(radius, speed)| {
        on_every_clock(true, |clock, center| {
            let step = |offset, dt: &T| orbit_step(offset, radius, speed * dt.max(0.0));
            (center + clock.iter().fold(V::X, step), heading(2.0 * speed / radius) * radius)
        });
    });
}

#[test]
fn a_path_cursor_ends_in_one_place() {
    check_n(8, between(1.0, 49.0), |speed| {
        on_every_clock(false, |clock, origin| {
            // A staircase of unit steps.
            let stairs: Vec<V> =
                (0..100_u8).map(|i| origin + v(i.div_ceil(2).into(), (i / 2).into())).collect();
            let mut cursor = PathCursor::default();
            clock.iter().for_each(|&dt| _ = cursor.advance(&stairs, speed * dt));
            let (flights, rest) = (speed.floor(), speed.fract() * 2.0);
            let expected = V::splat(flights) + v(rest.min(1.0), (rest - 1.0).max(0.0));
            (cursor.advance(&stairs, 0.0).unwrap().position, expected)
        });
    });
}

#[test]
fn a_mover_ends_in_one_place() {
    check_n(8, sized(0.1, 49.0), |speed| {
        on_every_clock(false, |clock, origin| {
            let (mut seeker, mut drifter) = (Mover::new(origin), Mover::new(origin));
            for dt in clock.iter().map(|dt| dt.max(0.0)) {
                assert_eq!(seeker.move_towards(origin + v(60.0, 80.0), speed * dt), None);
                drifter.translate(v(0.6, 0.8) * speed * dt);
            }
            (v(seeker.position().x, drifter.position().y), v(1.2, 1.6) * speed)
        });
    });
}
