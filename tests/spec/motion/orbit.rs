//! Orbits and formations.

use veer2d::{Dir, circle_points, move_towards, orbit_step, orbit_target};

use crate::spec::support::*;

#[test]
fn orbit_target_lies_on_the_tangent_at_every_size() {
    check((trips(), everyday(), everyday()), |((center, position), radius, lead)| {
        let outward = if position == center { V::X } else { direction(position - center) };
        let expected = center + outward * radius + v(-outward.y, outward.x) * lead;
        let tolerance = 2.0 * EPS * (norm(center) + 400.0);
        assert_near(orbit_target(position, center, radius, lead), expected, tolerance);
        assert_eq!(orbit_target(center, center, radius, lead), center + v(radius, lead));
    });
}

#[test]
fn a_chaser_of_orbit_target_settles_on_the_circle_and_turns_the_way_of_its_lead() {
    check_n(
        50,
        (points(), points(), between(4.0, 20.0), any::<bool>()),
        |(mut at, center, radius, flip)| {
            let (lead, mut before) = (if flip { -2.0 } else { 2.0 }, at);
            for _ in 0..4000 {
                (before, at) = (at, move_towards(at, orbit_target(at, center, radius, lead), 0.1));
            }
            // Each step along a tangent drifts out, which settles at `step * lead / 2 radius`.
            assert_near(norm(at - center), radius + 0.1 / radius, 0.002);
            assert!((before - center).perp_dot(at - center) * lead > 0.0);
        },
    );
}

#[test]
fn circle_points_are_evenly_spread_from_either_end() {
    check_n(200, (points(), everyday(), 0..50_usize), |(center, radius, count)| {
        let ring = circle_points(center, radius, count);
        let points: Vec<V> = ring.clone().collect();
        assert_eq!([points.len(), ring.len(), ring.clone().count()], [count; 3]);
        assert!(ring.clone().rev().eq(points.iter().rev().copied()));
        assert_eq!(ring.clone().last(), points.last().copied());
        for (index, &point) in points.iter().enumerate() {
            let expected = center + heading(TAU * index as T / count as T) * radius;
            assert_near(point, expected, 1000.0 * EPS);
            assert_eq!(ring.clone().nth(index), Some(point));
            assert_eq!(ring.clone().nth_back(count - 1 - index), Some(point));
        }
    });
}

#[test]
fn circle_points_on_the_axes_are_exact_for_any_count() {
    check((ordinary(), prop_oneof![1..99_usize, 1..usize::MAX / 4]), |(radius, quarter)| {
        let on_axes: Vec<V> =
            circle_points(V::ZERO, radius, 4 * quarter).step_by(quarter).collect();
        assert_eq!(on_axes, [V::X, V::Y, V::NEG_X, V::NEG_Y].map(|axis| axis * radius));
    });
}

#[test]
fn orbit_step_lands_on_the_circle_an_arc_further_on() {
    let offsets = prop_oneof![nonzero(), zeros()];
    check((offsets, sized(1e-3, 1e6), angles(), finite()), |(offset, radius, turn, any)| {
        let start = if offset == V::ZERO { 0.0 } else { bearing(offset) };
        let expected = heading(start + turn) * radius;
        assert_near(orbit_step(offset, radius, turn * radius), expected, 20.0 * EPS * radius);
        assert_near(norm(orbit_step(offset, radius, any)), radius, 4.0 * EPS * radius);
        assert_eq!(orbit_step(offset, -any.abs(), turn), V::ZERO);
    });
}

#[test]
fn an_hour_of_turning_does_not_change_a_length() {
    let (mut offset, mut dir) = (v(100.0, 0.0), Dir::X);
    for _ in 0..216_000 {
        (offset, dir) = (orbit_step(offset, 100.0, 100.0 / 60.0), dir.rotate(1.0 / 60.0));
    }
    assert_close([offset.length(), dir.to_vec2().length()], [100.0, 1.0]);
}
