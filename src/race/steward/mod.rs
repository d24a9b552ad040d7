//! The steward: from an incident to an entry in a racer's ledger.
//!
//! The referee only reports what happened. What that costs is decided here, and nothing else changes a penalty or makes
//! a lap invalid.

mod calls;
mod ledger;

pub(super) use ledger::{KeptEntry, Ledger};
pub use ledger::{LedgerEntry, MAX_LEDGER_ENTRIES, Reason};

use super::stopwatch::Stopwatch;
use super::{EventKind, Ranking, Rules};
use crate::Time;

/// A gain costs so many seconds, and so many times itself. The interest covers what the reckoning of it leaves out.
const BASE_PENALTY: f32 = 1.0;
const GAIN_FACTOR: f32 = 3.0;

/// What the referee, or a host, reports of a racer.
#[derive(Clone, Copy, Debug)]
pub(super) enum Incident {
    /// It gained time unfairly. The `seconds` are 0 where it lost them again in another lap.
    Gain { reason: Reason, seconds: f32, is_in_this_lap: bool },
    /// It left out so many required gates.
    Shortcut { gates: u16 },
    /// Its lap is no fair measure of it.
    SpoiledLap(Reason),
    /// A penalty that has been decided already.
    Verdict { reason: Reason, penalty: Time },
}

impl Incident {
    pub fn verdict(reason: Reason, seconds: f32) -> Self {
        Self::Verdict { reason, penalty: to_tenths(seconds) }
    }
}

/// The steward at work on one racer.
pub(super) struct Steward<'a> {
    pub rules: &'a Rules,
    pub tell: &'a mut dyn FnMut(EventKind),
}

impl Steward<'_> {
    /// Enters an incident that began at `time`, and gives the entry's number. None if it costs nothing.
    #[inline(never)]
    pub fn hear(&mut self, watch: &mut Stopwatch, time: Time, incident: Incident) -> Option<u16> {
        let rules = self.rules;
        let (reason, penalty, invalidates_lap, gain) = match incident {
            Incident::Gain { reason, seconds, is_in_this_lap } => {
                let is_on_the_clock = rules.ranking != Ranking::BestLap && !watch.awaits_line;
                let penalty = if is_on_the_clock && seconds > 0.0 { price(seconds) } else { Time::ZERO };
                (reason, penalty, is_in_this_lap, seconds)
            }
            Incident::Shortcut { gates } => {
                (Reason::SkippedGate, skip_penalty(rules, gates), rules.voids_shortcuts(), 0.0)
            }
            Incident::SpoiledLap(reason) => (reason, Time::ZERO, true, 0.0),
            Incident::Verdict { reason, penalty } => (reason, penalty, false, 0.0),
        };
        if penalty == Time::ZERO && !invalidates_lap && !matches!(incident, Incident::Verdict { .. }) {
            return None;
        }
        // An entry that only spoils a lap is of that lap, though the incident began before it.
        let time = if penalty == Time::ZERO && invalidates_lap { time.max(watch.mark) } else { time };
        let lap = watch.laps.saturating_add(1);
        let entry = watch.ledger.add(LedgerEntry { number: 0, reason, time, lap, penalty, invalidates_lap });
        if invalidates_lap && watch.invalid.current.is_none() {
            watch.invalid.current = Some(reason);
            (self.tell)(EventKind::InvalidLap { reason });
        }
        if entry.penalty > Time::ZERO {
            (self.tell)(EventKind::Penalty { penalty: entry.penalty, gain, reason });
        }
        Some(entry.number)
    }

    /// The racer has backed out of a shortcut that left out so many gates. Its lap stays as it is.
    pub fn undo_shortcut(&mut self, watch: &mut Stopwatch, gates: u16) {
        let (reason, owed) = (Reason::SkippedGate, skip_penalty(self.rules, gates));
        if owed == Time::ZERO {
            return;
        }
        let latest = watch.ledger.entries().rfind(|entry| entry.reason == reason).map(|entry| entry.number);
        let penalty = match latest.and_then(|number| watch.ledger.withdraw(number)) {
            Some(entry) => entry.penalty,
            None => watch.ledger.withdraw_unlisted(owed),
        };
        if penalty > Time::ZERO {
            (self.tell)(EventKind::Withdrawn { penalty, reason });
        }
    }

    /// If the entry made the present lap invalid, that is valid again unless another did too.
    fn withdraw(&mut self, watch: &mut Stopwatch, number: u16) -> Option<()> {
        let entry = watch.ledger.withdraw(number)?;
        // An out lap, and one that was given up, have the same number as the lap after them.
        let is_of_this_lap = |it: &LedgerEntry| {
            it.invalidates_lap && it.lap > watch.laps && (it.time >= watch.mark || it.penalty > Time::ZERO)
        };
        if is_of_this_lap(&entry) && watch.invalid.current.is_some() {
            watch.invalid.current = watch.ledger.entries().find(|it| is_of_this_lap(it)).map(|it| it.reason);
        }
        (self.tell)(EventKind::Withdrawn { penalty: entry.penalty, reason: entry.reason });
        Some(())
    }
}

fn price(gain: f32) -> Time {
    to_tenths(BASE_PENALTY + GAIN_FACTOR * gain)
}

fn to_tenths(seconds: f32) -> Time {
    Time::from_millis(100 * i64::from((10.0 * seconds + 0.5) as u32))
}

fn skip_penalty(rules: &Rules, gates: u16) -> Time {
    (0..gates).map(|_| rules.skip_penalty).sum()
}
