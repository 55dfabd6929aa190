//! Picking a target, leading it and hitting it.

pub(crate) mod intercept;
pub(crate) mod nearest;
pub(crate) mod segment;
