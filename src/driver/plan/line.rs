//! Following a line of close points: its own curvature and braking go straight to the controller.

use super::aim::{Aim, Path};
use super::lane::Lane;
use crate::driver::perceive::Context;
use crate::driver::strategy::Effort;
use crate::geometry::{lerp, max, min, root, squared};

/// Seconds by which it brakes before it has to, on top of this share of the vehicle's lag: a metre too
/// late at the start is far too fast at the end.
const EARLY: f32 = 0.02;
const EARLY_FOR_LAG: f32 = 0.2;
/// A driver below full pace makes good being short of its own speeds at this rate, in each second.
const MAKING_GOOD: f32 = 2.0;

#[inline]
pub(super) fn aim(now: &Context<'_>, lane: &Lane, effort: &Effort) -> Aim {
    let here = &now.here;
    let bend = bend_ahead(now, now.speed * now.response.lead);
    let curvature = bend / max(1.0 - bend * here.offset, 0.5) + lane.bend;
    let (offset, heading) = (lane.offset - here.offset, lane.slope - here.direction.perp_dot(now.course()));

    let reach = now.planning_speed() * now.response.mending;
    let target =
        now.vehicle.position + here.direction * reach + here.direction.perp() * (offset + lane.slope * reach);
    let mut aim = Aim::new(now, target, Path::Along { offset, heading, curvature });
    keep_to_speeds(now, effort, curvature, &mut aim);
    aim
}

#[inline]
fn bend_ahead(now: &Context<'_>, distance: f32) -> f32 {
    let Context { line, here, .. } = now;
    let (from, to) = (line.node(here.index), line.node(line.next(here.index)));
    match here.share + distance / from.length {
        share @ ..=1.0 => lerp(from.curvature, to.curvature, share),
        _ => here.ahead(*line, distance).blend(*line, |node| node.curvature),
    }
}

#[inline]
fn keep_to_speeds(now: &Context<'_>, effort: &Effort, curvature: f32, aim: &mut Aim) {
    // The pedals act where the vehicle will be after their delay.
    let (line, delay) = (now.line, now.handling.delay);
    let here = if delay > 0.0 { now.here.ahead(line, now.speed * delay) } else { now.here };
    let (from, to) = (line.node(here.index), line.node(line.next(here.index)));
    let profile = |from_speed: f32, to_speed: f32, factor: f32| {
        let (near, far) = (factor * squared(from_speed), factor * squared(to_speed));
        (root(lerp(near, far, here.share)), 0.5 * (far - near) / max(from.length, f32::EPSILON))
    };
    let (limit, rate) = profile(from.limit, to.limit, effort.cornering);
    let early = min(rate, 0.0) * (EARLY + EARLY_FOR_LAG * now.response.lead);
    aim.brake_to(now, max(limit + early, 0.5 * limit), rate);
    if min(from.cap, to.cap) < 2.0 * effort.top_speed {
        let (cap, rate) = profile(from.cap, to.cap, effort.stated);
        aim.slow_to(now, cap, rate);
    }
    aim.cruise(now, effort);

    // A driver below full pace speeds up in proportion, unless it is short of even its own speeds.
    if effort.share < 1.0 {
        let short = max(0.0, effort.share * lerp(from.speed, to.speed, here.share) - now.speed);
        let push = squared(effort.share) * now.envelope.thrust(curvature * squared(now.speed / effort.share));
        aim.acceleration = min(aim.acceleration, push + MAKING_GOOD * short);
    }
}
