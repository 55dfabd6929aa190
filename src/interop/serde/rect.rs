//! `Rect`, which is written as two corners, and read as those or as a corner and a size.

use core::fmt::{self, Formatter};
use core::marker::PhantomData;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::{require, require_amount, require_finite, require_shape};
use super::keys::{Keys, given, read_once};
use super::whole::Whole;
use crate::number::Real;
use crate::shape::Rect;
use crate::vec2::{Vec2, Vector};

#[derive(Serialize)]
#[serde(rename = "Rect")]
struct SavedRect<T> {
    min: Vec2<T>,
    max: Vec2<T>,
}

const KEYS: Keys = Keys {
    names: &["min", "max", "x", "y", "width", "height", "w", "h"],
    written: 2,
    expected: "`min` and `max`, or, unless it is flattened, only `x`, `y`, `width` and `height`: load \
               any other object into a struct of your own, and call `Rect::from_min_size`",
};

const AMBIGUOUS: &str = "a Rect that is a bare list is ambiguous, as it may end in a size or in a \
                         corner: name `x`, `y`, `width` and `height`, or `min` and `max`";

/// Needs the `serde` feature.
impl<V: Vector<T>, T: Real + Serialize> Serialize for Rect<V, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedRect { min: self.min, max: self.max }.serialize(serializer)
    }
}

/// Needs the `serde` feature.
impl<'de, V: Vector<T>, T: Real + Deserialize<'de>> Deserialize<'de> for Rect<V, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let corners = Corners { is_text: deserializer.is_human_readable(), number: PhantomData };
        // Only the written fields are announced: postcard reads as many as there are, and under
        // `flatten` a `Rect` must not take the `x` and `y` of what was saved beside it.
        let [min, max] =
            Whole(deserializer).deserialize_struct("Rect", &["min", "max"], corners)?;
        require_shape(&[min, max], T::ZERO, "a Rect", "`min` and `max`")?;
        let is_inside_out = min.x > max.x || min.y > max.y;
        require(!is_inside_out, "a Rect must not be inside out: its `min` exceeds its `max`")?;
        Ok(if max.is_nan() { Self::between(min, max) } else { Self::sorted(min, max) })
    }
}

struct Corners<T> {
    is_text: bool,
    number: PhantomData<T>,
}

impl<'de, T: Real + Deserialize<'de>> Visitor<'de> for Corners<T> {
    type Value = [Vec2<T>; 2];

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "a Rect, with {}", KEYS.expected)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut corner = |name: &'static str| {
            if !self.is_text {
                return given(list.next_element()?, name);
            }
            // In a tagged enum, serde presents MessagePack's lists as text. Their `f32` gives them away.
            let corner = list.next_element::<Vec2<Single>>().ok().flatten();
            let corner = corner.ok_or_else(|| Error::custom(AMBIGUOUS))?;
            Ok(corner.map(|Single(number)| T::narrow(number.into())))
        };
        Ok([corner("min")?, corner("max")?])
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let (mut corners, mut numbers) = ([None; 2], [None; 4]);
        while let Some(key) = map.next_key_seed(KEYS)? {
            // `w` and `h` come two places after `width` and `height`.
            let key = if key >= 6 { key - 2 } else { key };
            match key {
                0..2 => read_once(&mut map, &mut corners[key], KEYS.names[key]),
                _ => read_once(&mut map, &mut numbers[key - 2], KEYS.names[key]),
            }?;
        }
        let ([min, max], [x, y, width, height]) = (corners, numbers);
        if numbers == [None; 4] {
            require(corners != [None; 2], format_args!("a Rect must have {}", KEYS.expected))?;
            return Ok([given(min, "min")?, given(max, "max")?]);
        }
        let complaint =
            "a Rect must have `min` and `max`, or `x`, `y`, `width` and `height`, not both";
        require(corners == [None; 2], complaint)?;
        let min = Vec2::new(given(x, "x")?, given(y, "y")?);
        let size = Vec2::new(given(width, "width")?, given(height, "height")?);
        require_finite([min], "a Rect's `x` and `y`")?;
        require_amount(size.x, "a Rect's `width`")?;
        require_amount(size.y, "a Rect's `height`")?;
        Ok([min, min + size])
    }
}

/// A number that the format itself holds as an `f32`.
struct Single(f32);

impl<'de> Deserialize<'de> for Single {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(0.0))
    }
}

impl Visitor<'_> for Single {
    type Value = Self;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("an f32")
    }

    fn visit_f32<E: Error>(self, number: f32) -> Result<Self, E> {
        Ok(Self(number))
    }
}
