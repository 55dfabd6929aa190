//! Saving and loading. What is written here is a file format: see `docs/saving.md`.

mod convex;
mod curves;
mod fields;
mod keys;
mod names;
mod number_text;
mod outline;
mod rect;
mod shapes;
mod state;
mod transform;
mod vector;
mod vector_or_number;
mod walk;
mod whole;
