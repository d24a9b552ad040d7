//! The ground that a shakedown may use: a disc round where it began.

use crate::driver::Kinetics;
use crate::geometry::{MAX_COORDINATE, Vec2, min, root, squared};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pad {
    pub centre: Vec2,
    pub radius: f32,
}

impl Pad {
    pub fn new(radius: f32) -> Self {
        Self { centre: Vec2::ZERO, radius: min(radius, MAX_COORDINATE) }
    }

    /// The distance to the edge, the way that the vehicle is going.
    pub fn room_ahead(&self, vehicle: &Kinetics) -> f32 {
        let (way, inward) = (vehicle.velocity.normalize_or(vehicle.facing), self.centre - vehicle.position);
        way.dot(inward) + root(squared(self.radius) - squared(way.perp_dot(inward)))
    }

    /// Radians to the left from the vehicle's nose to the centre.
    pub fn bearing(&self, vehicle: &Kinetics) -> f32 {
        let inward = self.centre - vehicle.position;
        libm::atan2f(vehicle.facing.perp_dot(inward), vehicle.facing.dot(inward))
    }

    /// The side to turn to, 1 for left, so as to stay on the ground.
    pub fn inward_side(&self, vehicle: &Kinetics) -> f32 {
        if self.bearing(vehicle) < 0.0 { -1.0 } else { 1.0 }
    }
}
