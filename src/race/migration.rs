//! What is kept of a race that version 1 or 2 stored.

use super::kept::{KeptControl, KeptHistory, KeptRacer};
use super::{Reason, Rules};
use crate::geometry::{clamp, max};
use crate::stored::StoredError;
use crate::stored::frozen::race::{Control, Ending, GateNumber, History, RacerV1, RacerV2};
use crate::stored::frozen::reopen;
use crate::time::Time;

/// Version 2 kept what a launch lost in steps of so many seconds.
const LAUNCH_STEP: f32 = 0.05;

/// Rules open from any version by themselves.
#[allow(clippy::needless_update)] // for the rows of later versions
pub(super) fn control(old: &Control<Rules>) -> KeptControl {
    KeptControl {
        track: old.track,
        lap_length: old.lap_length,
        pickups: old.pickups,
        distance: old.distance,
        rules: old.rules,
        ticks: old.clock.ticks,
        now: Time(old.clock.now),
        phase: old.clock.phase,
        flag: old.flag.map(Time),
        round: old.round,
        settled: old.settled,
        shuffled: old.shuffled,
        reported: old.reported,
        front: history(&old.front),
        ..KeptControl::default()
    }
}

/// The rows that both versions have under the same names, for `old` whose wrong-way detector is `$direction`.
macro_rules! common_rows {
    ($old:ident.$direction:ident) => {{
        let (way, watch) = (&$old.way, &$old.watch);
        let lap_time = |time: i64| (watch.laps > 0 && time != i64::MAX).then_some(Time(time));
        KeptRacer {
            status: reopen(&$old.status)?,
            key: reopen(&$old.key)?,
            rank: $old.rank,
            announced_rank: $old.announced_rank,
            at: $old.body.at,
            height: $old.body.height,
            radius: $old.body.radius,
            lap: way.trail.lap,
            last_gate: way.trail.last,
            depth: way.trail.depth,
            known_bypasses: way.trail.known_leaps,
            segment: way.segment,
            road: way.road,
            along: way.along,
            due: way.due,
            missed: way.missed,
            ceiling: way.ceiling,
            wrong_way: $old.$direction.wrong_way,
            laps: watch.laps,
            awaits_line: watch.awaits_line,
            started: Time(watch.started),
            mark: Time(watch.mark),
            last_lap: lap_time(watch.last_lap),
            best_lap: lap_time(watch.best_lap),
            penalty: Time(watch.penalty),
            frozen: Time(watch.frozen),
            thaws: Time(watch.thaws),
            collected: $old.haul.bits,
            fell_short: $old.haul.fell_short,
            history: history(&$old.history),
            ..KeptRacer::default()
        }
    }};
}

pub(super) fn racer_v1(old: &RacerV1) -> Result<KeptRacer, StoredError> {
    let way = &old.way;
    Ok(KeptRacer {
        // Gates were numbered from 1, with 0 for none.
        bypasses: way.trail.leaps.each_ref().map(|leap| (leap.from.checked_sub(1), leap.depth, leap.skipped)),
        earned: clamp(way.along, way.floor, way.ceiling),
        ..common_rows!(old.bearing)
    })
}

pub(super) fn racer_v2(old: &RacerV2, lap_length: f32) -> Result<KeptRacer, StoredError> {
    let RacerV2 { way, watch, launch, .. } = old;
    let index = |gate: &Option<GateNumber>| gate.as_ref()?.0.checked_sub(1);
    Ok(KeptRacer {
        was_stopped: matches!(old.ending, Ending::Stopped),
        is_estimated: matches!(old.ending, Ending::Estimated),
        gates_beside: way.trail.beside.each_ref().map(index),
        bypasses: way.trail.leaps.each_ref().map(|leap| (index(&leap.from), leap.depth, leap.skipped)),
        earned: way.earned,
        // No reason was stored.
        invalid: [watch.invalid.current, watch.invalid.last].map(|is_so| is_so.then_some(Reason::Host)),
        has_invalid_lap: watch.invalid.any_completed,
        sector: old.sector,
        split: Time(old.sectors.split),
        best_sectors: old.sectors.bests,
        is_off_road: old.is_off_road,
        doubtful_gain: max(0.0, old.excursion.gain),
        lapper: old.lapper,
        lost_at_launch: LAUNCH_STEP * f32::from(launch.lost),
        full_speed: match launch.lap_at_full_speed {
            0 => 0.0,
            seconds => lap_length / f32::from(seconds),
        },
        ..common_rows!(old.direction)
    })
}

fn history<const N: usize>(History { latest, legs }: &History<N>) -> KeptHistory<N> {
    let legs = legs.iter().map(|leg| [leg.distance, leg.seconds]).collect();
    (Time(latest.time), latest.progress.lap, latest.progress.along, legs)
}
