//! What the saved types share: saving through a list of fields, and checking what was loaded.
//!
//! The names and the order of the fields are the format. They are spelt out in this folder, so that
//! changing a private field elsewhere is a compile error rather than a broken saved game.

use core::fmt::Display;

use serde::de::Error;

use crate::number::Real;
use crate::vec2::Vec2;

/// Implements both traits through a list of fields and a check. The last form spells out the bounds for
/// saving, and then those for loading.
macro_rules! saved_as {
    ($State:ident, $Fields:ident, $check:ident) => {
        saved_as!($State, $Fields, $check, [], []);
    };
    ($State:ident<T>, $Fields:ident, $check:ident) => {
        saved_as!($State<T>, $Fields<T>, $check, [T: Serialize], [T: Real + Deserialize<'de>]);
    };
    ($State:ident<V, T>, $Fields:ident, $check:ident) => {
        saved_as!($State<V, T>, $Fields<V, T>, $check,
            [V: Vector<T>, T: Serialize], [V: Vector<T>, T: Real + Deserialize<'de>]);
    };
    ($State:ty, $Fields:ty, $check:ident, [$($saving:tt)*], [$($loading:tt)*]) => {
        /// Needs the `serde` feature.
        impl<$($saving)*> Serialize for $State {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$Fields>::serialize(self, serializer)
            }
        }

        /// Needs the `serde` feature.
        impl<'de, $($loading)*> Deserialize<'de> for $State {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$Fields>::deserialize(super::whole::Whole(deserializer)).and_then($check)
            }
        }
    };
}
pub(super) use saved_as;

pub(super) fn require<E: Error>(holds: bool, otherwise: impl Display) -> Result<(), E> {
    if holds { Ok(()) } else { Err(E::custom(otherwise)) }
}

pub(super) fn require_amount<T: Real, E: Error>(value: T, name: impl Display) -> Result<(), E> {
    let is_amount = value >= T::ZERO && value.is_finite();
    require(is_amount, format_args!("{name} must be finite and not negative"))
}

pub(super) fn require_finite<T: Real, E: Error>(
    points: impl IntoIterator<Item = Vec2<T>>,
    name: impl Display,
) -> Result<(), E> {
    require(points.into_iter().all(Vec2::is_finite), format_args!("{name} must be finite"))
}

/// A shape with a NaN stands for one that is gone, so it loads as it was saved.
pub(super) fn require_shape<T: Real, E: Error>(
    points: &[Vec2<T>],
    radius: T,
    shape: &str,
    fields: &str,
) -> Result<(), E> {
    if radius.is_nan() || points.iter().any(|point| point.is_nan()) {
        return Ok(());
    }
    require_finite(points.iter().copied(), format_args!("{shape}'s {fields}"))?;
    require_amount(radius, format_args!("{shape}'s `radius`"))
}

/// Saves any crate's vector as `[x, y]`, whether or not that crate supports serde.
pub(super) mod as_pair {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::vec2::{Vec2, Vector};

    pub(crate) fn serialize<T: Serialize, S: Serializer>(
        vector: &impl Vector<T>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        Vec2::from_vector(*vector).serialize(serializer)
    }

    pub(crate) fn deserialize<'de, T: Deserialize<'de>, V: Vector<T>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<V, D::Error> {
        Vec2::deserialize(deserializer).map(Vec2::into_vector)
    }
}
