//! The one speed trap, for the pit lane and for cautions.

use super::Moment;
use crate::Reason;
use crate::stored::kept;

/// Speed is averaged over so many seconds, so that noise in a position is no offence.
const WINDOW: f32 = 0.5;
/// The share of a limit by which it may be exceeded.
const TOLERANCE: f32 = 0.03;
/// Speeding costs so many seconds, and so many times what it gained.
const BASE_PENALTY: f32 = 2.0;
const GAIN_FACTOR: f32 = 3.0;

kept! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct SpeedTrap;
    version 3 {
        limit: Option<(Reason, f32)>,
        /// Of the present window.
        distance: f32,
        seconds: f32,
        /// Seconds gained on the limit that have yet to be charged.
        gain: f32,
    }
}

impl SpeedTrap {
    /// Takes in a tick in which the racer went so far. One offence lasts for as long as it stays too fast.
    pub fn watch(&mut self, now: &mut Moment<'_>, limit: Option<(Reason, f32)>, moved: f32) {
        if limit != self.limit {
            self.settle(now);
            *self = Self { limit, ..Self::default() };
            return;
        }
        let Some((_, limit)) = limit else { return };
        (self.distance, self.seconds) = (self.distance + moved, self.seconds + now.seconds);
        if self.seconds < WINDOW {
            return;
        }
        let gain = self.distance / limit - self.seconds;
        let is_too_fast = gain > TOLERANCE * self.seconds;
        self.gain += if is_too_fast { gain } else { 0.0 };
        (self.distance, self.seconds) = (0.0, 0.0);
        if !is_too_fast || now.is_qualifying {
            self.settle(now);
        }
    }

    fn settle(&mut self, now: &mut Moment<'_>) {
        let (reason, seconds) = self.debt();
        if seconds > 0.0 {
            now.charge(reason, seconds);
            self.gain = 0.0;
        }
    }

    /// What it would cost to finish now.
    pub fn debt(&self) -> (Reason, f32) {
        let limit = self.limit.filter(|_| self.gain > 0.0);
        limit.map_or_else(Default::default, |(reason, _)| (reason, BASE_PENALTY + GAIN_FACTOR * self.gain))
    }
}
