//! Positions and tiles.

use veer2d::Vec2i;

use crate::spec::support::*;

#[test]
fn tiles_round_down_and_not_towards_zero() {
    assert_eq!(v(-0.5, 0.5).to_tile(1.0), Vec2i::new(-1, 0));
}
