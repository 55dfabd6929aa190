//! `Transform`, which is saved as six numbers, as glam's `Affine2` is.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::require;
use super::whole::whole;
use crate::number::Real;
use crate::transform::Transform;

/// Needs the `serde` feature.
impl<T: Real + Serialize> Serialize for Transform<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_array().serialize(serializer)
    }
}

/// Needs the `serde` feature.
impl<'de, T: Real + Deserialize<'de>> Deserialize<'de> for Transform<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let numbers: [T; 6] = whole(deserializer)?;
        require(numbers.iter().all(|number| number.is_finite()), "a Transform must be finite")?;
        Ok(Self::from_array(numbers))
    }
}
