//! The crate as a program meets it: type inference, other number types, and other crates.

#[cfg(feature = "approx-07")]
mod approx;
mod inference;
mod number_types;
