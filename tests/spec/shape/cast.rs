//! One shape moving against another.

use veer2d::shape::{Capsule, Circle, Segment, Shape};

use super::*;

#[test]
fn every_pair_stops_at_its_first_contact_and_misses_none() {
    check_pairs(10, |a, b, motion| {
        let (ours, theirs) = (Solid::of(a), Solid::of(b));
        let delta = delta([ours.extent(), theirs.extent(), wide(motion.abs().max_element())]);
        let (start, case) = (ours.gap(&theirs), format_args!("{a:?} {b:?} {motion:?}"));
        let swept = |share: f64| ours.swept_to(&ours.moved(motion, share)).gap(&theirs);
        let Some(hit) = a.cast(motion, b) else {
            let missed =
                swept(1.0) < -delta && ours.least_gap(motion, &theirs) < start.min(0.0) - delta;
            return assert!(!missed, "{case}");
        };
        assert!((0.0..=1.0).contains(&hit.fraction) && motion != V::ZERO, "{case} {hit:?}");
        assert_unit(hit.normal);
        // A zero in a result is never -0.0, which would print, and turn an angle, differently.
        assert_same(hit.normal, hit.normal + 0.0);
        assert!(hit.fraction.is_sign_positive());
        let placed = ours.moved(motion, wide(hit.fraction));
        // The normal is that of a line which parts the two as well as any can.
        assert!(placed.gap_along(&theirs, hit.normal) >= start.min(0.0) - delta, "{case} {hit:?}");
        assert!(hit.normal.dot(motion) <= delta as T, "{case} {hit:?}");
        if start < -delta {
            let point = Solid::point(hit.point);
            let [near, far] = [f64::min, f64::max].map(|f| f(point.gap(&ours), point.gap(&theirs)));
            assert!(near <= delta && far <= delta - start, "{case} {hit:?}");
            return assert_eq!(hit.fraction, 0.0);
        }
        assert!(placed.gap(&theirs).abs() <= delta, "{case} {hit:?}");
        assert!(swept(wide(hit.fraction)) >= -delta, "{case} {hit:?}");
        let point = Solid::point(hit.point);
        assert!(point.gap(&placed).abs().max(point.gap(&theirs).abs()) <= delta, "{case} {hit:?}");
    });
}

/// A box or a circle, with whole numbers and an area.
fn blocks() -> impl Strategy<Value = Any> + Clone {
    (spots(true), 1..4_i8, 1..4_i8, any::<bool>()).prop_map(|(at, width, height, is_round)| {
        match is_round {
            true => Circle::new(at, width.into()).into(),
            false => Rect::from_min_size(at, v(width.into(), height.into())).into(),
        }
    })
}

#[test]
fn boxes_and_circles_hit_exactly_if_the_move_leads_deeper() {
    check_n(
        if IS_F32 { 2000 } else { 500 },
        (blocks(), blocks(), spots(true)),
        |(a, b, motion)| {
            let (ours, theirs) = (Solid::of(a), Solid::of(b));
            let (start, hit) = (ours.gap(&theirs), a.cast(motion, b));
            // On this lattice, a depth that is gained at all is over 1e-4. The search finds it to 1e-6.
            let is_deeper = ours.least_gap(motion, &theirs) < start.min(0.0) - 1e-5;
            assert_eq!(hit.is_some(), is_deeper);
            let Some(hit) = hit else { return };
            let (placed, point) = (ours.moved(motion, wide(hit.fraction)), Solid::point(hit.point));
            assert!(point.gap(&placed).max(point.gap(&theirs)) <= delta([9.0]), "{hit:?}");
            assert!((placed.gap_along(&theirs, hit.normal) - start.min(0.0)).abs() <= delta([9.0]));
        },
    );
}

#[test]
fn a_box_touches_a_box_exactly_on_its_side() {
    check((spots(false), spots(false), between(0.1, 3.0), 0..4_u8), |(at, aim, half, side)| {
        let out = [V::X, V::Y, V::NEG_X, V::NEG_Y][usize::from(side)];
        let (wall, body) =
            (Rect::from_center_size(at, V::splat(20.0)), rect(-half, -half, half, half));
        let hit = body.translate(at + out * 17.0).cast(aim - out * 11.0, wall).unwrap();
        assert_same(hit.normal, out);
        assert_eq!(hit.point.dot(out), wall.min().dot(out).max(wall.max().dot(out)));
    });
}

#[test]
fn a_cast_a_move_to_the_hit_and_a_cast_along_or_away_never_sticks() {
    check_pairs(60, |a, b, motion| {
        let Some(hit) = a.cast(motion, b) else { return };
        let (placed, rest) = (a.translate(motion * hit.fraction), motion * (1.0 - hit.fraction));
        let along = hit.normal.perp();
        for onward in [
            rest.project_onto(along),
            along * norm(motion),
            -along * norm(motion),
            rest.reflect(hit.normal),
        ] {
            let again = placed.cast(onward, b);
            assert_eq!(again, None, "{a:?} {b:?} {motion:?} {hit:?}");
        }
    });
}

#[test]
fn from_inside_only_a_move_that_leads_deeper_is_a_hit() {
    let (ball, block) = (Circle::new(v(0.0, 3.0), 1.0), rect(-9.0, -4.0, 9.0, 4.0));
    check(sized(1e-30, 1e6), |length| {
        let hit = ball.cast(V::NEG_Y * length.max(EPS * 8.0), block).unwrap();
        assert_eq!((hit.fraction, hit.normal), (0.0, V::Y));
        assert!(block.contains(hit.point) && ball.contains(hit.point));
        for motion in [V::Y, V::X, V::NEG_X, V::ONE, V::ZERO, v(1.0, -EPS / length.max(1.0))] {
            assert_eq!(ball.cast(motion * length, block), None);
        }
        assert_eq!(ball.translate(v(0.0, -3.0)).cast(V::NEG_Y * length, block), None);
    });
}

/// Pairs of every short path and of the general routine, in which the first stands on the second.
fn standing(height: T) -> [(Any, Any); 4] {
    let (ball, block) =
        (Circle::new(v(0.0, height + 1.0), 1.0), rect(-1.0, height, 1.0, height + 2.0));
    let (floor, pill) = (rect(-9.0, 0.0, 9.0, height), Capsule::new(V::ZERO, V::NEG_Y, height));
    [
        (ball.into(), floor.into()),
        (block.into(), floor.into()),
        (ball.into(), Circle::new(V::ZERO, height).into()),
        (block.into(), pill.into()),
    ]
}

#[test]
fn steps_as_small_as_rounding_do_not_creep_into_a_floor() {
    for (mut body, floor) in standing(100.0) {
        for _ in 0..200 {
            let step = V::NEG_Y * 64.0 * EPS;
            body = body.translate(step * body.cast(step, floor).map_or(1.0, |hit| hit.fraction));
        }
        assert!(wide(100.0 - body.bounds().min().y) <= delta([102.0]), "{body:?}");
    }
}

#[test]
fn a_move_is_a_hit_if_it_gains_more_depth_than_rounding_explains() {
    check_n(200, (sized(1.0, 1e3), between(0.0, 0.5), sized(1.0, 1e3)), |(height, sunk, more)| {
        for (body, floor) in standing(height) {
            let (rounding, sunk_body) = (EPS * height, body.translate(V::NEG_Y * sunk));
            assert!(
                sunk_body.cast(V::NEG_Y * 17.0 * (rounding + 2.0 * EPS) * more, floor).is_some(),
                "{floor:?}"
            );
            // From just above the surface, and from in it, a slide may dip by a rounding.
            let (raised, slide) = (body.translate(V::Y * rounding), v(0.5, -2.0 * rounding));
            assert_eq!([raised.cast(slide, floor), sunk_body.cast(slide, floor)], [None; 2]);
            assert_eq!(raised.cast(V::NEG_Y * 2.0 * rounding, floor), None, "{floor:?}");
        }
    });
}

#[test]
fn a_long_slide_out_of_a_circle_may_start_slightly_inwards() {
    check_n(200, (between(0.01, 0.5), between(40.0, 200.0)), |(sunk, roundings)| {
        // The depth that it gains before it curves out again is the square of the angle.
        let (ball, slide) = (Circle::new(v(0.0, 2.0 - sunk), 1.0), v(2.0, -roundings * EPS));
        assert_eq!(ball.cast(slide, Circle::new(V::ZERO, 1.0)), None);
    });
}

#[test]
fn a_very_long_move_still_meets_a_small_shape_nearby() {
    check_n(200, (sized(1e-4, 1e-2), sized(1e3, 1e9)), |(size, length)| {
        // They overlap by twice the δ of the two shapes alone.
        let step = rect(2.0 * size, -size, 3.0 * size, 96.0 * EPS * size);
        assert!(rect(0.0, 0.0, size, size).cast(V::X * length, step).is_some());
    });
}

#[test]
fn shapes_without_area_meet_as_a_ray_does() {
    let wall = Segment::new(v(4.0, 0.0), v(4.0, 2.0));
    let fraction = |shape: Any| shape.cast(v(8.0, 0.0), wall).map(|hit| hit.fraction);
    assert_eq!(fraction(Circle::new(v(0.0, 2.0), 0.0).into()), Some(0.5));
    assert_eq!(fraction(Segment::new(v(0.0, 2.0), v(0.0, 3.0)).into()), Some(0.5));
    assert_eq!(fraction(rect(0.0, 2.0, 2.0, 2.0).into()), Some(0.25));
    assert_eq!(
        fraction(Sketch { points: vec![V::Y, V::ONE], radius: 0.0 }.build(4, SCENES[0])),
        Some(0.375)
    );
    assert_eq!(fraction(rect(2.0, 2.0, 2.0, 3.0).into()), Some(0.25));
    // With an area, the same graze is a slide.
    let speck = (2.0 as T).powi(-10);
    assert_eq!(fraction(Circle::new(v(0.0, 2.0 + speck), speck).into()), None);
    assert_eq!(fraction(rect(0.0, 2.0, 2.0, 3.0).into()), None);
    assert_eq!(fraction(Circle::new(v(0.0, 3.0), 1.0).into()), None);
}

#[test]
fn a_fast_circle_does_not_tunnel() {
    let wall = Segment::new(v(10.0, -5.0), v(10.0, 5.0));
    for speed in [100.0, 1e6, ORDINARY] {
        let hit = Circle::new(V::ZERO, 0.5).cast(v(speed, 0.0), wall).unwrap();
        assert_close([hit.fraction * speed], [9.5]);
        assert_eq!((hit.point, hit.normal), (v(10.0, 0.0), V::NEG_X));
    }
}

#[test]
fn a_circle_inside_the_corner_of_the_grown_box_still_hits() {
    let hit = Circle::new(V::splat(-0.9), 1.0).cast(V::ONE, rect(0.0, 0.0, 4.0, 4.0)).unwrap();
    assert_close([hit.fraction], [0.192_893]);
}

#[test]
fn a_shallow_landing_has_an_exact_normal() {
    let hit =
        Circle::new(v(0.0, 0.51), 0.5).cast(v(10.0, -0.02), rect(-99.0, -9.0, 99.0, 0.0)).unwrap();
    // 0.51 is rounded by a quarter of an ε, and the fall is 0.02.
    assert_near(hit.fraction, 0.5, 13.0 * EPS);
    assert_same(hit.normal, V::Y);
}

#[test]
fn a_wide_floor_behaves_like_a_small_one() {
    let fall =
        Circle::new(v(0.0, 10.0), 0.5166).cast(v(0.0, -10.0), rect(-500.0, -1.0, 500.0, 0.0));
    assert_close([fall.unwrap().fraction * 10.0], [9.4834]);
    check_n(
        200,
        (sketches(false), spots(false), sized(100.0, ORDINARY)),
        |(sketch, motion, size)| {
            let (small, wide) = (rect(-50.0, -50.0, 50.0, 0.0), rect(-size, -size, size, 0.0));
            for shape in Sketch::KINDS.map(|kind| sketch.build(kind, SCENES[0])) {
                assert_eq!(shape.cast(motion, wide), shape.cast(motion, small));
                assert_eq!(wide.cast(motion, shape), small.cast(motion, shape));
                assert_eq!(shape.penetration(wide), shape.penetration(small));
                assert_eq!(shape.distance(wide), shape.distance(small));
            }
        },
    );
}
