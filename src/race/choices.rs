//! The choices among which rules pick one.

use serde::{Deserialize, Serialize};

/// When racers other than the leader finish.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Finish {
    /// Everyone drives every lap.
    #[default]
    Distance,
    /// Once the first racer has done the distance, everyone finishes at the end of the lap that they are on.
    Flag,
}

impl Finish {
    /// `distance` or `flag`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Distance => "distance",
            Self::Flag => "flag",
        }
    }
}

/// What racers are ranked by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ranking {
    /// Laps and gates, and then the distance along the road.
    #[default]
    Road,
    /// Laps and gates, and then the distance straight from the last gate. This is the classic shortcut, and driving
    /// away from the course fools it.
    Gate,
    /// The best valid lap, as in [qualifying](super::Rules::qualifying).
    BestLap,
}

impl Ranking {
    /// `road`, `gate` or `best_lap`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Road => "road",
            Self::Gate => "gate",
            Self::BestLap => "best_lap",
        }
    }
}

/// How a [timed](super::Rules::timed) race ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TimeUp {
    /// The flag falls, and everyone finishes the lap that they are on.
    #[default]
    Flag,
    /// The flag falls when the leader next completes a lap.
    LeaderFirst,
    /// Everyone stops. They rank by laps, and then by their time at the end of the last of those.
    StopByTime,
    /// Everyone stops. They rank by laps, and then by how far they have got.
    StopByProgress,
}

impl TimeUp {
    /// In snake case: `flag`, `leader_first` and so on.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Flag => "flag",
            Self::LeaderFirst => "leader_first",
            Self::StopByTime => "stop_by_time",
            Self::StopByProgress => "stop_by_progress",
        }
    }

    pub(super) const fn is_hard_stop(self) -> bool {
        matches!(self, Self::StopByTime | Self::StopByProgress)
    }
}
