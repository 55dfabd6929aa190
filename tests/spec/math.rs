//! The scalar functions. Each sweep prints its worst case, beside the platform's.

use veer2d::math;

use crate::spec::support::*;

const LOWEST_POWER: T = (T::MIN_EXP - T::MANTISSA_DIGITS as i32) as T;
const HIGHEST_POWER: T = T::MAX_EXP as T - 0.001;

fn ulps(exact: Exact, value: T) -> f64 {
    exact.error(value) / spacing(exact.round())
}

/// Positive numbers of every size, and many near 1, where a logarithm is small.
fn positives() -> impl Strategy<Value = T> + Clone {
    let near_one = (sized(EPS, 0.5), any::<bool>())
        .prop_map(|(gap, above)| if above { 1.0 + gap } else { 1.0 - gap });
    prop_oneof![sized(TINY, T::MAX), between(0.5, 3.0), near_one]
}

fn powers() -> impl Strategy<Value = T> + Clone {
    prop_oneof![between(LOWEST_POWER - 2.0, HIGHEST_POWER), between(-2.0, 2.0), up_to(100.0)]
}

#[test]
fn accuracy_of_the_exponentials() {
    sweep("`exp2`, ULP", 4.0, powers(), |x| {
        [math::exp2(x), x.exp2()].map(|value| Exact::of(x).exp2_error(value))
    });
    sweep("`exp`, ULP", 4.0, powers().prop_map(|x| x * T::ln(2.0)), |x| {
        [math::exp(x), x.exp()].map(|value| (Exact::of(x) / Exact::LN_2).exp2_error(value))
    });
}

#[test]
fn accuracy_of_the_logarithms() {
    sweep("`log2`, ULP", 4.0, positives(), |x| {
        [math::log2(x), x.log2()].map(|value| ulps(Exact::of(x).log2(), value))
    });
    sweep("`ln`, ULP", 4.0, positives(), |x| {
        [math::ln(x), x.ln()].map(|value| ulps(Exact::of(x).log2() * Exact::LN_2, value))
    });
}

#[test]
fn accuracy_of_powf() {
    sweep(
        "`powf`, ULP beyond its allowance in `f64`",
        4.0,
        (positives(), powers()),
        |(x, power)| {
            let y = if x == 1.0 { power } else { power.min(HIGHEST_POWER - 0.01) / x.log2() };
            let exponent = Exact::of(x).log2() * Exact::of(y);
            let allowance = if IS_F32 { 0.0 } else { exponent.approximate().abs().floor() };
            [math::powf(x, y), x.powf(y)].map(|value| exponent.exp2_error(value) - allowance)
        },
    );
}

#[test]
fn accuracy_of_the_tangent_and_the_inverse_functions() {
    sweep("`tan` within ±1.5, ULP", 4.0, prop_oneof![between(-1.5, 1.5), up_to(1.5)], |x| {
        let (sin, cos) = Exact::of(x).sin_cos();
        [math::tan(x), x.tan()].map(|value| ulps(sin / cos, value))
    });
    sweep("`atan`, ULP", 4.0, prop_oneof![finite(), between(-2.0, 2.0)], |x| {
        [math::atan(x), x.atan()].map(|value| ulps(Exact::angle(v(1.0, x)), value))
    });
    // Each is the platform's angle, corrected by one step of Newton's method.
    let sines = || {
        prop_oneof![between(-0.999, 0.999), up_to(0.9), sized(EPS, 0.1).prop_map(|gap| 1.0 - gap)]
    };
    sweep("`asin`, ULP", 4.0, sines(), |x| {
        let guess = Exact::from(wide(x).asin());
        let (sin, cos) = guess.sin_cos();
        [math::asin(x), x.asin()].map(|value| ulps(guess + (Exact::of(x) - sin) / cos, value))
    });
    sweep("`acos`, ULP", 4.0, sines(), |x| {
        let guess = Exact::from(wide(x).acos());
        let (sin, cos) = guess.sin_cos();
        [math::acos(x), x.acos()].map(|value| ulps(guess + (cos - Exact::of(x)) / sin, value))
    });
}

#[test]
fn sine_cosine_and_atan2_have_the_bits_of_the_vector_methods() {
    check(vectors(any_float()), |a| {
        assert_same(v(math::cos(a.x), math::sin(a.x)), V::from_angle(a.x));
        assert_same(V::from(math::sin_cos(a.x)).yx(), V::from_angle(a.x));
        assert_same(math::atan2(a.y, a.x), a.angle());
    });
}

#[test]
fn results_are_exact_where_users_expect_it() {
    let mut power = TINY;
    for exponent in (LOWEST_POWER as i16..T::MAX_EXP as i16).map(T::from) {
        assert_eq!(
            [math::exp2(exponent), math::powf(2.0, exponent), math::powf(0.5, -exponent)],
            [power; 3]
        );
        assert_eq!(math::log2(power), exponent);
        power *= 2.0;
    }
    assert_eq!((math::exp(0.0 as T), math::ln(1.0 as T)), (1.0, 0.0));
    check(any_float(), |x| {
        for (y, expected) in [(0.0, 1.0), (1.0, x), (2.0, x * x)] {
            assert_same(math::powf(x, y), expected);
        }
    });
}

#[test]
fn a_power_of_minus_one_knows_every_odd_number() {
    check(sized(1.0, 4.0 / EPS).prop_map(T::round), |whole| {
        assert_eq!(veer2d::math::powf(-1.0, whole), 1.0 - 2.0 * (whole % 2.0));
    });
}

#[test]
fn special_values_follow_std() {
    let sizes = [
        0.0,
        TINY,
        0.5,
        1.0,
        2.0,
        2.5,
        3.0,
        2000.0,
        2001.0,
        1.0 / EPS + 1.0,
        2.0 / EPS + 2.0,
        T::MAX,
        T::INFINITY,
        T::NAN,
    ];
    let values = || sizes.into_iter().flat_map(|size| [size, -size]);
    let agree = |ours: T, std: T, x: T, y: T| {
        if std.is_normal() && std.abs() != 1.0 || std.is_subnormal() {
            // The sweeps check the digits. This checks the sign and the size.
            assert!((ours / std - 1.0).abs() < 1e-5, "{x:e}, {y:e}: {ours:e}");
        } else {
            assert_eq!(format!("{ours:?}"), format!("{std:?}"), "{x:e}, {y:e}");
        }
    };
    type Function = fn(T) -> T;
    let pairs: [(Function, Function); 7] = [
        (math::exp, T::exp),
        (math::exp2, T::exp2),
        (math::ln, T::ln),
        (math::log2, T::log2),
        (math::atan, T::atan),
        (math::asin, |x| x.clamp(-1.0, 1.0).asin()),
        (math::acos, |x| x.clamp(-1.0, 1.0).acos()),
    ];
    for x in values() {
        pairs.iter().for_each(|(ours, std)| agree(ours(x), std(x), x, 0.0));
        values().for_each(|y| agree(math::powf(x, y), x.powf(y), x, y));
    }
    assert_same(v(math::tan(-0.0), math::tan(T::INFINITY)), v(-0.0, T::NAN));
}
