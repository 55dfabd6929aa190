//! `Vec2`, which is written as a pair and read as a pair, a map or a string.

use core::fmt::{self, Formatter};
use core::marker::PhantomData;

use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::ser::SerializeTupleStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::keys::{Keys, given, read_once};
use super::number_text::NumberText;
use crate::vec2::Vec2;
use crate::vec2::parse::{Cause, could_be_one_number, parse_with};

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
/// would read and that could not be one number. [The manual](crate::manual::saving) has the limits.
///
/// Needs the `serde` feature.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Vec2<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(Components::NEW)
        } else {
            deserializer.deserialize_tuple_struct("Vec2", 2, Components::NEW)
        }
    }
}

pub(super) struct Components<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Components<T> {
    pub(super) const NEW: Self = Self(PhantomData);

    /// Reads the rest of a list, which must be only `y`.
    pub(super) fn after_x<A: SeqAccess<'de>>(self, x: T, mut list: A) -> Result<Vec2<T>, A::Error> {
        let y = list.next_element()?.ok_or_else(|| Error::invalid_length(1, &self))?;
        let mut length = 2;
        while list.next_element::<IgnoredAny>()?.is_some() {
            length += 1;
        }
        if length == 2 { Ok(Vec2::new(x, y)) } else { Err(Error::invalid_length(length, &self)) }
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Components<T> {
    type Value = Vec2<T>;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("2 components, as [x, y] or as fields `x` and `y`")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Vec2<T>, E> {
        if could_be_one_number(text) {
            return Err(E::custom(format_args!(
                "{text:?} could be one number, with a decimal comma or a thousands separator: write a \
                 number as `24.5`, and a vector as `24, 5` or `(24, 5)`"
            )));
        }
        let read = |number: &str| T::deserialize(NumberText(number)).ok();
        parse_with(text, read).map_err(|cause| match cause {
            Cause::Count(0 | 1) => E::invalid_type(Unexpected::Str(text), &self),
            _ => E::custom(cause),
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec2<T>, A::Error> {
        let x = list.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        self.after_x(x, list)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Vec2<T>, A::Error> {
        const KEYS: Keys = Keys { names: &["x", "y"], written: 0, expected: "`x` or `y`" };
        let mut found = [None, None];
        while let Some(axis) = map.next_key_seed(KEYS)? {
            read_once(&mut map, &mut found[axis], KEYS.names[axis])?;
        }
        let [x, y] = found;
        Ok(Vec2::new(given(x, "x")?, given(y, "y")?))
    }
}
