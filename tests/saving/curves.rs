//! Curves and their cursors. The samples are never edited: every release must load them.

use serde_json::json;
use veer2d::curve::{CubicBezier, CurveCursor};
use veer2d::{Vec2f, vec2};

type Saved = (CubicBezier<Vec2f>, CurveCursor);

#[test]
fn the_samples_load() {
    let line = CubicBezier::new(vec2(0.0, 1.5), vec2(1.0, 1.5), vec2(2.0, 1.5), vec2(3.0, 1.5));
    let from_json: Saved = serde_json::from_str(include_str!("v1/curves.json")).unwrap();
    assert_eq!(postcard::from_bytes(include_bytes!("v1/curves.postcard")), Ok(from_json));
    let (curve, mut cursor) = from_json;
    assert_eq!((curve, cursor.curve()), (line, 1));
    assert_eq!(cursor.advance(&[line; 2], 0.0).unwrap().position, vec2(0.75, 1.5));
    cursor.advance(&[line; 2], 0.123);
    crate::formats::assert_round_trip((curve, cursor));
}

#[test]
fn a_broken_curve_or_cursor_is_refused_by_name() {
    for t in [-0.1, 1.1] {
        let error = serde_json::from_value::<CurveCursor>(json!({"curve": 0, "t": t})).unwrap_err();
        assert!(error.to_string().contains("`t` must be from 0 to 1"));
    }
    let file = json!({"points": [[0, 0], [1e39, 0], [0, 0], [0, 0]]});
    let error = serde_json::from_value::<CubicBezier<Vec2f>>(file).unwrap_err();
    assert!(error.to_string().contains("`points` must be finite"));
}
