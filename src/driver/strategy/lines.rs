//! Which of the host's lines to drive.

use serde::{Deserialize, Serialize};

use crate::driver::perceive::Context;
use crate::geometry::min;
use crate::random::Random;
use crate::track::TrackView;

/// A lap is told in so many parts, so that only driving from the last into the first begins a new one.
const LAP_PARTS: u8 = 3;
/// A line's index is a byte.
const MAX_LINES: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LineChoice {
    /// The line that it follows.
    pub(super) followed: u8,
    /// The one that it has picked for this lap.
    pub(super) picked: u8,
    /// The part of the lap in which it last replanned.
    pub(super) lap_part: u8,
}

impl LineChoice {
    #[inline]
    pub fn followed(&self) -> usize {
        self.followed.into()
    }

    /// The line to move over to when that is safe.
    pub fn pending(&self) -> Option<usize> {
        (self.picked != self.followed).then_some(self.picked.into())
    }

    pub fn follow(&mut self, index: usize) {
        self.followed = index as u8;
    }

    pub(super) fn start_on_any(&mut self, lines: usize, random: &mut Random) {
        self.picked = draw(lines, random);
        self.followed = self.picked;
    }

    /// Picks a line for the lap on crossing the start line.
    pub(super) fn review(
        &mut self,
        now: &Context<'_>,
        track: TrackView<'_>,
        lines: usize,
        random: &mut Random,
    ) {
        let (parts, last) = (f32::from(LAP_PARTS), LAP_PARTS - 1);
        let part = min(parts * now.here.road_distance(now.line) / track.length(), last.into()) as u8;
        if (core::mem::replace(&mut self.lap_part, part), part) == (last, 0) {
            self.picked = if now.style.line_choice { draw(lines, random) } else { 0 };
        }
    }
}

fn draw(lines: usize, random: &mut Random) -> u8 {
    (random.unit() * lines.min(MAX_LINES) as f32) as u8
}
