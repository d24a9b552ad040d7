//! One racer's situation as plain data.

use chicane::{Gap, RacerId, Standing, Status};

use crate::border::{Import, check_reserved, choose, number_of};
use crate::result::Outcome;

/// Whether a racer is in the race.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub enum ChicaneStatus {
    /// The countdown is running.
    Waiting = 0,
    /// Under way.
    Racing = 1,
    /// It took the finish.
    Finished = 2,
    /// The host or the time limit took it out.
    Retired = 3,
    /// It was last in a round of an elimination race.
    Eliminated = 4,
}

/// In the order of [`ChicaneStatus`].
const STATUSES: [Status; 5] =
    [Status::Waiting, Status::Racing, Status::Finished, Status::Retired, Status::Eliminated];

/// How far one racer is behind another.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ChicaneGap {
    /// Along the road.
    pub distance: f64,
    /// How long ago the one in front was where the other is.
    pub seconds: f64,
    /// Whole laps of a circuit.
    pub laps: i32,
    reserved: [u32; 1],
}

impl From<Gap> for ChicaneGap {
    fn from(Gap { distance, seconds, laps, .. }: Gap) -> Self {
        Self { distance, seconds, laps, ..Default::default() }
    }
}

/// One racer's situation. A game with a lap counter of its own fills one in for its drivers.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ChicaneStanding {
    /// A `ChicaneStatus`.
    pub status: u32,
    /// From 1.
    pub place: u32,
    /// How many racers there are.
    pub field: u32,
    /// The lap to show, from 1 to the last.
    pub lap: u32,
    /// Laps completed.
    pub laps: u32,
    /// Laps to complete, this one included.
    pub laps_left: u32,
    /// The next gate that it has to take.
    pub due_gate: u32,
    /// Whether it passed that gate by, and has to go back.
    pub missed_gate: bool,
    /// Whether it is losing ground.
    pub wrong_way: bool,
    /// False in practice, and in a timed race until the flag falls.
    pub has_laps_left: bool,
    /// False once its race has ended.
    pub has_due_gate: bool,
    /// Distance along the road from the start line, over all laps. Negative behind the line.
    pub progress: f64,
    /// To the racer in first place.
    pub gap_to_leader: ChicaneGap,
    /// To the racer one place ahead.
    pub gap_ahead: ChicaneGap,
    /// From the racer one place behind.
    pub gap_behind: ChicaneGap,
    /// False for the leader.
    pub has_gap_to_leader: bool,
    /// False for the leader.
    pub has_gap_ahead: bool,
    /// False where nobody behind is still in the race.
    pub has_gap_behind: bool,
    /// Who is about to lap it.
    pub blue_flag: u64,
    /// Whether it is shown a blue flag.
    pub has_blue_flag: bool,
    /// Whether it is beyond the track limits.
    pub off_road: bool,
    reserved: [u64; 3],
}

/// A lone racer, on its first lap of a race with no end.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_standing_new() -> ChicaneStanding {
    Standing::new().into()
}

impl From<Standing> for ChicaneStanding {
    fn from(standing: Standing) -> Self {
        Self {
            status: number_of(&STATUSES, standing.status),
            place: standing.place as u32,
            field: standing.field as u32,
            lap: standing.lap,
            laps: standing.laps,
            laps_left: standing.laps_left.unwrap_or_default(),
            due_gate: standing.due_gate.unwrap_or_default() as u32,
            missed_gate: standing.missed_gate,
            wrong_way: standing.wrong_way,
            has_laps_left: standing.laps_left.is_some(),
            has_due_gate: standing.due_gate.is_some(),
            progress: standing.progress,
            gap_to_leader: standing.gap_to_leader.unwrap_or_default().into(),
            gap_ahead: standing.gap_ahead.unwrap_or_default().into(),
            gap_behind: standing.gap_behind.unwrap_or_default().into(),
            has_gap_to_leader: standing.gap_to_leader.is_some(),
            has_gap_ahead: standing.gap_ahead.is_some(),
            has_gap_behind: standing.gap_behind.is_some(),
            blue_flag: standing.blue_flag.map_or(0, |racer| racer.index() as u64),
            has_blue_flag: standing.blue_flag.is_some(),
            off_road: standing.off_road,
            reserved: Default::default(),
        }
    }
}

impl Import for ChicaneStanding {
    type Native = Standing;

    fn import(&self) -> Outcome<Standing> {
        let gap = |has: bool, gap: ChicaneGap| {
            let mut native = Gap::new(gap.distance, gap.seconds);
            native.laps = gap.laps;
            check_reserved(&gap.reserved.map(u64::from), "ChicaneGap").map(|()| has.then_some(native))
        };
        check_reserved(&self.reserved, "ChicaneStanding")?;
        let mut standing = Standing::new();
        standing.status = choose(&STATUSES, self.status, "status")?;
        standing.place = self.place as usize;
        standing.field = self.field as usize;
        standing.lap = self.lap;
        standing.laps = self.laps;
        standing.laps_left = self.has_laps_left.then_some(self.laps_left);
        standing.progress = self.progress;
        standing.due_gate = self.has_due_gate.then_some(self.due_gate as usize);
        standing.missed_gate = self.missed_gate;
        standing.wrong_way = self.wrong_way;
        standing.off_road = self.off_road;
        standing.blue_flag = self.has_blue_flag.then(|| RacerId::new(self.blue_flag as usize));
        standing.gap_to_leader = gap(self.has_gap_to_leader, self.gap_to_leader)?;
        standing.gap_ahead = gap(self.has_gap_ahead, self.gap_ahead)?;
        standing.gap_behind = gap(self.has_gap_behind, self.gap_behind)?;
        Ok(standing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_standing_comes_back_as_it_went() {
        let mut standing = Standing::new();
        (standing.place, standing.field, standing.lap, standing.laps) = (2, 3, 5, 4);
        (standing.laps_left, standing.due_gate, standing.progress) = (Some(6), Some(7), 8.0);
        (standing.gap_to_leader, standing.gap_behind) = (Some(Gap::new(9.0, 1.0)), Some(Gap::new(2.0, 3.0)));
        (standing.wrong_way, standing.off_road, standing.blue_flag) = (true, true, Some(RacerId::new(9)));
        for status in STATUSES {
            standing.status = status;
            assert_eq!(ChicaneStanding::from(standing).import().unwrap(), standing);
        }
    }
}
