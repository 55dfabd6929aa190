//! `nearest`.

use veer2d::nearest;

use crate::spec::support::*;

#[test]
fn nearest_is_the_first_minimum_in_range_and_skips_nan() {
    let cell = (-5..5_i8, -5..5_i8);
    check(
        (vec_of(proptest::option::of(cell.clone()), 0..20), cell, -1..8_i8),
        |(cells, at, range)| {
            let squared =
                |(x, y): (i8, i8)| i32::from(x - at.0).pow(2) + i32::from(y - at.1).pow(2);
            let expected = (0..cells.len())
                .filter_map(|index| Some((squared(cells[index]?), index)))
                .filter(|&(squared, _)| range >= 0 && squared <= i32::from(range).pow(2))
                .min();
            let point = |(x, y): (i8, i8)| v(x.into(), y.into());
            let points = cells.iter().map(|cell| cell.map_or(v(T::NAN, 0.0), point));
            assert_eq!(nearest(points, point(at), range.into()), expected.map(|(_, index)| index));
            let found = veer2d::nearest_by(&cells, point(at), range.into(), |cell| {
                cell.map_or(V::NAN, point)
            });
            assert_eq!(
                found.map(std::ptr::from_ref),
                expected.map(|(_, index)| &raw const cells[index])
            );
        },
    );
}
