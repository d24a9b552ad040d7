//! What a driver has learned of each rival by watching it.

use serde::{Deserialize, Serialize};

use crate::driver::MAX_NEIGHBOURS;
use crate::driver::tuning::TUNING;
use crate::geometry::{clamp, lerp, max, min, root, squared};
use crate::standing::RacerId;

/// One look at a rival.
pub(super) struct Sighting {
    /// Along the line: negative if it comes head on.
    pub speed: f32,
    /// That speed over the highest that the road allows the driver in its place.
    pub speed_share: f32,
    /// The acceleration that the driver would have there.
    pub push: f32,
    /// Whether the race has only just started, so that it may have yet to move off.
    pub is_starting: bool,
    /// The speeds at which it, and the middle of the road beside it, move to the left of the line.
    pub drift: f32,
    pub road_drift: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Habit {
    pub id: RacerId,
    speed: f32,
    pub acceleration: f32,
    /// The share of the driver's own speeds at which it drives.
    pub pace: f32,
    /// From 0 if it sweeps across the road as the driver's line does, to 1 if it keeps its distance from the edges.
    pub lane_keeping: f32,
    /// The mean speed across the road that is left unexplained by that.
    pub erratic: f32,
    /// The side on which the last plan went by it: 1 for left, or 0 for neither.
    pub side: i8,
}

/// Of the rivals that mattered at the last replan.
pub(crate) type Habits = [Option<Habit>; MAX_NEIGHBOURS];

impl Habit {
    pub(super) fn first(id: RacerId, seen: &Sighting) -> Self {
        let pace = if seen.is_starting { 1.0 } else { max(seen.speed_share, 0.0) };
        Self { id, speed: seen.speed, acceleration: 0.0, pace, lane_keeping: 0.0, erratic: 0.0, side: 0 }
    }

    /// `seconds` after the last look. A drift slower than `slight` teaches little.
    pub(super) fn updated(self, seen: &Sighting, seconds: f32, slight: f32) -> Self {
        let weight = |memory: f32| seconds / (memory + seconds);
        let acceleration = (seen.speed - self.speed) / seconds;
        // While it speeds up, its speed says less of its pace than its acceleration, which goes with the square.
        let shown = max(seen.speed_share, min(root(acceleration / seen.push), 1.0));
        let pace = lerp(
            self.pace,
            shown,
            weight(if seen.is_starting { TUNING.habit_memory } else { TUNING.pace_memory }),
        );

        let unexplained = self.own_drift(seen);
        let lesson = unexplained * seen.road_drift / (squared(seen.road_drift) + squared(slight));
        Self {
            speed: seen.speed,
            acceleration,
            pace,
            lane_keeping: clamp(self.lane_keeping + weight(TUNING.habit_memory) * lesson, 0.0, 1.0),
            erratic: lerp(self.erratic, unexplained.abs(), weight(TUNING.habit_memory)),
            ..self
        }
    }

    /// The speed at which it moves to the left of where its habit would take it.
    pub(super) fn own_drift(&self, seen: &Sighting) -> f32 {
        seen.drift - self.lane_keeping * seen.road_drift
    }
}
