//! Casting slices of vectors to bytes, or to and from an engine's vectors.

#![expect(unsafe_code, reason = "bytemuck's marker traits are unsafe to implement")]

use bytemuck::{Pod, Zeroable};

use crate::vec2::Vec2;

/// Needs the `bytemuck` feature.
// SAFETY: all zeros is a valid value of both fields.
unsafe impl<T: Zeroable> Zeroable for Vec2<T> {}

/// Needs the `bytemuck` feature.
// SAFETY: `Vec2` is `repr(C)` with two public fields of one `Pod` type. So it has no padding and no
// invariant, and every bit pattern is valid.
unsafe impl<T: Pod> Pod for Vec2<T> {}
