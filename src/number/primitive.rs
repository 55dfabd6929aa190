//! The built-in number types, for constants that num-traits has only as functions.

use num_traits::{ConstOne, ConstZero, Euclid};

/// A built-in integer or float.
pub(crate) trait Primitive: Copy + ConstZero + ConstOne + Euclid {
    const LOWEST: Self;
    const HIGHEST: Self;
}

/// A built-in number that can be negative.
pub(crate) trait SignedPrimitive: Primitive {
    const MINUS_ONE: Self;
}

/// Calls a macro with the name of each built-in number type.
macro_rules! for_each_primitive {
    ($then:ident) => {
        $then!(f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
    };
}
pub(crate) use for_each_primitive;

macro_rules! primitive {
    ($($number:ident)*) => {$(
        impl Primitive for $number {
            const LOWEST: Self = $number::MIN;
            const HIGHEST: Self = $number::MAX;
        }
    )*};
}
for_each_primitive!(primitive);

macro_rules! signed_primitive {
    ($($number:ident)*) => {$(
        impl SignedPrimitive for $number {
            const MINUS_ONE: Self = -Self::ONE;
        }
    )*};
}
signed_primitive!(f32 f64 i8 i16 i32 i64 i128 isize);
