//! What the saved types share: saving through a list of fields, and checking what was loaded.
//!
//! The names and the order of the fields are the format. They are spelt out in this folder, so that
//! changing a private field elsewhere is a compile error rather than a broken saved game.

use serde::de::Error;

use crate::number::Real;

/// Implements both traits through a list of fields and a check. The bounds for saving come first,
/// then those for loading.
macro_rules! saved_as {
    ($State:ty, $Fields:ty, $check:ident, [$($saving:tt)*], [$($loading:tt)*]) => {
        impl<$($saving)*> Serialize for $State {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$Fields>::serialize(self, serializer)
            }
        }

        impl<'de, $($loading)*> Deserialize<'de> for $State {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $check(<$Fields>::deserialize(deserializer).map_err(super::abridge::abridge)?)
            }
        }
    };
}
pub(super) use saved_as;

pub(super) fn require<E: Error>(holds: bool, otherwise: &str) -> Result<(), E> {
    if holds { Ok(()) } else { Err(E::custom(otherwise)) }
}

pub(super) fn require_amount<T: Real, E: Error>(value: T, name: &str) -> Result<(), E> {
    if value >= T::ZERO && value.is_finite() {
        return Ok(());
    }
    Err(E::custom(format_args!("{name} must be finite and not negative")))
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
