//! A driver's latest answer, which it repeats until it next works the controls.

use serde::{Deserialize, Serialize};

use crate::driver::{Decision, Mode, Turn};
use crate::geometry::Vec2;
use crate::handling::Controls;

/// 65,536 over the golden ratio: steps of it spread evenly over a `u16`, however few are taken.
const GOLDEN_STEP: u16 = 40_503;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Command {
    pub controls: Controls,
    pub target: Vec2,
    pub speed: f32,
    pub mode: Mode,
    /// The steering above which a key is pressed on this tick.
    threshold: u16,
}

impl Command {
    pub fn set(&mut self, mode: Mode, controls: Controls, target: Vec2, speed: f32) {
        *self = Self { controls, target, speed, mode, ..*self };
    }

    #[inline]
    pub fn count_tick(&mut self) {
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
