//! `Transform`. Its samples are never edited: every release must load them.

use veer2d::transform::Transform;

const NUMBERS: [f32; 6] = [2.0, 0.5, -0.1, -3.0, 100.0, 7.25];

#[test]
fn the_samples_load() {
    let transform = Transform::from_array(NUMBERS);
    assert_eq!(serde_json::from_str(include_str!("v1/transform.json")).ok(), Some(transform));
    assert_eq!(postcard::from_bytes(include_bytes!("v1/transform.postcard")), Ok(transform));
    crate::formats::assert_round_trip(transform);
}

#[test]
fn glams_json_loads_and_an_infinity_is_refused_by_name() {
    let json = serde_json::to_string(&glam::Affine2::from_cols_array(&NUMBERS)).unwrap();
    assert_eq!(serde_json::from_str(&json).ok(), Some(Transform::from_array(NUMBERS)));
    let error =
        serde_json::from_value::<Transform>(serde_json::json!([1, 0, 0, 1, 1e39, 0])).unwrap_err();
    assert!(error.to_string().contains("a Transform must be finite"));
}
