//! `sweep_circle` and `closest_point_on_segment`.

use veer2d::{closest_point_on_segment, sweep_circle};

use crate::spec::support::*;

#[test]
fn sweep_circle_finds_the_first_contact_at_every_scale() {
    let circle = (points(), sized(1.0, 50.0), angles());
    let ray = (between(-1.4, 1.4), sized(0.1, 100.0), sized(0.2, 5.0));
    check((circle, ray, scales()), |((center, radius, side), (slant, run_up, share), scale)| {
        let (contact, inward) = (center + heading(side) * radius, -heading(side + slant));
        let from = contact - inward * run_up;
        let sweep = |to: V, radius: T| {
            sweep_circle(from * scale, to * scale, center * scale, radius * scale)
        };
        let to = from + inward * run_up * share;
        if share > 1.05 {
            // Building the scene rounds places of up to 250 about three times, and a slant of 1.4
            // stretches that error by 5.9 along the move.
            assert_near(sweep(to, radius).unwrap(), 1.0 / share, 4000.0 * EPS / run_up);
            assert_eq!(sweep(to, radius * slant.sin().abs() * 0.9 - 0.05), None);
        } else if share < 0.95 {
            assert_eq!(sweep(to, radius), None);
        }
        assert_eq!([sweep(from - inward * 500.0, radius), sweep(from, radius)], [None; 2]);
    });
}

#[test]
fn a_move_that_ends_on_the_circle_or_grazes_it_touches_it() {
    assert_eq!(sweep_circle(V::ZERO, v(4.0, 0.0), v(6.0, 0.0), 2.0), Some(1.0));
    assert_eq!(sweep_circle(V::ZERO, v(8.0, 0.0), v(6.0, 2.0), 2.0), Some(0.75));
    // The contact is 0.017 short of the middle, which is 0.87e-6 of the move.
    assert_near(sweep_circle(V::ZERO, v(2e4, 0.0), v(1e4, 0.01), 0.02).unwrap(), 0.5, 1e-6);
}

#[test]
fn nothing_sticks_to_a_circle() {
    check((0..=5_i8, everyday(), sized(TINY, 100.0)), |(depth, across, along)| {
        let from = v(depth.into(), 0.0);
        let sweep = |travel: V| sweep_circle(from, from + travel, V::ZERO, 5.0);
        assert_eq!([sweep(v(1.0 + along, across)), sweep(v(0.0, along))], [None; 2]);
        assert_eq!(sweep(V::ZERO), Some(0.0));
        assert_eq!(sweep(v(-1.0 - along, across)), (depth > 0).then_some(0.0));
    });
}

#[test]
fn the_closest_point_is_the_foot_of_the_perpendicular_or_an_end() {
    check(
        (points(), points(), between(-1.0, 2.0), between(-2.0, 2.0), scales()),
        |(a, b, t, aside, scale)| {
            let point = a + (b - a) * t + (b - a).perp() * aside;
            let closest = closest_point_on_segment(point * scale, a * scale, b * scale) / scale;
            // `point` is up to 900 from the origin, and is rounded about twice at that size.
            assert_near(closest, a + (b - a) * t.clamp(0.0, 1.0), 2000.0 * EPS);
            if !(-0.01..1.01).contains(&t) {
                assert_eq!(closest, if t < 0.0 { a } else { b });
            }
            assert_eq!(closest_point_on_segment(point, a, a), a);
        },
    );
}
