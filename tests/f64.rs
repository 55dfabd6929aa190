//! The properties in `spec`, for `f64`.

type T = f64;

mod spec;
