//! Outlines.

use veer2d::shape::{Segment, polygon};

use super::*;

#[test]
fn a_point_is_inside_if_the_outline_winds_round_it_or_touches_it() {
    assert!(polygon::contains(&[V::X, V::Y, V::NEG_X, V::NEG_Y], V::ZERO));
    check_n(3000, (vec_of(spots(true), 0..9), spots(true), scales()), |(outline, point, scale)| {
        let ends = (0..outline.len())
            .map(|i| (outline[i] - point, outline[(i + 1) % outline.len()] - point));
        let touches = ends.clone().any(|(a, b)| a.perp_dot(b) == 0.0 && a.dot(b) <= 0.0);
        let turned: T = ends.map(|(a, b)| a.perp_dot(b).atan2(a.dot(b))).sum();
        let scaled: Vec<V> = outline.iter().map(|corner| corner * scale).collect();
        assert_eq!(polygon::contains(&scaled, point * scale), touches || turned.abs() > PI);
    });
}

#[test]
fn a_staircase_has_the_area_and_the_centre_of_its_columns_however_far_out() {
    check(
        (vec_of(1..9_u8, 1..9), proptest::sample::select(&SCENES[..])),
        |(heights, Scene { origin, .. })| {
            let (mut outline, mut area, mut moment) = (vec![origin], 0.0, V::ZERO);
            for (x, &height) in heights.iter().enumerate() {
                let top = v(x as T, height.into());
                outline.extend([origin + top, origin + top + V::X]);
                (area, moment) = (area + top.y, moment + v(top.x + 0.5, top.y / 2.0) * top.y);
            }
            outline.push(origin + V::X * heights.len() as T);
            for sign in [-1.0, 1.0] {
                assert_eq!(polygon::signed_area(&outline), sign * area);
                // One rounding at the outline's place, and two at its size.
                assert_near(
                    polygon::centroid(&outline).unwrap(),
                    origin + moment / area,
                    EPS * (norm(origin) + 18.0),
                );
                outline.reverse();
            }
        },
    );
}

#[test]
fn a_centroid_is_found_at_every_size() {
    check_n(100, scales(), |scale| {
        assert_eq!(
            polygon::centroid(&[V::ZERO, V::X * 6.0 * scale, V::Y * 3.0 * scale]),
            Some(v(2.0, 1.0) * scale)
        );
    });
}

#[test]
fn short_and_broken_outlines_have_no_area() {
    for outline in [&[][..], &[V::X], &[V::X, V::Y]] {
        assert_eq!((polygon::signed_area(outline), polygon::centroid(outline)), (0.0, None));
        assert_eq!(polygon::edges(outline).len(), outline.len());
    }
    assert!(polygon::edges(&[V::X, V::Y]).eq([Segment::new(V::X, V::Y), Segment::new(V::Y, V::X)]));
    let broken = [V::X, V::Y, V::NEG_X, V::NAN];
    assert!(!polygon::contains(&broken, V::X) && polygon::centroid(&broken).is_none());
}
