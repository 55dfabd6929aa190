//! Inputs that vector libraries are known to get wrong, with the right answers.

mod grids;
mod motion;
mod vectors;

/// Asserts agreement to about six digits of the expected value, in each component.
#[track_caller]
fn assert_close<const N: usize>(actual: impl Into<[f32; N]>, expected: [f32; N]) {
    let actual = actual.into();
    let close = actual.iter().zip(expected).all(|(a, e)| (a - e).abs() <= 3e-6 * e.abs());
    assert!(close, "{actual:?} is not close to {expected:?}");
}
