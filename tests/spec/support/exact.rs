//! A reference with about 100 bits of precision, which shares no code or method with the crate.

use std::ops::{Add, Div, Mul, Neg, Sub};

use super::{T, TINY, V, wide};

/// The unevaluated sum of two `f64` ("double-double").
#[derive(Clone, Copy, Debug)]
pub struct Exact(f64, f64);

impl Exact {
    pub const PI: Self = Self(std::f64::consts::PI, 1.224_646_799_147_353_2e-16);
    pub const LN_2: Self = Self(std::f64::consts::LN_2, 2.319_046_813_846_299_6e-17);

    pub fn of(value: T) -> Self {
        Self(wide(value), 0.0)
    }

    pub fn round(self) -> T {
        self.0 as T
    }

    pub fn approximate(self) -> f64 {
        self.0
    }

    /// How far `value` is from this.
    pub fn error(self, value: T) -> f64 {
        (Self::of(value) - self).0.abs()
    }

    /// How far the angle `value` is from this one, modulo a turn.
    pub fn angle_error(self, value: T) -> f64 {
        let turn = Self::PI + Self::PI;
        self.error(value).min((self + turn).error(value)).min((self - turn).error(value))
    }

    fn sum(a: f64, b: f64) -> Self {
        let sum = a + b;
        let from_b = sum - a;
        Self(sum, (a - (sum - from_b)) + (b - from_b))
    }

    /// Multiplies by `2^exponent`, in two steps so that the factor itself is in range.
    fn scale(self, exponent: i32) -> Self {
        let (first, second) = (2_f64.powi(exponent / 2), 2_f64.powi(exponent - exponent / 2));
        Self(self.0 * first * second, self.1 * first * second)
    }

    pub fn sqrt(self) -> Self {
        let root = Self(self.0.sqrt(), 0.0);
        root + (self - root * root) / (root + root)
    }

    /// The components of a non-zero vector scaled to about 2²⁰⁰, and the exponent of the scale.
    fn components(vector: V) -> (Self, Self, i32) {
        let exponent = 200 - wide(vector.x.abs().max(vector.y.abs()).max(TINY)).log2() as i32;
        (Self::of(vector.x).scale(exponent), Self::of(vector.y).scale(exponent), exponent)
    }

    /// The error of `length` as the length of a non-zero vector, relative to the true one.
    pub fn length_error(vector: V, length: T) -> f64 {
        let (x, y, exponent) = Self::components(vector);
        let exact = (x * x + y * y).sqrt();
        ((Self::of(length).scale(exponent) - exact) / exact).0.abs()
    }

    pub fn direction(vector: V) -> [Self; 2] {
        let (x, y, _) = Self::components(vector);
        let length = (x * x + y * y).sqrt();
        [x / length, y / length]
    }

    /// The platform's arctangent, corrected by the small angle that is left after turning back.
    pub fn angle(vector: V) -> Self {
        let (x, y, _) = Self::components(vector);
        let guess = Self(y.0.atan2(x.0), 0.0);
        let (sin, cos) = guess.sin_cos();
        guess + (y * cos - x * sin) / (x * cos + y * sin)
    }

    /// Taylor series, after removing whole half turns.
    pub fn sin_cos(self) -> (Self, Self) {
        let half_turns = (self.0 / Self::PI.0).round();
        let rest = self - Self::PI * Self(half_turns, 0.0);
        let mut sums = [Self(0.0, 0.0); 4];
        let mut term = Self(if half_turns % 2.0 == 0.0 { 1.0 } else { -1.0 }, 0.0);
        for n in 0..30 {
            sums[n % 4] = sums[n % 4] + term;
            term = term * rest / Self(n as f64 + 1.0, 0.0);
        }
        (sums[1] - sums[3], sums[0] - sums[2])
    }

    /// `2^self`, as a factor near 1 and a whole power of two, by Taylor series.
    pub fn exp2(self) -> (Self, i32) {
        let whole = self.0.round();
        let rest = (self - Self(whole, 0.0)) * Self::LN_2;
        let terms = (1..24)
            .rev()
            .fold(Self(1.0, 0.0), |sum, n| Self(1.0, 0.0) + sum * rest / Self(f64::from(n), 0.0));
        (terms, whole as i32)
    }

    /// The platform's logarithm of a positive number, corrected by one step of Newton's method.
    pub fn log2(self) -> Self {
        let guess = Self(self.0.log2(), 0.0);
        let (factor, power) = guess.exp2();
        guess + (self.scale(-power) - factor) / (factor * Self::LN_2)
    }

    /// How far `value` is from `2^self`, in steps between floats, subnormal ones too.
    pub fn exp2_error(self, value: T) -> f64 {
        let (factor, power) = self.exp2();
        let step = Self(super::spacing(factor.scale(power).round()), 0.0).scale(-power);
        ((Self::of(value).scale(-power) - factor) / step).0.abs()
    }

    /// `2^-halvings` and one minus that, by Taylor series.
    pub fn decay(halvings: T) -> (Self, Self) {
        let whole = wide(halvings).round();
        let rest = (Self(whole, 0.0) - Self::of(halvings)) * Self::LN_2;
        let (one, mut term, mut excess) = (Self(1.0, 0.0), Self(1.0, 0.0), Self(0.0, 0.0));
        for n in 1..24 {
            term = term * rest / Self(f64::from(n), 0.0);
            excess = excess + term;
        }
        let remaining = (one + excess).scale(-whole as i32);
        (remaining, if whole == 0.0 { -excess } else { one - remaining })
    }
}

impl From<f64> for Exact {
    fn from(value: f64) -> Self {
        Self(value, 0.0)
    }
}

impl Neg for Exact {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}

impl Add for Exact {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let high = Self::sum(self.0, other.0);
        Self::sum(high.0, high.1 + self.1 + other.1)
    }
}

impl Sub for Exact {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Exact {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let product = self.0 * other.0;
        Self::sum(product, self.0.mul_add(other.0, -product) + self.0 * other.1 + self.1 * other.0)
    }
}

impl Div for Exact {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        let quotient = self.0 / other.0;
        Self::sum(quotient, (self - other * Self(quotient, 0.0)).0 / other.0)
    }
}

#[test]
fn the_reference_agrees_with_closed_forms_far_beyond_f64() {
    let whole = |n: f64| Exact(n, 0.0);
    let (sin, cos) = (Exact::PI * whole(13.0) / whole(6.0)).sin_cos();
    let differences = [
        sin - whole(0.5),
        cos - whole(0.75).sqrt(),
        Exact::angle(V::new(-3.0, 3.0)) - Exact::PI * whole(0.75),
        Exact::decay(2.5).0 - (whole(1.0) / whole(32.0)).sqrt(),
        Exact::direction(V::new(3.0, 4.0))[0] - whole(3.0) / whole(5.0),
    ];
    assert!(differences.iter().all(|difference| difference.0.abs() < 1e-25), "{differences:?}");
}
