//! A racer's way round the course: its gates, and its place on the road between them.

use serde::{Deserialize, Serialize};

use super::RankKey;
use super::course::{Course, Trail};
use super::history::Progress;
use crate::Pose;
use crate::geometry::{Vec2, clamp, max, min};
use crate::track::{Foot, MAIN_ROAD, PlacedGate, nearest};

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
    floor: f32,
    ceiling: f32,
    /// Short of this station it has missed nothing.
    safe_until: f32,
    /// Whether it could turn out to be on another road.
    has_choice: bool,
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

    /// At the nearest point of the road, within half a lap of gate 0. None past an open course's finish.
    pub fn nearest(course: &Course, body: &Body) -> Option<Self> {
        let track = course.track;
        let foot = track.find(body.at, body.height);
        let from_line = track.station_near(foot.station, 0.0);
        let along = |trail: &Trail| from_line - trail.lap as f32 * track.length();

        let mut trail = if track.is_closed() { Trail::new(-1, Some(0)) } else { Trail::new(0, None) };
        while let Some((index, gate)) = course.next_toward(trail.last, foot.road) {
            if !is_past(course, &gate, along(&trail), body)
                || (gate.finish && trail.lap == 0 && track.is_closed())
            {
                return Some(Self::new(course, Trail::new(trail.lap, trail.last), foot, along(&trail)));
            }
            trail.take(track, index, &gate, 0);
        }
        None
    }

    /// With `gate` to take next, on the lap that puts that gate within half a lap of the line.
    pub fn before(course: &Course, gate: &PlacedGate, body: Option<&Body>) -> Self {
        let (track, station) = (course.track, course.station_ahead(gate));
        let lap = -i32::from(track.is_closed() && station > 0.5 * track.length());
        let foot = Foot { segment: gate.segment, road: gate.road, ..Foot::default() };
        let mut way = Self::new(course, Trail::new(lap, gate.previous), foot, station);
        match body {
            Some(body) => way.land(course, body, station + gate.beside - 0.5 * track.length()),
            None => way.fall_back_to_last_gate(course),
        }
        way
    }

    /// Works out the due gate and all that follows from it.
    pub fn aim(&mut self, course: &Course) {
        let road = self.road;
        let (mut due, mut furthest, mut has_choice) = (None, f32::MIN, road != MAIN_ROAD);
        let mut due_is_elsewhere = false;
        course.look_ahead(self.trail.last, &mut |ahead| {
            let station = course.station_ahead(&ahead.gate);
            let safe_until = station + 0.5 * ahead.gate.width;
            if ahead.takeable && course.max_skip > 0 {
                furthest = max(furthest, safe_until);
            }
            if ahead.takeable && ahead.skipped == 0 {
                has_choice |= ahead.gate.road != MAIN_ROAD;
                let is_on_its_way = match ahead.fork {
                    Some(fork) if ahead.across => {
                        fork == road && due_is_elsewhere && !self.missed && self.along <= safe_until
                    }
                    Some(fork) => fork == road,
                    None => due.is_none(),
                };
                if is_on_its_way && !ahead.gate.optional {
                    due = Some((ahead.index, station, safe_until));
                    due_is_elsewhere = !course.leads_through(road, &ahead.gate);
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

    /// Whether a gate ahead stands where the last required one does.
    pub fn is_a_lap_short_of(&self, gate: &PlacedGate) -> bool {
        gate.finish && gate.station == self.floor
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

    #[cold]
    fn change_road(&mut self, course: &Course, road: u16) {
        self.road = road;
        // The bounds of a racer whose race has ended are frozen.
        if self.floor < self.ceiling {
            self.aim(course);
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

    /// Moves to another road that is open to the racer, if it is on one and has missed nothing there.
    #[cold]
    fn try_other_roads(&mut self, course: &Course, body: &Body) -> bool {
        let (track, before) = (course.track, *self);
        let mut tried = before.road;
        let mut try_road = |road: u16| {
            if self.road != before.road || road == before.road || core::mem::replace(&mut tried, road) == road
            {
                return;
            }
            let seed = track.road_record(road).map_or(0, |road| track.segment_at(&road, before.along));
            let foot = track.walk(seed, body.at);
            if foot.road == road && track.is_on_surface(foot, body.at, body.height) {
                let mut other = before;
                other.stand_at(course, foot, before.along);
                if other.along <= other.safe_until || road == MAIN_ROAD && before.missed {
                    *self = other;
                }
            }
        };
        course.look_back(before.trail, &mut |_, gate| try_road(gate.road));
        course.look_ahead(before.trail.last, &mut |ahead| {
            if ahead.takeable && ahead.skipped == 0 {
                try_road(ahead.gate.road);
            }
        });
        try_road(MAIN_ROAD);
        self.road != before.road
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

    /// Finds a racer that was put at `body`.
    pub fn teleport(&mut self, course: &Course, body: &Body) {
        self.land(course, body, 0.5 * self.floor + 0.5 * self.ceiling);
    }

    /// A racer that is put back about where it was stays on its stretch and its lap. Otherwise, where two stretches
    /// hold the point, prefers the one between its gates, and then the one that it was on; and of the laps on which
    /// the point lies, takes the one nearest to `near`.
    fn land(&mut self, course: &Course, body: &Body, near: f32) {
        let (track, Body { at, height, .. }) = (course.track, *body);
        let between_gates = |road: u16| {
            let mut stretches = track.stretches(&track.road_record(road)?, self.floor, self.ceiling);
            Some(track.walk(nearest(&mut stretches, at, height)?.0.segment, at))
        };
        let holds = |foot: &Foot| track.is_on_surface(*foot, at, height);
        let own = Some(track.walk(self.segment, at)).filter(holds);
        if let Some(foot) = own
            && let along = track.station_near(foot.station, self.along)
            && along <= self.ceiling
            && (along - self.along).abs() <= track.spot(foot, at).width()
        {
            return self.stand_at(course, foot, along);
        }
        let on_branch = own.filter(|foot| foot.road != MAIN_ROAD);
        let foot = on_branch
            .or_else(|| between_gates(MAIN_ROAD).filter(holds))
            .or(own)
            .unwrap_or_else(|| track.find(at, height));
        self.stand_at(course, foot, near);
    }

    /// On the centre line where the racer is, or short of the due gate if that is further back.
    pub fn respawn_pose(&self, course: &Course, radius: f32, is_running: bool) -> Pose {
        let track = course.track;
        let due = course.gate(Some(self.due)).filter(|_| is_running);
        let on_branch = |gate: Option<(u16, PlacedGate)>| {
            gate.map(|(_, gate)| gate.road).filter(|&road| road != MAIN_ROAD)
        };
        let branch = on_branch(due)
            .or(on_branch(course.gate(self.trail.last)))
            .and_then(|road| track.road_record(road));
        let pose_at = |station: f32| {
            let section = branch
                .filter(|road| track.spans(road, station))
                .map_or_else(|| track.section(station), |road| track.section_on(&road, station));
            let margin = 0.25 * section.width();
            Pose::new(
                section.beside(clamp(0.0, margin - section.right, section.left - margin)),
                section.direction,
            )
            .z(section.z)
        };
        let Some((_, gate)) = due else { return pose_at(self.along) };

        // A skewed gate, or a bend just before it, takes more than the first step back.
        let (mut back, mut station) = (radius + 0.25 * gate.width, self.along);
        for _ in 0..8 {
            station = min(self.along, course.station_ahead(&gate) - back);
            if !is_past(
                course,
                &gate,
                station,
                &Body { at: pose_at(station).at.into(), height: None, radius },
            ) {
                break;
            }
            back += back;
        }
        pose_at(station)
    }
}

/// Beside a gate, its line decides. Further off, that line may cut the road anywhere, so the road does.
fn is_past(course: &Course, gate: &PlacedGate, along: f32, body: &Body) -> bool {
    let beyond = along - course.station_ahead(gate);
    if beyond.abs() <= gate.beside + body.radius {
        gate.threshold.is_reached(body.at, body.radius)
    } else {
        beyond > 0.0
    }
}
