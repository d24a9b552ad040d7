//! The settings of a race.

use chicane::{Finish, Ranking, Rules, Time, TimeUp};

use crate::border::{Import, check_reserved, choose, number_of, require};
use crate::result::{ChicaneResult, Outcome, call};

/// When racers other than the leader finish.
#[repr(C)]
pub enum ChicaneFinish {
    /// Everyone drives every lap.
    Distance = 0,
    /// Once the first racer has done the distance, everyone finishes at the end of the lap that they are on.
    Flag = 1,
}

/// What racers are ranked by.
#[repr(C)]
pub enum ChicaneRanking {
    /// Laps and gates, and then the distance along the road.
    Road = 0,
    /// Laps and gates, and then the distance straight from the last gate. Driving away from the course fools it.
    Gate = 1,
    /// The best valid lap, as in qualifying.
    BestLap = 2,
}

/// How a timed race ends.
#[repr(C)]
pub enum ChicaneTimeUp {
    /// The flag falls, and everyone finishes the lap that they are on.
    Flag = 0,
    /// The flag falls when the leader next completes a lap.
    LeaderFirst = 1,
    /// Everyone stops. They rank by laps, and then by their time at the end of the last of those.
    StopByTime = 2,
    /// Everyone stops. They rank by laps, and then by how far they have got.
    StopByProgress = 3,
}

/// In the order of the enums above.
const FINISHES: [Finish; 2] = [Finish::Distance, Finish::Flag];
const RANKINGS: [Ranking; 3] = [Ranking::Road, Ranking::Gate, Ranking::BestLap];
const TIME_UPS: [TimeUp; 4] = [TimeUp::Flag, TimeUp::LeaderFirst, TimeUp::StopByTime, TimeUp::StopByProgress];

/// The settings of a race.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ChicaneRules {
    /// Seconds after which the flag falls.
    pub timed: f64,
    /// The penalty for each gate that is skipped.
    pub skip_penalty: f64,
    /// Retires whoever is still racing so long after the start signal.
    pub time_limit: f64,
    /// Time before the start signal, in which nothing is timed or collected.
    pub countdown: f64,
    /// A reported crossing that would end a shorter lap is ignored, as a bounce of the beam.
    pub min_lap: f64,
    /// The chrono to beat.
    pub record: f64,
    /// Comes off the chrono of a finisher that left no pickup behind.
    pub pickup_bonus: f64,
    /// From 1 to a million. An open course has one, whatever this says.
    pub laps: u32,
    /// Steps a second, from 1 to 10,000 (60).
    pub tick_rate: u32,
    /// A `ChicaneFinish`.
    pub finish: u32,
    /// A `ChicaneRanking`.
    pub ranking: u32,
    /// How many required gates in a row a racer may leave out.
    pub max_skip: u32,
    /// The worst place that still wins (1).
    pub winning_place: u32,
    /// Whether the race is over so many laps.
    pub has_laps: bool,
    /// Whether it is over so much time. With neither, it is practice; with both, whichever comes first ends it.
    pub has_timed: bool,
    /// Whether there is a time limit.
    pub has_time_limit: bool,
    /// Whether there is a record.
    pub has_record: bool,
    /// When all but one have completed a lap, that one is out.
    pub elimination: bool,
    /// Starts each racer's clock when it first crosses the line.
    pub timed_from_line: bool,
    /// Lets each racer collect each pickup once a lap, in place of once in the race.
    pub pickups_each_lap: bool,
    /// Shows a racer a blue flag when one that is lapping it is so close behind: at most a minute, and 0 for never.
    pub blue_flags: f64,
    /// A `ChicaneTimeUp`.
    pub time_up: u32,
    /// How far beyond the road's edge a lap becomes invalid, and a gain is penalised.
    pub track_limits: f32,
    /// Whether there are track limits.
    pub has_track_limits: bool,
    /// On a circuit of beams, the first pass ends lap 1. Otherwise it starts it.
    pub first_pass_ends_lap: bool,
    reserved: [u64; 10],
}

/// Laps with no end.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_rules_practice() -> ChicaneRules {
    Rules::practice().into()
}

/// A race of so many laps.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_rules_laps(laps: u32) -> ChicaneRules {
    ChicaneRules { laps, has_laps: true, ..chicane_rules_practice() }
}

/// A race in which the flag falls after so long, and everyone finishes the lap that they are on.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_rules_timed(seconds: f64) -> ChicaneRules {
    ChicaneRules { timed: seconds, has_timed: true, ..chicane_rules_practice() }
}

/// A session of so long, ranked by each racer's best valid lap.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_rules_qualifying(seconds: f64) -> ChicaneRules {
    ChicaneRules { timed: seconds, ..Rules::qualifying(1.0).into() }
}

/// Sees to it that a race ends. Rules with no time limit, but for practice, get one that is ample for a racer
/// that needs `slowest_lap` seconds for a lap.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_rules_generous_time_limit(
    rules: Option<&mut ChicaneRules>,
    slowest_lap: f64,
) -> ChicaneResult {
    call(|| {
        require!(rules);
        let limit = rules.import()?.generous_time_limit(slowest_lap);
        limit.validate()?;
        (rules.time_limit, rules.has_time_limit) = seconds_of(limit.get_time_limit());
        Ok(())
    })
}

/// Checks rules as making a race would.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_rules_validate(rules: Option<&ChicaneRules>) -> ChicaneResult {
    call(|| {
        require!(rules);
        Ok(rules.import()?.validate()?)
    })
}

fn seconds_of(time: Option<Time>) -> (f64, bool) {
    (time.map_or(0.0, Time::seconds), time.is_some())
}

impl From<Rules> for ChicaneRules {
    fn from(rules: Rules) -> Self {
        let [(timed, has_timed), (time_limit, has_time_limit), (record, has_record)] =
            [rules.get_duration(), rules.get_time_limit(), rules.get_record()].map(seconds_of);
        Self {
            timed,
            has_timed,
            time_limit,
            has_time_limit,
            record,
            has_record,
            laps: rules.get_laps().unwrap_or_default(),
            has_laps: rules.get_laps().is_some(),
            track_limits: rules.get_track_limits().unwrap_or_default(),
            has_track_limits: rules.get_track_limits().is_some(),
            skip_penalty: rules.get_skip_penalty().seconds(),
            countdown: rules.get_countdown().seconds(),
            min_lap: rules.get_min_lap().seconds(),
            pickup_bonus: rules.get_pickup_bonus().seconds(),
            blue_flags: rules.get_blue_flags().seconds(),
            tick_rate: rules.get_tick_rate(),
            max_skip: rules.get_max_skip(),
            elimination: rules.get_elimination(),
            timed_from_line: rules.get_timed_from_line(),
            pickups_each_lap: rules.get_pickups_each_lap(),
            first_pass_ends_lap: rules.get_first_pass_ends_lap(),

            winning_place: rules.get_winning_place() as u32,
            finish: number_of(&FINISHES, rules.get_finish()),
            ranking: number_of(&RANKINGS, rules.get_ranking()),
            time_up: number_of(&TIME_UPS, rules.get_time_up()),
            reserved: Default::default(),
        }
    }
}

impl Import for ChicaneRules {
    type Native = Rules;

    fn import(&self) -> Outcome<Rules> {
        check_reserved(&self.reserved, "ChicaneRules")?;
        let rules = if self.has_laps { Rules::laps(self.laps) } else { Rules::practice() };
        let rules = if self.has_timed { rules.duration(self.timed) } else { rules };
        let rules = if self.has_track_limits { rules.track_limits(self.track_limits) } else { rules };
        let rules = if self.has_time_limit { rules.time_limit(self.time_limit) } else { rules };
        let rules = if self.has_record { rules.record(self.record) } else { rules };
        Ok(rules
            .tick_rate(self.tick_rate)
            .finish(choose(&FINISHES, self.finish, "finish")?)
            .ranking(choose(&RANKINGS, self.ranking, "ranking")?)
            .time_up(choose(&TIME_UPS, self.time_up, "time_up")?)
            .blue_flags(self.blue_flags)
            .first_pass_ends_lap(self.first_pass_ends_lap)
            .max_skip(self.max_skip)
            .skip_penalty(self.skip_penalty)
            .elimination(self.elimination)
            .winning_place(self.winning_place as usize)
            .countdown(self.countdown)
            .timed_from_line(self.timed_from_line)
            .min_lap(self.min_lap)
            .pickups_each_lap(self.pickups_each_lap)
            .pickup_bonus(self.pickup_bonus))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_are_the_librarys() {
        assert_eq!(chicane_rules_practice().import().unwrap(), Rules::practice());
        assert_eq!(chicane_rules_laps(5).import().unwrap(), Rules::laps(5));
        assert_eq!(chicane_rules_timed(90.0).import().unwrap(), Rules::timed(90.0));
    }

    #[test]
    fn every_setting_arrives() {
        let mut rules = chicane_rules_laps(2);
        (rules.finish, rules.ranking) = (ChicaneFinish::Flag as u32, ChicaneRanking::Gate as u32);
        (rules.tick_rate, rules.max_skip, rules.winning_place) = (30, 3, 4);
        (rules.skip_penalty, rules.countdown, rules.min_lap, rules.pickup_bonus) = (5.0, 6.0, 7.0, 8.0);
        (rules.time_limit, rules.has_time_limit, rules.record, rules.has_record) = (9.0, true, 1.0, true);
        (rules.elimination, rules.timed_from_line, rules.pickups_each_lap) = (true, true, true);

        let expected = Rules::laps(2).finish(Finish::Flag).ranking(Ranking::Gate).tick_rate(30).max_skip(3);
        let expected = expected.winning_place(4).skip_penalty(5.0).countdown(6.0).min_lap(7.0);
        let expected = expected.pickup_bonus(8.0).time_limit(9.0).record(1.0).elimination(true);
        let expected = expected.timed_from_line(true).pickups_each_lap(true);
        assert_eq!(rules.import().unwrap(), expected);

        let all = expected.duration(70.0).time_up(TimeUp::StopByTime).track_limits(2.0).blue_flags(1.5);
        for rules in [all, all.first_pass_ends_lap(true).ranking(Ranking::BestLap)] {
            assert_eq!(ChicaneRules::from(rules).import().unwrap(), rules);
        }
    }
}
