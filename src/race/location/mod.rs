//! Where a racer is on the course: the gates that it has taken, and its place on the road between them.

mod falls;
mod landing;
mod resolver;

pub(super) use landing::Shift;
pub(super) use resolver::{SAME_STRETCH, Whereabouts};
use serde::{Deserialize, Serialize};

use super::RankKey;
use super::course::{Ahead, Course};
use super::gate_log::GateLog;
use super::history::Progress;
use super::limits::SIGHTING_STEP;
use crate::geometry::{Vec2, clamp, max, min, squared};
use crate::track::{Foot, MAIN_ROAD, PlacedGate};

/// What the gates see of a racer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Body {
    pub at: Vec2,
    pub height: Option<f32>,
    pub radius: f32,
}

/// Stations here count from the start of the racer's present lap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Location {
    #[serde(skip)] // all of it is kept
    pub gates: GateLog,
    pub segment: u32,
    pub road: u16,
    /// The station that the racer is abreast of. It runs on past a missed gate, and past the end of the lap.
    pub along: f32,
    /// The next required gate on the road that it is on.
    pub due: u16,
    pub missed: bool,
    /// Its progress: `along`, held between the required gates on either side, and not given up off the road.
    pub earned: f32,
    /// Just short of the due gate.
    pub ceiling: f32,
    /// Whether it could turn out to be on another road.
    pub has_choice: bool,
    /// Whether its race has ended, so that its progress stays as it is.
    pub is_frozen: bool,
    /// Whether it has fallen off the road, so that it takes no gate and makes no progress.
    pub is_fallen: bool,
}

impl Location {
    fn new(course: &Course, gates: GateLog, foot: Foot, along: f32) -> Self {
        let Foot { segment, road, .. } = foot;
        let mut location = Self {
            gates,
            segment,
            road,
            along,
            due: 0,
            missed: false,
            earned: 0.0,
            ceiling: 0.0,
            has_choice: false,
            is_frozen: false,
            is_fallen: false,
        };
        location.find_due_gate(course);
        location
    }

    /// Works out the next required gate: the one after the last taken, unless the racer's road goes by another.
    #[inline(never)]
    pub fn find_due_gate(&mut self, course: &Course) {
        // Progress has to stay within the lap, for laps come first in the ranking.
        if self.gates.catch_up_by(course.track, self.road) {
            self.along -= course.track.length();
        }
        let (mut next, mut on_its_road) = (None, None);
        let mut has_choice = self.road != MAIN_ROAD || self.gates.road(course.track) != MAIN_ROAD;
        course.look_around(&self.gates, &mut |ahead| {
            let &Ahead { index, ref gate, takeable, fork, .. } = ahead;
            has_choice |= takeable && gate.road != MAIN_ROAD;
            if !ahead.is_due() {
                return;
            }
            let (station, is_by_its_road) =
                (self.station_of(course, ahead), course.leads_through(self.road, gate));
            if fork.is_none() {
                next = Some((index, station, is_by_its_road));
            } else if is_by_its_road
                && self.along <= station + gate.beside
                && station <= course.track.length()
            {
                on_its_road.get_or_insert((index, station, true));
            }
        });
        self.has_choice = has_choice;
        let floor = course.floor(&self.gates);
        let (due, station, _) =
            next.filter(|next| next.2).or(on_its_road).or(next).unwrap_or((0, floor, false));
        (self.due, self.ceiling) = (due, max(floor, station.next_down()));
        self.earned = clamp(self.along, floor, self.ceiling);
    }

    #[inline]
    pub fn progress(&self) -> Progress {
        Progress { lap: self.gates.lap, along: self.earned }
    }

    /// Progress stays between the required gates, so it says all that the last gate would.
    #[inline]
    pub fn key(&self) -> RankKey {
        RankKey::of_progress(self.progress())
    }

    /// The branch whose road it is on.
    pub fn branch(&self) -> Option<usize> {
        usize::from(self.road).checked_sub(1)
    }

    /// Halfway between the required gates.
    fn middle(&self, course: &Course) -> f32 {
        0.5 * course.floor(&self.gates) + 0.5 * self.ceiling
    }

    /// Holds its progress where it is, for good.
    pub fn freeze(&mut self) {
        (self.is_frozen, self.missed) = (true, false);
    }

    /// Puts it at a gate that it has just crossed, either way.
    pub fn pass(&mut self, course: &Course, gate: &PlacedGate, station: f32) {
        (self.segment, self.road, self.along, self.missed) = (gate.segment, gate.road, station, false);
        self.find_due_gate(course);
    }

    /// With no positions, all that is known is the last gate.
    pub fn fall_back_to_last_gate(&mut self, course: &Course) {
        self.along = course.gate(self.gates.last).map_or(-1.0, |(_, gate)| gate.station);
        self.road = self.gates.road(course.track);
        self.find_due_gate(course);
    }

    /// Follows a racer that has only gone a little further on its road, short of the due gate. Says whether this one has.
    #[inline(always)]
    pub fn keep_up(&mut self, course: &Course, from: Vec2, at: Vec2) -> bool {
        let foot = course.track.walk_inline(self.segment, at);
        let along = course.track.station_near(foot.station, self.along);
        let spot = course.track.spot(foot, at);
        let is_on_road =
            spot.is_on_road() && from.distance_squared(at) <= squared(SIGHTING_STEP * spot.width());
        let is_plain = (is_on_road || course.track.road_is_derived())
            && !(self.has_choice | self.is_frozen | self.is_fallen)
            && (self.earned..=self.ceiling).contains(&along);
        if is_plain {
            (self.segment, self.along, self.earned) = (foot.segment, along, along);
        }
        is_plain
    }

    /// Follows any racer that has driven to `body` by a straight `travel`.
    #[inline(never)]
    pub fn follow(&mut self, course: &Course, body: &Body, travel: Vec2) -> Whereabouts {
        let place = self.resolve(course, body, Some(travel));
        self.stand_at(
            course,
            place.foot,
            if place.is_elsewhere { self.lap_of_cut(course) } else { self.along },
        );
        self.look_for_fall(course.track, &place.spot, body);
        if self.is_frozen || self.is_fallen {
            return place;
        }
        self.missed &= !place.is_elsewhere || self.along > self.ceiling;
        self.earned = clamp(self.along, self.earned, self.ceiling);
        if self.along < self.earned && place.spot.is_on_road() {
            let floor = course.floor(&self.gates);
            if self.along >= floor - place.spot.width() {
                self.earned = max(self.along, floor);
            }
        }
        place
    }

    /// The middle of the lap of stations on which a cut rejoins. It goes back as far as the start line, or an eighth
    /// of a lap if that is more; further round, the racer has left gates out.
    fn lap_of_cut(&self, course: &Course) -> f32 {
        let (floor, length) = (course.floor(&self.gates), course.track.length());
        max(self.middle(course), min(0.0, floor - 0.125 * length) + 0.5 * length)
    }

    /// `near` chooses the lap.
    fn stand_at(&mut self, course: &Course, foot: Foot, near: f32) {
        let has_changed_roads = foot.road != self.road;
        (self.segment, self.road) = (foot.segment, foot.road);
        self.along = course.track.station_near(foot.station, near);
        if has_changed_roads && !self.is_frozen {
            self.find_due_gate(course);
        }
    }

    /// Whether the racer has now gone too far to take any gate that it may.
    pub fn has_just_missed(&mut self, course: &Course, body: &Body) -> bool {
        if self.missed || self.along <= self.ceiling {
            return false;
        }
        let mut is_too_far = true;
        course.look_around(&self.gates, &mut |ahead| {
            if ahead.index == self.due || (ahead.takeable && course.max_skip > 0) {
                is_too_far &= self.along > self.station_of(course, ahead) + 0.5 * ahead.gate.width;
            }
        });
        self.missed = is_too_far && self.is_past_due(course, body);
        self.missed
    }

    /// A gate's station, counted from the start of the racer's present lap.
    pub fn station_of(&self, course: &Course, ahead: &Ahead) -> f32 {
        let laps = ahead.across.map_or(0, |lap| lap.saturating_sub(self.gates.lap));
        course.station_ahead(&ahead.gate) + laps as f32 * course.track.length()
    }

    pub fn is_past_due(&self, course: &Course, body: &Body) -> bool {
        course
            .gate(Some(self.due))
            .is_some_and(|(_, gate)| is_past(course, &gate, self.along - self.ceiling, body))
    }
}

/// Whether a racer so far `beyond` a gate along the road has passed it.
///
/// Beside a gate, its line decides. Further off, that line may cut the road anywhere, so the road does. However
/// long a gate is, a racer is not beside it with another gate well in between.
fn is_past(course: &Course, gate: &PlacedGate, beyond: f32, body: &Body) -> bool {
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
