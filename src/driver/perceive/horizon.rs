//! The next few seconds of road, sampled at a fixed number of stations so that any line costs the same.

use super::moment::{Moment, root, squared};
use super::place::Place;
use super::surroundings::room;
use crate::geometry::{max, min};

/// Seconds ahead.
const STATIONS: [f32; 4] = [0.4, 0.9, 1.5, 2.3];
/// The station at which a change of lane ends.
const GOAL: usize = 2;
/// The search for an apex between two stations reads this many points at most.
const SAMPLES: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Station {
    pub seconds: f32,
    pub place: Place,
    pub curvature: f32,
    /// The offsets between which the vehicle is on the road, since the station before: to the right, to the left.
    pub room: [f32; 2],
    /// How far ahead each of those two is at its tightest.
    pub pinch: [f32; 2],
}

pub(super) struct Outlook {
    pub stations: [Station; STATIONS.len()],
}

impl Outlook {
    pub fn new(now: &Moment<'_>) -> Self {
        let (mut last, mut before) = (now.here, 0.0);
        let stations = STATIONS.map(|seconds| {
            let distance = seconds * now.planning_speed();
            let place = last.ahead(now.line, distance - before);
            let station = Station::new(now, &last, place, seconds, distance);
            (last, before) = (place, distance);
            station
        });
        Self { stations }
    }

    /// Where a change of lane that begins now would end.
    pub fn goal(&self) -> &Station {
        &self.stations[GOAL]
    }

    /// The offsets that are on the road all the way for some seconds.
    pub fn room_for(&self, seconds: f32) -> [f32; 2] {
        let mut room = [f32::MIN, f32::MAX];
        for station in &self.stations {
            room = [max(room[0], station.room[0]), min(room[1], station.room[1])];
            if station.seconds > seconds {
                break;
            }
        }
        room
    }

    /// The side of the next corner, 1 for left, and the seconds to it.
    pub fn next_corner(&self, now: &Moment<'_>) -> Option<(f32, f32)> {
        let [.., last] = &self.stations;
        let beyond = [0.8, 1.6, 2.4].into_iter().map(|more| {
            (now.line.node(last.place.ahead(now.line, more * now.speed).index).curvature, last.seconds + more)
        });
        let mut bends =
            self.stations.iter().map(|station| (station.curvature, station.seconds)).chain(beyond);
        let (curvature, seconds) =
            bends.find(|(curvature, _)| curvature.abs() * squared(now.speed) > 0.6 * now.grip)?;
        Some((1.0f32.copysign(curvature), seconds))
    }

    /// The highest speed from which a vehicle steered by turn rate gets round what is ahead.
    pub fn turning_speed(&self, now: &Moment<'_>, turn_rate: f32) -> f32 {
        let speeds = self.stations.iter().map(|station| {
            squared(0.8 * turn_rate / station.curvature)
                + now.braking * (station.seconds - STATIONS[0]) * now.speed
        });
        root(speeds.fold(f32::MAX, min))
    }
}

impl Station {
    #[inline]
    fn new(now: &Moment<'_>, last: &Place, place: Place, seconds: f32, distance: f32) -> Self {
        let (line, mut pinch, mut tightest) = (now.line, [place.distance; 2], place);
        // A line touches the inside of a corner for a moment only.
        let count =
            if place.index < last.index { place.index + line.len() } else { place.index } - last.index;
        let (stride, mut step) = (count.div_ceil(SAMPLES), 1);
        while step <= count {
            let index = last.index + step;
            step += stride;
            let node = line.node(if index < line.len() { index } else { index - line.len() });

            if node.right < tightest.right {
                (tightest.right, pinch[0]) = (node.right, node.distance);
            }
            if node.left < tightest.left {
                (tightest.left, pinch[1]) = (node.left, node.distance);
            }
        }
        let pinch = pinch.map(|at| max(distance + place.distance_to(line, at), 0.5 * distance));
        let curvature = place.blend(line, |node| node.curvature);
        Self { seconds, place, curvature, room: room(now, &tightest), pinch }
    }
}
