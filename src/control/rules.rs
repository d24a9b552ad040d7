//! The settings of race control.

use super::ControlError;
use super::pit_lane::PitLane;
use crate::geometry::is_extent;
use crate::setters::{optional_setters, setters};
use crate::stored::settings::stored_settings;
use crate::track::TrackView;
use crate::{Ranking, Rules, Time};

/// The most laps in a row that qualifying can go by.
pub(super) const MAX_BEST_OF: usize = 10;
const MAX_STOPS: u32 = 1000;
/// Seconds.
pub(super) const LONGEST_STOP: f32 = 3600.0;
const SHORTEST_COUNTDOWN: Time = Time::from_millis(1000);

/// The rules that [`RaceControl`](crate::RaceControl) adds to a race's own. Speeds are in the track's units a second.
///
/// ```
/// let rules = chicane::ControlRules::new().rolling_start(25.0).pit_limit(22.0).stops(1).pit_window(8, 14);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ControlRules {
    /// How many pit stops each racer has to make.
    pub stops: u32,
    /// Seconds for which a mandatory stop has to last, and for which drivers stand. The default is 0: coming to rest will do.
    pub stop_time: f32,
    /// The first lap on which a racer may enter the pit lane for a mandatory stop, from 1.
    pub window_opens: u32,
    /// The last such lap.
    pub window_closes: Option<u32>,
    /// The highest speed in a pit lane.
    pub pit_limit: Option<f32>,
    /// The field follows its leader at this speed, and the start signal comes as that one reaches the line.
    pub rolling_start: Option<f32>,
    /// The field drives a lap at this speed and returns to the grid. Then the countdown runs.
    pub formation_lap: Option<f32>,
    /// Qualifying ranks by the best so many valid laps in a row, from 1 to 10.
    pub best_of: u32,
}

stored_settings! {
    ControlRules;
    version 3 {
        stops: u32, stop_time: f32, window_opens: u32, window_closes: Option<u32>, pit_limit: Option<f32>,
        rolling_start: Option<f32>, formation_lap: Option<f32>, best_of: u32,
    }
}

impl ControlRules {
    /// No rules. Pit stops are still counted, and flags, classes and penalties to serve still work.
    pub const fn new() -> Self {
        Self {
            stops: 0,
            stop_time: 0.0,
            window_opens: 1,
            window_closes: None,
            pit_limit: None,
            rolling_start: None,
            formation_lap: None,
            best_of: 1,
        }
    }

    setters! { stops: u32, stop_time: f32, best_of: u32 }
    optional_setters! { pit_limit: f32, rolling_start: f32, formation_lap: f32 }

    /// Sets the first and the last lap for mandatory stops.
    #[must_use]
    pub const fn pit_window(self, opens: u32, closes: u32) -> Self {
        Self { window_opens: opens, window_closes: Some(closes), ..self }
    }

    /// Checks them, and against a race's rules. What they need of the track waits for [`RaceControl::new`](crate::RaceControl::new).
    ///
    /// # Errors
    /// Names a rule that is out of range, or two that contradict each other.
    pub fn validate(&self, rules: Rules) -> Result<(), ControlError> {
        self.check_ranges()?;
        let (has_stops, has_countdown) = (self.stops > 0, rules.countdown >= SHORTEST_COUNTDOWN);
        let has_window = self.window_opens > 1 || self.window_closes.is_some();
        let is_qualifying = rules.ranking == Ranking::BestLap;
        let start = self.start().map(|(name, _)| name);
        let (one, other) = match start {
            Some(_) if self.rolling_start.is_some() && self.formation_lap.is_some() => {
                ("rolling_start", "formation_lap")
            }
            Some(start) if is_qualifying => (start, "qualifying"),
            Some(start) if !has_countdown => {
                return Err(ControlError::Needs(start, "a `countdown` of 1 s or more"));
            }
            _ if self.best_of > 1 && !is_qualifying => {
                return Err(ControlError::Needs("best_of", "`qualifying`"));
            }
            _ if rules.laps.is_some_and(|laps| laps < self.best_of) => ("best_of", "laps"),
            _ if has_window && !has_stops => return Err(ControlError::Needs("pit_window", "`stops`")),
            _ if has_stops && rules.is_session() => {
                ("stops", if is_qualifying { "qualifying" } else { "practice" })
            }
            _ if has_stops && rules.elimination => ("stops", "elimination"),
            _ if self.stops > self.chances(u32::MAX) => ("stops", "pit_window"),
            _ => return Ok(()),
        };
        Err(ControlError::Contradiction(one, other))
    }

    pub(super) fn check_ranges(&self) -> Result<(), ControlError> {
        ControlError::first_bad(&[
            ("stops", self.stops <= MAX_STOPS),
            ("stop_time", (0.0..=LONGEST_STOP).contains(&self.stop_time)),
            (
                "pit_window",
                self.window_opens >= 1 && self.window_closes.is_none_or(|lap| lap >= self.window_opens),
            ),
            ("pit_limit", self.pit_limit.is_none_or(is_speed)),
            ("rolling_start", self.rolling_start.is_none_or(is_speed)),
            ("formation_lap", self.formation_lap.is_none_or(is_speed)),
            ("best_of", (1..=MAX_BEST_OF as u32).contains(&self.best_of)),
        ])
    }

    pub(super) fn check_track(
        &self,
        track: TrackView<'_>,
        lane: Option<&PitLane>,
        rules: &Rules,
    ) -> Result<(), ControlError> {
        if let Some((start, speed)) = self.start() {
            check_pace(track, start, speed, self.formation_lap.is_some())?;
        }
        let last_lap = if track.is_closed() { rules.laps.unwrap_or(u32::MAX) } else { 1 };
        match lane {
            None if self.stops > 0 => Err(ControlError::no_pit_lane("stops")),
            None if self.pit_limit.is_some() => Err(ControlError::no_pit_lane("pit_limit")),
            Some(lane) if self.stops > self.chances(lane.last_chance(last_lap)) => {
                Err(ControlError::Contradiction(
                    if self.window_opens > 1 { "pit_window" } else { "stops" },
                    "laps",
                ))
            }
            _ => Ok(()),
        }
    }

    /// The first rule that takes positions to enforce.
    pub(super) fn needing_positions(&self) -> Option<&'static str> {
        let pit_rule = (self.stops > 0).then_some("stops").or(self.pit_limit.map(|_| "pit_limit"));
        pit_rule.or(self.start().map(|(name, _)| name))
    }

    /// The rule by which the field drives before the start, and its speed.
    pub(super) fn start(&self) -> Option<(&'static str, f32)> {
        let rolling = self.rolling_start.map(|speed| ("rolling_start", speed));
        rolling.or(self.formation_lap.map(|speed| ("formation_lap", speed)))
    }

    pub(super) fn is_in_window(&self, lap: u32) -> bool {
        (self.window_opens..=self.window_closes.unwrap_or(u32::MAX)).contains(&lap)
    }

    /// How many laps of the window there are, up to the `last`.
    fn chances(&self, last: u32) -> u32 {
        self.window_closes.unwrap_or(last).min(last).saturating_sub(self.window_opens - 1)
    }
}

impl Default for ControlRules {
    fn default() -> Self {
        Self::new()
    }
}

pub(super) fn is_speed(speed: f32) -> bool {
    is_extent(speed) && speed > 0.0
}

/// Whether a field can follow its leader round a track at a speed.
pub(super) fn check_pace(
    track: TrackView<'_>,
    rule: &'static str,
    speed: f32,
    needs_circuit: bool,
) -> Result<(), ControlError> {
    let lack = match () {
        () if !track.has_road() => "a track with a road",
        () if needs_circuit && !track.is_closed() => "a circuit, and this is an open course",
        () if track.jumps().any(|jump| jump.speed > speed) => "a speed that clears the track's jumps",
        () => return Ok(()),
    };
    Err(ControlError::Needs(rule, lack))
}
