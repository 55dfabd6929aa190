//! No format drops the end of a list that is too long.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use veer2d::curve::{CubicBezier, CurveCursor};
use veer2d::grid::Grid;
use veer2d::shape::*;
use veer2d::transform::Transform;
use veer2d::walk::{Obstacle, Walker};
use veer2d::*;

use crate::formats::{assert_round_trip, from_text, through_cbor};

/// The data loads, but not once the list at `place` has any more items. Gives the longer files.
fn assert_whole<L: DeserializeOwned + Debug>(data: &Value, place: &str) -> Vec<Value> {
    from_text::<L>(data).into_iter().for_each(|loaded| drop(loaded.unwrap()));
    let mut with_null = data.clone();
    with_null.pointer_mut(place).unwrap().as_array_mut().unwrap().push(Value::Null);
    assert!(serde_json::from_str::<L>(&with_null.to_string()).is_err(), "{with_null}");
    let surpluses = [vec![json!(5)], vec![json!([1, 2]); 3], vec![json!("note"), json!({"x": 1})]];
    let refuse = |surplus: Vec<Value>| {
        let mut longer = data.clone();
        let list = longer.pointer_mut(place).unwrap().as_array_mut().unwrap();
        list.extend(surplus);
        for message in from_text::<L>(&longer).map(Result::unwrap_err) {
            assert!(message.contains("invalid length"), "{longer}: {message}");
        }
        longer
    };
    surpluses.map(refuse).to_vec()
}

/// CBOR has no list form of a struct, so this is for what is always a list.
fn assert_whole_in_cbor_too<L: DeserializeOwned + Debug>(data: &Value, place: &str) {
    through_cbor::<L>(data).unwrap();
    for longer in assert_whole::<L>(data, place) {
        let message = through_cbor::<L>(&longer).unwrap_err();
        assert!(message.contains("invalid length"), "{longer}: {message}");
    }
}

#[test]
fn a_transform_with_a_decimal_comma_or_of_nine_numbers_is_refused() {
    let cause = "invalid length, expected a list of only 6 items";
    for numbers in [json!([2, 0, 0, 2, 320, 5, 240]), json!([1, 0, 0, 0, 1, 0, 5, 6, 1])] {
        for message in from_text::<Transform>(&numbers).map(Result::unwrap_err) {
            assert!(message.contains(cause), "{message}");
        }
    }
    let message = ron::from_str::<Transform>("(2, 0, 0, 2, 320,5, 240)").unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn every_list_of_a_fixed_length_is_read_to_its_end() {
    let point = json!([1.0, 0.0]);
    assert_whole_in_cbor_too::<Vec2f>(&point, "");
    assert_whole_in_cbor_too::<Dir>(&point, "");
    assert_whole_in_cbor_too::<Transform>(&json!([2.0, 0.0, 0.0, 2.0, 320.5, 240.0]), "");
    let curve = json!({"points": [point, point, point, point]});
    assert_whole_in_cbor_too::<CubicBezier<Vec2f>>(&curve, "/points");
    assert_whole_in_cbor_too::<CubicBezier<Vec2f>>(&curve, "/points/3");

    let tween = serde_json::to_value(Tween::new([0.0, 1.0], [2.0, 3.0], 1.0)).unwrap();
    for place in ["/from", "/to"] {
        assert_whole_in_cbor_too::<Tween<[f32; 2]>>(&tween, place);
        assert_whole_in_cbor_too::<Tween<glam::Vec2>>(&tween, place);
    }
}

#[test]
fn every_struct_that_is_given_as_a_list_is_read_to_its_end() {
    let (zero, up) = (json!([0, 0]), json!([0, 1]));
    assert_whole::<Segment<Vec2f>>(&json!([zero, up]), "");
    assert_whole::<Circle<Vec2f>>(&json!([zero, 1]), "");
    assert_whole::<Capsule<Vec2f>>(&json!([zero, up, 1]), "");
    assert_whole::<Convex<Vec2f>>(&json!([[zero, up]]), "");
    assert_whole::<AnyShape<Vec2f>>(&json!({"Segment": [zero, up]}), "/Segment");
    assert_whole::<Grid<Vec2f>>(&json!([zero, [1, 1]]), "");
    assert_whole::<CubicBezier<Vec2f>>(&json!([[zero, up, zero, up]]), "");
    assert_whole::<CurveCursor>(&json!([0, 0.5]), "");
    assert_whole::<Spring>(&json!([1, 1]), "");
    assert_whole::<Steering>(&json!([1, 1]), "");
    assert_whole::<Tween<f32>>(&json!([0, 1, 2, 0, "Linear", "Once"]), "");
    assert_whole::<Mover<Vec2f>>(&json!([up, zero]), "");
    assert_whole::<PathCursor>(&json!([0, 1, 0]), "");
    assert_whole::<PathStep<Vec2f>>(&json!([zero, up, 1]), "");
    assert_whole::<Intercept<Vec2f>>(&json!([1, up]), "");
    assert_whole::<Walker<Vec2f>>(&json!([up, 10, 0.5, 0]), "");
    assert_whole::<Obstacle<Vec2f>>(&json!([{"Circle": [zero, 1]}, false, zero, 0, zero]), "");
}

#[test]
fn a_tween_of_a_struct_with_aliases_still_loads() {
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    struct Place {
        #[serde(alias = "left")]
        x: f32,
        y: f32,
    }
    impl From<[f32; 2]> for Place {
        fn from([x, y]: [f32; 2]) -> Self {
            Self { x, y }
        }
    }
    impl From<Place> for [f32; 2] {
        fn from(place: Place) -> Self {
            [place.x, place.y]
        }
    }
    assert_round_trip(Tween::new(Place { x: 1.0, y: 2.0 }, Place { x: 3.0, y: 4.0 }, 1.0));
}
