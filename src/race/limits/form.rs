//! What a racer has shown that it can do. The referee knows nothing of its vehicle, and so goes by this.

use serde::{Deserialize, Serialize};

use crate::geometry::{Vec2, max, min, root, squared};

/// The share of its best figures that is kept each second, so that a boost or a knock is forgotten in time.
const KEPT: f32 = 0.995;

/// All of it is measured over whole seconds, which evens out the noise of a recording.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::race) struct Form {
    /// At the last whole second, unless it has not been seen to drive all the way from there.
    at: Option<Vec2>,
    /// Over the second before that.
    velocity: Option<Vec2>,
    /// That it held for two seconds.
    pub top_speed: f32,
    /// Its greatest acceleration to either side.
    pub grip: f32,
}

impl Form {
    /// Once a second.
    pub fn note(&mut self, at: Vec2) {
        let velocity = self.at.replace(at).map(|before| at - before);
        if let (Some(before), Some(after)) = (core::mem::replace(&mut self.velocity, velocity), velocity) {
            let speeds = [before.length(), after.length()];
            self.top_speed = max(KEPT * self.top_speed, min(speeds[0], speeds[1]));
            // What is left of the change of velocity without the change of speed.
            let turning = (after - before).length_squared() - squared(speeds[1] - speeds[0]);
            self.grip = max(KEPT * self.grip, root(turning));
        }
    }

    /// The racer's next place says nothing of its speed.
    pub fn lose_sight(&mut self) {
        self.at = None;
    }

    /// Over the last whole second.
    pub fn speed(&self) -> Option<f32> {
        self.velocity.map(Vec2::length)
    }
}
