//! The promises that hold for the whole crate, checked on a catalogue of all its float functions.

mod awkward;
mod catalogue;
mod workload;

/// If this passes on your platform, it computes what every other tested platform does.
#[test]
fn this_platform_gives_the_same_bits() {
    let (ours, committed) = (workload::report(), include_str!("hashes.txt"));
    assert!(ours.lines().eq(committed.lines()), "expected:\n{committed}\nbut computed:\n{ours}");
}
