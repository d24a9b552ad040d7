//! What the plan asks of the controller: a path and a speed.

use crate::driver::perceive::Context;
use crate::driver::situation::MAX_FACTOR;
use crate::geometry::{Vec2, clamp, max, min};

/// Seconds in which an error in speed is made good, on top of this share of the vehicle's lag.
const PEDAL_RESPONSE: f32 = 0.08;
const PEDAL_LAG: f32 = 0.2;

/// Where a driver wants to go on this tick, before the vehicle's limits.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    pub target: Vec2,
    /// Of the path, positive to the left.
    pub curvature: f32,
    /// Negative in reverse.
    pub speed: f32,
    /// In the direction of `speed`.
    pub acceleration: f32,
    /// From 0 to 1: how much braking matters more than holding the path.
    pub urgency: f32,
}

impl Aim {
    /// As fast as the engine goes, until `slow_to` says otherwise.
    pub fn new(now: &Context<'_>, target: Vec2, curvature: f32) -> Self {
        let acceleration = now.handling.acceleration * MAX_FACTOR;
        Self { target, curvature, speed: f32::MAX, acceleration, urgency: 0.0 }
    }

    /// Keeps below a speed that changes at `rate`.
    #[inline]
    pub fn slow_to(&mut self, now: &Context<'_>, speed: f32, rate: f32) {
        let error = speed - now.speed.copysign(now.forward_speed);
        let response = PEDAL_RESPONSE + now.time_step + PEDAL_LAG * now.handling.lag;
        self.speed = min(self.speed, speed);
        self.acceleration = min(self.acceleration, max(rate, -2.0 * now.braking) + error / response);
    }

    /// The same, for a speed above which the vehicle runs out of road or into something.
    ///
    /// Too much speed into a corner takes grip from the brakes, which leaves yet more speed. So the brakes come
    /// first while the excess is still small.
    #[inline]
    pub fn brake_to(&mut self, now: &Context<'_>, speed: f32, rate: f32) {
        /// The excess, as a share of the speed, at which they do so entirely.
        const EXCESS: f32 = 0.03;

        self.slow_to(now, speed, rate);
        if now.speed > speed {
            self.urgency = clamp((now.speed - speed) / (EXCESS * speed), self.urgency, 1.0);
        }
    }
}

/// The angle of a vector from +x, to within a tenth of itself, with no trigonometry.
pub(super) fn angle(vector: Vec2) -> f32 {
    let length = libm::sqrtf(vector.length_squared());
    match vector.x > 0.0 {
        true => 3.0 * vector.y / (2.0 * length + vector.x),
        false if length > 0.0 => {
            (3.0 - 1.5 * vector.y.abs() / length).copysign(if vector.y < 0.0 { -1.0 } else { 1.0 })
        }
        false => 0.0,
    }
}
