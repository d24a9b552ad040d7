//! Throttle and brake, within what cornering leaves of the envelope.

use super::steering::Steering;
use crate::driver::perceive::Dynamics;
use crate::driver::plan::Aim;
use crate::geometry::{lerp, max, min};

/// The share of the grip that the brakes may take from the steering, and the same when it is urgent.
const BRAKE_FLOOR: f32 = 0.25;
const URGENT_BRAKE_FLOOR: f32 = 0.7;
/// The share of the engine that is always allowed, so that a vehicle at full lock still moves.
const THROTTLE_FLOOR: f32 = 0.05;
/// Below this share of its walking pace, rolling the wrong way needs no brake.
const ROLLING_BACK: f32 = 0.25;

/// `sideways` is the cornering that is asked for. Oversteer counts as more of it, as any pedal would take grip from
/// a tail that is stepping out.
#[inline]
pub(super) fn pedals(now: &Dynamics<'_>, aim: &Aim, sideways: f32, steering: &Steering) -> (f32, f32) {
    let gear = if aim.speed < 0.0 { -1.0 } else { 1.0 };
    let is_rolling_back = now.forward_speed * gear < -ROLLING_BACK * now.walking_pace;
    let is_stopping = aim.speed == 0.0 && now.speed < now.walking_pace;
    if is_rolling_back || is_stopping {
        return (0.0, 1.0);
    }

    let (envelope, loaded) = (&now.envelope, sideways + steering.oversteer);
    let wanted = aim.acceleration + envelope.drag;
    let allowed = max(envelope.driven(loaded), THROTTLE_FLOOR * envelope.thrust(0.0));
    let thrust = max(min(wanted, allowed), thrust_to_turn(now, sideways));
    let throttle = if thrust > 0.0 { gear * min(thrust / envelope.engine, 1.0) } else { 0.0 };
    if wanted >= thrust {
        return (throttle, 0.0);
    }
    let floor = lerp(BRAKE_FLOOR, URGENT_BRAKE_FLOOR, aim.urgency) * (1.0 - steering.slide);
    let floor = floor * min(envelope.brake_traction, 1.0) * now.grip;
    (throttle, min(min(thrust - wanted, max(envelope.braking(loaded), floor)) / envelope.brakes, 1.0))
}

/// The least thrust with which the vehicle corners so hard. It is 0 unless the vehicle turns by pointing its engine,
/// as a hovercraft does: such a one has to brake against its own thrust.
#[inline]
fn thrust_to_turn(now: &Dynamics<'_>, sideways: f32) -> f32 {
    if now.response.drift == 0.0 {
        return 0.0;
    }
    // The drift was measured at a steady speed, so with a thrust as great as the drag. Keel or tyres gave the rest.
    let keel = now.speed / now.response.drift - now.envelope.drag;
    max(0.0, sideways / now.response.widest_drift - max(0.0, keel))
}
