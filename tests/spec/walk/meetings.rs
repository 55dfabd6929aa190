//! A body and a mover that meet in mid-frame.

use super::*;

#[test]
fn a_drop_onto_a_passing_lift_ends_in_the_same_place_at_any_frame_rate() {
    check_n(
        200,
        (stages(), between(5.0, 60.0), between(-300.0, 300.0)),
        |(stage, height, speed)| {
            let (mut player, mut total) = (stage.player(v(0.0, height), 0.0), V::ZERO);
            for dt in stage.lasting(0.5) {
                total.x += speed * dt;
                player.run(
                    0.0,
                    dt,
                    &[stage.mover(rect(-200.0, -4.0, 200.0, 0.0), total, V::X * speed * dt)],
                );
            }
            let carried = 0.5 - (2.0 * height / GRAVITY).sqrt();
            assert_near(player.feet(), v(speed * carried, 0.0), norm(player.size) / 16.0);
        },
    );
}

#[test]
fn a_run_goes_on_the_moment_that_a_lift_clears_a_wall() {
    check_n(100, (stages_with(false), runs(), between(30.0, 200.0)), |(stage, run, speed)| {
        let (mut player, mut total) = (stage.player(V::ZERO, 0.0), V::ZERO);
        let wall = stage.solid(rect(player.size.x / 2.0, -99.0, 400.0, 20.0));
        for dt in stage.lasting(20.0 / speed + 0.1) {
            total.y += speed * dt;
            let lift = stage.mover(rect(-99.0, -4.0, 99.0, 0.0), total, V::Y * speed * dt);
            player.run(run, dt, &[wall, lift]);
        }
        assert_near(player.feet(), v(run * 0.1, total.y), norm(player.size) / 16.0);
    });
}

#[test]
fn a_descending_ceiling_takes_the_rise_out_of_a_jump() {
    let frames_under_it = |stage: &Stage, speed: T| {
        let (mut player, mut total, mut frames) = (stage.player(V::ZERO, 0.0), V::ZERO, 0);
        player.velocity.y = 300.0;
        for dt in stage.lasting(0.2) {
            total.y -= speed * dt;
            let ceiling = stage.mover(rect(-50.0, 50.0, 50.0, 58.0), total, V::Y * -speed * dt);
            frames += usize::from(player.run(0.0, dt, &[ceiling]).ceiling.is_some());
            // Its step has been rounded, and so has the velocity.
            assert!(
                frames == 0 || player.velocity.y <= -speed * (1.0 - 16.0 * EPS),
                "{}",
                player.velocity
            );
        }
        frames
    };
    check_n(100, (stages(), between(50.0, 300.0)), |(stage, speed)| {
        assert!(frames_under_it(&stage, speed) > 0)
    });
    assert_eq!(plain_stages(60.0).map(|stage| frames_under_it(&stage, 200.0)), [1; 2]);
}

#[test]
fn a_mover_out_of_reach_changes_no_bit() {
    check_n(50, (stages(), runs()), |(stage, run)| {
        let mut level = stage.chain(&[[-99.0, 0.0], [0.0, 0.0], [400.0, 130.0]]);
        level.push(stage.mover(rect(-900.0, 0.0, -890.0, 9.0), V::ZERO, v(0.0, 40.0)));
        let [mut one, mut other] = [(); 2].map(|()| stage.player(v(-20.0, 9.0), 4.0));
        for dt in stage.lasting(0.5) {
            assert_eq!(one.run(run, dt, &level), other.run(run, dt, &level[..2]));
        }
    });
}

#[test]
fn a_lift_keeps_its_rider_through_a_frame_without_time() {
    check_n(100, (stages(), any::<bool>(), between(-9.0, 9.0)), |(stage, is_one_way, rise)| {
        let (deck, step) = (rect(-20.0, -4.0, 20.0, 0.0), v(1.0, rise));
        let mut player = stage.player(V::Y, 0.0);
        player.land(&[stage.solid(deck)]);
        let lift = stage.mover(deck, step, step);
        let walked = player.run(0.0, 0.0, &[if is_one_way { lift.one_way() } else { lift }]);
        assert!(walked.floor.is_some());
        assert_near(player.feet(), step, stage.delta());
    });
}

#[test]
fn tiles_whose_moves_differ_by_rounding_are_one_platform() {
    check_n(100, (stages(), between(-200.0, 200.0), between(-800.0, 800.0)), |(stage, x, y)| {
        let tiles = [rect(-37.0, -4.0, 0.0, 0.0), rect(0.0, -4.0, 53.0, 0.0)];
        let (mut player, mut total) = (stage.player(V::Y, 0.0), V::ZERO);
        player.land(&stage.level(tiles));
        for dt in stage.lasting(0.2) {
            let before = total;
            total += v(x, y) * dt;
            let level =
                tiles.map(|it| stage.mover(it, total, (it.min() + total) - (it.min() + before)));
            let from = player.feet();
            assert!(player.run(0.0, dt, &level).floor.is_some());
            assert_near(player.feet() - from, total - before, stage.delta());
        }
    });
}

#[test]
fn an_obstacle_whose_move_has_no_end_stands_where_it_is() {
    for stage in plain_stages(60.0) {
        let floor = stage.solid(rect(-99.0, -9.0, 99.0, 0.0));
        let endless = V::splat(T::INFINITY);
        for floor in [
            floor.moved_by(endless),
            floor.turned_by(T::INFINITY, V::ZERO),
            floor.turned_by(1.0, endless),
        ] {
            let mut player = stage.player(V::Y, 0.0);
            assert!(player.run(64.0, 0.25, &[floor]).floor.is_some());
            assert_near(player.feet(), v(16.0, 0.0), stage.delta());
        }
    }
}

#[test]
fn the_parts_of_a_frame_add_up_to_the_whole_carry() {
    for (stage, step) in plain_stages(60.0).iter().zip([v(5.0, 1.0), v(9.0, 2.0)]) {
        let lift = stage.mover(rect(-20.0, -4.0, 20.0, 0.0), step, step);
        let bird = stage.mover(rect(-9.0, 21.0, -8.0, 22.0), V::ZERO, V::X);
        let mut player = stage.player(V::ZERO, 0.0);
        player.run(0.0, 0.1, &[lift, bird]);
        assert_eq!(player.feet(), step);
    }
}

#[test]
fn a_body_on_the_ground_gets_no_speed_from_a_descending_ceiling() {
    check_n(100, (stages(), between(5.0, 20.0)), |(stage, run)| {
        let (mut player, mut total) = (stage.player(v(-2.0, 0.0), 0.0), V::ZERO);
        let floor = stage.solid(rect(-99.0, -9.0, 99.0, 0.0));
        for dt in stage.lasting(0.3) {
            total.y -= 30.0 * dt;
            let roof = Segment::new(v(-30.0, 37.0), v(30.0, 7.0));
            let walked =
                player.run(-run, dt, &[floor, stage.mover(roof, total, V::Y * -30.0 * dt)]);
            assert!(
                walked.floor.is_none() || player.velocity.y.abs() <= 8.0 * EPS * run,
                "{walked:?}"
            );
        }
    });
}

#[test]
fn a_one_way_lift_that_catches_a_body_by_its_very_end_is_no_wall() {
    let scenes = (stages(), between(0.0, 0.2), between(0.0, 0.1), between(0.0, 0.2));
    check_n(300, scenes, |(stage, x, height, drift)| {
        let step = v(drift, 0.6);
        let lift = stage.mover(rect(0.0, -3.0, 11.0, 0.0), step, step).one_way();
        let walked = stage.player(v(x, height), 5.0).run(0.0, 0.01, &[lift]);
        assert!(walked.wall.is_none(), "{walked:?}");
    });
}
