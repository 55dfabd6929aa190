//! Times veer2d beside glam and ultraviolet on the same data, and prints tables of speed-ups.
//!
//! `cargo bench -- batch/` runs the groups whose names contain `batch/`.

mod basics;
mod careful;
mod crowds;
mod data;
mod loops;
mod motion;
mod report;
mod scalars;
mod settling;
mod single;
mod slices;
mod stateful;

fn main() {
    let mut report = report::Report::from_args();
    basics::run::<false>(&mut report, "core, loop");
    basics::run::<true>(&mut report, "core, one-at-a-time");
    single::run::<false>(&mut report, "loop");
    single::run::<true>(&mut report, "one-at-a-time");
    scalars::run::<false>(&mut report, "math, loop");
    scalars::run::<true>(&mut report, "math, one-at-a-time");
    slices::run(&mut report);
    crowds::run(&mut report);
    settling::run(&mut report);
    motion::run::<false>(&mut report, "motion, loop");
    motion::run::<true>(&mut report, "motion, one-at-a-time");
    stateful::run(&mut report);
    report.print();
}
