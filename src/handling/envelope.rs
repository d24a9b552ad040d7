//! What a vehicle can do at one speed. Lines, drivers and checks all ask here.

use super::Handling;
use crate::geometry::{min, root, squared};

/// A vehicle's limits at one speed. Each is an acceleration.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Envelope {
    pub speed: f32,
    /// The most sideways.
    pub grip: f32,
    /// What each pedal gives at its end, grip allowing.
    pub engine: f32,
    pub brakes: f32,
    /// What slows it with no pedal down.
    pub drag: f32,
}

impl Handling {
    #[inline]
    pub(crate) fn at(&self, speed: f32) -> Envelope {
        Envelope {
            speed,
            grip: self.grip,
            engine: self.acceleration,
            brakes: self.braking,
            drag: self.drag * squared(speed),
        }
    }

    /// The unit of small speeds: half of what the tyres can shed in half a length, or a tenth of the top speed if less.
    #[inline]
    pub(crate) fn crawl(&self) -> f32 {
        min(0.5 * root(self.grip * self.length), 0.1 * self.top_speed)
    }
}

impl Envelope {
    /// The same on a surface with this factor for grip.
    #[inline]
    pub fn gripping(self, factor: f32) -> Self {
        Self { grip: self.grip * factor, ..self }
    }

    /// What cornering leaves of the grip, for the throttle or the brakes.
    #[inline]
    pub fn spare(&self, sideways: f32) -> f32 {
        root(squared(self.grip) - squared(sideways))
    }

    /// The most that the brakes give while cornering so hard, drag aside.
    #[inline]
    pub fn braking(&self, sideways: f32) -> f32 {
        min(self.brakes, self.spare(sideways))
    }

    /// The speed at which a bend takes all of this grip.
    #[inline]
    pub fn corner_speed(&self, curvature: f32) -> f32 {
        root(self.grip / curvature.abs())
    }

    /// In a straight line.
    pub fn stopping_distance(&self) -> f32 {
        squared(self.speed) / (2.0 * self.braking(0.0))
    }
}
