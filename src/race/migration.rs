//! From a race as version 1 stored it to the live one.

use super::Rules;
use super::clock::Clock;
use super::gate_log::{Bypass, GateLog, GateNumber};
use super::history::{History, Leg, Progress, Sample};
use super::location::{Body, Location};
use super::racer::Racer;
use super::referee::Control;
use super::stopwatch::{Collected, NO_LAP, Stopwatch};
use super::wrong_way::WrongWayDetector;
use crate::geometry::clamp;
use crate::stored::v1::{carry_over, race as v1};

impl From<v1::Control> for Control {
    fn from(old: v1::Control) -> Self {
        Self {
            track: old.track,
            lap_length: old.lap_length,
            pickups: old.pickups,
            distance: old.distance,
            rules: old.rules.into(),
            clock: Clock { ticks: old.clock.ticks, now: old.clock.now, phase: old.clock.phase },
            flag: old.flag,
            round: old.round,
            settled: old.settled,
            shuffled: old.shuffled,
            reported: old.reported,
            front: history(&old.front),
        }
    }
}

impl From<v1::Rules> for Rules {
    fn from(old: v1::Rules) -> Self {
        let mut rules = Self::practice();
        carry_over!(old => rules: laps, duration, tick_rate, finish, ranking, max_skip, skip_penalty, time_limit,
            elimination, timed_from_line, min_lap, record, pickups_each_lap,
            pickup_bonus);
        rules.winning_place = old.winning_place.into();
        rules.countdown = crate::Time::from_millis(old.countdown_millis.into());
        rules
    }
}

impl From<v1::Racer> for Racer {
    fn from(old: v1::Racer) -> Self {
        let v1::Bearing { wrong_way, ground, eighths, distance } = old.bearing;
        let v1::Stopwatch { laps, awaits_line, started, mark, last_lap, best_lap, penalty, frozen, thaws } =
            old.watch;
        let [last_lap, best_lap] = [last_lap, best_lap].map(|lap| if laps > 0 { lap } else { NO_LAP });
        let body = Body { at: old.body.at.into(), height: old.body.height, radius: old.body.radius };
        let mut racer = Self::new(body, way(old.way, !old.status.is_running()), old.rank);
        carry_over!(old => racer: status, key, announced_rank);
        Self {
            direction: WrongWayDetector { wrong_way, ground, eighths, distance },
            watch: Stopwatch {
                laps,
                awaits_line,
                started,
                mark,
                last_lap,
                best_lap,
                penalty,
                frozen,
                thaws,
                ..racer.watch
            },
            collected: Collected { bits: old.haul.bits, fell_short: old.haul.fell_short },
            history: history(&old.history),
            ..racer
        }
    }
}

fn way(old: v1::Way, is_frozen: bool) -> Location {
    let v1::Way { trail, segment, road, along, due, missed, floor, ceiling, has_choice, .. } = old;
    let v1::Trail { lap, last, depth, leaps, known_leaps } = trail;
    // Version 1 numbered these gates from 1, and wrote 0 for none.
    let leaps = leaps.map(|v1::Leap { from, depth, skipped }| Bypass {
        from: GateNumber::of(from.checked_sub(1)),
        depth,
        skipped,
    });
    let (trail, earned) = (
        GateLog { depth, bypasses: leaps, known_bypasses: known_leaps, ..GateLog::new(lap, last) },
        clamp(along, floor, ceiling),
    );
    Location { gates: trail, segment, road, along, due, missed, earned, ceiling, has_choice, is_frozen }
}

fn history<const OLD: usize, const N: usize>(old: &v1::History<OLD>) -> History<N> {
    let v1::Progress { lap, along } = old.latest.progress;
    let mut history = History::new(Sample { time: old.latest.time, progress: Progress { lap, along } });
    for (leg, &v1::Leg { distance, seconds }) in history.legs.iter_mut().zip(&old.legs) {
        *leg = Leg { distance, seconds };
    }
    history
}
