//! Telling a racer that is going the wrong way from one that bounced, spun or stopped.

use serde::{Deserialize, Serialize};

use super::EventKind;
use super::location::Location;
use crate::geometry::min;
use crate::track::TrackView;

/// How long a racer has to keep on, in eighths of a second, and how far, in road widths, to change the verdict.
const TO_WRONG_WAY: (u8, f32) = (8, 0.1);
const TO_RIGHT_WAY: (u8, f32) = (2, 0.02);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct WrongWayDetector {
    pub wrong_way: bool,
    /// At the last look.
    pub ground: f32,
    /// The unbroken run against the present verdict.
    pub eighths: u8,
    pub distance: f32,
}

impl WrongWayDetector {
    /// Forgets the run so far.
    pub fn restart(&mut self, location: &Location) {
        *self = Self { wrong_way: self.wrong_way, ground: ground(location), ..Self::default() };
    }

    /// Forgets the warning too, for a racer that is somewhere else now.
    pub fn clear(&mut self, location: &Location) -> Option<EventKind> {
        self.restart(location);
        core::mem::take(&mut self.wrong_way).then_some(EventKind::RightWay)
    }

    /// Looks at the racer, so many eighths of a second after the last look.
    #[inline]
    pub fn look(&mut self, track: TrackView, location: &Location, eighths: u8) -> Option<EventKind> {
        if location.along > location.ceiling {
            return self.clear(location);
        }
        let gain = location.along - track.station_near(self.ground, location.along);
        let against = if self.wrong_way { gain } else { -gain };
        let (eighths, distance) = (self.eighths.saturating_add(eighths), self.distance + against);
        self.restart(location);
        if against <= 0.0 {
            return None;
        }
        let (time_needed, widths_needed) = if self.wrong_way { TO_RIGHT_WAY } else { TO_WRONG_WAY };
        let width = track.node(location.segment).map_or(0.0, |node| node.left + node.right);
        if eighths < time_needed || distance < widths_needed * width {
            (self.eighths, self.distance) = (eighths, distance);
            return None;
        }
        self.wrong_way = !self.wrong_way;
        Some(if self.wrong_way { EventKind::WrongWay } else { EventKind::RightWay })
    }
}

/// The station by which ground is gained and lost. Coming back to a missed gate loses none.
fn ground(location: &Location) -> f32 {
    min(location.along, location.ceiling)
}
