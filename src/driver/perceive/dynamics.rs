//! What a vehicle is doing and what it can do, with no word of the road.

use super::kinetics::Kinetics;
use crate::geometry::{Vec2, max};
use crate::handling::{Envelope, Handling, Response};

/// The least speed that a driver plans for, as a multiple of its walking pace.
pub(super) const PLANNING_SPEED: f32 = 2.0;

pub(crate) struct Dynamics<'a> {
    pub handling: &'a Handling,
    pub vehicle: Kinetics,
    /// Never negative.
    pub speed: f32,
    /// Along the vehicle's facing.
    pub forward_speed: f32,
    /// What the vehicle can do here and now, as far as the driver knows.
    pub envelope: Envelope,
    pub response: Response,
    /// The envelope's, as so much is measured in it.
    pub grip: f32,
    /// The deceleration that it counts on from here to rest, in a straight line.
    pub braking: f32,
    /// A slow walk for this vehicle: the unit of small speeds.
    pub walking_pace: f32,
    /// Seconds until it next works the controls.
    pub time_step: f32,
}

impl<'a> Dynamics<'a> {
    /// `surface` is the ground's factor for grip, and `learned` what the driver has found the vehicle to have.
    #[inline(always)]
    pub fn new(
        handling: &'a Handling,
        vehicle: Kinetics,
        surface: f32,
        learned: f32,
        time_step: f32,
    ) -> Self {
        let speed = vehicle.velocity.length();
        // What is wrong with the stated grip is most likely wrong with the brakes too.
        let as_found =
            |told: Envelope| Envelope { brakes: told.brakes * learned, ..told.gripping(surface * learned) };
        let envelope = as_found(handling.at(speed));
        Self {
            handling,
            vehicle,
            speed,
            forward_speed: vehicle.velocity.dot(vehicle.facing),
            envelope,
            response: handling.response(speed, time_step),
            grip: envelope.grip,
            braking: as_found(handling.stopping(speed)).braking(0.0),
            walking_pace: handling.walking_pace(),
            time_step,
        }
    }

    /// The speed that turns seconds ahead into distances. At rest, a driver still looks a little way ahead.
    pub fn planning_speed(&self) -> f32 {
        max(self.speed, self.least_planning_speed())
    }

    pub fn least_planning_speed(&self) -> f32 {
        PLANNING_SPEED * self.walking_pace
    }

    /// The unit vector from the vehicle to a point.
    pub fn direction_to(&self, point: Vec2) -> Vec2 {
        (point - self.vehicle.position).normalize_or(self.vehicle.facing)
    }

    /// The way the vehicle is going. Near rest, that is the way it faces.
    pub fn course(&self) -> Vec2 {
        if self.forward_speed > self.walking_pace {
            self.vehicle.velocity / self.speed
        } else {
            self.vehicle.facing
        }
    }
}
