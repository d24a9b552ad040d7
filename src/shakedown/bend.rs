//! The steering at speed: a gentle step shows the lag, and an ever tighter circle the gain, the drift and the grip.

use heapless::Vec;

use super::ShakedownError;
use super::findings::Findings;
use super::meter::Reading;
use super::step_response::{ONE_LAG, SPAN, StepResponse};
use super::test::{Entry, Start, Step, Test, Tick};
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
/// A wheel has lifted once the vehicle leans so many times as far as its springs explain, plus this sine, or in any
/// case at the second sine. Its peak is then this share of its cornering, as a swerve rocks it further.
const LIFTING: f32 = 1.5;
const LIFT: f32 = 0.03;
const MOST_LEAN: f32 = 0.25;
const BELOW_TIPPING: f32 = 0.9;
/// The gain is at most so many times that of the tightest turn at low speed.
const MOST_OVERSTEER: f32 = 1.3;
/// Seconds of ground that it needs, at its speed.
const ROOM: f32 = 6.0;
/// The gain and the drift are read at this share of the peak, where a driver spends its corners.
const WORKING_LOAD: f32 = 0.75;
/// The lock ran out before the grip if it still gave this share of that gain.
const STILL_BITING: f32 = 0.95;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Bend {
    speed: f32,
    /// The first bend turns right, as the steering has so far been tried only to the left.
    is_first: bool,
    retries: u8,
    /// The step's share of its usual size. It is halved after one that upset the vehicle.
    boldness: f32,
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
    lean: f32,
}

impl Turn {
    fn new(lock: f32, reading: &Reading) -> Self {
        let (gain, drift) = (reading.nose_rate() / lock, libm::tanf(reading.slip) / reading.path_rate());
        Self { lock, speed: reading.speed(), cornering: reading.cornering(), gain, drift, lean: reading.lean }
    }
}

impl Bend {
    pub fn new(speed: f32) -> Self {
        let (is_first, retries, lock, answered, lateness, recent, turns) = Default::default();
        let step = StepResponse::new();
        Self {
            speed,
            is_first,
            retries,
            boldness: 1.0,
            side: 1.0,
            lock,
            answered,
            step,
            lateness,
            recent,
            turns,
        }
    }

    pub fn first(speed: f32) -> Self {
        Self { is_first: true, ..Self::new(speed) }
    }

    fn begin(&mut self, tick: &Tick, findings: &Findings) {
        let envelope = findings.handling.at(tick.reading.last_speed);
        let lock = min(1.0, envelope.grip / (envelope.turn_rate * envelope.speed));
        self.lock = self.boldness * GENTLE * max(lock, coarseness(tick, findings));
        self.side = if self.is_first { -1.0 } else { findings.pad.inward_side(&tick.vehicle) };
        (self.answered, self.recent, self.turns) = (self.lock, Reading::default(), Vec::new());
    }

    /// After a step that was too much for the vehicle. One that cannot take even a slight bend is kept below this speed.
    fn try_more_gently(&mut self, findings: &mut Findings) -> Step {
        (self.retries, self.boldness) = (self.retries + 1, 0.5 * self.boldness);
        if self.retries <= RETRIES {
            return Step::Again;
        } else if !self.is_first {
            findings.limit_speed(self.speed);
        }
        Step::Done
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

    fn conclude(
        &mut self,
        first: Turn,
        has_lifted: bool,
        findings: &mut Findings,
    ) -> Result<Step, ShakedownError> {
        let peak = self.peak();
        let working = self.turns.iter().find(|turn| turn.cornering >= WORKING_LOAD * peak.cornering);
        let Some(&working) = working.filter(|turn| turn.gain > 0.0 && turn.cornering > 0.0) else {
            return if self.is_first {
                Err(ShakedownError::NoCornering)
            } else {
                Ok(self.try_more_gently(findings))
            };
        };
        findings.tips |= has_lifted;
        let is_short_of_lock =
            !has_lifted && peak.lock > STILL_BITING && peak.gain > STILL_BITING * working.gain;
        if is_short_of_lock { &mut findings.at_full_lock } else { &mut findings.peak }
            .add(peak.speed, peak.cornering * if has_lifted { BELOW_TIPPING } else { 1.0 });
        // A car that oversteers has a gain without bound, and answers ever later. Both are cut by one factor, which
        // leaves how hard its nose first swings: all that a driver who corrects it ever sees.
        let most = MOST_OVERSTEER * working.speed / findings.handling.turn_radius;
        let tamed = min(1.0, most / working.gain);
        findings.turn_rate.add(working.speed, tamed * working.gain);
        findings.drift.add(working.speed, working.drift);

        let handling = &findings.handling;
        let nose_lag =
            self.lateness - handling.delay - handling.stick(ONE_LAG * first.lock) * handling.steer_time;
        findings.lag.add(working.speed, tamed * max(0.0, nose_lag) + working.drift);
        if findings.handling.lock_per_radian() > 0.0 {
            findings.refit();
            findings.limits.distrust_brakes(&findings.handling, findings.tips);
        }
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
    fn start(&self, _: &Findings) -> Start {
        Start { speed: self.speed, entry: Entry::Settled, seconds: ROOM }
    }

    fn step(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError> {
        if tick.elapsed == 0.0 {
            self.begin(tick, findings);
        }
        let reading = tick.reading.toward(self.side);
        if let Some(&first) = self.turns.first() {
            let sprung = max(0.0, first.lean) * self.peak().cornering / first.cornering;
            let has_lifted = reading.lean > min(LIFTING * sprung + LIFT, MOST_LEAN);
            if has_lifted || !self.tighten(tick, first, coarseness(tick, findings)) {
                return self.conclude(first, has_lifted, findings);
            }
        } else if reading.lean > MOST_LEAN || reading.slip > SIDEWAYS {
            return Ok(self.try_more_gently(findings));
        } else if let Some(reading) = self.step.settle(tick, self.side) {
            self.lateness = self.step.time_to(ONE_LAG, &reading);
            self.turns = Vec::from_array([Turn::new(self.lock, &reading)]);
        }
        Ok(Step::Drive(tick.cruising.steer(findings.handling.stick(self.side * self.lock))))
    }
}
