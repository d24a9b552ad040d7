//! What the tests have found, and the `Handling` that follows from it.

use super::ShakedownError;

use super::limits::Limits;
use super::pad::Pad;
use super::pedals::Foot;
use super::samples::{Sample, Samples};
use crate::driver::Kinetics;
use crate::geometry::{clamp, max, min, squared};
use crate::handling::{Curve, Handling, Traction};

/// The share of what the tyres took from a pedal that a driver is told.
const TRACTION_TO_RACE_ON: f32 = 0.9;
/// Brakes are taken to give at least this share of the engine, as a handling has to have some.
const LEAST_BRAKES: f32 = 0.01;
/// A stop is given room for this share of the brakes, which come on so many seconds late.
const SURE_BRAKING: f32 = 0.75;
const REACTION: f32 = 0.4;
/// The knot whose grip, lag and drift are the handling's plain figures.
pub(super) const USUAL_KNOT: usize = 2;
/// The fastest knot at which a vehicle still corners hard.
const FAST_KNOT: usize = 4;
/// The least factor of a curve that may not be zero.
const LEAST_FACTOR: f32 = 0.02;

/// What a pedal gives, drag included.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Pedal {
    /// Pressed fully.
    pub full: Samples,
    /// Where the tyres gave out before the pedal did: what it would have given at its end, drag aside.
    pub gain: Samples,
    /// There, the most that the tyres took, drag aside.
    pub limit: Samples,
    /// Whether `full` understates it, as it had to be eased to keep the vehicle straight.
    pub was_eased: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Findings {
    /// The plain figures as the tests set them, and the rest as `refit` last worked it out.
    pub handling: Handling,
    /// What the host allows.
    pub pad: Pad,
    pub max_speed: f32,
    /// The highest speed that the vehicle has reached, and can be driven at.
    pub fastest: f32,
    /// Seconds from pressing the throttle to moving off.
    pub pedal_delay: f32,
    pub coasting: Samples,
    pub throttle: Pedal,
    pub brake: Pedal,
    /// The hardest cornering before the tyres gave out, and where the steering ran out first.
    pub peak: Samples,
    pub at_full_lock: Samples,
    /// Whether a wheel lifted before the tyres gave out.
    pub tips: bool,
    pub limits: Limits,
    /// The nose's, at full lock.
    pub turn_rate: Samples,
    pub lag: Samples,
    pub drift: Samples,
}

impl Findings {
    pub fn new(length: f32, width: f32, pad: Pad) -> Self {
        let (coasting, throttle, brake, peak, at_full_lock, turn_rate, lag, drift) = Default::default();
        let guess = Handling::sport();
        Self {
            handling: guess.scaled(length / guess.length).length(length).width(width),
            pad,
            max_speed: f32::MAX,
            fastest: 0.0,
            pedal_delay: 0.0,
            coasting,
            throttle,
            brake,
            peak,
            at_full_lock,
            tips: false,
            limits: Limits::new(),
            turn_rate,
            lag,
            drift,
        }
    }

    /// Settles the handling, when the tests are over or their time is up.
    pub fn conclude(&mut self) -> Result<(), ShakedownError> {
        self.limits.keep_what_held();
        self.refit();
        if !self.has_cornered() {
            return Err(ShakedownError::NoCornering);
        } else if self.limits.are_hopeless() {
            return Err(ShakedownError::Unsteady);
        }
        self.handling.validate().map_err(ShakedownError::Handling)
    }

    pub fn has_cornered(&self) -> bool {
        self.drift.iter().next().is_some()
    }

    pub fn can_steer(&self) -> bool {
        self.turn_rate.iter().next().is_some()
    }

    pub fn limit_speed(&mut self, top_speed: f32) {
        self.handling.top_speed = min(top_speed, self.max_speed);
        self.fastest = min(self.fastest, self.handling.top_speed);
    }

    pub fn stopping_distance(&self, speed: f32) -> f32 {
        let envelope = self.handling.at(speed);
        let slowing = self.brake.full.nearest_or_between(0.7 * speed).unwrap_or(envelope.brakes);
        speed * (REACTION + self.pedal_delay) + squared(speed) / (2.0 * SURE_BRAKING * slowing)
    }

    /// The ground that would be left ahead of the vehicle if it stopped now.
    pub fn room_to_spare(&self, vehicle: &Kinetics) -> f32 {
        self.pad.room_ahead(vehicle) - self.stopping_distance(vehicle.velocity.length())
    }

    /// Roughly, from one speed to another.
    pub fn run_up_distance(&self, from: f32, to: f32) -> f32 {
        let gain = self.throttle.full.nearest_or_between(0.25 * from + 0.75 * to).filter(|_| to > from);
        match gain {
            Some(gain) => (squared(to) - squared(from)) / (2.0 * gain),
            None => self.stopping_distance(from) - self.stopping_distance(to),
        }
    }

    pub fn speed(&self, knot: usize) -> f32 {
        Curve::share(knot) * self.handling.top_speed
    }

    /// The hardest that it corners at a speed. Where the lock ran out first, the tyres are taken to be as good as at
    /// the next speed up.
    pub fn peak_grip(&self, speed: f32) -> Option<f32> {
        let mut grips = self.peak.clone();
        for sample in self.at_full_lock.iter().rev() {
            let faster = grips.iter().find(|other| other.speed > sample.speed).map(|other| other.value);
            let at_top_speed = sample.value * self.handling.top_speed / sample.speed;
            grips.add(sample.speed, max(sample.value, faster.unwrap_or(at_top_speed)));
        }
        grips.at(speed)
    }

    /// Works the handling out afresh. What is not yet measured keeps a first guess.
    pub fn refit(&mut self) {
        self.fit_drag();
        self.fit_pedals();
        self.fit_grip();
        self.fit_steering();
        self.handling.stray = self.limits.stray(self.handling.width);
    }

    /// As much of it as goes with the square of the speed is `drag`.
    fn fit_drag(&mut self) {
        // The rise of the deceleration over the speed, which is what a square has and a proportion has not.
        let over_speed = |sample: Sample| sample.value / sample.speed;
        let drag = match (self.coasting.iter().next(), self.coasting.iter().next_back()) {
            (Some(slow), Some(fast)) if slow != fast => {
                (over_speed(fast) - over_speed(slow)) / (fast.speed - slow.speed)
            }
            _ => 0.0,
        };
        let drag =
            self.coasting.iter().map(|sample| over_speed(sample) / sample.speed).fold(max(0.0, drag), min);
        let mut rest = Samples::default();
        self.coasting
            .iter()
            .for_each(|sample| rest.add(sample.speed, sample.value - drag * squared(sample.speed)));
        if self.coasting.iter().count() == 1 {
            // Until there is a trend, the drag is taken to go as the speed, as an engine's damping does.
            rest.add(0.0, 0.0);
        }
        let (rolling, curve) = over_greatest(self.knots(|speed| rest.at(speed).unwrap_or(0.0)), 0.0);
        self.handling = self.handling.drag(drag).rolling(rolling).rolling_curve(curve);
    }

    fn fit_pedals(&mut self) {
        let drag = |speed: f32| self.handling.at(speed).drag;
        let spins_below =
            self.throttle.gain.iter().next_back().map_or(-1.0, |sample| sample.speed + self.speed(1) / 2.0);
        let engine = self.knots(|speed| {
            let gain = self.throttle.gain.at(speed).filter(|_| speed < spins_below);
            max(gain.unwrap_or(0.0), self.throttle.full.at(speed).unwrap_or(0.0) + drag(speed))
        });
        let least = LEAST_BRAKES * engine.into_iter().fold(0.0, max);
        let brakes = self.knots(|speed| {
            // The drag is taken off where the stop was measured, as the two need not have the same trend.
            let speed = self.brake.full.tried_speed(speed);
            let full = self.brake.full.at(speed).map_or(self.handling.braking, |full| full - drag(speed));
            max(least, self.brake.gain.at(speed).unwrap_or(full))
        });
        (self.handling.acceleration, self.handling.acceleration_curve) = over_greatest(engine, 0.0);
        (self.handling.braking, self.handling.braking_curve) = over_greatest(brakes, LEAST_FACTOR);
    }

    fn fit_grip(&mut self) {
        // Before any corner, a full stop is the only hint.
        let hint = |speed: f32| {
            self.brake.full.nearest_or_between(speed).map(|it| max(it, self.handling.acceleration))
        };
        let peak = |speed: f32| self.peak_grip(speed).or(hint(speed)).unwrap_or(self.handling.acceleration);
        let grips = self.knots(|speed| self.limits.grip_share(speed) * peak(speed));
        (self.handling.grip, self.handling.grip_curve) = over(grips, grips[USUAL_KNOT], LEAST_FACTOR);

        let [throttle, brake] = [Foot::Throttle, Foot::Brake].map(|foot| self.traction(foot));
        let handling = self.handling.traction(throttle.straight).cornering_traction(throttle.cornering);
        self.handling = handling.brake_traction(brake.straight).cornering_brake_traction(brake.cornering);
    }

    /// The straight tests give one end of it, and racing the other.
    fn traction(&self, foot: Foot) -> Traction {
        let pedal = if foot == Foot::Brake { &self.brake } else { &self.throttle };
        let share = |limit: Sample| TRACTION_TO_RACE_ON * limit.value / self.handling.at(limit.speed).grip;
        // The grip was measured at steady speeds, so the thrust that only makes up for drag has been seen to be free.
        let steady = self.knots(|speed| self.handling.at(speed).drag / self.handling.at(speed).grip);
        let least = if foot == Foot::Throttle { steady[FAST_KNOT] } else { 0.0 };
        let raced = max(self.limits.traction(foot), least);
        // A pedal that upsets a vehicle in a corner is mostly still good in a straight line.
        let straight = pedal.limit.iter().map(share).fold(max(raced, libm::cbrtf(raced)), min);
        let at_the_limit = straight - (straight - raced) / Traction::WORKING_LOAD;
        Traction { straight, cornering: clamp(at_the_limit, LEAST_FACTOR, raced) }
    }

    fn fit_steering(&mut self) {
        let mut curvature = Samples::default();
        self.turn_rate.iter().for_each(|sample| curvature.add(sample.speed, sample.value / sample.speed));
        // It is steered by rate of turn if, beyond a crawl, that changes less with speed than its curvature does.
        let spread = |samples: &Samples| {
            let values = samples.iter().skip(1).map(|sample| sample.value);
            values.clone().fold(0.0, max) / values.fold(f32::MAX, min)
        };
        let is_by_rate = self.turn_rate.iter().count() > 2 && spread(&self.turn_rate) < spread(&curvature);
        let samples = if is_by_rate { &self.turn_rate } else { &curvature };
        let turning = self.knots(|speed| samples.at(speed).unwrap_or(1.0 / self.handling.turn_radius));
        let figure =
            if is_by_rate { turning.into_iter().fold(0.0, max) } else { 1.0 / self.handling.turn_radius };
        self.handling.turn_rate = is_by_rate.then_some(figure);
        self.handling.turning_curve = over(turning, figure, 0.1 * LEAST_FACTOR).1;

        let times = |samples: &Samples| {
            let times = self.knots(|speed| max(0.0, samples.at(speed).unwrap_or(0.0)));
            over(times, max(times[USUAL_KNOT], times.into_iter().fold(0.0, max) / Curve::MAX_FACTOR), 0.0)
        };
        let ((lag, lag_curve), (drift, drift_curve)) = (times(&self.lag), times(&self.drift));
        self.handling = self.handling.lag(lag).lag_curve(lag_curve).drift(drift).drift_curve(drift_curve);
    }

    fn knots(&self, at: impl Fn(f32) -> f32) -> [f32; Curve::KNOTS] {
        core::array::from_fn(|knot| at(self.speed(knot)))
    }
}

/// Values as a figure and its curve.
fn over(values: [f32; Curve::KNOTS], figure: f32, least: f32) -> (f32, Curve) {
    let factor =
        |value: f32| if figure > 0.0 { clamp(value / figure, least, Curve::MAX_FACTOR) } else { 1.0 };
    (figure, Curve::new(values.map(factor)))
}

fn over_greatest(values: [f32; Curve::KNOTS], least: f32) -> (f32, Curve) {
    over(values, values.into_iter().fold(0.0, max), least)
}
