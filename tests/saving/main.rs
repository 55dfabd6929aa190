//! Saving and loading through serde.

#![cfg(feature = "serde")]

mod bad_files;
mod formats;
mod version_1;
