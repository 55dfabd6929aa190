//! `damp` and `damp_moving`.

use veer2d::{damp, damp_moving};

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
