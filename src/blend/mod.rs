//! Blending and reshaping values. Nothing here has state, or knows about time.

pub(crate) mod cycle;
pub(crate) mod dead_zone;
pub(crate) mod ease;
pub(crate) mod interpolate;
pub(crate) mod polynomial;
