//! What a move reports, and what it makes of input that is not finite.

use veer2d::collide::move_and_bounce;

use super::*;

fn contacts(moved: Moved<V, T>) -> Vec<(usize, V)> {
    moved.contacts().map(|contact| (contact.index, contact.normal)).collect()
}

#[test]
fn each_surface_is_reported_once_and_in_order() {
    let body = rect(-0.5, 0.0, 0.5, 1.0);
    let stairs =
        [rect(-9.0, -9.0, 1.0, 0.0), rect(1.0, -9.0, 9.0, -1.0), rect(9.0, -9.0, 10.0, 9.0)];
    check_n(200, between(0.5, 4.0), |fall| {
        let moved = move_and_slide(body, V::ZERO, v(1.0, -fall), 20.0, stairs);
        // A slide goes straight until it meets something, so it falls only at the wall.
        assert_eq!(contacts(moved), [(0, V::Y), (2, V::NEG_X), (1, V::Y)]);
    });
}

#[test]
fn in_a_corner_a_ball_bounces_first_off_the_wall_that_it_meets_more_squarely() {
    let walls = [rect(-9.0, -2.0, 9.0, -1.0), rect(-2.0, -9.0, -1.0, 9.0)];
    check_n(200, (between(0.1, 0.9), any::<bool>()), |(slope, is_steep)| {
        let velocity = if is_steep { v(-slope, -1.0) } else { v(-1.0, -slope) };
        let moved = move_and_bounce(Circle::new(V::ZERO, 1.0), V::ZERO, velocity, 1.0, walls);
        let order = if is_steep { [(0, V::Y), (1, V::X)] } else { [(1, V::X), (0, V::Y)] };
        assert_eq!((contacts(moved), moved.velocity), (order.into(), -velocity));
    });
}

#[test]
fn a_move_that_is_not_finite_meets_nothing_and_a_nan_is_passed_on() {
    let (ball, wall) = (Circle::new(V::ZERO, 1.0), [rect(2.0, -9.0, 3.0, 9.0)]);
    let endless = v(T::INFINITY, 0.0);
    for (at, velocity, dt) in
        [(V::ZERO, endless, 1.0), (endless, V::X, 1.0), (V::ZERO, V::ONE, T::INFINITY)]
    {
        let moved = move_and_slide(ball, at, velocity, dt, wall);
        assert_eq!((moved.position, moved.velocity), (at + velocity * dt, velocity));
        assert_eq!(contacts(moved), []);
    }
    let broken = Circle::new(V::ZERO, T::NAN);
    assert!(move_and_slide(broken, V::ZERO, V::X, 9.0, wall).position.is_nan());
    assert!(move_and_slide(ball, V::ZERO, V::X, T::NAN, wall).position.is_nan());
    assert_eq!(move_and_slide(ball, V::ZERO, V::X, 9.0, [broken]).position, V::X * 9.0);
}

#[test]
fn a_result_prints_only_the_contacts_that_were_made() {
    let floor = [rect(-9.0, -2.0, 9.0, -1.0)];
    let text =
        format!("{:?}", move_and_slide(Circle::new(V::ZERO, 1.0), V::ZERO, V::NEG_Y, 1.0, floor));
    assert!(text.starts_with("Moved { position: ") && text.matches("Contact {").count() == 1);
}

#[test]
fn at_the_end_of_a_shaft_the_floor_is_reported_too() {
    let walls =
        [rect(-9.0, -9.0, -6.0, 99.0), rect(6.0, -9.0, 9.0, 99.0), rect(-6.0, -9.0, 6.0, 0.0)];
    check_n(100, (views(), prop_oneof![Just(0.0), between(-90.0, 90.0)]), |(view, run)| {
        let (at, velocity) = (view.show(v(0.0, 5.0)), view.show(v(run, -20.0)));
        let moved =
            move_and_slide(view.shape(hero()), at, velocity, 1.0, walls.map(|it| view.shape(it)));
        assert_eq!((moved.position, moved.velocity), (V::ZERO, V::ZERO));
        assert!(contacts(moved).contains(&(2, view.show(V::Y))), "{moved:?}");
    });
}

#[test]
fn of_more_than_eight_contacts_the_first_seven_and_the_last_are_kept() {
    let corner = |x: u8| v(T::from(x), T::from(x).powi(2) / 64.0);
    let bowl: Vec<_> = (0..30).map(|x| Segment::new(corner(x), corner(x + 1))).collect();
    let tip = hull([V::ZERO, v(1.0, 9.0), v(-1.0, 9.0)]);
    let moved = move_and_slide(tip, V::ZERO, V::X, 20.0, &bowl);
    let indices: Vec<_> = moved.contacts().map(|contact| contact.index).collect();
    assert_eq!(indices, [0, 1, 2, 3, 4, 5, 6, moved.position.x as usize]);
    assert!(moved.position.x > 17.0, "{moved:?}");
}

#[test]
fn of_doubled_tiles_the_first_in_the_list_is_reported() {
    let tiles = [rect(-99.0, -9.0, 99.0, 0.0); 3];
    for (position, velocity) in [(V::Y, v(9.0, -90.0)), (V::Y, v(0.0, -90.0)), (V::NEG_Y, V::ZERO)]
    {
        let moved = move_and_slide(hero(), position, velocity, 0.1, tiles);
        assert!(moved.contacts().map(|contact| contact.index).eq([0]), "{moved:?}");
    }
}

#[test]
fn at_the_end_of_a_shaft_with_a_slanted_floor_the_face_that_is_met_most_squarely_is_reported() {
    // Both floors go through the hero's corner, and the walls leave it no way along either.
    let floors = [4.0, 1.0].map(|rise| {
        Any::from(Segment::new(v(6.0, 0.0), v(14.0, rise)).translate([-2.0, -rise / 4.0]))
    });
    let walls = [rect(-9.0, -99.0, -6.0, 99.0), rect(6.0, -99.0, 9.0, 99.0)].map(Any::from);
    for (order, flatter) in [([0, 1], 3), ([1, 0], 2)] {
        let level = walls.into_iter().chain(order.map(|index| floors[index]));
        let moved = move_and_slide(hero(), V::ZERO, v(0.0, -90.0), 0.1, level);
        assert!(
            moved.position == V::ZERO && moved.contacts().any(|it| it.index == flatter),
            "{moved:?}"
        );
    }
}

#[test]
fn of_pieces_in_line_the_one_under_the_centre_is_reported() {
    let runs = prop_oneof![Just(0.0), between(-4.0, 4.0)];
    let scenes = (pavings(), bodies(), proptest::sample::select(vec![4.0, 16.0]));
    check_n(
        600,
        (scenes, between(-16.0, 16.0), runs),
        |(((paving, along), body, size), place, run)| {
            let (body, up) = (body.build(16.0, along), along.perp());
            let floor =
                surface(paving, along * -48.0, along * size, -up * size, (96.0 / size) as u8);
            let start = along * place + up * reach_of(body, -up);
            let slid = move_and_slide(body, start, along * run - up, 1.0, &floor);
            let walked =
                veer2d::walk::Walker::new(up, 9.0).walk(body, start, along * run, 1.0, &floor);
            let bounced = move_and_bounce(body, start, -up, 1.0, &floor);
            for (position, index) in [
                (slid.position, slid.contacts().next_back().unwrap().index),
                (walked.position, walked.floor.unwrap().index),
                (start, bounced.contacts().next().unwrap().index),
            ] {
                let center = (widened(position) + Blob::of(body).center()).dot(widened(along));
                let foot = Solid::point(along * center as T);
                // A body that touches the floor with a corner is on no other piece than that corner is.
                let is_touched = |piece: &&Any| {
                    Solid::of(body).moved(position, 1.0).gap(&Solid::of(**piece)) <= 0.0
                };
                let nearest = floor
                    .iter()
                    .filter(is_touched)
                    .map(|&it| foot.gap(&Solid::of(it)))
                    .fold(f64::MAX, f64::min);
                assert!(
                    foot.gap(&Solid::of(floor[index])) <= nearest.max(0.0) + delta([64.0]),
                    "piece {index} at {position}"
                );
            }
        },
    );
}

#[test]
fn a_tile_is_reported_while_it_is_under_the_centre_wherever_it_is_in_the_list() {
    check_n(30, (views(), steady_clocks()), |(view, clock)| {
        let tiles = [0.0, 32.0, 16.0].map(|x| view.shape(rect(x, -16.0, x + 16.0, 0.0)));
        let body = view.shape(rect(-8.0, 0.0, 8.0, 16.0));
        let walker = veer2d::walk::Walker::new(view.show(V::Y), 900.0);
        for (start, run) in [(8.1, 60.0), (24.0, 0.0)] {
            let mut at = view.show(v(start, 0.0));
            for dt in clock.frames().take((0.5 / clock.shortest()) as usize) {
                let slid = move_and_slide(body, at, view.show(v(run, -60.0)), dt, tiles);
                let walked = walker.walk(body, at, view.show(v(run, 0.0)), dt, tiles);
                at = slid.position;
                let under = [0, 2, 1][(view.upright(at).x / 16.0) as usize];
                assert!(slid.contacts().map(|it| it.index).eq([under]), "{slid:?}");
                assert_eq!(walked.floor.map(|it| it.index), Some(under));
            }
        }
    });
}

#[test]
fn over_a_crack_the_nearer_side_is_reported_and_a_lower_piece_is_not() {
    let pieces =
        [rect(-20.0, -9.0, -3.0, 0.0), rect(3.0, -9.0, 20.0, 0.0), rect(-3.0, -9.0, 3.0, -0.5)];
    check_n(100, (views(), between(0.1, 2.9), any::<bool>()), |(view, x, is_right)| {
        let at = view.show(v(if is_right { x } else { -x }, 0.0));
        let moved = move_and_slide(
            view.shape(hero()),
            at,
            view.show(V::NEG_Y),
            1.0,
            pieces.map(|it| view.shape(it)),
        );
        assert_eq!(contacts(moved), [(usize::from(is_right), view.show(V::Y))]);
    });
}

#[test]
fn a_slide_or_a_walk_that_runs_out_of_legs_gives_its_time_back() {
    let corner = |x: u16| v(T::from(x), T::from(x).powi(2) / 4096.0);
    let bowl: Vec<_> = (0..999).map(|x| Segment::new(corner(x), corner(x + 1))).collect();
    let tip = hull([V::ZERO, v(1.0, 9.0), v(-1.0, 9.0)]);
    let slid = move_and_slide(tip, V::ZERO, V::X, 100.0, &bowl);
    // The bowl is so gentle there that it slows the slide by under a thousandth.
    assert_near(slid.position.x + slid.leftover.unwrap(), 100.0, 0.05);
    let walked = veer2d::walk::Walker::new(V::Y, 9.0).walk(tip, V::ZERO, V::X, 900.0, &bowl);
    // Each of 256 legs may round a number of up to 900.
    assert_near(walked.position.x + walked.leftover.unwrap(), 900.0, 256.0 * 900.0 * EPS);
}

#[test]
fn a_body_that_a_wall_holds_has_used_its_time() {
    let level = [rect(-99.0, -9.0, 99.0, 0.0), rect(9.0, 0.0, 99.0, 99.0)];
    assert_eq!(move_and_slide(hero(), V::ZERO, v(90.0, -9.0), 1.0, level).leftover, None);
    assert_eq!(
        veer2d::walk::Walker::new(V::Y, 9.0)
            .walk(hero(), V::ZERO, V::X * 90.0, 1.0, level)
            .leftover,
        None
    );
}
