//! Saving and loading. What is written here is a file format: see `docs/saving.md`.

mod abridge;
mod curves;
mod fields;
mod names;
mod number_text;
mod shapes;
mod state;
mod transform;
mod vector;
mod walk;
