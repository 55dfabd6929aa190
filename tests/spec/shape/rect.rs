//! `Rect`'s own methods, against whole numbers.

use veer2d::shape::Shape;

use super::*;

fn rects() -> impl Strategy<Value = Rect<V, T>> + Clone {
    (spots(true), spots(true)).prop_map(|(a, b)| Rect::from_corners(a, b))
}

#[test]
fn no_constructor_makes_a_rectangle_inside_out() {
    assert!(Rect::from_min_size(V::splat(100.0), V::splat(-100.0)).contains(V::splat(50.0)));
    check((spots(true), spots(true)), |(a, b)| {
        let rect = Rect::from_corners(a, b);
        assert_eq!((rect.min(), rect.max()), (a.zip_map(b, T::min), a.zip_map(b, T::max)));
        assert_eq!((rect.size(), rect.center()), ((a - b).abs(), (a + b) / 2.0));
        assert_eq!(
            [Rect::from_min_size(a, b - a), Rect::from_center_size((a + b) / 2.0, b - a)],
            [rect; 2]
        );
        assert_eq!(Rect::from_points([(a + b) / 2.0, b, a]), Some(rect));
        assert_eq!(
            veer2d::shape::polygon::signed_area(&rect.corners()),
            rect.size().element_product()
        );
    });
    assert_eq!(
        [Rect::from_points([V::ONE; 0]), Rect::from_points([V::ONE, V::NAN, V::X])],
        [None; 2]
    );
    assert_eq!(
        Rect::from_corners(V::INFINITY, V::NEG_INFINITY),
        Rect::from_corners(V::MIN, V::MAX)
    );
}

#[test]
fn width_height_and_area_are_those_of_the_corners() {
    check((spots(true), spots(true)), |(a, b)| {
        let (rect, width, height) =
            (Rect::from_corners(a, b), (a.x - b.x).abs(), (a.y - b.y).abs());
        assert_eq!([rect.width(), rect.height(), rect.area()], [width, height, width * height]);
    });
    let horizon = rect(T::NEG_INFINITY, 1.0, T::INFINITY, 1.0);
    assert_eq!([horizon.width(), horizon.area()], [T::INFINITY, 0.0]);
    assert!(
        rect(0.0, 0.0, 0.0, T::NAN).area().is_nan() && rect(0.0, 0.0, T::NAN, 0.0).area().is_nan()
    );
}

#[test]
fn union_intersection_and_encloses_agree_with_their_points() {
    check((rects(), rects(), spots(true)), |(a, b, point)| {
        let shared = a.intersection(b);
        assert_eq!(
            shared.is_some_and(|rect| rect.contains(point)),
            a.contains(point) && b.contains(point)
        );
        assert_eq!(Some(a.union(b)), Rect::from_points([a.corners(), b.corners()].concat()));
        assert_eq!(a.encloses(b), b.corners().iter().all(|&corner| a.contains(corner)));
    });
}

#[test]
fn growing_keeps_the_centre_and_shrinking_stops_there() {
    check((rects(), spots(true)), |(rect, margin)| {
        let grown = rect.grow(margin.x);
        assert_eq!(
            (grown.center(), grown.size()),
            (rect.center(), (rect.size() + 2.0 * margin.x).max(V::ZERO))
        );
    });
}

#[test]
fn clamp_inside_moves_the_least_and_centres_what_is_too_large() {
    check((rects(), rects()), |(rect, bounds)| {
        let (moved, slack) =
            (rect.clamp_inside(bounds), (bounds.size() - rect.size()).max(V::ZERO) / 2.0);
        let center = bounds.center() + (rect.center() - bounds.center()).clamp(-slack, slack);
        assert_eq!((moved.center(), moved.size()), (center, rect.size()));
    });
    check((points(), points(), points()), |(at, size, corner)| {
        let (rect, bounds) =
            (Rect::from_min_size(at, size / 2.0), Rect::from_min_size(corner, size.abs() + 1.0));
        assert!(bounds.encloses(rect.clamp_inside(bounds)));
        assert_eq!(rect.clamp_inside(rect.grow(1.0)), rect);
    });
}

#[test]
fn a_world_wraps_round_like_whole_numbers() {
    check((rects(), spots(true), spots(true)), |(world, from, to)| {
        let (size, (from, to)) = (world.size(), (from * 7.0, to * 5.0));
        let round = |offset: V| {
            offset.zip_map(size, |c, size| if size > 0.0 { c.rem_euclid(size) } else { 0.0 })
        };
        assert_eq!(world.wrap(from), world.min() + round(from - world.min()));
        let short =
            round(to - from).zip_map(size, |c, size| if c > size / 2.0 { c - size } else { c });
        assert_eq!(world.wrapped_offset(from, to), short);
    });
    assert_eq!(rect(0.0, 0.0, 8.0, 8.0).wrap(v(-TINY, 8.0)), V::ZERO);
}
