//! One racer's situation as plain data: what the referee tells a HUD or a driver.

use core::fmt;

use serde::{Deserialize, Serialize};

use crate::stored::settings::Mark;

/// A racer's handle: its index in the order of entry, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RacerId(u16);

impl RacerId {
    /// The racer that was entered after `index` others. Indices above 65,535 all name one unknown racer.
    pub const fn new(index: usize) -> Self {
        Self(if index > u16::MAX as usize { u16::MAX } else { index as u16 })
    }

    /// Where its position goes in a step, and where to find it in the host's own lists.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// No race has this many racers.
impl Mark for RacerId {
    fn mark(version: u8) -> Self {
        Self(0xfe00 + u16::from(version))
    }

    fn marked_version(&self) -> Option<u8> {
        self.0.wrapping_sub(Self::mark(0).0).try_into().ok()
    }
}

impl fmt::Display for RacerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "racer {}", self.0)
    }
}

/// Whether a racer is in the race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    /// The countdown is running.
    Waiting,
    /// Under way.
    #[default]
    Racing,
    /// It took the finish, or was classified where the race stopped.
    Finished,
    /// The host or the time limit took it out.
    Retired,
    /// It was last in a round of an elimination race.
    Eliminated,
}

impl Status {
    /// Whether its race has yet to end: it is waiting or racing.
    pub const fn is_running(self) -> bool {
        matches!(self, Self::Waiting | Self::Racing)
    }

    /// In lower case, as in the results: `racing`, `finished` and so on.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Racing => "racing",
            Self::Finished => "finished",
            Self::Retired => "retired",
            Self::Eliminated => "eliminated",
        }
    }
}

/// How far one racer is behind another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Gap {
    /// Along the road.
    pub distance: f64,
    /// How long ago the one in front was where the other is. In qualifying, between their best laps.
    pub seconds: f64,
    /// Whole laps of a circuit.
    pub laps: i32,
}

impl Gap {
    /// A gap of less than a lap.
    pub const fn new(distance: f64, seconds: f64) -> Self {
        Self { distance, seconds, laps: 0 }
    }
}

/// One racer's situation. A game with a lap counter of its own fills one in for its drivers.
///
/// ```
/// let mut standing = chicane::Standing::new();
/// (standing.place, standing.field) = (3, 8);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Whether it is in the race.
    pub status: Status,
    /// From 1.
    pub place: usize,
    /// How many racers there are.
    pub field: usize,
    /// The lap to show, from 1 to the last. It does not step back when the racer reverses over the line.
    pub lap: u32,
    /// Laps completed.
    pub laps: u32,
    /// Laps to complete, this one included. None in practice, and in a timed race until the flag falls.
    pub laps_left: Option<u32>,
    /// Distance along the road from the start line, over all laps. Negative behind the line.
    pub progress: f64,
    /// The next gate that it has to take. None once its race has ended.
    pub due_gate: Option<usize>,
    /// Whether it passed that gate by, and has to go back.
    pub missed_gate: bool,
    /// Whether it is losing ground.
    pub wrong_way: bool,
    /// Whether it has fallen, or has gone wholly beyond a stated edge and the margin of any
    /// [track limits](crate::Rules::track_limits), and not touched the road since.
    pub off_road: bool,
    /// Whether it is far below or away from a road that [has heights](crate::Track::has_heights). Until it is back on
    /// the surface, it takes no gate and makes no progress.
    pub fallen: bool,
    /// The [branch](crate::Branch) whose road it is on, such as a pit lane. None on the main road.
    pub branch: Option<usize>,
    /// Under [blue flags](crate::Rules::blue_flags): who is about to lap it.
    pub blue_flag: Option<RacerId>,
    /// None for the leader, and in qualifying until it has a time.
    pub gap_to_leader: Option<Gap>,
    /// To the racer one place ahead.
    pub gap_ahead: Option<Gap>,
    /// From the racer one place behind, unless that one dropped out.
    pub gap_behind: Option<Gap>,
}

impl Standing {
    /// A lone racer, on its first lap of a race with no end.
    pub const fn new() -> Self {
        Self {
            status: Status::Racing,
            place: 1,
            field: 1,
            lap: 1,
            laps: 0,
            laps_left: None,
            progress: 0.0,
            due_gate: None,
            missed_gate: false,
            wrong_way: false,
            off_road: false,
            fallen: false,
            branch: None,
            blue_flag: None,
            gap_to_leader: None,
            gap_ahead: None,
            gap_behind: None,
        }
    }
}

impl Default for Standing {
    fn default() -> Self {
        Self::new()
    }
}
