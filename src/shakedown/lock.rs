//! The steering at a crawl, where grip plays no part: its reach, its shape, its delay and its own speed.

use heapless::Vec;

use super::ShakedownError;
use super::findings::Findings;
use super::meter::Reading;
use super::step_response::{ONE_LAG, StepResponse};
use super::test::{Step, Test, Tick};
use crate::geometry::{max, min, root, squared};

/// At the crawl, a turn of one length's radius takes this share of the braking, which is the first hint at the grip.
const GENTLE: f32 = 0.15;
/// The crawl is at most this share of the top speed.
const FASTEST_CRAWL: f32 = 0.1;
/// A turning circle of more vehicle lengths than this is none.
const WIDEST: f32 = 100.0;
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
    pub fn new() -> Self {
        let (recent, shape) = Default::default();
        Self { part: Part::Full, step: StepResponse::new(), full_rate: 0.0, full_lag: 0.0, recent, shape }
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
        let stirred = 2.0 * self.step.time_to(FIRST_STIR, turn) - self.step.time_to(2.0 * FIRST_STIR, turn);
        findings.handling.delay = max(0.0, stirred);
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
    fn speed(&self, findings: &Findings) -> Option<f32> {
        let handling = &findings.handling;
        let braking = findings.brake.full.at(findings.speed(1)).unwrap_or(handling.braking);
        Some(min(root(GENTLE * braking * handling.length), FASTEST_CRAWL * handling.top_speed))
    }

    fn step(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError> {
        let steer = |stick: f32| Ok(Step::Drive(tick.cruising.steer(stick)));
        match self.part {
            Part::Full => {
                if let Some(turn) = self.step.settle(tick, 1.0) {
                    self.at_full_lock(&turn, findings)?;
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
