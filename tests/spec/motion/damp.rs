//! `damp` and `damp_moving`.

use veer2d::{angle, damp, damp_moving};

use crate::spec::support::*;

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
fn damp_moving_after_a_still_target_is_damp() {
    check((points(), points(), finite(), finite()), |(from, to, half_life, dt)| {
        assert_same(damp_moving(from, to, to, half_life, dt), damp(from, to, half_life, dt));
    });
}

#[test]
fn damp_does_not_depend_on_the_frame_rate() {
    for (frames, fps) in [(3, 15.0), (24, 120.0)] {
        assert_close(
            [(0..frames).fold(0.0, |x, _| damp(x, 100.0, T::ln(2.0) / 5.0, 1.0 / fps))],
            [63.2121],
        );
    }
}

#[test]
fn a_camera_lags_by_the_same_distance_at_any_frame_rate() {
    for fps in [5_u16, 30, 144, 1000] {
        let runner = |frame: u16| 10.0 * T::from(frame) / T::from(fps);
        let camera = (0..4 * fps).fold(0.0, |camera, frame| {
            damp_moving(
                camera,
                runner(frame),
                runner(frame + 1),
                T::ln(2.0) / 5.0,
                1.0 / T::from(fps),
            )
        });
        assert!((40.0 - camera - 2.0).abs() < 5e-4, "{camera} at {fps} fps");
    }
}

#[test]
fn damp_does_not_freeze_short_of_its_target() {
    let stuck = 1e4 - 0.16 * (EPS / f32::EPSILON as T);
    assert_eq!(damp(stuck, 1e4, 1.0, 1.0 / 240.0), stuck.next_up());
}

#[test]
fn all_three_come_to_rest_exactly_on_any_clock() {
    check_n(
        40,
        (points(), targets(), between(1.0, 20.0), clocks(30.0, 1000.0)),
        |(offset, to, frames, clock)| {
            let half_life = frames * clock.shortest();
            let (mut still, mut moving, mut facing) = (to + offset, to + offset, offset.x);
            for dt in clock.frames().take((frames * HALVINGS_TO_REST) as usize) {
                let before = still;
                still = damp(still, to, half_life, dt);
                assert_between(still, before, to);
                moving = damp_moving(moving, to, to, half_life, dt);
                facing = angle::damp(facing, to.x, half_life, dt);
            }
            assert_eq!((still, moving, facing), (to, to, angle::wrap(to.x)));
        },
    );
}

#[test]
fn an_angle_comes_to_rest_across_the_half_turn() {
    let near = |steps| (0..steps).fold(PI, |angle: T, _| angle.next_down());
    for (from, to) in
        (0..6).flat_map(|a| (0..6).map(move |b| (near(a) - T::from(a == 5), -near(b))))
    {
        for (from, to) in [(from, to), (to, from)] {
            let end = (0..1000).fold(from, |at, _| angle::damp(at, to, 0.1, 1.0 / 60.0));
            assert_eq!(end, angle::wrap(to));
        }
    }
}

#[test]
fn a_decay_to_zero_keeps_its_heading_until_it_gets_there() {
    let mut velocity = v(100.0, 10.0);
    for _ in 0..6 * HALVINGS_TO_REST as usize {
        velocity = damp(velocity, V::ZERO, 0.1, 1.0 / 60.0);
        // Each of some hundred frames rounds the ratio of the components by an ε.
        assert!(velocity == V::ZERO || (velocity.y / velocity.x - 0.1).abs() < 100.0 * EPS);
    }
    assert_eq!(velocity, V::ZERO);
}

#[test]
fn a_pause_is_a_pause_whatever_the_target() {
    assert_eq!(damp(1.0, T::NAN, 0.1, 0.0), 1.0);
    check(
        (between(-3.0, 3.0), [any_float(), any_float(), any_float()], finite()),
        |(from, [before, to, half_life], dt)| {
            assert_same(damp(from, to, half_life, -dt.abs()), from);
            assert_same(damp_moving(from, before, to, half_life, -dt.abs()), from);
            assert_same(angle::damp(from, to, half_life, -dt.abs()), from);
        },
    );
}
