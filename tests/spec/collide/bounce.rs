//! Bouncing.

use veer2d::collide::move_and_bounce;
use veer2d::ping_pong;

use super::rooms::rooms;
use super::*;

#[test]
fn in_a_closed_room_a_bounce_keeps_its_speed_and_never_escapes_or_sinks() {
    let tally = Tally::new("bouncing in rooms");
    check_n(40, rooms(), |room| {
        room.play(&tally, |level, velocity, dt| {
            let moved = move_and_bounce(level.body, level.at, velocity, dt, &level.obstacles);
            level.accept(&moved);
            // Each of up to 8 reflections rounds a few times.
            assert_near(norm(moved.velocity), norm(velocity), 32.0 * EPS * norm(velocity));
        });
    });
}

#[test]
fn a_ball_in_a_box_of_tiles_follows_the_mirrored_line() {
    let corners = rect(0.0, 0.0, 8.0, 8.0).corners();
    let sides = [V::X, V::Y, V::NEG_X, V::NEG_Y];
    let walls = [0, 1, 2, 3]
        .map(|side| surface(Paving::Tiles, corners[side], sides[side], -sides[side].perp(), 8))
        .concat();
    check_n(
        100,
        (spots(true), spots(true), any::<bool>(), clocks(30.0, 144.0)),
        |(start, aim, is_round, clock)| {
            let body: Any = if is_round {
                Circle::new(V::ZERO, 0.5).into()
            } else {
                rect(-0.5, -0.5, 0.5, 0.5).into()
            };
            let (mut at, mut velocity, mut time) = (start + 4.0, aim * 60.0, Exact::of(0.0));
            for dt in clock.frames().take(30) {
                Moved { position: at, velocity, .. } =
                    move_and_bounce(body, at, velocity, dt, &walls);
                time = time + Exact::of(dt);
            }
            let expected =
                (start + 3.5 + aim * 60.0 * time.round()).map(|c| ping_pong(c, 7.0)) + 0.5;
            // Each frame may be out by δ, of coordinates up to 9.
            assert_near(at, expected, 30.0 * 16.0 * 9.0 * EPS);
            assert_eq!(velocity.abs(), aim.abs() * 60.0);
        },
    );
}

#[test]
fn a_ball_does_not_bounce_sideways_at_a_seam() {
    for tiles in two_tiles() {
        for x in [0.99, 1.0, T::next_down(1.0), T::next_up(1.0)] {
            let moved =
                move_and_bounce(Circle::new(V::ZERO, 0.5), v(x, 2.0), v(0.0, -3.0), 1.0, tiles);
            assert_eq!((moved.position, moved.velocity), (v(x, 2.0), v(0.0, 3.0)));
        }
    }
}

#[test]
fn a_slope_reflects_like_a_mirror() {
    check((angles(), between(-1.4, 1.4), bodies()), |(angle, slant, body)| {
        let (up, along) = (heading(angle), heading(angle).perp());
        let wall = [Segment::new(along * -50.0, along * 50.0)];
        let moved =
            move_and_bounce(body.build(1.0, along), up * 2.0, -heading(angle + slant), 14.0, wall);
        // The headings round angles of up to 8.4, and the wall's normal is rounded too.
        assert_near(moved.velocity, heading(angle - slant), 16.0 * EPS);
        assert_eq!(moved.contacts().len(), 1);
    });
}

#[test]
fn a_ball_moves_on_through_a_gap_of_its_own_width() {
    let walls = [rect(-9.0, -20.0, 900.0, -8.0), rect(-9.0, 8.0, 900.0, 20.0)];
    let slants = prop_oneof![Just(1.0), between(-300.0, 300.0)];
    check_n(50, (views(), slants, steady_clocks()), |(view, slant, clock)| {
        let (walls, dt) = (walls.map(|wall| view.shape(wall)), clock.shortest());
        let (mut at, mut velocity) = (V::ZERO, view.show(v(200.0, slant)));
        for _ in 0..(1.0 / dt).round() as u8 {
            let moved = move_and_bounce(Circle::new(V::ZERO, 8.0), at, velocity, dt, walls);
            assert_eq!(moved.contacts().len(), 2, "it hits both walls");
            (at, velocity) = (moved.position, moved.velocity);
        }
        // Each of up to 240 frames rounds a number of up to 200.
        assert_near(view.upright(at), v(200.0, 0.0), 240.0 * 200.0 * EPS);
        assert_eq!(view.upright(velocity).abs(), v(200.0, slant.abs()));
    });
}

#[test]
fn a_ball_whose_time_ends_just_at_a_wall_bounces_in_the_next_frame() {
    let (ball, wall) = (Circle::new(V::ZERO, 1.0), [rect(5.0, -9.0, 9.0, 9.0)]);
    let arrived = veer2d::collide::move_and_bounce(ball, V::ZERO, v(8.0, 0.0), 0.5, wall);
    assert_eq!(
        (arrived.position, arrived.velocity, arrived.contacts().len()),
        (v(4.0, 0.0), v(8.0, 0.0), 0)
    );
    let left =
        veer2d::collide::move_and_bounce(ball, arrived.position, arrived.velocity, 0.5, wall);
    assert_eq!((left.position, left.contacts().len()), (V::ZERO, 1));
}

#[test]
fn a_ball_in_a_narrow_channel_gets_as_far_at_any_frame_rate() {
    let walls = [rect(-9.0, -20.0, 900.0, -4.5), rect(-9.0, 4.5, 900.0, 20.0)];
    check_n(30, (views(), steady_clocks()), |(view, clock)| {
        let (walls, dt) = (walls.map(|wall| view.shape(wall)), clock.shortest());
        let (mut at, mut velocity) = (V::ZERO, view.show(v(600.0, 600.0)));
        for _ in 0..(1.0 / dt).round() as u8 {
            let moved = move_and_bounce(Circle::new(V::ZERO, 4.0), at, velocity, dt, walls);
            assert_eq!((moved.contacts().len(), moved.leftover), (2, None));
            (at, velocity) = (moved.position, moved.velocity);
        }
        // Each of up to 240 frames rounds a number of up to 600.
        assert_near(view.upright(at).x, 600.0, 240.0 * 600.0 * EPS);
    });
}

#[test]
fn a_bounce_stops_before_a_ninth_surface_and_gives_its_time_back() {
    // The ball meets a new brick for each unit that it goes along, from x = 0.5 on.
    let brick = |x: u8| {
        rect(0.0, 0.0, 1.0, 1.0)
            .translate(v(x.into(), if x.is_multiple_of(2) { 1.0 } else { -2.0 }))
    };
    check_n(30, views(), |view| {
        let bricks: Vec<_> = (0..12).map(|x| view.shape(brick(x))).collect();
        let bounce = |at, velocity, dt| {
            move_and_bounce(Circle::new(V::ZERO, 0.5), at, velocity, dt, &bricks)
        };
        let first = bounce(V::ZERO, view.show(V::ONE), 11.0);
        assert!(first.contacts().map(|it| it.index).eq(0..8), "{first:?}");
        let rest = bounce(first.position, first.velocity, first.leftover.unwrap());
        assert!(rest.contacts().map(|it| it.index).eq(8..11), "{rest:?}");
        // δ, for coordinates of up to 12.
        assert_near(view.upright(rest.position), v(11.0, 0.0), 16.0 * 12.0 * EPS);
        assert_eq!(rest.leftover, None);
    });
}

#[test]
fn after_its_last_leg_a_bounce_gives_its_time_back() {
    let walls = [rect(-9.0, -9.0, 999.0, -1.0), rect(-9.0, 1.0, 999.0, 9.0)];
    check_n(100, between(70.0, 900.0), |dt| {
        let moved = move_and_bounce(Circle::new(V::ZERO, 0.5), V::ZERO, V::ONE, dt, walls);
        // The first leg takes half a second, and each other a whole one. This is δ.
        assert_near(moved.position.x, 63.5, 16.0 * 64.0 * EPS);
        assert_near(moved.leftover.unwrap(), dt - 63.5, 16.0 * dt * EPS);
    });
}
