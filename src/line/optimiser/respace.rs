//! Spreads the stations afresh along the present line, and turns their rungs square to it.

use glam::DVec2;

use super::station::{Stations, curve};
use crate::table::{Field, Table, record};

/// The turn, in radians for each spacing, from which stations crowd into a corner.
const CROWDING_TURN: f64 = 0.3;
/// The most by which they crowd.
pub(super) const MAX_CROWDING: f64 = 3.0;

record! {
    /// A point of the old line.
    #[derive(Clone, Copy, Default)]
    struct Knot {
        at: DVec2,
        direction: DVec2,
        road_distance: f64,
        /// The length up to here, with corners counting for more. Stations are spread evenly in it.
        measure: f64,
    }
}

/// Afterwards each offset is zero. `room` is overwritten.
pub(super) fn respace(stations: &mut Stations<'_>, room: &mut [u32], crowd_corners: bool) {
    let knots = copy_line(stations, room, crowd_corners);
    let knot = |index| knots.get(room, index).unwrap_or_default();
    let step = knot(stations.segments()).measure / stations.segments() as f64;
    let mut segment = 0;
    for index in 0..stations.len() {
        let measure = step * index as f64;
        while segment + 1 < stations.segments() && knot(segment + 1).measure <= measure {
            segment += 1;
        }
        let (from, to) = (knot(segment), knot(segment + 1));
        let share = (measure - from.measure) / (to.measure - from.measure).max(f64::MIN_POSITIVE);
        let base = curve([from.at, to.at], [from.direction, to.direction], share.min(1.0));
        stations.update(index, |station| {
            station.road_distance =
                from.road_distance + (to.road_distance - from.road_distance) * share.min(1.0);
            (station.base, station.offset, station.rightmost, station.leftmost) = (base, 0.0, 0.0, 0.0);
        });
    }
    for index in 0..stations.len() {
        // The rung at an open end stays square to the road, or the line would creep back from that end.
        if stations.is_inner(index) {
            let normal = stations.bend(index).0.perp();
            stations.update(index, |station| station.normal = normal);
        }
    }
}

/// The largest sine of the angle by which the line has turned since its rungs were laid.
pub(super) fn askew(stations: &Stations<'_>) -> f64 {
    let inner = (0..stations.len()).filter(|&index| stations.is_inner(index));
    inner.map(|index| stations.bend(index).0.dot(stations.get(index).normal).abs()).fold(0.0, f64::max)
}

/// The first knot of a closed line is repeated at its end.
fn copy_line(stations: &Stations<'_>, room: &mut [u32], crowd_corners: bool) -> Table<Knot> {
    debug_assert!(room.len() >= (stations.len() + 1) * Knot::WORDS);
    let mut knots = Table::reserve(&mut 0, stations.len() + 1);
    let (mut measure, mut last_at, mut last_crowding) = (0.0, stations.get(0).at(), 1.0);
    for (index, laps) in
        (0..=stations.segments()).map(|index| (index % stations.len(), index / stations.len()))
    {
        let (at, (direction, curvature)) = (stations.get(index).at(), stations.bend(index));
        let turn = if crowd_corners { curvature / CROWDING_TURN } else { 0.0 };
        let crowding = libm::sqrt(1.0 + turn * turn).min(MAX_CROWDING);
        measure += at.distance(last_at) * 0.5 * (crowding + last_crowding);
        let road_distance = stations.get(index).road_distance + laps as f64 * stations.lap;
        knots.push(room, Knot { at, direction, road_distance, measure });
        (last_at, last_crowding) = (at, crowding);
    }
    knots
}
