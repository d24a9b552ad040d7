//! What the properties share.

use std::cell::Cell;
use std::fmt::Debug;

use chicane::{Event, EventKind, Race, RacerId, Rules, Standing, Timing};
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

/// Counts the cases, or parts of them, that a property could not judge, so that it cannot pass by judging few.
#[derive(Default)]
pub struct LeftOut {
    left_out: Cell<u32>,
    all: Cell<u32>,
}

impl LeftOut {
    /// Counts one, and gives back whether it is left out.
    pub fn count(&self, is_left_out: bool) -> bool {
        self.all.update(|all| all + 1);
        self.left_out.update(|count| count + u32::from(is_left_out));
        is_left_out
    }

    #[track_caller]
    pub fn assert_at_most(&self, share: f64) {
        let (left_out, all) = (self.left_out.get(), self.all.get());
        println!("{left_out} of {all} are left out");
        assert!(f64::from(left_out) <= share * f64::from(all), "{left_out} of {all} are left out");
    }
}

/// Track limits need stated edges.
pub fn fitted(mut rules: Rules, track: &Track) -> Rules {
    rules.track_limits = rules.track_limits.filter(|_| !track.road_is_derived());
    rules
}

pub fn result(race: &Race<FIELD>, racer: usize) -> (Standing, Timing) {
    let id = RacerId::new(racer);
    (race.standing(id).unwrap(), race.timing(id).unwrap())
}

pub fn is_warning(event: &Event) -> bool {
    matches!(event.kind, EventKind::MissedGate { .. } | EventKind::WrongWay)
}
