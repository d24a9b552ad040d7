//! Getting to a test's speed in a straight line with ground ahead, and holding that speed.

use super::findings::Findings;
use super::meter::Reading;
use super::test::{Entry, Start};
use crate::driver::{Aim, Controller, Dynamics, Path};
use crate::geometry::{clamp, max, min, root, squared, within};
use crate::handling::Controls;

/// Seconds in which an error in speed is made good, on top of so many of the pedals' delays.
const RESPONSE: f32 = 0.2;
const RESPONSE_DELAYS: f32 = 2.5;
/// An error that stays is made good in so many times that.
const PERSISTENCE: f32 = 4.0;
/// The share of what the tyres take that a pedal is given.
const GENTLY: f32 = 0.8;
/// The steering is left alone within so many radians between nose and path, and this share of the grip.
const TRUE_SLIP: f32 = 0.015;
const TRUE_LOAD: f32 = 0.1;
/// The sines of the tilts at which a pedal begins to be eased, and is let go, before it turns the vehicle end over end.
const PITCHING: [f32; 2] = [0.25, 0.45];
/// It has come to a speed within this share, and is near enough at the end of its patience within the second.
const NEAR: f32 = 0.04;
const ROUGHLY: f32 = 0.35;
/// It has settled once nose and path turn by less than so many radians a second, for so many seconds.
const STRAIGHT: f32 = 0.008;
const STEADY_TIME: f32 = 0.2;
/// Seconds after which it stops waiting for a vehicle that never runs quite straight, or never gets to the speed.
const STRAIGHT_PATIENCE: f32 = 2.5;
const PATIENCE: f32 = 30.0;
/// It turns round with this share of the grip, on a radius of so many lengths at most, until it heads within so many
/// radians of the centre of the ground. The last of the turn takes so many seconds.
const TURNING_LOAD: f32 = 0.6;
const TURNING_RADIUS: f32 = 8.0;
const LINED_UP: f32 = 0.3;
const UNWINDING: f32 = 0.6;
/// Within this share of the ground's radius from its centre, any heading is as good as another.
const MIDDLE: f32 = 0.15;

pub(super) enum Progress {
    Drive(Controls),
    Ready,
    /// The vehicle does not get to the speed on this ground.
    Hopeless,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct RunUp {
    controller: Controller,
    /// From 0 to 1: how far the body has tilted toward going over.
    pitching: f32,
    /// The acceleration that holding the speed has turned out to need.
    bias: f32,
    /// Whether it is turning toward the centre of the ground. None until it has looked how much lies ahead.
    is_turning: Option<bool>,
    /// Seconds of this run-up: in all, since it came to the speed, and going straight since then.
    running: f32,
    at_speed: f32,
    steady: f32,
}

impl RunUp {
    pub fn new() -> Self {
        let (pitching, bias, is_turning, running, at_speed, steady) = Default::default();
        Self { controller: Controller::new(), pitching, bias, is_turning, running, at_speed, steady }
    }

    /// From 0 to 1: how much a pedal has to be eased.
    pub fn slide(&self) -> f32 {
        max(self.controller.strain().slide, self.pitching)
    }

    pub fn advance(
        &mut self,
        start: &Start,
        now: &Dynamics<'_>,
        reading: &Reading,
        findings: &Findings,
    ) -> Progress {
        self.running += reading.seconds;
        let is_true = reading.slip.abs() < now.response.widest_drift || now.speed < now.walking_pace;
        if start.entry == Entry::AtLeast && (start.speed == 0.0 || now.speed >= start.speed && is_true) {
            return Progress::Ready;
        } else if self.running > PATIENCE {
            let is_near_enough = (now.speed - start.speed).abs() < ROUGHLY * start.speed && is_true;
            return if is_near_enough { Progress::Ready } else { Progress::Hopeless };
        } else if reading.has_spun() && now.speed > now.walking_pace {
            (self.at_speed, self.is_turning) = (0.0, None);
            self.controller.let_go();
            return Progress::Drive(Controls::default().brake(1.0));
        } else if let Some(controls) = self.turn_round(start, now, reading, findings) {
            self.at_speed = 0.0;
            return Progress::Drive(controls);
        }

        // A gearbox that hunts never holds the speed, so coming to it once is enough.
        let is_near = (now.speed - start.speed).abs() < NEAR * start.speed;
        if self.at_speed > 0.0 || is_near {
            self.at_speed += reading.seconds;
        }
        let turning = max(reading.nose_rate().abs(), reading.path_rate().abs());
        let is_straight = match start.entry {
            Entry::Settled => turning < STRAIGHT && is_near,
            _ => turning * now.speed < TRUE_LOAD * now.grip && is_true,
        };
        self.steady = if self.at_speed > 0.0 && is_straight { self.steady + reading.seconds } else { 0.0 };
        match self.steady > STEADY_TIME + findings.pedal_delay || self.at_speed > STRAIGHT_PATIENCE {
            true => Progress::Ready,
            false => Progress::Drive(self.cruise(start.speed, now, reading, findings)),
        }
    }

    /// The controls for a speed in a straight line.
    pub fn cruise(
        &mut self,
        speed: f32,
        now: &Dynamics<'_>,
        reading: &Reading,
        findings: &Findings,
    ) -> Controls {
        let controls = self.follow(0.0, speed, now, reading, findings);
        let is_in_line = reading.slip.abs() < TRUE_SLIP || now.speed < now.least_planning_speed();
        let is_true = is_in_line && reading.nose_rate().abs() * now.speed < TRUE_LOAD * now.grip;
        if is_true || !findings.can_steer() { controls.steer(0.0) } else { controls }
    }

    /// The controls that head for the centre of the ground, if the test would not fit in before its edge.
    fn turn_round(
        &mut self,
        start: &Start,
        now: &Dynamics<'_>,
        reading: &Reading,
        findings: &Findings,
    ) -> Option<Controls> {
        let pad = &findings.pad;
        let needed = findings.run_up_distance(now.speed, start.speed)
            + start.speed * (start.seconds + STRAIGHT_PATIENCE)
            + findings.stopping_distance(start.speed);
        let bearing = pad.bearing(&now.vehicle);
        let is_central = pad.centre.distance(now.vehicle.position) < MIDDLE * pad.radius;
        let is_running_out = findings.room_to_spare(&now.vehicle) < 0.0;
        let is_short = is_running_out || self.is_turning.unwrap_or(pad.room_ahead(&now.vehicle) < needed);
        self.is_turning = Some(is_short && bearing.abs() > LINED_UP && !is_central);
        if self.is_turning == Some(false) || !findings.can_steer() {
            return None;
        }
        let radius = min(TURNING_RADIUS * now.handling.length, MIDDLE * pad.radius);
        let speed = min(root(TURNING_LOAD * now.grip * radius), findings.speed(2));
        let rolling = max(now.speed, now.walking_pace);
        // Braking hard and cornering together is what upsets a vehicle, so the turn waits for the brakes.
        let most = TURNING_LOAD * now.grip / squared(rolling) * min(1.0, squared(speed / rolling));
        let curvature = within(bearing / (rolling * (UNWINDING + now.response.mending)), most);
        Some(self.follow(curvature, speed, now, reading, findings))
    }

    fn follow(
        &mut self,
        curvature: f32,
        speed: f32,
        now: &Dynamics<'_>,
        reading: &Reading,
        findings: &Findings,
    ) -> Controls {
        let mut aim = Aim::new(now, now.vehicle.position, Path::Arc(curvature));
        aim.slow_to(now, max(speed, now.speed), 0.0);
        let steer = self.controller.controls(now, aim, true).steer;
        let tilt = root(1.0 - squared(now.vehicle.upright));
        self.pitching = clamp((tilt - PITCHING[0]) / (PITCHING[1] - PITCHING[0]), 0.0, 1.0);
        self.pedals(speed, now, reading, findings).steer(steer)
    }

    fn pedals(
        &mut self,
        target: f32,
        now: &Dynamics<'_>,
        reading: &Reading,
        findings: &Findings,
    ) -> Controls {
        let (envelope, response) = (&now.envelope, RESPONSE + RESPONSE_DELAYS * findings.pedal_delay);
        let most = |gain: f32, limit: Option<f32>| limit.map_or(gain, |limit| min(gain, GENTLY * limit));
        let thrust = min(
            envelope.engine,
            envelope.drag + most(envelope.engine, findings.throttle.limit.at(now.speed)),
        );
        let braking = most(envelope.brakes, findings.brake.limit.at(now.speed));
        let error = target - now.speed.copysign(now.forward_speed);
        let wanted = error / response + envelope.drag + self.bias;
        if (-braking..thrust).contains(&wanted) {
            self.bias += error * reading.seconds / (PERSISTENCE * response * response);
        }
        // A test that corners has a slide of its own making, which must not cost it its speed.
        let eased = if self.at_speed > 0.0 { 1.0 } else { 1.0 - self.slide() };
        let thrust = max(eased * thrust, min(thrust, envelope.drag));
        Controls::new(
            clamp(wanted, 0.0, thrust) / max(envelope.engine, f32::MIN_POSITIVE),
            clamp(-wanted, 0.0, eased * braking) / envelope.brakes,
            0.0,
        )
    }
}
