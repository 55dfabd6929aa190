//! The runner, the strategies and the assertions that all properties share.

mod blob;
mod exact;
mod solid;
mod strategies;
mod sweep;
mod terrain;

use std::fmt::Debug;

pub use blob::*;
pub use exact::Exact;
pub use proptest::collection::vec as vec_of;
pub use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::test_runner::TestRunner;
pub use solid::*;
pub use strategies::*;
pub use sweep::*;
pub use terrain::*;

pub(crate) use crate::T;

pub type V = veer2d::Vec2<T>;

pub const EPS: T = T::EPSILON;
pub const PI: T = std::f64::consts::PI as T;
pub const TAU: T = std::f64::consts::TAU as T;
pub const IS_F32: bool = size_of::<T>() == 4;
/// The smallest subnormal: the absolute rounding error that no relative bound covers.
pub const TINY: T = T::from_bits(1);
/// The end of the range in which no NaN may appear.
pub const ORDINARY: T = if IS_F32 { 1e18 } else { 1e150_f64 as T };

/// The halvings that take a game's distance below the smallest normal float.
pub const HALVINGS_TO_REST: T = 10.0 - T::MIN_EXP as T;

/// Checks a property on 1,000 seeded cases.
#[track_caller]
pub fn check<S: Strategy>(strategy: S, property: impl Fn(S::Value)) {
    check_n(1000, strategy, property);
}

/// Checks a property on a number of seeded cases.
#[track_caller]
pub fn check_n<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let mut runner = TestRunner::new(crate::seeded::config(cases));
    let outcome = runner.run(&strategy, |value| {
        property(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

pub const fn v(x: T, y: T) -> V {
    V::new(x, y)
}

pub fn wide(value: T) -> f64 {
    num_traits::cast(value).unwrap()
}

/// The length of a vector, from the platform's `hypot`.
pub fn norm(vector: V) -> T {
    vector.x.hypot(vector.y)
}

/// The angle of a vector, from the platform's `atan2`.
pub fn bearing(vector: V) -> T {
    vector.y.atan2(vector.x)
}

/// The unit vector at an angle, from the platform's sine and cosine.
pub fn heading(angle: T) -> V {
    v(angle.cos(), angle.sin())
}

/// How far apart two angles are, modulo a turn.
pub fn angle_gap(a: T, b: T) -> T {
    let turn = std::f64::consts::TAU;
    let gap = wide(a) - wide(b);
    (gap - (gap / turn).round() * turn).abs() as T
}

/// The direction of a non-zero finite vector, correctly rounded.
pub fn direction(vector: V) -> V {
    let [x, y] = Exact::direction(vector);
    v(x.round(), y.round())
}

/// A float or a vector, for the assertions below.
pub trait Parts: Copy + Debug {
    fn parts(self) -> [T; 2];
}

impl Parts for T {
    fn parts(self) -> [T; 2] {
        [self, 0.0]
    }
}

impl Parts for V {
    fn parts(self) -> [T; 2] {
        [self.x, self.y]
    }
}

/// Asserts that each component is within `tolerance`. A NaN fails.
#[track_caller]
pub fn assert_near<P: Parts>(actual: P, expected: P, tolerance: T) {
    let near = actual.parts().iter().zip(expected.parts()).all(|(a, e)| (a - e).abs() <= tolerance);
    assert!(near, "{actual:?} is not within {tolerance:e} of {expected:?}");
}

/// Asserts agreement in each component with expected values that are written to six digits.
#[track_caller]
pub fn assert_close<const N: usize>(actual: impl Into<[T; N]>, expected: [T; N]) {
    let actual = actual.into();
    let close = actual.iter().zip(expected).all(|(a, e)| (a - e).abs() <= 3e-6 * e.abs());
    assert!(close, "{actual:?} is not close to {expected:?}");
}

/// Asserts equal bits, NaN payloads aside.
#[track_caller]
pub fn assert_same<P: Parts>(actual: P, expected: P) {
    let bits = |value: P| value.parts().map(|c| (!c.is_nan()).then_some(c.to_bits()));
    assert!(bits(actual) == bits(expected), "{actual:?} is not {expected:?}, bit for bit");
}

/// Asserts that each component lies between those of the ends.
#[track_caller]
pub fn assert_between<P: Parts>(value: P, from: P, to: P) {
    for ((c, a), b) in value.parts().into_iter().zip(from.parts()).zip(to.parts()) {
        assert!(a.min(b) <= c && c <= a.max(b), "{value:?} is not between {from:?} and {to:?}");
    }
}
