//! Slowing and standing still, however a game has wired its brake and its reverse.

use serde::{Deserialize, Serialize};

use crate::driver::perceive::Dynamics;
use crate::geometry::{max, min};
use crate::handling::Controls;

/// The brake is also reverse if, while it is held, the vehicle gains this share of its walking pace backward.
const RUNAWAY: f32 = 0.3;
/// Seconds in which such a brake takes off the last of the speed, on top of so many of the vehicle's delays.
const SETTLING: f32 = 0.1;
const SETTLING_DELAYS: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Brakes {
    /// Whether the brake has been found to drive the vehicle backward, as where one key does both.
    is_reverse: bool,
    /// The least speed since the brake was pressed.
    slowest: f32,
}

impl Brakes {
    pub const NEW: Self = Self { is_reverse: false, slowest: f32::MAX };

    /// From controls for a plain brake, which slows a vehicle whichever way it rolls, to those for this vehicle.
    #[inline]
    pub fn wire(&mut self, now: &Dynamics<'_>, controls: Controls) -> Controls {
        if controls.brake == 0.0 {
            self.slowest = f32::MAX;
            return controls;
        }
        self.slowest = min(self.slowest, now.speed);
        self.is_reverse |= now.forward_speed < 0.0 && now.speed > self.slowest + RUNAWAY * now.walking_pace;
        if !(self.is_reverse || now.handling.brakes_by_reverse) {
            return controls;
        }

        let settling = SETTLING + now.time_step + SETTLING_DELAYS * now.handling.delay;
        let slowing = min(controls.brake * now.envelope.brakes, now.forward_speed.abs() / settling);
        if now.forward_speed < 0.0 {
            controls.throttle(min(slowing / max(now.envelope.engine, f32::MIN_POSITIVE), 1.0)).brake(0.0)
        } else if !now.handling.brakes_by_reverse {
            controls.brake(slowing / now.envelope.brakes)
        } else if controls.throttle > 0.0 {
            controls.brake(0.0)
        } else {
            controls.throttle(-slowing / now.envelope.brakes).brake(0.0)
        }
    }
}
