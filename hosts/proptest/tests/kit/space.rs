//! The referee on roads that bank, loop and roll.

use chicane::{EventKind, Position, RacerId, Rules, Status};
use chicane_proptest::{Path, honest_paths, paths, roads_in_space, rules, run};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{FIELD, for_all, is_warning, result};

#[test]
fn every_invariant_holds() {
    for_all(80, (vec(paths(), 1..=FIELD), roads_in_space(), rules()), |(paths, plan, rules)| {
        let mut events = vec![];
        let verdict = run::<FIELD, _>(&plan.track(), rules, &paths, |event| events.push(event)).map(drop);
        prop_assert_eq!(verdict, Ok(()), "after {:?}", events);
        Ok(())
    });
}

#[test]
fn an_honest_racer_finishes_with_no_warning() {
    for_all(80, (honest_paths(2), roads_in_space()), |(path, plan)| {
        let mut events = vec![];
        let race = run(&plan.track(), Rules::laps(2).tick_rate(20), &[path], |event| events.push(event))?;
        prop_assert_eq!(events.iter().find(|event| is_warning(event)), None);
        prop_assert_eq!(result(&race, 0).0.status, Status::Finished);
        Ok(())
    });
}

#[test]
fn a_respawn_is_on_the_surface_and_gains_no_ground() {
    for_all(60, (paths(), roads_in_space()), |(path, plan): (Path, _)| {
        let (track, racer) = (plan.track(), RacerId::new(0));
        let mut race = run(&track, Rules::practice().tick_rate(20), &[path], |_| {})?;
        let (before, pose) = (result(&race, 0).0, race.respawn_pose(&track, racer).unwrap());
        let mut is_blamed = false;
        race.step(&track, &[Position::from(pose).teleported()], |event| {
            is_blamed |= matches!(event.kind, EventKind::MissedGate { .. });
        })?;
        let (after, spot) = (result(&race, 0).0, race.spot(&track, racer).unwrap());
        prop_assert!(
            !is_blamed && !after.fallen && spot.is_on_road() && spot.height().abs() < 0.01 * spot.left(),
            "{pose:?} is at {spot:?}: {after:?}"
        );
        prop_assert!(after.progress - before.progress < 1e-4 * f64::from(track.length()));
        Ok(())
    });
}
