//! The settings of a race.

mod table;

pub use table::Rules;

use super::{Finish, RaceError, Ranking, TimeUp};
use crate::Time;

/// The most racers that a race can hold.
pub const MAX_RACERS: usize = 256;

/// The longest race, and the most that any duration or a racer's penalties can come to: 100 days.
pub const MAX_TIME: Time = Time::from_millis(100 * 86_400_000);

/// A generous time limit is so many times what racers should need, and so many seconds more.
const ALLOWANCE: f64 = 5.0;
const GRACE: f64 = 120.0;

const MAX_TICK_RATE: u32 = 10_000;

/// NaN becomes a negative time, which validation then names.
pub(super) const fn duration(seconds: f64) -> Time {
    if seconds >= 0.0 { Time::from_seconds(seconds) } else { Time(-1) }
}

impl Rules {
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

    /// Sees to it that the race ends, whoever gets stuck. Unless it has a [time limit](#structfield.time_limit) or is practice,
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

    /// Checks the rules as [`Race::new`](super::Race::new) does.
    ///
    /// # Errors
    /// Names a rule that is out of range, or two that contradict each other.
    pub fn validate(&self) -> Result<(), RaceError> {
        self.check_ranges()?;
        self.contradiction().map_or(Ok(()), Err)
    }

    fn contradiction(&self) -> Option<RaceError> {
        let (by_lap, ends_otherwise) = (self.ranking == Ranking::BestLap, self.time_up != TimeUp::Flag);
        let is_cut_short = self.time_limit.is_some() && self.time_limit < self.duration;
        let (one, other) = match () {
            () if self.allow_cuts && self.track_limits.is_some() => ("allow_cuts", "track_limits"),
            () if by_lap && self.elimination => ("qualifying", "elimination"),
            () if by_lap && self.blue_flags > Time::ZERO => ("qualifying", "blue_flags"),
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

    /// Where only laps count, or each clock starts at the line, a head start gains nothing.
    pub(super) fn punishes_false_starts(&self) -> bool {
        !(self.allow_false_starts || self.timed_from_line || self.is_session())
    }

    /// Whether it is qualifying or practice, in which only whole laps matter.
    pub(crate) fn is_session(&self) -> bool {
        self.ranking == Ranking::BestLap
            || (self.laps.is_none() && self.duration.is_none() && !self.elimination)
    }

    /// Whether the flag or the clock ends the race, so that laps rank a racer even if it was not there at the end.
    pub(super) fn ranks_by_laps_done(&self) -> bool {
        let has_flag = self.duration.is_some() || (self.finish == Finish::Flag && self.laps.is_some());
        has_flag && !self.elimination && self.ranking != Ranking::BestLap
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
