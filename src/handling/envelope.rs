//! What a vehicle can do at one speed, on a slope and in a turn. Lines, drivers and checks all ask here.

use super::curve::Abscissa;
use super::{Handling, Traction};
use crate::geometry::{highest, max, min, root, squared};

/// The share of full lock that a line may use. The rest is the driver's.
pub(crate) const LOCK_USED: f32 = 0.9;

/// A vehicle's limits at one speed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Envelope {
    pub speed: f32,
    /// The most acceleration sideways.
    pub grip: f32,
    /// What each pedal gives at its end, grip allowing.
    pub engine: f32,
    pub brakes: f32,
    /// The share of the grip that each pedal can use.
    pub traction: Traction,
    pub brake_traction: Traction,
    /// What slows it with no pedal down.
    pub drag: f32,
    /// Radians a second at full lock, grip allowing.
    pub turn_rate: f32,
}

impl Handling {
    #[inline(always)]
    pub(crate) fn at(&self, speed: f32) -> Envelope {
        let place = Abscissa::new(speed / self.top_speed);
        Envelope {
            speed,
            grip: self.grip * self.grip_curve.read(place),
            engine: self.acceleration * self.acceleration_curve.read(place),
            brakes: self.braking * self.braking_curve.read(place),
            traction: Traction::new(self.traction, self.cornering_traction),
            brake_traction: Traction::new(self.brake_traction, self.cornering_brake_traction),
            drag: self.drag * squared(speed) + self.rolling * self.rolling_curve.read(place),
            turn_rate: self.turn_rate.unwrap_or(speed / self.turn_radius) * self.turning_curve.read(place),
        }
    }

    /// The highest speed, up to `ceiling`, at which the steering reaches round a bend. For one that is too tight at
    /// any speed, it is where slowing further would gain little.
    pub(crate) fn steering_speed(&self, curvature: f32, ceiling: f32) -> f32 {
        let tightest = self.at(self.walking_pace()).turn_rate / self.walking_pace();
        let needed = min(curvature.abs() / LOCK_USED, LOCK_USED * tightest);
        highest(ceiling, |speed| speed <= self.walking_pace() || needed * speed <= self.at(speed).turn_rate)
    }

    /// The deceleration to count on from this speed down to rest, in a straight line. For a vehicle with next to no
    /// brakes, that is its drag.
    #[inline]
    pub(crate) fn stopping(&self, speed: f32) -> Envelope {
        /// Half of the distance is covered above this share of the speed.
        const MIDWAY: f32 = 0.6;
        /// Drag falls off with the speed, so only this share of it is sure.
        const SURE_DRAG: f32 = 0.7;
        let midway = self.at(MIDWAY * speed);
        Envelope { speed, brakes: max(midway.brakes, SURE_DRAG * midway.drag), ..midway }
    }

    /// Whether it turns with no need to roll, and so the same way round in reverse.
    #[inline]
    pub(crate) fn pivots(&self) -> bool {
        self.turn_rate.is_some() && self.turning_curve.at(0.0) > 0.5
    }

    /// The unit of small speeds: half of what the tyres can shed in half a length, or a tenth of the top speed if less.
    #[inline]
    pub(crate) fn walking_pace(&self) -> f32 {
        min(0.5 * root(self.grip * self.length), 0.1 * self.top_speed)
    }
}

impl Envelope {
    /// The same on a surface with this factor for grip.
    #[inline]
    pub fn gripping(self, factor: f32) -> Self {
        Self { grip: self.grip * factor, ..self }
    }

    /// The most that the tyres can take of the engine while cornering so hard.
    #[inline]
    pub fn driven(&self, sideways: f32) -> f32 {
        self.traction.spare(self.grip, sideways)
    }

    /// The most that the engine gives then, drag aside.
    #[inline]
    pub fn thrust(&self, sideways: f32) -> f32 {
        min(self.engine, self.driven(sideways))
    }

    /// The same for the brakes.
    #[inline]
    pub fn braking(&self, sideways: f32) -> f32 {
        min(self.brakes, self.brake_traction.spare(self.grip, sideways))
    }

    /// The share of the grip that an acceleration takes, forward and sideways.
    pub fn load(&self, along: f32, sideways: f32) -> f32 {
        let pedal = along + self.drag;
        let traction = if pedal > 0.0 { self.traction } else { self.brake_traction }.at(sideways / self.grip);
        let shared = min(traction, 1.0);
        let along = max(0.0, pedal.abs() / self.grip - (traction - shared)) / shared;
        root(squared(along) + squared(sideways / self.grip))
    }

    /// The speed at which a bend would take all of this grip, if the grip stayed as it is.
    #[inline]
    pub fn corner_speed(&self, curvature: f32) -> f32 {
        root(self.grip / curvature.abs())
    }

    /// In a straight line, if the brakes stayed as they are.
    pub fn stopping_distance(&self) -> f32 {
        squared(self.speed) / (2.0 * self.braking(0.0))
    }
}
