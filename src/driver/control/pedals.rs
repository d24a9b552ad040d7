//! Throttle and brake, within what cornering leaves of the envelope, and eased when the vehicle shows strain.

use super::strain::{Strain, share_between};
use crate::driver::perceive::Dynamics;
use crate::driver::plan::Aim;
use crate::geometry::{lerp, max, min};

/// The share of the grip that the brakes may take from the steering, and the same when it is urgent.
const BRAKE_FLOOR: f32 = 0.25;
const URGENT_BRAKE_FLOOR: f32 = 0.7;
/// The share of the grip that the brakes keep while the vehicle ploughs on. It has to slow, but locked wheels do not steer.
const BRAKING_WHEN_WIDE: f32 = 0.5;
/// The same at the limit of cornering, while the driver is wary of its tail.
const WARY_BRAKING: f32 = 0.2;
/// The same in a slide that can still be caught, once the vehicle is far too fast.
const BRAKING_WHEN_TOO_FAST: f32 = 0.3;
/// The shares of its speed by which a vehicle begins to be too fast, and is far too fast.
const TOO_FAST: [f32; 2] = [0.1, 0.3];
/// The share of the engine that is always allowed, so that a vehicle at full lock still moves.
const THROTTLE_FLOOR: f32 = 0.05;
/// The least share of the engine that is taken to push along the path.
const LEAST_AHEAD: f32 = 0.55;
/// Below this share of its walking pace, rolling the wrong way needs no brake.
const ROLLING_BACK: f32 = 0.25;

/// `sideways` is the cornering that is asked for. `oversteer` counts as more of it, as any pedal would take grip from
/// a tail that is stepping out.
#[inline]
pub(super) fn pedals(
    now: &Dynamics<'_>,
    aim: &Aim,
    sideways: f32,
    oversteer: f32,
    strain: &Strain,
) -> (f32, f32) {
    let gear = if aim.speed < 0.0 { -1.0 } else { 1.0 };
    let is_rolling_back = now.forward_speed * gear < -ROLLING_BACK * now.walking_pace;
    let is_stopping = aim.speed == 0.0 && now.speed < now.walking_pace;
    if is_rolling_back || is_stopping {
        return (0.0, 1.0);
    }

    let (envelope, loaded) = (&now.envelope, sideways + oversteer);
    let wanted = aim.acceleration + envelope.drag;
    let thrust = max(min(wanted, most_thrust(now, loaded, strain)), thrust_to_turn(now, sideways));
    // The engine pushes along the nose, so in a drift only a part of it is left for the way ahead.
    let engine = envelope.engine * max(now.course().dot(now.vehicle.facing), LEAST_AHEAD);
    let throttle = if thrust > 0.0 { gear * min(thrust / engine, 1.0) } else { 0.0 };
    if wanted >= thrust {
        return (throttle, 0.0);
    }
    (throttle, min(min(thrust - wanted, most_braking(now, aim, loaded, strain)) / envelope.brakes, 1.0))
}

/// Under strain it only holds the speed, as lifting altogether would unsettle the tail too.
#[inline]
fn most_thrust(now: &Dynamics<'_>, loaded: f32, strain: &Strain) -> f32 {
    let (envelope, easing) = (&now.envelope, max(max(strain.slide, strain.tipping), strain.wide()));
    let thrust = envelope.thrust(loaded);
    max(lerp(thrust, min(thrust, envelope.drag), easing), THROTTLE_FLOOR * envelope.thrust(0.0))
}

#[inline]
fn most_braking(now: &Dynamics<'_>, aim: &Aim, loaded: f32, strain: &Strain) -> f32 {
    let floor = lerp(BRAKE_FLOOR, URGENT_BRAKE_FLOOR, aim.urgency)
        * min(now.envelope.brake_traction.at(loaded / now.grip), 1.0)
        * now.grip;
    let braking = min(max(now.envelope.braking(loaded), floor), now.envelope.brakes);
    let wary = now.grip * lerp(1.0, WARY_BRAKING, min(loaded / now.grip, 1.0));
    let eased = lerp(braking, min(braking, wary), strain.looseness);
    let eased = lerp(eased, min(eased, BRAKING_WHEN_WIDE * now.grip), strain.wide()) * (1.0 - strain.slide);
    // A tail that is nursed all the way to the wall is no use.
    max(eased, min(braking, BRAKING_WHEN_TOO_FAST * now.grip) * too_fast(now, aim) * (1.0 - strain.spin))
}

/// From 0 to 1: how far the vehicle is above the speed at which it would stay on its path.
#[inline]
fn too_fast(now: &Dynamics<'_>, aim: &Aim) -> f32 {
    share_between(TOO_FAST, (now.speed - aim.speed) / now.planning_speed())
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
