//! One corner of the course, taken by a driver with the handling as it stands, and what to blame if that goes wrong.

use super::ShakedownError;
use super::course::{Beside, Corner, Course, hardest_cornering};
use super::findings::Findings;
use super::limits::{Limit, Verdict};
use super::pedals::Foot;
use super::test::{Entry, Start, Step, Test, Tick};
use crate::driver::{Driver, Situation, Strain, Style};
use crate::geometry::{max, squared};
use crate::handling::{Controls, Handling};

/// How far from its line a vehicle may get, in widths, and how many more for each second by which it answers late.
const ALLOWED: f32 = 0.3;
const ALLOWED_FOR_LAG: f32 = 1.0;
/// So many widths from its line it is lost, and the corner is given up.
const LOST: f32 = 3.0;
/// A slide, or a tipping, that is a fault even if the driver catches it.
const SLIDE: f32 = 0.3;
const TIPPING: f32 = 0.1;
/// Straying is a limit's fault only if the vehicle gave this share of the grip less than it was asked for.
const SHORTFALL: f32 = 0.05;
/// A throttle that is free to use in a corner may cause no more than this. The steering would wind up against it, and
/// bite when the driver lifts.
const PUSHED_WIDE: f32 = 0.13;
/// So loose a tail is a close call. So is so great a shortfall, unless the vehicle drifts.
const LOOSE: f32 = 0.3;
const PLOUGHING: f32 = 0.2;
/// It came in fast, and too fast, if the line would take so many times the grip at its speed.
const FAST: f32 = 1.05;
const TOO_FAST: f32 = 1.12;
/// A corner was easy if the tail was no looser than thisand the vehicle used no more than this share of the error that
/// is allowed. None is easy for a vehicle that tips, or drifts at this tangent: it would only scrub off speed.
const EASY: f32 = 0.5;
const EASY_ERROR: f32 = 0.7;
const EASY_DRIFT: f32 = 0.3;

/// A pedal is to blame for what begins while it changes the speed by this share of the grip, or within so many
/// seconds of that, on top of the vehicle's delay.
const PEDAL_AT_WORK: f32 = 0.1;
const LATELY: f32 = 0.3;
/// Seconds after which a corner is given up.
const PATIENCE: f32 = 25.0;

const THROTTLE: Limit = Limit::Traction(Foot::Throttle);
const BRAKE: Limit = Limit::Traction(Foot::Brake);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Racing {
    corner: Corner,
    apex_speed: f32,
    /// None until the run-up is over.
    drive: Option<(Course, Driver)>,
    /// When each pedal was last at work.
    braked_at: f32,
    pushed_at: f32,
    /// The limit that was at work when the tail last gripped.
    suspect: Limit,
    /// For each limit, how far the worst strain grew while it was at work.
    blame: [f32; Limit::ALL.len()],
    /// The worst of the corner so far.
    error: f32,
    strain: Strain,
    load: f32,
}

impl Racing {
    pub fn new(findings: &Findings) -> Self {
        let corner = findings.limits.next_corner();
        let apex_speed = findings.limits.apex_speed(corner).unwrap_or(corner.apex_speed(findings));
        let (drive, blame, error, strain, load) = Default::default();
        let (suspect, never) = (Limit::Grip, f32::MIN);
        Self {
            corner,
            apex_speed,
            drive,
            braked_at: never,
            pushed_at: never,
            suspect,
            blame,
            error,
            strain,
            load,
        }
    }

    fn begin(&self, tick: &Tick, findings: &Findings) -> Option<(Course, Driver)> {
        let (side, handling) = (findings.pad.inward_side(&tick.vehicle), findings.handling);
        let course = Course::lay(self.corner, self.apex_speed, side, &tick.vehicle, &handling)?;
        Some((course, Driver::new(handling, Style::steady().learning(false), 0).ok()?))
    }

    fn observe(
        &mut self,
        tick: &Tick,
        beside: &Beside,
        controls: Controls,
        strain: Strain,
        handling: &Handling,
    ) {
        let envelope = handling.at(tick.reading.last_speed);
        let is_braking = controls.brake > 0.0 || controls.throttle < 0.0;
        let push = tick.reading.acceleration() / envelope.grip;
        if is_braking && push < -PEDAL_AT_WORK {
            self.braked_at = tick.elapsed;
        } else if push > PEDAL_AT_WORK {
            self.pushed_at = tick.elapsed;
        }
        let is_lately = |time: f32| tick.elapsed - time < LATELY + handling.delay;
        let at_work = match () {
            _ if is_lately(self.braked_at) => BRAKE,
            _ if is_lately(self.pushed_at) => THROTTLE,
            _ => Limit::Grip,
        };
        if strain.looseness < EASY {
            self.suspect = at_work;
        }
        self.blame[at_work.index()] +=
            max(0.0, strain.shortfall - self.strain.shortfall) + max(0.0, strain.slide - self.strain.slide);

        self.error = max(self.error, beside.offset.abs());
        self.load = max(self.load, beside.curvature.abs() * squared(envelope.speed) / envelope.grip);
        self.strain = Strain {
            slide: max(self.strain.slide, strain.slide),
            looseness: max(self.strain.looseness, strain.looseness),
            shortfall: max(self.strain.shortfall, strain.shortfall),
            tipping: max(self.strain.tipping, strain.tipping),
            ..strain
        };
    }

    /// What has gone so wrong that the rest of the corner would show nothing more.
    fn mishap(&self, tick: &Tick, handling: &Handling) -> Option<Limit> {
        if self.load > TOO_FAST {
            Some(BRAKE)
        } else if self.strain.tipping > TIPPING {
            Some(Limit::Grip)
        } else if self.blame[THROTTLE.index()] > PUSHED_WIDE
            && self.strain.shortfall > PUSHED_WIDE
            && handling.cornering_traction >= Some(1.0)
        {
            Some(THROTTLE)
        } else if self.strain.slide > SLIDE {
            Some(self.suspect)
        } else {
            (self.error > LOST * handling.width || tick.elapsed > PATIENCE).then(|| self.most_to_blame())
        }
    }

    fn most_to_blame(&self) -> Limit {
        let blame = |limit: Limit| self.blame[limit.index()];
        Limit::ALL
            .into_iter()
            .fold(Limit::Grip, |most, other| if blame(other) > blame(most) { other } else { most })
    }

    fn verdict(&self, findings: &Findings) -> Verdict {
        let handling = &findings.handling;
        let response = handling.response(self.apex_speed, 0.0);
        let error = self.error / (handling.width * (ALLOWED + ALLOWED_FOR_LAG * response.lead));
        let (shortfall, slide) = (self.strain.shortfall / SHORTFALL, self.strain.slide / SLIDE);
        if error > 1.0 && (shortfall > 1.0 || slide > EASY) {
            Verdict::Strayed { limit: self.most_to_blame(), error: self.error }
        } else {
            let is_ploughing = self.strain.shortfall > PLOUGHING && response.widest_drift < EASY_DRIFT;
            let is_gripping =
                hardest_cornering(handling, self.apex_speed) >= handling.at(self.apex_speed).grip;
            let is_easy = error < EASY_ERROR
                && self.strain.looseness < EASY
                && !findings.tips
                && response.widest_drift < EASY_DRIFT
                && is_gripping;
            Verdict::Held {
                error: self.error,
                is_easy,
                is_close: self.strain.looseness > LOOSE || self.load > FAST || is_ploughing,
            }
        }
    }

    fn conclude(&self, verdict: Verdict, findings: &mut Findings) -> Result<Step, ShakedownError> {
        findings.limits.set_speeds(Corner::LAP.map(|corner| corner.apex_speed(findings)));
        findings.limits.judge(self.corner, self.apex_speed, verdict, &findings.handling);
        Ok(Step::Done)
    }
}

impl Test for Racing {
    fn start(&self, findings: &Findings) -> Start {
        let speed = self.corner.entry_speed(self.apex_speed, findings);
        Start { speed, entry: Entry::Near, seconds: self.corner.seconds() }
    }

    fn step(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError> {
        if tick.elapsed == 0.0 {
            self.drive = self.begin(tick, findings);
        }
        let handling = findings.handling;
        let Some((course, driver)) = &mut self.drive else { return Err(ShakedownError::Unsteady) };
        let Some(beside) = course.follow(tick.vehicle.position) else {
            return self.conclude(self.verdict(findings), findings);
        };
        let situation = Situation::new(tick.motion, tick.time_step);
        let (controls, strain) =
            (driver.drive(&course.track, &course.lines, &situation).controls, driver.strain());
        self.observe(tick, &beside, controls, strain, &handling);
        match self.mishap(tick, &handling) {
            Some(limit) => self.conclude(Verdict::Failed(limit), findings),
            None => Ok(Step::Pass(controls)),
        }
    }
}
