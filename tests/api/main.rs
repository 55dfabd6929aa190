//! The crate as a program meets it: type inference, other number types, text, and other crates.

#[cfg(any(feature = "approx-05", feature = "approx-07"))]
mod approx;
mod callers;
mod debug;
mod inference;
mod integers;
mod layers;
#[cfg(any(feature = "bytemuck", feature = "mint"))]
mod layout;
mod number_types;
#[cfg(feature = "rand-010")]
mod random;
#[path = "../seeded/mod.rs"]
mod seeded;
mod text;
