//! The settings of a race.

use chicane::{Finish, Ranking, Rules};

use crate::border::{Import, check_reserved, out_of_range};
use crate::result::{ChicaneResult, Outcome};

/// When racers other than the leader finish.
#[repr(C)]
pub enum ChicaneFinish {
    /// Everyone drives every lap.
    Distance = 0,
    /// Once the first racer has done the distance, everyone finishes at the end of the lap that they are on.
    Flag = 1,
}

/// How the distance past the last gate is measured, for racers between the same two gates.
#[repr(C)]
pub enum ChicaneRanking {
    /// Along the road.
    Road = 0,
    /// Straight from the gate. Driving away from the course fools it.
    Gate = 1,
}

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
    /// Whether it is over so much time. With neither, it is practice.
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
    reserved: [u64; 13],
}

/// Laps with no end.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_rules_practice() -> ChicaneRules {
    ChicaneRules { tick_rate: 60, winning_place: 1, ..Default::default() }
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

impl Import for ChicaneRules {
    type Native = Rules;

    fn import(&self) -> Outcome<Rules> {
        check_reserved(&self.reserved, "ChicaneRules")?;
        let finish = [Finish::Distance, Finish::Flag].get(self.finish as usize);
        let ranking = [Ranking::Road, Ranking::Gate].get(self.ranking as usize);
        let rules = match (self.has_laps, self.has_timed) {
            (false, false) => Rules::practice(),
            (true, false) => Rules::laps(self.laps),
            (false, true) => Rules::timed(self.timed),
            (true, true) => return Err(ChicaneResult::BadArgument.because("a race has laps or is timed")),
        };
        let rules = if self.has_time_limit { rules.time_limit(self.time_limit) } else { rules };
        let rules = if self.has_record { rules.record(self.record) } else { rules };
        Ok(rules
            .tick_rate(self.tick_rate)
            .finish(*finish.ok_or_else(|| out_of_range("finish"))?)
            .ranking(*ranking.ok_or_else(|| out_of_range("ranking"))?)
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
        assert_eq!(rules.import().unwrap(), expected.timed_from_line(true).pickups_each_lap(true));
    }
}
