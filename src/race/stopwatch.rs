//! One racer's clocks: its laps, its penalties and its chrono.

use serde::{Deserialize, Serialize};

use super::EventKind;
use crate::{MAX_PICKUPS, Time};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stopwatch {
    /// Completed.
    pub laps: u32,
    /// Whether it starts only at the racer's first crossing of the line.
    pub awaits_line: bool,
    pub started: Time,
    /// When the present lap began; or, for a racer whose race has ended, when that was.
    pub mark: Time,
    /// These two mean nothing before the first lap.
    pub last_lap: Time,
    pub best_lap: Time,
    pub penalty: Time,
    /// All freezes, including what is left of the running one.
    pub frozen: Time,
    pub thaws: Time,
}

impl Stopwatch {
    pub fn start(&mut self, time: Time) {
        (self.started, self.mark, self.awaits_line) = (time, time, false);
        self.frozen = self.freeze_left(time);
    }

    pub fn cross_start_line(&mut self, time: Time) {
        if self.awaits_line {
            self.start(time);
        }
    }

    pub fn complete_lap(&mut self, time: Time) -> EventKind {
        self.last_lap = time - self.mark;
        let best = self.laps == 0 || self.last_lap < self.best_lap;
        if best {
            self.best_lap = self.last_lap;
        }
        (self.laps, self.mark, self.awaits_line) = (self.laps.saturating_add(1), time, false);
        EventKind::Lap { lap: self.laps, lap_time: self.last_lap, best }
    }

    pub fn freeze(&mut self, time: Time, duration: Time) {
        self.thaws = self.thaws.max(time) + duration;
        self.frozen += duration;
    }

    pub fn freeze_left(&self, now: Time) -> Time {
        (self.thaws - now).max(Time::ZERO)
    }

    fn since(&self, instant: Time, now: Time) -> Time {
        if self.awaits_line { Time::ZERO } else { (now - instant).max(Time::ZERO) }
    }

    pub fn current_lap(&self, now: Time) -> Time {
        self.since(self.mark, now)
    }

    /// Penalties included.
    pub fn time(&self, now: Time) -> Time {
        self.since(self.started, now) + self.penalty
    }

    pub fn chrono(&self, now: Time) -> Time {
        self.time(now) - if self.awaits_line { Time::ZERO } else { self.frozen - self.freeze_left(now) }
    }
}

/// The pickups that a racer has collected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Haul {
    pub bits: [u8; MAX_PICKUPS / 8],
    /// Whether it left one behind on a lap after which they came back.
    pub fell_short: bool,
}

impl Haul {
    pub fn has(&self, pickup: usize) -> bool {
        self.bits.get(pickup / 8).is_some_and(|byte| byte >> (pickup % 8) & 1 == 1)
    }

    pub fn add(&mut self, pickup: usize) {
        if let Some(byte) = self.bits.get_mut(pickup / 8) {
            *byte |= 1 << (pickup % 8);
        }
    }

    pub fn count(&self) -> usize {
        self.bits.iter().map(|byte| byte.count_ones() as usize).sum()
    }

    /// Whether it has left none of the track's `pickups` behind, on any lap.
    pub fn is_complete(&self, pickups: usize) -> bool {
        pickups > 0 && self.count() == pickups && !self.fell_short
    }

    pub fn renew(&mut self, pickups: usize) {
        *self = Self { fell_short: !self.is_complete(pickups), ..Self::default() };
    }
}
