//! Easing curves.

use std::f64::consts;

use veer2d::Ease;

use crate::spec::support::*;

/// The textbook formula for a curve, found by its name.
fn textbook(ease: Ease, t: f64) -> f64 {
    let name = format!("{ease:?}");
    let both = name.ends_with("InOut");
    let expo = |t: f64| ((10.0 * t).exp2() - 1.0) / 1023.0;
    let ease_in = |t: f64| match name.trim_end_matches("Out").trim_end_matches("In") {
        "Linear" => t,
        "Smoothstep" => 3.0 * t.powi(2) - 2.0 * t.powi(3),
        "Smootherstep" => 6.0 * t.powi(5) - 15.0 * t.powi(4) + 10.0 * t.powi(3),
        "Quad" => t.powi(2),
        "Cubic" => t.powi(3),
        "Quart" => t.powi(4),
        "Quint" => t.powi(5),
        "Sine" => 1.0 - (t * consts::FRAC_PI_2).cos(),
        "Expo" => expo(t),
        "Circ" => 1.0 - (1.0 - t * t).sqrt(),
        "Back" => {
            let strength = if both { 2.594_909_5 } else { 1.70158 };
            (strength + 1.0) * t.powi(3) - strength * t.powi(2)
        }
        "Elastic" => {
            let period = if both { 0.45 } else { 0.3 };
            -expo(t) * ((t - 1.0 - period / 4.0) * consts::TAU / period).sin()
        }
        "Bounce" => [(0.0, 0.0), (1.5, 0.75), (2.25, 0.9375), (2.625, 0.984_375)]
            .map(|(peak, height): (f64, f64)| 1.0 - height - (2.75 * (1.0 - t) - peak).powi(2))
            .into_iter()
            .fold(0.0, f64::max),
        other => panic!("no formula for {other}"),
    };
    match (both, name.ends_with("Out")) {
        (true, _) if t < 0.5 => ease_in(2.0 * t) / 2.0,
        (true, _) => 1.0 - ease_in(2.0 - 2.0 * t) / 2.0,
        (_, true) => 1.0 - ease_in(1.0 - t),
        _ => ease_in(t),
    }
}

#[test]
fn all_lists_each_of_the_33_curves_in_order() {
    assert!(Ease::ALL.iter().map(|&ease| ease as usize).eq(0..33));
}

#[test]
fn every_curve_matches_its_textbook_formula() {
    for &ease in Ease::ALL {
        for t in (0..=256).map(|step| step as T / 256.0) {
            assert_near(ease.apply(t), textbook(ease, wide(t)) as T, 16.0 * EPS);
        }
    }
}

#[test]
fn every_curve_is_clamped_and_reaches_its_ends_exactly_without_a_jump() {
    check((eases(), finite(), sized(EPS, 1e-3)), |(ease, beyond, near)| {
        assert_eq!([ease.apply(-beyond.abs()), ease.apply(1.0 + beyond.abs())], [0.0, 1.0]);
        // The steepest start is `CircOut`'s, which rises like a square root.
        assert_near(ease.apply(near), 0.0, 2.0 * near.sqrt());
        assert_near(ease.apply(1.0 - near), 1.0, 2.0 * near.sqrt());
    });
}

#[test]
fn only_back_and_elastic_leave_the_unit_range() {
    let near_an_end = sized(EPS / 4.0, 1.0);
    check_n(5000, (eases(), near_an_end), |(ease, t)| {
        if !["Back", "Elastic"].iter().any(|name| format!("{ease:?}").starts_with(name)) {
            assert_between(v(ease.apply(t), ease.apply(1.0 - t)), V::ZERO, V::ONE);
        }
    });
}

#[test]
fn easing_meets_its_ends() {
    assert_eq!(Ease::ExpoIn.apply::<T>(0.0), 0.0);
    assert_eq!(
        [Ease::ElasticOut, Ease::BackIn, Ease::SineIn].map(|ease| ease.apply::<T>(1.0)),
        [1.0; 3]
    );
    assert_close([Ease::ExpoIn.apply::<T>(0.5)], [1.0 / 33.0]);
}
