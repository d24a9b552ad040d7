//! A driver's latest answer, which it repeats until it next works the controls.

use serde::{Deserialize, Serialize};

use super::Keys;
use crate::driver::{Decision, Mode};
use crate::geometry::Vec2;
use crate::handling::{Controls, Handling};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Command {
    pub controls: Controls,
    pub target: Vec2,
    pub speed: f32,
    pub mode: Mode,
    keys: Keys,
}

impl Command {
    pub fn set(&mut self, mode: Mode, controls: Controls, target: Vec2, speed: f32) {
        *self = Self { controls, target, speed, mode, ..*self };
    }

    /// The decision for one more tick.
    #[inline]
    pub fn decide(&mut self, handling: &Handling, time_step: f32) -> Decision {
        let turn = self.keys.press(self.controls.steer, time_step, handling.steer_time);
        let controls = if handling.keys { self.controls.steer(turn.steer()) } else { self.controls };
        Decision { target_speed: self.speed, turn, ..Decision::idle(self.mode, controls, self.target) }
    }
}
