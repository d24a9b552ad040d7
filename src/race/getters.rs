//! Reading rules back.

use super::{Finish, Ranking, Rules, TimeUp};
use crate::Time;

impl Rules {
    /// The race's length in laps, if it has one.
    pub fn get_laps(&self) -> Option<u32> {
        self.laps
    }

    /// See [`duration`](Self::duration).
    pub fn get_duration(&self) -> Option<Time> {
        self.duration
    }

    /// See [`time_up`](Self::time_up).
    pub fn get_time_up(&self) -> TimeUp {
        self.time_up
    }

    /// See [`tick_rate`](Self::tick_rate).
    pub fn get_tick_rate(&self) -> u32 {
        self.tick_rate
    }

    /// See [`finish`](Self::finish).
    pub fn get_finish(&self) -> Finish {
        self.finish
    }

    /// See [`ranking`](Self::ranking).
    pub fn get_ranking(&self) -> Ranking {
        self.ranking
    }

    /// See [`max_skip`](Self::max_skip).
    pub fn get_max_skip(&self) -> u32 {
        self.max_skip
    }

    /// See [`skip_penalty`](Self::skip_penalty).
    pub fn get_skip_penalty(&self) -> Time {
        self.skip_penalty
    }

    /// See [`track_limits`](Self::track_limits).
    pub fn get_track_limits(&self) -> Option<f32> {
        self.track_limits.map(|margin| margin.0)
    }

    /// See [`blue_flags`](Self::blue_flags).
    pub fn get_blue_flags(&self) -> Time {
        Time::from_millis(self.blue_flag_millis.into())
    }

    /// See [`time_limit`](Self::time_limit).
    pub fn get_time_limit(&self) -> Option<Time> {
        self.time_limit
    }

    /// See [`elimination`](Self::elimination).
    pub fn get_elimination(&self) -> bool {
        self.elimination
    }

    /// See [`winning_place`](Self::winning_place).
    pub fn get_winning_place(&self) -> usize {
        self.winning_place.into()
    }

    /// See [`countdown`](Self::countdown).
    pub fn get_countdown(&self) -> Time {
        Time::from_millis(self.countdown_millis.into())
    }

    /// See [`timed_from_line`](Self::timed_from_line).
    pub fn get_timed_from_line(&self) -> bool {
        self.timed_from_line
    }

    /// See [`first_pass_ends_lap`](Self::first_pass_ends_lap).
    pub fn get_first_pass_ends_lap(&self) -> bool {
        self.first_pass_ends_lap
    }

    /// See [`min_lap`](Self::min_lap).
    pub fn get_min_lap(&self) -> Time {
        self.min_lap
    }

    /// See [`record`](Self::record).
    pub fn get_record(&self) -> Option<Time> {
        self.record
    }

    /// See [`pickups_each_lap`](Self::pickups_each_lap).
    pub fn get_pickups_each_lap(&self) -> bool {
        self.pickups_each_lap
    }

    /// See [`pickup_bonus`](Self::pickup_bonus).
    pub fn get_pickup_bonus(&self) -> Time {
        self.pickup_bonus
    }
}
