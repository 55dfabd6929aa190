//! `lerp` and its kin.

use veer2d::{inverse_lerp, lerp, lerp_clamped, remap, smoothstep, smoothstep_edges};

use crate::spec::support::*;

/// Fractions, with the neighbours of 0 and 1 among them.
fn fractions() -> impl Strategy<Value = T> + Clone {
    prop_oneof![between(0.0, 1.0), sized(TINY, 1.0), sized(EPS / 4.0, 1.0).prop_map(|t| 1.0 - t)]
}

#[test]
fn lerp_is_exact_at_its_ends() {
    check((vectors(ordinary()), vectors(ordinary())), |(a, b)| {
        assert_eq!(lerp(a, b, 0.0), a);
        assert_same(a.lerp(b, 1.0), b);
    });
}

#[test]
fn lerp_gives_the_bits_of_its_plain_definition() {
    let t = prop_oneof![fractions(), any_float(), Just(1.0)];
    check((vectors(any_float()), vectors(any_float()), t), |(a, b, t)| {
        let ends = t == 1.0 && !a.x.is_nan() && !a.y.is_nan();
        assert_same(a.lerp(b, t), if ends { b } else { a + (b - a) * t });
    });
}

#[test]
fn lerp_between_equal_ends_is_constant() {
    check((finite(), finite()), |(a, t)| assert_eq!(lerp(a, a, t), a));
}

#[test]
fn lerp_is_monotonic() {
    check((ordinary(), ordinary(), prop_oneof![fractions(), everyday()]), |(a, b, t)| {
        let (low, high) = (a.min(b), a.max(b));
        assert!([t.next_down(), t, t.next_up()].map(|t| lerp(low, high, t)).is_sorted());
        assert!([t.next_up(), t, t.next_down()].map(|t| lerp(high, low, t)).is_sorted());
    });
}

#[test]
fn blends_stay_between_their_ends() {
    check((vectors(ordinary()), vectors(ordinary()), fractions(), finite()), |(a, b, t, wild)| {
        assert_between(lerp(a, b, t), a, b);
        assert_between(smoothstep(a, b, t), a, b);
        assert_between(lerp_clamped(a, b, wild), a, b);
        assert_between(smoothstep(a, b, wild), a, b);
    });
}

#[test]
fn blends_match_their_closed_forms() {
    check((points(), points(), between(-2.0, 3.0)), |(a, b, t)| {
        let mix = |t: T| a * (1.0 - t) + b * t;
        let clamped = t.clamp(0.0, 1.0);
        assert_near(lerp(a, b, t), mix(t), 1500.0 * EPS);
        assert_near(lerp_clamped(a, b, t), mix(clamped), 400.0 * EPS);
        assert_near(
            smoothstep(a, b, t),
            mix(3.0 * clamped.powi(2) - 2.0 * clamped.powi(3)),
            800.0 * EPS,
        );
    });
}

#[test]
fn inverse_lerp_and_remap_undo_lerp() {
    check((everyday(), sized(1.0, 50.0), between(-2.0, 3.0), points()), |(from, span, t, out)| {
        for to in [from + span, from - span] {
            let value = from + (to - from) * t;
            assert_near(inverse_lerp(from, to, value), t, 200.0 * EPS);
            assert_near(remap(value, from, to, V::ZERO, out), out * t, 200.0 * EPS * norm(out));
            assert_eq!(remap(to, from, to, V::ONE, out), out);
        }
    });
}

#[test]
fn an_empty_input_range_gives_its_start() {
    check((finite(), finite(), points(), points()), |(end, value, a, b)| {
        assert_eq!((inverse_lerp(end, end, value), remap(value, end, end, a, b)), (0.0, a));
    });
}

#[test]
fn smoothstep_edges_rises_falls_or_steps() {
    check((everyday(), sized(1.0, 50.0), between(-1.0, 2.0)), |(low, span, t)| {
        let (x, t) = (low + span * t, t.clamp(0.0, 1.0));
        let rising = 3.0 * t.powi(2) - 2.0 * t.powi(3);
        assert_near(smoothstep_edges(low, low + span, x), rising, 300.0 * EPS);
        assert_near(smoothstep_edges(low + span, low, x), 1.0 - rising, 300.0 * EPS);
    });
    check((ordinary(), ordinary(), zeros()), |(edge, x, zero)| {
        assert_eq!(smoothstep_edges(edge, edge, x), T::from(x >= edge));
        assert_eq!(smoothstep_edges(zero.x, zero.y, x), T::from(x >= 0.0));
        assert_eq!(smoothstep_edges(edge, edge, edge), 1.0);
    });
}

#[test]
fn lerp_reaches_its_end() {
    assert_eq!(lerp::<T, _, _>(1e8, 1.0, 1.0), 1.0);
}

#[test]
fn lerp_does_not_flicker_at_rest() {
    assert_eq!(lerp::<T, _, _>(0.1, 0.1, 0.1), 0.1);
}

#[test]
fn lerp_does_not_run_backwards() {
    assert!(lerp::<T, _, _>(100.0, 100.001, 0.002) <= lerp::<T, _, _>(100.0, 100.001, 0.003));
}

#[test]
fn smoothstep_edges_takes_a_reversed_or_empty_range() {
    assert_eq!(smoothstep_edges::<T>(1.0, 0.0, 0.25), 27.0 / 32.0);
    assert_eq!(smoothstep_edges::<T>(7e6, 7e6, 0.0), 0.0);
}
