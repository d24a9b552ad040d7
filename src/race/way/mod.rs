//! A racer's way round the course: its gates, and its place on the road between them.

mod forks;
mod landing;

use serde::{Deserialize, Serialize};

use super::RankKey;
use super::course::{Course, Trail};
use super::history::Progress;
use crate::geometry::{Vec2, clamp, max, min};
use crate::track::{Foot, MAIN_ROAD, PlacedGate};

/// What the gates see of a racer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Body {
    pub at: Vec2,
    pub height: Option<f32>,
    pub radius: f32,
}

/// Stations here count from the start of the racer's present lap.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Way {
    pub trail: Trail,
    pub segment: u32,
    pub road: u16,
    /// The station that the racer is abreast of. It runs on past a missed gate, and past the end of the lap.
    pub along: f32,
    /// The next required gate on the road that it is on.
    pub due: u16,
    pub missed: bool,
    /// The bounds of its progress: the required gates on either side.
    pub floor: f32,
    pub ceiling: f32,
    /// Short of this station it has missed nothing.
    pub safe_until: f32,
    /// Whether it could turn out to be on another road.
    pub has_choice: bool,
}

impl Way {
    fn new(course: &Course, trail: Trail, foot: Foot, along: f32) -> Self {
        let Foot { segment, road, .. } = foot;
        let mut way = Self {
            trail,
            segment,
            road,
            along,
            due: 0,
            missed: false,
            floor: 0.0,
            ceiling: 0.0,
            safe_until: 0.0,
            has_choice: false,
        };
        way.aim(course);
        way
    }

    /// Works out the due gate and all that follows from it.
    pub fn aim(&mut self, course: &Course) {
        let road = self.road;
        let (mut due, mut furthest, mut has_choice) = (None, f32::MIN, road != MAIN_ROAD);
        course.look_ahead(self.trail.last, &mut |ahead| {
            let station = course.station_ahead(&ahead.gate);
            let safe_until = station + 0.5 * ahead.gate.width;
            if ahead.takeable && course.max_skip > 0 {
                furthest = max(furthest, safe_until);
            }
            if ahead.takeable && ahead.skipped == 0 {
                has_choice |= ahead.gate.road != MAIN_ROAD;
                let is_on_its_way = ahead.fork.map_or(due.is_none(), |fork| fork == road);
                if is_on_its_way && !ahead.gate.optional {
                    due = Some((ahead.index, station, safe_until));
                }
            }
        });
        self.floor = f32::MIN;
        course.look_back(self.trail, &mut |_, gate| {
            has_choice |= gate.road != MAIN_ROAD;
            self.floor = if gate.optional { self.floor } else { gate.station };
        });
        let (due, station, safe_until) = due.unwrap_or((0, self.floor, f32::MAX));
        (self.due, self.has_choice) = (due, has_choice);
        (self.ceiling, self.safe_until) = (max(self.floor, station.next_down()), max(safe_until, furthest));
    }

    #[inline]
    pub fn progress(&self) -> Progress {
        Progress { lap: self.trail.lap, along: clamp(self.along, self.floor, self.ceiling) }
    }

    pub fn last_required_gate(&self) -> Progress {
        Progress { lap: self.trail.lap, along: self.floor }
    }

    /// Whether a gate ahead stands where the last required one does.
    pub fn is_a_lap_short_of(&self, gate: &PlacedGate) -> bool {
        gate.station == self.floor
    }

    /// Progress stays between the required gates, so it says all that the last gate would.
    #[inline]
    pub fn key(&self) -> RankKey {
        RankKey::of_progress(self.progress())
    }

    /// The station by which ground is gained and lost. Coming back to a missed gate loses none.
    pub fn ground(&self) -> f32 {
        min(self.along, self.ceiling)
    }

    /// Holds its progress where it is, for good.
    pub fn freeze(&mut self) {
        let along = self.progress().along;
        (self.floor, self.ceiling, self.missed) = (along, along, false);
    }

    /// Puts it at a gate that it has just crossed, either way.
    pub fn pass(&mut self, course: &Course, gate: &PlacedGate, station: f32) {
        (self.segment, self.road, self.along, self.missed) = (gate.segment, gate.road, station, false);
        self.aim(course);
    }

    /// With no positions, all that is known is the last gate.
    pub fn fall_back_to_last_gate(&mut self, course: &Course) {
        self.along = course.gate(self.trail.last).map_or(-1.0, |(_, gate)| gate.station);
    }

    #[inline]
    fn stand_at(&mut self, course: &Course, foot: Foot, near: f32) {
        (self.segment, self.along) = (foot.segment, course.track.station_near(foot.station, near));
        if foot.road != self.road {
            self.change_road(course, foot.road);
        }
    }

    /// Keeps abreast of a racer that has driven to `body`.
    #[inline(always)]
    pub fn follow(&mut self, course: &Course, body: &Body) {
        let foot = course.track.walk_inline(self.segment, body.at);
        self.stand_at(course, foot, self.along);
        if self.has_choice && !course.track.is_on_surface(foot, body.at, body.height) {
            self.try_other_roads(course, body);
        }
    }

    /// Whether the racer has now gone too far to take any gate that it may.
    #[inline]
    pub fn has_just_missed(&mut self, course: &Course, body: &Body) -> bool {
        self.along > self.safe_until && !self.missed && self.confirm_miss(course, body)
    }

    #[cold]
    fn confirm_miss(&mut self, course: &Course, body: &Body) -> bool {
        self.missed =
            self.is_past_due(course, body) && !(self.has_choice && self.try_other_roads(course, body));
        self.missed
    }

    pub fn is_past_due(&self, course: &Course, body: &Body) -> bool {
        course.gate(Some(self.due)).is_some_and(|(_, gate)| is_past(course, &gate, self.along, body))
    }
}

/// Beside a gate, its line decides. Further off, that line may cut the road anywhere, so the road does. However
/// long a gate is, a racer is not beside it with another gate well in between.
fn is_past(course: &Course, gate: &PlacedGate, along: f32, body: &Body) -> bool {
    let beyond = along - course.station_ahead(gate);
    let to_neighbour =
        course.gate(if beyond > 0.0 { gate.next } else { gate.previous }).map_or(f32::MAX, |(_, other)| {
            (course.track.station_near(other.station, gate.station) - gate.station).abs()
        });
    if beyond.abs() <= clamp(to_neighbour, 0.25 * gate.width, gate.beside) + body.radius {
        gate.threshold.is_reached(body.at, body.radius)
    } else {
        beyond > 0.0
    }
}
