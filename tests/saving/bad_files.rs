//! A bad file gets an error that names the cause.

use proptest::prelude::*;
use proptest::sample::select;
use serde::Deserialize;
use serde::de::value::{self, MapDeserializer};
use serde_json::{Value, json};
use veer2d::grid::Grid;
use veer2d::{Vec2, vec2};

use crate::version_1::{SavedGame, game};

fn complaint(json: &str) -> String {
    serde_json::from_str::<Vec2>(json).expect_err("it is bad").to_string()
}

#[test]
fn a_bad_vector_is_refused_by_its_cause() {
    let causes = [
        ("[]", "invalid length 0"),
        ("[1]", "invalid length 1, expected 2 components"),
        ("[1, 2, 3]", "invalid length 3"),
        ("[1,5, 2,5]", "invalid length 4"),
        (r#"{"x": 1}"#, "missing field `y`"),
        (r#"{"y": 1}"#, "missing field `x`"),
        (r#"{"x": 1, "y": 2, "y": 3}"#, "duplicate field `y`"),
        (r#"{"x": 1, "y": 2, "z": 3}"#, "unknown field `z`"),
        (r#"["1,5", 2]"#, r#"string "1,5", expected f32"#),
        ("[null, 2]", "null, expected f32"),
        ("7", "expected 2 components"),
        (r#"{"x": 1, "X": 2}"#, "duplicate field `x`"),
        (r#""1,5; 2,5""#, "decimal comma"),
        (r#""(1, 2, 3)""#, "found 3"),
        (r#""(1, 1e39)""#, "the y component"),
    ];
    for (json, cause) in causes {
        assert!(complaint(json).contains(cause), "{json}: {}", complaint(json));
    }
    assert!(toml::from_str::<std::collections::BTreeMap<String, Vec2>>("at = [1, 2, 3]").is_err());
    assert!(ron::from_str::<Vec2>("(1, 2, 3)").is_err());

    let numbered = MapDeserializer::<_, value::Error>::new([(0, 1.0), (1, 2.0)].into_iter());
    let message = Vec2::<f32>::deserialize(numbered).unwrap_err().to_string();
    assert!(message.ends_with("expected `x` or `y`"), "{message}");
}

#[test]
fn a_string_that_could_be_one_number_is_refused_with_the_cure() {
    for text in ["24,5", " -1,5 ", "1,200", "1,200.5", "1.200,5", "1 200", "1,5E+03", "'0,25'"] {
        let message = complaint(&json!(text).to_string());
        assert!(message.contains("write") && message.contains("`24, 5` or `(24, 5)`"), "{message}");
    }
    for text in ["24, 5", "(24,5)", "24;5", "24 5", "24.0,5", "24,5.0", "24,+5", "x=24,y=5"] {
        assert_eq!(serde_json::from_value(json!(text)).ok(), Some(vec2(24.0, 5.0)), "{text}");
    }
    let grid = serde_json::from_value::<Grid<Vec2>>(json!({"origin": [0, 0], "cell_size": "1,5"}));
    assert!(grid.unwrap_err().to_string().contains("could be one number"));
}

proptest! {
    #![proptest_config(crate::seeded::config(256))]

    #[test]
    fn no_number_loads_as_a_vector_however_a_locale_writes_it(
        (sign, whole) in (select(vec!["", "-"]), prop_oneof![0..1000_u32, 0..10_000_000_u32]),
        fraction in prop::option::of(0..10_000_u32),
        (separator, mark) in select(vec![("", ","), (".", ","), (" ", ","), (",", "."), (" ", ".")]),
    ) {
        let digits = whole.to_string();
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        let fraction = fraction.map_or(String::new(), |digits| format!("{mark}{digits}"));
        let text = format!("{sign}{}{fraction}", groups.join(separator));
        prop_assert!(serde_json::from_value::<Vec2<f32>>(json!(text)).is_err(), "{text}");
        prop_assert!(serde_json::from_value::<Vec2<f64>>(json!(text)).is_err(), "{text}");
    }
}

#[test]
fn a_value_that_breaks_an_invariant_is_refused_by_name() {
    let faults = [
        ("/dir", json!([1, 1]), "a Dir must be a unit vector"),
        ("/dir", json!([0, 0]), "a Dir must be a unit vector"),
        ("/spring/angular_frequency", json!(-1), "`angular_frequency`"),
        ("/spring/angular_frequency", json!(1e300), "`angular_frequency`"),
        ("/spring/damping_ratio", json!(-1), "`damping_ratio`"),
        ("/spring", json!({"angular_frequency": 1}), "missing field `damping_ratio`"),
        ("/spring", json!({"mass": 1}), "unknown field `mass`"),
        ("/steering/max_speed", json!(-1), "`max_speed`"),
        ("/steering/max_acceleration", json!(-1), "`max_acceleration`"),
        ("/fade/duration", json!(-1), "`duration` must"),
        ("/fade/elapsed", json!(-1), "`elapsed`"),
        ("/fade/elapsed", json!(0.31), "`elapsed`"),
        ("/slide/elapsed", json!(4.1), "`elapsed`"),
        ("/slide/ease", json!("Wobble"), "unknown variant `Wobble`"),
        ("/mover/position", json!([1e300, 0]), "`position` must"),
        ("/mover/remainder", json!([0, 0.001]), "`remainder`"),
        ("/mover/remainder", json!([-1, 0]), "`remainder`"),
        ("/cursor/distance", json!(-1), "`distance`"),
        ("/step/direction", json!([2, 0]), "`direction`"),
        ("/step/leftover", json!(-1), "`leftover`"),
        ("/hit/time", json!(-1), "`time`"),
    ];
    for (place, value, cause) in faults {
        let mut file: Value = serde_json::to_value(game()).unwrap();
        *file.pointer_mut(place).unwrap() = value;
        let message = serde_json::from_value::<SavedGame>(file).expect_err(place).to_string();
        assert!(message.contains(cause), "{place}: {message}");
    }
}
