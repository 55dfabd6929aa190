//! A body in the air that meets something: slopes, ceilings, wedges and posts.

use super::*;

impl Player<'_> {
    /// Puts it flush with a straight line through the origin, on the side of `normal`.
    fn put_against(&mut self, normal: V) {
        let depth = reach_towards(&self.stage.figure, -normal);
        self.position = self.stage.point(normal * depth);
    }

    fn shift(&mut self, offset: V) {
        self.position += self.stage.vector(offset);
    }

    /// Plays for a time. It gives the frames, and the rounding that they add up to, at δ/16 each.
    fn play(&mut self, run: T, seconds: T, level: &[Obstacle<V, T>]) -> (Vec<Walked<V, T>>, T) {
        let stage = self.stage;
        let frames: Vec<_> = stage.lasting(seconds).map(|dt| self.run(run, dt, level)).collect();
        let rounding = stage.delta() * (1.0 + frames.len() as T / 16.0);
        (frames, rounding)
    }
}

fn reach_towards(figure: &Figure, direction: V) -> T {
    figure.points.iter().map(|point| point.dot(direction)).fold(T::MIN, T::max) + figure.radius
}

fn line(stage: &Stage, along: V, pieces: u8) -> Vec<Obstacle<V, T>> {
    let at = |piece: u8| along * (600.0 * T::from(piece) / T::from(pieces) - 300.0);
    stage.chain(&(0..=pieces).map(|piece| at(piece).to_array()).collect::<Vec<_>>())
}

#[test]
fn a_fall_onto_a_steep_face_keeps_only_the_speed_along_it() {
    let falls = (between(0.8, 1.2), between(0.15, 0.3), select(vec![0.0, -10.0, 30.0]));
    check_n(200, (stages(), falls), |(stage, (angle, falling, run))| {
        let (level, down) = (line(&stage, heading(angle), 1), -heading(angle));
        let mut player = stage.player(V::ZERO, 0.0);
        player.put_against(heading(angle).perp());
        let contact = player.feet();
        player.shift(v(-run * falling, GRAVITY * falling * falling / 2.0));
        let (_, rounding) = player.play(run, falling + 0.25, &level);

        // A run counts only if it leads away from the face.
        let (speed, pull) = (v(run.min(0.0), -GRAVITY * falling).dot(down), -GRAVITY * down.y);
        assert_near(player.feet(), contact + down * (speed + pull * 0.125) * 0.25, 4.0 * rounding);
        // Meeting the face a rounding early changes the speed by what gravity gives in that time.
        assert_near(player.velocity, down * (speed + pull * 0.25), 16.0 * rounding);
    });
}

#[test]
fn a_fall_that_ends_a_frame_just_on_a_steep_face_loses_the_same_speed() {
    for stage in plain_stages(4.0) {
        let (level, mut player) = (line(&stage, v(0.6, 0.8), 1), stage.player(V::ZERO, 0.0));
        player.put_against(v(-0.8, 0.6));
        // That is a quarter of a second up, and one rounding of the face's ends.
        player.shift(v(0.0, GRAVITY / 32.0 + 240.0 * EPS));
        player.run(0.0, 0.25, &level);
        assert_near(player.velocity.y, -GRAVITY / 4.0 * 0.8 * 0.8, 0.01);
    }
}

#[test]
fn a_sloping_ceiling_cuts_a_jump_down_to_its_own_slope() {
    let ceilings = (between(-0.7, 0.7), select(vec![1, 40]), select(vec![0.0, GRAVITY]));
    check_n(200, (stages(), ceilings, runs()), |(stage, (angle, pieces, gravity), run)| {
        let (level, mut player) =
            (line(&stage, heading(angle), pieces), stage.player(V::ZERO, 0.0));
        player.walker = Walker::new(stage.vector(V::Y), gravity);
        player.put_against(-heading(angle).perp());
        let (start, along) = (player.feet(), v(run, run * angle.tan()));
        // The game holds the jump, so without gravity the body stays pressed on the ceiling.
        let mut frames = 0.0;
        for dt in stage.lasting(0.4) {
            if gravity == 0.0 || frames == 0.0 {
                player.velocity.y = 500.0;
            }
            let walked = player.run(run, dt, &level);
            let is_reported = walked.ceiling.is_some() || frames > 0.0;
            assert!(walked.wall.is_none() && is_reported, "frame {frames}: {walked:?}");
            frames += 1.0;
        }
        // Rounding also turns each piece, by up to δ/4 in its length of 15.
        let rounding = stage.delta() * (4.0 + frames / 16.0);
        // A ceiling that slopes down gives no speed: the body leaves it when its own fall is as quick.
        // The chord of that frame may sag by 1/64 of the body.
        let (falling, sag) = match angle < 0.0 && gravity > 0.0 {
            true => ((0.4 + along.y / gravity).max(0.0), norm(player.size) / 64.0),
            false => (0.4, 0.0),
        };
        let fall = V::Y * gravity * falling * falling / 2.0;
        assert_near(player.feet(), start + along * 0.4 - fall, rounding + sag);
    });
}

#[test]
fn a_body_that_rounding_has_sunk_in_a_wall_jumps_past_its_seams() {
    for stage in plain_stages(60.0) {
        let level =
            stage.level([rect(1006.0, -99.0, 1020.0, 20.0), rect(1006.0, 20.0, 1020.0, 99.0)]);
        // Seven roundings are too many to graze the next tile, and too few to be pushed out.
        let mut player = stage.player(v(1000.0 + 7.0 * 1006.0 * EPS, 0.0), 0.0);
        player.velocity.y = 300.0;
        assert_eq!(player.run(0.0, 0.25, &level).ceiling, None);
        assert_near(player.feet().y, 75.0 - GRAVITY / 32.0, stage.delta());
    }
}

#[test]
fn a_jump_into_a_steep_notch_ends_there_and_a_fall_into_one_rests() {
    for stage in [20.0, 60.0, 144.0].into_iter().flat_map(plain_stages) {
        // The hero's corners meet both sides at once, 32 up and 32 down.
        let above = stage.chain(&[[-12.0, 36.0], [0.0, 60.0], [12.0, 36.0]]);
        let mut player = stage.player(V::ZERO, 0.0);
        player.velocity.y = 300.0;
        let (frames, rounding) = player.play(0.0, 0.4, &above);
        assert!(frames.iter().any(|walked| walked.wall.is_some()));
        let falling = 0.4 - 2.0 / 15.0;
        assert_near(player.feet(), v(0.0, 32.0 - GRAVITY * falling * falling / 2.0), rounding);

        let below = stage.chain(&[[-12.0, -20.0], [0.0, -44.0], [12.0, -20.0]]);
        let mut player = stage.player(V::ZERO, 0.0);
        let (frames, _) = player.play(0.0, 0.4, &below);
        assert_near(player.feet(), v(0.0, -32.0), stage.delta());
        assert!(player.velocity == V::ZERO && frames.last().unwrap().floor.is_some());
    }
}

#[test]
fn a_low_jump_lands_on_a_ramp_that_rises_more_quickly() {
    check_n(100, (stages(), between(0.5, 0.75)), |(stage, angle)| {
        let (level, mut player) = (line(&stage, heading(angle), 1), stage.player(V::ZERO, 0.0));
        player.put_against(heading(angle).perp());
        let start = player.feet();
        // It closes the gap of 1 at over 50 a second, long before the top of the jump.
        player.shift(V::Y);
        player.velocity.y = 150.0;
        let (frames, rounding) = player.play(400.0, 0.05, &level);
        assert!(frames.last().unwrap().floor.is_some() && player.velocity.y.abs() < 0.01);
        assert_near(player.feet(), start + v(20.0, 20.0 * angle.tan()), rounding);
    });
}

#[test]
fn a_jump_in_one_long_frame_clears_what_its_parabola_clears() {
    check_n(200, (between(0.05, 0.2), between(0.25, 0.4), views()), |(passing, dt, view)| {
        // The hero's leading corner is over the post at this moment, and is still rising.
        let height = (300.0 - GRAVITY * passing / 2.0) * passing;
        let jump = |top: T| {
            let post = Segment::new(v(6.0 + 200.0 * passing, -9.0), v(6.0 + 200.0 * passing, top));
            let (body, velocity) = (view.shape(hero()), view.show(v(200.0, 300.0)));
            Walker::new(view.show(V::Y), GRAVITY).walk(
                body,
                V::ZERO,
                velocity,
                dt,
                [view.shape(post)],
            )
        };
        // A chord sags by 1/64 of the hero's diagonal of 20.
        assert_eq!(jump(height - 0.32).wall, None);
        assert!(jump(height + 0.01).wall.is_some());
    });
}

#[test]
fn without_gravity_a_wall_stops_the_run_and_leaves_the_rise() {
    check_n(100, (stages(), runs(), select(vec![-80.0, 0.0, 80.0])), |(stage, run, rise)| {
        let (level, mut player) = (line(&stage, V::Y, 40), stage.player(V::ZERO, 0.0));
        player.walker = Walker::new(stage.vector(V::Y), 0.0);
        player.put_against(V::NEG_X);
        let start = player.feet();
        player.shift(v(-3.0, 0.0));
        let mut last = None;
        for dt in stage.lasting(0.3) {
            player.velocity.y = rise;
            last = player.run(run, dt, &level).wall;
        }
        assert!(last.is_some());
        let rounding = stage.delta() * (1.0 + stage.lasting(0.3).count() as T / 16.0);
        assert_near(player.feet(), start + V::Y * rise * 0.3, rounding);
    });
}

#[test]
fn it_slides_down_a_boulder_as_down_each_of_its_tangents_at_any_frame_rate() {
    check_n(100, (stages(), between(40.0, 120.0)), |(stage, radius)| {
        let stage = Stage { figure: Figure { points: vec![V::ZERO], radius: 6.0 }, ..stage };
        let (level, reach) = (stage.level([Circle::new(V::ZERO, radius)]), radius + 6.0);
        let mut player = stage.player(V::ZERO, 0.0);
        player.position = stage.point(heading(0.7) * reach);
        // A face at the angle a lets the body fall with g sin² a. These are steps of 10 µs.
        let (mut height, mut speed) = (wide(reach) * 0.7_f64.sin(), 0.0);
        for _ in 0..50_000 {
            speed += wide(GRAVITY) * (1.0 - (height.max(0.0) / wide(reach)).powi(2)) * 1e-5;
            height -= speed * 1e-5;
        }
        for dt in stage.lasting(0.5) {
            let walked = player.run(0.0, dt, &level);
            let center = player.feet() - player.sole;
            assert!(walked.floor.is_none());
            if center.y > 0.1 * reach {
                assert_near(norm(center), reach, stage.delta());
            }
        }
        // A long frame keeps one tangent for an eighth of a radian, which costs up to 10 ms of the 500.
        assert_near(player.feet().y + 6.0, height as T, speed as T * 0.01);
    });
}

#[test]
fn a_jump_in_one_long_frame_hits_what_hangs_into_its_parabola() {
    check_n(200, (between(0.1, 0.2), between(0.25, 0.4), views()), |(passing, dt, view)| {
        // The hero's trailing corner is under the post at this moment, and is still rising.
        let (x, head) = (200.0 * passing - 6.0, 16.0 + (300.0 - GRAVITY * passing / 2.0) * passing);
        let is_hit = |end: T| {
            let post = [view.shape(Segment::new(v(x, 99.0), v(x, end)))];
            let (walker, velocity) =
                (Walker::new(view.show(V::Y), GRAVITY), view.show(v(200.0, 300.0)));
            let walked = walker.walk(view.shape(hero()), V::ZERO, velocity, dt, post);
            walked.ceiling.or(walked.wall).is_some()
        };
        // A chord sags by 1/64 of the hero's diagonal of 20.
        assert!(is_hit(head - 0.32) && !is_hit(head + 0.01));
    });
}

#[test]
fn a_body_that_rounding_has_sunk_in_a_ceiling_keeps_its_run_past_seams_and_bends() {
    for stage in [2.0, 60.0].into_iter().flat_map(plain_stages) {
        // The hero's trailing corner is in the first piece of a slope that goes up and levels out.
        let corners = [[960.0, 970.0], [1004.0, 1003.0], [1040.0, 1030.0], [1200.0, 1030.0]];
        let mut player = stage.player(v(1006.0, 984.0 + 9.0 * 1012.0 * EPS), 0.0);
        (player.walker, player.velocity.y) = (Walker::new(stage.vector(V::Y), 0.0), 500.0);
        let (frames, rounding) = player.play(100.0, 0.5, &stage.chain(&corners));
        assert!(frames.iter().all(|walked| walked.wall.is_none()));
        assert_near(player.feet(), v(1056.0, 1014.0), rounding);
    }
}

#[test]
fn a_ball_that_jumps_while_it_runs_against_a_boulder_stays_by_it_in_one_long_frame() {
    check_n(100, (stages(), between(40.0, 120.0)), |(stage, radius)| {
        let stage = Stage { figure: Figure { points: vec![V::ZERO], radius: 6.0 }, ..stage };
        let (level, reach) = (stage.level([Circle::new(V::ZERO, radius)]), radius + 6.0);
        let mut player = stage.player(V::ZERO, 0.0);
        player.walker = Walker::new(stage.vector(V::Y), 0.0);
        (player.position, player.velocity.y) = (stage.point(heading(-0.6) * reach), reach);
        player.run(-4.0 * reach, 1.0, &level);
        let center = player.feet() - player.sole;
        assert_near(center.y, reach * (1.0 - T::sin(0.6)), 4.0 * stage.delta());
        // A tangent of an eighth of the radius leads 1/128 of it off the curve.
        assert_near(norm(center), reach, reach / 128.0 + stage.delta());
    });
}

#[test]
fn a_ball_that_slides_off_a_boulder_in_one_long_frame_falls_straight_past_its_side() {
    check_n(100, (stages(), between(40.0, 120.0), between(0.3, 0.7)), |(stage, radius, angle)| {
        let stage = Stage { figure: Figure { points: vec![V::ZERO], radius: 6.0 }, ..stage };
        let (level, reach) = (stage.level([Circle::new(V::ZERO, radius)]), radius + 6.0);
        let mut player = stage.player(V::ZERO, 0.0);
        player.position = stage.point(heading(angle) * reach);
        player.run(0.0, 0.8, &level);
        assert!(player.feet().y < -20.0);
        assert_near(player.feet().x, reach, stage.delta());
    });
}

#[test]
fn a_head_that_clips_a_ledge_gains_no_speed() {
    check_n(200, (stages(), runs(), between(0.1, 1.5)), |(stage, run, overlap)| {
        let mut player = stage.player(v(-12.0, 0.0), 0.0);
        let level = stage.level([rect(0.0, player.size.y - overlap, 99.0, 99.0)]);
        player.velocity.y = GRAVITY * 6.0 / run;
        for dt in stage.lasting(24.0 / run) {
            let least = player.velocity.y.min(0.0) - GRAVITY * dt;
            player.run(run, dt, &level);
            // Turning the velocity onto the stage and back rounds it.
            assert!(player.velocity.y >= least - 16.0 * EPS * (run - least), "{}", player.velocity);
        }
    });
}
