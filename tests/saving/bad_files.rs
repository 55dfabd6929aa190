//! A bad file gets an error that names the cause.

use serde::Deserialize;
use serde::de::value::{self, MapDeserializer};
use serde_json::{Value, json};
use veer2d::{Ease, Repeat, Spring, Vec2};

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
fn a_huge_string_is_not_quoted_back() {
    let message = complaint(&format!("\"{}\"", "a".repeat(10_000_000)));
    assert!(message.starts_with("invalid type: string \"aaaaaaaaaa…a"), "{message}");
    assert!(message.len() < 200 && message.contains("a\", expected 2 components"), "{message}");

    let huge = "é".repeat(100_000);
    for json in [format!(r#"["{huge}", 1]"#), format!(r#"{{"{huge}": 1}}"#)] {
        let as_spring = serde_json::from_str::<Spring>(&json).unwrap_err().to_string();
        assert!(complaint(&json).len() < 200 && as_spring.len() < 200);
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

#[test]
fn a_huge_name_of_a_variant_is_not_quoted_back() {
    for length in [2000, 8_000_000] {
        let json = format!("\"{}\"", "a".repeat(length));
        let errors = [
            serde_json::from_str::<Ease>(&json).err(),
            serde_json::from_str::<Repeat>(&json).err(),
        ];
        for message in errors.map(|error| error.unwrap().to_string()) {
            assert!(message.starts_with("unknown variant") && message.len() < 200);
        }
    }
}
