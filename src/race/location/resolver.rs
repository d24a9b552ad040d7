//! Which road a racer is on. Moves, crossings, teleports and queries all ask here.

use super::{Body, Location};
use crate::geometry::Vec2;
use crate::race::course::Course;
use crate::track::{Foot, Spot};

/// Road widths along the road within which two places are one stretch, as are the two sides of an apex.
pub(in crate::race) const SAME_STRETCH: f32 = 4.0;
/// Road widths beyond the edge up to which a racer is only running wide.
const RUNNING_WIDE: f32 = 1.0;
/// The cosine of the widest angle at which a racer is still heading along a road.
const ALONG_ROAD: f32 = 0.8;
/// The sine of the angle from which a racer beside its road is heading back to it.
const HEADING_BACK: f32 = 0.2;

/// Where on the roads a racer is.
#[derive(Clone, Copy, Debug)]
pub(in crate::race) struct Whereabouts {
    pub foot: Foot,
    pub spot: Spot,
    /// Whether that is a far stretch from the one that it was on.
    pub is_elsewhere: bool,
}

/// What speaks for a place, the weightiest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Case {
    is_on_surface: bool,
    is_between_gates: bool,
    is_heading_along: bool,
    is_where_it_was: bool,
}

impl Whereabouts {
    /// On it, or only running wide.
    pub fn is_by_the_road(&self) -> bool {
        self.spot.beyond_edge() <= RUNNING_WIDE * self.spot.width()
    }

    pub fn is_heading_along(&self, travel: Vec2) -> bool {
        travel.dot(self.spot.direction().into()) > ALONG_ROAD * travel.length()
    }
}

impl Location {
    /// Where a racer is that has come to `body` by a straight `travel`, or with none, was put there.
    ///
    /// It stays on the stretch that it was on, unless another that is under it has a better [`Case`]. Off every road,
    /// it is abreast of the one that it left.
    #[inline(never)]
    pub fn resolve(&self, course: &Course, body: &Body, travel: Option<Vec2>) -> Whereabouts {
        let (track, Body { at, height, .. }) = (course.track, *body);
        let foot = track.walk(self.segment, at);
        let (along, spot) = (track.station_near(foot.station, self.along), track.spot(foot, at));
        let width = spot.width();
        let has_jumped =
            (along - self.along).abs() > SAME_STRETCH * width + travel.map_or(f32::MAX, Vec2::length);
        let own = Whereabouts { foot, spot, is_elsewhere: has_jumped };
        let is_on_own = own.spot.is_on_surface(height);
        let is_plain = |travel: Vec2| {
            travel.dot(own.spot.direction().into()) >= 0.0 && (along <= self.ceiling || !self.has_choice)
        };
        if is_on_own && travel.is_some_and(is_plain) {
            return own;
        }

        let weigh = |foot: Foot| {
            let apart = track.station_near(foot.station, self.along) - travel.map_or(self.along, |_| along);
            let place = Whereabouts {
                foot,
                spot: track.spot(foot, at),
                is_elsewhere: has_jumped || apart.abs() > SAME_STRETCH * width,
            };
            let case = Case {
                is_on_surface: place.spot.is_on_surface(height),
                is_between_gates: self.is_between_gates(course, foot),
                is_heading_along: travel.is_some_and(|travel| place.is_heading_along(travel)),
                is_where_it_was: !place.is_elsewhere && foot.road == self.road,
            };
            (place, case)
        };
        // Driving over a far stretch, at a crossing or on running wide, does not put a racer on it.
        let has_left = !own.is_by_the_road() || travel.is_none();
        let outward = Vec2::from(spot.direction()).perp() * 1.0f32.copysign(spot.offset());
        let is_leaving =
            !is_on_own && travel.is_some_and(|travel| travel.dot(outward) > -HEADING_BACK * travel.length());
        let mut best = weigh(foot);
        track.places_under(at, &mut |foot| {
            let (place, case) = weigh(foot);
            let is_open_fork = foot.road != own.foot.road && case.is_between_gates;
            let may_be =
                !place.is_elsewhere || is_open_fork || has_left || (is_leaving && case.is_heading_along);
            if may_be && case.is_on_surface && case > best.1 {
                best = (place, case);
            }
        });
        if travel.is_none() && !best.1.is_on_surface { weigh(track.find(at, height)).0 } else { best.0 }
    }

    /// Whether a racer there would be past its last required gate, and short of the next on that road.
    fn is_between_gates(&self, course: &Course, foot: Foot) -> bool {
        let mut there = Self { road: foot.road, ..*self };
        there.along = course.track.station_near(foot.station, self.middle(course));
        there.find_due_gate(course);
        course.gate(Some(there.due)).is_some_and(|(_, due)| {
            course.leads_through(foot.road, &due)
                && (course.floor(&there.gates) - due.beside..=there.ceiling).contains(&there.along)
        })
    }
}
