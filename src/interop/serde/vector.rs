//! `Vec2`, which is written as a pair and read as a pair, a map or a string.

use core::fmt::{self, Formatter};
use core::marker::PhantomData;

use serde::de::{Error, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::ser::SerializeTupleStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::abridge::abridge;
use super::number_text::NumberText;
use super::whole::refuse_surplus;
use crate::vec2::Vec2;
use crate::vec2::parse::{Cause, parse_with};

/// Writes `[x, y]`, as glam does.
///
/// Needs the `serde` feature.
impl<T: Serialize> Serialize for Vec2<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut pair = serializer.serialize_tuple_struct("Vec2", 2)?;
        pair.serialize_field(&self.x)?;
        pair.serialize_field(&self.y)?;
        pair.end()
    }
}

/// Reads `[x, y]`, or in a text format `{"x": 1, "y": 2}` in either case, or a string that `parse`
/// would read.
///
/// To accept them all it asks a text format what comes next, which the `csv` crate cannot answer for
/// two columns. There, read `[T; 2]` and convert. JSON returns the same bits only with serde_json's
/// `float_roundtrip` feature.
///
/// Needs the `serde` feature.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Vec2<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(Components(PhantomData)).map_err(abridge)
        } else {
            deserializer.deserialize_tuple_struct("Vec2", 2, Components(PhantomData))
        }
    }
}

pub(super) struct Components<T>(pub(super) PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Components<T> {
    type Value = Vec2<T>;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("2 components, as [x, y] or as fields `x` and `y`")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Vec2<T>, E> {
        parse_with(text, |number| T::deserialize(NumberText(number)).ok()).map_err(|cause| {
            match cause {
                Cause::TooLong(_) | Cause::Count(0 | 1) => {
                    E::invalid_type(Unexpected::Str(text), &self)
                }
                _ => E::custom(cause),
            }
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Vec2<T>, A::Error> {
        let x = seq.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        let y = seq.next_element()?.ok_or_else(|| Error::invalid_length(1, &self))?;
        refuse_surplus(seq, 2, &self)?;
        Ok(Vec2::new(x, y))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Vec2<T>, A::Error> {
        let mut found = [None, None];
        while let Some(Axis(index)) = map.next_key()? {
            if found[index].replace(map.next_value()?).is_some() {
                return Err(Error::duplicate_field(NAMES[index]));
            }
        }
        let [x, y] = found;
        let x = x.ok_or_else(|| Error::missing_field("x"))?;
        let y = y.ok_or_else(|| Error::missing_field("y"))?;
        Ok(Vec2::new(x, y))
    }
}

const NAMES: &[&str] = &["x", "y"];

/// A key, as an index into `NAMES`. A derived identifier would refuse RON's quoted keys.
struct Axis(usize);

impl<'de> Deserialize<'de> for Axis {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(AxisName)
    }
}

struct AxisName;

impl Visitor<'_> for AxisName {
    type Value = Axis;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("`x` or `y`")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Axis, E> {
        let index = NAMES.iter().position(|known| known.eq_ignore_ascii_case(name));
        index.map(Axis).ok_or_else(|| E::unknown_field(name, NAMES))
    }
}
