//! The steering at speed: a gentle step shows the lag, and an ever tighter circle the gain, the drift and the grip.

use heapless::Vec;

use super::ShakedownError;
use super::findings::Findings;
use super::meter::Reading;
use super::step_response::{ONE_LAG, SPAN, StepResponse};
use super::test::{Step, Test, Tick};
use crate::geometry::{lerp, max, min};

/// The step asks for this share of the grip that is expected, and of full lock at most.
const GENTLE: f32 = 0.3;
/// A step that turns out to have taken more of the grip than this is done again, so many times at most.
const TOO_HARD: f32 = 0.8;
const RETRIES: u8 = 2;
/// The lock grows by this share of itself in a second, and more slowly for each second of lag.
const TIGHTENING: f32 = 0.3;
const CARE_FOR_LAG: f32 = 1.5;
/// The same for the coarsest keys, whose presses take time to add up.
const CARE_FOR_KEYS: f32 = 3.0;
const READINGS: usize = 96;
/// The vehicle is spinning at this tangent of the angle between nose and path, on top of so many times what its drift
/// explains, or at so many radians in any case.
const SPINNING: f32 = 0.2;
const SPINNING_DRIFTS: f32 = 1.5;
const SIDEWAYS: f32 = 1.0;
/// The circle ends when cornering has fallen to this share of its peak, or the speed to this share of the test's, or
/// so many times the lock have not added this share.
const PAST_THE_PEAK: f32 = 0.88;
const SLOWED: f32 = 0.75;
const MORE_LOCK: f32 = 1.5;
const GAIN_WORTH_HAVING: f32 = 0.02;
/// The gain and the drift are read at this share of the peak, where a driver spends its corners.
const WORKING_LOAD: f32 = 0.75;
/// The lock ran out before the grip if it still gave this share of that gain.
const STILL_BITING: f32 = 0.95;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Bend {
    knot: usize,
    retries: u8,
    side: f32,
    /// The share of full lock that is asked for, and that the nose has had time to answer.
    lock: f32,
    answered: f32,
    step: StepResponse,
    /// Seconds that the nose took to answer the step.
    lateness: f32,
    recent: Reading,
    /// The step's, and then the circle's.
    turns: Vec<Turn, READINGS>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Turn {
    lock: f32,
    speed: f32,
    cornering: f32,
    /// The nose's rate of turn over the lock.
    gain: f32,
    /// As `Handling::drift`. It is negative in a slow car, whose nose points out of the turn.
    drift: f32,
}

impl Turn {
    fn new(lock: f32, reading: &Reading) -> Self {
        let (gain, drift) = (reading.nose_rate() / lock, libm::tanf(reading.slip) / reading.path_rate());
        Self { lock, speed: reading.speed(), cornering: reading.cornering(), gain, drift }
    }
}

impl Bend {
    pub fn new(knot: usize) -> Self {
        let (recent, turns) = Default::default();
        let step = StepResponse::new();
        Self { knot, retries: 0, side: 1.0, lock: 0.0, answered: 0.0, step, lateness: 0.0, recent, turns }
    }

    fn begin(&mut self, tick: &Tick, findings: &Findings) {
        let envelope = findings.handling.at(tick.reading.last_speed);
        let lock = min(1.0, envelope.grip / (envelope.turn_rate * envelope.speed));
        let lock = GENTLE * max(lock, coarseness(tick, findings));
        *self = Self {
            retries: self.retries,
            side: tick.homeward(findings),
            lock,
            answered: lock,
            ..Self::new(self.knot)
        };
    }

    /// Tells whether the circle goes on.
    fn tighten(&mut self, tick: &Tick, first: Turn, coarseness: f32) -> bool {
        let seconds = tick.reading.seconds;
        let slowness =
            1.0 + CARE_FOR_LAG * (self.lateness + max(0.0, first.drift)) + CARE_FOR_KEYS * coarseness;
        self.answered = lerp(self.answered, self.lock, seconds / (self.lateness + seconds));
        self.lock = min(1.0, self.lock * (1.0 + TIGHTENING * seconds / slowness));
        let Some(reading) = self.recent.gather(tick.reading.toward(self.side), SPAN * slowness) else {
            return true;
        };

        let spinning = SPINNING + SPINNING_DRIFTS * max(0.0, first.drift) * reading.path_rate();
        if reading.slip > min(SIDEWAYS, libm::atanf(spinning)) {
            return false;
        }
        // The mean lock over the reading.
        let before = self.turns.last().map_or(first.lock, |turn| turn.lock);
        let turn = Turn { lock: self.answered, ..Turn::new(0.5 * (before + self.answered), &reading) };
        let peak = self.peak().cornering;
        let near_peak = self
            .turns
            .iter()
            .find(|other| other.cornering * (1.0 + GAIN_WORTH_HAVING) > max(peak, turn.cornering));
        let is_over = turn.cornering < PAST_THE_PEAK * peak
            || turn.speed < SLOWED * first.speed
            || near_peak.is_some_and(|other| turn.lock > MORE_LOCK * other.lock)
            || before > 1.0 - GAIN_WORTH_HAVING;
        self.turns.push(turn).is_ok() && !is_over
    }

    fn peak(&self) -> Turn {
        self.turns.iter().copied().max_by(|a, b| a.cornering.total_cmp(&b.cornering)).unwrap_or_default()
    }

    fn conclude(&mut self, first: Turn, findings: &mut Findings) -> Result<Step, ShakedownError> {
        let peak = self.peak();
        let working = self.turns.iter().find(|turn| turn.cornering >= WORKING_LOAD * peak.cornering);
        let working = *working
            .filter(|turn| turn.gain > 0.0 && turn.cornering > 0.0)
            .ok_or(ShakedownError::NoCornering)?;
        let is_short_of_lock = peak.lock > STILL_BITING && peak.gain > STILL_BITING * working.gain;
        if is_short_of_lock { &mut findings.at_full_lock } else { &mut findings.peak }
            .add(peak.speed, peak.cornering);
        findings.turn_rate.add(working.speed, working.gain);
        findings.drift.add(working.speed, working.drift);

        let handling = &findings.handling;
        let nose_lag =
            self.lateness - handling.delay - handling.stick(ONE_LAG * first.lock) * handling.steer_time;
        findings.lag.add(working.speed, max(0.0, nose_lag) + working.drift);
        self.retries += 1;
        Ok(if first.cornering > TOO_HARD * peak.cornering && self.retries <= RETRIES {
            Step::Again
        } else {
            Step::Done
        })
    }
}

/// The smallest step of the steering, as a share of full lock.
fn coarseness(tick: &Tick, findings: &Findings) -> f32 {
    if findings.handling.keys { min(1.0, tick.time_step / findings.handling.steer_time) } else { 0.0 }
}

impl Test for Bend {
    fn speed(&self, findings: &Findings) -> Option<f32> {
        Some(findings.speed(self.knot))
    }

    fn step(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError> {
        if tick.elapsed == 0.0 {
            self.begin(tick, findings);
        }
        if let Some(&first) = self.turns.first() {
            if !self.tighten(tick, first, coarseness(tick, findings)) {
                return self.conclude(first, findings);
            }
        } else if let Some(reading) = self.step.settle(tick, self.side) {
            self.lateness = self.step.time_to(ONE_LAG, &reading);
            self.turns = Vec::from_array([Turn::new(self.lock, &reading)]);
        }
        Ok(Step::Drive(tick.cruising.steer(findings.handling.stick(self.side * self.lock))))
    }
}
