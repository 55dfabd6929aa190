//! CSV. Its sample is never edited: every release must load it.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use veer2d::transform::Transform;
use veer2d::{Spring, Vec2, vec2};

fn first_row<L: DeserializeOwned>(
    text: &str,
    delimiter: u8,
    has_header: bool,
) -> Result<L, String> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(delimiter).has_headers(has_header).from_reader(text.as_bytes());
    reader.deserialize().next().unwrap().map_err(|error| error.to_string())
}

/// 0.1.1 wrote the sample.
#[test]
fn a_row_goes_on_after_a_type_of_several_columns() {
    let place = Transform::from_array([1.0, 0.0, 0.0, 1.0, 5.0, 6.0]);
    assert_eq!(first_row(include_str!("v1/row.csv"), b',', false), Ok((place, "hero".to_owned())));
    let (spring, count): (Spring, u8) = first_row("2,0.5,7", b',', false).unwrap();
    assert_eq!((spring.damping_ratio(), count), (0.5, 7));
}

#[test]
fn a_number_in_a_column_is_never_split_into_a_vector() {
    for (text, delimiter) in [("x;y\n24,5;10,25", b';'), ("x,y\n\"1,200\",\"3,400\"", b',')] {
        let message = first_row::<Vec2>(text, delimiter, true).unwrap_err();
        assert!(message.contains("could be one number"), "{message}");
    }
    assert_eq!(first_row("at\n\"24, 5\"", b',', true), Ok(vec2(24.0, 5.0)));
}

#[test]
fn a_flattened_vector_loads_from_its_two_columns() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Spawn {
        name: String,
        #[serde(flatten)]
        at: Vec2,
    }
    let spawn = Spawn { name: "hero".into(), at: vec2(24.5, 10.0) };
    assert_eq!(first_row("name,x,y\nhero,24.5,10", b',', true), Ok(spawn));
    let message = first_row::<Spawn>("name,x,y,z\nhero,1,2,3", b',', true).unwrap_err();
    assert!(message.contains("unknown field `z`"), "{message}");
}
