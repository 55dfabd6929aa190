//! Untidy steps: cracks, leaning kerbs, round noses and lips.

use super::steps::gentle_height;
use super::*;

/// Requires it to cross from x = -20 to 20 and back, at its own speed and with a floor in every frame.
#[track_caller]
fn crosses(stage: &Stage, run: T, step_height: T, level: &[Obstacle<V, T>], top: T) {
    let mut player = stage.player(v(-20.0, 1.0), step_height);
    player.land(level);
    for (run, height) in [(run, top), (-run, 0.0)] {
        player.cross(run, 40.0, level);
        assert_near(player.feet().y, height, stage.delta());
    }
}

#[test]
fn a_kerb_behind_a_crack_needs_no_speed_whether_it_leans_or_not() {
    let kerbs = (between(0.1, 1.0), between(0.5, 3.0), select(vec![0.0, 1.0]));
    check_n(200, (stages(), sized(20.0, 400.0), kerbs), |(stage, run, (crack, top, lean))| {
        let kerb = hull([v(0.0, -20.0), v(0.0, 0.0), v(lean, top), v(99.0, top), v(99.0, -20.0)]);
        let level = stage.level([rect(-99.0, -20.0, -crack, 0.0).into(), kerb]);
        crosses(&stage, run, 5.0, &level, top);
    });
}

#[test]
fn a_step_with_a_round_nose_causes_no_hop() {
    check_n(100, (stages(), runs(), between(1.0, 2.0)), |(stage, run, radius)| {
        let tread = Capsule::new(v(0.0, radius), v(99.0, radius), radius);
        let level = stage.level([Any::from(rect(-99.0, -9.0, 99.0, 0.0)), tread.into()]);
        crosses(&stage, run, 5.0, &level, 2.0 * radius);
    });
}

#[test]
fn a_corner_that_is_met_gently_is_a_floor_without_a_step_height() {
    let stages = stages().prop_filter("no bevel", |stage| gentle_height(&stage.figure) > 1.0);
    check_n(200, (stages, runs(), sized(0.01, 0.95)), |(stage, run, share)| {
        let top = share * gentle_height(&stage.figure);
        let level = stage.level([rect(-99.0, -9.0, 99.0, 0.0), rect(0.0, 0.0, 99.0, top)]);
        crosses(&stage, run, 0.0, &level, top);
    });
}

#[test]
fn a_box_falls_past_a_corner_that_it_only_touches() {
    for stage in [30.0, 60.0, 144.0].into_iter().flat_map(plain_stages) {
        let (level, mut player) =
            (stage.level([rect(6.0, -9.0, 99.0, 0.0)]), stage.player(V::ZERO, 0.0));
        player.velocity.y = -120.0;
        assert!(stage.lasting(0.1).all(|dt| player.run(0.0, dt, &level).floor.is_none()));
        assert_near(player.feet(), v(0.0, -16.5), stage.delta());
    }
}

#[test]
fn a_round_body_is_not_snapped_down_a_pit_of_its_own_width() {
    check_n(100, (stages_with(true), between(150.0, 400.0)), |(stage, run)| {
        let mut player = stage.player(v(-20.0, 1.0), 6.0);
        let level = stage.dip(player.size.x, 14.0);
        player.land(&level);
        let mut has_stood = true;
        for dt in stage.lasting(60.0 / run) {
            let (from, stands) = (player.feet(), player.run(run, dt, &level).floor.is_some());
            // It may roll in as far as its radius. To fall the rest takes longer than any frame.
            let is_snapped = has_stood && from.y > -13.0 && player.feet().y < -13.0;
            assert!(!is_snapped, "from {from} to {}", player.feet());
            has_stood = stands;
        }
    });
}

#[test]
fn a_step_at_the_top_of_a_slope_is_measured_from_its_own_foot() {
    check_n(100, (stages_with(true), runs()), |(stage, run)| {
        let level = stage.chain(&[[-99.0, -49.5], [0.0, 0.0], [0.0, 4.0], [99.0, 4.0]]);
        let mut player = stage.player(v(-20.0, -5.0), 4.0);
        player.land(&level);
        player.cross(run, 40.0, &level);
    });
}
