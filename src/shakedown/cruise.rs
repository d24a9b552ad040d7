//! Getting to a test's speed in a straight line, and holding that speed.

use super::findings::Findings;
use super::meter::Reading;
use crate::geometry::{clamp, max, min};
use crate::handling::Controls;

/// Seconds in which an error in speed is made good, on top of so many of the pedals' delays.
const RESPONSE: f32 = 0.2;
const RESPONSE_DELAYS: f32 = 2.5;
/// An error that stays is made good in so many times that.
const PERSISTENCE: f32 = 4.0;
/// The share of what the tyres take that a pedal is given.
const GENTLY: f32 = 0.8;
/// Radians between nose and path: at which more power would keep a slide going, and at which it has spun.
const SLIDING: f32 = 0.1;
const SPUN: f32 = 0.8;
/// It is at rest below this share of its top speed.
const REST: f32 = 0.02;
/// A run-up is over when the speed is within this share, and nose and path turn by less than so many radians a second,
/// for so many seconds.
const NEAR_ENOUGH: f32 = 0.03;
const STRAIGHT: f32 = 0.008;
const STEADY_TIME: f32 = 0.2;
/// Seconds after which it stops waiting for a vehicle that never runs quite straight, or never gets to the speed.
const STRAIGHT_PATIENCE: f32 = 4.0;
const PATIENCE: f32 = 60.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Cruise {
    /// The acceleration that holding the speed has turned out to need.
    bias: f32,
    /// Seconds of this run-up: in all, at the speed, and going straight at it.
    running: f32,
    at_speed: f32,
    steady: f32,
}

impl Cruise {
    pub fn pedals(&mut self, target: f32, reading: &Reading, findings: &Findings) -> Controls {
        let (speed, response) = (reading.last_speed, RESPONSE + RESPONSE_DELAYS * findings.pedal_delay);
        let envelope = findings.handling.at(speed);
        let most = |gain: f32, limit: Option<f32>| limit.map_or(gain, |limit| min(gain, GENTLY * limit));
        let thrust = most(envelope.engine, findings.throttle.limit.at(speed));
        let braking = most(envelope.brakes, findings.brake.limit.at(speed));

        let wanted = (target - speed) / response + envelope.drag + self.bias;
        if (-braking..thrust).contains(&wanted) {
            self.bias += (target - speed) * reading.seconds / (PERSISTENCE * response * response);
        }
        Controls::new(
            clamp(wanted, 0.0, thrust) / max(envelope.engine, f32::MIN_POSITIVE),
            clamp(-wanted, 0.0, braking) / envelope.brakes,
            0.0,
        )
    }

    /// The controls of a run-up, or none once the vehicle is ready.
    pub fn run_up(&mut self, target: f32, reading: &Reading, findings: &Findings) -> Option<Controls> {
        let speed = reading.last_speed;
        let slip = if speed > REST * findings.handling.top_speed { reading.slip.abs() } else { 0.0 };
        let is_at_speed = (speed - target).abs() < NEAR_ENOUGH * target && slip < SLIDING;
        let is_straight = max(reading.nose_rate().abs(), reading.path_rate().abs()) < STRAIGHT;
        let count = |seconds: f32, holds: bool| if holds { seconds + reading.seconds } else { 0.0 };
        self.running += reading.seconds;
        self.at_speed = count(self.at_speed, is_at_speed);
        self.steady = count(self.steady, is_at_speed && is_straight);

        let is_steady = self.steady > STEADY_TIME + findings.pedal_delay;
        if is_steady || self.at_speed > STRAIGHT_PATIENCE || self.running > PATIENCE {
            return None;
        }
        Some(match slip {
            SPUN.. => Controls::default().brake(1.0),
            SLIDING.. => self.pedals(min(speed, target), reading, findings),
            _ => self.pedals(target, reading, findings),
        })
    }
}
