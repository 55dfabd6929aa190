//! The proptest configuration that every test binary shares.

use proptest::test_runner::{Config, RngSeed};

/// A number of seeded cases, times `CASES_FACTOR` if that is set.
pub fn config(cases: u32) -> Config {
    let factor = std::env::var("CASES_FACTOR").map_or(1, |text| text.parse().expect("a number"));
    Config {
        cases: cases * factor,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..Config::default()
    }
}
