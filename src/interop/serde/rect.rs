//! `Rect`, which is written as two corners, and read as those or as a corner and a size.

use core::fmt::{self, Formatter};
use core::marker::PhantomData;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::{require, require_amount, require_finite, saved_with_vectors};
use super::vector_or_number::VectorOrNumber;
use crate::number::Real;
use crate::shape::Rect;
use crate::vec2::{Vec2, Vector};

#[derive(Serialize)]
#[serde(rename = "Rect")]
struct SavedRect<T> {
    min: Vec2<T>,
    max: Vec2<T>,
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Min,
    Max,
    #[serde(alias = "X")]
    X,
    #[serde(alias = "Y")]
    Y,
    #[serde(alias = "Width", alias = "w", alias = "W")]
    Width,
    #[serde(alias = "Height", alias = "h", alias = "H")]
    Height,
}

struct RectFields<V, T>(PhantomData<(V, T)>);

impl<V, T: Real> RectFields<V, T> {
    fn serialize<S: Serializer>(rect: &Rect<V, T>, serializer: S) -> Result<S::Ok, S::Error>
    where
        T: Serialize,
    {
        SavedRect { min: rect.min, max: rect.max }.serialize(serializer)
    }

    fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rect<V, T>, D::Error>
    where
        T: Deserialize<'de>,
    {
        // Only the written fields are announced: postcard reads as many as there are, and under
        // `flatten` a `Rect` must not take the `x` and `y` of what was saved beside it.
        let [min, max] =
            deserializer.deserialize_struct("Rect", &["min", "max"], Self(PhantomData))?;
        Ok(Rect { min, max, vector: PhantomData })
    }
}

saved_with_vectors!(Rect, RectFields, check_rect);

fn check_rect<V, T: Real, E: Error>(rect: Rect<V, T>) -> Result<Rect<V, T>, E> {
    require_finite([rect.min, rect.max], "a Rect's `min` and `max`")?;
    let is_sorted = rect.min.min(rect.max) == rect.min;
    require(is_sorted, "a Rect must not be inside out: its `min` exceeds its `max`")?;
    Ok(rect)
}

impl<'de, V, T: Real + Deserialize<'de>> Visitor<'de> for RectFields<V, T> {
    type Value = [Vec2<T>; 2];

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a Rect, as `min` and `max` or as `x`, `y`, `width` and `height`")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut corner = |index: usize| match list.next_element()? {
            Some(VectorOrNumber::Vector(corner)) => Ok(corner),
            Some(VectorOrNumber::Number(_)) => Err(Error::custom(
                "a Rect of bare numbers is ambiguous, as they may end in a size or in a corner: name \
                 them `x`, `y`, `width` and `height`, or give `min` and `max`",
            )),
            None => Err(Error::invalid_length(index, &self)),
        };
        Ok([corner(0)?, corner(1)?])
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let ([mut min, mut max], [mut x, mut y, mut width, mut height]) = ([None; 2], [None; 4]);
        while let Some(field) = map.next_key()? {
            match field {
                Field::Min => read_once(&mut map, &mut min, "min"),
                Field::Max => read_once(&mut map, &mut max, "max"),
                Field::X => read_once(&mut map, &mut x, "x"),
                Field::Y => read_once(&mut map, &mut y, "y"),
                Field::Width => read_once(&mut map, &mut width, "width"),
                Field::Height => read_once(&mut map, &mut height, "height"),
            }?;
        }
        if [x, y, width, height] == [None; 4] {
            return Ok([given(min, "min")?, given(max, "max")?]);
        }
        let complaint =
            "a Rect must have `min` and `max`, or `x`, `y`, `width` and `height`, not both";
        require([min, max] == [None; 2], complaint)?;
        let min = Vec2::new(given(x, "x")?, given(y, "y")?);
        let size = Vec2::new(given(width, "width")?, given(height, "height")?);
        require_finite([min], "a Rect's `x` and `y`")?;
        require_amount(size.x, "a Rect's `width`")?;
        require_amount(size.y, "a Rect's `height`")?;
        Ok([min, min + size])
    }
}

fn read_once<'de, X: Deserialize<'de>, A: MapAccess<'de>>(
    map: &mut A,
    place: &mut Option<X>,
    name: &'static str,
) -> Result<(), A::Error> {
    place.replace(map.next_value()?).map_or(Ok(()), |_| Err(Error::duplicate_field(name)))
}

fn given<X, E: Error>(value: Option<X>, name: &'static str) -> Result<X, E> {
    value.ok_or_else(|| E::missing_field(name))
}
