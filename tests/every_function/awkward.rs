//! No panic from any float, no NaN from ordinary ones, and no NaN argument swallowed.

use veer2d::Real;

use crate::catalogue::{Call, FOLLOW_IEEE, MOST_ARGUMENTS, catalogue};
use crate::workload::{Random, awkward, ordinary_limit};

/// Tries every combination of awkward arguments, or a sample of `budget` where there are more.
fn drive<T: Real>(budget: usize) {
    let faults: Vec<String> =
        catalogue::<T>().iter().filter_map(|call| first_fault(call, budget)).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn first_fault<T: Real>(call: &Call<T>, budget: usize) -> Option<String> {
    let (values, limit) = (awkward::<T>(), ordinary_limit::<T>());
    let combinations = values.len().pow(call.arity as u32);
    let (mut random, mut out, mut arguments) = (Random(4), Vec::new(), [T::zero(); MOST_ARGUMENTS]);
    let arguments = &mut arguments[..call.arity];
    (0..combinations.min(budget)).find_map(|index| {
        let mut digits = if combinations <= budget { index } else { random.below(combinations) };
        for argument in arguments.iter_mut() {
            (*argument, digits) = (values[digits % values.len()], digits / values.len());
        }
        out.clear();
        (call.run)(arguments, &mut out);

        let faulty = if out.iter().any(|result| result.is_nan()) {
            !FOLLOW_IEEE.contains(&call.name)
                && arguments.iter().all(|argument| argument.abs() <= limit)
        } else {
            !out.is_empty()
                && arguments.iter().any(|a| a.is_nan())
                && !(call.has_fallback)(arguments)
        };
        faulty.then(|| format!("{} of {arguments:?} gave {out:?}", call.name))
    })
}

/// Enough for every combination of four arguments.
const QUICK: usize = 21_000;

#[test]
fn f32_functions_survive_awkward_arguments() {
    drive::<f32>(QUICK);
}

#[test]
fn f64_functions_survive_awkward_arguments() {
    drive::<f64>(QUICK);
}

#[test]
#[ignore = "200 million calls"]
fn f32_functions_survive_every_combination() {
    drive::<f32>(usize::MAX);
}

#[test]
#[ignore = "200 million calls"]
fn f64_functions_survive_every_combination() {
    drive::<f64>(usize::MAX);
}
