//! Standing, and running over slopes.

use super::*;

/// Drawn ground in pixels, from x = 0.
fn grounds() -> impl Strategy<Value = Plan> {
    plans().prop_map(|plan| Plan { tile: 16.0, first: [0, 0], ..plan })
}

#[test]
fn on_drawn_ground_it_runs_at_its_own_speed_never_hops_and_stands_still_anywhere() {
    check_n(60, (stages(), grounds(), runs(), 1..4_u8), |(stage, plan, run, legs)| {
        let terrain = plan.build();
        let (level, end) =
            (stage.level(terrain.pieces.iter().copied()), terrain.outline.last().unwrap().x);
        let mut player = stage.player(v(50.0, 9.0), 0.0);
        player.land(&level);
        for (goal, run) in [(end - 50.0, run), (end * T::from(legs) / 5.0 + 40.0, -run)] {
            for dt in stage.frames().take(400) {
                if (goal - player.feet().x) * run <= 0.0 {
                    break;
                }
                player.stride(run, dt, &level);
                let at = player.feet() - player.sole;
                let gaps = terrain
                    .between(at.x - 20.0, at.x + 20.0)
                    .map(|ends| stage.figure.gap(at, ends));
                assert_near(gaps.fold(f64::MAX, f64::min) as T, 0.0, stage.delta());
            }
            player.rests(0.0, &level);
        }
    });
}

#[test]
fn it_follows_a_round_hill() {
    check_n(60, (stages(), runs(), between(40.0, 200.0)), |(stage, run, radius)| {
        let level = stage.level([
            Any::from(Circle::new(v(0.0, -0.8 * radius), radius)),
            rect(-400.0, -9.0, 400.0, 0.0).into(),
        ]);
        let (mut player, mut highest) = (stage.player(v(-0.6 * radius - 20.0, 1.0), 0.0), 0.0);
        player.land(&level);
        for dt in stage.lasting((1.2 * radius + 40.0) / run) {
            player.stride(run, dt, &level);
            highest = player.feet().y.max(highest);
        }
        assert!(highest <= 0.2 * radius + stage.delta());
        assert_near(player.feet().y, 0.0, stage.delta());
    });
}

#[test]
fn where_a_slope_meets_a_wall_it_rests() {
    let corners = [[0.0, 0.0], [100.0, 50.0], [100.0, 400.0]];
    let play = |stage: &Stage, run: T| {
        let (level, mut player) = (stage.chain(&corners), stage.player(v(20.0, 30.0), 4.0));
        player.land(&level);
        stage
            .lasting(90.0 / run)
            .for_each(|dt| assert!(player.run(run, dt, &level).floor.is_some()));
        let walked = player.rests(run, &level);
        assert_eq!(walked.wall.map(|wall| wall.index), Some(1));
        assert_near(player.feet().x, 100.0 - player.size.x / 2.0, stage.delta());
        player.feet()
    };
    for stage in plain_stages(60.0) {
        assert_near(play(&stage, 120.0), v(94.0, 50.0), 16.0 * EPS * 100.0);
    }
    check_n(100, (stages(), runs()), |(stage, run)| _ = play(&stage, run));
}

#[test]
fn a_slope_at_the_limit_is_a_floor_and_a_steeper_one_is_not() {
    check_n(200, (stages(), prop_oneof![Just(PI / 4.0), between(0.1, 1.2)]), |(stage, limit)| {
        for (angle, is_floor) in [(limit, true), (limit + 0.01, false)] {
            let level =
                stage.chain(&[heading(angle) * -200.0, heading(angle) * 200.0].map(V::to_array));
            let mut player = stage.player(v(0.0, 30.0), 0.0);
            player.walker = player.walker.with_max_slope(limit);
            let walked = player.run(0.0, 0.35, &level);
            assert_eq!((walked.floor.is_some(), walked.wall.is_some()), (is_floor, !is_floor));
        }
    });
}

#[test]
fn it_stands_at_the_bottom_of_a_shaft_of_its_own_width() {
    for stage in plain_stages(60.0) {
        let level = stage.level([
            rect(-9.0, 0.0, -6.0, 99.0),
            rect(6.0, 0.0, 9.0, 99.0),
            rect(-9.0, -9.0, 9.0, 0.0),
        ]);
        let mut player = stage.player(v(0.0, 50.0), 4.0);
        player.land(&level);
        assert_eq!((player.rests(30.0, &level).floor.unwrap().index, player.feet()), (2, V::ZERO));
    }
}

#[test]
fn a_sloping_ceiling_stops_a_runner() {
    check_n(100, (stages(), runs()), |(stage, run)| {
        let (level, mut player) =
            (stage.chain(&[[-99.0, 0.0], [99.0, 0.0], [-99.0, 99.0]]), stage.player(V::Y, 4.0));
        player.land(&level);
        stage.lasting(99.0 / run).for_each(|dt| _ = player.run(run, dt, &level));
        assert_eq!(player.rests(run, &level).ceiling.map(|ceiling| ceiling.index), Some(1));
        assert_near(player.feet().y, 0.0, stage.delta());
    });
}

#[test]
fn a_tip_that_stops_just_short_of_a_seam_does_not_take_it_for_a_ledge() {
    let figure = Figure { points: vec![v(0.0, -8.0), v(5.0, 8.0), v(-5.0, 8.0)], radius: 0.0 };
    let ([plain, _], origin) = (plain_stages(240.0), v(960.0, 240.0));
    let stage =
        Stage { figure, view: View::HALF_TURNED, turn: 2.167_098_858_858_845_6, origin, ..plain };
    let stretches = vec![(-1, 2), (-1, 2), (-2, 3), (0, 2), (-2, 3)];
    let plan = Plan { make: Make::SlopeTiles, tile: 16.0, first: [0, 0], stretches, shuffle: 0 };
    let (level, mut player) = (stage.level(plan.build().pieces), stage.player(v(50.0, 9.0), 0.0));
    player.land(&level);
    stage.frames().take(300).for_each(|dt| _ = player.stride(240.0, dt, &level));
}

#[test]
fn a_box_on_fine_pieces_is_not_put_flush_with_a_face_that_it_is_not_on() {
    let ([plain, _], view) = (plain_stages(60.0), View::ON_ITS_SIDE);
    let stage = Stage { view, origin: v(16_000.0, -4096.0), hitch: 23, ..plain };
    let stretches = vec![(0, 3), (0, 2), (0, 2), (2, 2)];
    let terrain =
        Plan { make: Make::FineSegments, tile: 16.0, first: [0, 0], stretches, shuffle: 0 }.build();
    let level = stage.level(terrain.pieces);
    for x in 250..300_u16 {
        let mut player = stage.player(v(T::from(x), 9.0), 0.0);
        player.land(&level);
        player.stride(240.0, 1.0 / 60.0, &level);
        player.rests(0.0, &level);
    }
}

#[test]
fn in_a_valley_the_flatter_side_is_the_floor() {
    check_n(100, (stages(), between(0.1, 0.3), between(0.5, 0.7)), |(stage, gentle, steep)| {
        let stage = Stage { figure: Figure { points: vec![V::ZERO], radius: 6.0 }, ..stage };
        for (left, right, flatter) in [(gentle, steep, 0), (steep, gentle, 1)] {
            let corners = [heading(PI - left) * 99.0, V::ZERO, heading(right) * 99.0];
            let (level, mut player) =
                (stage.chain(&corners.map(V::to_array)), stage.player(V::ZERO, 0.0));
            let half = (PI - left - right) / 2.0;
            let center = heading(right + half) * 6.0 / half.sin();
            let slid = veer2d::collide::move_and_slide(
                player.body,
                stage.point(center * 1.1),
                stage.vector(-center),
                1.0,
                level.iter().map(Obstacle::shape),
            );
            player.position = slid.position;
            assert_eq!(player.rests(0.0, &level).floor.unwrap().index, flatter);
        }
    });
}

#[test]
fn a_run_that_is_out_of_legs_drops_its_time_and_meets_no_wall() {
    for stage in plain_stages(60.0) {
        let corners: Vec<_> =
            (0..999_u16).map(|x| [T::from(x) * 40.0, T::from(x % 2) * 10.0]).collect();
        let (level, mut player) = (stage.chain(&corners), stage.player(v(40.0, 10.0), 0.0));
        let walked = player.run(30_000.0, 1.0, &level);
        assert!(walked.floor.is_some() && walked.wall.is_none() && player.velocity.x == 30_000.0);
        // Each pair of pieces is 80 long, and takes from two to six legs.
        assert!(
            (256.0 / 6.0..=256.0 / 2.0).contains(&(player.feet().x / 80.0)),
            "{}",
            player.feet()
        );
    }
}

#[test]
fn it_runs_over_a_round_hill_until_that_is_too_steep_and_then_falls() {
    check_n(100, (stages(), between(40.0, 120.0), between(20.0, 100.0)), |(stage, radius, run)| {
        let stage = Stage { figure: Figure { points: vec![V::ZERO], radius: 6.0 }, ..stage };
        let (level, reach) = (stage.level([Circle::new(V::ZERO, radius)]), radius + 6.0);
        let mut player = stage.player(v(-0.5 * reach, reach), 0.0);
        player.land(&level);
        let edge = reach * (PI / 4.0).sin();
        // In one frame, it gets to within a hundredth of the edge.
        player.stride(run, (0.5 * reach + 0.99 * edge) / run, &level);
        assert_near(norm(player.feet() - player.sole), reach, stage.delta());
        assert_eq!(player.run(run, 0.04 * edge / run, &level).floor, None);
    });
}

#[test]
fn in_a_cell_of_its_own_size_it_stands_and_its_run_meets_the_wall_ahead() {
    for stage in plain_stages(60.0) {
        let level = stage.chain(&[[-6.0, 0.0], [6.0, 0.0], [6.0, 16.0], [-6.0, 16.0], [-6.0, 0.0]]);
        let walked = stage.player(V::ZERO, 4.0).rests(30.0, &level);
        assert_eq!([walked.floor, walked.wall].map(|it| it.map(|it| it.index)), [Some(0), Some(1)]);
    }
}

#[test]
fn the_floor_of_a_ball_on_a_crest_or_a_round_hill_is_the_one_where_the_frame_ends() {
    check_n(100, (stages(), between(20.0, 60.0), any::<bool>()), |(stage, run, is_round)| {
        let stage = Stage { figure: Figure { points: vec![V::ZERO], radius: 6.0 }, ..stage };
        let (level, middle) = match is_round {
            true => (stage.level([Circle::new(v(0.0, -20.0), 20.0)]), v(0.0, -20.0)),
            false => (stage.chain(&[[-80.0, -60.0], [0.0, 0.0], [80.0, -60.0]]), V::ZERO),
        };
        let mut player = stage.player(v(-6.0, 1.0), 0.0);
        player.land(&level);
        for dt in stage.lasting(12.0 / run) {
            let normal = player.stride(run, dt, &level).floor.unwrap().normal;
            // Only the true normal, or a side's that is within δ of it, puts the ball on the surface.
            let height = stage.upright(precise(normal)).dot(player.feet() - player.sole - middle);
            assert_near(height, 6.0 - middle.y, stage.delta());
        }
    });
}

#[test]
fn an_idle_body_at_a_hair_from_its_floor_is_put_flush_with_it() {
    check_n(50, (views(), 100..900_u16), |(view, y)| {
        let (walker, y) = (Walker::new(view.show(V::Y), GRAVITY), T::from(y));
        let (floor, start) =
            (view.shape(rect(-99.0, 0.0, 99.0, y)), view.show(v(0.0, y.next_up())));
        let walked = walker.walk(view.shape(hero()), start, V::ZERO, 0.01, [floor]);
        assert_eq!(view.upright(walked.position), v(0.0, y));
    });
}
