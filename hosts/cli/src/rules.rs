//! The flags that set the rules, which `race` and `judge` share.

use anyhow::{Context, Result};
use chicane::{Finish, Race, RacerId, Ranking, Rules, TimeUp};
use chicane_files::plain;
use clap::{ValueEnum, value_parser};

use crate::flags::{not_negative, positive};

const TICK_RATE: u32 = 60;

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// The race's length; an open course has one lap
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(1..))]
    laps: u32,
    /// In place of a number of laps: the flag falls after this many seconds
    #[arg(long, value_name = "S", value_parser = positive, group = "clock", conflicts_with = "laps")]
    timed: Option<f64>,
    /// How a timed race ends
    #[arg(long, value_name = "HOW", value_enum, default_value = "flag", requires = "clock")]
    time_up: TimeUpFlag,
    /// In place of a race: a session of this many seconds, ranked by best valid lap
    #[arg(long, value_name = "S", value_parser = positive, group = "clock", conflicts_with_all = ["laps", "ranking", "finish"])]
    pub qualifying: Option<f64>,
    /// Steps a second [default: 60, or what a trace states]
    #[arg(long, value_name = "HZ", value_parser = value_parser!(u32).range(1..))]
    pub tick_rate: Option<u32>,
    /// How many required gates in a row a racer may leave out
    #[arg(long, value_name = "N", default_value_t = 0)]
    max_skip: u32,
    /// Seconds added for each gate left out
    #[arg(long, value_name = "S", default_value_t = 0.0, value_parser = not_negative)]
    skip_penalty: f64,
    /// Let racers gain time off the road and by teleports
    #[arg(long, conflicts_with = "track_limits")]
    allow_cuts: bool,
    /// Metres beyond the road's edge at which a lap is invalid, even with no gain
    #[arg(long, value_name = "M", value_parser = not_negative)]
    track_limits: Option<f64>,
    /// Warn a racer when one that is lapping it is this many seconds behind
    #[arg(long, value_name = "S", default_value_t = 0.0, value_parser = not_negative)]
    blue_flags: f64,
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
    /// End the race when this racer's race ends, and estimate the others' times
    #[arg(long, value_name = "RACER", conflicts_with_all = ["eliminate", "qualifying"])]
    end_with: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum TimeUpFlag {
    /// Everyone ends the lap that they are on
    Flag,
    /// The same, once the leader has
    LeaderFirst,
    /// Everyone stops; rank by laps, then by time
    StopByTime,
    /// Everyone stops; rank by laps, then by progress
    StopByProgress,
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
        let time_up = match self.time_up {
            TimeUpFlag::Flag => TimeUp::Flag,
            TimeUpFlag::LeaderFirst => TimeUp::LeaderFirst,
            TimeUpFlag::StopByTime => TimeUp::StopByTime,
            TimeUpFlag::StopByProgress => TimeUp::StopByProgress,
        };
        let race = (self.timed.map_or(Rules::laps(self.laps), Rules::timed))
            .ranking(ranking)
            .timed_from_line(self.timed_from_line);
        let rules = (self.qualifying.map_or(race, Rules::qualifying))
            .time_up(time_up)
            .blue_flags(self.blue_flags)
            .tick_rate(self.tick_rate.unwrap_or(TICK_RATE))
            .max_skip(self.max_skip)
            .skip_penalty(self.skip_penalty)
            .allow_cuts(self.allow_cuts)
            .finish(finish)
            .elimination(self.eliminate)
            .pickup_bonus(self.pickup_bonus)
            .pickups_each_lap(self.pickups_each_lap)
            .winning_place(self.winning_place);
        let rules = self.time_limit.map_or(rules, |seconds| rules.time_limit(seconds));
        let rules = self.track_limits.map_or(rules, |margin| rules.track_limits(margin as f32));
        self.record.map_or(rules, |seconds| rules.record(seconds))
    }

    /// The racer with whose race the whole race ends. `names` are in order of entry.
    pub fn last_needed(&self, names: &[String]) -> Result<Option<RacerId>> {
        let find = |name: &String| {
            let index = names.iter().position(|other| other == name);
            index
                .map(RacerId::new)
                .with_context(|| format!("--end-with: there is no racer \"{}\"", plain(name)))
        };
        self.end_with.as_ref().map(find).transpose()
    }
}

/// Whether the race goes on, though that of the `last_needed` racer has ended.
pub fn can_end_early<const N: usize>(race: &Race<N>, last_needed: Option<RacerId>) -> bool {
    last_needed.and_then(|racer| race.status(racer)).is_some_and(|status| !status.is_running())
        && !race.is_over()
}
