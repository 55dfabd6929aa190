//! Moving and blending values, for floats and for any crate's vectors.

pub(crate) mod curve;
pub(crate) mod cycle;
pub(crate) mod damp;
pub(crate) mod ease;
pub(crate) mod formation;
pub(crate) mod interpolate;
pub(crate) mod movement;
pub(crate) mod mover;
pub(crate) mod orbit;
pub(crate) mod path;
pub(crate) mod spring;
pub(crate) mod steering;
pub(crate) mod tween;
