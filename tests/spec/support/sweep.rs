//! Measuring the worst error of a function.

use std::cell::Cell;

use super::*;

/// Requires the first of two errors, which is ours, to be within `bound`.
pub fn sweep<S: Strategy>(
    name: &str,
    bound: f64,
    inputs: S,
    errors: impl Fn(S::Value) -> [f64; 2],
) {
    let worst = Cell::new([0.0_f64; 2]);
    check_n(5000, inputs, |input| {
        let errors = errors(input).map(|error| if error.is_nan() { f64::INFINITY } else { error });
        assert!(errors[0] <= bound, "an error of {} is over the bound of {bound}", errors[0]);
        worst.set([0, 1].map(|side| worst.get()[side].max(errors[side])));
    });
    let show =
        |error: f64| if error < 1e4 { format!("{error:.2}") } else { format!("{error:.1e}") };
    let [ours, theirs] = worst.get().map(show);
    println!("| {name} | {} | {bound} | {ours} | {theirs} |", std::any::type_name::<T>());
}

pub fn spacing(value: T) -> f64 {
    wide(value.abs().next_up() - value.abs())
}
