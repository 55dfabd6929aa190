//! Overflow-aware arithmetic and tiles, against wider integers.

use proptest::prelude::*;
use veer2d::{Vec2, Vec2i};

proptest! {
    #![proptest_config(crate::seeded::config(256))]

    #[test]
    fn overflow_is_reported_clamped_or_wrapped(a: [i8; 2], b: [i8; 2], small in 1..64_i8) {
        let (a, b) = (Vec2::from(a), Vec2::from(b) / small);
        let (wide_a, wide_b) = (a.cast::<i32>(), b.cast::<i32>());
        let results = [
            (wide_a + wide_b, a.checked_add(b), a.saturating_add(b), a.wrapping_add(b)),
            (wide_a - wide_b, a.checked_sub(b), a.saturating_sub(b), a.wrapping_sub(b)),
            (wide_a * wide_b, a.checked_mul(b), a.saturating_mul(b), a.wrapping_mul(b)),
        ];
        for (exact, checked, saturated, wrapped) in results {
            let clamped = exact.map(|c| c.clamp(-128, 127));
            prop_assert_eq!(saturated.cast(), clamped);
            prop_assert_eq!(checked, (clamped == exact).then_some(saturated));
            prop_assert_eq!(wrapped, exact.map(|c| c as i8));
        }
    }

    #[test]
    fn wide_distances_are_exact_for_32_bits(a: [i32; 2], b: [i32; 2]) {
        let exact: i128 = (0..2).map(|axis| (i128::from(a[axis]) - i128::from(b[axis])).pow(2)).sum();
        let (a, b) = (Vec2::from(a), Vec2::from(b));
        prop_assert_eq!(a.distance_squared_wide(b), exact as u128);
        let unsigned = |v: Vec2i| v.map(|c| c.abs_diff(i32::MIN));
        prop_assert_eq!(unsigned(b).distance_squared_wide(unsigned(a)), exact as u128);
    }

    #[test]
    fn a_point_is_in_the_tile_that_integer_division_gives(point: [i16; 2], size in 1..99_i16) {
        let (point, tile) = (Vec2::from(point), Vec2::from(point.map(|c| i32::from(c.div_euclid(size)))));
        prop_assert_eq!(point.cast::<f32>().to_tile(size.into()), tile);
        prop_assert_eq!(point.cast::<f64>().to_tile(size.into()), tile);
    }

    #[test]
    fn the_centre_of_a_tile_is_in_it(tile: [i32; 2], size in 0.001..1000_f32) {
        let (tile, near) = (Vec2::from(tile), Vec2::from(tile) % 4_000_000);
        prop_assert_eq!(near.tile_center(size).to_tile(size), near);
        prop_assert_eq!(tile.tile_center(f64::from(size)).to_tile(size.into()), tile);
    }
}

#[test]
fn wide_distances_saturate_only_when_they_must() {
    assert_eq!(Vec2::<i64>::MIN.distance_squared_wide(Vec2::MAX), u128::MAX);
    assert_eq!(Vec2::<i128>::MIN.distance_squared_wide(Vec2::MAX), u128::MAX);
    assert_eq!(Vec2::<u128>::MAX.distance_squared_wide(Vec2::MAX - Vec2::new(3, 4)), 25);
}

#[test]
fn tiles_saturate_and_see_the_smallest_negative_number() {
    assert_eq!(Vec2::new(1e30_f32, -1e30).to_tile(1.0), Vec2::new(i32::MAX, i32::MIN));
    assert_eq!(Vec2::new(-1e-45_f32, 1e-45).to_tile(16.0), Vec2::NEG_X);
    assert_eq!(Vec2::new(-0.0, f32::NAN).to_tile(16.0), Vec2::ZERO);
    assert_eq!(Vec2::new(0.0_f32, 1.0).to_tile(0.0), Vec2::new(0, i32::MAX));
}

#[test]
fn a_wide_distance_widens_before_it_squares() {
    assert_eq!(Vec2i::ZERO.distance_squared_wide(Vec2i::new(46_341, 0)), 2_147_488_281);
    assert_eq!(Vec2i::MIN.distance_squared_wide(Vec2i::MAX), 36_893_488_130_239_234_050);
}
