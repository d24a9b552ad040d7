//! A boat: the rudder sets a rate of turn, and the keel drags the velocity round after the bow.

use glam::Vec2;

use super::body::{Body, Demand};
use crate::geometry::within;

/// Radians a second at full rudder, at any speed.
pub(super) const TURN_RATE: f32 = 1.3;
/// Seconds by which the velocity lags the bow.
pub(super) const DRIFT: f32 = 0.5;
/// The water's pull for each unit of speed squared, 1/m.
pub(super) const DRAG: f32 = 0.002;
/// The keel's strongest pull over the grip that a driver is told.
const KEEL_PEAK: f32 = 1.3;

pub(super) fn step(body: &mut Body, demand: &Demand, seconds: f32) {
    let Vec2 { x: speed, y: drift } = body.local_velocity();
    let water = demand.drag(speed, seconds) - DRAG * speed * speed.abs();
    let along = demand.push(speed, seconds) + demand.pull(speed, seconds) + water;
    let keel = within(-drift / DRIFT, demand.grip * KEEL_PEAK);

    body.velocity += body.facing.rotate(Vec2::new(along, keel)) * seconds;
    body.spin = body.steer * TURN_RATE;
    body.turn(body.spin * seconds);
}
