//! Round trips through real formats, and data that glam wrote.

use std::collections::BTreeMap;
use std::fmt::Debug;

use proptest::prelude::*;
use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;
use veer2d::{Dir, Mover, PathCursor, Repeat, Spring, Tween, Vec2, vec2};

pub fn through_cbor<L: DeserializeOwned>(saved: &impl Serialize) -> Result<L, String> {
    let mut bytes = Vec::new();
    ciborium::into_writer(saved, &mut bytes).unwrap();
    ciborium::from_reader(&bytes[..]).map_err(|error| error.to_string())
}

/// Loads the same data from JSON and from TOML.
pub fn from_text<L: DeserializeOwned>(data: &serde_json::Value) -> [Result<L, String>; 2] {
    let table = toml::to_string(&BTreeMap::from([("it", data)])).unwrap();
    let from_toml = toml::from_str::<BTreeMap<String, L>>(&table);
    [
        serde_json::from_str(&data.to_string()).map_err(|error| error.to_string()),
        from_toml.map(|mut table| table.remove("it").unwrap()).map_err(|error| error.to_string()),
    ]
}

/// Saves `saved` in every format, and expects to load `expected`.
fn assert_loads<S: Serialize, L: DeserializeOwned + PartialEq + Debug>(saved: &S, expected: &L) {
    let named = PrettyConfig::new().struct_names(true);
    let table = toml::to_string(&BTreeMap::from([("it", saved)])).unwrap();
    let loaded: [L; 6] = [
        serde_json::from_str(&serde_json::to_string(saved).unwrap()).unwrap(),
        ron::from_str(&ron::to_string(saved).unwrap()).unwrap(),
        ron::from_str(&ron::ser::to_string_pretty(saved, named).unwrap()).unwrap(),
        toml::from_str::<BTreeMap<String, L>>(&table).unwrap().remove("it").unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(saved).unwrap()).unwrap(),
        through_cbor(saved).unwrap(),
    ];
    loaded.iter().for_each(|loaded| assert_eq!(loaded, expected));
}

pub fn assert_round_trip<S: Serialize + DeserializeOwned + PartialEq + Debug>(value: S) {
    assert_loads(&value, &value);
}

#[test]
fn every_type_makes_a_round_trip() {
    assert_round_trip(crate::version_1::game());
}

#[test]
fn glam_and_veer2d_load_each_others_files() {
    let ours = vec2(1.5, -0.1);
    assert_loads(&glam::vec2(1.5, -0.1), &ours);
    assert_loads(&glam_027::vec2(1.5, -0.1), &ours);
    assert_loads(&glam_033::vec2(1.5, -0.1), &ours);
    assert_loads(&glam::dvec2(1.5, -0.1), &Vec2::new(1.5_f64, -0.1));
    assert_loads(&glam_027::ivec2(3, -4), &Vec2::new(3, -4));
    assert_loads(&ours, &glam::vec2(1.5, -0.1));
}

#[test]
fn a_mover_saves_a_vector_that_has_no_serde_support() {
    assert_round_trip(Mover::new(emath::pos2(1.0, 2.0)));
}

#[test]
fn named_components_load_in_either_order() {
    let expected = vec2(1.0, 2.0);
    assert_eq!(serde_json::from_str::<Vec2>(r#"{"y": 2, "x": 1.0}"#).unwrap(), expected);
    assert_eq!(toml::from_str::<Vec2>("x = 1\ny = 2.0").unwrap(), expected);
    for text in ["(x: 1, y: 2.0)", "Vec2(y: 2, x: 1)", r#"{"x": 1, "y": 2}"#, "[1, 2]"] {
        assert_eq!(ron::from_str::<Vec2>(text).unwrap(), expected);
    }
}

#[test]
fn a_dir_typed_with_few_digits_becomes_a_true_unit() {
    let dir: Dir = serde_json::from_str("[0.7071, 0.7071]").unwrap();
    assert!((dir.to_vec2().length() - 1.0).abs() <= f32::EPSILON);
}

#[test]
fn a_finished_tween_loads_with_its_last_digit_out() {
    let json = r#"{"from":0,"to":1,"duration":2,"elapsed":2.0000000000000004,"ease":"Linear","repeat":"Once"}"#;
    let mut finished = Tween::new(0.0, 1.0, 2.0);
    finished.advance(2.0);
    assert_eq!(serde_json::from_str::<Tween<f32>>(json).unwrap(), finished);
}

macro_rules! reachable_states_load {
    ($name:ident, $T:ident) => {
        proptest! {
            #![proptest_config(crate::seeded::config(256))]

            #[test]
            fn $name(a in -1e3..1e3 as $T, b in -9.0..9.0 as $T, c in prop::num::$T::ANY) {
                let (point, wild) = (Vec2::new(a, b), if c.is_finite() { c } else { $T::INFINITY });
                assert_round_trip(point.with_y(wild.min($T::MAX)));
                assert_round_trip([Dir::from_angle(a), Dir::X.rotate(a).rotate_towards(point, b)]);
                assert_round_trip([Spring::new(wild, b), Spring::critical(wild)]);
                for repeat in [Repeat::Once, Repeat::Loop, Repeat::PingPong] {
                    let mut tween = Tween::new(a, b, b).with_repeat(repeat);
                    tween.advance(wild);
                    assert_round_trip(tween);
                }
                let (mut mover, mut cursor) = (Mover::new(point), PathCursor::default());
                mover.move_towards(point.yx(), b);
                let step = cursor.advance(&[point, point.yx()], wild).unwrap();
                assert_round_trip((mover, cursor, step));
            }
        }
    };
}

reachable_states_load!(every_reachable_f32_state_loads_unchanged, f32);
reachable_states_load!(every_reachable_f64_state_loads_unchanged, f64);

#[test]
fn files_as_engines_save_them_load() {
    let load = |json| serde_json::from_str::<Vec2>(json).unwrap();
    assert_eq!(load(r#"{"X": 1, "Y": 2}"#), vec2(1.0, 2.0));
    assert_eq!(load(r#""(10, 5)""#), vec2(10.0, 5.0));
    assert_eq!(load(r#""0.177, -0.296""#), vec2(0.177, -0.296));
    assert_eq!(serde_json::from_str(r#""Vector2i(-3, 4)""#).ok(), Some(Vec2::new(-3_i8, 4)));

    // This has no `FromStr`, so loading must not ask for one.
    #[derive(Debug, PartialEq, serde::Deserialize)]
    struct Metres(f64);
    assert_eq!(serde_json::from_str(r#""1 2.5""#).ok(), Some(Vec2::new(Metres(1.0), Metres(2.5))));
    let any: Vec2<serde_json::Value> = serde_json::from_str(r#""-1 2.5""#).unwrap();
    assert_eq!(any, Vec2::new((-1).into(), 2.5.into()));
}

proptest! {
    #![proptest_config(crate::seeded::config(256))]

    #[test]
    fn a_vector_saved_as_its_text_keeps_its_bits(single: [f32; 2], double: [f64; 2], whole: [u128; 2]) {
        fn through_text<T: Copy + Debug + PartialEq + std::fmt::Display + DeserializeOwned>(pair: [T; 2]) {
            let vector = Vec2::from(pair);
            assert_eq!(serde_json::from_str::<Vec2<T>>(&format!("\"{vector}\"")).unwrap(), vector);
        }
        through_text(single);
        through_text(double);
        through_text(whole);
    }
}
