//! Scalar functions with the same bits on x86-64, AArch64 and wasm32, and in every later release.
//!
//! std's `sin`, `exp` and `powf` call the platform's library, whose last bits differ from one
//! platform to the next, so a single call ends lockstep. These take their place. std's `sqrt`,
//! `abs`, `floor` and `%` are exact, and need no replacement.
//!
//! ```
//! use veer2d::math;
//!
//! let damage = 40.0 * math::powf(1.15_f32, 3.0) * math::exp(-0.02 * 35.0);
//! assert!((damage - 30.2097).abs() < 1e-3);
//! ```
//!
//! Each is a range reduction and a minimax polynomial, built from correctly rounded operations
//! alone. None calls out or needs a branch, so the compiler can vectorise a loop around it, and
//! hoist it out of a loop in which its argument is fixed. A ULP is the step between neighbouring
//! floats. Special values follow std, except where a function says otherwise.

mod atan;
mod coefficients;
mod decay;
mod exp;
mod log;
mod pow;
mod trig;

pub use atan::{acos, asin, atan, atan2};
pub(crate) use decay::{Decay, displace, halvings};
pub use exp::{exp, exp2};
pub use log::{ln, log2};
pub use pow::powf;
pub use trig::{cos, sin, sin_cos, tan};
pub(crate) use trig::{sin_cos_degrees, sin_cos_of_fraction};

use crate::number::Real;
use crate::number::real::ByWidth;

/// The bias of the exponent field. This many halvings turn the bits of 1 into the bits of 0.
const EXPONENT_BIAS: ByWidth<f64> = ByWidth { single: 127.0, double: 1023.0 };

/// Evaluates the polynomial for the width of `T`.
#[inline(always)]
fn polynomial<T: Real>(x: T, table: ByWidth<&[f64]>) -> T {
    horner(x, table.get::<T>())
}

#[inline(always)]
fn horner<T: Real>(x: T, coefficients: &[f64]) -> T {
    let mut index = coefficients.len() - 1;
    let mut sum = T::narrow(coefficients[index]);
    // An iterator would cost several calls per term in a debug build.
    while index > 0 {
        index -= 1;
        sum = sum * x + T::narrow(coefficients[index]);
    }
    sum
}

/// Rounds `x ≥ 0` to the nearest whole number, which is returned as a float and in the low bits
/// of an integer. Those bits are right for `x < 2 * FIRST_WHOLE`.
///
/// Adding `FIRST_WHOLE` pushes the fraction off the end of the float. `round` would be a library
/// call on baseline x86-64, and `as` a saturating conversion; neither vectorises.
#[inline(always)]
fn round_to_whole<T: Real>(x: T) -> (T, T::Raw) {
    let shift = if x < T::FIRST_WHOLE { T::FIRST_WHOLE } else { T::ZERO };
    let shifted = x + shift;
    (shifted - shift, shifted.to_raw())
}
