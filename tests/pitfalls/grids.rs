use veer2d::{Vec2i, vec2};

#[test]
fn a_wide_distance_widens_before_it_squares() {
    assert_eq!(Vec2i::ZERO.distance_squared_wide(Vec2i::new(46_341, 0)), 2_147_488_281);
    assert_eq!(Vec2i::MIN.distance_squared_wide(Vec2i::MAX), 36_893_488_130_239_234_050);
}

#[test]
fn tiles_round_down_and_not_towards_zero() {
    assert_eq!(vec2(-0.5, 0.5).to_tile(1.0), Vec2i::new(-1, 0));
}

#[cfg(feature = "serde")]
#[test]
fn both_file_shapes_load() {
    for json in ["[1, 2]", r#"{"x": 1, "y": 2}"#] {
        assert_eq!(serde_json::from_str(json).ok(), Some(vec2(1.0, 2.0)));
    }
}
