//! Saving and loading. What is written here is a file format: see `docs/saving.md`.

mod abridge;
mod convex;
mod curves;
mod fields;
mod names;
mod number_text;
mod rect;
mod shapes;
mod state;
mod transform;
mod vector;
mod vector_or_number;
mod walk;
mod whole;
