//! Jumps, falls, and steep faces.

use super::*;

#[test]
fn a_jump_is_the_exact_parabola_and_the_time_after_its_landing_is_used() {
    check_n(100, (stages(), runs(), between(100.0, 400.0)), |(stage, run, jump)| {
        let (level, mut player) =
            (stage.level([rect(-99.0, -9.0, 900.0, 0.0)]), stage.player(V::Y, 0.0));
        player.land(&level);
        let (mut time, mut rounding) = (0.0, stage.delta());
        player.velocity.y = jump;
        for dt in stage.lasting(1.0) {
            let walked = player.run(run, dt, &level);
            // Each frame rounds the position by up to δ/16.
            (time, rounding) = (time + wide(dt), rounding + stage.delta() / 16.0);
            let height = (wide(jump) - wide(GRAVITY) * time / 2.0) * time;
            assert_near(player.feet(), v(run * time as T, height.max(0.0) as T), rounding);
            assert!(walked.floor.is_some() == (height < 0.0) || height.abs() < wide(rounding));
        }
    });
}

#[test]
fn a_fall_begins_at_the_ledge_and_not_at_the_end_of_a_frame() {
    let boxes =
        stages().prop_filter("a flat sole", |stage| matches!(stage.figure.shape(), Any::Rect(_)));
    check_n(100, (boxes, runs()), |(stage, run)| {
        let (level, mut player) =
            (stage.level([rect(-99.0, -9.0, 0.0, 0.0)]), stage.player(v(-9.0, 1.0), 3.0));
        player.land(&level);
        let seconds = (9.0 + player.size.x / 2.0) / run + 0.3;
        let frames = stage.lasting(seconds).map(|dt| player.run(run, dt, &level)).count();
        // It may leave δ early, and is rounded in each frame. It falls at up to 270 for each `run`.
        let rounding = stage.delta() * (1.0 + frames as T / 16.0) * (1.0 + 270.0 / run);
        assert_near(player.feet().y, -GRAVITY * 0.3 * 0.3 / 2.0, rounding);
    });
}

#[test]
fn a_ceiling_ends_a_jump_at_the_same_moment_at_any_frame_rate() {
    check_n(100, (stages(), runs()), |(stage, run)| {
        let mut player = stage.player(V::ZERO, 0.0);
        let level = stage.level([rect(-99.0, player.size.y + 32.0, 900.0, 99.0)]);
        player.velocity.y = 300.0;
        let frames: Vec<_> = stage.lasting(0.4).map(|dt| player.run(run, dt, &level)).collect();
        assert!(frames.iter().any(|walked| walked.ceiling.is_some()));
        // It is 32 up after 2/15 of a second, and then falls at up to 240, having risen at 180.
        let (rounding, falling) =
            (stage.delta() * (1.0 + frames.len() as T / 16.0), 0.4 - 2.0 / 15.0);
        assert_near(
            player.feet(),
            v(run * 0.4, 32.0 - GRAVITY * falling * falling / 2.0),
            3.0 * rounding,
        );
    });
}

fn steep_face(stage: &Stage, angle: T, pieces: u8) -> Vec<Obstacle<V, T>> {
    let face = (0..=pieces)
        .map(|piece| (heading(angle) * 400.0 * T::from(piece) / T::from(pieces)).to_array());
    stage.chain(&[[-400.0, 0.0]].into_iter().chain(face).collect::<Vec<_>>())
}

#[test]
fn it_gains_no_height_from_a_steep_face() {
    let play = |stage: &Stage, angle: T, pieces: u8, run: T, jump: T| {
        let (level, mut player) =
            (steep_face(stage, angle, pieces), stage.player(v(-30.0, 1.0), 4.0));
        player.land(&level);
        let mut rounding = stage.delta();
        for dt in stage.lasting(1.2) {
            if player.run(run, dt, &level).floor.is_some() {
                (player.velocity.y, rounding) = (jump, stage.delta());
            }
            rounding += stage.delta() / 16.0;
            assert!(
                player.feet().y <= jump * jump / 2.0 / GRAVITY + rounding,
                "at {}",
                player.feet()
            );
        }
    };
    for stage in [30.0, 144.0].into_iter().flat_map(plain_stages) {
        play(&stage, T::to_radians(85.0), 1, 120.0, 0.0);
    }
    let faces = (between(0.8, PI / 2.0), select(vec![1, 40]));
    check_n(
        100,
        (stages(), faces, runs(), select(vec![0.0, 200.0])),
        |(stage, (angle, pieces), run, jump)| {
            play(&stage, angle, pieces, run, jump);
        },
    );
}

#[test]
fn it_slides_down_a_steep_face_as_a_block_without_friction_does() {
    let faces = (between(0.8, 1.5), select(vec![1, 40]));
    check_n(
        100,
        (stages(), faces, prop_oneof![Just(0.0), runs()]),
        |(stage, (angle, pieces), run)| {
            let level = steep_face(&stage, angle, pieces);
            let mut player =
                stage.player(heading(angle) * 300.0 + heading(angle).perp() * 30.0, 0.0);
            player.velocity = V::ZERO;
            player.position = veer2d::collide::move_and_slide(
                player.body,
                player.position,
                stage.vector(-heading(angle).perp()),
                40.0,
                level.iter().map(Obstacle::shape),
            )
            .position;
            let (start, frames) =
                (player.feet(), stage.lasting(0.5).map(|dt| player.run(run, dt, &level)));
            let frames: Vec<_> = frames.collect();
            assert!(
                frames.iter().all(|walked| walked.floor.is_none())
                    && frames.last().unwrap().wall.is_some()
            );
            // Rounding also turns each piece, by up to δ/4 in its length of 10.
            let rounding = stage.delta() * (4.0 + frames.len() as T / 16.0);
            assert_near(
                player.feet(),
                start - heading(angle) * GRAVITY * angle.sin() / 8.0,
                rounding,
            );
        },
    );
}

#[test]
fn a_jump_against_a_wall_gets_onto_it_at_any_frame_rate() {
    check_n(100, (stages(), runs()), |(stage, run)| {
        let level = stage.level([
            rect(-99.0, -9.0, 0.0, 0.0),
            rect(0.0, -9.0, 900.0, 16.0),
            rect(0.0, 16.0, 900.0, 32.0),
        ]);
        let mut player = stage.player(v(-12.0, 1.0), 0.0);
        player.land(&level);
        stage.lasting(0.3).for_each(|dt| _ = player.run(run, dt, &level));
        player.velocity.y = 300.0;
        let heights: Vec<_> =
            stage.lasting(0.8).map(|dt| (player.run(run, dt, &level), player.feet().y).1).collect();
        // The wall takes nothing from the jump, whose top is 50 up. A frame ends within 0.05 s of that.
        assert_near(heights.into_iter().fold(0.0, T::max), 49.5, 0.7 + 25.0 * stage.delta());
        assert_near(player.feet().y, 32.0, stage.delta());
    });
}

#[test]
fn a_jump_that_takes_seconds_to_turn_is_the_exact_parabola_too() {
    let walker = Walker::new(V::Y, 2.0);
    let walked = walker.walk(hero(), V::ZERO, v(3.0, 8.0), 0.5, [rect(-9.0, -9.0, 9.0, 0.0)]);
    assert_near(walked.position, v(1.5, 3.75), 16.0 * EPS * 16.0);
    assert_eq!(walked.velocity, v(3.0, 7.0));
}

#[test]
fn it_jumps_from_where_a_slope_meets_a_wall() {
    for stage in [20.0, 60.0].into_iter().flat_map(plain_stages) {
        let level = stage.chain(&[[0.0, 0.0], [100.0, 50.0], [100.0, 400.0]]);
        let mut player = stage.player(v(94.0, 50.0), 0.0);
        player.velocity.y = 300.0;
        stage.lasting(0.2).for_each(|dt| _ = player.run(120.0, dt, &level));
        assert_near(player.feet(), v(94.0, 50.0 + 42.0), stage.delta());
    }
}

#[test]
fn its_run_goes_on_the_moment_that_it_clears_a_wall() {
    for stage in [10.0, 60.0].into_iter().flat_map(plain_stages) {
        let (level, mut player) =
            (stage.level([rect(6.0, -99.0, 99.0, 0.5)]), stage.player(V::ZERO, 0.0));
        player.walker = Walker::new(stage.vector(V::Y), 0.0);
        player.velocity.y = 50.0;
        stage.lasting(0.1).for_each(|dt| _ = player.run(100.0, dt, &level));
        assert_near(player.feet(), v(9.0, 5.0), stage.delta());
    }
}

#[test]
fn a_speck_flies_for_all_of_its_time() {
    for stage in ball_stages(1e-4, 60.0) {
        let mut player = stage.player(V::ZERO, 0.0);
        player.run(100.0, 0.2, &[]);
        assert_near(player.feet(), v(20.0, -18.0), stage.delta());
    }
}

#[test]
fn a_box_leaves_a_boulder_where_that_gets_too_steep_at_any_frame_rate() {
    let boulder = Capsule::new(v(4.0, -4.0), V::ZERO, 7.0);
    let end = |stage: &Stage| {
        let (level, mut player) = (stage.level([boulder]), stage.player(v(4.0, 8.0), 4.0));
        player.land(&level);
        stage.lasting(0.06).for_each(|dt| _ = player.run(300.0, dt, &level));
        player.feet()
    };
    check_n(50, (between(20.0, 240.0), 0..2_usize), |(fps, side)| {
        // It may go 1/8 of the radius along the tangent before it falls, and so lag by as much.
        assert_near(end(&plain_stages(fps)[side]), end(&plain_stages(1000.0)[side]), 7.0 / 8.0);
    });
}
