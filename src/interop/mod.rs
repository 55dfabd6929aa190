//! Other crates' traits for our types: a file per crate, each behind its feature.

#[cfg(feature = "approx-07")]
mod approx;
