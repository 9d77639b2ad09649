//! What needs no running game. Whole games are tested through the command line.

mod hostile_host;
mod lobby;
mod playout;
mod wire;

use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
