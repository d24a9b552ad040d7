//! What the tests have found, and the `Handling` that follows from it.

use super::samples::{Sample, Samples};
use crate::geometry::{Vec2, clamp, max, min, squared};
use crate::handling::{Curve, Handling};

/// The share of the measured grip that a driver is told. Tyres at their peak leave nothing to correct with.
const GRIP_TO_RACE_ON: f32 = 0.9;
/// The traction of a pedal that has not been seen to take anything from cornering.
const UNCOUPLED: f32 = 4.0;
/// The knot whose grip, lag and drift are the handling's plain figures.
pub(super) const USUAL_KNOT: usize = 2;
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
}

/// What trial corners have left of the limits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Trust {
    /// A share for each knot.
    pub grip: [f32; Curve::KNOTS],
    pub traction: f32,
    pub brake_traction: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Findings {
    /// The plain figures as the tests set them, and the rest as `refit` last worked it out.
    pub handling: Handling,
    /// The middle of the ground that it has been seen to cover.
    pub home: Vec2,
    /// Seconds from pressing the throttle to moving off.
    pub pedal_delay: f32,
    pub coasting: Samples,
    pub throttle: Pedal,
    pub brake: Pedal,
    /// The hardest cornering before the tyres gave out, and where the steering ran out first.
    pub peak: Samples,
    pub at_full_lock: Samples,
    pub trust: Trust,
    /// The nose's, at full lock.
    pub turn_rate: Samples,
    pub lag: Samples,
    pub drift: Samples,
}

impl Findings {
    pub fn new(handling: Handling) -> Self {
        let (coasting, throttle, brake, peak, at_full_lock, turn_rate, lag, drift) = Default::default();
        let trust = Trust { grip: [1.0; Curve::KNOTS], traction: UNCOUPLED, brake_traction: UNCOUPLED };
        let (home, pedal_delay) = (Vec2::ZERO, 0.0);
        Self {
            handling,
            home,
            pedal_delay,
            coasting,
            throttle,
            brake,
            peak,
            at_full_lock,
            trust,
            turn_rate,
            lag,
            drift,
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
        let brakes = self.knots(|speed| {
            self.brake.gain.at(speed).unwrap_or(self.brake.full.at(speed).unwrap_or(0.0) - drag(speed))
        });
        (self.handling.acceleration, self.handling.acceleration_curve) = over_greatest(engine, 0.0);
        (self.handling.braking, self.handling.braking_curve) = over_greatest(brakes, LEAST_FACTOR);
    }

    fn fit_grip(&mut self) {
        // Before any corner, a full stop is the only hint.
        let peak =
            |speed: f32| self.peak_grip(speed).or(self.brake.full.at(speed)).unwrap_or(self.handling.grip);
        let grips =
            core::array::from_fn(|knot| GRIP_TO_RACE_ON * self.trust.grip[knot] * peak(self.speed(knot)));
        (self.handling.grip, self.handling.grip_curve) = over(grips, grips[USUAL_KNOT], LEAST_FACTOR);

        let traction = |pedal: &Pedal, trusted: f32| {
            let shares = pedal
                .limit
                .iter()
                .map(|limit| GRIP_TO_RACE_ON * limit.value / self.handling.at(limit.speed).grip);
            Some(shares.fold(trusted, min))
        };
        (self.handling.traction, self.handling.brake_traction) =
            (traction(&self.throttle, self.trust.traction), traction(&self.brake, self.trust.brake_traction));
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
