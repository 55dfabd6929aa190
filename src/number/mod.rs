//! The number traits, and the comparisons that everything else is built from.

pub(crate) mod compare;
pub(crate) mod hint;
pub(crate) mod primitive;
pub(crate) mod real;
pub(crate) mod rest;

pub use real::Real;
