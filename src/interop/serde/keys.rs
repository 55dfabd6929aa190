//! The fields of a `Vec2` or a `Rect`, which editors spell in either case.

use core::fmt::{self, Formatter};

use serde::de::{DeserializeSeed, Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

/// Reads a key as its place among some names. A derived identifier would refuse RON's quoted keys.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    pub(super) names: &'static [&'static str],
    /// How many of them are written, which a packed format does by number.
    pub(super) written: u64,
    pub(super) expected: &'static str,
}

impl<'de> DeserializeSeed<'de> for Keys {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for Keys {
    type Value = usize;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_u64<E: Error>(self, place: u64) -> Result<usize, E> {
        if place < self.written {
            Ok(place as usize)
        } else {
            Err(E::invalid_type(Unexpected::Unsigned(place), &self))
        }
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<usize, E> {
        let place = self.names.iter().position(|known| known.eq_ignore_ascii_case(name));
        place.ok_or_else(|| {
            E::custom(format_args!("unknown field `{name}`, expected {}", self.expected))
        })
    }

    /// That is how CSV gives the names in its header.
    fn visit_bytes<E: Error>(self, name: &[u8]) -> Result<usize, E> {
        self.visit_str(str::from_utf8(name).map_err(E::custom)?)
    }
}

pub(super) fn read_once<'de, X: Deserialize<'de>, A: MapAccess<'de>>(
    map: &mut A,
    place: &mut Option<X>,
    name: &'static str,
) -> Result<(), A::Error> {
    place.replace(map.next_value()?).map_or(Ok(()), |_| Err(Error::duplicate_field(name)))
}

pub(super) fn given<X, E: Error>(value: Option<X>, name: &'static str) -> Result<X, E> {
    value.ok_or_else(|| E::missing_field(name))
}
