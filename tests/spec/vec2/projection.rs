//! Projection, reflection and refraction.

use crate::spec::support::*;

#[test]
fn projection_and_reflection_match_their_formulas_at_every_size() {
    check((vectors(up_to(T::MAX / 2.0)), nonzero()), |(a, along)| {
        let (unit, tolerance) = (direction(along), 10.0 * EPS * norm(a) + 6.0 * TINY);
        let (parallel, across) = (unit * a.dot(unit), unit.perp() * a.dot(unit.perp()));
        assert_near(a.project_onto(along), parallel, tolerance);
        assert_near(a.reject_from(along), across, tolerance);
        assert_near(a.reflect(along), across - parallel, tolerance);
    });
}

#[test]
fn a_zero_direction_takes_nothing_away() {
    check((vectors(finite()), zeros()), |(a, zero)| {
        assert_eq!([a.project_onto(zero), a.reject_from(zero), a.reflect(zero)], [V::ZERO, a, a]);
    });
}

#[test]
fn refraction_obeys_snells_law() {
    check((angles(), between(-1.5, 1.5), between(0.3, 3.0)), |(inward, incidence, eta)| {
        let bent = heading(inward + incidence).refract(-heading(inward), eta);
        let sine = eta * incidence.sin();
        if sine.abs() > 1.01 {
            assert_eq!(bent, V::ZERO);
        } else if sine.abs() < 0.99 {
            assert_near(bent, heading(inward + sine.asin()), 200.0 * EPS);
        }
    });
    assert_eq!(V::X.refract(V::Y, 1.0), V::X);
}
