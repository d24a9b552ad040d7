//! The driver's own path: a smooth offset from the line, that keeps between the road's edges and whatever is beside it.

use serde::{Deserialize, Serialize};

use super::moment::{Moment, root, squared};
use super::place::Place;
use super::surroundings::{Thing, room};
use crate::geometry::{clamp, max, min, within};

/// Seconds ahead at which the path is checked.
const STATIONS: [f32; 5] = [0.4, 0.8, 1.3, 1.9, 2.6];
/// The station at which the path should reach its goal.
const GOAL_STATION: usize = 2;
/// The share of the grip that goes to changing lane: by choice, to dodge something, and at the very most.
const SWERVE: [f32; 3] = [0.25, 0.5, 0.7];
/// The share of the grip that is given up for each vehicle width off the line, and in all.
const CAUTION: [f32; 2] = [0.035, 0.2];
/// The share of the spare grip that it counts on for straightening up later.
const RESERVE: f32 = 0.1;
/// The steepest that the path crosses the line.
const STEEPEST: f32 = 0.6;

/// The road ahead, at each of `STATIONS`.
pub(super) struct Outlook {
    places: [Place; STATIONS.len()],
}

impl Outlook {
    pub fn new(now: &Moment<'_>) -> Self {
        let (mut places, mut last, mut before) = ([now.here; STATIONS.len()], now.here, 0.0);
        for (place, seconds) in places.iter_mut().zip(STATIONS) {
            last = last.ahead(now.line, (seconds - before) * now.planning_speed());
            (*place, before) = (last, seconds);
        }
        Self { places }
    }

    /// Where a change of lane that begins now would end.
    pub fn goal(&self) -> &Place {
        &self.places[GOAL_STATION]
    }

    /// The side of the next corner, 1 for left, and the seconds to it.
    pub fn next_corner(&self, now: &Moment<'_>) -> Option<(f32, f32)> {
        let [.., last] = &self.places;
        let [.., horizon] = STATIONS;
        let beyond =
            [0.8, 1.6, 2.4].into_iter().map(|more| (last.ahead(now.line, more * now.speed), horizon + more));
        self.places.into_iter().zip(STATIONS).chain(beyond).find_map(|(place, seconds)| {
            let curvature = place.blend(now.line, |node| node.curvature);
            (curvature.abs() * squared(now.speed) > 0.6 * now.grip)
                .then(|| (1.0f32.copysign(curvature), seconds))
        })
    }

    /// The highest speed from which a vehicle steered by turn rate gets round what is ahead.
    pub fn turning_speed(&self, now: &Moment<'_>, turn_rate: f32) -> f32 {
        let speeds = self.places.iter().zip(STATIONS).map(|(place, seconds)| {
            let corner = min(
                0.8 * turn_rate / place.blend(now.line, |node| node.curvature).abs(),
                now.handling.top_speed,
            );
            squared(corner) + now.braking * (seconds - STATIONS[0]) * now.speed
        });
        root(speeds.fold(f32::MAX, min))
    }
}

/// Where the driver would like to be.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub offset: f32,
    /// The space to leave beside others.
    pub margin: f32,
    /// Whether it has to get there, to miss something.
    pub is_dodge: bool,
    /// Whether it differs from what the driver would do on an empty road.
    pub is_detour: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Lane {
    /// To the left of the line.
    pub offset: f32,
    /// The offset's change with distance.
    pub slope: f32,
    /// The slope's change with distance: curvature on top of the line's.
    pub bend: f32,
    /// The share of the grip that is given up for being off the line.
    pub caution: f32,
    /// On a route: whether the offset stands in for the waypoint.
    is_detour: bool,
}

impl Lane {
    /// The path that the vehicle is on, which leads back to the line from wherever that is.
    pub fn from_vehicle(now: &Moment<'_>) -> Self {
        let slope = within(now.here.direction.perp_dot(now.course()), STEEPEST);
        Self { offset: now.here.offset, slope, ..Self::default() }
    }

    pub fn detour(&self) -> Option<f32> {
        self.is_detour.then_some(self.offset)
    }

    /// Whether it is the line itself, so that an empty road needs no planning.
    pub fn is_line(&self) -> bool {
        *self == Self::default()
    }

    #[inline]
    pub fn advance(&mut self, distance: f32) {
        self.offset += (self.slope + 0.5 * self.bend * distance) * distance;
        self.slope = within(self.slope + self.bend * distance, STEEPEST);
    }

    /// How far it can move to the left (`side` 1) or right (-1) within a distance.
    pub fn reach(now: &Moment<'_>, side: f32, distance: f32) -> f32 {
        let heading = side * now.here.direction.perp_dot(now.course());
        let distance = max(0.0, distance - now.speed * (0.5 * now.handling.steer_time + now.handling.lag));
        let bend = min(0.8 * side * swerve(now, side, SWERVE[1]), 0.6 / now.handling.turn_radius);
        min((heading + 0.5 * bend * distance) * distance, STEEPEST * distance)
    }

    /// Bends the path toward the goal, as far as the road and others let it.
    pub fn plan(&mut self, now: &Moment<'_>, outlook: &Outlook, things: &[Thing], goal: Goal, seconds: f32) {
        let (speed, width) = (now.planning_speed(), now.handling.width);
        if now.line.is_waypoints() {
            let [low, high] = bounds(now, 0, things, goal, [f32::MIN, f32::MAX]);
            let offset = clamp(if goal.is_detour { goal.offset } else { now.here.offset }, low, high);
            let is_detour = goal.is_detour || offset != now.here.offset;
            *self = Self {
                offset,
                is_detour,
                caution: if is_detour { CAUTION[1] } else { 0.0 },
                ..Self::default()
            };
            return;
        }
        // A path that the vehicle has been knocked well off is no longer its own.
        self.offset = now.here.offset + within(self.offset - now.here.offset, 0.5 * width);

        let span = speed * if goal.is_dodge { 0.7 } else { 1.0 } * STATIONS[GOAL_STATION];
        let share = SWERVE[usize::from(goal.is_dodge)];
        let wanted = (4.0 * (goal.offset - self.offset) / span - 3.6 * self.slope) / span;
        let wanted = clamp(wanted, swerve(now, -1.0, share), swerve(now, 1.0, share));

        // Each station narrows the range of bends that pass it. Where none passes both, the nearer one decides.
        let most = min(SWERVE[2] * now.grip / squared(speed), 1.0 / now.handling.turn_radius);
        let (mut least_bend, mut most_bend) = (-most, most);
        for (station, (place, seconds)) in outlook.places.iter().zip(STATIONS).enumerate() {
            let distance = seconds * speed;
            let bend_to =
                |offset: f32| 2.0 * (offset - self.offset - self.slope * distance) / squared(distance);
            let [low, high] = bounds(now, station, things, goal, room(now, place));
            // What it can still steer later, it need not steer now.
            let corner = place.blend(now.line, |node| node.curvature) * squared(now.speed) / now.grip;
            let later = |side: f32| {
                side * 0.5
                    * RESERVE
                    * clamp(0.9 - side * corner, 0.0, 1.0)
                    * now.grip
                    * squared(seconds - STATIONS[0])
            };
            let (low, high) = (bend_to(low - later(1.0)), bend_to(high - later(-1.0)));
            (least_bend, most_bend) = (clamp(low, least_bend, most_bend), clamp(high, least_bend, most_bend));
        }
        self.bend = clamp(wanted, least_bend, most_bend);

        let astray = max(self.offset.abs(), goal.offset.abs());
        let inward = self.bend * 1.0f32.copysign(outlook.places[0].blend(now.line, |node| node.curvature));
        let caution = min(CAUTION[0] * astray / width, CAUTION[1])
            + 0.5 * max(0.0, inward * squared(now.speed) / now.grip);
        self.caution = clamp(caution, self.caution - 0.1 * seconds, self.caution + 0.5 * seconds);
        if goal.offset == 0.0 && astray + (self.slope * speed).abs() < 0.01 * width && self.caution < 0.002 {
            *self = Self::default();
        }
    }
}

/// The sharpest bend to one side that takes no more than a share of the grip, and leaves the corner enough.
fn swerve(now: &Moment<'_>, side: f32, share: f32) -> f32 {
    let corner = side * now.here.blend(now.line, |node| node.curvature) * squared(now.speed) / now.grip;
    side * clamp(0.95 - corner, 0.3 * share, share) * now.grip / squared(now.planning_speed())
}

/// The offsets between which the driver must be at a station, within those of the `road`.
fn bounds(now: &Moment<'_>, station: usize, things: &[Thing], goal: Goal, road: [f32; 2]) -> [f32; 2] {
    let seconds = STATIONS.get(station).copied().unwrap_or(0.0);
    let ([mut low, mut high], [mut floor, mut ceiling]) = (road, road);
    for thing in things {
        // Anything that the driver is abreast of between the stations on either side of this one.
        let closing = if thing.is_rival(now) { now.speed } else { now.planning_speed() } - thing.speed;
        let (early, late) = (closing * (seconds - 0.5), closing * (seconds + 0.5));
        let slack = 0.25 * now.handling.length;
        if thing.gap - slack > max(early, late) || thing.end + slack < min(early, late) {
            continue;
        }
        let is_abreast = thing.gap < 0.0 && thing.end > 0.0;
        let own =
            if thing.gap > 0.0 && !thing.covers(goal.offset, 0.0) { goal.offset } else { now.here.offset };
        if !is_abreast && thing.covers(own, 0.0) {
            // In line with it, the one behind has to brake.
            continue;
        }
        // Leave a racer a lane of its own, wherever the road goes; it leaves one too, and so gives way in turn.
        let lane = if thing.is_rival(now) { now.handling.width + goal.margin } else { 0.0 };
        let give =
            if thing.is_rival(now) { 0.5 * now.handling.width * squared(seconds - STATIONS[0]) } else { 0.0 };
        if own < thing.middle() {
            ceiling -= lane;
            high = min(min(high, ceiling), thing.right - goal.margin + give);
        } else {
            floor += lane;
            low = max(max(low, floor), thing.left + goal.margin - give);
        }
    }
    if low > high { [clamp(0.5 * (low + high), road[0], road[1]); 2] } else { [low, high] }
}
