//! How far the race has got, for one driver: the start, after its reaction time, and the finish.

use serde::{Deserialize, Serialize};

use crate::driver::perceive::Context;
use crate::geometry::{Vec2, max};
use crate::standing::{Standing, Status};

/// On an open course a finisher rolls on for so many stopping distances and vehicle lengths.
const ROLL_STOPS: f32 = 2.0;
const ROLL_LENGTHS: f32 = 2.0;
/// And so many more lengths for each racer still to come, so that the queue does not reach back to the line.
const QUEUE_LENGTHS: f32 = 3.0;
const LONGEST_QUEUE: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Stage {
    /// Before its first tick.
    New,
    /// Seconds that it still needs to react, once the signal comes.
    Waiting(f32),
    Racing,
    /// How far it has yet to roll on an open course.
    Finished(f32),
}

impl Stage {
    /// A driver that is first asked on the move is racing already.
    pub(super) fn first(now: &Context<'_>) -> Self {
        if now.speed < now.walking_pace { Self::Waiting(now.style.reaction_time) } else { Self::Racing }
    }

    pub(super) fn next(self, now: &Context<'_>, standing: &Standing, moved: Vec2) -> Self {
        match (standing.status, self) {
            (Status::Waiting, _) => Self::Waiting(now.style.reaction_time),
            (Status::Racing, Self::Waiting(left)) if left > 0.5 * now.time_step => {
                Self::Waiting(left - now.time_step)
            }
            (Status::Racing, _) => Self::Racing,
            (_, Self::Finished(left)) => Self::Finished(max(0.0, left - moved.dot(now.here.direction))),
            _ => {
                let later = standing.field.saturating_sub(standing.place).min(LONGEST_QUEUE) as f32;
                let lengths = ROLL_LENGTHS + QUEUE_LENGTHS * later;
                Self::Finished(
                    ROLL_STOPS * now.handling.stopping(now.speed).stopping_distance()
                        + lengths * now.handling.length,
                )
            }
        }
    }

    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Racing | Self::Finished(_))
    }

    pub fn has_finished(self) -> bool {
        matches!(self, Self::Finished(_))
    }
}
