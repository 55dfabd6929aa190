//! Saving and loading. What is written here is a file format: see `docs/saving.md`.

mod abridge;
mod state;
mod vector;
