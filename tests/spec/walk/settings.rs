//! Odd settings and odd arguments.

use super::*;

fn scene(walker: Walker<V, T>) -> Walked<V, T> {
    let level = [rect(-99.0, -9.0, 99.0, 0.0), rect(9.0, 0.0, 99.0, 2.0)];
    walker.walk(hero(), v(0.0, 1.0), v(60.0, 0.0), 0.25, level)
}

#[test]
fn odd_settings_count_as_the_nearest_sensible_ones() {
    let plain = Walker::new(V::Y, GRAVITY);
    assert_eq!(Walker::new(V::ZERO, GRAVITY), plain);
    assert_eq!(Walker::new(v(0.0, T::INFINITY), GRAVITY).with_step_height(-1.0), plain);
    assert_eq!(Walker::new(V::Y, -1.0), Walker::new(V::Y, 0.0));
    assert_eq!(plain.with_max_slope(-1.0), plain.with_max_slope(0.0));
    assert_eq!(plain.with_max_slope(9.0), plain.with_max_slope(PI / 2.0));
    for limit in [0.0, 9.0] {
        let walked = scene(plain.with_max_slope(limit));
        assert!(walked.position == v(3.0, 0.0) && walked.floor.is_some() && walked.wall.is_some());
    }
}

#[test]
fn a_nan_setting_is_passed_on_and_a_nan_obstacle_is_passed_over() {
    let plain = Walker::new(V::Y, GRAVITY);
    let nan = T::NAN;
    for walker in [
        Walker::new(V::NAN, 1.0),
        Walker::new(V::Y, nan),
        plain.with_max_slope(nan),
        plain.with_step_height(nan),
    ] {
        assert!(
            scene(walker).position.is_nan()
                && walker.reach(hero(), V::ZERO, V::X, 1.0).min().is_nan()
        );
    }
    let floor = Obstacle::new(rect(-99.0, -9.0, 99.0, 0.0));
    for floor in
        [floor.moved_by([nan, 0.0]), floor.turned_by(nan, V::ZERO), floor.turned_by(0.0, V::NAN)]
    {
        // The fall is a sum of up to 30 chords.
        assert_near(
            plain.walk(hero(), V::ZERO, V::ZERO, 1.0, [floor]).position,
            v(0.0, -450.0),
            30.0 * 450.0 * EPS,
        );
    }
}

#[test]
fn a_pause_changes_nothing_and_still_reports_the_floor() {
    check((vectors(any_float()), finite()), |(wild, pause)| {
        let floor = [rect(-99.0, -9.0, 99.0, 0.0)];
        let walk = |velocity| {
            Walker::new(V::Y, GRAVITY).walk(hero(), V::ZERO, velocity, -pause.abs(), floor)
        };
        assert_same(walk(wild).position, V::ZERO);
        assert_same(walk(wild).velocity, wild);
        assert!(walk(V::X).floor.is_some());
    });
}

#[test]
fn a_game_can_apply_gravity_itself() {
    let (walker, floor) = (Walker::new(V::Y, 0.0), [rect(-99.0, -9.0, 99.0, 0.0)]);
    assert_eq!(walker.walk(hero(), v(0.0, 9.0), v(4.0, -2.0), 2.0, floor).position, v(8.0, 5.0));
    let walked = walker.walk(hero(), v(0.0, 1.0), v(4.0, -2.0), 2.0, floor);
    assert_eq!((walked.position, walked.velocity), (v(8.0, 0.0), v(4.0, 0.0)));
}

#[test]
fn a_move_without_end_meets_nothing_and_any_nan_is_passed_on() {
    let (walker, wall) = (Walker::new(V::Y, 8.0), [rect(9.0, -99.0, 20.0, 99.0)]);
    let walked = walker.walk(hero(), v(T::INFINITY, 1.0), v(4.0, 3.0), 0.5, wall);
    assert_eq!((walked.position, walked.velocity), (v(T::INFINITY, 1.5), v(4.0, -1.0)));

    let both = |position: V| position.x.is_nan() && position.y.is_nan();
    assert!(both(walker.walk(hero(), v(T::NAN, 0.0), V::X, 0.5, wall).position));
    assert!(both(walker.walk(Circle::new(V::ZERO, T::NAN), V::ZERO, V::X, 0.5, wall).position));

    let floor = Obstacle::new(rect(-99.0, -9.0, 99.0, 0.0));
    for floor in
        [floor.turned_by(T::NAN, V::NAN), floor.moved_by(V::NAN).turned_by(T::NAN, V::ZERO)]
    {
        assert_eq!(walker.walk(hero(), V::ZERO, V::ZERO, 0.5, [floor]).floor, None);
    }
}

#[test]
fn reach_holds_a_step_and_the_search_for_one_and_little_more() {
    let steps = prop_oneof![Just(0.0), between(1.0, 20.0)];
    check((vectors(between(-2e4, 2e4)), steps), |(position, step)| {
        let walker = Walker::new(V::Y, 0.0).with_step_height(step);
        let margin = walker.reach(hero(), position, V::ZERO, 0.1).max().x - position.x - 6.0;
        // A push out of an overlap is at most the diagonal.
        let margin = margin - 20.0;
        // The search for a step is 4 δ wide, and may begin a step up.
        let delta =
            16.0 * EPS * ((position.abs() + v(6.0, 16.0)).max_element() + 3.0 * step + 20.0);
        assert!(
            margin >= 2.0 * step + 6.0 * delta && margin <= 3.0 * step + 9.0 * delta,
            "{margin}"
        );
    });
}

#[test]
fn reach_holds_a_free_flight_and_grows_no_faster_than_that_on_the_steepest_floor() {
    check((vectors(between(-400.0, 400.0)), between(0.001, 0.1)), |(velocity, dt)| {
        let near = Walker::new(V::Y, GRAVITY).reach(hero(), V::ZERO, velocity, dt);
        assert!(
            near.encloses(hero().bounds().translate((velocity - V::Y * GRAVITY * dt / 2.0) * dt))
        );
        // At 45°, going along a slope is √2 times as far as the run or the fall.
        let most = (velocity.abs().element_sum() + GRAVITY * dt) * dt * 1.42;
        // The diagonal is for a push out of an overlap, and its roundings make the thousandths.
        assert!(hero().bounds().grow(most + 20.0 + 0.002).encloses(near), "{near:?}");
    });
}

#[test]
fn a_gravity_of_minus_zero_is_none_and_no_result_is_minus_zero() {
    let (walker, floor) = (Walker::new(V::Y, -0.0), [rect(-9.0, -9.0, 9.0, 0.0)]);
    assert_eq!(walker.walk(hero(), V::ZERO, V::Y * 4.0, 0.5, floor).position, V::Y * 2.0);
    for up in [V::Y, V::NEG_Y, V::X, V::NEG_X] {
        let walked = Walker::new(up, 0.0).walk(hero(), V::splat(50.0), -V::ZERO, 0.5, floor);
        assert_same(walked.velocity, V::ZERO);
    }
}

#[test]
fn it_prints_its_settings() {
    assert_eq!(
        format!("{:?}", Walker::new(V::Y, 9.0).with_max_slope(0.5).with_step_height(2.0)),
        "Walker { up: Vec2 { x: 0.0, y: 1.0 }, gravity: 9.0, max_slope: 0.5, step_height: 2.0 }"
    );
}
