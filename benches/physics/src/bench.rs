//! Times veer2d beside parry2d and rapier on the same data, and prints tables of speed-ups.

#[path = "../../speed/data.rs"]
mod data;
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
    report.print();
}
