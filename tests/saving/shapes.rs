//! The shapes. Their samples are never edited: every release must load them.

use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use veer2d::shape::*;
use veer2d::walk::Obstacle;
use veer2d::{Vec2, Vec2d, Vec2f, vec2};

use crate::formats::assert_round_trip;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Level {
    rect: Rect<Vec2f>,
    segment: Segment<Vec2f>,
    circle: Circle<Vec2d, f64>,
    capsule: Capsule<emath::Pos2>,
    convex: Convex<Vec2f>,
    mixed: Vec<AnyShape<Vec2f>>,
}

fn level() -> Level {
    let (a, b) = (vec2(1.5, -0.1), vec2(-3.0, 4.0));
    let (rect, segment) = (Rect::from_corners(a, b), Segment::new(a, b));
    let convex = Convex::hull([a, b, vec2(5.0, 5.0), vec2(0.0, 0.0)]).unwrap();
    Level {
        rect,
        segment,
        circle: Circle::new(Vec2::new(0.1, -1e300), 2.5),
        capsule: Capsule::new(emath::pos2(0.0, 0.5), emath::pos2(0.0, 1.5), 0.5),
        convex,
        mixed: vec![
            rect.into(),
            segment.into(),
            Circle::new(a, 0.0).into(),
            Capsule::new(a, b, 1.0).into(),
            convex.into(),
        ],
    }
}

#[test]
fn the_samples_load() {
    assert_eq!(serde_json::from_str::<Level>(include_str!("v1/shapes.json")).unwrap(), level());
    assert_eq!(
        postcard::from_bytes::<Level>(include_bytes!("v1/shapes.postcard")).unwrap(),
        level()
    );
    assert_round_trip(level());
}

#[test]
fn a_shape_that_is_inside_out_or_not_finite_is_refused_by_name() {
    let faults = [
        ("/rect/min", json!([2, 0]), "a Rect must not be inside out"),
        ("/rect/max", json!([2, -1]), "a Rect must not be inside out"),
        ("/rect/max", json!([2, 1e39]), "`max` must be finite"),
        ("/segment/b", json!([1e39, 0]), "a Segment's"),
        ("/circle/radius", json!(-1), "a Circle's `radius`"),
        ("/capsule/radius", json!(-1), "a Capsule's `radius`"),
        ("/capsule/a", json!([1e39, 0]), "a Capsule's `a`"),
        ("/convex/corners", json!([]), "a Convex must have `corners`"),
        ("/convex/corners", json!([[0, 0], [4, 0], [1, 1], [0, 4]]), "concave"),
        ("/convex/corners", json!([[0, 0], [5, 3], [-1, 3], [4, 0], [2, 5]]), "concave"),
        ("/convex/corners", json!([[0, 0], [1e39, 0]]), "`corners` must be finite"),
        ("/convex/corners", json!((0..9).map(|x| [x, x * x]).collect::<Vec<_>>()), "more than 8"),
        ("/convex/corners", json!(7), "a list of 1 to 8 corners"),
        ("/mixed/2/Circle/center", json!([1e39, 0]), "a Circle's `center`"),
        ("/mixed/2", json!({"Ellipse": 1}), "unknown variant `Ellipse`"),
        ("/rect", json!({"size": [1, 1]}), "unknown field `size`"),
    ];
    for (place, value, cause) in faults {
        let mut file: Value = serde_json::to_value(level()).unwrap();
        *file.pointer_mut(place).unwrap() = value;
        let message = serde_json::from_value::<Level>(file).expect_err(place).to_string();
        assert!(message.contains(cause), "{place}: {message}");
    }
}

#[test]
fn a_shape_with_a_nan_loads_as_it_was_saved() {
    for gone in [Vec2::NAN, vec2(f32::NAN, 1.0), vec2(1.0, f32::NAN)] {
        let shapes: [AnyShape<Vec2>; 6] = [
            Rect::from_corners(Vec2::ONE, gone).into(),
            Segment::new(Vec2::ONE, gone).into(),
            Circle::new(gone, 1.0).into(),
            Circle::new(Vec2::ONE, f32::NAN).into(),
            Capsule::new(Vec2::ONE, gone, 1.0).into(),
            Convex::rotated_rect(gone, Vec2::ONE, 1.0).into(),
        ];
        let saved = shapes.map(|shape| Obstacle::new(shape).moved_by(gone));
        let loaded: [[Obstacle<Vec2>; 6]; 3] = [
            postcard::from_bytes(&postcard::to_allocvec(&saved).unwrap()).unwrap(),
            ron::from_str(&ron::to_string(&saved).unwrap()).unwrap(),
            crate::formats::through_cbor(&saved).unwrap(),
        ];
        // A NaN is not equal to itself.
        loaded.iter().for_each(|loaded| assert_eq!(format!("{loaded:?}"), format!("{saved:?}")));
    }
    let typed: Rect = ron::from_str("(min: (0, 0), max: (NaN, 1))").unwrap();
    assert!(!typed.overlaps(Circle::new(Vec2::ZERO, 9.0)) && typed.min().is_nan());
    assert!(ron::from_str::<Convex>("(corners: [(0, 0), (NaN, 1), (1, 0)])").is_err());
}

/// serde reads such an enum into a buffer first, which then calls itself text. 0.1.1 wrote the sample.
#[test]
fn shapes_in_a_tagged_enum_load_from_message_pack() {
    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(tag = "kind")]
    enum Thing {
        Wall { shape: AnyShape<Vec2> },
    }
    let (a, b) = (vec2(8.0, 4.0), vec2(32.0, 16.0));
    let hull = |points: &[Vec2]| Convex::hull(points.iter().copied()).unwrap().into();
    let shapes =
        [Rect::from_corners(a, b).into(), hull(&[a, b, Vec2::Y]), hull(&[a, b]), hull(&[a])];
    let loaded: Vec<Thing> = rmp_serde::from_slice(include_bytes!("v1/tagged.msgpack")).unwrap();
    assert_eq!(loaded, shapes.map(|shape| Thing::Wall { shape }));
}

#[test]
fn a_polygon_may_start_at_any_corner() {
    let loaded: Convex<Vec2f> =
        serde_json::from_str(r#"{"corners": [[4, 0], [0, 4], [0, 0]]}"#).unwrap();
    assert_eq!(loaded.corners(), [vec2(0.0, 0.0), vec2(4.0, 0.0), vec2(0.0, 4.0)]);
}

proptest! {
    #![proptest_config(crate::seeded::config(256))]

    #[test]
    fn every_hull_loads_unchanged_even_if_it_is_almost_a_line(
        points in prop::collection::vec([-9.0..9.0, -1.0..1.0], 1..=8),
        thinness in 0..20,
        slope in -3.0..3.0,
    ) {
        let points = points.iter().map(|&[x, y]| Vec2d::new(x, x * slope + y * 0.1_f64.powi(thinness)));
        let (double, single) = (Convex::hull(points.clone()).unwrap(), Convex::hull(points.map(Vec2::cast::<f32>)).unwrap());
        assert_round_trip([double, double.translate([2e4, 0.0])]);
        assert_round_trip([single, single.translate([2e4, 0.0])]);
    }
}
