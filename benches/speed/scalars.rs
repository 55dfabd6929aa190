//! The scalar functions, beside std's.

use veer2d::math;

use crate::data::{COUNT, numbers};
use crate::loops::map;
use crate::report::Report;

pub fn run<const FENCED: bool>(report: &mut Report, table: &str) {
    let exponents: Vec<f32> = numbers(1, COUNT, 5.0);
    let bases: Vec<f32> = numbers(2, COUNT, 100.0).into_iter().map(f32::abs).collect();
    macro_rules! row {
        ($name:literal, $ours:expr, $std:expr) => {
            report
                .row(table, $name, COUNT)
                .time("veer2d", map::<FENCED, _, _, _>(&bases, &exponents, $ours))
                .time("std", map::<FENCED, _, _, _>(&bases, &exponents, $std))
        };
    }
    row!("exp", |_, y| math::exp(y), |_, y| y.exp());
    row!("ln", |x, _| math::ln(x), |x, _| x.ln());
    row!("powf", math::powf, f32::powf);
}
