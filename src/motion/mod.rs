//! Moving and blending values, for floats and for any crate's vectors.

pub(crate) mod damp;
pub(crate) mod formation;
pub(crate) mod interpolate;
pub(crate) mod movement;
pub(crate) mod orbit;
