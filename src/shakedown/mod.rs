//! Measures a host's own vehicle by driving it.

mod error;
mod meter;

pub use error::ShakedownError;
use meter::{Meter, Reading};

use crate::geometry::{clamp, max, min, point_in_range};
use crate::handling::{Controls, Handling, Motion};

/// The share of the measured grip that a driver is told. Tyres at their peak leave nothing to correct with.
const GRIP_TO_RACE_ON: f32 = 0.9;
/// Seconds after which a stage that waits for the vehicle gives up.
const PATIENCE: f32 = 90.0;
/// Seconds for a vehicle to settle after its controls change.
const SETTLING: f32 = 3.9;
/// The top speed is reached when this share of the best acceleration is left.
const SPENT: f32 = 0.005;
/// Corners are tried at this share of the top speed, or at what lock allows if that is more.
const CORNER_SPEED: f32 = 0.4;
/// Gentle cornering, as a share of the braking, which is the first hint at the grip.
const GENTLE: f32 = 0.15;
/// The skid pad asks for this much more cornering each second, as a share of what it asks already.
const TIGHTENING: f32 = 0.06;
/// Radians between nose and path, over and above what the lag explains, at which a vehicle is spinning.
const SPINNING: f32 = 0.3;

/// Drives any vehicle on flat, empty ground for a minute or two, and measures its [`Handling`].
///
/// It needs room for the vehicle to reach its top speed and then to circle. Run it once, headless if you can,
/// and keep the result.
///
/// ```
/// use chicane::{Ground, Shakedown, Vehicle, VehicleKind};
///
/// let mut car = Vehicle::new(VehicleKind::Rwd); // yours
/// let mut shakedown = Shakedown::new(4.0, 1.5);
/// while let Some(controls) = shakedown.drive(car.motion(), 1.0 / 60.0) {
///     car.step(controls, Ground::ROAD, 1.0 / 60.0)?;
/// }
/// assert_eq!(shakedown.handling()?.top_speed.round(), 68.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Shakedown {
    stage: Stage,
    /// All the readings of this stage, joined.
    stage_so_far: Reading,
    meter: Meter,
    /// What is known so far. Its grip is the peak.
    measured: Handling,
    steer: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    /// Flat out: acceleration and top speed.
    Launch,
    /// No pedals: drag.
    Coast,
    Brake,
    /// Slowly and straight, to get ready for the next.
    Crawl,
    /// Full lock at a crawl: the turning circle, and how long the steering takes.
    Lock,
    /// The same at half the speed: a boat turns as quickly as before, a car does not.
    SlowLock {
        nose_rate: f32,
    },
    RunUp,
    /// A gentle bend at speed: the lag.
    Bend,
    /// An ever tighter circle: the grip.
    SkidPad,
    Over(Result<(), ShakedownError>),
}

impl Shakedown {
    /// For a vehicle of this size that is at rest.
    pub fn new(length: f32, width: f32) -> Self {
        let sized = Handling::sport().length(length).width(width);
        Self {
            stage: sized
                .validate()
                .map_or_else(|error| fail(ShakedownError::Handling(error)), |()| Stage::Launch),
            stage_so_far: Reading::default(),
            meter: Meter::default(),
            measured: sized.grip(0.0).acceleration(0.0).top_speed(0.0),
            steer: 0.0,
        }
    }

    /// The controls for the next `time_step` seconds, or `None` once it is over.
    pub fn drive(&mut self, motion: Motion, time_step: f32) -> Option<Controls> {
        if matches!(self.stage, Stage::Over(_)) {
            return None;
        }
        let is_sound = point_in_range(motion.velocity) && point_in_range(motion.facing);
        if !is_sound || !(1e-6..=0.25).contains(&time_step) {
            self.stage = fail(ShakedownError::Input);
        } else if let Some(reading) = self.meter.add(motion, time_step) {
            self.stage_so_far = self.stage_so_far.joined(reading);
            if let Some(next) = self.learn(&reading) {
                (self.stage, self.stage_so_far) = (next, Reading::default());
            }
        }
        self.controls(meter::speed(&motion))
    }

    /// What to tell drivers and lines. Its grip is nine tenths of [`peak_grip`](Self::peak_grip).
    ///
    /// # Errors
    /// [`ShakedownError`] if it is not over, or the vehicle did not answer its controls as it should.
    pub fn handling(&self) -> Result<Handling, ShakedownError> {
        let grip = self.peak_grip()? * GRIP_TO_RACE_ON;
        Ok(self.measured.grip(grip).braking(min(self.measured.braking, grip)))
    }

    /// The hardest cornering that the vehicle held for half a second.
    ///
    /// # Errors
    /// As [`handling`](Self::handling).
    pub fn peak_grip(&self) -> Result<f32, ShakedownError> {
        let Stage::Over(outcome) = self.stage else { return Err(ShakedownError::Unfinished) };
        outcome?;
        self.measured.validate().map_err(ShakedownError::Handling)?;
        Ok(self.measured.grip)
    }

    fn controls(&self, speed: f32) -> Option<Controls> {
        let target = match self.stage {
            Stage::Launch => return Some(Controls::new(1.0, 0.0, 0.0)),
            Stage::Coast => return Some(Controls::default()),
            Stage::Brake => return Some(Controls::new(0.0, 1.0, 0.0)),
            Stage::Crawl | Stage::Lock => self.crawl_speed(),
            Stage::SlowLock { .. } => 0.5 * self.crawl_speed(),
            Stage::RunUp | Stage::Bend | Stage::SkidPad => self.corner_speed(),
            Stage::Over(_) => return None,
        };
        // Close the gap in about a quarter of a second.
        let wanted = 4.0 * (target - speed);
        let pedal = |share: f32| clamp(share, 0.0, 1.0);
        let Handling { acceleration, braking, .. } = self.measured;
        Some(Controls::new(pedal(wanted / acceleration), pedal(-wanted / braking), self.steer))
    }

    /// Takes from a reading what this stage is for; gives the next stage if this one is done.
    fn learn(&mut self, reading: &Reading) -> Option<Stage> {
        let is_settled = self.stage_so_far.seconds > SETTLING;
        match self.stage {
            Stage::Launch => self.launch(reading),
            Stage::Coast => {
                self.measured.drag = max(0.0, -reading.acceleration() / (reading.speed() * reading.speed()));
                Some(Stage::Brake)
            }
            Stage::Brake => self.brake(reading),
            Stage::Crawl => is_settled.then(|| self.steer_into(Stage::Lock, 1.0)),
            Stage::Lock => is_settled.then(|| self.lock(reading)),
            Stage::SlowLock { nose_rate } => is_settled.then(|| {
                self.measured.turn_rate = (reading.nose_rate() > 0.8 * nose_rate).then_some(nose_rate);
                self.steer_into(Stage::RunUp, 0.0)
            }),
            Stage::RunUp => {
                let is_steady = reading.acceleration() < SPENT * self.measured.acceleration;
                (is_settled && is_steady || self.is_overdue())
                    .then(|| self.steer_into(Stage::Bend, self.gentle_steer()))
            }
            Stage::Bend => is_settled.then(|| self.bend(reading)),
            Stage::SkidPad => self.skid_pad(reading),
            Stage::Over(_) => None,
        }
    }

    fn launch(&mut self, reading: &Reading) -> Option<Stage> {
        let measured = &mut self.measured;
        measured.acceleration = max(measured.acceleration, reading.acceleration());
        measured.top_speed = max(measured.top_speed, reading.last_speed);
        let is_spent = reading.acceleration() <= SPENT * measured.acceleration;
        (is_spent && self.stage_so_far.seconds > SETTLING || self.is_overdue()).then(|| {
            if reading.last_speed < 0.1 * self.measured.length {
                fail(ShakedownError::NoEngine)
            } else if reading.slip > 1.0 {
                fail(ShakedownError::Facing)
            } else {
                Stage::Coast
            }
        })
    }

    fn brake(&mut self, reading: &Reading) -> Option<Stage> {
        // A reading in which the vehicle came to rest would understate the brakes.
        let is_nearly_stopped = 2.0 * reading.last_speed < reading.first_speed;
        if is_nearly_stopped || reading.last_speed < 0.2 * self.measured.top_speed {
            let stop = self.stage_so_far;
            let mean_square = stop.first_speed * stop.last_speed;
            self.measured.braking = -stop.acceleration() - self.measured.drag * mean_square;
            let has_brakes = self.measured.braking > 0.05 * self.measured.acceleration;
            return Some(if has_brakes { Stage::Crawl } else { fail(ShakedownError::NoBrake) });
        }
        self.is_overdue().then_some(fail(ShakedownError::NoBrake))
    }

    fn lock(&mut self, reading: &Reading) -> Stage {
        let nose_rate = reading.nose_rate();
        let turn_radius = reading.speed() / nose_rate;
        if nose_rate == 0.0 || turn_radius.abs() > 100.0 * self.measured.length {
            return fail(ShakedownError::NoSteering);
        } else if nose_rate < 0.0 {
            return fail(ShakedownError::SteersRight);
        }
        self.measured.turn_radius = turn_radius;
        // A wheel that turns at an even rate loses half of the time that it takes.
        self.measured.steer_time = 2.0 * self.delay(self.stage_so_far.nose_turn, nose_rate);
        Stage::SlowLock { nose_rate }
    }

    fn bend(&mut self, reading: &Reading) -> Stage {
        let delay = self.delay(self.stage_so_far.path_turn, reading.path_rate());
        self.measured.lag = max(0.0, delay - 0.5 * self.steer * self.measured.steer_time);
        Stage::SkidPad
    }

    fn skid_pad(&mut self, reading: &Reading) -> Option<Stage> {
        let is_spinning = reading.slip > SPINNING + self.measured.lag * reading.path_rate();
        if !is_spinning {
            self.measured.grip = max(self.measured.grip, reading.cornering());
        }
        let is_past_the_peak = reading.cornering() < 0.9 * self.measured.grip;
        let is_done = is_spinning || is_past_the_peak || self.steer == 1.0 || self.is_overdue();
        self.steer = min(self.steer * (1.0 + TIGHTENING * reading.seconds), 1.0);
        is_done.then_some(Stage::Over(Ok(())))
    }

    fn steer_into(&mut self, stage: Stage, steer: f32) -> Stage {
        self.steer = steer;
        stage
    }

    fn is_overdue(&self) -> bool {
        self.stage_so_far.seconds > PATIENCE
    }

    /// How late a turn began that has come to `turned` in this stage, and now goes on at `rate`.
    fn delay(&self, turned: f32, rate: f32) -> f32 {
        clamp(self.stage_so_far.seconds - turned / rate, 0.0, SETTLING)
    }

    /// So slow that full lock is gentle cornering.
    fn crawl_speed(&self) -> f32 {
        let Handling { braking, length, top_speed, .. } = self.measured;
        min(libm::sqrtf(GENTLE * braking * length), 0.2 * top_speed)
    }

    fn corner_speed(&self) -> f32 {
        let Handling { braking, turn_radius, top_speed, .. } = self.measured;
        clamp(libm::sqrtf(3.0 * braking * turn_radius), CORNER_SPEED * top_speed, 0.9 * top_speed)
    }

    fn gentle_steer(&self) -> f32 {
        let speed = self.corner_speed();
        let rate_at_full_lock = self.measured.turn_rate.unwrap_or(speed / self.measured.turn_radius);
        min(2.0 * GENTLE * self.measured.braking / (speed * rate_at_full_lock), 1.0)
    }
}

fn fail(error: ShakedownError) -> Stage {
    Stage::Over(Err(error))
}
