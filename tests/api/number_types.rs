//! `Vec2` of things other than floats, and conversions between them.

use std::collections::HashSet;
use std::num::Wrapping;

use num_traits::{ConstZero, Zero};
use veer2d::{Vec2, Vec2d, Vec2f, Vec2i, Vec2u, vec2};

#[test]
fn a_vector_holds_any_type() {
    let names = Vec2::new("a", "b").map(String::from).yx().with_x("c".into());
    assert_eq!(names.clone().into_iter().collect::<String>(), "ca");
    assert_eq!(names.with_y("d".into()).to_array(), ["c", "d"]);
    assert_eq!(<(u8, u8)>::from(Vec2::from_array([1, 2])), (1, 2));
    assert_eq!(HashSet::from([Vec2::new(1, 2), (1, 2).into(), [2, 1].into()]).len(), 2);
    assert_eq!(Vec2i::default(), Vec2::ZERO);
}

#[test]
fn indexing_reads_and_writes_components() {
    let mut cell = Vec2::new(1, 2);
    cell[0] += 10;
    cell[1] += 20;
    assert_eq!((cell[0], cell[1], cell.x), (11, 22, 11));
}

#[test]
#[should_panic(expected = "the index is 2")]
fn a_third_component_is_out_of_bounds() {
    let _ = vec2(1.0, 2.0)[2];
}

#[test]
fn constants_have_their_values() {
    let signed = [Vec2i::ONE, Vec2::X, Vec2::Y, Vec2::NEG_ONE, Vec2::NEG_X, Vec2::NEG_Y];
    assert_eq!(signed.map(Vec2::to_array), [[1, 1], [1, 0], [0, 1], [-1, -1], [-1, 0], [0, -1]]);
    assert_eq!([Vec2u::MIN, Vec2u::MAX], [0, u32::MAX].map(Vec2::splat));
    let floats = [Vec2f::MIN, Vec2::INFINITY, Vec2::NEG_INFINITY];
    assert_eq!(floats, [f32::MIN, f32::INFINITY, f32::NEG_INFINITY].map(Vec2::splat));
    assert!(Vec2d::NAN.into_iter().all(f64::is_nan));
}

#[test]
fn iterators_sum_and_multiply() {
    let cells = [Vec2::new(2, 3), Vec2::new(4, 5)];
    assert_eq!(cells.iter().sum::<Vec2i>(), Vec2::new(6, 8));
    assert_eq!(cells.iter().product::<Vec2i>(), Vec2::new(8, 15));
    assert!(<Vec2i as ConstZero>::ZERO.is_zero() && !Vec2i::X.is_zero() && !Vec2i::Y.is_zero());
}

#[test]
fn unsigned_distances_work_in_either_order() {
    let (a, b) = (Vec2::<u8>::new(1, 9), Vec2::new(4, 5));
    for (a, b) in [(a, b), (b, a)] {
        assert_eq!(
            [a.distance_squared(b), a.manhattan_distance(b), a.chebyshev_distance(b)],
            [25, 7, 4]
        );
    }
    assert_eq!((a.abs(), a.with_x(0).sign()), (a, Vec2::Y));
}

#[test]
fn wrapping_numbers_wrap() {
    let near_the_top = Vec2::new(250_u8, 1).map(Wrapping);
    assert_eq!((near_the_top + Vec2::ONE * Wrapping(10)).map(|c| c.0), Vec2::new(4, 11));
}

#[test]
fn try_cast_refuses_nan_and_what_does_not_fit() {
    assert_eq!(vec2(-0.9, 2.9).try_cast(), Some(Vec2u::new(0, 2)));
    assert_eq!(vec2(0.0, 2_147_483_648.0).try_cast::<i32>(), None);
    assert_eq!(Vec2::new(-1, 0).try_cast::<u64>(), None);
    assert_eq!(vec2(0.0, f32::NAN).try_cast::<i32>(), None);
    assert_eq!(vec2(0.0, f32::NAN).try_cast::<f64>(), None);
    assert_eq!(Vec2d::MAX.try_cast::<f32>(), None);
    assert_eq!(Vec2d::INFINITY.try_cast(), Some(Vec2f::INFINITY));
    assert_eq!(Vec2::splat(u64::MAX).try_cast(), Some(Vec2::splat(i128::from(u64::MAX))));
}

#[test]
fn fixed_point_numbers_work() {
    let fixed = |x, y| vec2(x, y).map(fixed::types::I16F16::from_num);
    let (a, b) = (fixed(1.5, -2.0), fixed(0.25, 4.0));
    assert_eq!(Vec2::ZERO + a * b.y - Vec2::X, fixed(5.0, -8.0));
    assert_eq!(Vec2::new(a.dot(b), a.distance_squared(b)), fixed(-7.625, 37.5625));
    assert_eq!(
        [a.perp(), a.abs(), a.sign(), a.max(b)],
        [fixed(2.0, 1.5), fixed(1.5, 2.0), fixed(1.0, -1.0), fixed(1.5, 4.0)]
    );
    assert_eq!(a.to_string().parse(), Ok(a));
}
