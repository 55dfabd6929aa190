//! The properties in `spec`, for `f32`.

type T = f32;

mod seeded;
mod spec;
