//! The flags that set the rules, which `race` and `judge` share.

use chicane::{Finish, Ranking, Rules};
use clap::{ValueEnum, value_parser};

use crate::input::{not_negative, positive};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// The race's length; an open course has one lap
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(1..))]
    pub laps: u32,
    /// In place of a number of laps: the flag falls after this many seconds
    #[arg(long, value_name = "S", value_parser = positive, conflicts_with = "laps")]
    pub timed: Option<f64>,
    /// Steps a second
    #[arg(long, value_name = "HZ", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    pub tick_rate: u32,
    /// How many required gates in a row a racer may leave out
    #[arg(long, value_name = "N", default_value_t = 0)]
    max_skip: u32,
    /// Seconds added for each gate left out
    #[arg(long, value_name = "S", default_value_t = 0.0, value_parser = not_negative)]
    skip_penalty: f64,
    /// When racers other than the leader finish
    #[arg(long, value_enum, default_value = "distance")]
    finish: FinishFlag,
    /// The last racer to complete each lap is out
    #[arg(long)]
    eliminate: bool,
    /// Retire whoever is left after this many seconds
    #[arg(long, value_name = "S", value_parser = positive)]
    pub time_limit: Option<f64>,
    /// How racers between the same two gates are ranked
    #[arg(long, value_enum, default_value = "road")]
    ranking: RankingFlag,
    /// The chrono to beat, in seconds
    #[arg(long, value_name = "S", value_parser = not_negative)]
    record: Option<f64>,
    /// Seconds off the chrono for collecting every pickup
    #[arg(long, value_name = "S", default_value_t = 0.0, value_parser = not_negative)]
    pickup_bonus: f64,
    /// Pickups come back on each lap
    #[arg(long)]
    pickups_each_lap: bool,
    /// Start each racer's clock when it first crosses the line
    #[arg(long)]
    timed_from_line: bool,
    /// The worst place that still wins
    #[arg(long, value_name = "N", default_value_t = 1)]
    winning_place: usize,
}

#[derive(Clone, Copy, ValueEnum)]
enum FinishFlag {
    /// Everyone drives every lap
    Distance,
    /// Everyone ends the lap that they are on
    Flag,
}

#[derive(Clone, Copy, ValueEnum)]
enum RankingFlag {
    /// By distance along the road
    Road,
    /// By distance straight from the last gate
    Gate,
}

impl RuleFlags {
    pub fn rules(&self) -> Rules {
        let finish = match self.finish {
            FinishFlag::Distance => Finish::Distance,
            FinishFlag::Flag => Finish::Flag,
        };
        let ranking = match self.ranking {
            RankingFlag::Road => Ranking::Road,
            RankingFlag::Gate => Ranking::Gate,
        };
        let rules = (self.timed.map_or(Rules::laps(self.laps), Rules::timed))
            .tick_rate(self.tick_rate)
            .max_skip(self.max_skip)
            .skip_penalty(self.skip_penalty)
            .finish(finish)
            .elimination(self.eliminate)
            .ranking(ranking)
            .pickup_bonus(self.pickup_bonus)
            .pickups_each_lap(self.pickups_each_lap)
            .timed_from_line(self.timed_from_line)
            .winning_place(self.winning_place);
        let rules = self.time_limit.map_or(rules, |seconds| rules.time_limit(seconds));
        self.record.map_or(rules, |seconds| rules.record(seconds))
    }
}
