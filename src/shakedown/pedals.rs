//! Short presses of the pedals in a straight line: the drag, and whether the tyres give out before a pedal does.

use super::ShakedownError;
use super::findings::{Findings, Pedal};
use super::meter::Reading;
use super::test::{Entry, Start, Step, Test, Tick};
use crate::geometry::max;

/// A press is read in spans of so many seconds, and lasts so many once the pedal has acted.
const SPAN: f32 = 0.15;
const PRESS: f32 = 0.6;
/// It ends early once the speed has fallen by this share, and a span once it has changed by half of that.
const FAR_ENOUGH: f32 = 0.3;
/// A pedal that gives its due at this share of its travel, give or take the second, needs no ladder.
const SPOT_CHECK: f32 = 0.4;
const IN_PROPORTION: f32 = 0.1;
const RUNGS: [f32; 7] = [0.1, 0.17, 0.27, 0.4, 0.56, 0.76, 1.0];
/// The tyres are giving out once more pedal adds less than this share of what it has on average since the first rung.
const GIVING_OUT: f32 = 0.62;
/// That is not believed below this share of what the full pedal gave: tyres that had given out would not take more.
const CREDIBLE: f32 = 0.8;
/// They have also given out once the vehicle slides so far.
const UPSET: f32 = 0.5;
/// Seconds of ground that a press needs.
const ROOM: f32 = 3.0;
/// A coast after a launch begins at this share of the launch's speed, or above.
const STILL_FAST: f32 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Press {
    first_speed: f32,
    span: Reading,
    /// The span with the greatest change in speed. Others have a pedal still on its way, or a change of gear.
    strongest: Option<Reading>,
}

impl Press {
    /// Gives the strongest span once the press is over. `way` is 1 for speeding up, and -1 for slowing.
    fn read(&mut self, tick: &Tick, findings: &Findings, way: f32) -> Option<Reading> {
        if tick.elapsed == 0.0 || tick.midway() < findings.pedal_delay {
            *self = Self { first_speed: tick.reading.last_speed, ..Self::default() };
            return None;
        }
        let has_changed =
            |from: f32, share: f32| (tick.reading.last_speed - from).abs() > share * self.first_speed;
        let is_cut_short = has_changed(self.span.joined(tick.reading).first_speed, 0.5 * FAR_ENOUGH);
        let is_far_enough = has_changed(self.first_speed, FAR_ENOUGH) && way < 0.0;
        let is_over = tick.elapsed >= findings.pedal_delay + PRESS || is_far_enough;
        let span = self.span.gather(tick.reading, if is_cut_short { 0.0 } else { SPAN })?;
        if self.strongest.is_none_or(|other| way * span.acceleration() > way * other.acceleration()) {
            self.strongest = Some(span);
        }
        self.strongest.filter(|_| is_over)
    }
}

/// No pedals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Coast {
    /// With none, it is where a launch leaves the vehicle.
    speed: Option<f32>,
    press: Press,
}

impl Coast {
    pub fn at(speed: f32) -> Self {
        Self { speed: Some(speed), press: Press::default() }
    }

    pub fn after_launch() -> Self {
        Self { speed: None, press: Press::default() }
    }
}

impl Test for Coast {
    fn start(&self, findings: &Findings) -> Start {
        match self.speed {
            Some(speed) => Start { speed, entry: Entry::Near, seconds: ROOM },
            None => Start { speed: STILL_FAST * findings.fastest, entry: Entry::AtLeast, seconds: 0.0 },
        }
    }

    fn step(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError> {
        let Some(span) = self.press.read(tick, findings, -1.0) else {
            return Ok(tick.straight(0.0, 0.0));
        };
        findings.coasting.add(span.speed(), max(0.0, -span.acceleration()));
        Ok(Step::Done)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Foot {
    Throttle,
    Brake,
}

impl Foot {
    pub fn pedal(self, findings: &mut Findings) -> &mut Pedal {
        match self {
            Self::Throttle => &mut findings.throttle,
            Self::Brake => &mut findings.brake,
        }
    }
}

/// Ever harder presses of one pedal, each from the same speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ladder {
    foot: Foot,
    knot: usize,
    /// None for the spot check.
    rung: Option<usize>,
    press: Press,
    /// The rung before: its travel, what it gave, and the speed.
    travel: f32,
    given: f32,
    speed: f32,
    first_given: f32,
}

impl Ladder {
    /// What the rungs before this one gave for each unit of travel. An error in the drag cancels out of that.
    fn slope(&self, rung: usize) -> f32 {
        if rung > 1 {
            (self.given - self.first_given) / (self.travel - RUNGS[0])
        } else {
            self.given / self.travel
        }
    }

    pub fn new(foot: Foot, knot: usize) -> Self {
        Self {
            foot,
            knot,
            rung: None,
            press: Press::default(),
            travel: 0.0,
            given: 0.0,
            first_given: 0.0,
            speed: 0.0,
        }
    }
}

impl Test for Ladder {
    fn start(&self, findings: &Findings) -> Start {
        Start { speed: findings.speed(self.knot), entry: Entry::Near, seconds: ROOM }
    }

    fn step(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError> {
        let travel = self.rung.map_or(SPOT_CHECK, |rung| RUNGS[rung]);
        let (way, pressed) = match self.foot {
            Foot::Throttle => (1.0, tick.straight(travel, 0.0)),
            Foot::Brake => (-1.0, tick.straight(0.0, travel)),
        };
        let is_upset = tick.slide > UPSET && self.given > 0.0;
        let span = self.press.read(tick, findings, way);
        let Some(span) = span.or(is_upset.then_some(tick.reading)) else { return Ok(pressed) };
        let (speed, drag) = (span.speed(), findings.handling.at(span.speed()).drag);
        let pedal = self.foot.pedal(findings);
        let (given, full) =
            (way * (span.acceleration() + drag), pedal.full.at(speed).unwrap_or(0.0) + way * drag);

        let Some(rung) = self.rung else {
            self.rung = Some(0);
            return Ok(if given < (1.0 + IN_PROPORTION) * travel * full { Step::Done } else { Step::Again });
        };
        let added = (given - self.given) / (travel - self.travel);
        let is_last = rung + 1 == RUNGS.len();
        if self.given > CREDIBLE * full && (is_upset || added < GIVING_OUT * self.slope(rung)) {
            pedal.gain.add(self.speed, self.given / self.travel);
            pedal.limit.add(self.speed, if is_upset { self.given } else { max(self.given, given) });
            return Ok(Step::Done);
        }
        // Otherwise the long run is the better guide: it counts the changes of gear, which a short press does not.
        if is_last && pedal.was_eased && given > (1.0 + IN_PROPORTION) * full {
            pedal.gain.add(speed, given);
        }
        let first_given = if rung == 0 { given } else { self.first_given };
        *self = Self { rung: Some(rung + 1), travel, given, speed, first_given, ..*self };
        Ok(if is_last { Step::Done } else { Step::Again })
    }
}
