//! What the properties share.

use std::fmt::Debug;

use chicane::{Event, EventKind, Race, RacerId, Standing, Timing};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

pub const FIELD: usize = 4;
pub type Track = chicane::Track<Vec<u32>>;
pub type Verdict = Result<(), TestCaseError>;

/// Seeded, so that every run tries the same cases, unless `PROPTEST_CASES` or `PROPTEST_RNG_SEED` says otherwise.
pub fn runner(cases: u32) -> TestRunner {
    let mut config =
        ProptestConfig { failure_persistence: None, max_shrink_iters: 20_000, ..ProptestConfig::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    TestRunner::new(config)
}

/// Panics with the smallest case for which `property` fails.
#[track_caller]
pub fn for_all<T: Debug>(cases: u32, inputs: impl Strategy<Value = T>, property: impl Fn(T) -> Verdict) {
    match runner(cases).run(&inputs, property) {
        Ok(()) => {}
        Err(proptest::test_runner::TestError::Fail(reason, case)) => panic!("{reason}\nin {case:?}"),
        Err(error) => panic!("{error}"),
    }
}

pub fn result(race: &Race<FIELD>, racer: usize) -> (Standing, Timing) {
    let id = RacerId::new(racer);
    (race.standing(id).unwrap(), race.timing(id).unwrap())
}

pub fn is_warning(event: &Event) -> bool {
    matches!(event.kind, EventKind::MissedGate { .. } | EventKind::WrongWay)
}
