//! Which road a racer is on, where there are several.

use super::{Body, Way};
use crate::geometry::max;
use crate::race::course::Course;
use crate::track::MAIN_ROAD;

impl Way {
    /// After `aim`, takes in the gates of the roads alongside. Only a racer with a position can change over.
    pub fn aim_across(&mut self, course: &Course) {
        course.look_across(self.trail.last, &mut |ahead| {
            let station = course.station_ahead(&ahead.gate);
            let safe_until = station + 0.5 * ahead.gate.width;
            let due = course.gate(Some(self.due));
            let due_is_elsewhere = due.is_some_and(|(_, due)| !course.leads_through(self.road, &due));
            let is_on_its_way = ahead.fork == Some(self.road) && !self.missed && self.along <= safe_until;
            let takes_over = is_on_its_way && due_is_elsewhere && !ahead.gate.optional;
            if takes_over {
                (self.due, self.ceiling) = (ahead.index, max(self.floor, station.next_down()));
            }
            if course.max_skip > 0 {
                self.safe_until = max(self.safe_until, safe_until);
            } else if takes_over {
                self.safe_until = safe_until;
            }
            self.has_choice |= ahead.gate.road != MAIN_ROAD;
        });
    }

    #[cold]
    pub(super) fn change_road(&mut self, course: &Course, road: u16) {
        self.road = road;
        // The bounds of a racer whose race has ended are frozen.
        if self.floor < self.ceiling {
            self.aim(course);
            self.aim_across(course);
        }
    }

    /// Moves to another road that is open to the racer, if it is on one and has missed nothing there.
    #[cold]
    pub(super) fn try_other_roads(&mut self, course: &Course, body: &Body) -> bool {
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
        course.look_around(before.trail.last, &mut |ahead| {
            if ahead.takeable && ahead.skipped == 0 {
                try_road(ahead.gate.road);
            }
        });
        try_road(MAIN_ROAD);
        self.road != before.road
    }
}
