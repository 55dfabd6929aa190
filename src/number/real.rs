//! The two float types, as one trait.

use core::fmt::{Debug, Display};
use core::iter::{Product, Sum};

use num_traits::{Float, FloatConst, NumAssign, PrimInt, WrappingNeg, WrappingSub};

use crate::number::primitive::SignedPrimitive;

/// A float that the crate computes with: `f32` or `f64`.
///
/// Use it as the bound of code that is generic over precision. It is sealed, because every error
/// bound in the crate is worked out for these two formats.
///
/// ```
/// use veer2d::{Real, Vec2};
///
/// fn speed<T: Real>(from: Vec2<T>, to: Vec2<T>, seconds: T) -> T {
///     from.distance(to) / seconds
/// }
/// assert_eq!(speed(Vec2::ZERO, Vec2::new(3.0_f64, 4.0), 2.0), 2.5);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not `f32` or `f64`",
    note = "for a vector of integers, pass its `cast::<f32>()`"
)]
#[expect(private_bounds, reason = "the private supertraits seal it")]
pub trait Real:
    Float
    + FloatConst
    + NumAssign
    + Sum
    + Product
    + Debug
    + Display
    + Default
    + Send
    + Sync
    + SignedPrimitive
    + FloatFormat
{
}

impl Real for f32 {}
impl Real for f64 {}

/// The facts about an IEEE 754 format that `num_traits::Float` does not offer, or not as constants.
pub(crate) trait FloatFormat: Copy + 'static {
    /// The unsigned integer of the same width.
    type Raw: PrimInt + WrappingNeg + WrappingSub;

    const IS_SINGLE: bool;
    const RAW_BITS: usize = 8 * size_of::<Self>();
    const FRACTION_BITS: usize;
    const HALF: Self;
    const TWO: Self;
    const SMALLEST_NORMAL: Self;
    const POSITIVE_INFINITY: Self;
    const MINUS_INFINITY: Self;
    const NOT_A_NUMBER: Self;
    /// 2 to the power of `FRACTION_BITS`. From here up every float is a whole number.
    const FIRST_WHOLE: Self;
    /// The square root of `SMALLEST_NORMAL`.
    const SMALLEST_TO_SQUARE: Self;
    /// Its reciprocal. The squares of two such components still have a finite sum.
    const LARGEST_TO_SQUARE: Self;
    /// A power of two that brings any vector too short to square into the range that squares.
    const ENLARGE: Self;
    /// The same for vectors that are too long. It is as mild as it can be, so that a much smaller
    /// second component does not underflow.
    const SHRINK: Self;

    fn to_raw(self) -> Self::Raw;
    fn from_raw(raw: Self::Raw) -> Self;
    /// Rounds an `f64` to this format.
    fn narrow(value: f64) -> Self;
    fn widen(self) -> f64;
}

macro_rules! float_format {
    ($float:ident, $raw:ident, smallest_to_square = $smallest:expr, enlarge = $enlarge:expr) => {
        impl FloatFormat for $float {
            type Raw = $raw;

            const IS_SINGLE: bool = $raw::BITS == 32;
            const FRACTION_BITS: usize = $float::MANTISSA_DIGITS as usize - 1;
            const HALF: Self = 0.5;
            const TWO: Self = 2.0;
            const SMALLEST_NORMAL: Self = $float::MIN_POSITIVE;
            const POSITIVE_INFINITY: Self = $float::INFINITY;
            const MINUS_INFINITY: Self = $float::NEG_INFINITY;
            const NOT_A_NUMBER: Self = $float::NAN;
            const FIRST_WHOLE: Self = 1.0 / $float::EPSILON;
            const SMALLEST_TO_SQUARE: Self = power_of_two($smallest) as $float;
            const LARGEST_TO_SQUARE: Self = Self::SMALLEST_TO_SQUARE.recip();
            const ENLARGE: Self = power_of_two($enlarge) as $float;
            const SHRINK: Self = Self::SMALLEST_TO_SQUARE / 4.0;

            #[inline(always)]
            fn to_raw(self) -> $raw {
                self.to_bits()
            }

            #[inline(always)]
            fn from_raw(raw: $raw) -> Self {
                $float::from_bits(raw)
            }

            #[inline(always)]
            fn narrow(value: f64) -> Self {
                value as $float
            }

            #[inline(always)]
            fn widen(self) -> f64 {
                self as f64
            }
        }
    };
}

float_format!(f32, u32, smallest_to_square = -63, enlarge = 90);
float_format!(f64, u64, smallest_to_square = -511, enlarge = 600);

const fn power_of_two(exponent: i64) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

/// A constant that has one value for `f32` and another for `f64`.
pub(crate) struct ByWidth<C> {
    pub(crate) single: C,
    pub(crate) double: C,
}

impl<C: Copy> ByWidth<C> {
    #[inline(always)]
    pub(crate) fn get<T: Real>(self) -> C {
        if T::IS_SINGLE { self.single } else { self.double }
    }
}
