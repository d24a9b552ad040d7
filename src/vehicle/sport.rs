//! The yardstick: a car that goes where its wheels point, as far as its friction circle allows.

use glam::Vec2;

use super::body::{Body, Demand};
use crate::geometry::{max, within};

#[inline(always)]
pub(super) fn step(body: &mut Body, demand: &Demand, seconds: f32) {
    let Vec2 { x: speed, y: slide } = body.local_velocity();
    let grip = demand.grip;

    let (pedals, drag) = if demand.is_unhindered(speed, seconds) {
        (demand.engine - demand.brake, 0.0)
    } else {
        (demand.push(speed, seconds) + demand.pull(speed, seconds), demand.drag(speed, seconds))
    };
    let along = within(pedals, grip);
    let midway = speed + 0.5 * along * seconds;
    let mut curvature = body.steer / demand.turn_radius;
    // On a bank, gravity does some of the turning.
    let cornering = demand
        .gravity
        .map_or(grip, |gravity| max(0.0, grip + body.facing.perp_dot(gravity) * 1.0f32.copysign(curvature)));
    if midway * midway * curvature.abs() > cornering {
        curvature = (cornering / (midway * midway)).copysign(curvature);
    }
    // Only a collision or a bank makes this car slide, and the tyres then scrub the slide off.
    let scrub = within(-slide / seconds, grip);
    let across = midway * midway * curvature + scrub;

    let wanted = along * along + across * across;
    let share = if wanted > grip * grip { grip / libm::sqrtf(wanted) } else { 1.0 };

    let gain = (along * share + drag) * seconds;
    body.spin = midway * curvature * share;
    body.turn(body.spin * seconds);
    body.velocity = body.facing.rotate(Vec2::new(speed + gain, slide + scrub * share * seconds));
}
