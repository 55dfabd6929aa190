//! Refuses a list that is longer than what is loaded from it.
//!
//! serde's arrays and derived structs stop reading when they have enough, and leave it to the format
//! to notice the rest. TOML and CBOR do not.

use core::fmt::{self, Formatter};

use serde::de::{DeserializeSeed, Error, Expected, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// Loads a value, from all of its list if it was saved as one.
pub(super) fn whole<'de, X: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<X, D::Error> {
    X::deserialize(Whole(deserializer))
}

/// Fails, with the length of the list, if anything follows the items that were `read`.
pub(super) fn refuse_surplus<'de, A: SeqAccess<'de>>(
    mut list: A,
    read: usize,
    expected: &dyn Expected,
) -> Result<(), A::Error> {
    let mut length = read;
    while list.next_element::<IgnoredAny>()?.is_some() {
        length += 1;
    }
    if length == read { Ok(()) } else { Err(Error::invalid_length(length, expected)) }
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
        self.0.deserialize_tuple(length, ToTheEnd(visitor))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_tuple_struct(name, length, ToTheEnd(visitor))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        // postcard takes a struct's length from `fields`, which lists aliases too, so a whole struct
        // would seem too long there. The binary formats that do store a length check it themselves.
        if self.0.is_human_readable() {
            self.0.deserialize_struct(name, fields, ToTheEnd(visitor))
        } else {
            self.0.deserialize_struct(name, fields, visitor)
        }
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

/// A visitor that goes on to the end of a list.
struct ToTheEnd<V>(V);

impl<'de, V: Visitor<'de>> Visitor<'de> for ToTheEnd<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<V::Value, A::Error> {
        let mut counted = Counted { list, read: 0 };
        let value = self.0.visit_seq(&mut counted)?;
        refuse_surplus(counted.list, counted.read, &Items(counted.read))?;
        Ok(value)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        self.0.visit_map(map)
    }
}

struct Counted<A> {
    list: A,
    read: usize,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Counted<A> {
    type Error = A::Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, A::Error> {
        let item = self.list.next_element_seed(seed)?;
        self.read += usize::from(item.is_some());
        Ok(item)
    }
}

struct Items(usize);

impl Expected for Items {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "a list of {} items", self.0)
    }
}
