//! Shapes and grids as editors and engines save them.

use std::fmt::Debug;

use proptest::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use veer2d::grid::Grid;
use veer2d::shape::{AnyShape, Circle, Convex, Rect};
use veer2d::walk::{Obstacle, Walker};
use veer2d::{Tween, Vec2, Vec2f, vec2};

use crate::formats::from_text;

fn assert_loads<L: DeserializeOwned + PartialEq + Debug>(data: &Value, expected: &L) {
    for loaded in from_text::<L>(data) {
        assert_eq!(loaded.as_ref(), Ok(expected), "{data}");
    }
}

fn assert_refused<L: DeserializeOwned + Debug>(data: &Value, cause: &str) {
    for message in from_text::<L>(data).map(Result::unwrap_err) {
        assert!(message.contains(cause), "{data}: {message}");
    }
}

#[test]
fn a_rectangle_loads_from_a_corner_and_a_size() {
    let expected = Rect::from_corners(vec2(8.0, 4.0), vec2(40.0, 20.0));
    for data in [
        json!({"x": 8, "y": 4, "width": 32, "height": 16}),
        json!({"h": 16.0, "w": 32.0, "y": 4.0, "x": 8.0}),
        json!({"X": 8, "Y": 4, "Width": 32, "Height": 16}),
        json!({"min": {"x": 8, "y": 4}, "max": "40, 20"}),
    ] {
        assert_loads(&data, &expected);
        assert_loads(&json!({"Rect": data}), &AnyShape::Rect(expected));
    }
    for text in ["(x: 8, y: 4, w: 32, h: 16)", "Rect(x: 8.0, y: 4.0, width: 32.0, height: 16.0)"] {
        assert_eq!(ron::from_str(text), Ok(expected));
    }
}

#[test]
fn a_rectangle_that_could_mean_two_things_is_refused_by_its_cause() {
    for (data, cause) in [
        (json!([8, 4, 32, 16]), "ambiguous"),
        (json!([-8.5, 4.5, 32.5, 16.5]), "ambiguous"),
        (json!([[8, 4], [32, 16]]), "ambiguous"),
        (json!([[8.5, 4.5], [32.5, 16.5]]), "ambiguous"),
        (json!({"x": 8, "y": 4, "w": 32}), "missing field `height`"),
        (json!({"width": 32, "height": 16}), "missing field `x`"),
        (json!({"min": [0, 0]}), "missing field `max`"),
        (json!({"x": 8, "y": 4, "w": 32, "h": 1, "width": 2}), "duplicate field `width`"),
        (json!({"min": [0, 0], "max": [1, 1], "x": 8}), "not both"),
        (json!({"min": [0, 0], "w": 1, "h": 1}), "not both"),
        (json!({"x": 8, "y": 4, "w": -1, "h": 1}), "`width` must be finite and not negative"),
        (json!({"x": 8, "y": 4, "w": 1, "h": -1}), "`height` must be finite and not negative"),
        (json!({"x": 3e38, "y": 4, "w": 3e38, "h": 1}), "must be finite"),
        (json!({"x": 8, "y": 4, "w": 1, "h": 1, "rotation": 30}), "unknown field `rotation`"),
    ] {
        assert_refused::<Rect<Vec2f>>(&data, cause);
    }
}

#[test]
fn an_object_with_more_than_a_rectangle_is_refused_with_the_cure() {
    #[derive(Debug, Deserialize)]
    struct Object {
        #[serde(flatten)]
        _bounds: Rect,
    }
    for extra in ["id", "name", "serializedVersion"] {
        let data = json!({extra: 2, "x": 8, "y": 4, "width": 32, "height": 16});
        assert_refused::<Rect>(&data, &format!("unknown field `{extra}`"));
        assert_refused::<Rect>(&data, "a struct of your own");
        assert_refused::<Object>(&data, "unless it is flattened");
    }
}

#[test]
fn a_typed_value_needs_only_what_its_constructor_takes() {
    let ball = Circle::new(vec2(1.0, 2.0), 3.0);
    assert_loads(
        &json!({"shape": {"Circle": {"center": [1, 2], "radius": 3}}}),
        &Obstacle::new(ball),
    );
    assert_loads(&json!({"up": [0, -1], "gravity": 900}), &Walker::new(vec2(0.0, -1.0), 900.0));
    assert_loads(&json!({"from": 1, "to": 2, "duration": 3}), &Tween::new(1.0, 2.0, 3.0_f64));
    assert_refused::<Walker<Vec2>>(&json!({"up": [0, -1]}), "missing field `gravity`");
}

#[test]
fn a_flattened_rectangle_leaves_the_fields_beside_it_alone() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Spawn {
        x: f32,
        width: f32,
    }
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Room {
        #[serde(flatten)]
        bounds: Rect<Vec2f>,
        #[serde(flatten)]
        spawn: Spawn,
    }
    let bounds = Rect::from_corners(Vec2::ZERO, Vec2::ONE);
    let room = Room { bounds, spawn: Spawn { x: 5.0, width: 2.0 } };
    assert_loads(&json!({"min": [0, 0], "max": [1, 1], "x": 5, "width": 2}), &room);
}

#[test]
fn one_size_makes_square_cells() {
    for (size, side) in [(json!(16), 16.0), (json!(0.32), 0.32)] {
        let expected = Grid::new(vec2(0.0, 8.0), vec2(side, side)).unwrap();
        assert_loads(&json!({"origin": [0, 8], "cell_size": size}), &expected);
        assert_eq!(ron::from_str(&format!("(origin: (0, 8), cell_size: {size})")), Ok(expected));
    }
    assert_refused::<Grid<Vec2f>>(&json!({"origin": [0, 0], "cell_size": -16}), "must be positive");
    assert_refused::<Grid<Vec2f>>(&json!({"origin": 0, "cell_size": 16}), "expected 2 components");
}

#[test]
fn a_convex_outline_loads_however_it_was_drawn() {
    let corners = [vec2(0.0, 0.0), vec2(3.0, 0.0), vec2(3.0, 1.0)];
    for outline in [
        json!([[0, 0], [3, 1], [3, 0]]),
        json!([[0, 0], [3, 0], [3, 1], [0, 0]]),
        json!([[1, 0], [3, 0], [3, 0], [3, 0.5], [3, 1], [0, 0]]),
        json!([[0, 0], [1, 0.333_333_3], [3, 1], [3, 0]]),
    ] {
        let named: Vec<_> =
            outline.as_array().unwrap().iter().map(|it| json!({"x": it[0], "y": it[1]})).collect();
        for data in [json!({"corners": outline}), outline, json!(named)] {
            for loaded in from_text::<Convex<Vec2f>>(&data) {
                assert_eq!(loaded.unwrap().corners(), corners, "{data}");
            }
        }
    }
    let count =
        |outline: Value| serde_json::from_value::<Convex<Vec2f>>(outline).unwrap().corners().len();
    assert_eq!([json!([[1, 1], [1, 1]]), json!([[0, 0], [1, 1], [2, 2]])].map(count), [1, 2]);
}

#[test]
fn any_other_outline_is_refused_with_the_way_to_load_it() {
    let square = [[0, 0], [4, 0], [4, 4], [0, 4]];
    for (outline, cause) in [
        (json!([[0, 0], [4, 0], [1, 1], [0, 4]]), "concave"),
        (json!([[0, 0], [4, 0], [4, 4], [2, 3.999], [0, 4]]), "concave"),
        (json!([[0, 0], [4, 4], [4, 0], [0, 4]]), "cross itself"),
        (json!([square, square].concat()), "cross itself"),
        (json!([[0, 0], [4, 0], [9, 0], [4, 0], [0, 4]]), "concave"),
        (json!((0..9).map(|x| [x, x * x]).collect::<Vec<_>>()), "more than 8"),
        (json!(vec![[0, 0]; 257]), "more than 256"),
    ] {
        assert_refused::<Convex<Vec2f>>(&json!({"corners": outline}), cause);
        assert_refused::<Convex<Vec2f>>(&outline, "`polygon::edges`");
    }
}

macro_rules! redrawn_outlines_load {
    ($name:ident, $T:ident) => {
        proptest! {
            #![proptest_config(crate::seeded::config(256))]

            /// Whole corners and quarters of sides are exact, so the very same polygon must come back.
            #[test]
            fn $name(
                points in prop::collection::vec([-40..40, -40..40], 3..=8),
                extras in prop::collection::vec(prop::sample::subsequence(vec![0, 1, 2, 3, 4], 0..=5), 8),
                (start, is_reversed, is_closed) in any::<(usize, bool, bool)>(),
            ) {
                let points = points.iter().map(|&[x, y]| Vec2::new(x as $T + 2000.0, y as $T));
                let polygon = Convex::hull(points).unwrap();
                let corners = polygon.corners();
                let mut outline = Vec::new();
                for (index, &from) in corners.iter().enumerate() {
                    let quarter = (corners[(index + 1) % corners.len()] - from) / 4.0;
                    outline.push(from);
                    outline.extend(extras[index].iter().map(|&count| from + quarter * count as $T));
                }
                let start = start % outline.len();
                outline.rotate_left(start);
                if is_reversed {
                    outline.reverse();
                }
                outline.extend(is_closed.then_some(outline[0]));
                assert_loads(&json!({"corners": outline}), &polygon);
            }
        }
    };
}

redrawn_outlines_load!(every_f32_polygon_loads_from_any_drawing_of_it, f32);
redrawn_outlines_load!(every_f64_polygon_loads_from_any_drawing_of_it, f64);
