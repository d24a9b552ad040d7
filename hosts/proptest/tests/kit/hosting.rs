//! The invariants hold while the host steps in: with late entries, retirements, penalties, appeals, invalid laps and an early end.

use chicane::{Checker, Event, EventKind, Race, RaceError, RacerId};
use chicane_proptest::{honest_paths, paths, rules, tracks};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{FIELD, fitted, for_all, result};

#[derive(Clone, Copy, Debug)]
enum Call {
    Enter,
    Retire(usize),
    Penalise(usize, u8),
    Withdraw(usize),
    Invalidate(usize),
    EndEarly,
}

fn calls() -> impl Strategy<Value = Call> {
    let penalties = (0..FIELD, 0..=40u8).prop_map(|(racer, tenths)| Call::Penalise(racer, tenths));
    prop_oneof![
        6 => Just(Call::Enter),
        2 => (0..FIELD).prop_map(Call::Retire),
        4 => penalties,
        3 => (0..FIELD).prop_map(Call::Withdraw),
        2 => (0..FIELD).prop_map(Call::Invalidate),
        1 => Just(Call::EndEarly),
    ]
}

/// Keeps the places as a HUD would that only listens.
fn listen(shown: &mut [usize], event: Event) {
    if let EventKind::Place { from, to, .. } = event.kind {
        assert_eq!(std::mem::replace(&mut shown[event.racer.index()], to), from);
    }
}

#[test]
fn every_invariant_holds_whatever_the_host_does() {
    let when = prop_oneof![Just(0), 0..400usize];
    let inputs = (
        vec((when, calls()), 0..=8),
        vec(prop_oneof![honest_paths(2), paths()], 1..=FIELD),
        tracks(),
        rules(),
    );
    for_all(120, inputs, |(calls, paths, plan, rules)| {
        let track = plan.track();
        let rules = fitted(rules, &track);
        let (mut race, mut checker) = (Race::<FIELD>::new(&track, rules)?, Checker::new(&track, rules));
        let (mut field, mut shown) = (vec![], vec![]);

        for tick in 0..400 {
            let first = (tick == 0).then_some(Call::Enter);
            for call in first.into_iter().chain(calls.iter().filter(|call| call.0 == tick).map(|call| call.1))
            {
                let before = race.clone();
                let answer = match call {
                    Call::Enter => paths.get(field.len()).map_or(Ok(()), |path| {
                        race.enter(&track, path.entry(&track))?;
                        field.push(path.positions(&track).into_iter().skip(1));
                        // Places are read off the grid; after that, only a newcomer's is.
                        shown.truncate(if tick == 0 { 0 } else { FIELD });
                        shown.extend((shown.len()..field.len()).map(|racer| result(&race, racer).0.place));
                        Ok::<_, RaceError>(())
                    }),
                    Call::Retire(racer) => {
                        race.retire(&track, RacerId::new(racer), |event| listen(&mut shown, event))
                    }
                    Call::Invalidate(racer) => race.invalidate_lap(RacerId::new(racer)),
                    Call::Withdraw(racer) => {
                        let latest = before.ledger(RacerId::new(racer)).last();
                        race.withdraw(RacerId::new(racer), latest.map_or(0, |entry| entry.number), |_| {})
                    }
                    Call::EndEarly => race.end_early(&track, |event| listen(&mut shown, event)),
                    Call::Penalise(racer, tenths) => {
                        race.add_penalty(RacerId::new(racer), f64::from(tenths) / 10.0)
                    }
                };
                prop_assert!(answer.is_ok() || race == before, "{answer:?} changed the race");
            }
            let positions: Vec<_> =
                field.iter_mut().map(|path| path.next().unwrap_or(chicane::Position::absent())).collect();
            checker.step(&mut race, &track, &positions, |event| listen(&mut shown, event))?;
            prop_assert!(race.order().enumerate().all(|(rank, racer)| shown[racer.index()] == rank + 1));
        }
        Ok(())
    });
}
