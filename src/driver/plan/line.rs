//! Following a line of close points: its own curvature and braking go straight to the controls, and feedback mends
//! the rest.

use super::aim::Aim;
use super::lane::Lane;
use crate::driver::perceive::Context;
use crate::driver::strategy::Effort;
use crate::geometry::{clamp, lerp, max, min, within};
use crate::geometry::{root, squared};

/// Seconds in which a vehicle that answers at once gets back to its path.
const RESPONSE: f32 = 0.25;
/// Just under 2, so that it gets there without swinging past.
const DAMPING: f32 = 1.8;
/// Seconds by which it brakes before it has to: a metre too late at the start is far too fast at the end.
const EARLY: f32 = 0.02;
/// The share of the grip that the steering may ask for before the driver slows for that too.
const SLIDING: f32 = 1.05;
/// The sine of the steepest angle at which it heads back.
const STEEPEST: f32 = 0.5;

#[inline]
pub(super) fn aim(now: &Context<'_>, lane: &Lane, effort: &Effort) -> Aim {
    let (curvature, reach) = steer(now, lane);
    let target = now.vehicle.position
        + now.here.direction * reach
        + now.here.direction.perp() * (lane.offset - now.here.offset + lane.slope * reach);
    let mut aim = Aim::new(now, target, curvature);
    keep_to_speeds(now, effort, &mut aim);
    aim
}

/// The curvature to steer, and the distance in which an error is mended.
#[inline]
fn steer(now: &Context<'_>, lane: &Lane) -> (f32, f32) {
    let Context { line, here, handling, .. } = now;
    // A boat's lag is mostly taken out by steering its drift.
    let lag = if handling.turn_rate.is_some() { min(handling.lag, 0.2) } else { handling.lag };
    let lead = now.speed * (lag + 0.5 * now.time_step);
    let (from, to) = (line.node(here.index), line.node(line.next(here.index)));
    let share = here.share + lead / from.length;
    let bend = if share <= 1.0 {
        lerp(from.curvature, to.curvature, share)
    } else {
        here.ahead(*line, lead).blend(*line, |node| node.curvature)
    };
    let path = bend / max(1.0 - bend * here.offset, 0.5) + lane.bend;

    let response = RESPONSE + 0.25 * handling.steer_time + 2.0 * (lag + now.time_step);
    let reach = max(now.speed * response, 0.7 * handling.turn_radius);
    let approach = within((lane.offset - here.offset) / (DAMPING * reach), STEEPEST);
    let heading = here.direction.perp_dot(now.course());
    (path + DAMPING * (lane.slope + approach - heading) / reach, reach)
}

#[inline]
fn keep_to_speeds(now: &Context<'_>, effort: &Effort, aim: &mut Aim) {
    let Context { line, here, .. } = now;
    let (from, to) = (line.node(here.index), line.node(line.next(here.index)));
    let profile = |from_speed: f32, to_speed: f32, factor: f32| {
        let (near, far) = (factor * squared(from_speed), factor * squared(to_speed));
        (root(lerp(near, far, here.share)), 0.5 * (far - near) / max(from.length, f32::EPSILON))
    };
    let (limit, rate) = profile(from.limit, to.limit, effort.cornering);
    let early = clamp(rate, -now.braking, 0.0) * (EARLY + 0.3 * now.handling.lag);
    aim.brake_to(now, max(limit + early, 0.5 * limit), rate);
    if min(from.cap, to.cap) < 2.0 * effort.top_speed {
        let (cap, rate) = profile(from.cap, to.cap, effort.stated);
        aim.slow_to(now, cap, rate);
    }
    aim.slow_to(now, effort.top_speed, 0.0);

    // Running wide, or mending an error, asks for a tighter path than the line's speeds allow for.
    let tightest = aim.curvature.abs();
    let load = tightest * squared(now.speed) / now.grip;
    if load > SLIDING {
        aim.slow_to(now, max(now.envelope.gripping(SLIDING).corner_speed(tightest), now.crawl), 0.0);
        aim.urgency = max(aim.urgency, min(load - SLIDING, 0.5));
    }

    // A driver below full pace speeds up in proportion, unless it is short of even its own speeds.
    if effort.share < 1.0 {
        let short = max(0.0, effort.share * lerp(from.speed, to.speed, here.share) - now.speed);
        let scale = squared(effort.share);
        let spare = now.envelope.gripping(scale).spare(tightest * squared(now.speed));
        let push = min(scale * now.envelope.engine, spare) + 2.0 * short;
        aim.acceleration = min(aim.acceleration, push);
    }
}
