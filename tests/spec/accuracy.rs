//! A sweep for every error bound in the docs. Each prints its worst case, beside glam's.

use veer2d::damp;

use crate::spec::support::*;

/// glam's vector of the same precision.
type Glam = <T as HasGlam>::Vector;

trait HasGlam {
    type Vector;
}

impl HasGlam for f32 {
    type Vector = glam::Vec2;
}

impl HasGlam for f64 {
    type Vector = glam::DVec2;
}

fn glam(vector: V) -> Glam {
    vector.into_vector()
}

fn with_lengths(low: T, high: T) -> impl Strategy<Value = V> + Clone {
    (sized(low, high), between(-PI, PI)).prop_map(|(length, angle)| heading(angle) * length)
}

/// The larger error of the two components, in ε.
fn component_error(exact: [Exact; 2], actual: impl Into<[T; 2]>) -> f64 {
    let [x, y] = actual.into();
    let errors = [exact[0].error(x), exact[1].error(y)];
    if (x + y).is_nan() { f64::NAN } else { errors[0].max(errors[1]) / wide(EPS) }
}

#[test]
fn length_is_within_one_and_a_half_epsilon_in_its_range() {
    let (low, high) =
        if IS_F32 { (1.6e-19, 1.8e19) } else { (2.2e-154_f64 as T, 1.3e154_f64 as T) };
    let inputs = prop_oneof![with_lengths(low, high), with_lengths(low, low * 9.0)];
    sweep("`length`, ε", 1.5, inputs, |a| {
        assert_same(a.hypot(), a.length());
        [a.length(), glam(a).length()].map(|length| Exact::length_error(a, length) / wide(EPS))
    });
}

#[test]
fn hypot_is_within_one_and_a_half_epsilon_unless_subnormal() {
    sweep("`hypot`, ε", 1.5, with_lengths(T::MIN_POSITIVE * 1.01, T::MAX * 0.99), |a| {
        [a.hypot(), glam(a).length()].map(|length| Exact::length_error(a, length) / wide(EPS))
    });
}

#[test]
fn normalize_is_within_two_epsilon() {
    let errors = |a: V| {
        let exact = Exact::direction(a);
        [component_error(exact, a.normalize()), component_error(exact, glam(a).normalize_or_zero())]
    };
    sweep("`normalize`, lengths 1e-3 to 1e6, ε", 2.0, with_lengths(1e-3, 1e6), errors);
    let every_size = vectors(finite()).prop_map(|a| if a == V::ZERO { V::MAX } else { a });
    sweep("`normalize`, every size, ε", 2.0, every_size, errors);
}

#[test]
fn clamp_length_is_within_three_epsilon_of_its_bound() {
    sweep("`clamp_length`, ε", 3.0, (with_lengths(1e-3, 1e6), sized(1e-3, 1e6)), |(a, bound)| {
        [a.clamp_length(bound, bound), V::from_vector(glam(a).clamp_length(bound, bound))]
            .map(|clamped| Exact::length_error(clamped, bound) / wide(EPS))
    });
}

const LARGEST_ACCURATE_ANGLE: T = if IS_F32 { 8192.0 } else { 1e6 };

#[test]
fn from_angle_is_within_one_and_a_half_epsilon() {
    let limit = LARGEST_ACCURATE_ANGLE;
    sweep(
        "`from_angle`, ε",
        1.5,
        prop_oneof![angles(), between(-limit, limit), up_to(limit)],
        |a| {
            let (sin, cos) = Exact::of(a).sin_cos();
            [
                component_error([cos, sin], V::from_angle(a)),
                component_error([cos, sin], Glam::from_angle(a)),
            ]
        },
    );
}

#[test]
fn a_huge_angle_gives_a_unit_vector_within_two_spacings() {
    let low = LARGEST_ACCURATE_ANGLE;
    let sizes = prop_oneof![sized(low, 4.0 / EPS), sized(0.1 / EPS, 4.0 / EPS), sized(low, T::MAX)];
    sweep("`from_angle`, huge, spacings", 2.0, (sizes, any::<bool>()), |(size, minus)| {
        let angle = if minus { -size } else { size };
        assert_near(norm(V::from_angle(angle)), 1.0, 2.0 * EPS);
        let (sin, cos) = wide(angle).sin_cos();
        [V::from_angle(angle), V::from_vector(Glam::from_angle(angle))].map(|unit| {
            let (x, y) = (wide(unit.x), wide(unit.y));
            (y * cos - x * sin).atan2(x * cos + y * sin).abs() / spacing(angle)
        })
    });
}

#[test]
fn angle_is_within_three_ulp() {
    sweep("`angle`, ULP", 3.0, prop_oneof![nonzero(), with_lengths(0.5, 2.0)], |a| {
        let exact = Exact::angle(a);
        [a.angle(), glam(a).to_angle()]
            .map(|angle| exact.angle_error(angle) / spacing(exact.round()))
    });
}

#[test]
fn angle_to_is_within_eight_epsilon() {
    let errors = |(a, b): (V, V)| {
        let exact = Exact::angle(b) - Exact::angle(a);
        [a.angle_to(b), glam(a).angle_to(glam(b))].map(|angle| exact.angle_error(angle) / wide(EPS))
    };
    let usual = with_lengths(1e-3, 1e6);
    sweep("`angle_to`, lengths 1e-3 to 1e6, ε", 8.0, (usual.clone(), usual), errors);
    sweep("`angle_to`, every size, ε", 8.0, (nonzero(), nonzero()), errors);
}

/// glam has no `damp`, so the peer is the platform's `exp2`, as a game would call it.
#[test]
fn damp_keeps_both_its_step_and_its_remainder_within_two_epsilon() {
    let most = if IS_F32 { 125.0 } else { 950.0 };
    sweep("`damp`, ε", 2.0, prop_oneof![sized(1e-30, most), between(1e-3, 4.0)], |halvings| {
        let (remaining, lost) = Exact::decay(halvings);
        let relative =
            |exact: Exact, value: T| exact.error(value) / wide(exact.round()) / wide(EPS);
        let platform = (-halvings).exp2();
        [(damp(1.0, 0.0, 1.0, halvings), damp(0.0, 1.0, 1.0, halvings)), (platform, 1.0 - platform)]
            .map(|(left, gone)| relative(remaining, left).max(relative(lost, gone)))
    });
}
