//! The points of a `Convex`, in the field `corners` or as a bare list.

use core::fmt::{self, Formatter};
use core::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::fields::require;
use super::vector::Components;
use super::vector_or_number::VectorOrNumber;
use crate::number::Real;
use crate::vec2::Vec2;

/// An outline may have this many points, counting those that are repeated or on a side.
const MOST_POINTS: usize = 256;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Convex", deny_unknown_fields)]
pub(super) struct ConvexFields<C> {
    pub(super) corners: C,
}

/// A list of points and their number, which serde has no type for without allocation.
pub(super) struct Outline<T>(pub(super) [Vec2<T>; MOST_POINTS], pub(super) usize);

impl<'de, T: Real + Deserialize<'de>> Outline<T> {
    fn of(points: &[Vec2<T>]) -> Self {
        Self(core::array::from_fn(|index| *points.get(index).unwrap_or(&Vec2::ZERO)), points.len())
    }

    /// Adds the rest of a list.
    fn extend<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(point) = list.next_element()? {
            let complaint = "a Convex must not have more than 256 points: keep them as a list, for `polygon::edges`";
            require(self.1 < MOST_POINTS, complaint)?;
            self.0[self.1] = point;
            self.1 += 1;
        }
        Ok(self)
    }
}

impl<'de, T: Real + Deserialize<'de>> Deserialize<'de> for Outline<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Reader::Corners(PhantomData))
    }
}

/// Where the points are read from.
pub(super) enum Reader<T> {
    /// The field `corners`.
    Corners(PhantomData<T>),
    /// A whole `Convex` in text.
    Text,
    /// The first item of that, if it is a list. This is a point, or else the field `corners`: in a tagged
    /// enum, serde presents MessagePack's lists of fields as text.
    First,
}

impl<'de, T: Real + Deserialize<'de>> DeserializeSeed<'de> for Reader<T> {
    type Value = Outline<T>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Outline<T>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de, T: Real + Deserialize<'de>> Visitor<'de> for Reader<T> {
    type Value = Outline<T>;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a list of 1 to 8 corners")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Outline<T>, A::Error> {
        match self {
            Self::Corners(_) => Outline::of(&[]).extend(list),
            Self::Text => match list.next_element_seed(Self::First)? {
                Some(corners @ Outline(_, 2..)) => Ok(corners),
                start => start.unwrap_or(Outline::of(&[])).extend(list),
            },
            Self::First => match list
                .next_element()?
                .ok_or_else(|| Error::invalid_length(0, &self))?
            {
                VectorOrNumber::Number(x) => Ok(Outline::of(&[Components::NEW.after_x(x, list)?])),
                VectorOrNumber::Vector(point) => Outline::of(&[point]).extend(list),
            },
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Outline<T>, A::Error> {
        match self {
            Self::First => Ok(Outline::of(&[Components::NEW.visit_map(map)?])),
            _ => Ok(ConvexFields::deserialize(MapAccessDeserializer::new(map))?.corners),
        }
    }
}
