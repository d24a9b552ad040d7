//! Flat out from rest to the top speed, and from there to a stop.

use super::ShakedownError;
use super::climb::Climb;
use super::findings::Findings;
use super::meter::Reading;
use super::test::{Step, Test, Tick};
use crate::geometry::{Vec2, max, min};
use crate::handling::Controls;

/// Seconds after which it stops waiting for a higher speed, or for a stop.
const PATIENCE: f32 = 60.0;
/// The top speed is reached when this share of the best acceleration is left for so many seconds, which outlast a
/// change of gear.
const SPENT: f32 = 0.005;
const SPENT_TIME: f32 = 1.5;
/// The least seconds of full throttle, for an engine that is slow to bite.
const LEAST_LAUNCH: f32 = 4.0;
/// A vehicle that covers fewer lengths than this in a second has not moved.
const MOVING: f32 = 0.1;
/// Radians between nose and path that no straight run has.
const SIDEWAYS: f32 = 1.0;
/// The shares of the top speed between which each mean acceleration is taken.
const BANDS: [f32; 7] = [0.03, 0.1, 0.3, 0.5, 0.7, 0.88, 0.96];
/// The longest that the pedals are taken to be late, in seconds.
const LONGEST_DELAY: f32 = 1.0;
/// Brakes that give less than this share of the engine are not wired up.
const FEEBLE: f32 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Launch {
    speeds: Climb,
    start: Vec2,
    recent: Reading,
    best_acceleration: f32,
    top_speed: f32,
}

impl Launch {
    pub fn new() -> Self {
        let (start, recent) = Default::default();
        Self { speeds: Climb::new(), start, recent, best_acceleration: 0.0, top_speed: 0.0 }
    }
}

impl Test for Launch {
    fn speed(&self, _: &Findings) -> Option<f32> {
        None
    }

    fn step(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError> {
        let flat_out = Ok(Step::Drive(Controls::default().throttle(1.0)));
        if tick.elapsed == 0.0 {
            self.start = tick.vehicle.position;
            return flat_out;
        }
        self.speeds.add(tick.elapsed, tick.reading.last_speed);
        self.top_speed = max(self.top_speed, tick.reading.last_speed);
        let Some(recent) = self.recent.gather(tick.reading, SPENT_TIME) else { return flat_out };
        self.best_acceleration = max(self.best_acceleration, recent.acceleration());
        let is_spent = recent.acceleration() <= SPENT * self.best_acceleration && tick.elapsed > LEAST_LAUNCH;
        if !is_spent && tick.elapsed < PATIENCE {
            return flat_out;
        } else if recent.last_speed < MOVING * findings.handling.length {
            return Err(ShakedownError::NoEngine);
        } else if recent.slip.abs() > SIDEWAYS {
            return Err(ShakedownError::Facing);
        }

        let levels = BANDS.map(|share| share * self.top_speed);
        for &[from, to] in levels.array_windows() {
            findings.throttle.full.add(0.5 * (from + to), self.speeds.rate(from, to));
        }
        let moving_off = self.speeds.time_of(levels[0]) - levels[0] / self.speeds.rate(levels[0], levels[1]);
        findings.pedal_delay = min(max(moving_off, 0.0), LONGEST_DELAY);
        findings.handling.top_speed = self.top_speed;
        findings.home = self.start.midpoint(tick.vehicle.position);
        Ok(Step::Done)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Stop {
    /// Of the speed that has been shed.
    shed: Climb,
    /// The speed at the start, and when the brakes bit.
    first_speed: f32,
    bitten_speed: f32,
}

impl Stop {
    pub fn new() -> Self {
        Self { shed: Climb::new(), first_speed: 0.0, bitten_speed: 0.0 }
    }
}

impl Test for Stop {
    fn speed(&self, _: &Findings) -> Option<f32> {
        None
    }

    fn step(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError> {
        let speed = tick.reading.last_speed;
        if tick.elapsed == 0.0 {
            self.first_speed = speed;
        }
        if tick.elapsed <= findings.pedal_delay + tick.time_step {
            self.bitten_speed = speed;
        }
        self.shed.add(tick.elapsed, self.first_speed - speed);
        if tick.elapsed > PATIENCE {
            return Err(ShakedownError::NoBrake);
        } else if speed > BANDS[0] * self.bitten_speed {
            return Ok(Step::Drive(Controls::default().brake(1.0)));
        }

        // The last band is left out, as a tick in which the vehicle came to rest would understate the brakes.
        let mut best = 0.0;
        for &[low, high] in BANDS.map(|share| share * self.bitten_speed)[1..].array_windows() {
            let (speed, slowing) =
                (0.5 * (low + high), self.shed.rate(self.first_speed - high, self.first_speed - low));
            findings.brake.full.add(speed, slowing);
            best = max(best, slowing - findings.coasting.at(speed).unwrap_or(0.0));
        }
        if best > FEEBLE * findings.handling.acceleration {
            Ok(Step::Done)
        } else {
            Err(ShakedownError::NoBrake)
        }
    }
}
