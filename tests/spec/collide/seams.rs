//! A row of tiles, or a chain of segments, acts as one surface.

use super::*;

#[test]
fn no_frame_loses_speed_on_a_seam() {
    let tally = Tally::new("along tiles and chains");
    let pace = (
        sized(2.0, 40.0),
        sized(1e-3, 30.0),
        clocks(30.0, 1000.0),
        prop_oneof![Just(2.0), between(2.0, 3.0)],
    );
    check_n(
        300,
        (roomy_scenes(), pavings(), bodies(), any::<bool>(), pace),
        |(scene, (paving, along), body, flip, pace)| {
            let (Scene { size, origin }, (tiles_a_second, press, clock, start)) = (scene, pace);
            let (up, speed) =
                (if flip { -along.perp() } else { along.perp() }, tiles_a_second * size);
            // A side of the body that strays from the floor by under δ in a tile can stand for it.
            let lies_flat = 16.0 * EPS * (origin.abs().max_element() / size + 12.0);
            let own_side = if body.kind == 1 { 0.0 } else { lies_flat };
            let (body, first) = (body.build(size, along), origin - along * 6.0 * size);
            let at = first + along * start * size + up * reach_of(body, -up);
            let mut level =
                Level::new(&tally, body, at, surface(paving, first, along * size, -up * size, 16));

            // Rounding its ends turns each piece of a slope by up to this angle, which is real.
            let is_flat = along.x * along.y == 0.0;
            // On a flat, the contact may be with a side of the body, whose angle is rounded too.
            let tilt = if is_flat { 16.0 * EPS } else { 3.0 * EPS * (norm(origin) / size + 12.0) };
            let real_tilt = (0..16_u8).map(|index| {
                let [a, b] = [index, index + 1].map(|index| first + along * size * T::from(index));
                direction(b - a).perp_dot(along).abs()
            });
            // A hard press on a piece that is really turned costs speed, and nothing else may.
            let steepest = real_tilt.fold(0.0, T::max) + 16.0 * EPS;
            let slowest = speed * (1.0 - press * steepest - (tilt + own_side).powi(2) - 18.0 * EPS);
            for dt in clock.frames().take(100) {
                let before = level.at;
                if (before - first).dot(along) + speed * dt > 13.0 * size {
                    break;
                }
                let (moved, delta) = level.slide((along - up * press) * speed, dt);
                assert!(moved.velocity.dot(along) >= slowest, "{moved:?} from {before}");
                assert!(
                    (level.at - before).dot(along) >= slowest * dt - delta / 4.0,
                    "{moved:?} from {before}"
                );
                assert!(
                    moved
                        .contacts()
                        .all(|contact| contact.normal.perp_dot(up).abs() <= tilt + own_side),
                    "{moved:?}"
                );
                assert!(
                    !is_flat || press < own_side || moved.touches(up, tilt + own_side),
                    "{moved:?} from {before}"
                );
            }
        },
    );
}

#[test]
fn a_skimming_body_that_rounding_carries_into_a_slope_does_not_catch() {
    let tally = Tally::new("skimming slopes");
    check_n(100, (bodies(), angles(), between(2.0, 8.0)), |(body, angle, floats_a_frame)| {
        let (origin, along) = (v(20_000.0, -20_000.0), heading(angle));
        let body = body.build(4.0, along);
        let floor = surface(Paving::Segments, origin - along * 8.0, along * 4.0, V::ZERO, 5);
        let start = origin + along.perp() * reach_of(body, -along.perp());
        let mut level = Level::new(&tally, body, start, floor);
        // The move leads slightly out, and each step is rounded by up to a quarter of its length.
        let velocity = (along + along.perp() * 1e-3) * floats_a_frame * 20_000.0 * EPS;
        for _ in 0..200 {
            let (moved, _) = level.slide(velocity, 1.0);
            // Rounding its ends turns a piece by up to 0.001, and a line along it may stray by δ.
            assert_near(moved.velocity, velocity, 0.01 * norm(velocity));
        }
    });
}

#[test]
fn a_press_along_a_side_of_the_body_does_not_lead_into_a_seam() {
    check((between(0.1, 0.5), between(0.0, 40.0)), |(slope, floats_short)| {
        let body = Convex::hull([V::ZERO, v(-1.0, slope), v(0.5, 1.0)]).unwrap();
        let tiles = surface(Paving::Tiles, v(20_000.0, 0.0), V::X, V::NEG_Y, 4);
        let at = v(20_002.0 - floats_short * 20_000.0 * EPS, 0.0);
        let moved = move_and_slide(body, at, v(1.0, -slope - 5e-4), 0.5, &tiles);
        assert_eq!((moved.position.y, moved.velocity), (0.0, V::X), "{moved:?}");
        assert!(moved.contacts().all(|contact| contact.normal == V::Y), "{moved:?}");
    });
}

#[test]
fn a_box_feels_no_wall_at_a_seam() {
    for tiles in two_tiles() {
        let moved =
            move_and_slide(rect(-0.4, -0.5, 0.4, 0.5), v(0.5, 0.5), v(1.0, -0.1), 1.0, tiles);
        assert_eq!((moved.position, moved.velocity), (v(1.5, 0.5), V::X));
        assert!(moved.contacts().map(|contact| contact.normal).eq([V::Y]));
    }
}

#[test]
fn a_body_on_a_wall_does_not_stop_dead() {
    let (body, wall, mut at) = (rect(-0.5, -0.5, 0.5, 0.5), rect(0.5, -2000.0, 1.5, 9.0), V::ZERO);
    for _ in 0..1000 {
        let moved = move_and_slide(body, at, v(1.0, -1.0), 1.0, [wall]);
        assert_eq!((moved.position, moved.velocity), (at + V::NEG_Y, V::NEG_Y));
        at = moved.position;
    }
}

#[test]
fn a_body_wider_than_many_tiles_slides_and_stops_at_a_real_step() {
    let mut tiles = surface(Paving::Tiles, V::ZERO, V::X, V::NEG_Y, 200);
    tiles.push(rect(150.0, 0.0, 151.0, 0.01).into());
    let moved =
        move_and_slide(rect(-40.0, 0.0, 40.0, 1.0), v(41.0, 0.0), v(100.0, -5.0), 1.0, &tiles);
    assert_eq!((moved.position, moved.velocity), (v(110.0, 0.0), V::ZERO));
    assert!(moved.touches(V::Y, 0.0) && moved.contacts().any(|contact| contact.index == 200));
}

#[test]
fn a_body_lands_flush() {
    let floors = prop_oneof![Just(0.0), everyday(), Just(20_000.0)];
    check(
        (floors, sized(0.01, 500.0), between(-1.0, 1.0), sized(1.01, 1e6), 0..3_u8),
        |(top, height, drift, haste, kind)| {
            let body: Any = match kind {
                0 => rect(-8.0, -8.0, 8.0, 8.0).into(),
                1 => Circle::new(V::ZERO, 8.0).into(),
                _ => Capsule::new(V::Y * -3.0, V::Y * 3.0, 5.0).into(),
            };
            let floor = rect(-1e12, top - 1.0, 1e12, top);
            let velocity = v(drift, -1.0) * (height + 0.1) * haste;
            let moved = move_and_slide(body, v(0.0, top + 8.0 + height), velocity, 1.0, [floor]);
            // A capsule's height is a sum of two parts, which may round twice.
            assert_near(
                moved.position.y,
                top + 8.0,
                if kind == 2 { EPS * (top.abs() + 8.0) } else { 0.0 },
            );
            assert_near(
                moved.velocity,
                velocity.with_y(0.0),
                if drift.abs() < 8.0 * EPS { norm(velocity) * drift.abs() } else { 0.0 },
            );
        },
    );
}

#[test]
fn a_body_fits_through_a_shaft_of_exactly_its_width() {
    let tally = Tally::new("through shafts");
    let pace =
        (sized(10.0, 200.0), prop_oneof![Just(0.0), between(-2.0, 2.0)], clocks(30.0, 240.0));
    check_n(
        150,
        (tile_scenes(), pavings(), bodies(), pace),
        |(Scene { size, origin }, (paving, along), body, pace)| {
            let (body, across, (tiles_a_second, press, clock)) =
                (body.build(size, along), along.perp(), pace);
            let walls = [across, -across].map(|out| {
                surface(paving, origin + out * reach_of(body, out), along * size, out * size, 10)
            });
            // Pressed to one side, it would miss the mouth, so then it starts inside.
            let start = origin + along * size * if press == 0.0 { -1.5 } else { 1.5 };
            let mut level = Level::new(&tally, body, start, walls.concat());
            // Steps of less than a float's spacing would be rounded out of line with the mouth.
            let speed = (tiles_a_second * size).max(if press == 0.0 {
                2.0 * size / clock.shortest()
            } else {
                0.0
            });
            for dt in clock.frames().take(500) {
                let (moved, _) = level.slide((along + across * press) * speed, dt);
                assert!(moved.velocity.dot(along) > 0.9 * speed, "{moved:?}");
                if (level.at - origin).dot(along) > 8.0 * size {
                    return;
                }
            }
            panic!("still at {}", level.at);
        },
    );
}

#[test]
fn a_circle_fits_through_a_doorway_of_exactly_its_width() {
    let posts = [-1.0, 1.0].map(|side| Segment::new(v(0.0, 8.0 * side), v(0.0, 50.0 * side)));
    check_n(300, (sized(EPS, 1.0), between(-0.2, 0.2)), |(short, press)| {
        let mut at = v(-short, 0.0);
        for _ in 0..40 {
            at = move_and_slide(Circle::new(V::ZERO, 8.0), at, v(1.0, press), 0.5, posts).position;
        }
        assert!(at.x > 15.0, "{at}");
    });
    let too_wide = move_and_slide(Circle::new(V::ZERO, 8.01), v(-9.0, 0.0), V::X, 20.0, posts);
    assert!(too_wide.position.x < 0.0 && too_wide.velocity == V::ZERO);
}
