//! When a driver next works the controls, and when it next replans.

use serde::{Deserialize, Serialize};

use crate::geometry::{clamp, max, min};
use crate::handling::Handling;

/// The times a second that a driver works the controls, if the ticks come that often: in a vehicle that goes where it
/// points, and in one that slides. More gains nothing.
const DIRECT_RATE: f32 = 20.0;
const SLIDING_RATE: f32 = 30.0;
/// Keeps rounding from losing a tick where the tick rate is a multiple of those.
const ROUNDING: f32 = 1.01;
/// Seconds between replans: at close quarters, and otherwise.
pub(super) const CLOSE_INTERVAL: f32 = 1.0 / 8.0;
pub(super) const OPEN_INTERVAL: f32 = 0.35;
/// A longer step than this many seconds is a pause of the game, not a tick.
const MAX_TIME_STEP: f32 = 0.25;

/// When to replan next.
pub(crate) enum Next {
    EveryTick,
    After(f32),
    /// After this share of the longer interval, so that no one tick pays for a whole field.
    Staggered(f32),
}

/// By default, both are due.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Schedule {
    /// The ticks for which the controls have yet to hold.
    ticks_left: u8,
    /// Seconds since the last replan, and until the next.
    since_replan: f32,
    until_replan: f32,
}

impl Schedule {
    #[inline]
    pub fn is_holding(&self) -> bool {
        self.ticks_left > 0
    }

    #[inline]
    pub fn is_replan_due(&self) -> bool {
        !self.is_holding() && self.until_replan <= 0.0
    }

    #[inline]
    pub fn since_replan(&self) -> f32 {
        self.since_replan
    }

    #[inline]
    pub fn count_tick(&mut self, time_step: f32) {
        let time_step = min(time_step, MAX_TIME_STEP);
        self.since_replan += time_step;
        self.until_replan -= time_step;
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    /// Gives the seconds for which new controls will hold: one tick, unless the driver `is_driving`.
    #[inline]
    pub fn hold_controls(&mut self, handling: &Handling, time_step: f32, is_driving: bool) -> f32 {
        let rate =
            if handling.lag > 0.0 || handling.wheelbase.is_some() { SLIDING_RATE } else { DIRECT_RATE };
        self.ticks_left =
            if is_driving { clamp(ROUNDING / (rate * time_step), 1.0, u8::MAX.into()) as u8 } else { 1 };
        min(time_step, MAX_TIME_STEP) * f32::from(self.ticks_left)
    }

    /// Brings the next replan forward to the next time that it works the controls.
    pub fn hurry(&mut self) {
        (self.since_replan, self.until_replan) = (0.0, 0.0);
    }

    /// A replan that came late by up to `held` seconds does not put off the next.
    pub fn replanned(&mut self, next: Next, held: f32) {
        let overdue = max(self.until_replan, -held);
        self.since_replan = 0.0;
        self.until_replan = match next {
            Next::EveryTick => 0.0,
            Next::After(seconds) => overdue + seconds,
            Next::Staggered(share) => share * OPEN_INTERVAL,
        };
    }
}
