//! Refuses a list that is longer than what is loaded from it.
//!
//! serde's arrays and derived structs stop reading when they have enough, and leave it to the format
//! to notice the rest. TOML and CBOR do not.

use core::fmt::{self, Formatter};

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// Loads a value, from all of its list if it was saved as one.
pub(super) fn whole<'de, X: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<X, D::Error> {
    X::deserialize(Whole(deserializer))
}

/// A format that checks lists of a fixed length, and is otherwise the same.
pub(super) struct Whole<D>(pub(super) D);

macro_rules! unchanged {
    ($($method:ident($($argument:ident: $Type:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $($argument: $Type,)* visitor: V) -> Result<V::Value, D::Error> {
            self.0.$method($($argument,)* visitor)
        }
    )*};
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Whole<D> {
    type Error = D::Error;

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_tuple(length, ToTheEnd(visitor, length))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_tuple_struct(name, length, ToTheEnd(visitor, length))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_struct(name, fields, ToTheEnd(visitor, fields.len()))
    }

    fn is_human_readable(&self) -> bool {
        self.0.is_human_readable()
    }

    unchanged! {
        deserialize_any() deserialize_ignored_any() deserialize_identifier() deserialize_bool()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() deserialize_i128()
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() deserialize_u128()
        deserialize_f32() deserialize_f64() deserialize_char() deserialize_str() deserialize_string()
        deserialize_bytes() deserialize_byte_buf() deserialize_option() deserialize_unit()
        deserialize_seq() deserialize_map()
        deserialize_unit_struct(name: &'static str)
        deserialize_newtype_struct(name: &'static str)
        deserialize_enum(name: &'static str, variants: &'static [&'static str])
    }
}

/// A visitor that requires a list to end after so many items.
struct ToTheEnd<V>(V, usize);

impl<'de, V: Visitor<'de>> Visitor<'de> for ToTheEnd<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<V::Value, A::Error> {
        let Self(visitor, length) = self;
        let value = visitor.visit_seq(&mut list)?;
        // A row of CSV goes on after the list, and gives a unit without using up a column. Other
        // formats fail here on a surplus, and on a `null` too because the unit is in an array.
        list.next_element::<[(); 1]>().map(|_| value).map_err(|_| {
            Error::custom(format_args!("invalid length, expected a list of only {length} items"))
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(map)
    }
}
