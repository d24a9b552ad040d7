//! Steering that is all or nothing, pressed on just enough ticks to add up to what was asked.

use serde::{Deserialize, Serialize};

use crate::driver::Turn;
use crate::geometry::{min, within};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Keys {
    /// Where the presses so far have taken the wheel, as a share of full lock.
    wheel: f32,
    /// The steering that was asked for and not given, over the last few ticks.
    owed: f32,
}

impl Keys {
    /// The key for one tick, for a wheel that takes `steer_time` from centre to lock.
    #[inline]
    pub fn press(&mut self, steer: f32, time_step: f32, steer_time: f32) -> Turn {
        let travel = min(1.0, time_step / steer_time);
        let wanted = steer + self.owed * travel;
        let (turn, side) = if wanted > 0.0 { (Turn::Left, 1.0) } else { (Turn::Right, -1.0) };
        let [pressed, released] = [side, 0.0].map(|toward| self.wheel + within(toward - self.wheel, travel));
        let is_pressed = (pressed - wanted).abs() < (released - wanted).abs();
        self.wheel = if is_pressed { pressed } else { released };
        self.owed = within(self.owed + steer - self.wheel, 1.0);
        if is_pressed { turn } else { Turn::Straight }
    }
}
