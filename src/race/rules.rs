//! The settings of a race.

use super::{Finish, RaceError, Ranking, TimeUp};
use crate::Time;
use crate::geometry::is_extent;
use crate::stored::settings::stored_settings;

/// The most racers that a race can hold.
pub const MAX_RACERS: usize = 256;

/// The longest race, and the most that any duration or a racer's penalties can come to: 100 days.
pub const MAX_TIME: Time = Time::from_millis(100 * 86_400_000);

/// A generous time limit is so many times what racers should need, and so many seconds more.
const ALLOWANCE: f64 = 5.0;
const GRACE: f64 = 120.0;

const MAX_TICK_RATE: u32 = 10_000;
const MAX_COUNTDOWN_MILLIS: u32 = 86_400_000;
const MAX_BLUE_FLAG_MILLIS: u16 = 60_000;
const MAX_LAPS: u32 = 1_000_000;

/// The settings of a race. Durations are seconds. [`Race::new`](super::Race::new) checks them.
///
/// ```
/// use chicane::{Finish, Rules};
///
/// let grand_prix = Rules::laps(71).finish(Finish::Flag).countdown(5.0).time_limit(7200.0);
/// let time_trial = Rules::laps(3).record(95.5).pickup_bonus(10.0).tick_rate(50);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Rules {
    pub(super) laps: Option<u32>,
    pub(super) duration: Option<Time>,
    pub(super) tick_rate: u32,
    pub(super) finish: Finish,
    pub(super) ranking: Ranking,
    pub(super) max_skip: u32,
    pub(super) skip_penalty: Time,
    pub(super) time_limit: Option<Time>,
    pub(super) elimination: bool,
    pub(super) winning_place: u16,
    /// In 32 bits, so that turning it into ticks takes no long division.
    pub(super) countdown_millis: u32,
    pub(super) timed_from_line: bool,
    pub(super) min_lap: Time,
    pub(super) record: Option<Time>,
    pub(super) pickups_each_lap: bool,
    pub(super) pickup_bonus: Time,
    pub(super) time_up: TimeUp,
    pub(super) track_limits: Option<Margin>,
    pub(super) first_pass_ends_lap: bool,
    /// 0 for none.
    pub(super) blue_flag_millis: u16,
}

stored_settings! {
    Rules;
    version 1 {
        laps: Option<u32>, duration: Option<Time>, tick_rate: u32, finish: Finish, ranking: Ranking, max_skip: u32,
        skip_penalty: Time, time_limit: Option<Time>, elimination: bool, winning_place: u16, countdown_millis: u32,
        timed_from_line: bool, min_lap: Time, record: Option<Time>, pickups_each_lap: bool, pickup_bonus: Time,
    }
    version 2 { time_up: TimeUp, track_limits: Option<Margin>, first_pass_ends_lap: bool, blue_flag_millis: u16 }
}

/// A distance that compares by its bits, so that rules are `Eq`.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub(super) struct Margin(pub f32);

impl PartialEq for Margin {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

impl Eq for Margin {}

/// NaN becomes a negative time, which validation then names.
pub(super) const fn duration(seconds: f64) -> Time {
    if seconds >= 0.0 { Time::from_seconds(seconds) } else { Time(-1) }
}

impl Rules {
    /// Laps with no end: nobody finishes on a circuit, and racers can always join.
    pub const fn practice() -> Self {
        Self {
            laps: None,
            duration: None,
            tick_rate: 60,
            finish: Finish::Distance,
            ranking: Ranking::Road,
            max_skip: 0,
            skip_penalty: Time::ZERO,
            time_limit: None,
            elimination: false,
            winning_place: 1,
            countdown_millis: 0,
            timed_from_line: false,
            min_lap: Time::ZERO,
            record: None,
            pickups_each_lap: false,
            pickup_bonus: Time::ZERO,
            time_up: TimeUp::Flag,
            track_limits: None,
            first_pass_ends_lap: false,
            blue_flag_millis: 0,
        }
    }

    /// A race of so many laps, from 1 to a million. An open course has one, whatever the rules say.
    pub const fn laps(laps: u32) -> Self {
        Self { laps: Some(laps), ..Self::practice() }
    }

    /// A race in which the flag falls after so long, and everyone finishes the lap that they are on.
    /// [`time_up`](Self::time_up) has other endings.
    pub const fn timed(seconds: f64) -> Self {
        Self::practice().duration(seconds)
    }

    /// A session of so long, ranked by each racer's best valid lap. Out laps are not timed, and a timed lap that is
    /// under way when time is up is completed.
    pub const fn qualifying(seconds: f64) -> Self {
        Self::timed(seconds).ranking(Ranking::BestLap).timed_from_line(true)
    }

    /// Makes a race of laps a [timed](Self::timed) one too: it ends by whichever comes first.
    pub const fn duration(self, seconds: f64) -> Self {
        Self { duration: Some(duration(seconds)), ..self }
    }

    /// How a timed race ends.
    pub const fn time_up(self, time_up: TimeUp) -> Self {
        Self { time_up, ..self }
    }

    /// Steps a second, from 1 to 10,000. The default is 60.
    pub const fn tick_rate(self, tick_rate: u32) -> Self {
        Self { tick_rate, ..self }
    }

    /// When racers other than the leader finish.
    pub const fn finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    /// What racers are ranked by.
    pub const fn ranking(self, ranking: Ranking) -> Self {
        Self { ranking, ..self }
    }

    /// Lets a racer leave out up to so many required gates in a row: never the finish line, nor half of a circuit's.
    pub const fn max_skip(self, max_skip: u32) -> Self {
        Self { max_skip, ..self }
    }

    /// The penalty for each gate that is skipped.
    pub const fn skip_penalty(self, seconds: f64) -> Self {
        Self { skip_penalty: duration(seconds), ..self }
    }

    /// Holds racers to the road and so far beyond its edges. Going further, or skipping a gate, makes a lap invalid, and
    /// gaining time by it costs a penalty.
    pub const fn track_limits(self, margin: f32) -> Self {
        Self { track_limits: Some(Margin(margin + 0.0)), ..self }
    }

    /// Shows a racer a blue flag when one that is lapping it is so close behind: at most a minute, and 0 for never.
    pub const fn blue_flags(self, seconds: f64) -> Self {
        Self {
            blue_flag_millis: if seconds >= 0.0 { (seconds * 1000.0 + 0.5) as u16 } else { u16::MAX },
            ..self
        }
    }

    /// Retires whoever is still racing so long after the start signal.
    pub const fn time_limit(self, seconds: f64) -> Self {
        Self { time_limit: Some(duration(seconds)), ..self }
    }

    /// Sees to it that the race ends, whoever gets stuck. Unless it has a [time limit](Self::time_limit) or is practice,
    /// it gets one of five times what a racer that needs `slowest_lap` seconds for a lap would take, and two minutes.
    pub fn generous_time_limit(self, slowest_lap: f64) -> Self {
        let (seconds, laps) = match (self.time_limit, self.duration, self.laps) {
            (None, Some(duration), _) => (duration.seconds(), 1),
            (None, None, Some(laps)) => (0.0, laps),
            _ => return self,
        };
        let generous = seconds + GRACE + ALLOWANCE * slowest_lap * f64::from(laps);
        self.time_limit(if generous > MAX_TIME.seconds() { MAX_TIME.seconds() } else { generous })
    }

    /// When all but one have completed a lap, that one is out. There can be no time penalties.
    pub const fn elimination(self, elimination: bool) -> Self {
        Self { elimination, ..self }
    }

    /// The worst place that still wins. The default is 1.
    pub const fn winning_place(self, place: usize) -> Self {
        Self { winning_place: if place < MAX_RACERS { place } else { MAX_RACERS } as u16, ..self }
    }

    /// Time before the start signal, to the nearest tick and at most a day. Racers may move in it, but nothing is
    /// timed or collected.
    pub const fn countdown(self, seconds: f64) -> Self {
        Self {
            countdown_millis: if seconds >= 0.0 { (seconds * 1000.0 + 0.5) as u32 } else { u32::MAX },
            ..self
        }
    }

    /// Starts each racer's clock when it first crosses the line, in place of at the start signal. What it drives
    /// before that is an out lap.
    pub const fn timed_from_line(self, timed_from_line: bool) -> Self {
        Self { timed_from_line, ..self }
    }

    /// On a circuit of beams: racers that [enter](super::Entry::new) with no position start just past the line, so that
    /// their first pass ends lap 1. Otherwise it starts it.
    pub const fn first_pass_ends_lap(self, first_pass_ends_lap: bool) -> Self {
        Self { first_pass_ends_lap, ..self }
    }

    /// Ignores a reported crossing that would end a lap shorter than this, as a bounce of the beam.
    pub const fn min_lap(self, seconds: f64) -> Self {
        Self { min_lap: duration(seconds), ..self }
    }

    /// The chrono to beat.
    pub const fn record(self, seconds: f64) -> Self {
        Self { record: Some(duration(seconds)), ..self }
    }

    /// Lets each racer collect each pickup once a lap, in place of once in the race.
    pub const fn pickups_each_lap(self, pickups_each_lap: bool) -> Self {
        Self { pickups_each_lap, ..self }
    }

    /// Comes off the chrono of a finisher that left no pickup behind.
    pub const fn pickup_bonus(self, seconds: f64) -> Self {
        Self { pickup_bonus: duration(seconds), ..self }
    }

    /// Checks the rules as [`Race::new`](super::Race::new) does.
    ///
    /// # Errors
    /// Names a rule that is out of range, or two that contradict each other.
    pub fn validate(&self) -> Result<(), RaceError> {
        let fits = |time: Time| (Time::ZERO..=MAX_TIME).contains(&time);
        let positive = |time: Option<Time>| time.is_none_or(|time| time > Time::ZERO && fits(time));
        let check =
            |rule: &'static str, holds: bool| if holds { Ok(()) } else { Err(RaceError::BadRule(rule)) };

        check("laps", self.laps.is_none_or(|laps| (1..=MAX_LAPS).contains(&laps)))?;
        check("timed", positive(self.duration))?;
        check("tick_rate", is_tick_rate(self.tick_rate))?;
        check("skip_penalty", fits(self.skip_penalty))?;
        check("time_limit", positive(self.time_limit))?;
        check("winning_place", self.winning_place >= 1)?;
        check("countdown", self.countdown_millis <= MAX_COUNTDOWN_MILLIS)?;
        check("min_lap", fits(self.min_lap))?;
        check("record", self.record.is_none_or(fits))?;
        check("pickup_bonus", fits(self.pickup_bonus))?;
        check("track_limits", self.track_limits.is_none_or(|margin| is_extent(margin.0)))?;
        check("blue_flags", self.blue_flag_millis <= MAX_BLUE_FLAG_MILLIS)?;
        self.contradiction().map_or(Ok(()), Err)
    }

    fn contradiction(&self) -> Option<RaceError> {
        let (by_lap, ends_otherwise) = (self.ranking == Ranking::BestLap, self.time_up != TimeUp::Flag);
        let is_cut_short = self.time_limit.is_some() && self.time_limit < self.duration;
        let (one, other) = match () {
            () if self.elimination && self.skip_penalty > Time::ZERO => {
                return Some(RaceError::PenaltyInElimination);
            }
            () if self.elimination && self.track_limits.is_some() => ("elimination", "track_limits"),
            () if by_lap && self.elimination => ("qualifying", "elimination"),
            () if by_lap && self.blue_flag_millis > 0 => ("qualifying", "blue_flags"),
            () if by_lap && self.time_up == TimeUp::LeaderFirst => ("qualifying", "time_up"),
            () if ends_otherwise && self.duration.is_none() => {
                (if self.laps.is_some() { "laps" } else { "practice" }, "time_up")
            }
            () if ends_otherwise && is_cut_short => ("time_limit", "time_up"),
            () if self.first_pass_ends_lap && self.timed_from_line => {
                ("first_pass_ends_lap", "timed_from_line")
            }
            () => return None,
        };
        Some(RaceError::Contradiction(one, other))
    }

    /// Whether leaving a gate out makes a lap invalid.
    pub(super) fn voids_shortcuts(&self) -> bool {
        self.track_limits.is_some() || self.ranking == Ranking::BestLap
    }

    /// After this nothing happens on the road.
    pub(super) fn deadline(&self) -> Option<Time> {
        if self.time_up.is_hard_stop() { self.duration } else { self.time_limit }
    }
}

/// Three laps.
impl Default for Rules {
    fn default() -> Self {
        Self::laps(3)
    }
}

pub(super) fn is_tick_rate(tick_rate: u32) -> bool {
    (1..=MAX_TICK_RATE).contains(&tick_rate)
}
