//! Places that a body fits exactly, where rounding decides what it touches.

use super::*;

/// A few roundings of a level's coordinates, to either side.
fn hairs() -> impl Strategy<Value = T> + Clone {
    between(-6.0, 6.0).prop_map(|roundings| roundings * 99.0 * EPS)
}

#[test]
fn a_box_that_starts_over_a_dip_of_its_own_width_runs_on() {
    check_n(300, (stages_with(false), runs()), |(stage, run)| {
        let width = stage.player(V::ZERO, 0.0).size.x;
        let mut player = stage.player(v(width / 2.0, 0.0), 5.0);
        player.cross(run, 20.0, &stage.dip(width, 2.0));
    });
}

#[test]
fn a_box_runs_over_a_shaft_of_its_own_width() {
    check_n(100, (stages_with(false), between(40.0, 400.0)), |(stage, run)| {
        let mut player = stage.player(v(-14.1, 1.0), 0.0);
        let level = stage.dip(player.size.x, 99.0);
        player.land(&level);
        player.stride(run, 40.0 / run, &level);
    });
}

#[test]
fn a_box_crosses_a_gap_of_its_own_width_between_one_way_tiles() {
    for (stage, x) in plain_stages(60.0).iter().flat_map(|stage| [(stage, 4.0), (stage, 6.0)]) {
        let tiles = [rect(-99.0, -24.0, 0.0, 0.0), rect(12.0, -24.0, 99.0, 0.0)];
        let mut player = stage.player(v(x, 0.0), 0.0);
        let walked = player.run(300.0, 1.0 / 60.0, &tiles.map(|it| stage.solid(it).one_way()));
        assert!(walked.wall.is_none() && player.velocity.x == 300.0, "{walked:?}");
    }
}

#[test]
fn a_box_runs_off_a_ledge_under_a_ceiling_of_its_own_height() {
    check_n(300, (select(plain_stages(60.0).to_vec()), hairs()), |(stage, hair)| {
        let ledge = stage.solid(Segment::new(v(-99.0, 0.0), V::ZERO)).one_way();
        let level = [ledge, stage.solid(rect(0.0, 16.0, 16.0, 24.0))];
        let mut player = stage.player(v(2.0 + hair, 0.0), 5.0);
        player.run(300.0, 0.03, &level);
        assert_near(player.feet().x, 11.0, stage.delta());
    });
}

#[test]
fn a_box_between_the_tips_of_a_floor_and_a_ceiling_does_not_stall() {
    check_n(500, (select(plain_stages(60.0).to_vec()), hairs()), |(stage, hair)| {
        let ledge = stage.solid(Segment::new(v(99.0, 0.0), v(115.0, 0.0))).one_way();
        let level = [ledge, stage.solid(hull([v(115.0, 0.0), v(99.0, 16.0), v(115.0, 16.0)]))];
        let walked = stage.player(v(93.0, hair), 5.0).run(300.0, 0.02, &level);
        assert!(walked.leftover.is_none(), "{walked:?}");
    });
}

#[test]
fn a_wall_in_line_with_the_edge_of_a_step_stops_a_run_on_top_of_it() {
    let slanted = (stages_with(false), -3.0..3.0).prop_map(|(stage, turn)| Stage { turn, ..stage });
    check_n(1000, (slanted, runs(), between(-3.0, 3.0)), |(stage, run, hair)| {
        let mut level = stage.chain(&[[-99.0, 0.0], [0.0, 0.0], [0.0, -1.0], [99.0, -1.0]]);
        let side = hair * stage.delta() / 8.0;
        level.push(stage.solid(rect(side, 0.0, 8.0, 24.0)));
        let mut player = stage.player(v(-12.0, 0.5), 5.0);
        player.land(&level);
        let walked = player.run(run, 0.2, &level);
        assert!(walked.wall.is_some() && walked.leftover.is_none(), "{walked:?}");
    });
}

#[test]
fn a_riser_behind_a_box_on_a_post_is_not_its_floor() {
    let walker = Walker::new(v(0.806_918_8, -0.590_662_36), GRAVITY).with_step_height(5.0);
    let [heel, height] = [v(3.543_974_2, 4.841_512_7), v(12.910_701, -9.450_598)];
    let body = hull([heel, -heel, heel + height, height - heel]);
    let post = Segment::new(v(8392.14, 8930.954), v(8392.946, 8930.363));
    let riser = Segment::new(v(8388.97, 8928.317), v(8387.356, 8929.499));
    let walked = walker.walk(
        body,
        v(8391.766, 8928.749),
        v(70.879_486, 96.830_25),
        1.0 / 30.0,
        [post, riser],
    );
    assert_ne!(walked.floor.map(|floor| floor.index), Some(1));
}

#[test]
fn a_jump_into_the_mouth_of_a_tunnel_of_its_own_height_uses_all_its_time() {
    check_n(300, (select(ball_stages(8.0, 60.0).to_vec()), between(0.0, 2.0)), |(stage, gap)| {
        let level = stage.level([rect(-99.0, -9.0, 99.0, 0.0), rect(0.0, 16.0, 32.0, 24.0)]);
        let mut player = stage.player(v(-gap, 0.0), 5.0);
        player.velocity.y = 270.0;
        assert_eq!(player.run(120.0, 1.0 / 60.0, &level).leftover, None);
    });
}

#[test]
fn the_end_of_a_shaft_of_its_own_width_is_a_ceiling() {
    check_n(100, (stages_with(false), runs()), |(stage, run)| {
        let half = stage.player(V::ZERO, 0.0).size.x / 2.0;
        let sides = [rect(-99.0, -99.0, -half, 99.0), rect(half, -99.0, 99.0, 99.0)];
        let level = stage.level([sides[0], sides[1], rect(-half, 20.0, half, 99.0)]);
        let mut player = stage.player(V::ZERO, 0.0);
        player.velocity.y = 300.0;
        assert_eq!(player.run(run, 0.05, &level).ceiling.map(|it| it.index), Some(2));
    });
}

#[test]
fn a_press_that_stops_within_rounding_of_its_head_does_not_crush_it() {
    check_n(300, (select(plain_stages(60.0).to_vec()), hairs()), |(stage, hair)| {
        let press = Segment::new(v(-99.0, 16.0 + hair), v(99.0, 16.0 + hair));
        let floor = stage.solid(rect(-99.0, -9.0, 99.0, 0.0));
        let level = [floor, stage.mover(press, V::ZERO, v(0.0, -0.5))];
        assert!(!stage.player(V::ZERO, 0.0).run(0.0, 0.01, &level).is_crushed);
    });
}

#[test]
fn a_bevelled_body_takes_a_lip_of_a_few_roundings_without_a_hop() {
    check_n(1000, (stages(), runs(), between(0.1, 1.0)), |(stage, run, share)| {
        let lip = share * stage.delta();
        let level = stage.chain(&[[-99.0, 0.0], [0.0, 0.0], [0.0, -lip], [99.0, -lip]]);
        let mut player = stage.player(v(-12.0, 0.5), 5.0);
        player.land(&level);
        player.cross(run, 24.0, &level);
    });
}

#[test]
fn a_box_that_exactly_fills_the_room_before_a_leaning_step_climbs_it() {
    for stage in plain_stages(30.0) {
        let level = stage.level([
            Any::from(rect(-99.0, -9.0, 99.0, 0.0)),
            Capsule::new(v(-9.0, 0.0), v(-7.0, 5.0), 2.0).into(),
            Segment::new(v(7.0, 1.0), v(8.0, 4.0)).into(),
        ]);
        stage.player(v(1.0, 0.0), 4.0).stride(300.0, 1.0 / 30.0, &level);
    }
}

#[test]
fn a_box_that_can_only_go_up_and_down_a_slot_is_told_of_a_wall() {
    for stage in plain_stages(60.0) {
        let level = stage.level([
            Any::from(Segment::new(v(6.0, 2.0), v(10.0, 6.0))),
            rect(-22.0, -9.0, 2.0, 0.0).into(),
            rect(-14.0, 17.0, 2.0, 40.0).into(),
            rect(-22.0, 16.0, -6.0, 36.0).into(),
        ]);
        assert_eq!(stage.player(V::ZERO, 4.0).rests(200.0, &level).wall.unwrap().index, 0);
    }
}
