//! Positions and tiles.

use veer2d::Vec2i;

use crate::spec::support::*;

#[test]
fn tiles_round_down_and_not_towards_zero() {
    assert_eq!(v(-0.5, 0.5).to_tile(1.0), Vec2i::new(-1, 0));
}

#[test]
fn a_tile_starts_at_its_corner_and_not_a_float_sooner() {
    assert_eq!(v(4.8, 0.0).snap(0.32).to_tile(0.32), Vec2i::new(15, 0));
    let indices = prop_oneof![-99..99, -4_000_000..4_000_000];
    check_n(4000, (indices, sized(1e-3, 1e3)), |(index, size)| {
        let corner = index as T * size;
        let tiles = Vec2i::new(index, index - 1);
        assert_eq!(v(corner, corner.next_down()).to_tile(size), tiles);
        assert_eq!(v(-corner, -corner.next_down()).to_tile(-size), tiles);
    });
}
