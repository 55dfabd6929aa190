//! Rays.

use veer2d::shape::{Capsule, Circle, Convex, Segment, Shape, polygon};

use super::distance::in_general_form;
use super::*;

#[test]
fn a_ray_stops_at_the_first_point_of_every_shape_and_misses_none() {
    check_shapes(100, |shape, from, to| {
        let (solid, [start, end]) = (Solid::of(shape), [from, to].map(Solid::point));
        let delta = delta([
            solid.extent(),
            start.extent(),
            end.extent(),
            wide((to - from).abs().max_element()),
        ]);
        let (height, path) = (start.gap(&solid), start.swept_to(&end));
        let Some(hit) = shape.ray_cast(from, to) else {
            assert!(height >= -delta || from == to, "{shape:?}");
            if height > delta {
                assert!(path.gap(&solid) > 0.0, "{shape:?}");
            } else if path.gap(&solid) < -delta {
                assert!(start.least_gap(to - from, &solid) >= height.min(0.0) - delta, "{shape:?}");
            }
            return;
        };
        assert_unit(hit.normal);
        let point = Solid::point(hit.point);
        assert!(
            point.gap(&start.moved(to - from, wide(hit.fraction))) <= delta,
            "{shape:?} {hit:?}"
        );
        assert!(
            point.gap_along(&solid, hit.normal) >= height.min(0.0) - delta,
            "{shape:?} {hit:?}"
        );
        // Only a ray from inside can hit on its way out.
        assert!(hit.normal.dot(to - from) <= delta as T || height < 0.0, "{shape:?} {hit:?}");
        assert_ne!(from, to);
        if height < -delta {
            assert_eq!(hit.fraction, 0.0);
        } else {
            assert!(point.gap(&solid).abs() <= delta, "{shape:?} {hit:?}");
            assert!(start.swept_to(&point).gap(&solid) >= -delta, "{shape:?} {hit:?}");
        }
    });
}

#[test]
fn a_ray_from_a_hit_along_or_away_from_the_surface_never_sticks() {
    check_shapes(200, |shape, from, to| {
        let Some(hit) = shape.ray_cast(from, to) else { return };
        if hit.fraction == 0.0 && Solid::point(from).gap(&Solid::of(shape)) < 0.0 {
            return; // It has started inside, and so has not reached the surface.
        }
        let along = hit.normal.perp() * norm(to - from);
        for onward in [along, -along, (to - from).reflect(hit.normal)] {
            assert_eq!(shape.ray_cast(hit.point, hit.point + onward), None, "{shape:?} {hit:?}");
        }
    });
}

#[test]
fn the_short_path_for_a_rectangle_agrees_with_the_general_routine() {
    check_n(3000, [spots(true), spots(true), spots(true), spots(true)], |[a, b, from, to]| {
        let rect = Rect::from_corners(a, b);
        let [short, general] =
            [rect.into(), in_general_form(rect.into())].map(|shape: Any| shape.ray_cast(from, to));
        assert_eq!(short.is_some(), general.is_some());
        if let (Some(short), Some(general)) = (short, general) {
            assert_near(short.fraction, general.fraction, 2.0 * EPS);
            let is_inside = rect.grow(-0.5).contains(from);
            assert!([V::X, V::Y].contains(&short.normal.abs()));
            assert!(short.normal.dot(to - from) < 0.0 || is_inside);
        }
    });
}

#[test]
fn no_ray_leaves_a_closed_outline_through_a_corner_or_anywhere_else() {
    for Scene { size, origin } in SCENES {
        let corners = vec_of((between(1.0, 4.0), between(0.0, 0.4)), 5..12);
        check_n(100, (corners, spots(false), angles()), |(corners, start, angle)| {
            let place = |(index, &(radius, shift)): (usize, &(T, T))| {
                origin
                    + heading(angle + (index as T + shift) * TAU / corners.len() as T)
                        * radius
                        * size
            };
            let (outline, from): (Vec<V>, _) =
                (corners.iter().enumerate().map(place).collect(), origin + start * size / 10.0);
            for through in outline.iter().copied().chain([origin + heading(angle) * size]) {
                let to = from + (through - from) * 8.0;
                assert!(polygon::edges(&outline).any(|edge| edge.ray_cast(from, to).is_some()));
            }
        });
    }
}

#[test]
fn a_bullet_does_not_pass_a_wall_between_two_frames() {
    check((angles(), between(-1.0, 1.0), -40..40_i8), |(angle, slant, nudge)| {
        let wall = Segment::new(heading(angle).perp() * 9.0, heading(angle).perp() * -9.0);
        let (stop, step) = (heading(angle) * T::from(nudge) * 2.0 * EPS, heading(angle + slant));
        assert!(wall.ray_cast(stop - step, stop).or(wall.ray_cast(stop, stop + step)).is_some());
    });
}

#[test]
fn a_joint_does_not_leak_at_any_angle() {
    check(angles(), |angle| {
        let turned = |x: T, y: T| heading(angle) * x + heading(angle).perp() * y;
        let walls =
            [turned(0.0, 1.0), turned(1.0, 0.0)].map(|end| Segment::new(end, turned(1.0, 1.0)));
        let first = walls
            .iter()
            .filter_map(|wall| wall.ray_cast(turned(2.0, 2.0), V::ZERO))
            .map(|hit| hit.fraction);
        // δ is 45 ε here, and the ray is 2.8 long.
        assert_near(first.reduce(T::min).unwrap(), 0.5, 16.0 * EPS);
    });
}

#[test]
fn grazing_counts() {
    let unit = rect(0.0, 0.0, 1.0, 1.0);
    for shape in [unit.into(), Any::from(Convex::hull(unit.corners()).unwrap())] {
        for (y, dy) in [(0.0, 0.0), (0.0, -0.0), (1.0, 0.0), (1.0, -0.0)] {
            let hit = shape.ray_cast(v(-1.0, y), v(-1.0, y) + v(2.0, dy)).unwrap();
            assert_eq!((hit.fraction, hit.point, hit.normal), (0.5, v(0.0, y), V::NEG_X));
        }
    }
    let hit = Circle::new(v(4.0, 2.0), 2.0).ray_cast(V::ZERO, v(8.0, 0.0)).unwrap();
    assert_eq!((hit.fraction, hit.normal), (0.5, V::NEG_Y));
    let hit = Segment::new(v(9.0, 0.0), v(2.0, 0.0)).ray_cast(V::ZERO, v(8.0, 0.0)).unwrap();
    assert_eq!((hit.fraction, hit.point, hit.normal), (0.25, v(2.0, 0.0), V::NEG_X));
}

#[test]
fn the_point_of_a_grazing_ray_is_on_the_ray() {
    let bar = Capsule::new(v(2132.8035, 14418.512), v(2131.3113, 14417.639), 2.5949323);
    let (from, to) = (v(2132.3228, 14412.77), v(2129.5845, 14415.695));
    // In `f64` these digits are a clean miss, and that is right too.
    let Some(hit) = bar.ray_cast(from, to) else {
        return assert!(bar.distance(Segment::new(from, to)) > 1e4 * EPS);
    };
    let off = Solid::point(hit.point).gap(&Solid::point(from).moved(to - from, wide(hit.fraction)));
    assert!(off <= delta([14_421.0]), "{hit:?}");
}

#[test]
fn a_ray_from_inside_hits_at_once_whichever_way_it_points() {
    let (slab, from) = (rect(0.0, 0.0, 400.0, 32.0), v(50.0, 20.0));
    let shapes =
        [slab.into(), in_general_form(slab.into()), Circle::new(v(50.0, 0.0), 32.0).into()];
    check(prop_oneof![points(), Just(v(500.0, 20.0))], |to| {
        for shape in shapes.into_iter().filter(|_| to != from) {
            let hit = shape.ray_cast(from, to).unwrap();
            assert_eq!((hit.fraction, hit.point, hit.normal), (0.0, from, V::Y));
        }
    });
}

#[test]
fn from_inside_a_ray_without_length_or_without_end_still_hits_nothing() {
    for shape in [rect(-1.0, -1.0, 1.0, 2.0).into(), Any::from(Circle::new(V::Y, 2.0))] {
        assert_eq!(
            [V::ZERO, V::NAN, V::NEG_INFINITY].map(|to| shape.ray_cast(V::ZERO, to)),
            [None; 3]
        );
    }
}
