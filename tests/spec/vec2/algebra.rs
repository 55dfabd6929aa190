//! Operators, products and the methods that work per component.

use crate::spec::support::*;

#[test]
fn operators_work_per_component_in_every_form() {
    macro_rules! forms {
        ($a:ident, $b:ident, $op:tt, $assign:tt) => {
            let (expected, scaled) = (v($a.x $op $b.x, $a.y $op $b.y), v($a.x $op $b.x, $a.y $op $b.x));
            let (a, b, scalar) = (&$a, &$b, &$b.x);
            let mut assigned = [$a; 4];
            assigned[0] $assign *b;
            assigned[1] $assign b;
            assigned[2] $assign *scalar;
            assigned[3] $assign scalar;
            for result in [*a $op *b, a $op *b, *a $op b, a $op b, assigned[0], assigned[1]] {
                assert_same(result, expected);
            }
            for result in [*a $op *scalar, a $op *scalar, *a $op scalar, a $op scalar, assigned[2], assigned[3]] {
                assert_same(result, scaled);
            }
        };
    }
    check((vectors(any_float()), vectors(any_float())), |(a, b)| {
        forms!(a, b, +, +=);
        forms!(a, b, -, -=);
        forms!(a, b, *, *=);
        forms!(a, b, /, /=);
        forms!(a, b, %, %=);
        assert_same(-a, v(-a.x, -a.y));
        assert_same(-&a, v(-a.x, -a.y));
    });
}

#[test]
fn a_number_can_stand_on_the_left() {
    macro_rules! forms {
        ($number:ident $op:tt $vector:ident) => {
            let expected = v($number $op $vector.x, $number $op $vector.y);
            let (number, vector) = (&$number, &$vector);
            for result in [*number $op *vector, number $op *vector, *number $op vector, number $op vector] {
                assert_same(result, expected);
            }
        };
    }
    check((any_float(), vectors(any_float())), |(number, a)| {
        forms!(number + a);
        forms!(number - a);
        forms!(number * a);
        forms!(number / a);
    });
}

#[test]
fn extend_keeps_each_number_in_its_place() {
    check((vectors(any_float()), any_float()), |(a, depth)| {
        let (x, y, z) = a.extend(depth);
        assert_same(v(x, y), a);
        assert_same(z, depth);
    });
}

#[test]
fn products_of_whole_numbers_are_exact() {
    check([-1000..1000_i16, -1000..1000, -1000..1000, -1000..1000], |whole| {
        let ([ax, ay, bx, by], float) = (whole.map(i32::from), whole.map(T::from));
        let (a, b) = (v(float[0], float[1]), v(float[2], float[3]));
        let (dx, dy) = ((ax - bx).abs(), (ay - by).abs());
        assert_eq!(a.dot(b), (ax * bx + ay * by) as T);
        assert_eq!(a.perp_dot(b), (ax * by - ay * bx) as T);
        assert_eq!(a.perp().dot(b), a.perp_dot(b));
        assert_eq!(a.distance_squared(b), (dx * dx + dy * dy) as T);
        assert_eq!(a.manhattan_distance(b), (dx + dy) as T);
        assert_eq!(a.chebyshev_distance(b), dx.max(dy) as T);
        assert_eq!((a.element_sum(), a.element_product()), ((ax + ay) as T, (ax * ay) as T));
    });
}

#[test]
fn per_component_functions_equal_those_of_std() {
    check((vectors(any_float()), vectors(any_float())), |(a, b)| {
        assert_same(a.floor(), a.map(T::floor));
        assert_same(a.ceil(), a.map(T::ceil));
        assert_same(a.round(), a.map(T::round));
        assert_same(a.trunc(), a.map(T::trunc));
        assert_same(a.fract(), a.map(T::fract));
        assert_same(a.recip(), a.map(T::recip));
        assert_same(a.abs(), a.map(T::abs));
        assert_same(a.copysign(b), a.zip_map(b, |a, b| if b.is_nan() { b } else { a.copysign(b) }));
        assert_same(a.midpoint(b), a.zip_map(b, T::midpoint));
        assert_same(a.div_euclid(b), a.zip_map(b, T::div_euclid));
        assert_same(a.rem_euclid(b), a.zip_map(b, T::rem_euclid));
        assert_same(a.sign(), a.map(|c| if c == 0.0 { c } else { c.signum() }));
        assert_eq!(a.is_finite(), a.into_iter().all(T::is_finite));
        assert_eq!(a.is_nan(), a.into_iter().any(T::is_nan));
    });
}

#[test]
fn min_max_and_clamp_pick_components_and_max_wins() {
    check((vectors(finite()), vectors(finite()), vectors(finite())), |(a, b, c)| {
        assert_eq!(a.min(b), a.zip_map(b, T::min));
        assert_eq!(a.max(b), a.zip_map(b, T::max));
        assert_eq!((a.min_element(), a.max_element()), (a.x.min(a.y), a.x.max(a.y)));
        assert_eq!(a.clamp(b, c), a.zip_map(b, T::max).zip_map(c, T::min));
    });
}

#[test]
fn snap_finds_the_nearest_multiple() {
    check((points(), sized(0.01, 50.0)), |(a, step)| {
        let snapped = a.snap(step);
        assert_near(snapped, a, step / 2.0 + 200.0 * EPS);
        assert_near(snapped / step, (snapped / step).round(), 1e4 * 2.0 * EPS);
        assert_eq!(a.snap(-step), snapped);
    });
    assert_eq!(v(2.5, -2.5).snap(5.0), v(5.0, -5.0));
}

#[test]
fn snap_to_a_step_of_zero_or_a_tiny_one_changes_nothing() {
    check((vectors(finite()), sized(1.0, ORDINARY)), |(a, large)| {
        assert_same(a.snap(0.0), a);
        assert_same(V::splat(large).snap(large * EPS / 3.0), V::splat(large));
        assert_same(V::splat(large).snap(TINY), V::splat(large));
    });
}

#[test]
fn the_sign_of_a_nan_does_not_leak() {
    assert_same(V::ONE.copysign(v(T::NAN, -T::NAN)), V::NAN);
}
