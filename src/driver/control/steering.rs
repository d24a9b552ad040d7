//! From a curvature to the lock, by way of the angle of drift and the nose's rate of turn.

use crate::driver::perceive::Dynamics;
use crate::geometry::{clamp, lerp, max, min, squared};

/// The tangent of the angle, beyond the widest drift, at which a slide is all that the driver sees to.
const FULL_SLIDE: f32 = 0.1;
/// The tangent of the angle that is no slide at a walking pace, where a body only has to shake to show one.
const SHUFFLING: f32 = 0.1;
/// Feedback on the nose steers into a slide too, so each unit of its gain stands in for this share of the caster.
const CASTER_FOR_FEEDBACK: f32 = 0.4;

/// Radians a second, to the left.
#[derive(Clone, Copy)]
pub(super) struct Turning {
    pub nose: f32,
    pub path: f32,
    /// The mean of that and the one before. Some engines shake a body sideways from one tick to the next.
    pub steady_path: f32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Steering {
    /// The share of full lock, to the left.
    pub lock: f32,
    /// The sideways acceleration that the nose's swing would take, over and above what was asked.
    pub oversteer: f32,
    /// The tangent of the angle by which the tail has stepped out to the right.
    pub stepped_out: f32,
}

/// At a walking pace, or in reverse, there is nothing to feel.
pub(super) fn by_geometry(now: &Dynamics<'_>, curvature: f32, is_reversing: bool) -> Steering {
    let way = if is_reversing && now.handling.pivots() { -1.0 } else { 1.0 };
    let speed = max(now.speed, now.walking_pace);
    Steering { lock: way * curvature * speed / now.handling.at(speed).turn_rate, ..Steering::default() }
}

/// `extra` is the rate of turn to steer for on top, as the vehicle gives less than its handling says. `push` is
/// the forward acceleration that is on its way.
#[inline]
pub(super) fn by_feel(now: &Dynamics<'_>, curvature: f32, extra: f32, felt: Turning, push: f32) -> Steering {
    let (response, asked) = (&now.response, curvature * now.speed);

    // More drift bends the path more, up to the angle at which it is a slide. From there, the driver steers into it.
    let drift = now.vehicle.velocity.perp_dot(now.vehicle.facing) / now.forward_speed;
    let geometric = geometric_drift(now, felt);
    let (least, most) =
        (min(geometric, 0.0) - response.widest_drift, max(geometric, 0.0) + response.widest_drift);
    // Thrust along a drifting nose bends the path too, so less drift does.
    let trail = response.drift * now.speed / (now.speed + max(0.0, push) * response.drift);
    let wanted = clamp(drift + trail * (asked - felt.path), least, most);
    let slide = clamp(max(drift - most, least - drift) / FULL_SLIDE, 0.0, 1.0);
    let swing = (wanted - drift) / (1.0 + max(0.0, wanted * drift));
    let nose_rate = lerp(asked, felt.path, slide) + swing / response.drift_time;

    let error = nose_rate - felt.nose;
    let rate = nose_rate + (1.0 - slide) * extra + response.yaw_gain * error;
    let oversteer = max(0.0, -error * 1.0f32.copysign(felt.nose)) * now.speed;
    // The lock has to suit the speed at which it will act.
    let speed = max(now.speed + push * response.nose_lead, now.walking_pace);
    let lock = rate * speed / (now.speed * now.handling.at(speed).turn_rate);
    // The front wheels turn by as much as the tail has stepped out, as a real car's caster turns them. With less, stiff
    // tyres go on pulling the nose round at their full grip, and the slide feeds itself.
    let stepped_out = stepped_out(now, drift, felt);
    Steering {
        lock: lock
            - stepped_out * now.handling.lock_per_radian() / (1.0 + CASTER_FOR_FEEDBACK * response.yaw_gain),
        oversteer,
        stepped_out,
    }
}

/// By the time that the steering acts.
#[inline]
fn stepped_out(now: &Dynamics<'_>, drift: f32, felt: Turning) -> f32 {
    let drift = drift + (felt.nose - felt.steady_path) * now.response.nose_lead;
    let gripping = now.response.gripping_drift + SHUFFLING * squared(now.walking_pace / now.speed);
    let geometric = geometric_drift(now, felt);
    drift - clamp(drift, min(geometric, 0.0) - gripping, max(geometric, 0.0) + gripping)
}

/// A slow car's nose points out of the turn, as its rear wheels lead the way.
#[inline]
fn geometric_drift(now: &Dynamics<'_>, felt: Turning) -> f32 {
    -0.5 * now.handling.length * felt.steady_path / now.speed
}
