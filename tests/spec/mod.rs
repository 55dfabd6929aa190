//! The crate's promises, as properties. `f32.rs` and `f64.rs` compile them once for each `T`.

mod support;

mod accuracy;
mod algebra;
mod angles;
mod batch;
mod interpolation;
mod length;
mod movement;
mod projection;
