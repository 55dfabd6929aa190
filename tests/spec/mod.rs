//! The crate's promises, as properties. `f32.rs` and `f64.rs` compile them once for each `T`.

mod support;

mod accuracy;
mod aim;
mod batch;
mod blend;
mod collide;
mod curve;
mod grid;
mod math;
mod motion;
mod rotation;
mod shape;
mod spatial;
mod transform;
mod vec2;
mod walk;
