use std::f32::consts::{LN_2, TAU};

use veer2d::{
    Dir, Ease, Mover, PathCursor, Repeat, Spring, Tween, Vec2, angle, damp_moving, intercept,
    orbit_step, vec2, wrap,
};

use crate::assert_close;

#[test]
fn a_camera_lags_by_the_same_distance_at_any_frame_rate() {
    for fps in [5_u16, 30, 144, 1000] {
        let runner = |frame: u16| 10.0 * f32::from(frame) / f32::from(fps);
        let camera = (0..4 * fps).fold(0.0, |camera, frame| {
            damp_moving(camera, runner(frame), runner(frame + 1), LN_2 / 5.0, 1.0 / f32::from(fps))
        });
        assert!((40.0 - camera - 2.0).abs() < 5e-4, "{camera} at {fps} fps");
    }
}

#[test]
fn a_spring_does_not_divide_by_dt() {
    assert_eq!(Spring::critical(0.5_f32).step(5.0, 0.0, 5.0, 0.0), (5.0, 0.0));
}

#[test]
fn a_spring_leaves_its_target_alike_in_both_directions() {
    for sign in [1.0, -1.0] {
        let state = Spring::critical(0.5).step(0.0, sign, 0.0, 0.1);
        assert_close(state, [sign * 0.067_032, sign * 0.402_192]);
    }
}

#[test]
fn a_spring_survives_long_frames() {
    let mut state = (1.0, 0.0);
    for expected in [0.040_427_7, 4.993_99e-4, 4.894_44e-6] {
        state = Spring::critical(0.1).step(state.0, state.1, 0.0, 0.25);
        assert_close([state.0], [expected]);
    }
}

#[test]
fn easing_meets_its_ends() {
    assert_eq!(Ease::ExpoIn.apply(0.0_f32), 0.0);
    assert_eq!(
        [Ease::ElasticOut, Ease::BackIn, Ease::SineIn].map(|ease| ease.apply(1.0_f32)),
        [1.0; 3]
    );
    assert_close([Ease::ExpoIn.apply(0.5)], [1.0 / 33.0]);
}

#[test]
fn a_tween_of_no_duration_is_finished_at_its_end() {
    let tween = Tween::new(3.0, 7.0, 0.0_f32);
    assert_eq!((tween.is_finished(), tween.value()), (true, 7.0));
}

#[test]
fn a_looping_tween_keeps_leftover_time() {
    let mut tween = Tween::new(0.0, 1.0, 1.0).with_repeat(Repeat::Loop);
    (0..4).for_each(|_| _ = tween.advance(0.3));
    assert_close([tween.progress()], [0.2]);
}

#[test]
fn a_path_keeps_leftover_distance() {
    let path: Vec<Vec2> = (0..=200_u8).map(|x| vec2(x.into(), 0.0)).collect();
    let mut cursor = PathCursor::default();
    let frames = (1..2000).find(|_| cursor.advance(&path, 7.0 / 30.0).unwrap().leftover.is_some());
    assert_eq!(frames, Some(858));
}

#[test]
fn a_mover_does_not_lose_small_steps() {
    let mut mover = Mover::new(vec2(10_000.0, 10_000.0));
    (0..1000).for_each(|_| _ = mover.move_towards(vec2(10_100.0, 10_010.0), 0.0004));
    assert!(mover.position().abs_diff_eq(vec2(10_000.398, 10_000.04), 0.001));
}

#[test]
fn angles_wrap_from_more_than_one_turn() {
    assert_close([angle::lerp(541_f32.to_radians(), 0.0, 0.5).to_degrees()], [-89.5]);
}

#[test]
fn wrap_does_not_return_its_top() {
    assert!(wrap(-1e-8, 0.0, TAU) < TAU);
}

#[test]
fn an_hour_of_turning_does_not_change_a_length() {
    let (mut offset, mut dir) = (vec2(100.0, 0.0), Dir::X);
    for _ in 0..216_000 {
        (offset, dir) = (orbit_step(offset, 100.0, 100.0 / 60.0), dir.rotate(1.0 / 60.0));
    }
    assert_close([offset.length(), dir.to_vec2().length()], [100.0, 1.0]);
}

#[test]
fn shots_lead_slower_equal_and_faster_targets() {
    let time =
        |velocity| intercept(Vec2::ZERO, vec2(100.0, 0.0), velocity, 10.0).map(|hit| hit.time);
    let hits = [[0.0, 6.0], [-6.0, 8.0], [-20.0, 0.0]].map(|velocity| time(velocity).unwrap());
    assert_close(hits, [12.5, 25.0 / 3.0, 10.0 / 3.0]);
    assert_eq!([[0.0, 20.0], [20.0, 0.0]].map(time), [None; 2]);
}
