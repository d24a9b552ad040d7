//! Counting ticks into time, with no drift at any tick rate.

use serde::{Deserialize, Serialize};

use crate::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock {
    pub ticks: u64,
    pub now: Time,
    /// Ticks since the last whole second.
    pub phase: u32,
}

/// The span of one step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tick {
    pub start: Time,
    length: u32,
    /// How many eighths of a second ended in it.
    pub eighths: u8,
    pub ends_quarter: bool,
    pub ends_second: bool,
}

impl Tick {
    pub fn instant(&self, fraction: f32) -> Time {
        self.start + Time(((fraction * self.length as f32 + 0.5) as u32).min(self.length).into())
    }

    /// The reverse.
    pub fn fraction(&self, instant: Time) -> f32 {
        (instant - self.start).0 as u32 as f32 / self.length as f32
    }
}

/// Time from a whole second to the end of `phase` ticks.
fn offset(phase: u32, tick_rate: u32) -> u32 {
    let rate = tick_rate.max(1);
    Time::UNITS_PER_SECOND / rate * phase + Time::UNITS_PER_SECOND % rate * phase / rate
}

impl Clock {
    /// The start signal comes after the countdown, to the nearest tick.
    pub fn new(countdown_millis: u32, tick_rate: u32) -> Self {
        let seconds = countdown_millis.div_ceil(1000);
        let phase = ((seconds * 1000 - countdown_millis) * tick_rate + 500) / 1000;
        let now = Time(
            i64::from(offset(phase, tick_rate)) - i64::from(seconds) * i64::from(Time::UNITS_PER_SECOND),
        );
        Self { ticks: 0, now, phase: if phase < tick_rate { phase } else { 0 } }
    }

    pub fn is_valid(&self, tick_rate: u32) -> bool {
        self.phase < tick_rate
    }

    pub fn advance(&mut self, tick_rate: u32) -> Tick {
        let (before, after) = (self.phase, self.phase + 1);
        let eighth = |phase: u32| phase * 8 / tick_rate.max(1);
        let tick = Tick {
            start: self.now,
            length: offset(after, tick_rate) - offset(before, tick_rate),
            eighths: (eighth(after) - eighth(before)) as u8,
            ends_quarter: eighth(after) / 2 > eighth(before) / 2,
            ends_second: after >= tick_rate,
        };
        self.now += Time(tick.length.into());
        self.phase = if tick.ends_second { 0 } else { after };
        self.ticks = self.ticks.saturating_add(1);
        tick
    }
}
