//! The proptest configuration that every test binary shares.

use std::str::FromStr;

use proptest::test_runner::{Config, RngSeed};

/// The whole number in an environment variable, or `default` if it is not set.
fn setting<N: FromStr>(name: &str, default: N) -> N {
    let parse =
        |text: String| text.parse().unwrap_or_else(|_| panic!("{name} is not a whole number"));
    std::env::var(name).map_or(default, parse)
}

/// A number of cases, times `CASES_FACTOR`, from the seed `CASES_SEED`.
pub fn config(cases: u32) -> Config {
    Config {
        cases: cases * setting("CASES_FACTOR", 1),
        rng_seed: RngSeed::Fixed(setting("CASES_SEED", 2)),
        failure_persistence: None,
        // A filter rejects a share of the cases, however many there are.
        max_local_rejects: u32::MAX,
        ..Config::default()
    }
}
