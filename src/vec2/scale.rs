//! Scaling by powers of two, which lets a direction survive being squared or multiplied.
//!
//! Such a scaling is exact, so it changes the range of a calculation but not its rounding.

use super::Vec2;
use crate::number::Real;
use crate::number::compare::at_least;
use crate::number::hint::rarely;

impl<T: Real> Vec2<T> {
    /// A factor after which `x² + y²` neither overflows nor underflows.
    ///
    /// It is 1 for every vector of a usual size, so that results built on it agree with the plain
    /// `length` bit for bit.
    #[inline(always)]
    pub(crate) fn squaring_scale(self) -> T {
        // These branches only pick a constant. One at a time they are predicted and free, and in a
        // loop they become selects, where a call for the rare case would stop it from vectorising.
        let size = self.larger_size();
        if size < T::SMALLEST_TO_SQUARE {
            rarely(T::ENLARGE)
        } else if size > T::LARGEST_TO_SQUARE {
            rarely(T::SHRINK)
        } else {
            T::ONE
        }
    }

    /// The size of the larger component.
    #[inline(always)]
    pub(super) fn larger_size(self) -> T {
        let (width, height) = (self.x.abs(), self.y.abs());
        if width < height { height } else { width }
    }

    /// The factor that brings the larger component into [2, 4), or as near as one factor can.
    ///
    /// After it, even the small terms of a product of vectors keep their precision. It is 0 for a
    /// non-finite vector, which scaling then turns into NaN.
    #[inline(always)]
    pub(crate) fn moderating_scale(self) -> T {
        let exponent_field = T::POSITIVE_INFINITY.to_raw();
        let powers = self.map(|c| T::from_raw(c.to_raw() & exponent_field));
        let power = at_least(at_least(powers.x, powers.y), T::SMALLEST_NORMAL);
        // Inverting the bits of the exponent turns 2ⁿ into 2¹⁻ⁿ.
        T::from_raw(power.to_raw() ^ exponent_field)
    }
}

/// `1 / scale` for a [`Vec2::squaring_scale`], by mirroring its exponent instead of dividing.
#[inline(always)]
pub(super) fn reciprocal_of_power<T: Real>(scale: T) -> T {
    T::from_raw(T::ONE.to_raw() + T::ONE.to_raw() - scale.to_raw())
}

/// The third side of a right triangle, at any size, or `None` if `side` is too long for one.
#[inline(always)]
pub(crate) fn other_side<T: Real>(hypotenuse: T, side: T) -> Option<T> {
    let scale = Vec2::splat(hypotenuse).moderating_scale();
    let (long, short) = (hypotenuse * scale, side * scale);
    // The reciprocal of a power of two is exact, and unlike a division need not wait for the root.
    (side.abs() <= hypotenuse).then(|| ((long - short) * (long + short)).sqrt() * scale.recip())
}
