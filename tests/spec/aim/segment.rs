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

#[test]
fn a_sweep_has_the_same_bits_where_its_squares_leave_the_range() {
    // Scenes of up to 100 are scaled so that only some of their squares overflow or underflow.
    let edge = T::MAX_EXP / 2;
    let exponents = prop_oneof![edge - 9..edge, -edge - 9..-edge];
    let whole = || (-99..=99_i8, -99..=99_i8).prop_map(|(x, y)| v(x.into(), y.into()));
    check(([whole(), whole(), whole()], 1..99_i8, exponents), |(places, radius, exponent)| {
        let sweep = |scale: T| {
            let [from, to, center] = places.map(|place| place * scale);
            sweep_circle(from, to, center, T::from(radius) * scale)
        };
        assert_eq!(sweep((2.0 as T).powi(exponent)), sweep(1.0));
    });
}

/// Sweeps to the circle, and from there sweeps the rest of the move less its normal part.
fn slide_after_contact(from: V, to: V, center: V, radius: T) -> Option<Option<T>> {
    let contact = from.lerp(to, sweep_circle(from, to, center, radius)?);
    let slid = contact + (to - contact).reject_from(contact - center);
    Some(sweep_circle(contact, slid, center, radius).filter(|_| slid != contact))
}

#[test]
fn rounding_does_not_make_a_slide_stick() {
    let (from, to) = (v(73.0, 113.0), v(101.0, 97.0));
    assert_eq!(slide_after_contact(from, to, V::splat(100.0), 10.0), Some(None));

    let aim = prop_oneof![Just(0.0), between(-0.9, 0.9), sized(EPS, 0.1)];
    let circle = (points(), sized(1.0, 50.0), angles());
    check_n(
        4000,
        (circle, aim, between(0.2, 4.0), scales()),
        |((center, radius, side), aim, start, scale)| {
            // From deep inside, a head-on move has no slide, and its residue is rightly stopped.
            let start = if aim.abs() < 1e-3 { start + 1.0 } else { start };
            let from = center + heading(side) * radius * start;
            let to = center + heading(side).perp() * radius * aim;
            let slide =
                slide_after_contact(from * scale, to * scale, center * scale, radius * scale);
            assert_eq!(slide.flatten(), None);
        },
    );
}

#[test]
fn every_walker_gets_round_a_pillar_and_none_gets_into_it() {
    check_n(
        200,
        (points(), angles(), between(0.5, 9.0), clocks(30.0, 240.0)),
        |(center, side, aside, clock)| {
            let (mut at, ahead) =
                (center + heading(side).perp() * aside - heading(side) * 20.0, heading(side));
            for dt in clock.frames().take((2.0 / clock.shortest()) as usize) {
                let mut to = at + ahead * 60.0 * dt;
                if let Some(fraction) = sweep_circle(at, to, center, 10.0) {
                    at = at.lerp(to, fraction);
                    to = at + (to - at).reject_from(at - center);
                    to = at.lerp(to, sweep_circle(at, to, center, 10.0).unwrap_or(1.0));
                }
                at = to;
                // The allowance is 4 ε of places of up to 110, and a contact is rounded too.
                assert!(norm(at - center) >= 10.0 - 600.0 * EPS);
            }
            assert!((at - center).dot(ahead) > 10.0, "stuck at {at}");
        },
    );
}

#[test]
fn steps_as_small_as_rounding_do_not_creep_into_a_circle() {
    let mut at = v(110.0, 100.0);
    for _ in 0..100 {
        let to = at.with_x(at.x.next_down());
        at = at.lerp(to, sweep_circle(at, to, V::splat(100.0), 10.0).unwrap_or(1.0));
    }
    // The documented 16 ε, and the step that passes it.
    assert!(at.x >= 110.0 * (1.0 - 17.0 * EPS));
}
