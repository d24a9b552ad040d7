//! The last phase: from a path and a speed to pedals and steering, for whichever kind of vehicle.

mod command;

pub(super) use command::Command;
use serde::{Deserialize, Serialize};

use super::perceive::{Context, Interval};
use super::plan::Aim;
use crate::geometry::squared;
use crate::geometry::{Vec2, clamp, lerp, max, min, within};
use crate::handling::Controls;

/// The share of the grip that the brakes may take from the steering, and the same when it is urgent.
const BRAKE_FLOOR: [f32; 2] = [0.25, 0.7];
/// The share of the engine that is always allowed, so that a vehicle at full lock still moves.
const THROTTLE_FLOOR: f32 = 0.05;
/// The sine of the slip angle beyond which a car is sliding, and its driver steers into the slide.
const SLIDE: f32 = 0.15;
/// Seconds in which a slide, or a boat's wrong drift, is put right.
const SLIDE_RESPONSE: f32 = 0.25;
/// The most that a swing of the nose is answered with, over the steering that would cause it.
const DAMPING: f32 = 2.5;
/// Seconds in which the driver gets used to a vehicle that turns more or less than its handling says.
const TRIM_RESPONSE: f32 = 1.0;
/// The error, as a share of the grip, that it puts down to the steering's delay.
const TOLERANCE: f32 = 0.03;
/// The bounds of that correction.
const TRIM: [f32; 2] = [0.6, 2.5];

/// The driver's hands and feet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Controller {
    /// What the steering is multiplied by, to make up for understeer.
    trim: f32,
    /// The sideways push that the steering should have given since the last look: acceleration times seconds.
    expected: f32,
    /// Where the nose pointed a tick ago.
    facing: Vec2,
}

impl Controller {
    pub const fn new() -> Self {
        Self { trim: 1.0, expected: 0.0, facing: Vec2::X }
    }

    /// For a tick on which it does not steer.
    pub fn let_go(&mut self, now: &Context<'_>) {
        (self.expected, self.facing) = (0.0, now.vehicle.facing);
    }

    #[inline]
    pub fn controls(&mut self, now: &Context<'_>, aim: &Aim) -> Controls {
        let squared_speed = squared(now.speed);
        let sideways = within(aim.curvature * squared_speed, 1.05 * now.grip);
        let curvature = if now.speed > now.crawl { sideways / squared_speed } else { aim.curvature };
        let oversteer = self.oversteer(now, curvature);
        let steer = self.steer(now, curvature - oversteer, aim.speed < 0.0);

        let reachable = match now.handling.turn_rate {
            Some(rate) => within(sideways, rate * now.speed),
            None => within(sideways, squared_speed / now.handling.turn_radius),
        };
        self.expected += reachable * now.time_step;

        let (throttle, brake) = pedals(now, aim, reachable);
        // More power would only take more grip from a tail that is stepping out.
        let lift = clamp(oversteer * squared_speed * 1.0f32.copysign(curvature) / now.grip - 0.1, 0.0, 0.5);
        Controls::new(throttle * (1.0 - 2.0 * lift), brake, steer)
    }

    /// The curvature to take off the steering, as the nose is swinging faster than the path should bend. Tyres damp
    /// that swing the less the faster they roll; a vehicle with no lag has none.
    fn oversteer(&mut self, now: &Context<'_>, curvature: f32) -> f32 {
        let before = core::mem::replace(&mut self.facing, now.vehicle.facing);
        if now.handling.lag == 0.0 || now.handling.turn_rate.is_some() || now.forward_speed < now.crawl {
            return 0.0;
        }
        let swing = before.perp_dot(now.vehicle.facing) / (now.time_step * now.speed);
        let gain = now.handling.lag * now.speed / (now.handling.top_speed * now.time_step);
        min(gain, DAMPING) * (swing - curvature)
    }

    fn steer(&self, now: &Context<'_>, curvature: f32, is_reversing: bool) -> f32 {
        let is_moving = now.forward_speed > now.crawl;
        // Positive while the nose points to the left of the course.
        let slip = if is_moving { now.course().perp_dot(now.vehicle.facing) } else { 0.0 };
        let steer = match now.handling.turn_rate {
            Some(full_rate) => {
                let rate = curvature * if is_reversing { -now.crawl } else { max(now.speed, now.crawl) };
                let drift = within(rate * now.handling.lag, 0.7);
                (rate * self.trim + (drift - slip) / (SLIDE_RESPONSE + now.time_step)) / full_rate
            }
            None => {
                let slide = slip - within(slip, SLIDE + (curvature * now.handling.length).abs() * 0.5);
                let catch = slide / (SLIDE_RESPONSE * now.planning_speed());
                (curvature * self.trim - catch) * now.handling.turn_radius
            }
        };
        within(steer, 1.0)
    }

    /// Compares how the vehicle turned over an interval with how it should have.
    pub fn adapt(&mut self, now: &Context<'_>, &Interval { felt, seconds, .. }: &Interval) {
        let load = core::mem::take(&mut self.expected) / (seconds * now.grip);
        // A vehicle at its limit, or one that was just hit, says nothing about its steering.
        let is_telling = now.forward_speed > 2.0 * now.crawl
            && load.abs() < 0.9
            && felt.length_squared() < squared(0.9 * now.grip);
        if is_telling && now.here.beyond_edge() < 0.0 {
            let course = (now.vehicle.velocity - 0.5 * seconds * felt).normalize_or_zero();
            let shortfall = load - course.perp_dot(felt) / now.grip;
            let shortfall = shortfall - within(shortfall, TOLERANCE);
            let step = shortfall * load / (squared(load) + 0.05) * min(seconds / TRIM_RESPONSE, 0.5);
            self.trim = clamp(self.trim * (1.0 + within(step, 0.1)), TRIM[0], TRIM[1]);
        }
    }
}

/// Throttle and brake, within what the steering leaves of the friction circle.
#[inline]
fn pedals(now: &Context<'_>, aim: &Aim, sideways: f32) -> (f32, f32) {
    let gear = if aim.speed < 0.0 { -1.0 } else { 1.0 };
    let is_rolling_back = now.forward_speed * gear < -0.25 * now.crawl;
    let is_stopping = aim.speed == 0.0 && now.speed < now.crawl;
    if is_rolling_back || is_stopping {
        return (0.0, 1.0);
    }

    let spare = now.envelope.spare(sideways);
    let wanted = aim.acceleration + now.envelope.drag;
    if wanted >= 0.0 {
        let throttle = min(wanted, spare) / now.envelope.engine;
        let floor = if wanted > spare { THROTTLE_FLOOR } else { 0.0 };
        (gear * clamp(throttle, floor, 1.0), 0.0)
    } else {
        let allowed = max(spare, now.grip * lerp(BRAKE_FLOOR[0], BRAKE_FLOOR[1], aim.urgency));
        (0.0, min(min(-wanted, allowed) / now.envelope.brakes, 1.0))
    }
}
