//! Moving over time, for floats and for any crate's vectors.

pub(crate) mod damp;
pub(crate) mod formation;
pub(crate) mod mover;
pub(crate) mod orbit;
pub(crate) mod path;
pub(crate) mod separation;
pub(crate) mod spring;
pub(crate) mod steering;
pub(crate) mod step;
pub(crate) mod tween;
