//! Hulls and turned rectangles.

use veer2d::circle_points;
use veer2d::shape::{Convex, HullError};

use super::*;

/// The corners of the hull of whole-numbered points: those that some direction finds alone ahead.
fn corners_by_brute_force(points: &[V]) -> Vec<V> {
    let directions = (-13..=13_i8).flat_map(|i| {
        [v(i.into(), 13.0), v(i.into(), -13.0), v(13.0, i.into()), v(-13.0, i.into())]
    });
    let directions: Vec<V> = directions
        .flat_map(|d| [d, d + v(0.25, 0.25), d + v(0.5, 0.5), d - v(0.25, 0.25)])
        .collect();
    let leads =
        |p: V, direction: &V| points.iter().all(|&q| q == p || (p - q).dot(*direction) > 0.0);
    points
        .iter()
        .copied()
        .filter(|&p| directions.iter().any(|direction| leads(p, direction)))
        .collect()
}

#[test]
fn a_hull_has_just_the_outermost_points_in_order() {
    check_n(400, vec_of(spots(true), 1..30), |points| {
        let mut expected = corners_by_brute_force(&points);
        expected.sort_by(|a, b| a.to_array().partial_cmp(&b.to_array()).unwrap());
        expected.dedup();
        let Ok(hull) = Convex::hull(points.iter().copied()) else {
            return assert!(expected.len() > 8);
        };
        let corners = hull.corners();
        assert!(
            corners.len() == expected.len()
                && expected.iter().all(|corner| corners.contains(corner))
        );
        assert_eq!(corners[0], expected[0]);
        assert!(corners.windows(3).all(|c| (c[1] - c[0]).perp_dot(c[2] - c[1]) > 0.0));
        assert_eq!(Convex::hull(points.into_iter().rev()), Ok(hull));
    });
}

#[test]
fn any_number_of_points_may_lie_inside() {
    let square = rect(-2.0, -2.0, 2.0, 2.0).corners();
    let inside = circle_points(V::ZERO, 1.0, 240).cycle().take(5000);
    assert_eq!(Convex::hull(inside.chain(square)).unwrap().corners(), square);
}

#[test]
fn a_hull_that_cannot_be_built_names_its_cause() {
    let ring = |count| circle_points(V::ZERO, 1.0, count).collect::<Vec<V>>();
    assert_eq!(Convex::hull(ring(8)).unwrap().corners().len(), 8);
    let failures = [
        (vec![], HullError::NoPoints, "no points"),
        (vec![V::X, v(0.0, T::NAN)], HullError::NotFinite, "not finite"),
        (vec![V::INFINITY], HullError::NotFinite, "not finite"),
        (ring(9), HullError::TooManyCorners, "more than 8"),
        (ring(999), HullError::TooManyCorners, "more than 8"),
    ];
    for (points, error, cause) in failures {
        assert_eq!(Convex::hull(points), Err(error));
        assert!(error.to_string().contains(cause));
    }
}

#[test]
fn a_rotated_rect_has_the_turned_corners() {
    check((points(), [sized(0.1, 50.0), sized(0.1, 50.0)], angles()), |(center, size, angle)| {
        let plank = Convex::rotated_rect(center, [size[0], -size[1]], angle);
        assert_eq!(plank.corners().len(), 4);
        for corner in Rect::from_center_size(V::ZERO, size).corners() {
            let expected = center + heading(angle) * corner.x + heading(angle).perp() * corner.y;
            // Both sides round places of up to 135 twice.
            assert!(plank.corners().iter().any(|&actual| norm(actual - expected) <= 300.0 * EPS));
        }
    });
    assert_eq!(
        format!("{:?}", Convex::rotated_rect([1.0, 2.0], [0.0, 0.0], 1.0 as T)),
        "Convex { corners: [[1.0, 2.0]] }"
    );
}
