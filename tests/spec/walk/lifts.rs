//! Moving floors that carry a body.

use super::*;

impl Stage {
    /// A shape that has come `step` in this frame, and `total` in all.
    pub(super) fn mover(&self, shape: impl Into<Any>, total: V, step: V) -> Obstacle<V, T> {
        self.solid(shape.into().translate(total)).moved_by(self.vector(step))
    }

    /// A plank around `pivot` that has turned by `step` in this frame, and by `total` in all.
    pub(super) fn plank(&self, half: V, pivot: V, total: T, step: T) -> Obstacle<V, T> {
        let corners = Rect::from_corners(-half, half)
            .corners()
            .map(|c| pivot + heading(total) * c.x + heading(total).perp() * c.y);
        self.solid(hull(corners)).turned_by(step * self.handedness(), self.point(pivot))
    }
}

#[test]
fn a_lift_keeps_its_rider() {
    for (x, step) in
        [(24.0, v(0.0, 3.0)), (-23.0, v(2.0, 2.0)), (0.0, v(0.0, 11.0)), (26.0, v(-1.0, 1.0))]
    {
        for (stage, is_one_way) in
            plain_stages(60.0).iter().flat_map(|stage| [(stage, false), (stage, true)])
        {
            let mut player = stage.player(v(x, 0.0), 0.0);
            for total in (1..20_u8).map(|frame| step * T::from(frame)) {
                let lift = stage.mover(rect(-20.0, -4.0, 20.0, 0.0), total, step);
                let walked =
                    player.run(0.0, 1.0 / 60.0, &[if is_one_way { lift.one_way() } else { lift }]);
                assert!(walked.floor.is_some() && !walked.is_crushed);
                assert_eq!(player.feet(), v(x, 0.0) + total);
            }
        }
    }
}

#[test]
fn a_moving_floor_carries_it_by_the_whole_move_and_it_runs_on_top_of_that() {
    let lifts = (
        vectors(between(-600.0, 600.0)),
        prop_oneof![Just(0.0), between(-0.9, 0.9)],
        any::<bool>(),
    );
    check_n(
        150,
        (stages(), lifts, select(vec![0.0, 60.0])),
        |(stage, (velocity, slope, is_one_way), run)| {
            let deck = hull([v(-60.0, -60.0 * slope), v(60.0, 60.0 * slope), v(0.0, -70.0)]);
            let (mut player, mut total) = (stage.player(v(0.0, 20.0), 0.0), V::ZERO);
            player.land(&stage.level([deck]));
            for dt in stage.lasting(0.5) {
                let (before, step) = (player.feet(), velocity * dt);
                total += step;
                let lift = stage.mover(deck, total, step);
                let walked = player.run(run, dt, &[if is_one_way { lift.one_way() } else { lift }]);
                assert!(walked.floor.is_some() && !walked.is_crushed, "{walked:?}");
                assert_near(player.feet() - before, step + v(1.0, slope) * run * dt, stage.delta());
            }
        },
    );
}

#[test]
fn a_turning_floor_carries_it_round() {
    check_n(
        100,
        (stages(), between(-1.2, 1.2), between(-60.0, 60.0), any::<bool>()),
        |(stage, rate, x, is_one_way)| {
            let (half, mut total) = (v(90.0, 2.0), 0.0);
            let mut player = stage.player(v(x, 9.0), 0.0);
            player.land(&[stage.plank(half, V::ZERO, 0.0, 0.0)]);
            for dt in stage.lasting(0.5) {
                total += rate * dt;
                let plank = stage.plank(half, V::ZERO, total, rate * dt);
                let walked =
                    player.run(0.0, dt, &[if is_one_way { plank.one_way() } else { plank }]);
                assert!(
                    walked.floor.is_some() && !walked.is_crushed,
                    "at {}: {walked:?}",
                    player.feet()
                );
                let top = [-90.0, 90.0].map(|x| heading(total) * x + heading(total).perp() * 2.0);
                assert_near(
                    stage.figure.gap(player.feet() - player.sole, top) as T,
                    0.0,
                    stage.delta(),
                );
            }
            // The body stays upright, so the point that it stands on may move by its own width.
            assert_near(player.feet().dot(heading(total)), x, player.size.x * total.abs() + 0.01);
        },
    );
}

#[test]
fn a_still_floor_holds_it_when_a_lift_beside_it_sinks_or_leaves_in_either_order() {
    for step in [v(0.0, -2.0), v(2.0, 0.0)] {
        for stage in plain_stages(60.0) {
            let both = [
                stage.solid(rect(-40.0, -4.0, 0.0, 0.0)),
                stage.mover(rect(0.0, -4.0, 40.0, 0.0), step, step),
            ];
            for level in [both, [both[1], both[0]]] {
                let mut player = stage.player(V::ZERO, 0.0);
                assert!(player.run(0.0, 0.1, &level).floor.is_some() && player.feet() == V::ZERO);
            }
        }
    }
}

#[test]
fn a_stack_of_crates_rides_a_lift() {
    check_n(50, (views(), vectors(between(-9.0, 9.0))), |(view, step)| {
        let (walker, body) = (Walker::new(view.show(V::Y), GRAVITY), view.shape(hero()));
        let mut crates = [v(3.0, 0.0), v(7.0, 16.0)].map(|at| view.show(at));
        for total in (1..30_u8).map(|frame| step * T::from(frame)) {
            let lift = view.shape(rect(-20.0, -4.0, 20.0, 0.0).translate(total));
            let mut below = vec![Obstacle::new(lift).moved_by(view.show(step))];
            for (at, place) in crates.iter_mut().zip([v(3.0, 0.0), v(7.0, 16.0)]) {
                let walked = walker.walk(body, *at, V::ZERO, 1.0 / 60.0, &below);
                below.push(
                    Obstacle::new(body.translate(walked.position)).moved_by(walked.position - *at),
                );
                *at = walked.position;
                // Each of 30 frames rounds numbers of up to 300.
                assert_near(view.upright(*at), place + total, 30.0 * 300.0 * EPS);
            }
        }
    });
}

#[test]
fn of_two_lifts_the_one_that_rises_more_carries_it_in_either_order() {
    for stage in plain_stages(60.0) {
        for (quick, slow) in [(v(2.0, 3.0), v(-2.0, 1.0)), (v(-2.0, -1.0), v(2.0, -3.0))] {
            let both = [
                stage.mover(rect(-40.0, -4.0, 0.0, 0.0), quick, quick),
                stage.mover(rect(0.0, -4.0, 40.0, 0.0), slow, slow),
            ];
            for level in [both, [both[1], both[0]]] {
                let mut player = stage.player(V::ZERO, 0.0);
                player.run(0.0, 0.01, &level);
                assert_eq!(player.feet(), quick);
            }
        }
    }
}

#[test]
fn a_carried_body_slides_along_the_wall_that_it_meets() {
    check_n(100, (stages(), between(20.0, 200.0)), |(stage, fall)| {
        let (wall, mut player) =
            (stage.solid(rect(20.0, -999.0, 30.0, 99.0)), stage.player(V::Y, 0.0));
        let (deck, mut total) = (rect(-200.0, -4.0, 40.0, 0.0), V::ZERO);
        player.land(&[stage.solid(deck)]);
        for dt in stage.lasting(0.3) {
            let step = v(120.0, -fall) * dt;
            total += step;
            assert!(player.run(0.0, dt, &[wall, stage.mover(deck, total, step)]).floor.is_some());
        }
        assert_near(player.feet(), v(20.0 - player.size.x / 2.0, total.y), stage.delta());
    });
}

#[test]
fn a_floor_that_tips_level_keeps_its_rider_without_gravity_and_as_a_rect_too() {
    check_n(100, (views(), between(-60.0, 60.0), sized(0.05, 0.3)), |(view, x, angle)| {
        let [plain, _] = plain_stages(60.0);
        let (stage, half) = (Stage { view, ..plain }, v(90.0, 2.0));
        let mut player = stage.player(v(x, 30.0), 0.0);
        player.land(&[stage.plank(half, V::ZERO, -angle, 0.0)]);
        player.walker = Walker::new(stage.vector(V::Y), 0.0);
        // It stood on the corner of its sole that is further uphill.
        let corner = v(-6.0 * angle.signum(), 0.0);
        let along = (player.feet() + corner).dot(heading(-angle));
        let level = stage.solid(Rect::from_corners(-half, half));
        let walked = player.run(0.0, 0.01, &[level.turned_by(angle * stage.handedness(), V::ZERO)]);
        assert!(walked.floor.is_some());
        assert_near(player.feet(), v(along, 2.0) - corner, stage.delta());
    });
}

#[test]
fn a_level_floor_that_tips_keeps_a_ball_on_it_without_gravity() {
    check_n(100, (stages(), between(-60.0, 60.0), sized(0.05, 0.3)), |(stage, x, angle)| {
        let stage = Stage { figure: Figure { points: vec![V::ZERO], radius: 8.0 }, ..stage };
        let (half, mut player) = (v(90.0, 2.0), stage.player(v(x, 30.0), 0.0));
        player.land(&[stage.plank(half, V::ZERO, -angle, 0.0)]);
        player.walker = Walker::new(stage.vector(V::Y), 0.0);
        // Its centre is above the point that it stood on, by less than it was in front of that.
        assert!(player.run(0.0, 0.01, &[stage.plank(half, V::ZERO, 0.0, angle)]).floor.is_some());
        assert_near(player.feet().y, 2.0, stage.delta());
    });
}

#[test]
fn a_lift_that_drops_away_leaves_its_rider_on_a_steep_face() {
    for stage in plain_stages(60.0) {
        let step = v(0.0, -10.0);
        let mut level = stage.chain(&[[12.0, 8.0], [-18.0, -32.0]]);
        level.push(stage.mover(rect(-9.0, -4.0, 0.0, 0.0), step, step));
        let mut player = stage.player(V::ZERO, 0.0);
        player.walker = Walker::new(stage.vector(V::Y), 0.0);
        assert_eq!(player.run(0.0, 0.01, &level).floor, None);
        // It is carried for one part of the frame at most.
        assert_near(player.feet(), V::ZERO, norm(player.size) / 16.0);
    }
}

#[test]
fn a_one_way_deck_and_a_solid_wall_that_move_alike_are_one_lift() {
    for stage in plain_stages(60.0) {
        let step = v(30.0, 0.0);
        let deck = stage.mover(rect(-20.0, -4.0, 20.0, 0.0), step, step).one_way();
        let wall = stage.mover(rect(-20.0, 0.0, -16.0, 40.0), step, step);
        let mut player = stage.player(V::ZERO, 0.0);
        assert_eq!((player.run(0.0, 0.01, &[deck, wall]).wall, player.feet()), (None, step));
    }
}
