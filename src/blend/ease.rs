//! Easing curves.

use super::interpolate::smooth_fraction;
use crate::math::{Decay, sin_cos};
use crate::number::Real;

/// A curve from (0, 0) to (1, 1) that shapes an animation.
///
/// `In` curves start slowly, `Out` curves end slowly, and `InOut` curves do both. The shapes are
/// Robert Penner's, except that `Expo` and `Elastic` are rescaled to reach their ends without a
/// jump. `Back` and `Elastic` leave [0, 1] on the way.
///
/// ```
/// use veer2d::{Ease, lerp};
///
/// assert_eq!(lerp(0.0, 80.0, Ease::CubicOut.apply(0.5)), 70.0);
/// ```
#[doc(alias("EaseFunction", "Easing"))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ease {
    /// `t`.
    #[default]
    Linear,
    /// `3t² - 2t³`: starts and ends at rest.
    Smoothstep,
    /// `6t⁵ - 15t⁴ + 10t³`: starts and ends at rest and without acceleration.
    Smootherstep,
    /// `t²`.
    QuadIn,
    /// `QuadIn` in reverse.
    QuadOut,
    /// `QuadIn`, then `QuadOut`.
    QuadInOut,
    /// `t³`.
    CubicIn,
    /// `CubicIn` in reverse.
    CubicOut,
    /// `CubicIn`, then `CubicOut`.
    CubicInOut,
    /// `t⁴`.
    QuartIn,
    /// `QuartIn` in reverse.
    QuartOut,
    /// `QuartIn`, then `QuartOut`.
    QuartInOut,
    /// `t⁵`.
    QuintIn,
    /// `QuintIn` in reverse.
    QuintOut,
    /// `QuintIn`, then `QuintOut`.
    QuintInOut,
    /// `1 - cos(πt / 2)`.
    SineIn,
    /// `SineIn` in reverse.
    SineOut,
    /// `SineIn`, then `SineOut`.
    SineInOut,
    /// `(2¹⁰ᵗ - 1) / 1023`.
    ExpoIn,
    /// `ExpoIn` in reverse.
    ExpoOut,
    /// `ExpoIn`, then `ExpoOut`.
    ExpoInOut,
    /// `1 - √(1 - t²)`.
    CircIn,
    /// `CircIn` in reverse.
    CircOut,
    /// `CircIn`, then `CircOut`.
    CircInOut,
    /// Pulls back by a tenth before it sets off.
    BackIn,
    /// Overshoots by a tenth, and comes back.
    BackOut,
    /// `BackIn`, then `BackOut`.
    BackInOut,
    /// Swings ever wider, then shoots to the end.
    ElasticIn,
    /// Shoots past the end, and swings to rest.
    ElasticOut,
    /// `ElasticIn`, then `ElasticOut`.
    ElasticInOut,
    /// Three growing bounces, then a leap to the end.
    BounceIn,
    /// Falls onto the end, and bounces three times.
    BounceOut,
    /// `BounceIn`, then `BounceOut`.
    BounceInOut,
}

impl Ease {
    /// Every curve, in the order of declaration. Later releases may add to its end.
    pub const ALL: &'static [Self] = &[
        Self::Linear,
        Self::Smoothstep,
        Self::Smootherstep,
        Self::QuadIn,
        Self::QuadOut,
        Self::QuadInOut,
        Self::CubicIn,
        Self::CubicOut,
        Self::CubicInOut,
        Self::QuartIn,
        Self::QuartOut,
        Self::QuartInOut,
        Self::QuintIn,
        Self::QuintOut,
        Self::QuintInOut,
        Self::SineIn,
        Self::SineOut,
        Self::SineInOut,
        Self::ExpoIn,
        Self::ExpoOut,
        Self::ExpoInOut,
        Self::CircIn,
        Self::CircOut,
        Self::CircInOut,
        Self::BackIn,
        Self::BackOut,
        Self::BackInOut,
        Self::ElasticIn,
        Self::ElasticOut,
        Self::ElasticInOut,
        Self::BounceIn,
        Self::BounceOut,
        Self::BounceInOut,
    ];

    /// The height of the curve at `t`: exactly 0 up to `t` = 0, and exactly 1 from `t` = 1 on.
    ///
    /// ```
    /// # use veer2d::Ease;
    /// assert_eq!(Ease::QuadIn.apply(0.5), 0.25);
    /// assert_eq!(Ease::ElasticOut.apply(7.0), 1.0);
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn apply<T: Real>(self, t: T) -> T {
        if t <= T::ZERO {
            return T::ZERO;
        }
        if t >= T::ONE {
            return T::ONE;
        }
        match self {
            Self::Linear => t,
            Self::Smoothstep => smooth_fraction(t),
            Self::Smootherstep => in_out(t, smootherstep_half),
            Self::QuadIn => quad(t),
            Self::QuadOut => out(t, quad),
            Self::QuadInOut => in_out(t, quad),
            Self::CubicIn => cubic(t),
            Self::CubicOut => out(t, cubic),
            Self::CubicInOut => in_out(t, cubic),
            Self::QuartIn => quart(t),
            Self::QuartOut => out(t, quart),
            Self::QuartInOut => in_out(t, quart),
            Self::QuintIn => quint(t),
            Self::QuintOut => out(t, quint),
            Self::QuintInOut => in_out(t, quint),
            Self::SineIn => sine(t),
            Self::SineOut => out(t, sine),
            Self::SineInOut => in_out(t, sine),
            Self::ExpoIn => expo(t),
            Self::ExpoOut => out(t, expo),
            Self::ExpoInOut => in_out(t, expo),
            Self::CircIn => circ(t),
            Self::CircOut => out(t, circ),
            Self::CircInOut => in_out(t, circ),
            Self::BackIn => back(t, BACK),
            Self::BackOut => out(t, |t| back(t, BACK)),
            Self::BackInOut => in_out(t, |t| back(t, BACK_IN_OUT)),
            Self::ElasticIn => elastic(t, ELASTIC),
            Self::ElasticOut => out(t, |t| elastic(t, ELASTIC)),
            Self::ElasticInOut => in_out(t, |t| elastic(t, ELASTIC_IN_OUT)),
            Self::BounceIn => bounce(t),
            Self::BounceOut => out(t, bounce),
            Self::BounceInOut => in_out(t, bounce),
        }
    }
}

/// Plays an `In` curve backwards and upside down.
#[inline]
fn out<T: Real>(t: T, curve: impl Fn(T) -> T) -> T {
    T::ONE - curve(T::ONE - t)
}

/// Plays an `In` curve in the first half, and its `Out` form in the second.
#[inline]
fn in_out<T: Real>(t: T, curve: impl Fn(T) -> T) -> T {
    let first_half = |t| curve(t * T::TWO) * T::HALF;
    if t < T::HALF { first_half(t) } else { out(t, first_half) }
}

/// The first half of smootherstep, at twice the size. Evaluated whole, it would round to over 1.
fn smootherstep_half<T: Real>(t: T) -> T {
    cubic(t) * (T::narrow(2.5) + t * (T::narrow(0.375) * t - T::narrow(1.875)))
}

fn quad<T: Real>(t: T) -> T {
    t * t
}

fn cubic<T: Real>(t: T) -> T {
    t * t * t
}

fn quart<T: Real>(t: T) -> T {
    quad(quad(t))
}

fn quint<T: Real>(t: T) -> T {
    quart(t) * t
}

fn sine<T: Real>(t: T) -> T {
    // Unlike the cosine of tπ/2, this is exactly 0 at 1.
    T::ONE - sin_cos((T::ONE - t) * T::FRAC_PI_2()).0
}

fn expo<T: Real>(t: T) -> T {
    let remaining = Decay::by_halvings((T::ONE - t) * T::narrow(10.0)).remaining;
    (remaining * T::narrow(1024.0) - T::ONE) / T::narrow(1023.0)
}

fn circ<T: Real>(t: T) -> T {
    T::ONE - ((T::ONE - t) * (T::ONE + t)).sqrt()
}

/// The strength that makes `back` dip by a tenth.
const BACK: f64 = 1.70158;
/// The same for `BackInOut`, in which each half is drawn at half the size.
const BACK_IN_OUT: f64 = BACK * 1.525;

fn back<T: Real>(t: T, strength: f64) -> T {
    t * t * (t - T::narrow(strength) * (T::ONE - t))
}

/// The periods of the swing, as shares of a whole `In` curve.
const ELASTIC: f64 = 0.3;
const ELASTIC_IN_OUT: f64 = 0.45;

fn elastic<T: Real>(t: T, period: f64) -> T {
    let (_, swing) = sin_cos((T::ONE - t) * T::narrow(core::f64::consts::TAU / period));
    expo(t) * swing
}

/// A ball's fall and three bounces, backwards. Each arc is half as long as the one after it.
fn bounce<T: Real>(t: T) -> T {
    let x = t * T::narrow(2.75);
    let (start, end) = [(0.0, 0.25), (0.25, 0.75), (0.75, 1.75)]
        .into_iter()
        .find(|&(_, end)| x < T::narrow(end))
        .unwrap_or((1.75, 3.75));
    (x - T::narrow(start)) * (T::narrow(end) - x)
}
