//! A place where a text format may have one number instead of a vector.

use core::fmt::{self, Formatter};

use serde::de::{Error, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::vector::Components;
use crate::vec2::Vec2;

pub(super) enum VectorOrNumber<T> {
    Vector(Vec2<T>),
    Number(T),
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for VectorOrNumber<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(Either(Components::NEW))
        } else {
            Vec2::deserialize(deserializer).map(Self::Vector)
        }
    }
}

struct Either<T>(Components<T>);

fn number<'de, T: Deserialize<'de>, E: Error>(
    number: impl IntoDeserializer<'de, E>,
) -> Result<VectorOrNumber<T>, E> {
    T::deserialize(number.into_deserializer()).map(VectorOrNumber::Number)
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Either<T> {
    type Value = VectorOrNumber<T>;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Self::Value, E> {
        number(value)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Self::Value, E> {
        number(value)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Self::Value, E> {
        number(value)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        self.0.visit_str(text).map(VectorOrNumber::Vector)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        self.0.visit_seq(list).map(VectorOrNumber::Vector)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        self.0.visit_map(map).map(VectorOrNumber::Vector)
    }
}
