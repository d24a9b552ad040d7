//! The race node's properties as rules. A number that is 0 or less is none.

use chicane::{Finish, Ranking, Rules, TimeUp};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Settings {
    laps: u32,
    duration: f64,
    time_up: TimeUp,
    qualifying: bool,
    finish: Finish,
    ranking: Ranking,
    countdown: f64,
    time_limit: f64,
    elimination: bool,
    timed_from_line: bool,
    winning_place: usize,
    has_track_limits: bool,
    track_limits: f32,
    max_skip: u32,
    skip_penalty: f64,
    blue_flags: f64,
    record: f64,
    pickup_bonus: f64,
    pickups_each_lap: bool,
    tick_rate: u32,
    pub slipstream: bool,
}

impl Settings {
    pub fn rules(&self) -> Rules {
        let rules = match self.laps {
            _ if self.qualifying => Rules::qualifying(self.duration),
            0 => Rules::practice().ranking(self.ranking).timed_from_line(self.timed_from_line),
            laps => Rules::laps(laps).ranking(self.ranking).timed_from_line(self.timed_from_line),
        };
        let optional = [
            (self.duration, Rules::duration as fn(_, _) -> _),
            (self.time_limit, Rules::time_limit),
            (self.record, Rules::record),
        ];
        let rules = optional
            .into_iter()
            .filter(|it| it.0 > 0.0)
            .fold(rules, |rules, (seconds, set)| set(rules, seconds));
        let rules = if self.has_track_limits { rules.track_limits(self.track_limits) } else { rules };
        rules
            .time_up(self.time_up)
            .finish(self.finish)
            .countdown(self.countdown)
            .elimination(self.elimination)
            .winning_place(self.winning_place)
            .max_skip(self.max_skip)
            .skip_penalty(self.skip_penalty)
            .blue_flags(self.blue_flags)
            .pickup_bonus(self.pickup_bonus)
            .pickups_each_lap(self.pickups_each_lap)
            .tick_rate(self.tick_rate)
    }
}
