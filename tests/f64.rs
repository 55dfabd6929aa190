//! The properties in `spec`, for `f64`.

type T = f64;

mod seeded;
mod spec;
