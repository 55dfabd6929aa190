//! Saving and loading through serde.

#![cfg(feature = "serde")]

mod bad_files;
mod curves;
mod editors;
mod formats;
mod grid;
#[path = "../seeded/mod.rs"]
mod seeded;
mod shapes;
mod spreadsheets;
mod surplus;
mod transform;
mod version_1;
mod walk;
