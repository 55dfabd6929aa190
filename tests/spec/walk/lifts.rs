//! Obstacles that move.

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
