//! Overlap, distance and penetration, for every pair.

use veer2d::shape::{Capsule, Circle, Convex, Segment, Shape};

use super::*;

#[test]
fn every_pair_has_the_distance_and_the_depth_of_the_reference() {
    check_pairs(20, |a, b, _| {
        let (ours, theirs) = (Solid::of(a), Solid::of(b));
        let (gap, delta) = (ours.gap(&theirs), delta([ours.extent(), theirs.extent()]));
        assert!((wide(a.distance(b)) - gap.max(0.0)).abs() <= delta, "{a:?} {b:?}");
        assert!(gap.abs() <= delta || a.overlaps(b) == (gap < 0.0), "{a:?} {b:?}");
        let Some(out) = a.penetration(b) else { return assert!(gap >= -delta, "{a:?} {b:?}") };
        assert!(out.depth > 0.0 && a.overlaps(b) && a.distance(b) == 0.0);
        assert_unit(out.normal);
        assert_same(out.normal, out.normal + 0.0);
        assert!((wide(out.depth) + gap).abs() <= delta, "{a:?} {b:?} {out:?}");
        let left = ours.moved(out.normal, wide(out.depth)).gap(&theirs);
        assert!(left.abs() <= delta, "{a:?} {b:?} {out:?}");
    });
}

#[test]
fn every_shape_has_the_closest_point_and_the_signed_distance_of_the_reference() {
    check_shapes(60, |shape, point, _| {
        let (solid, dot) = (Solid::of(shape), Solid::point(point));
        let (gap, delta) = (dot.gap(&solid), delta([solid.extent(), dot.extent()]));
        assert!((wide(shape.signed_distance(point)) - gap).abs() <= delta, "{shape:?}");
        assert!(gap.abs() <= delta || shape.contains(point) == (gap < 0.0), "{shape:?}");
        let closest = shape.closest_point(point);
        if shape.contains(point) {
            assert_same(closest, point);
        } else {
            assert!(Solid::point(closest).gap(&solid).abs() <= delta, "{shape:?}");
            assert!((Solid::point(closest).gap(&dot) - gap).abs() <= delta, "{shape:?}");
        }
    });
}

#[test]
fn closest_points_lie_in_their_shapes_as_far_apart_as_the_reference_says() {
    check_pairs(20, |a, b, _| {
        let (ours, theirs) = (Solid::of(a), Solid::of(b));
        let (gap, delta) = (ours.gap(&theirs), delta([ours.extent(), theirs.extent()]));
        let (on_a, on_b) = a.closest_points(b);
        let (p, q) = (Solid::point(on_a), Solid::point(on_b));
        assert!(p.gap(&ours) <= delta && q.gap(&theirs) <= delta, "{a:?} {b:?} {on_a} {on_b}");
        assert!((p.gap(&q) - gap.max(0.0)).abs() <= delta, "{a:?} {b:?} {on_a} {on_b}");
        if a.overlaps(b) {
            assert_same(on_a, on_b);
        }
    });
}

#[test]
fn the_far_sides_of_a_floor_do_not_blur_the_closest_points() {
    let floor = rect(-ORDINARY, -ORDINARY, ORDINARY, 0.0);
    check_n(200, sketches(false), |sketch| {
        for shape in Sketch::KINDS.map(|kind| sketch.build(kind, SCENES[0])) {
            let (solid, height) = (Solid::of(shape), wide(shape.bounds().min().y.max(0.0)));
            let (on_floor, on_shape) = floor.closest_points(shape);
            let delta = delta([solid.extent()]);
            assert!(floor.contains(on_floor) && Solid::point(on_shape).gap(&solid) <= delta);
            assert!((wide(norm(on_shape - on_floor)) - height).abs() <= delta, "{shape:?}");
        }
    });
}

#[test]
fn bounds_touch_the_shape_on_all_four_sides_and_move_with_it() {
    check_shapes(30, |shape, p, q| {
        let (solid, moved) = (Solid::of(shape).moved(q - p, 1.0), shape.translate(q - p));
        assert_eq!(std::mem::discriminant(&moved), std::mem::discriminant(&shape));
        let (bounds, delta) = (moved.bounds(), delta([solid.extent(), Solid::of(shape).extent()]));
        for (axis, corner) in [
            (V::X, bounds.max()),
            (V::Y, bounds.max()),
            (V::NEG_X, bounds.min()),
            (V::NEG_Y, bounds.min()),
        ] {
            assert!(Solid::point(corner).gap_along(&solid, axis).abs() <= delta);
        }
    });
}

#[test]
fn exact_touching_counts_and_has_no_depth() {
    for scale in [1.0, T::powi(2.0, 40 - T::MAX_EXP), T::powi(2.0, T::MAX_EXP / 2 - 20)] {
        check_n(40, (sketches(true), sketches(true)), |(a, b)| {
            let scene = |size| Scene { size, origin: V::ZERO };
            for (first, second) in Sketch::KINDS.flat_map(|a| Sketch::KINDS.map(move |b| (a, b))) {
                let gap = Solid::of(a.build(first, scene(1.0)))
                    .gap(&Solid::of(b.build(second, scene(1.0))));
                let (a, b) = (a.build(first, scene(scale)), b.build(second, scene(scale)));
                // On this lattice, a gap that is not 0 is over 1e-4.
                assert_eq!([a.overlaps(b), a.distance(b) == 0.0], [gap < 1e-9; 2], "{a:?} {b:?}");
                assert_eq!(a.penetration(b).is_some(), gap < -1e-9, "{a:?} {b:?}");
            }
        });
    }
}

#[test]
fn polygons_that_nearly_touch_overlap_if_their_distance_is_zero() {
    let kind = Sketch::KINDS.end - 1;
    check((sketches(false), sketches(false), -4..=4_i8, scales()), |(a, b, nudge, scale)| {
        let scene = Scene { size: scale.sqrt(), origin: V::ZERO };
        let (a, b) = (a.build(kind, scene), b.build(kind, scene));
        let Some(out) = a.penetration(b) else { return };
        let a = a.translate(out.normal * (out.depth + T::from(nudge) * EPS * scene.size));
        assert_eq!(a.overlaps(b), a.distance(b) == 0.0);
    });
}

#[test]
fn among_rectangles_and_points_one_float_decides() {
    check((ordinary(), ordinary(), sized(1e-3, ORDINARY)), |(side, y, size)| {
        let (left, tall) = (side - size - side.abs(), y.abs() + size);
        let wall = rect(left, -2.0 * tall, side, 2.0 * tall);
        for x in [side.next_down(), side, side.next_up()] {
            let other = rect(x, y, ORDINARY * 2.0, y + tall);
            assert_eq!(
                [wall.contains(v(x, y)), wall.overlaps(other), other.overlaps(wall)],
                [x <= side; 3]
            );
            assert_eq!(wall.penetration(other).is_some(), x < side);
            assert_eq!(wall.ray_cast(v(ORDINARY * 2.0, y), v(x, y)).is_some(), x <= side);
        }
    });
}

/// The same shape as a type that has no short path.
pub fn in_general_form(shape: Any) -> Any {
    match shape {
        Any::Rect(rect) => Convex::hull(rect.corners()).unwrap().into(),
        Any::Circle(circle) => {
            Capsule::new(circle.center(), circle.center(), circle.radius()).into()
        }
        other => other,
    }
}

#[test]
fn the_short_paths_agree_with_the_general_routine() {
    check_pairs(20, |a, b, motion| {
        let (general_a, general_b) = (in_general_form(a), in_general_form(b));
        let delta = delta([Solid::of(a).extent(), Solid::of(b).extent(), wide(norm(motion))]) as T;
        let depth = |a: Any, b: Any| a.penetration(b).map_or(0.0, |out| out.depth);
        assert_near(a.distance(b), general_a.distance(general_b), delta);
        assert_near(depth(a, b), depth(general_a, general_b), delta);
        if let (Some(short), Some(general)) = (a.cast(motion, b), general_a.cast(motion, general_b))
        {
            // Along a surface, the gap says little about the fraction, so this measures across it.
            let slower = short.normal.dot(motion).abs().min(general.normal.dot(motion).abs());
            assert_near(short.fraction * slower, general.fraction * slower, delta);
        }
    });
}

#[test]
fn equal_centres_and_a_centre_on_a_corner_have_a_way_out() {
    let ball = Circle::new(V::ONE, 1.0);
    let out = ball.penetration(rect(-1.0, -1.0, 1.0, 1.0)).unwrap();
    assert!(out.depth == 1.0 && [V::X, V::Y].contains(&out.normal));
    let out = ball.penetration(ball).unwrap();
    assert_eq!((out.depth, norm(out.normal)), (2.0, 1.0));
}

#[test]
fn a_zero_distance_and_the_zeros_of_a_hull_have_no_sign() {
    check_n(20, zeros(), |zero| {
        assert_same(rect(0.0, -1.0, 1.0, 1.0).signed_distance(zero), 0.0);
        assert_same(rect(-1.0, -1.0, 0.0, 1.0).signed_distance(zero), 0.0);
        assert_same(Convex::hull([zero, V::X, V::Y]).unwrap().corners()[0], V::ZERO);
    });
}

#[test]
fn a_negative_radius_counts_as_zero() {
    let (circle, capsule) = (Circle::new(V::X, -2.0), Capsule::new(V::X, V::Y, -2.0));
    assert_eq!((circle.center(), circle.radius()), (V::X, 0.0));
    assert_eq!((capsule.a(), capsule.b(), capsule.radius()), (V::X, V::Y, 0.0));
}

#[test]
fn a_nan_anywhere_gives_no_answer() {
    check_n(20, (sketches(false), any::<bool>()), |(sketch, in_y)| {
        let (nan, ok) = (if in_y { v(0.0, T::NAN) } else { v(T::NAN, 0.0) }, V::ZERO);
        let broken: [Any; 8] = [
            Rect::from_corners(ok, nan).into(),
            Rect::from_corners(nan, ok).into(),
            Segment::new(ok, nan).into(),
            Segment::new(nan, ok).into(),
            Circle::new(nan, 9.0).into(),
            Circle::new(ok, T::NAN).into(),
            Capsule::new(ok, V::X, T::NAN).into(),
            Convex::rotated_rect(ok, V::ONE, T::NAN).into(),
        ];
        for good in Sketch::KINDS.map(|kind| sketch.build(kind, SCENES[0])) {
            for (a, b) in broken.into_iter().flat_map(|bad| [(bad, good), (good, bad)]) {
                assert!(!a.overlaps(b) && a.distance(b).is_nan(), "{a:?} {b:?}");
                assert!(<[V; 2]>::from(a.closest_points(b)).iter().all(|point| point.is_nan()));
                assert_eq!((a.penetration(b), a.cast(V::ONE * 9.0, b)), (None, None));
            }
            assert_eq!(
                [good.ray_cast(nan, ok), good.ray_cast(ok, nan), good.cast(nan, good)],
                [None; 3]
            );
            assert!(!good.contains(nan) && good.closest_point(nan).is_nan());
        }
        assert!(
            broken.iter().all(
                |bad| bad.ray_cast(-V::ONE, V::ONE).is_none() && bad.closest_point(ok).is_nan()
            )
        );
    });
}
