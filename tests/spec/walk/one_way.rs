//! Obstacles that are solid only from above.

use super::*;

/// A ledge from x = -200 to 200 in one piece or in many, with its top through (0, `top`).
fn ledges(stage: &Stage, kind: u8, top: T, slope: T) -> Vec<Obstacle<V, T>> {
    let pieces = if kind.is_multiple_of(2) { 1_u8 } else { 25 };
    let piece = |index: u8| -> Any {
        let [a, b] = [index, index + 1]
            .map(|end| 400.0 * T::from(end) / T::from(pieces) - 200.0)
            .map(|x| v(x, top + slope * x));
        match kind / 2 {
            0 => Segment::new(a, b).into(),
            _ if slope == 0.0 => Rect::from_corners(a, b - v(0.0, 3.0)).into(),
            _ => hull([a, b, a - v(0.0, 3.0), b - v(0.0, 3.0)]),
        }
    };
    (0..pieces).map(|index| stage.solid(piece(index)).one_way()).collect()
}

fn slopes() -> impl Strategy<Value = T> {
    prop_oneof![Just(0.0), Just(0.5), between(-1.0, 1.0)]
}

#[test]
fn it_jumps_up_through_a_ledge_lands_on_it_and_runs_along_it() {
    let tops = prop_oneof![Just(3.7), Just(120.4), between(-50.0, 50.0)];
    check_n(150, (stages(), 0..4_u8, tops, slopes(), runs()), |(stage, kind, top, slope, run)| {
        let (level, mut player) =
            (ledges(&stage, kind, top, slope), stage.player(v(0.0, top - 40.0), 0.0));
        player.velocity.y = 330.0;
        let frames: Vec<_> = stage.lasting(0.8).map(|dt| player.run(0.0, dt, &level)).collect();
        assert!(frames.iter().all(|walked| walked.ceiling.is_none() && walked.wall.is_none()));
        player.rests(0.0, &level);
        let height = player.feet().y;
        assert!(height >= top - stage.delta(), "{height}");
        for run in [run, -run] {
            stage.lasting(100.0 / run.abs()).for_each(|dt| _ = player.stride(run, dt, &level));
        }
        assert_near(player.feet().y, height + slope * player.feet().x, 2.0 * stage.delta());
    });
}

#[test]
fn the_sides_and_the_underside_of_a_ledge_are_not_there() {
    check_n(
        150,
        (stages(), 0..4_u8, between(0.5, 20.0), runs(), select(vec![0.0, 30.0])),
        |(stage, kind, top, run, step)| {
            let mut level = ledges(&stage, kind, top, 0.0);
            level.push(stage.solid(rect(-400.0, -9.0, 400.0, 0.0)));
            let mut player = stage.player(v(-220.0, 0.1), step);
            player.land(&level);
            for dt in stage.lasting(60.0 / run) {
                player.stride(run, dt, &level);
                assert_near(player.feet().y, 0.0, stage.delta());
            }
        },
    );
}

#[test]
fn it_walks_onto_a_one_way_ramp_from_its_foot_and_under_it_from_behind() {
    check_n(100, (stages(), 0..4_u8, runs()), |(stage, kind, run)| {
        let mut level = ledges(&stage, kind, 100.0, 0.5);
        level.push(stage.solid(rect(-400.0, -9.0, 400.0, 0.0)));
        for (start, run, is_on_it) in [(-220.0, run, true), (-140.0, -run, false)] {
            let mut player = stage.player(v(start, 0.1), 0.0);
            player.land(&level);
            stage.lasting(80.0 / run.abs()).for_each(|dt| _ = player.stride(run, dt, &level));
            assert_eq!(player.feet().y > 20.0, is_on_it);
        }
    });
}

#[test]
fn a_ledge_that_is_left_out_for_a_moment_is_dropped_through() {
    check_n(50, (stages(), 0..4_u8, slopes()), |(stage, kind, slope)| {
        let (level, mut player) =
            (ledges(&stage, kind, 0.0, slope), stage.player(v(0.0, 20.0), 4.0));
        player.land(&level);
        stage.lasting(0.25).for_each(|dt| _ = player.run(0.0, dt, &[]));
        stage.lasting(0.3).for_each(|dt| assert_eq!(player.run(0.0, dt, &level).floor, None));
    });
}

#[test]
fn it_stays_on_a_long_ramp_whose_gap_is_measured_coarsely() {
    let points = [(3.3, -2.7), (11.3, 5.3), (3.3, 13.3), (-4.7, 5.3)].map(V::from).to_vec();
    let [_, mirrored] = plain_stages(60.0);
    let stage = Stage { figure: Figure { points, radius: 0.0 }, hitch: 23, ..mirrored };
    let (slope, run) = (-0.944_243_353_696_860_5_f64 as T, 280.336_758_418_042_2_f64 as T);
    let (level, mut player) =
        (ledges(&stage, 0, 3.7, slope), stage.player(v(0.0, 3.7 - 40.0), 0.0));
    player.velocity.y = 330.0;
    stage.lasting(0.8).for_each(|dt| _ = player.run(0.0, dt, &level));
    stage.lasting(100.0 / run).for_each(|dt| _ = player.stride(run, dt, &level));
}

#[test]
fn a_ball_that_stands_against_the_corner_of_a_low_ledge_does_not_roll_onto_it() {
    check_n(100, (stages(), between(0.3, 1.5), runs()), |(stage, top, run)| {
        let stage = Stage { figure: Figure { points: vec![V::ZERO], radius: 8.0 }, ..stage };
        let ledge = stage.solid(Segment::new(v(0.0, top), v(99.0, top))).one_way();
        let level = [stage.solid(rect(-99.0, -9.0, 99.0, 0.0)), ledge];
        let mut player = stage.player(v(-(top * (16.0 - top)).sqrt(), 0.0), 4.0);
        stage.lasting(20.0 / run).for_each(|dt| _ = player.stride(run, dt, &level));
        assert_near(player.feet().y, 0.0, stage.delta());
    });
}

#[test]
fn a_body_that_is_a_few_roundings_into_a_ledge_is_on_it_and_one_that_is_deeper_is_not() {
    check_n(100, (views(), 0..4_u8), |(view, kind)| {
        let [plain, _] = plain_stages(60.0);
        let stage = Stage { view, ..plain };
        let (level, rounding) = (ledges(&stage, kind, 1000.0, 0.0), 1016.0 * EPS);
        for (depth, is_on_it) in [(5.0, true), (9.0, true), (32.0, false)] {
            let mut player = stage.player(v(8.0, 1000.0 - depth * rounding), 0.0);
            assert_eq!(player.run(0.0, 0.1, &level).floor.is_some(), is_on_it, "{depth}");
        }
    });
}

#[test]
fn a_round_one_way_hill_is_walked_onto_from_the_side() {
    check_n(60, (stages(), runs()), |(stage, run)| {
        let hill = stage.solid(Circle::new(v(0.0, -90.0), 100.0)).one_way();
        let level = [hill, stage.solid(rect(-400.0, -9.0, 400.0, 0.0))];
        let mut player = stage.player(v(-70.0, 0.1), 0.0);
        player.land(&level);
        stage.lasting(70.0 / run).for_each(|dt| _ = player.stride(run, dt, &level));
        // The widest sole is 10 from its middle, where the hill is 0.5 lower.
        assert!(player.feet().y > 9.4, "{}", player.feet());
    });
}

#[test]
fn a_body_that_is_a_few_roundings_into_a_steep_one_way_ramp_is_on_it() {
    for stage in plain_stages(60.0) {
        let ramp = stage.solid(Segment::new(v(900.0, 900.0), v(1000.0, 1000.0))).one_way();
        let depth = v(1.0, -1.0) * 9.0 / T::sqrt(2.0) * 1000.0 * EPS;
        let mut player = stage.player(v(944.0, 950.0) + depth, 0.0);
        assert!(player.run(0.0, 0.1, &[ramp]).floor.is_some());
    }
}

#[test]
fn a_ball_that_flies_level_passes_the_corner_of_a_ledge() {
    check_n(50, (views(), between(0.3, 1.5)), |(view, top)| {
        let ledge = Obstacle::new(view.shape(Segment::new(v(20.0, top), v(99.0, top)))).one_way();
        let (ball, velocity) = (view.shape(Circle::new(V::Y * 8.0, 8.0)), view.show(V::X * 64.0));
        let walked = Walker::new(view.show(V::Y), 0.0).walk(ball, V::ZERO, velocity, 1.0, [ledge]);
        assert_eq!((walked.position, walked.floor, walked.wall), (velocity, None, None));
    });
}

/// A point would fit into a crack, and steep sides meet nothing that is one-way.
fn blunt_stages() -> impl Strategy<Value = Stage> + Clone {
    stages().prop_filter("a spike", |stage| stage.figure.points.len() != 3)
}

#[test]
fn it_crosses_a_crack_between_ledges_and_steps_up_and_down_where_one_ends() {
    let joints = (select(vec![0.0, 0.25, 1.0]), select(vec![0.0, 1.0, 3.0]));
    check_n(300, (blunt_stages(), runs(), joints), |(stage, run, (crack, top))| {
        let ledges = [rect(-99.0, -4.0, -crack, 0.0), rect(0.0, -4.0, 99.0, top)];
        let (level, mut player) =
            (ledges.map(|it| stage.solid(it).one_way()), stage.player(v(-20.0, 1.0), 6.0));
        player.land(&level);
        for (run, height) in [(run, top), (-run, 0.0)] {
            player.cross(run, 40.0, &level);
            assert_near(player.feet().y, height, stage.delta());
        }
    });
}

#[test]
fn a_round_body_steps_up_a_lip_between_one_way_slopes() {
    check_n(100, (stages_with(true), runs(), between(0.2, 0.6)), |(stage, run, slope)| {
        let slopes =
            [[v(-48.0, -48.0 * slope), V::ZERO], [v(0.0, 1.0), v(48.0, 1.0 + 48.0 * slope)]];
        let level = slopes.map(|[a, b]| stage.solid(hull([a, b, b.with_y(a.y - 1.0)])).one_way());
        let mut player = stage.player(v(-20.0, 1.0), 6.0);
        player.land(&level);
        player.cross(run, 40.0, &level);
        assert!(player.feet().y > 1.0 + 20.0 * slope);
    });
}

#[test]
fn the_steep_sides_of_a_one_way_mound_are_no_walls() {
    check_n(100, (stages(), runs(), between(1.1, 3.0)), |(stage, run, slope)| {
        let mound = hull([v(0.0, 0.0), v(20.0, 20.0 * slope), v(40.0, 0.0)]);
        let level = [stage.solid(rect(-99.0, -9.0, 99.0, 0.0)), stage.solid(mound).one_way()];
        let mut player = stage.player(v(-20.0, 1.0), 0.0);
        player.land(&level);
        player.cross(run, 80.0, &level);
        assert_near(player.feet().y, 0.0, stage.delta());
    });
}

#[test]
fn a_jump_that_falls_short_of_adjoining_ledges_falls_back_as_under_one() {
    check_n(200, (stages(), between(-5.0, 5.0), between(0.3, 1.5)), |(stage, x, short)| {
        let mut level = stage.level([rect(-99.0, -9.0, 99.0, 0.0)]);
        let tiles = [rect(-99.0, 24.0, 0.0, 40.0), rect(0.0, 24.0, 99.0, 40.0)];
        level.extend(tiles.map(|it| stage.solid(it).one_way()));
        let mut player = stage.player(v(x, 0.0), 0.0);
        player.velocity.y = (2.0 * GRAVITY * (40.0 - short)).sqrt();
        stage.lasting(0.8).for_each(|dt| _ = player.run(0.0, dt, &level));
        assert_near(player.feet().y, 0.0, stage.delta());
    });
}

#[test]
fn a_ball_that_rolls_over_a_crest_is_not_lifted_onto_a_ledge_above_it() {
    check_n(100, (stages_with(true), runs()), |(stage, run)| {
        let mut level = stage.chain(&[[-99.0, 0.0], [0.0, 0.0], [99.0, -30.0]]);
        let mut player = stage.player(v(-20.0, 1.0), 6.0);
        level.push(stage.solid(Segment::new(v(-99.0, 3.0), v(99.0, 3.0))).one_way());
        player.land(&level);
        player.cross(run, 40.0, &level);
        assert!(player.feet().y < 0.0);
    });
}

#[test]
fn a_corner_at_the_foot_of_a_one_way_block_is_rolled_over() {
    check_n(100, (stages_with(true), runs()), |(stage, run)| {
        let mut level = stage.chain(&[[-48.0, -24.0], [0.0, 0.0], [99.0, 0.0]]);
        level.push(stage.solid(rect(0.0, 0.0, 48.0, 24.0)));
        level.iter_mut().for_each(|it| *it = it.one_way());
        let mut player = stage.player(v(-20.0, -5.0), 6.0);
        player.land(&level);
        player.cross(run, 40.0, &level);
    });
}

#[test]
fn a_low_jump_into_a_round_one_way_hill_lands_on_it() {
    check_n(100, stages_with(false), |stage| {
        let level = [stage.solid(Circle::new(v(0.0, -99.0), 99.0)).one_way()];
        let mut player = stage.player(v(-50.0, -8.0), 0.0);
        player.velocity.y = 60.0;
        assert!(player.run(400.0, 0.06, &level).floor.is_some());
    });
}

#[test]
fn it_walks_up_a_zigzag_onto_the_landing_under_the_next_flight() {
    check_n(100, (blunt_stages(), runs()), |(stage, run)| {
        let mut level = stage.chain(&[[-48.0, -36.0], [0.0, 0.0], [99.0, 0.0]]);
        level.push(stage.solid(hull([V::ZERO, v(-48.0, 36.0), v(-48.0, 0.0)])));
        level.iter_mut().for_each(|it| *it = it.one_way());
        let mut player = stage.player(v(-30.0, -12.0), 6.0);
        player.land(&level);
        player.cross(run, 60.0, &level);
        assert_near(player.feet().y, 0.0, stage.delta());
    });
}

#[test]
fn a_ball_lands_on_the_tip_of_a_one_way_ramp_under_another_flight_or_beside_a_block() {
    let others =
        [hull([V::ZERO, v(-48.0, 36.0), v(-48.0, 0.0)]), rect(0.0, 0.0, 48.0, 24.0).into()];
    check_n(100, (stages_with(true), select(others.to_vec())), |(stage, other)| {
        let ramp = Segment::new(v(-48.0, -24.0), V::ZERO).into();
        let level = [ramp, other].map(|it| stage.solid(it).one_way());
        let mut player = stage.player(v(-2.0, 0.5), 0.0);
        player.land(&level);
        assert!(player.feet().y > -0.5);
    });
}
