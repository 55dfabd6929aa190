//! The arctangent: a direction is folded into the first eighth of a turn, and unfolded again.

use super::coefficients::ATAN;
use super::polynomial;
use crate::number::Real;

/// The angle of `(x, y)`, in (-π, π].
///
/// Unlike the C function it ignores the sign of a zero: the zero vector gives 0, and the negative
/// x axis +π. Two infinities give NaN.
#[inline(always)]
pub(crate) fn atan2<T: Real>(y: T, x: T) -> T {
    let (width, height) = (x.abs(), y.abs());
    let steep = height > width;
    let short = if width < height { width } else { height };
    let long = if steep { height } else { width };
    let slope = short / if long == T::ZERO { T::ONE } else { long };

    let square = slope * slope;
    let in_octant = slope + slope * square * polynomial(square, ATAN);

    let in_quadrant = mirror_if(steep, in_octant, T::FRAC_PI_2());
    let in_half = mirror_if(x < T::ZERO, in_quadrant, T::PI());
    // An angle that has rounded to π stays positive, because -π is outside the range.
    let below_axis = (y < T::ZERO) & (in_half < T::PI());
    if below_axis { -in_half } else { in_half }
}

/// `span - angle` if `mirrored`, else `angle`, for an angle in `[0, span]`.
///
/// Choosing between a constant and zero is one mask operation, where a full select is three.
#[inline(always)]
fn mirror_if<T: Real>(mirrored: bool, angle: T, span: T) -> T {
    (if mirrored { span } else { T::ZERO } - angle).abs()
}
