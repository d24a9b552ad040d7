//! The steering at low speed, where grip plays no part: its reach, its shape, its delay and its own speed.

use heapless::Vec;

use super::ShakedownError;
use super::findings::Findings;
use super::meter::Reading;
use super::step_response::{ONE_LAG, StepResponse};
use super::test::{Entry, Start, Step, Test, Tick};
use crate::geometry::{max, min, root, squared};

/// At that speed, a turn of one length's radius takes this share of the first guess at the grip.
const GENTLE: f32 = 0.16;
/// It is at most this share of the speed that the vehicle has reached. Steering that does nothing there is tried again
/// at so many times the speed.
const SLOW: f32 = 0.12;
const SECOND_TRY: f32 = 4.0;
/// A turning circle of more vehicle lengths than this is none.
const WIDEST: f32 = 100.0;
/// The pedals act at most so many seconds later than the steering. Any more at moving off was a clutch.
const PEDALS_LATER: f32 = 0.15;
/// A rear axle is at least so many lengths behind the centre.
const LEAST_AXLE: f32 = 0.1;
/// The delay is read where the nose comes to this share of its rate of turn, and to twice that.
const FIRST_STIR: f32 = 0.05;
/// The steering is swept to the centre and back, so that its lag cancels: each way in so many seconds, plus so many
/// lags. It is read so many times.
const SWEEP: f32 = 3.0;
const SWEEP_LAGS: f32 = 6.0;
const READINGS: usize = 64;
/// A miss counts the more the less lock there is, down to this share: quick corners use only the first of it.
const SMALL_LOCK: f32 = 0.25;
/// The dead zones and exponents that are tried go in these steps, up to these bounds.
const DEAD_ZONE_STEP: f32 = 0.01;
const DEAD_ZONES: u8 = 60;
const EXPONENT_STEP: f32 = 0.1;
const EXPONENTS: u8 = 40;
/// Steering with a lower exponent than this is keys.
const ALL_OR_NOTHING: f32 = 0.25;
/// Steering is taken as linear if that misses by no more than this beyond the best fit. A wheel's own geometry does.
const AS_GOOD_AS_LINEAR: f32 = 0.045;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lock {
    part: Part,
    speed: f32,
    is_second_try: bool,
    step: StepResponse,
    /// At full lock: the nose's rate of turn, and its lag.
    full_rate: f32,
    full_lag: f32,
    recent: Reading,
    shape: Vec<Point, READINGS>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    Full,
    /// Since so many seconds.
    Sweep(f32),
    Half,
}

/// The share of full lock that some steering gave.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Point {
    stick: f32,
    lock: f32,
}

impl Lock {
    pub fn new(findings: &Findings) -> Self {
        let speed =
            min(root(GENTLE * findings.handling.grip * findings.handling.length), SLOW * findings.fastest);
        let (recent, shape) = Default::default();
        Self {
            part: Part::Full,
            speed,
            is_second_try: false,
            step: StepResponse::new(),
            full_rate: 0.0,
            full_lag: 0.0,
            recent,
            shape,
        }
    }

    fn at_full_lock(&mut self, turn: &Reading, findings: &mut Findings) -> Result<(), ShakedownError> {
        let radius = turn.speed() / turn.nose_rate();
        if turn.nose_rate() == 0.0 || radius.abs() > WIDEST * findings.handling.length {
            return Err(ShakedownError::NoSteering);
        } else if radius < 0.0 {
            return Err(ShakedownError::SteersRight);
        }
        (self.full_rate, self.full_lag) = (turn.nose_rate(), self.step.time_to(ONE_LAG, turn));
        findings.turn_rate.add(turn.speed(), turn.nose_rate());
        findings.handling.turn_radius = radius;
        // A body that rolls on wheels turns about a point abreast of its rear axle, so its nose points out of the turn.
        let to_rear_axle = -radius * libm::sinf(turn.slip);
        let is_on_wheels = to_rear_axle > LEAST_AXLE * findings.handling.length;
        self.speed = turn.speed();
        findings.handling.wheelbase = Some(if is_on_wheels { 2.0 * to_rear_axle } else { 0.0 });
        let stirred = 2.0 * self.step.time_to(FIRST_STIR, turn) - self.step.time_to(2.0 * FIRST_STIR, turn);
        findings.handling.delay = max(0.0, stirred);
        findings.pedal_delay = min(findings.pedal_delay, findings.handling.delay + PEDALS_LATER);
        Ok(())
    }

    /// Gives the steering, until it is back at full lock.
    fn sweep(&mut self, tick: &Tick, seconds: f32) -> Option<f32> {
        let duration = SWEEP + SWEEP_LAGS * self.full_lag;
        let stick_at = |seconds: f32| min((1.0 - seconds / duration).abs(), 1.0);
        if let Some(turn) =
            self.recent.gather(tick.reading, (2.0 * duration + self.full_lag) / READINGS as f32)
        {
            let stick = stick_at(seconds - 0.5 * turn.seconds - self.full_lag);
            self.shape.push(Point { stick, lock: turn.nose_rate() / self.full_rate }).ok()?;
        }
        (seconds < 2.0 * duration + self.full_lag).then(|| stick_at(seconds))
    }

    /// The dead zone and the exponent that fit best, if they are needed.
    fn fit_shape(&self) -> Option<(f32, f32)> {
        let misfit = |(dead_zone, exponent): (f32, f32)| {
            let lock = |stick: f32| libm::powf(max(0.0, stick - dead_zone) / (1.0 - dead_zone), exponent);
            let squares = self
                .shape
                .iter()
                .map(|point| squared((lock(point.stick) - point.lock) / (SMALL_LOCK + point.stick)));
            root(squares.sum::<f32>() / self.shape.len() as f32)
        };
        let shapes = (0..=DEAD_ZONES).flat_map(|zone| {
            (1..=EXPONENTS)
                .map(move |power| (f32::from(zone) * DEAD_ZONE_STEP, f32::from(power) * EXPONENT_STEP))
        });
        let best = shapes.map(|shape| (shape, misfit(shape))).min_by(|a, b| a.1.total_cmp(&b.1))?;
        (misfit((0.0, 1.0)) > best.1 + AS_GOOD_AS_LINEAR).then_some(best.0)
    }
}

impl Test for Lock {
    fn start(&self, _: &Findings) -> Start {
        Start { speed: self.speed, entry: Entry::Settled, seconds: 0.0 }
    }

    fn step(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError> {
        // A gearbox that hunts would otherwise pass for a change in the steering.
        let is_on_wheels = findings.handling.wheelbase.is_some_and(|wheelbase| wheelbase > 0.0);
        let tick = &Tick {
            reading: if is_on_wheels { tick.reading.at_speed(self.speed) } else { tick.reading },
            ..*tick
        };
        let steer = |stick: f32| Ok(Step::Drive(tick.cruising.steer(stick)));
        match self.part {
            Part::Full => {
                if let Some(turn) = self.step.settle(tick, 1.0) {
                    match self.at_full_lock(&turn, findings) {
                        Err(ShakedownError::NoSteering) if !self.is_second_try => {
                            (self.speed, self.is_second_try) = (SECOND_TRY * self.speed, true);
                            return Ok(Step::Again);
                        }
                        outcome => outcome?,
                    }
                    self.part = Part::Sweep(tick.elapsed);
                }
                steer(1.0)
            }
            Part::Sweep(since) => self.sweep(tick, tick.elapsed - since).map(steer).unwrap_or_else(|| {
                let shape = self.fit_shape();
                findings.handling.keys = shape.is_some_and(|(_, exponent)| exponent < ALL_OR_NOTHING);
                if findings.handling.keys {
                    // With no smaller step to compare, all of the lag is put down to the wheel's travel.
                    findings.handling.steer_time =
                        max(0.0, self.full_lag - findings.handling.delay) / ONE_LAG;
                    return Ok(Step::Done);
                }
                findings.handling.dead_zone = shape.map_or(0.0, |(dead_zone, _)| dead_zone);
                findings.handling.steer_exponent = shape.map(|(_, exponent)| exponent);
                self.part = Part::Half;
                Ok(Step::Again)
            }),
            Part::Half => {
                let Some(turn) = self.step.settle(tick, 1.0) else {
                    return steer(findings.handling.stick(0.5));
                };
                // Only the wheel's own travel takes longer for a larger step.
                let travel = findings.handling.stick(ONE_LAG) - findings.handling.stick(0.5 * ONE_LAG);
                findings.handling.steer_time =
                    max(0.0, (self.full_lag - self.step.time_to(ONE_LAG, &turn)) / travel);
                Ok(Step::Done)
            }
        }
    }
}
