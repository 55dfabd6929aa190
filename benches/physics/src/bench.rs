//! Times veer2d beside parry2d, rapier and broccoli on the same data, and prints tables of speed-ups.

mod buckets;
#[path = "../../speed/data.rs"]
mod data;
mod index;
mod pairs;
mod peers;
#[path = "../../speed/report.rs"]
mod report;
mod walking;
mod worlds;

fn main() {
    let mut report = report::Report::from_args();
    pairs::run(&mut report);
    worlds::run(&mut report);
    walking::run(&mut report);
    index::run(&mut report);
    report.print();
}
