//! Coming to rest.

use super::*;

/// Presses until the body stops, and requires it to keep its bits and its contacts from then on.
fn comes_to_rest(level: &mut Level<'_>, velocity: V, clock: &Clock) {
    let mut frames = clock.frames();
    let stops = frames.by_ref().take(400).any(|dt| level.slide(velocity, dt).0.velocity == V::ZERO);
    assert!(stops, "still moving at {}", level.at);
    let at = level.at;
    for (dt, strength) in frames.zip([1.0, 1e-3, 50.0].repeat(5)) {
        let (moved, delta) = level.slide(velocity * strength, dt);
        assert_same(moved.position, at);
        assert_eq!(moved.velocity, V::ZERO);
        for (index, wall) in level.solids.iter().enumerate() {
            let contact =
                moved.contacts().find(|contact| contact.index == index).expect("a contact");
            assert!(
                level.placed().gap_along(wall, contact.normal).abs() <= wide(delta),
                "{moved:?}"
            );
        }
    }
}

#[test]
fn a_body_rests_in_a_wedge_of_any_angle() {
    let tally = Tally::new("into wedges");
    let wedge = (
        angles(),
        prop_oneof![between(5.0, 85.0), Just(5.0), Just(45.0), Just(85.0)],
        any::<bool>(),
    );
    let pace = (sized(20.0, 2000.0), between(-0.8, 0.8), clocks(30.0, 240.0));
    check_n(
        300,
        (tile_scenes(), wedge, bodies(), pace),
        |(Scene { size, origin }, (angle, half, is_solid), body, pace)| {
            let (half, (tiles_a_second, aim, clock)) = (half.to_radians(), pace);
            let (body, sides) = (body.build(size, heading(angle + half)), [1.0, -1.0]);
            let normals = sides.map(|side| heading(angle + side * half).perp() * -side);
            let walls = [0, 1].map(|wall| {
                let end = origin + heading(angle + sides[wall] * half) * 30.0 * size;
                let solid = Convex::hull([origin, end, end - normals[wall] * size]).unwrap();
                if is_solid { solid.into() } else { Any::from(Segment::new(origin, end)) }
            });
            let mut level = Level::new(
                &tally,
                body,
                origin + heading(angle) * size * (1.1 / half.sin() + 1.0),
                walls,
            );
            // Along a wall it has 1/60 of its speed or more, and must not lose its steps to rounding.
            let tiles_a_second =
                tiles_a_second + 60.0 * EPS * norm(origin) / size / clock.shortest();
            // Any aim between the two normals holds the body in the corner.
            let velocity = -heading(angle + aim * (PI / 2.0 - half)) * tiles_a_second * size;
            comes_to_rest(&mut level, velocity, &clock);
        },
    );
}

#[test]
fn a_circle_rests_in_a_wedge_without_jitter() {
    let tally = Tally::new("one wedge");
    let walls = [PI / 6.0, -PI / 6.0].map(|angle| Segment::new(V::ZERO, heading(angle) * 9.0));
    check_n(1, clocks(59.0, 60.0), |clock| {
        let mut level = Level::new(&tally, Circle::new(V::ZERO, 1.0).into(), v(5.0, 0.3), walls);
        comes_to_rest(&mut level, v(-30.0, 0.0), &clock);
        assert_near(level.at, v(2.0, 0.0), level.delta() as T);
    });
}

#[test]
fn a_body_pressed_square_on_a_surface_rests() {
    let tally = Tally::new("onto floors");
    check_n(
        200,
        (tile_scenes(), pavings(), bodies(), clocks(30.0, 240.0)),
        |(Scene { size, origin }, (paving, along), body, clock)| {
            // One long piece, so that it has one normal.
            let floor = surface(
                paving,
                origin - along * 9.0 * size,
                along * 18.0 * size,
                -along.perp() * size,
                1,
            );
            let mut level = Level::new(
                &tally,
                body.build(size, along),
                origin + along.perp() * 1.5 * size,
                floor,
            );
            let up = level.slide(-along.perp() * size, 2.0).0.contacts().next().unwrap().normal;
            comes_to_rest(&mut level, -up * 9.0 * size, &clock);
        },
    );
}

#[test]
fn a_pause_changes_nothing_and_a_free_move_is_plain_arithmetic() {
    let (body, wall) = (Circle::new(V::ZERO, 1.0), [rect(-200.0, -200.0, 200.0, 200.0)]);
    check(
        (points(), vectors(any_float()), finite(), between(0.0, 1.0)),
        |(at, wild, pause, dt)| {
            let paused = move_and_slide(body, at, wild, -pause.abs(), wall);
            assert_same(paused.position, at);
            assert_same(paused.velocity, wild);
            assert_eq!(paused.contacts().len(), 0);

            let free = move_and_slide(body, at + 900.0, at.yx(), dt, wall);
            assert_eq!((free.position, free.velocity), (at + 900.0 + at.yx() * dt, at.yx()));
            assert!(!free.touches(V::Y, PI));
        },
    );
}

#[test]
fn a_body_at_a_hair_from_both_walls_of_a_corner_rests_flush_with_both() {
    check_n(50, (views(), 100..900_u16, 100..900_u16), |(view, x, y)| {
        let (x, y) = (T::from(x), T::from(y));
        let walls =
            [rect(0.0, 0.0, 999.0, y), rect(x + 6.0, y, 999.0, 999.0)].map(|it| view.shape(it));
        let (start, velocity) =
            (view.show(v(x.next_down(), y.next_up())), view.show(v(60.0, -40.0)));
        let moved = move_and_slide(view.shape(hero()), start, velocity, 0.01, walls);
        assert_eq!(view.upright(moved.position), v(x, y));
    });
}
