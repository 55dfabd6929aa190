//! The arctangent: a direction is folded into the first eighth of a turn, and unfolded again.

use super::coefficients::ATAN;
use super::polynomial;
use crate::number::Real;
use crate::number::compare::clamp_magnitude;

/// The angle of `(x, y)`, in (-π, π], to 3 ULP. It has the bits of [`Vec2::angle`](crate::Vec2::angle).
///
/// Unlike std it ignores the sign of a zero: the zero vector gives 0, and the negative
/// x axis +π. Two infinities give NaN.
///
/// ```
/// assert_eq!(veer2d::math::atan2(5.0, 0.0), std::f32::consts::FRAC_PI_2);
/// ```
#[inline(always)]
#[must_use]
pub fn atan2<T: Real>(y: T, x: T) -> T {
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

/// The angle whose tangent is `x`, from -π/2 to π/2, to 4 ULP.
///
/// ```
/// assert_eq!(veer2d::math::atan(1.0), std::f32::consts::FRAC_PI_4);
/// ```
#[inline(always)]
#[must_use]
pub fn atan<T: Real>(x: T) -> T {
    atan2(x.abs(), T::ONE).copysign(x)
}

/// The angle whose sine is `x`, from -π/2 to π/2, to 4 ULP.
///
/// Unlike std it clamps `x` to [-1, 1], so a product that rounds to just over 1 gives no NaN.
///
/// ```
/// assert_eq!(veer2d::math::asin(-1.000_001), -std::f32::consts::FRAC_PI_2);
/// ```
#[inline(always)]
#[must_use]
pub fn asin<T: Real>(x: T) -> T {
    let sin = clamp_magnitude(x, T::ONE);
    atan2(sin.abs(), other_coordinate(sin)).copysign(x)
}

/// The angle whose cosine is `x`, from 0 to π, to 4 ULP. Unlike std it clamps `x` to [-1, 1].
///
/// ```
/// assert_eq!([1.000_001, -1.0].map(veer2d::math::acos), [0.0, std::f32::consts::PI]);
/// ```
#[inline(always)]
#[must_use]
pub fn acos<T: Real>(x: T) -> T {
    let cos = clamp_magnitude(x, T::ONE);
    atan2(other_coordinate(cos), cos)
}

/// `√(1 - x²)`. Near 1 the square would lose what matters, and near 0 the product rounds more.
#[inline(always)]
fn other_coordinate<T: Real>(x: T) -> T {
    let rest = T::ONE - x.abs();
    (if rest > T::HALF { T::ONE - x * x } else { rest + rest - rest * rest }).sqrt()
}

/// `span - angle` if `mirrored`, else `angle`, for an angle in `[0, span]`.
///
/// Choosing between a constant and zero is one mask operation, where a full select is three.
#[inline(always)]
fn mirror_if<T: Real>(mirrored: bool, angle: T, span: T) -> T {
    (if mirrored { span } else { T::ZERO } - angle).abs()
}
