//! Other crates' traits for our types: a file per crate, each behind its feature.

#[cfg(any(feature = "approx-05", feature = "approx-07"))]
mod approx;
#[cfg(feature = "bytemuck")]
mod bytemuck;
#[cfg(feature = "mint")]
mod mint;
#[cfg(feature = "rand-010")]
mod rand;
#[cfg(feature = "serde")]
mod serde;
