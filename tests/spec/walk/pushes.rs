//! Moving obstacles that run into a body.

use super::*;

#[test]
fn a_thin_wall_pushes_it_however_quick_that_is() {
    check_n(150, (stages(), sized(50.0, 1e5), between(-0.4, 0.4)), |(stage, speed, lean)| {
        let (floor, mut player) =
            (stage.solid(rect(-900.0, -9.0, 900.0, 0.0)), stage.player(V::Y, 0.0));
        player.land(&[floor]);
        let (blade, mut total) =
            ([v(-40.0 - 50.0 * lean, -50.0), v(-40.0 + 50.0 * lean, 50.0)], 0.0);
        for dt in stage.frames().take(600) {
            let step = (speed * dt).min(100.0 - total);
            total += step;
            let wall = stage.mover(Segment::new(blade[0], blade[1]), V::X * total, V::X * step);
            assert!(!player.run(0.0, dt, &[wall, floor]).is_crushed);
            let gap =
                stage.figure.gap(player.feet() - player.sole, blade.map(|end| end + V::X * total))
                    as T;
            assert!(
                gap >= -stage.delta() && player.feet().x > total - 50.0,
                "at {}",
                player.feet()
            );
        }
    });
}

#[test]
fn a_quick_blade_that_turns_pushes_it_too() {
    check_n(100, (stages(), between(0.5, 1.5)), |(stage, swing)| {
        let mut player = stage.player(v(60.0, 10.0), 0.0);
        player.walker = Walker::new(stage.vector(V::Y), 0.0);
        player.run(0.0, 0.01, &[stage.plank(v(900.0, 0.5), V::ZERO, swing - 0.2, swing)]);
        assert!(
            heading(swing - 0.2).perp_dot(player.feet() + v(0.0, 6.0)) > 0.0,
            "at {}",
            player.feet()
        );
    });
}

#[test]
fn without_room_it_stays_on_its_side_and_is_crushed() {
    check_n(150, (stages(), sized(20.0, 2000.0), any::<bool>()), |(stage, speed, from_below)| {
        let mut player = stage.player(V::Y, 4.0);
        let (floor, height) = (Segment::new(v(-99.0, 0.0), v(99.0, 0.0)), player.size.y);
        player.land(&stage.level([floor]));
        let (ceiling, mut closed) = (floor.translate([0.0, height + 5.0]), 0.0);
        for dt in stage.frames().take(300) {
            let step = (speed * dt).min(9.0 - closed);
            closed += step;
            let level = match from_below {
                true => [stage.mover(floor, V::Y * closed, V::Y * step), stage.solid(ceiling)],
                false => {
                    [stage.solid(floor), stage.mover(ceiling, V::NEG_Y * closed, V::NEG_Y * step)]
                }
            };
            let walked = player.run(0.0, dt, &level);
            assert!(
                walked.is_crushed == (closed > 5.0) || (closed - 5.0).abs() < stage.delta(),
                "{closed}: {walked:?}"
            );
            assert_near(
                player.feet().y,
                if from_below { closed.min(5.0) } else { 0.0 },
                stage.delta(),
            );
        }
    });
}

#[test]
fn a_wall_pushes_it_along_a_slope_and_no_further_than_it_must() {
    let scenes = (between(0.0, 0.6), between(-0.3, 0.0), between(5.0, 60.0));
    let is_pushed = |(stage, (angle, lean, push)): (Stage, (T, T, T))| {
        let ground = [heading(angle) * -200.0, heading(angle) * 200.0];
        let (floor, mut player) =
            (stage.solid(Segment::new(ground[0], ground[1])), stage.player(v(0.0, 20.0), 0.0));
        player.land(&[floor]);
        let (blade, step) = ([-99.0, 99.0].map(|y| v(-20.0 - lean * y, y)), V::X * (push + 25.0));
        let wall = stage.mover(Segment::new(blade[0], blade[1]), step, step);
        let walked = player.run(0.0, 0.01, &[floor, wall]);
        assert!(!walked.is_crushed && walked.wall.is_some_and(|wall| wall.index == 1));
        for ends in [ground, blade.map(|end| end + step)] {
            assert_near(
                stage.figure.gap(player.feet() - player.sole, ends) as T,
                0.0,
                stage.delta(),
            );
        }
    };
    check_n(150, (stages(), scenes), is_pushed);
    // Here each turn of the push leaves another rounding to go.
    let figure = Figure { points: vec![v(0.0, 8.0) + v(3.3, -2.7)], radius: 8.0 };
    let view = View { signs: -V::ONE, swaps: false };
    let [plain, _] = plain_stages(240.0);
    is_pushed((Stage { figure, view, ..plain }, (0.255_448_25, -0.010_785_309, 21.578_562)));
}

#[test]
fn a_ramp_that_slides_under_it_lifts_it_straight_up_and_then_carries_it() {
    check_n(100, (stages(), between(20.0, 60.0)), |(stage, push)| {
        let (floor, mut player) =
            (stage.solid(rect(-400.0, -9.0, 400.0, 0.0)), stage.player(V::Y, 0.0));
        player.land(&[floor]);
        let (top, step) = ([v(-215.0, 100.0), v(-15.0, 0.0)], V::X * push);
        let ramp = stage.mover(hull([top[0], top[1], v(-215.0, 0.0)]), step, step);
        assert_eq!(player.run(0.0, 0.01, &[floor, ramp]).floor.map(|floor| floor.index), Some(1));
        let gap = stage.figure.gap(player.feet() - player.sole, top.map(|end| end + step));
        assert_near(gap as T, 0.0, stage.delta());
        // It is lifted for one part of the frame at most, on a slope of 1 in 2.
        let part = norm(player.size) / 16.0;
        let lift =
            -stage.figure.gap(-player.sole, top.map(|end| end + step - V::X * player.feet().x));
        assert!(
            (0.0..=part / 2.0).contains(&(lift as T)),
            "lifted by {lift}, to {}",
            player.feet()
        );
    });
}

#[test]
fn a_press_that_passes_right_through_it_in_one_frame_crushes_it_and_one_that_stops_on_it_does_not()
{
    for stage in plain_stages(60.0) {
        let floor = stage.solid(rect(-99.0, -9.0, 99.0, 0.0));
        for (end, is_crushed) in [(-30.0, true), (15.99, true), (T::next_down(16.0), false)] {
            let press = stage.solid(Segment::new(v(-99.0, end), v(99.0, end)));
            let level = [floor, press.moved_by(stage.vector(v(0.0, end - 40.0)))];
            let mut player = stage.player(V::ZERO, 0.0);
            let walked = player.run(0.0, 0.01, &level);
            assert_eq!((walked.is_crushed, player.feet()), (is_crushed, V::ZERO), "{end}");
        }
    }
}

#[test]
fn a_blade_that_swings_far_pushes_only_what_is_in_its_arc() {
    check_n(100, (stages(), between(2.0, 3.0), between(0.4, 0.6)), |(stage, swing, share)| {
        let blade = stage.solid(Segment::new(V::ZERO, heading(swing) * 100.0));
        let level = [blade.turned_by(swing * stage.handedness(), stage.point(V::ZERO))];
        for (angle, distance, is_hit) in
            [(swing * share, 80.0, true), (swing * share, 125.0, false), (-1.2, 60.0, false)]
        {
            let mut player = stage.player(heading(angle) * distance, 0.0);
            player.walker = Walker::new(stage.vector(V::Y), 0.0);
            let (start, walked) = (player.position, player.run(0.0, 0.01, &level));
            assert_eq!(walked.position != start, is_hit, "{angle} {distance}");
        }
    });
}

#[test]
fn a_quick_ball_that_hits_it_off_centre_pushes_it_aside() {
    check_n(150, (stages(), between(2.0, 12.0), between(30.0, 300.0)), |(stage, aside, travel)| {
        let stage = Stage { figure: Figure { points: vec![V::ZERO], radius: 6.0 }, ..stage };
        let mut player = stage.player(v(0.0, -6.0), 0.0);
        player.walker = Walker::new(stage.vector(V::Y), 0.0);
        let step = V::X * (travel + 20.0);
        let walked =
            player.run(0.0, 0.01, &[stage.mover(Circle::new(v(-20.0, aside), 10.0), step, step)]);
        // The ball's path is 16 from the centre of a body that it only touches. The last part of
        // its move, of a quarter of the body, may miss the body by a little less.
        let (center, end) = (player.feet() - player.sole, v(travel, aside));
        let from_path = center.distance(v(center.x.min(travel), aside));
        assert!(
            !walked.is_crushed && from_path >= 15.4 && center.distance(end) >= 16.0 - stage.delta(),
            "{center}"
        );
        assert!(from_path <= 17.0, "{center}");
    });
}

#[test]
fn a_slow_wall_that_pushes_it_is_reported() {
    for stage in plain_stages(60.0) {
        let wall = stage.mover(rect(-20.0, -9.0, -6.0, 99.0), V::X, V::X);
        let mut player = stage.player(V::ZERO, 0.0);
        let walked = player.run(0.0, 0.01, &[stage.solid(rect(-99.0, -9.0, 99.0, 0.0)), wall]);
        assert_eq!((walked.wall.map(|wall| wall.index), player.feet()), (Some(1), V::X));
    }
}

#[test]
fn a_wall_that_crosses_a_level_in_one_frame_takes_it_all_the_way_up_a_slope() {
    for stage in plain_stages(60.0) {
        let floor = stage.solid(Segment::new(v(-400.0, -300.0), v(8000.0, 6000.0)));
        let step = v(6012.0, 0.0);
        let wall = stage.mover(Segment::new(v(-12.0, -99.0), v(-12.0, 8000.0)), step, step);
        let mut player = stage.player(v(-6.0, 0.0), 0.0);
        assert!(!player.run(0.0, 0.01, &[floor, wall]).is_crushed);
        assert_near(player.feet(), v(6006.0, 4509.0), 16.0 * EPS * 8000.0);
    }
}

#[test]
fn a_rider_is_not_carried_through_a_thin_wall_that_comes_the_other_way() {
    for stage in plain_stages(60.0) {
        let (ride, step) = (v(60.0, 0.0), v(-40.0, 0.0));
        let lift = stage.mover(rect(-90.0, -4.0, 9.0, 0.0), ride, ride);
        let wall = stage.mover(Segment::new(v(30.0, 1.0), v(30.0, 99.0)), step, step);
        let mut player = stage.player(V::ZERO, 0.0);
        player.run(0.0, 0.01, &[lift, wall]);
        assert_eq!(player.feet(), v(-16.0, 0.0));
    }
}

#[test]
fn what_turns_about_a_pivot_hits_it_anywhere_on_its_way_and_wherever_its_origin_is() {
    check_n(100, (views(), any::<bool>(), between(0.2, 0.6)), |(view, is_ball, angle)| {
        let [plain, _] = plain_stages(60.0);
        let (stage, pivot) = (Stage { view, ..plain }, v(50.0, 0.0));
        let end = match is_ball {
            true => Any::from(Circle::new(-pivot, 4.0)),
            false => Segment::new(pivot, -pivot).into(),
        };
        let level = [stage.solid(end).turned_by(PI * stage.handedness(), stage.point(pivot))];
        let center = pivot + heading(angle) * 100.0;
        // From the last origin, the body's centre mirrored is the pivot.
        for position in [center, V::ZERO, center.midpoint(pivot)] {
            let body = view.shape(Rect::from_center_size(center - position, [12.0, 16.0]));
            let (walker, start) = (Walker::new(view.show(V::Y), 0.0), view.show(position));
            assert_ne!(walker.walk(body, start, V::ZERO, 0.01, level).position, start);
        }
    });
}

#[test]
fn a_push_on_a_standing_body_takes_kerbs_slopes_and_seams() {
    check_n(150, (stages(), between(30.0, 240.0), 0..3_u8), |(stage, speed, kind)| {
        let (mut level, top) = match kind {
            0 => (stage.chain(&[[-99.0, 0.0], [0.0, 0.0], [0.0, 1.0], [99.0, 1.0]]), 1.0),
            1 => (stage.chain(&[[-99.0, 0.0], [0.0, 0.0], [16.0, -8.0], [99.0, -8.0]]), -8.0),
            _ => {
                let tile = |at: V| hull([at, at + v(8.0, 0.0), at + v(8.0, 4.0)]);
                let ends = [rect(-99.0, -9.0, 0.0, 0.0), rect(16.0, 0.0, 99.0, 8.0)].map(Any::from);
                (stage.level([V::ZERO, v(8.0, 4.0)].map(tile).into_iter().chain(ends)), 8.0)
            }
        };
        let (mut player, mut total) = (stage.player(v(-12.0, 1.0), 4.0), V::ZERO);
        player.land(&level);
        for dt in stage.lasting(50.0 / speed) {
            total.x += speed * dt;
            level.push(stage.mover(rect(-30.0, -40.0, -24.0, 40.0), total, V::X * speed * dt));
            let walked = player.run(0.0, dt, &level);
            assert!(
                walked.floor.is_some() && !walked.is_crushed,
                "at {}: {walked:?}",
                player.feet()
            );
            level.pop();
        }
        assert_near(player.feet(), v(total.x - 24.0 + player.size.x / 2.0, top), stage.delta());
    });
}

#[test]
fn a_body_that_is_just_off_the_ground_is_not_crushed_against_a_kerb() {
    check_n(
        100,
        (stages_with(false), between(0.0, 0.5), between(-20.0, 20.0)),
        |(stage, height, rise)| {
            let mut player = stage.player(v(0.0, height), 4.0);
            let (half, step) = (player.size.x / 2.0, V::X * 0.5);
            let mut level = stage.chain(&[[-99.0, 0.0], [half, 0.0], [half, 1.0], [99.0, 1.0]]);
            level.push(stage.mover(rect(-half - 6.0, 0.0, -half, 40.0), step, step));
            player.velocity.y = rise;
            assert!(!player.run(0.0, 0.001, &level).is_crushed);
            assert_near(player.feet().x, 0.5, stage.delta());
        },
    );
}

#[test]
fn a_capsule_that_is_squeezed_out_between_two_corners_goes_no_further_than_it_must() {
    for plain in plain_stages(60.0) {
        let figure = Figure { points: vec![v(0.0, 6.0), v(0.0, 10.0)], radius: 6.0 };
        let stage = Stage { figure, ..plain };
        let ferry = stage.mover(rect(8.0, -8.0, 56.0, 0.0), V::ZERO, v(-4.0, 0.0));
        let mut player = stage.player(v(6.0, -8.911_768), 4.0);
        player.walker = Walker::new(V::Y, 0.0);
        player.velocity.y = 210.0;
        player.run(0.0, 1.0 / 60.0, &[stage.solid(rect(-99.0, -20.0, 0.0, 0.0)), ferry]);
        // With its feet level with the corners it is clear of both, and its jump adds 3.5.
        assert!(player.feet().y <= 3.5, "{}", player.feet());
    }
}
