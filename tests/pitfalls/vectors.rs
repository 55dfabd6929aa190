use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, LN_2, PI};

use veer2d::{Vec2, Vec2d, Vec2u, damp, lerp, move_towards, smoothstep_edges, vec2};

use crate::assert_close;

#[test]
fn a_zero_direction_is_not_divided_by() {
    assert_eq!(vec2(0.0, 0.0).normalize(), Vec2::ZERO);
    assert_eq!(vec2(5.0, -2.0).project_onto(Vec2::ZERO), Vec2::ZERO);
}

#[test]
fn move_towards_stays_on_its_target_for_any_step() {
    for step in [1.0, 0.0, -1.0] {
        assert_eq!(move_towards(vec2(2.0, 3.0), vec2(2.0, 3.0), step), vec2(2.0, 3.0));
    }
}

#[test]
fn directions_survive_squares_that_underflow_or_overflow() {
    for vector in [vec2(3e-23, 4e-23), vec2(3e-25, 4e-25), vec2(3e19, 4e19)] {
        assert_close(vector.normalize(), [0.6, 0.8]);
    }
    assert_close(vec2(5.0, -2.0).project_onto(vec2(0.0, 1e-25)), [0.0, -2.0]);
    assert_close(move_towards(Vec2::ZERO, vec2(1e20, 0.0), 1.0), [1.0, 0.0]);
}

#[test]
fn small_vectors_are_not_treated_as_zero() {
    let diagonal = Vec2d::splat(std::f64::consts::FRAC_1_SQRT_2);
    assert!(Vec2d::splat(1e-7).with_length(1.0).abs_diff_eq(diagonal, f64::EPSILON));
    assert_eq!(move_towards(Vec2::ZERO, vec2(5e-5, 0.0), 0.0), Vec2::ZERO);
}

#[test]
fn move_towards_does_not_overshoot() {
    let mut position = Vec2::ZERO;
    for x in [3.0, 6.0, 9.0, 10.0, 10.0] {
        position = move_towards(position, vec2(10.0, 0.0), 3.0);
        assert_eq!(position, vec2(x, 0.0));
    }
}

#[test]
fn clamp_length_takes_a_negative_bound_and_a_zero_vector() {
    assert_eq!(vec2(3.0, 4.0).clamp_length(-10.0, 10.0), vec2(3.0, 4.0));
    assert_eq!(vec2(0.0, 0.0).clamp_length(1.0, 2.0), Vec2::ZERO);
}

#[test]
fn rotate_towards_zero_changes_nothing() {
    assert_eq!(vec2(1.0, 0.0).rotate_towards(Vec2::ZERO, 0.1), Vec2::X);
}

#[test]
fn rotate_towards_a_nearly_parallel_target_keeps_its_length() {
    assert_close(vec2(1.0, 0.0).rotate_towards(vec2(5.0, 1e-5), 0.1), [1.0, 2e-6]);
}

#[test]
fn lerp_reaches_its_end() {
    assert_eq!(lerp(1e8_f32, 1.0, 1.0), 1.0);
}

#[test]
fn lerp_does_not_flicker_at_rest() {
    assert_eq!(lerp(0.1_f32, 0.1, 0.1), 0.1);
}

#[test]
fn lerp_does_not_run_backwards() {
    assert!(lerp(100.0_f32, 100.001, 0.002) <= lerp(100.0, 100.001, 0.003));
}

#[test]
fn smoothstep_edges_takes_a_reversed_or_empty_range() {
    assert_eq!(smoothstep_edges(1.0_f32, 0.0, 0.25), 27.0 / 32.0);
    assert_eq!(smoothstep_edges(7e6_f32, 7e6, 0.0), 0.0);
}

#[test]
fn angle_to_is_accurate_near_parallel() {
    assert_eq!(Vec2d::new(-11.0, -20.0).angle_to(Vec2d::new(-5.5, -10.0)), 0.0);
    assert_close([vec2(1.0, 0.0).angle_to(vec2(1.0, 1e-4))], [1e-4]);
}

#[test]
fn the_diagonal_is_an_eighth_of_a_turn() {
    assert_eq!(vec2(0.5, 0.5).angle(), FRAC_PI_4);
    assert_eq!(Vec2d::splat(0.5).angle(), std::f64::consts::FRAC_PI_4);
}

#[test]
fn angle_to_goes_the_short_way() {
    assert_eq!(vec2(-1.0, 1.0).angle_to(vec2(-1.0, -1.0)), FRAC_PI_2);
}

#[test]
fn the_sign_of_a_zero_does_not_change_an_angle() {
    assert_eq!([(-vec2(0.0, 0.0)).angle(), vec2(-1.0, -0.0).angle()], [0.0, PI]);
}

#[test]
fn conventions_are_not_reversed() {
    assert_eq!(vec2(0.0, 0.0).angle_to_point(vec2(200.0, 0.0)), 0.0);
    assert_eq!(vec2(100.0, 100.0).reflect(vec2(0.0, -1.0)), vec2(100.0, -100.0));
}

#[test]
fn slerp_is_not_stuck_on_opposites_or_zero() {
    assert!(vec2(1.0, 0.0).slerp(vec2(-1.0, 0.0), 0.5).abs_diff_eq(Vec2::Y, f32::EPSILON));
    assert_close(vec2(0.0, 0.0).slerp(vec2(4.0, 0.0), 0.01), [0.04, 0.0]);
}

#[test]
fn unsigned_distances_do_not_underflow() {
    assert_eq!(Vec2u::new(1, 1).distance_squared(Vec2u::new(4, 5)), 25);
}

#[test]
fn display_keeps_format_flags() {
    assert_eq!(format!("{:.2}", vec2(4e-14, 0.5)), "(0.00, 0.50)");
}

#[test]
fn damp_does_not_depend_on_the_frame_rate() {
    for (frames, fps) in [(3, 15.0), (24, 120.0)] {
        assert_close(
            [(0..frames).fold(0.0, |x, _| damp(x, 100.0, LN_2 / 5.0, 1.0 / fps))],
            [63.2121],
        );
    }
}

#[test]
fn rescaling_a_long_vector_keeps_its_small_component() {
    assert_close(vec2(1e-18, 4e19).normalize(), [2.5e-38, 1.0]);
}
