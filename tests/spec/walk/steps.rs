//! Stairs, and steps that are too high.

use super::*;

fn stairs(count: u8, tread: T, riser: T) -> impl Iterator<Item = Rect<V, T>> {
    let step =
        move |index: u8| rect(T::from(index) * tread, -9.0, 400.0, T::from(index + 1) * riser);
    (0..count).map(step).chain([rect(-400.0, -9.0, 400.0, 0.0)])
}

#[test]
fn it_walks_up_and_down_stairs_at_its_own_speed_and_can_stop_on_them() {
    let shapes =
        (between(4.0, 20.0), prop_oneof![Just(1.0), between(0.1, 1.0)], between(2.0, 10.0));
    check_n(
        100,
        (stages(), shapes, sized(20.0, 400.0), between(0.0, 1.0)),
        |(stage, (tread, share, limit), run, halt)| {
            let (level, length) =
                (stage.level(stairs(3, tread, limit * share)), 2.0 * tread + 28.0);
            let mut player = stage.player(v(-14.0, 1.0), limit);
            player.land(&level);
            for (run, height) in [(run, 3.0 * limit * share), (-run, 0.0)] {
                for part in [halt, 1.0 - halt] {
                    stage
                        .lasting(part * length / run.abs())
                        .for_each(|dt| _ = player.stride(run, dt, &level));
                    player.rests(0.0, &level);
                }
                assert_near(player.feet().y, height, stage.delta());
            }
        },
    );
}

/// The highest corner that a figure meets at 45 degrees or less, when it runs to the right.
pub(super) fn gentle_height(figure: &Figure) -> T {
    let reach = |point: &V| point.x - point.y;
    let furthest = figure.points.iter().map(reach).fold(T::MIN, T::max);
    // The figures are shifted, which rounds them.
    let touching = figure.points.iter().filter(|point| reach(point) > furthest - 0.001);
    let bottom = figure.points.iter().map(|point| point.y).fold(T::MAX, T::min);
    touching.map(|point| point.y).fold(T::MIN, T::max) - bottom
        + figure.radius * (1.0 - T::sqrt(0.5))
}

#[test]
fn it_never_climbs_a_higher_step() {
    let limits = prop_oneof![Just(0.0), between(0.5, 10.0)];
    check_n(
        200,
        (stages(), limits, sized(0.2, 5.0), sized(40.0, 4000.0)),
        |(stage, limit, excess, run)| {
            let level =
                stage.level(stairs(1, 9.0, limit.max(gentle_height(&stage.figure)) + excess));
            let mut player = stage.player(v(-14.0, 1.0), limit);
            player.land(&level);
            for dt in stage.lasting(30.0 / run) {
                player.run(run, dt, &level);
                assert_near(player.feet().y, 0.0, stage.delta());
            }
            assert!(player.rests(run, &level).wall.is_some() && player.feet().x < 0.0);
        },
    );
}

#[test]
fn stairs_need_no_speed() {
    let level = [rect(-9.0, -1.0, 99.0, 0.0), rect(0.0, 0.0, 99.0, 0.2)];
    let bodies: [Any; 3] = [
        rect(-0.25, 0.0, 0.25, 1.0).into(),
        Circle::new(v(0.0, 0.25), 0.25).into(),
        Capsule::new(v(0.0, 0.25), v(0.0, 0.75), 0.25).into(),
    ];
    let walker = Walker::new(V::Y, 9.8).with_step_height(0.3);
    for (body, view) in
        bodies.into_iter().flat_map(|body| [(body, View::UPRIGHT), (body, View::MIRRORED)])
    {
        for (speed, fps) in
            [0.1, 1.0, 10.0].into_iter().flat_map(|speed| [30.0, 240.0].map(|fps| (speed, fps)))
        {
            let mut at = view.show(v(-0.3, 0.0));
            for _ in 0..(0.7 * fps / speed) as u16 {
                at = walker
                    .walk(
                        body,
                        at,
                        view.show(v(speed, 0.0)),
                        1.0 / fps,
                        level.map(|it| view.shape(it)),
                    )
                    .position;
            }
            assert_near(at.y, 0.2, EPS);
        }
    }
}

#[test]
fn a_step_with_a_slanted_or_a_round_riser_is_a_step_too() {
    check_n(
        100,
        (stages(), between(0.5, 3.0), any::<bool>(), sized(20.0, 400.0)),
        |(stage, lean, is_round, run)| {
            let step = match is_round {
                true => Capsule::new(V::ZERO, v(300.0, 0.0), 4.0).into(),
                false => hull([v(-lean, 0.0), v(0.0, 4.0), v(300.0, 4.0), v(300.0, 0.0)]),
            };
            let level = stage.level([step, rect(-400.0, -9.0, 400.0, 0.0).into()]);
            let mut player = stage.player(v(-16.0, 1.0), 5.0);
            player.land(&level);
            stage.lasting(30.0 / run).for_each(|dt| _ = player.stride(run, dt, &level));
            assert_near(player.feet().y, 4.0, stage.delta());
        },
    );
}

#[test]
fn it_does_not_climb_into_a_slot_that_is_too_low_for_it() {
    for stage in plain_stages(60.0) {
        let level = stage.level(stairs(1, 9.0, 4.0).chain([rect(0.0, 18.0, 99.0, 21.0)]));
        let mut player = stage.player(v(-14.0, 0.0), 8.0);
        stage.lasting(0.5).for_each(|dt| _ = player.run(120.0, dt, &level));
        player.rests(120.0, &level);
        assert_eq!(player.feet(), v(-6.0, 0.0));
    }
}

#[test]
fn a_ball_whose_run_ends_just_as_it_leaves_a_slanted_step_goes_on_down_the_riser() {
    let scenes = (between(-3.0, 3.0), sized(20.0, 60.0), between(-4.0, 4.0));
    check_n(200, scenes, |(turn, run, roundings)| {
        let ([plain, _], origin) = (plain_stages(240.0), v(16_000.0, -4096.0));
        let figure = Figure { points: vec![V::ZERO], radius: 6.0 };
        let stage = Stage { figure, turn: wide(turn), origin, ..plain };
        let (level, mut player) =
            (stage.level(stairs(1, 9.0, 8.0)), stage.player(v(3.0, 9.0), 8.0));
        player.land(&level);
        let distance = player.feet().x + 6.0 + roundings * 0.1 * 16_000.0 * EPS;
        player.stride(-run, distance / run, &level);
    });
}

#[test]
fn it_walks_up_and_down_open_stairs_which_have_no_risers() {
    let shapes = (between(0.5, 2.0), between(3.0, 6.0), any::<bool>());
    // The widest figure has a low nose, which gets under such a tread.
    let stages = stages().prop_filter("no nose", |it| it.figure.shape().bounds().width() < 19.0);
    check_n(100, (stages, shapes, runs()), |(stage, (thickness, riser, is_undercut), run)| {
        let tread = |index: u8| {
            let (x, top) = (T::from(index) * 24.0, T::from(index + 1) * riser);
            let front = if is_undercut { x + 3.0 } else { x };
            hull([
                v(x, top),
                v(x + 60.0, top),
                v(x + 60.0, top - thickness),
                v(front, top - thickness),
            ])
        };
        let level = stage.level((0..3).map(tread).chain([rect(-400.0, -9.0, 400.0, 0.0).into()]));
        let mut player = stage.player(v(-14.0, 1.0), 6.0);
        player.land(&level);
        for (run, height) in [(run, 3.0 * riser), (-run, 0.0)] {
            stage.lasting(76.0 / run.abs()).for_each(|dt| _ = player.stride(run, dt, &level));
            assert_near(player.feet().y, height, stage.delta());
        }
    });
}

#[test]
fn it_falls_from_a_step_that_is_too_high_to_walk_down() {
    let boxes = stages().prop_filter("a box", |stage| matches!(stage.figure.shape(), Any::Rect(_)));
    check_n(100, (boxes, between(0.2, 5.0), any::<bool>()), |(stage, excess, is_open)| {
        let top = 6.0 + excess;
        let step = rect(0.0, if is_open { top - 1.0 } else { 0.0 }, 99.0, top);
        let level = stage.level([step, rect(-400.0, -9.0, 400.0, 0.0)]);
        let mut player = stage.player(v(0.0, top + 1.0), 6.0);
        player.land(&level);
        let leaving = player.size.x / 2.0 / 120.0;
        assert_eq!(player.run(-120.0, leaving + 0.05, &level).floor, None);
        // It may leave δ early, and falls at 45 for a run of 120.
        assert_near(player.feet().y, top - GRAVITY * 0.05 * 0.05 / 2.0, stage.delta());
    });
}

#[test]
fn stairs_that_rise_four_times_as_far_as_they_run_are_climbed_at_the_full_run() {
    for stage in [10.0, 60.0].into_iter().flat_map(plain_stages) {
        let (level, mut player) =
            (stage.level(stairs(40, 1.0, 4.0)), stage.player(v(-6.5, 0.0), 4.0));
        stage.lasting(0.3).for_each(|dt| _ = player.stride(100.0, dt, &level));
        assert_eq!(player.feet().y, 120.0);
    }
}

#[test]
fn a_runner_at_a_hair_from_a_wall_and_a_floor_comes_to_rest_flush_with_both() {
    check_n(50, (views(), 100..900_u16, 100..900_u16), |(view, x, y)| {
        let (x, y) = (T::from(x), T::from(y));
        let level =
            [rect(0.0, 0.0, 999.0, y), rect(x + 6.0, y, 999.0, 999.0)].map(|it| view.shape(it));
        let (walker, body) = (Walker::new(view.show(V::Y), GRAVITY), view.shape(hero()));
        let start = view.show(v(x.next_down(), y.next_up()));
        let walked = walker.walk(body, start, view.show(v(60.0, 0.0)), 0.01, level);
        assert_eq!(view.upright(walked.position), v(x, y));
    });
}

#[test]
fn a_step_is_as_high_as_its_edge_is_above_the_floor_whatever_lies_beyond_or_between() {
    for stage in [10.0, 60.0].into_iter().flat_map(plain_stages) {
        // A ramp starts at its edge, and a narrow pit lies before it.
        let kerb = hull([v(0.0, -50.0), v(0.0, 4.0), v(96.0, 52.0), v(96.0, -50.0)]);
        let level = stage.level([kerb, rect(-99.0, -9.0, -3.0, 0.0).into()]);
        let mut player = stage.player(v(-16.0, 0.0), 4.0);
        stage.lasting(0.3).for_each(|dt| _ = player.stride(100.0, dt, &level));
        assert_near(player.feet(), v(14.0, 14.0), stage.delta());
    }
}

#[test]
fn a_step_down_into_a_gap_that_narrows_ends_where_it_is_wedged() {
    for stage in [10.0, 60.0].into_iter().flat_map(plain_stages) {
        let level = stage.chain(&[[-99.0, 4.0], [0.0, 4.0], [0.0, 0.0], [11.0, 0.0], [31.0, 40.0]]);
        let mut player = stage.player(v(0.0, 4.0), 4.0);
        stage.lasting(0.5).for_each(|dt| _ = player.run(100.0, dt, &level));
        assert_near(player.feet(), v(6.0, 2.0), stage.delta());
    }
}

#[test]
fn in_one_long_frame_steep_stairs_take_the_full_run_and_steeper_ones_keep_it_within_reach() {
    for stage in plain_stages(1.0) {
        for (tread, is_at_full_run) in [(4.0, true), (1.0, false)] {
            let (level, mut player) =
                (stage.level(stairs(70, tread, 16.0)), stage.player(v(-6.5, 0.0), 0.0));
            player.walker = Walker::new(stage.vector(V::Y), 0.0).with_step_height(16.0);
            let run = 60.0 * tread;
            let near =
                player.walker.reach(player.body, player.position, stage.vector(V::X * run), 1.0);
            assert!(player.run(run, 1.0, &level).floor.is_some() && near.contains(player.position));
            assert_eq!(player.feet().y == 960.0, is_at_full_run, "{}", player.feet());
        }
    }
}

#[test]
fn a_ball_that_stands_on_the_corner_of_a_step_is_given_up_as_its_normal() {
    check_n(50, (stages(), between(4.5, 5.5)), |(stage, aside)| {
        let stage = Stage { figure: Figure { points: vec![V::ZERO], radius: 6.0 }, ..stage };
        let (level, mut player) =
            (stage.level(stairs(1, 9.0, 8.0)), stage.player(v(-14.0, 1.0), 8.0));
        player.land(&level);
        player.stride(60.0, (14.0 - aside) / 60.0, &level);
        let floor = player.rests(0.0, &level).floor.unwrap();
        // `up` is rounded once on its way in, and once on its way out.
        assert_near(floor.normal, stage.vector(V::Y), 2.0 * EPS);
        assert_eq!(floor.index, 0);
    });
}
