//! A curve's velocity, and the distance that it adds up to.

use num_traits::Float;

use super::roots::rising_zero;
use crate::number::Real;
use crate::number::compare::{at_least, at_most};
use crate::vec2::{Vec2, Vec2d};

/// Gauss-Legendre quadrature on [0, 1]: where to sample, and each sample's weight.
const SAMPLES: [(f64, f64); 4] = [
    (0.069_431_844_202_973_71, 0.173_927_422_568_726_93),
    (0.330_009_478_207_571_87, 0.326_072_577_431_273_07),
    (0.669_990_521_792_428_1, 0.326_072_577_431_273_07),
    (0.930_568_155_797_026_3, 0.173_927_422_568_726_93),
];

/// Pieces shrink towards a cusp until they are this short, which also limits their number. The piece
/// across the cusp is under a millionth of the curve.
const SHORTEST_PIECE: f64 = 1.0 / 4096.0;

/// The velocity of a cubic curve, which is a quadratic one.
pub(super) struct Velocity {
    /// The steps between the control points, scaled so that their squares cannot leave the range.
    steps: [Vec2d; 3],
    /// What they were multiplied by.
    pub(super) scale: f64,
}

/// How a walk along a curve ended.
pub(super) enum Walk {
    StoppedAt(f64),
    /// It got to the end, which took this distance.
    Covered(f64),
}

impl Velocity {
    #[inline]
    pub(super) fn new([p0, p1, p2, p3]: [Vec2d; 4]) -> Self {
        let steps = [p1 - p0, p2 - p1, p3 - p2];
        let largest =
            steps[0].abs().zip_map(steps[1].abs(), at_least).zip_map(steps[2].abs(), at_least);
        let scale = largest.moderating_scale();
        Self { steps: steps.map(|step| step * scale), scale }
    }

    #[inline]
    pub(super) fn is_zero(&self) -> bool {
        self.steps == [Vec2::ZERO; 3]
    }

    /// A third of the scaled velocity at `t + h` is `v + a h + j h²`. This gives `[v, a, j]`.
    #[inline]
    pub(super) fn around(&self, t: f64) -> [Vec2d; 3] {
        let ([first, middle, last], s) = (self.steps, 1.0 - t);
        let (early, late) = (first * s + middle * t, middle * s + last * t);
        [early * s + late * t, (late - early) * 2.0, (last - middle) - (middle - first)]
    }

    /// The unit tangent. Where the curve stands still, it is the way that it leaves, or at 1 arrived.
    #[inline]
    pub(super) fn direction(&self, t: f64) -> Vec2d {
        let ([first, middle, last], s) =
            (self.steps.map(|step| step.x.abs() + step.y.abs()), 1.0 - t);
        let rounding =
            4.0 * f64::EPSILON * (first * s * s + 2.0 * middle * (s * t).abs() + last * t * t);
        let [v, a, j] = self.around(t);
        if v.x.abs() + v.y.abs() > rounding || !rounding.is_finite() {
            return v.normalize();
        }
        // Where `v` is lost in rounding around a double zero, `a` is as large as the root of that.
        let is_turning = a.length_squared() > 16.0 * rounding * j.length();
        if is_turning { a * if t < 1.0 { 1.0 } else { -1.0 } } else { j }.normalize()
    }

    /// The velocities from 0 to `t`, spread out from 0 to 1. So their length is that part's over `t`.
    #[inline]
    pub(super) fn until(&self, t: f64) -> Self {
        let [first, middle, _] = self.steps;
        let steps = [first, first * (1.0 - t) + middle * t, self.around(t)[0]];
        Self { steps, scale: self.scale }
    }

    pub(super) fn length<T: Real>(&self) -> f64 {
        match self.walk::<T>(0.0, f64::INFINITY, 0.0) {
            Walk::Covered(length) => length,
            Walk::StoppedAt(_) => f64::NAN,
        }
    }

    /// Goes `distance` along the curve from `t`. It is a part of the step `whole`, which was rounded
    /// to `T`, so an end that is within that rounding is reached.
    ///
    /// It goes piece by piece. In each the velocity changes by at most half, so the speed is smooth
    /// enough for four samples to give the length to about 1e-7.
    pub(super) fn walk<T: Real>(&self, mut t: f64, distance: f64, whole: f64) -> Walk {
        let slack = whole * (2.0 * T::epsilon().widen());
        let (to_length, mut covered) = (3.0 / self.scale, 0.0);
        while t < 1.0 && !self.is_zero() {
            let [v, a, j] = self.around(t);
            let speed_after = |h: f64| (v + (a + j * h) * h).length() * to_length;
            let length_of = |h: f64| {
                SAMPLES.map(|(at, weight)| speed_after(at * h) * weight).iter().sum::<f64>() * h
            };

            let (size, bend) = (v.length(), a.x.abs() + a.y.abs());
            let smooth =
                size / (bend + Float::sqrt(bend * bend + 2.0 * (j.x.abs() + j.y.abs()) * size));
            let piece =
                at_most(if smooth > SHORTEST_PIECE { smooth } else { SHORTEST_PIECE }, 1.0 - t);
            let (rest, is_last) = (distance - covered, piece == 1.0 - t);

            // The speed stays above half, so a short step needs no measure of the whole piece.
            let is_short = piece > SHORTEST_PIECE && rest + slack < size * to_length * piece / 2.0;
            let length = if is_short { f64::INFINITY } else { length_of(piece) };
            if length.is_nan() {
                return Walk::StoppedAt(f64::NAN);
            }
            if rest + slack < length {
                // Each step squares the error, so after one of 1e-4 about 1e-8 is left.
                let guess = if rest > 0.0 { rest / (size * to_length) } else { 0.0 };
                return Walk::StoppedAt(
                    t + rising_zero([0.0, piece], guess, 1e-4, |h| {
                        (length_of(h) - at_least(rest, 0.0), speed_after(h))
                    }),
                );
            }
            (t, covered) = (if is_last { 1.0 } else { t + piece }, covered + length);
        }
        Walk::Covered(covered)
    }
}
