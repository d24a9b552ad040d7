//! The referee skips its tests while a racer is well clear of everything. These oracles never do.

use chicane::{Event, EventKind, Pickup, Position, Race, RacerId, Ranking, Rules, Status, rank_key};
use chicane_proptest::{Path, circuits, open_courses, paths, positions_by_tick, tracks};
use glam::Vec2;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::naive::{Call, Naive};
use crate::support::{FIELD, LeftOut, Track, for_all};

/// A race whose racers all start before gate 0, as the oracle's do.
fn lined_up(track: &Track, rules: Rules, paths: &mut [Path]) -> Race<FIELD> {
    let mut race = Race::new(track, rules).unwrap();
    for path in paths {
        path.start = -0.02;
        race.enter(track, path.entry(track).before_gate(0)).unwrap();
    }
    race
}

fn call(event: &Event) -> Option<Call> {
    match event.kind {
        EventKind::Gate { gate, .. } => Some(Call::Took(gate)),
        EventKind::UndoneGate { gate, .. } => Some(Call::GaveUp(gate)),
        EventKind::SkippedGate { gate, .. } => Some(Call::Skipped(gate)),
        EventKind::Lap { lap, .. } => Some(Call::Lap(lap)),
        _ => None,
    }
}

fn distance(point: [f32; 2], a: [f32; 2], b: [f32; 2]) -> f32 {
    let (span, toward) = (Vec2::from(b) - Vec2::from(a), Vec2::from(point) - Vec2::from(a));
    let share = if span == Vec2::ZERO { 0.0 } else { toward.dot(span) / span.length_squared() };
    toward.distance(span * share.clamp(0.0, 1.0))
}

#[test]
fn gates_and_laps_are_those_of_a_naive_referee() {
    let inputs = (paths(), prop_oneof![open_courses(), circuits()], 0..=3usize);
    let in_doubt = LeftOut::default();
    for_all(200, inputs, |(path, plan, max_skip)| {
        let (track, mut paths) = (plan.track(), [path]);
        let mut race = lined_up(&track, Rules::laps(1000).max_skip(max_skip as u32).tick_rate(1), &mut paths);
        let positions = paths[0].positions(&track);
        let mut naive = Naive::new(&track, max_skip, positions[0], paths[0].radius_on(&track));

        for (tick, &to) in positions[1..].iter().enumerate() {
            let mut heard = vec![];
            race.step(&track, &[to], |event| {
                heard.extend(call(&event).map(|call| ((event.time.seconds() - tick as f64) as f32, call)));
            })?;
            let expected = naive.step(to);
            if naive.is_in_doubt.get() {
                break;
            }
            let agree = |(one, other): (&(f32, Call), &(f32, Call))| {
                one.1 == other.1 && (one.0 - other.0).abs() < 1e-3
            };
            let is_same = heard.len() == expected.len() && heard.iter().zip(&expected).all(agree);
            prop_assert!(is_same, "tick {tick}: {heard:?} in place of {expected:?}");
            let due = race.standing(RacerId::new(0)).unwrap().due_gate;
            prop_assert!(
                due.is_none_or(|due| due == naive.index(naive.due())),
                "tick {tick}: {due:?} is due"
            );
        }
        in_doubt.count(naive.is_in_doubt.get());
        Ok(())
    });
    in_doubt.assert_at_most(0.25);
}

#[test]
fn a_pickup_is_collected_by_the_first_move_that_touches_it() {
    for_all(150, (paths(), tracks()), |(path, plan)| {
        let (track, mut paths) = (plan.track(), [path]);
        paths[0].has_height = false;
        let (mut race, racer) = (lined_up(&track, Rules::practice(), &mut paths), RacerId::new(0));
        let (positions, radius) = (paths[0].positions(&track), paths[0].radius_on(&track));
        let seen: Vec<Position> = positions.into_iter().filter(|position| position.at().is_some()).collect();

        // For each pickup, the nearest that the racer has come, as a share of the distance at which they touch.
        let mut nearest: Vec<(Pickup, f32)> = track.pickups().map(|pickup| (pickup, f32::MAX)).collect();
        for pair in seen.windows(2) {
            race.step(&track, &pair[1..], |_| {})?;
            if race.status(racer) != Some(Status::Racing) {
                break;
            }
            for (index, (pickup, least)) in nearest.iter_mut().enumerate().filter(|_| !pair[1].is_teleport())
            {
                let (from, to) = (pair[0].at().unwrap(), pair[1].at().unwrap());
                if from != to {
                    *least = least.min(distance(pickup.at, from, to) / (pickup.radius + radius));
                }
                prop_assert!(
                    (*least - 1.0).abs() < 0.01 || race.has_collected(racer, index) == (*least < 1.0)
                );
            }
        }
        Ok(())
    });
}

#[test]
fn ranked_by_gate_the_order_is_that_of_the_rank_key() {
    let in_doubt = LeftOut::default();
    for_all(60, (vec(paths(), 2..=FIELD), circuits()), |(mut paths, plan)| {
        let track = plan.track();
        let mut race = lined_up(&track, Rules::laps(1000).ranking(Ranking::Gate), &mut paths);
        let (ticks, count) = (positions_by_tick(&track, &paths), track.gate_count() as i32);
        let start =
            |(path, &at): (&Path, &Position)| (Naive::new(&track, 0, at, path.radius_on(&track)), [0.0; 2]);
        let mut racers: Vec<_> = paths.iter().zip(&ticks[0]).map(start).collect();
        racers.iter_mut().zip(&ticks[0]).for_each(|(racer, at)| racer.1 = at.at().unwrap());

        for positions in &ticks[1..] {
            race.step(&track, positions, |_| {})?;
            for ((naive, at), &to) in racers.iter_mut().zip(positions) {
                naive.step(to);
                *at = to.at().unwrap_or(*at);
            }
            // `slack` lets rounding settle a near thing either way.
            let key = |racer: RacerId, slack: f32| {
                let (naive, at) = &racers[racer.index()];
                let from_gate = |number: i32| {
                    let gate = track.gate(naive.index(number)).unwrap();
                    distance(*at, gate.a, gate.b)
                };
                let past = if naive.due() == 0 { -from_gate(0) } else { from_gate(naive.last()) };
                rank_key(naive.last().div_euclid(count), naive.index(naive.last()) as u32, past + slack)
            };
            let is_sure = |racer: &RacerId| !in_doubt.count(racers[racer.index()].0.is_in_doubt.get());
            let order: Vec<_> = race.order().filter(is_sure).collect();
            for (&ahead, &behind) in order.iter().zip(order.iter().skip(1)) {
                prop_assert!(key(ahead, 1e-5 * track.length()) >= key(behind, 0.0), "{ahead} leads {behind}");
            }
        }
        Ok(())
    });
    in_doubt.assert_at_most(0.25);
}
