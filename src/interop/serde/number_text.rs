//! A component of a vector that was saved as a string.

use serde::de::value::Error;
use serde::de::{Error as _, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};

use crate::vec2::parse::parse_number;

/// The text of a number, as a format from which any number type can load itself.
pub(super) struct NumberText<'a>(pub(super) &'a str);

impl NumberText<'_> {
    fn read<T: core::str::FromStr + PartialEq>(&self) -> Result<T, Error> {
        parse_number(self.0).ok_or_else(|| Error::custom("not a number"))
    }
}

/// Parses straight to the type that is asked for. Going through `f64` could round twice.
macro_rules! directly {
    ($($deserialize:ident $visit:ident,)*) => {$(
        fn $deserialize<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            visitor.$visit(self.read()?)
        }
    )*};
}

impl<'de> Deserializer<'de> for NumberText<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match (self.read(), self.read()) {
            (Ok(unsigned), _) => visitor.visit_u64(unsigned),
            (_, Ok(signed)) => visitor.visit_i64(signed),
            _ => self.deserialize_f64(visitor),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    directly! {
        deserialize_f32 visit_f32,
        deserialize_f64 visit_f64,
        deserialize_i128 visit_i128,
        deserialize_u128 visit_u128,
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 char str string bytes byte_buf option unit unit_struct
        seq tuple tuple_struct map struct enum identifier ignored_any
    }
}
