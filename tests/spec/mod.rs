//! The crate's promises, as properties. `f32.rs` and `f64.rs` compile them once for each `T`.

mod support;

mod accuracy;
mod aiming;
mod algebra;
mod angles;
mod animation;
mod batch;
mod facing;
mod frame_rate;
mod interpolation;
mod length;
mod movement;
mod projection;
mod smoothing;
mod text;
mod travel;
