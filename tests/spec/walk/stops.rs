//! What stops a body is reported, and a body at rest is on a floor.

use super::*;

impl Player<'_> {
    /// Runs for a distance if it can, and must then be at rest against a wall.
    #[track_caller]
    fn is_stopped(&mut self, run: T, distance: T, level: &[Obstacle<V, T>]) -> Walked<V, T> {
        for dt in self.stage.lasting(distance / run) {
            let walked = self.run(run, dt, level);
            assert!(walked.floor.is_some() && walked.leftover.is_none(), "{walked:?}");
        }
        let walked = self.rests(run, level);
        assert!(walked.wall.is_some(), "at {}: {walked:?}", self.feet());
        walked
    }
}

#[test]
fn a_step_under_a_low_ceiling_is_a_wall() {
    check_n(100, (stages(), runs(), between(0.5, 3.5)), |(stage, run, room)| {
        let mut player = stage.player(v(-30.0, 0.2), 5.0);
        let ceiling = rect(-99.0, player.size.y + room, 99.0, 99.0);
        let level = stage.level([rect(-99.0, -9.0, 0.0, 0.0), rect(0.0, -9.0, 99.0, 4.0), ceiling]);
        player.land(&level);
        player.is_stopped(run, 40.0, &level);
        assert!(player.feet().y <= room + stage.delta());
    });
}

#[test]
fn a_ceiling_that_stops_a_run_up_a_slope_is_the_wall_too() {
    check_n(100, (stages(), runs(), between(0.2, 0.9)), |(stage, run, slope)| {
        let mut player = stage.player(v(-30.0, 1.0), 0.0);
        let mut level = stage.chain(&[[-99.0, 0.0], [0.0, 0.0], [99.0, 99.0 * slope]]);
        level.push(stage.solid(rect(-99.0, player.size.y + 8.0, 99.0, 99.0)));
        player.land(&level);
        let walked = player.is_stopped(run, 80.0, &level);
        assert_eq!([walked.wall, walked.ceiling].map(|it| it.unwrap().index), [2; 2]);
        assert_near(player.feet().y, 8.0, stage.delta());
    });
}

#[test]
fn the_end_of_a_tunnel_of_its_own_height_is_a_wall() {
    check_n(100, (stages(), runs()), |(stage, run)| {
        let mut player = stage.player(v(-30.0, 1.0), 0.0);
        let roof = rect(0.0, player.size.y, 99.0, 99.0);
        let level = stage.level([rect(-99.0, -9.0, 99.0, 0.0), roof, rect(40.0, 0.0, 99.0, 99.0)]);
        player.land(&level);
        assert_eq!(player.is_stopped(run, 80.0, &level).wall.unwrap().index, 2);
        assert_near(player.feet(), v(40.0 - player.size.x / 2.0, 0.0), stage.delta());
    });
}

#[test]
fn a_box_runs_over_a_dip_of_its_own_width() {
    check_n(300, (stages_with(false), runs()), |(stage, run)| {
        let mut player = stage.player(v(-14.0, 1.0), 5.0);
        let level = stage.dip(player.size.x, 2.0);
        player.land(&level);
        player.cross(run, 40.0, &level);
        assert_near(player.feet().y, 0.0, stage.delta());
    });
}

#[test]
fn a_gentle_corner_that_slows_a_jump_is_a_wall() {
    for stage in ball_stages(8.0, 60.0) {
        let level = stage.level([rect(-99.0, -9.0, 99.0, 0.0), rect(4.0, 0.0, 99.0, 1.0)]);
        let mut player = stage.player(V::ZERO, 0.0);
        player.velocity.y = 100.0;
        let walked = player.run(400.0, 0.003, &level);
        assert!(player.feet().x < 1.0 && walked.wall.is_some(), "{walked:?}");
    }
}

#[test]
fn between_steep_faces_it_has_a_floor_and_can_jump() {
    check_n(200, (stages(), between(1.1, 3.0), between(1.1, 9.0)), |(stage, left, right)| {
        let level = stage.chain(&[[-30.0, 30.0 * left], [0.0, 0.0], [30.0, 30.0 * right]]);
        let mut player = stage.player(v(0.0, 95.0), 0.0);
        stage.lasting(1.5).for_each(|dt| _ = player.run(0.0, dt, &level));
        let normal = player.rests(0.0, &level).floor.unwrap().normal;
        // Turning `up` onto the stage and normalizing it round it.
        assert_near(normal, stage.vector(V::Y), 4.0 * EPS);
        let bottom = player.feet();
        player.velocity.y = 180.0;
        player.run(0.0, 0.2, &level);
        assert_near(player.feet(), bottom + v(0.0, 18.0), stage.delta());
    });
}

#[test]
fn a_ball_in_a_gap_of_its_own_width_is_not_held_up_by_its_run() {
    check_n(300, (stages_with(true), runs(), sized(1e-7, 0.1)), |(stage, run, height)| {
        let half = stage.figure.radius;
        let post = Segment::new(v(half, half), v(half + 31.0, half + 14.0));
        let level = stage.level([Any::from(rect(-99.0, -99.0, -half, 99.0)), post.into()]);
        let mut player = stage.player(v(0.0, height), 4.0);
        stage.lasting(0.2).for_each(|dt| _ = player.run(run, dt, &level));
        // On a slanted stage, rounding may have made the gap too narrow. Then it is a floor.
        let is_borne = stage.turn != 0.0 && player.run(run, 0.01, &level).floor.is_some();
        assert!(player.feet().y < -9.0 || is_borne, "at {}", player.feet());
    });
}

#[test]
fn a_box_that_falls_on_a_dip_of_its_own_width_is_not_shot_along_the_floor() {
    check_n(1000, (stages_with(false), runs()), |(stage, run)| {
        let width = stage.player(V::ZERO, 0.0).size.x;
        let level = stage.dip(width, 2.0);
        let mut player = stage.player(v(width / 2.0, 0.0), 5.0);
        player.velocity.y = -270.0;
        let walked = player.run(run, 0.02, &level);
        // Turning the velocity onto the stage and back rounds it.
        let is_within_its_run = player.velocity.x.abs() <= run + 16.0 * EPS * (run + 270.0);
        assert!(walked.leftover.is_none() && is_within_its_run, "{walked:?}");
    });
}

#[test]
fn an_overhang_that_stops_a_ball_on_a_slope_is_a_wall() {
    for stage in ball_stages(6.0, 60.0) {
        let slope = Segment::new(v(72.0, -8.0), v(96.0, 4.0));
        let level = stage.level([Any::from(rect(64.0, 9.0, 80.0, 32.0)), slope.into()]);
        let mut player = stage.player(v(78.0, -4.0), 5.0);
        player.land(&level);
        assert_eq!(player.is_stopped(200.0, 20.0, &level).wall.unwrap().index, 0);
    }
}
