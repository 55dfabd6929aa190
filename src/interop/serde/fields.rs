//! What the saved types share: saving through a list of fields, and checking what was loaded.
//!
//! The names and the order of the fields are the format. They are spelt out in this folder, so that
//! changing a private field elsewhere is a compile error rather than a broken saved game.

use serde::de::Error;

use crate::number::Real;
use crate::vec2::Vec2;

/// Implements both traits through a list of fields and a check. The bounds for saving come first,
/// then those for loading.
macro_rules! saved_as {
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
                let loaded = <$Fields>::deserialize(super::whole::Whole(deserializer));
                loaded.map_err(super::abridge::abridge).and_then($check)
            }
        }
    };
}
pub(super) use saved_as;

/// `saved_as!` for a type with the parameters `<V, T>`.
macro_rules! saved_with_vectors {
    ($State:ident, $Fields:ident, $check:ident) => {
        super::fields::saved_as!(
            $State<V, T>, $Fields<V, T>, $check,
            [V: Vector<T>, T: Real + Serialize],
            [V: Vector<T>, T: Real + Deserialize<'de>]
        );
    };
}
pub(super) use saved_with_vectors;

pub(super) fn require<E: Error>(holds: bool, otherwise: &str) -> Result<(), E> {
    if holds { Ok(()) } else { Err(E::custom(otherwise)) }
}

pub(super) fn require_amount<T: Real, E: Error>(value: T, name: &str) -> Result<(), E> {
    if value >= T::ZERO && value.is_finite() {
        return Ok(());
    }
    Err(E::custom(format_args!("{name} must be finite and not negative")))
}

pub(super) fn require_finite<T: Real, E: Error>(
    points: impl IntoIterator<Item = Vec2<T>>,
    name: &str,
) -> Result<(), E> {
    if points.into_iter().all(Vec2::is_finite) {
        return Ok(());
    }
    Err(E::custom(format_args!("{name} must be finite")))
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
