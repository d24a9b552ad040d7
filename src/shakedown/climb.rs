//! When a rising quantity first came to each level, in fixed memory, whatever its scale turns out to be.

use heapless::Vec;

use crate::geometry::{lerp, max};

const LEVELS: usize = 64;
/// Smaller than any speed or rate of turn that matters.
const FINEST: f32 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Climb {
    /// From one level to the next. It doubles whenever they run out.
    step: f32,
    times: Vec<f32, LEVELS>,
    last_time: f32,
    last_value: f32,
}

impl Climb {
    pub fn new() -> Self {
        Self { step: FINEST, times: Vec::from_array([0.0]), last_time: 0.0, last_value: 0.0 }
    }

    pub fn add(&mut self, time: f32, value: f32) {
        while value >= self.next_level() {
            let share = (self.next_level() - self.last_value) / (value - self.last_value);
            if self.times.push(lerp(self.last_time, time, share)).is_err() {
                self.times = self.times.iter().copied().step_by(2).collect();
                self.step *= 2.0;
            }
        }
        (self.last_time, self.last_value) = (time, value);
    }

    /// When it first came to a value, or to the highest level if it never did.
    pub fn time_of(&self, value: f32) -> f32 {
        let (level, top) = (max(0.0, value / self.step), self.times.len() - 1);
        let below = (level as usize).min(top);
        lerp(self.times[below], self.times[(below + 1).min(top)], level - below as f32)
    }

    /// Its mean rise in a second, from one value to a higher one.
    pub fn rate(&self, from: f32, to: f32) -> f32 {
        (to - from) / (self.time_of(to) - self.time_of(from))
    }

    fn next_level(&self) -> f32 {
        self.step * self.times.len() as f32
    }
}
