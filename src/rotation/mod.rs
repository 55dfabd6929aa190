//! Facing, as an angle or as a unit vector.

pub mod angle;
pub(crate) mod dir;
