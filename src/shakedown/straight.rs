//! Flat out in a straight line, and from there to a stop.

use super::ShakedownError;
use super::climb::Climb;
use super::findings::Findings;
use super::meter::Reading;
use super::pedals::Foot;
use super::test::{Entry, Start, Step, Test, Tick};
use crate::geometry::{Vec2, clamp, lerp, max, min};

/// The top speed is reached when this share of the best acceleration is left for so many seconds, twice in a row. Once
/// may be a change of gear.
const SPENT: f32 = 0.005;
const SPENT_TIME: f32 = 1.5;
/// The least seconds of full throttle, for an engine that is slow to bite.
const LEAST_LAUNCH: f32 = 4.0;
/// Seconds for which it coasts at the end of a launch, at most.
const COASTING: f32 = 1.0;
/// A vehicle that covers fewer lengths than this in a second has not moved.
const MOVING: f32 = 0.1;
/// Its velocity has to explain all but this share of the way that it goes, and its nose at least this share of its speed.
const MISMATCH: f32 = 0.4;
const ALONG_THE_NOSE: f32 = 0.55;
/// The long run begins at this share of the short one's speed.
const ROLLING_START: f32 = 0.3;
/// An engine with less than this share of its best left is on its way to a top speed, which is taken to be so many
/// times as far off as a straight line says, but at most so many times the speed that was reached.
const TAPERING: f32 = 0.6;
const TAPER_REACH: f32 = 1.3;
const MOST_UNSEEN: f32 = 1.3;
/// The share of the speed at which it spun on a straight that a vehicle is kept to.
const BELOW_SPINNING: f32 = 0.85;
/// The shares of the change in speed between which each mean acceleration is taken.
const BANDS: [f32; 7] = [0.03, 0.1, 0.3, 0.5, 0.7, 0.88, 0.96];
/// The longest that the pedals are taken to be late, in seconds.
const LONGEST_DELAY: f32 = 1.0;
/// A pedal that was eased by this share was not tried in full.
const EASED: f32 = 0.2;
/// A stop begins at this share of the highest speed, or above.
const STOP_FROM: f32 = 0.55;
/// Brakes that add less than this share of the engine to the drag are feeble, and reverse is tried in their place.
const FEEBLE: f32 = 0.1;
/// A vehicle that slows by less than this share of its engine, whatever is done, cannot be driven.
const UNSTOPPABLE: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Run {
    /// From rest, before anything is known.
    Short,
    /// To the top speed, or to one that a track's longest straight would give.
    Long,
}

impl Run {
    /// The most seconds of a launch, and the most vehicle lengths.
    fn launch_limits(self) -> (f32, f32) {
        match self {
            Self::Short => (6.0, 10.0),
            Self::Long => (35.0, 220.0),
        }
    }

    /// The most seconds of a stop.
    fn stop_limit(self) -> f32 {
        match self {
            Self::Short => 4.0,
            Self::Long => 12.0,
        }
    }
}

/// All of a pedal, unless that upsets the vehicle.
fn travel(foot: Foot, tick: &Tick, findings: &mut Findings) -> f32 {
    let easing = if findings.can_steer() { tick.slide } else { 0.0 };
    foot.pedal(findings).was_eased |= easing > EASED;
    1.0 - easing
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Launch {
    run: Run,
    /// Of the speed along the nose that has been gained since the start.
    gained: Climb,
    first_speed: f32,
    fastest: f32,
    start: Vec2,
    /// The way that its velocities add up to.
    reckoned: Vec2,
    recent: Reading,
    best_acceleration: f32,
    was_spent: bool,
}

impl Launch {
    pub fn new(run: Run) -> Self {
        let (first_speed, fastest, start, reckoned, recent, best_acceleration, was_spent) =
            Default::default();
        Self {
            run,
            gained: Climb::new(),
            first_speed,
            fastest,
            start,
            reckoned,
            recent,
            best_acceleration,
            was_spent,
        }
    }

    fn is_spent(&mut self, tick: &Tick) -> bool {
        self.recent.gather(tick.reading, SPENT_TIME).is_some_and(|recent| {
            self.best_acceleration = max(self.best_acceleration, recent.acceleration());
            let is_spent = recent.acceleration() <= SPENT * self.best_acceleration;
            core::mem::replace(&mut self.was_spent, is_spent) && is_spent && tick.elapsed > LEAST_LAUNCH
        })
    }

    fn check_wiring(&self, tick: &Tick, length: f32) -> Result<(), ShakedownError> {
        let (moved, speed) = (tick.vehicle.position - self.start, tick.reading.last_speed);
        if max(moved.length(), self.reckoned.length()) < MOVING * length * tick.elapsed {
            Err(ShakedownError::NoEngine)
        } else if moved.distance(self.reckoned) > MISMATCH * moved.length() {
            Err(ShakedownError::Velocity)
        } else if self.fastest <= ALONG_THE_NOSE * speed {
            Err(ShakedownError::Facing)
        } else {
            Ok(())
        }
    }

    fn record(&self, findings: &mut Findings) {
        let levels = BANDS.map(|share| lerp(max(self.first_speed, 0.0), self.fastest, share));
        let rate = |from: f32, to: f32| self.gained.rate(from - self.first_speed, to - self.first_speed);
        findings.throttle.full.forget_above(levels[0]);
        for &[from, to] in levels.array_windows() {
            findings.throttle.full.add(0.5 * (from + to), rate(from, to));
        }
        if self.run == Run::Short {
            let [from, to] = [BANDS[0], BANDS[1]].map(|share| share * (self.fastest - self.first_speed));
            let moving_off = self.gained.time_of(from) - from / self.gained.rate(from, to);
            findings.pedal_delay = clamp(moving_off, 0.0, LONGEST_DELAY);
        }
        findings.fastest = self.fastest;
    }

    /// For a launch that was cut short.
    fn likely_top_speed(&self) -> f32 {
        let gain = self.fastest - self.first_speed;
        let left = self.gained.rate(BANDS[5] * gain, BANDS[6] * gain) / self.best_acceleration;
        let unseen = if left < TAPERING { TAPER_REACH * left / (1.0 - left) } else { 0.0 };
        self.fastest * min(1.0 + unseen, MOST_UNSEEN)
    }
}

impl Test for Launch {
    fn start(&self, findings: &Findings) -> Start {
        match self.run {
            Run::Short => Start { speed: 0.0, entry: Entry::AtLeast, seconds: 0.0 },
            Run::Long => Start { speed: ROLLING_START * findings.fastest, entry: Entry::Near, seconds: 0.0 },
        }
    }

    fn step(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError> {
        let (speed, length) = (tick.vehicle.velocity.dot(tick.vehicle.facing), findings.handling.length);
        if tick.elapsed == 0.0 {
            (self.start, self.first_speed) = (tick.vehicle.position, speed);
            return Ok(tick.straight(1.0, 0.0));
        }
        self.gained.add(tick.elapsed, speed - self.first_speed);
        self.fastest = max(self.fastest, speed);
        self.reckoned += tick.vehicle.velocity * tick.reading.seconds;

        let (most_seconds, most_lengths) = self.run.launch_limits();
        let has_spun = self.run == Run::Long && tick.reading.has_spun();
        let is_at_most = self.is_spent(tick) || speed >= findings.max_speed;
        let is_cut_short = tick.elapsed > most_seconds
            || tick.vehicle.position.distance(self.start) > most_lengths * length
            || self.run == Run::Long && findings.room_to_spare(&tick.vehicle) < COASTING * speed;
        if !(is_at_most || is_cut_short || has_spun) {
            return Ok(tick.straight(travel(Foot::Throttle, tick, findings), 0.0));
        }

        if self.run == Run::Short {
            self.check_wiring(tick, length)?;
        } else if self.fastest < findings.fastest {
            return Ok(Step::Done);
        }
        self.record(findings);
        let top_speed = match self.run {
            Run::Long if has_spun => BELOW_SPINNING * self.fastest,
            Run::Long if !is_at_most => self.likely_top_speed(),
            _ => self.fastest,
        };
        findings.limit_speed(top_speed);
        Ok(Step::Done)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Stop {
    run: Run,
    /// Of the speed that has been shed.
    shed: Climb,
    /// The speed at the start, and when the brakes bit.
    first_speed: f32,
    bitten_speed: f32,
    /// While reverse is being tried: what the brake added to the drag.
    feeble: Option<f32>,
}

impl Stop {
    pub fn new(run: Run) -> Self {
        Self { run, shed: Climb::new(), first_speed: 0.0, bitten_speed: 0.0, feeble: None }
    }

    /// Each band's speed and deceleration. The last is left out, as a tick in which the vehicle came to rest would
    /// understate the brakes.
    fn bands(&self, last_speed: f32) -> [(f32, f32); BANDS.len() - 2] {
        core::array::from_fn(|band| {
            let [low, high] = [1, 2].map(|end| lerp(last_speed, self.bitten_speed, BANDS[band + end]));
            (0.5 * (low + high), self.shed.rate(self.first_speed - high, self.first_speed - low))
        })
    }

    fn conclude(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError> {
        let bands = self.bands(tick.reading.last_speed);
        let (_, slowing) = bands[bands.len() - 2];
        let drag = findings.coasting.at(self.bitten_speed).unwrap_or(0.0);
        let (added, engine) = (max(0.0, slowing - drag), findings.handling.acceleration);
        let is_reverse_no_better = self.feeble.is_some_and(|feeble| added < feeble + FEEBLE * engine);
        if is_reverse_no_better {
            findings.handling.brakes_by_reverse = false;
        } else if self.bitten_speed > tick.reading.last_speed {
            findings.brake.full.forget_above(bands[0].0);
            bands.into_iter().for_each(|(speed, slowing)| findings.brake.full.add(speed, slowing));
        }

        if self.run == Run::Short && self.feeble.is_none() && added < FEEBLE * engine {
            (self.feeble, findings.handling.brakes_by_reverse) = (Some(added), true);
            return Ok(Step::Again);
        }
        let best = findings.brake.full.iter().map(|sample| sample.value).fold(0.0, max);
        if best > UNSTOPPABLE * engine { Ok(Step::Done) } else { Err(ShakedownError::NoBrake) }
    }
}

impl Test for Stop {
    fn start(&self, findings: &Findings) -> Start {
        Start { speed: STOP_FROM * findings.fastest, entry: Entry::AtLeast, seconds: 0.0 }
    }

    fn step(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError> {
        let speed = tick.reading.last_speed;
        if tick.elapsed == 0.0 {
            (self.first_speed, self.shed) = (speed, Climb::new());
        }
        if tick.elapsed <= findings.pedal_delay + tick.time_step {
            self.bitten_speed = speed;
        }
        self.shed.add(tick.elapsed, self.first_speed - speed);
        let has_stopped = speed <= BANDS[0] * self.bitten_speed || tick.reading.is_backward();
        if has_stopped || tick.elapsed > self.run.stop_limit() {
            return self.conclude(tick, findings);
        }
        let brake = travel(Foot::Brake, tick, findings);
        Ok(match findings.handling.brakes_by_reverse {
            true => tick.straight(-brake, 0.0),
            false => tick.straight(0.0, brake),
        })
    }
}
