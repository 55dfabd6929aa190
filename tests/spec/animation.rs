//! Easing curves, tweens, splines and cycles.

use std::f64::consts;

use veer2d::{Ease, Repeat, Tween, catmull_rom, cubic_bezier, ping_pong, quadratic_bezier, wrap};

use super::support::*;

fn eases() -> impl Strategy<Value = Ease> {
    proptest::sample::select(Ease::ALL)
}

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
fn a_tween_ends_on_its_target_and_stays() {
    let ends = (vectors(ordinary()), vectors(ordinary()));
    check((ends, eases(), sized(1e-3, 1e4), 1..40_u8), |((from, to), ease, duration, frames)| {
        let mut tween = Tween::new(from, to, duration).with_ease(ease);
        assert_eq!((tween.value(), tween.progress()), (from, 0.0));
        let dt = duration / (T::from(frames) - 0.5);
        for _ in 0..frames {
            assert!(!tween.is_finished());
            tween.advance(dt);
        }
        let finished = tween;
        assert_same(tween.advance(T::INFINITY), to);
        assert!(tween.is_finished() && tween == finished);
    });
}

fn repeats() -> impl Strategy<Value = Repeat> {
    proptest::sample::select(&[Repeat::Once, Repeat::Loop, Repeat::PingPong][..])
}

#[test]
fn a_tween_without_duration_is_finished() {
    check(
        (points(), points(), finite(), repeats(), finite()),
        |(from, to, duration, repeat, dt)| {
            let mut tween = Tween::new(from, to, -duration.abs()).with_repeat(repeat);
            assert_eq!([tween.value(), tween.at(dt), tween.advance(dt)], [to; 3]);
            assert!(tween.is_finished() && tween.progress() == 1.0);
        },
    );
}

#[test]
fn a_tween_counts_laps_like_whole_numbers_and_ignores_pauses() {
    check(
        (repeats(), 1..9_u32, vec_of(0..40_u32, 1..20), finite()),
        |(repeat, period, ticks, pause)| {
            let mut tween = Tween::new(0.0, period as T, period as T).with_repeat(repeat);
            let mut time = 0;
            for tick in ticks {
                time += tick;
                let expected = match repeat {
                    Repeat::Once => time.min(period),
                    Repeat::Loop => time % period,
                    _ => period - (time % (2 * period)).abs_diff(period),
                };
                assert_near(tween.advance(tick as T), expected as T, 16.0 * EPS);
                assert_same(tween.at(time as T), tween.value());
                assert_eq!(tween.is_finished(), repeat == Repeat::Once && time >= period);
                let before = tween;
                tween.advance(-pause.abs());
                assert_eq!(tween, before);
            }
        },
    );
}

#[test]
fn a_tween_keeps_its_pace_after_hours() {
    for (repeat, duration) in
        [(Repeat::Loop, 4.0), (Repeat::PingPong, 4.0), (Repeat::Once, 72_000.0)]
    {
        let mut tween = Tween::new(0.0, duration, duration).with_repeat(repeat);
        let start = tween.advance(36_000.0);
        (0..1024).for_each(|_| _ = tween.advance(1.0 / 1024.0));
        assert_near(tween.value(), start + 1.0, duration * EPS);
    }
}

#[test]
fn curves_match_their_basis_functions() {
    check(([points(), points(), points(), points()], between(-0.5, 1.5)), |([a, b, c, d], t)| {
        let (s, tolerance) = (1.0 - t, 8000.0 * EPS);
        assert_near(
            quadratic_bezier(a, b, c, t),
            a * s * s + b * 2.0 * s * t + c * t * t,
            tolerance,
        );
        let cubic = a * s.powi(3) + b * 3.0 * s * s * t + c * 3.0 * s * t * t + d * t.powi(3);
        assert_near(cubic_bezier(a, b, c, d, t), cubic, tolerance);
        let middle = |t: T| 3.0 * t.powi(3) - 5.0 * t * t + 2.0;
        let spline = (b * middle(t) + c * middle(s) - a * t * s * s - d * s * t * t) / 2.0;
        assert_near(catmull_rom(a, b, c, d, t), spline, tolerance);
    });
}

#[test]
fn curves_are_exact_at_their_ends() {
    check([ordinary(), ordinary(), ordinary(), ordinary()], |[a, b, c, d]| {
        assert_eq!([0.0, 1.0].map(|t| quadratic_bezier(a, b, c, t)), [a, c]);
        assert_eq!([0.0, 1.0].map(|t| cubic_bezier(a, b, c, d, t)), [a, d]);
        assert_eq!([0.0, 1.0].map(|t| catmull_rom(a, b, c, d, t)), [b, c]);
    });
}

#[test]
fn wrap_never_gives_its_top_and_leaves_a_value_in_range_alone() {
    check((ordinary(), ordinary(), ordinary()), |(value, min, max)| {
        for value in [value, min, max, min.next_down(), max.next_down()] {
            let wrapped = wrap(value, min, max);
            assert!(if min < max { (min..max).contains(&wrapped) } else { wrapped == min });
            if (min..max).contains(&value) {
                assert_same(wrapped, value);
            }
        }
    });
}

#[test]
fn wrap_and_ping_pong_agree_with_whole_numbers() {
    check((-999..999_i16, -9..9_i16, 1..9_i16, finite()), |(value, min, length, any)| {
        let wrapped = min + (value - min).rem_euclid(length);
        assert_eq!(wrap(T::from(value), min.into(), (min + length).into()), T::from(wrapped));
        let bounced = length - (value.rem_euclid(2 * length) - length).abs();
        assert_eq!(ping_pong(T::from(value), length.into()), T::from(bounced));
        assert_between(ping_pong(any, length.into()), 0.0, length.into());
        assert_eq!(ping_pong(value.into(), -any.abs()), 0.0);
    });
}
