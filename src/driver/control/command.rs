//! A driver's latest answer, which it repeats until it next works the controls.

use serde::{Deserialize, Serialize};

use super::{Decision, Mode, Turn};
use crate::geometry::{Vec2, clamp};
use crate::handling::{Controls, Handling};

/// The times a second that a driver works the controls, if the ticks come that often: in a vehicle that goes where it
/// points, and in one that slides. More gains nothing.
const RATE: [f32; 2] = [20.0, 30.0];
/// 65,536 over the golden ratio: steps of it spread evenly over a `u16`, however few are taken.
const GOLDEN_STEP: u16 = 40_503;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Command {
    pub controls: Controls,
    pub target: Vec2,
    pub speed: f32,
    pub mode: Mode,
    /// The ticks for which it has yet to hold.
    pub ticks_left: u8,
    /// The steering above which a key is pressed on this tick.
    threshold: u16,
}

impl Command {
    /// The ticks for which a command holds.
    pub fn ticks(handling: &Handling, time_step: f32) -> u8 {
        clamp(1.01 / (RATE[usize::from(handling.lag > 0.0)] * time_step), 1.0, u8::MAX.into()) as u8
    }

    /// Hands off the wheel.
    pub fn idle(&mut self, mode: Mode, brake: f32) {
        (self.mode, self.controls, self.speed) = (mode, Controls::default().brake(brake), 0.0);
    }

    #[inline]
    pub fn count_tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.threshold = self.threshold.wrapping_add(GOLDEN_STEP);
    }

    /// The decision for the tick that was counted last.
    #[inline]
    pub fn decision(&self) -> Decision {
        let turn = match self.controls.steer * 65_536.0 {
            steer if steer > self.threshold.into() => Turn::Left,
            steer if -steer > self.threshold.into() => Turn::Right,
            _ => Turn::Straight,
        };
        Decision { target_speed: self.speed, turn, ..Decision::idle(self.mode, self.controls, self.target) }
    }
}
