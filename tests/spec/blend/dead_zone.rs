//! `dead_zone`.

use veer2d::dead_zone;

use crate::spec::support::*;

#[test]
fn dead_zone_keeps_the_direction_and_rescales_the_length() {
    check(
        (angles(), between(0.0, 1.5), between(0.0, 0.4), between(0.6, 1.0)),
        |(angle, length, inner, outer)| {
            let (unit, scaled) =
                (heading(angle), ((length - inner) / (outer - inner)).clamp(0.0, 1.0));
            // The length has 3 ε of rounding, which a band of 0.2 stretches by 5.
            assert_near(dead_zone(unit * length, inner, outer), unit * scaled, 16.0 * EPS);
            assert_eq!(dead_zone(unit * length, -1.0, outer), dead_zone(unit * length, 0.0, outer));
            for empty in [inner, -outer] {
                assert_eq!(dead_zone(V::Y * length, inner, empty), V::Y * T::from(length > inner));
                assert_eq!(dead_zone(V::Y * inner, inner, empty), V::ZERO);
            }
        },
    );
}
