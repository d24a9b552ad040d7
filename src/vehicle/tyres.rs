//! A car whose tyres slip: two axles, each with half the mass and a friction circle of its own.

use glam::Vec2;

use super::body::{Body, Demand};
use crate::geometry::{max, within};

const WHEELBASE: f32 = 2.6;
/// Sideways acceleration for each radian of slip, m/s². It is the same at both axles, so the car steers
/// neutrally until one of them lets go.
const STIFFNESS: f32 = 400.0;
/// The tyres' peak over the grip that a driver is told. The rear has more, so that a car at its limit runs
/// wide rather than spins.
const FRONT_PEAK: f32 = 1.12;
const REAR_PEAK: f32 = 1.3;
/// The share of its sideways force that an axle keeps against the pedals. The loss of the rest is the
/// understeer of a front-wheel drive and the oversteer of a rear-wheel drive.
const KEPT_SIDEWAYS: f32 = 0.85;

/// `rear_drive` is the rear axle's share of the engine.
pub(super) fn step(body: &mut Body, demand: &Demand, rear_drive: f32, seconds: f32) {
    let velocity = body.local_velocity();
    let swing = Vec2::new(0.0, body.spin * WHEELBASE * 0.5);
    let wheels = Vec2::new(1.0, body.steer * WHEELBASE / demand.turn_radius);
    let wheels = wheels / libm::sqrtf(wheels.length_squared());

    // An axle has half the mass, so its share of the engine moves it twice as hard.
    let push = 2.0 * demand.push(velocity.x, seconds);
    let pull = demand.pull(velocity.x, seconds);
    let front = Axle { wheels, velocity: velocity + swing, grip: demand.grip * FRONT_PEAK }
        .acceleration(push * (1.0 - rear_drive) + pull, seconds);
    let rear = Axle { wheels: Vec2::X, velocity: velocity - swing, grip: demand.grip * REAR_PEAK }
        .acceleration(push * rear_drive + pull, seconds);

    let acceleration = (front + rear) * 0.5 + Vec2::X * demand.drag(velocity.x, seconds);
    body.velocity += body.facing.rotate(acceleration) * seconds;
    body.spin += (front.y - rear.y) / WHEELBASE * seconds;
    body.turn(body.spin * seconds);
}

/// One axle, in the car's frame.
struct Axle {
    wheels: Vec2,
    velocity: Vec2,
    grip: f32,
}

impl Axle {
    fn acceleration(&self, pedals: f32, seconds: f32) -> Vec2 {
        let (roll, slip) = (self.wheels.dot(self.velocity), self.wheels.perp_dot(self.velocity));
        // At a crawl a tyre would more than cancel its slip in one step, and shake: it only cancels it.
        let sideways = within(-slip * STIFFNESS / max(roll.abs(), STIFFNESS * seconds), self.grip);
        let along = self.beside(pedals, sideways * KEPT_SIDEWAYS);
        self.wheels.rotate(Vec2::new(along, self.beside(sideways, along)))
    }

    /// As much of `wanted` as fits in the friction circle, at right angles to `used`.
    fn beside(&self, wanted: f32, used: f32) -> f32 {
        let spare = max(self.grip * self.grip - used * used, 0.0);
        if wanted * wanted > spare { libm::sqrtf(spare).copysign(wanted) } else { wanted }
    }
}
