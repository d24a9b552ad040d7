//! Whatever racers do, the checker's invariants hold; and those that do nothing wrong are never blamed.

use chicane::{EventKind, Rules, Status};
use chicane_proptest::{honest_paths, paths, rules, run, tracks};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{FIELD, for_all, is_warning, result};

#[test]
fn every_invariant_holds_in_every_mode() {
    for_all(200, (vec(paths(), 1..=FIELD), tracks(), rules()), |(paths, plan, rules)| {
        let mut events = vec![];
        let verdict = run::<FIELD, _>(&plan.track(), rules, &paths, |event| events.push(event)).map(drop);
        prop_assert_eq!(verdict, Ok(()), "after {:?}", events);
        Ok(())
    });
}

#[test]
fn an_honest_racer_finishes_with_no_warning_and_no_penalty() {
    for_all(200, (honest_paths(2), tracks(), 0..=2u32), |(path, plan, max_skip)| {
        let (track, mut events) = (plan.track(), vec![]);
        let rules = Rules::laps(2).tick_rate(20).max_skip(max_skip).skip_penalty(1.0);
        let race = run(&track, rules, &[path], |event| events.push(event))?;

        let blame = events
            .iter()
            .find(|event| is_warning(event) || matches!(event.kind, EventKind::SkippedGate { .. }));
        prop_assert_eq!(blame, None);
        let (standing, timing) = result(&race, 0);
        prop_assert_eq!((standing.status, timing.won), (Status::Finished, Some(true)));
        Ok(())
    });
}
