//! A racer's way from where it left the road to where it is rightly back.

use serde::{Deserialize, Serialize};

use crate::Time;
use crate::geometry::{Vec2, max};
use crate::race::Reason;
use crate::race::history::Progress;
use crate::race::location::Location;
use crate::track::TrackView;

const LEAST_PIECE: Time = Time(Time::UNITS_PER_SECOND as i64 / 20_000);

/// A racer's place on the course at one instant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::race) struct Mark {
    pub time: Time,
    /// See [`Location::rightful_station`].
    pub progress: Progress,
    pub road: u16,
    pub at: Vec2,
    /// Whether `at` is on the road at that point.
    pub is_on_road: bool,
}

impl Mark {
    pub fn new(track: TrackView, location: &Location, at: Vec2, is_off_road: bool, time: Time) -> Self {
        let has_edges = track.has_edges(location.road);
        let along = location.rightful_station(track);
        Self {
            time,
            progress: Progress { lap: location.gates.lap, along },
            road: location.road,
            at,
            is_on_road: has_edges && !is_off_road && along == location.along,
        }
    }
}

/// How a racer is known to have gone. Of two ways, the later here describes the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(in crate::race) enum Manner {
    /// It was absent, and may have kept to the road.
    Unseen,
    Teleported,
    /// It was seen off the road.
    Drove,
}

/// Time that was gained; negative where it was lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::race) struct Gain {
    pub seconds: f32,
    /// How much shorter the way was than the shortest on the road, in road widths.
    pub widths_saved: f32,
}

impl Gain {
    pub fn and(self, other: Self) -> Self {
        Self {
            seconds: self.seconds + other.seconds,
            widths_saved: max(self.widths_saved, other.widths_saved),
        }
    }
}

/// It is reckoned in parts, of which the finish line ends one, so that each lap answers for its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::race) struct Excursion {
    /// Where and when the racer left the road.
    pub left: Progress,
    pub began: Time,
    pub manner: Manner,
    /// The furthest that it has been beyond the limits.
    pub depth: f32,
    /// In the parts before this one.
    pub earlier: Gain,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::race) struct Part {
    pub from: Mark,
    /// The latest other road that the racer has been abreast of, or else the first.
    pub via: u16,
    pub driven: f32,
    /// The racer's speed before it, where that is known.
    pub speed_before: Option<f32>,
    /// In its first move, and in its latest.
    pub velocities: [Vec2; 2],
}

impl Part {
    pub fn new(from: Mark, speed_before: Option<f32>) -> Self {
        Self { from, via: from.road, driven: 0.0, speed_before, velocities: [Vec2::ZERO; 2] }
    }

    /// Adds a move of so much `distance`.
    pub fn extend(&mut self, from: &Mark, to: &Mark, distance: f32) {
        let velocity = (to.at - from.at) / (to.time - from.time).rough_seconds();
        // The last piece of a move may be so short that its direction is lost in rounding.
        if to.time - from.time >= LEAST_PIECE {
            self.velocities = [if self.driven > 0.0 { self.velocities[0] } else { velocity }, velocity];
        }
        self.driven += distance;
    }
}

impl Excursion {
    pub fn new(from: Mark, manner: Manner, speed_before: Option<f32>) -> Self {
        let (earlier, part) = (Gain::default(), Part::new(from, speed_before));
        Self { left: from.progress, began: from.time, manner, depth: 0.0, earlier, part }
    }

    pub fn reason(&self) -> Reason {
        if self.manner == Manner::Teleported { Reason::Teleport } else { Reason::Cut }
    }
}
