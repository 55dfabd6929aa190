//! The promises that hold for the whole crate, checked on a catalogue of all its float functions.

mod awkward;
mod catalogue;
mod complete;
mod games;
mod levels;
mod workload;

const HASHES: &str = include_str!("hashes.txt");

/// The function that a line of hashes belongs to.
fn name(line: &str) -> &str {
    line.split(' ').next().unwrap()
}

/// The functions whose line in `lines` is not in `others`.
fn differing<'a>(lines: &'a str, others: &str) -> Vec<&'a str> {
    lines.lines().filter(|line| !others.lines().any(|other| other == *line)).map(name).collect()
}

/// If this passes on your platform, it computes what every other tested platform does.
#[test]
fn this_platform_gives_the_same_bits() {
    let ours = workload::report();
    assert_eq!(differing(&ours, HASHES), [""; 0], "these functions gave other bits");
    assert_eq!(differing(HASHES, &ours), [""; 0], "these functions are not in the catalogue");
}

#[test]
fn a_released_hash_changes_only_with_a_line_in_the_changelog() {
    let newest = include_str!("../../CHANGELOG.md").split("\n## ").nth(1).unwrap();
    let corrections = newest.split("\n### ").find(|part| part.starts_with("Corrected results"));
    let mut changed = differing(include_str!("released.txt"), HASHES);
    changed.retain(|name| !corrections.unwrap_or("").contains(&format!("`{name}`")));
    assert_eq!(changed, [""; 0], "the changelog names no correction to these functions");
}
