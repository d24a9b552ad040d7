//! Whether obstacles leave a way along each road.
//!
//! The road is cut into lanes, and walked in short steps with the set of lanes that a vehicle can have reached.

use super::Severity::{Fault, Risk};
use super::{Concern, Report};
use crate::geometry::{Segment, lerp, max};
use crate::handling::{Handling, is_on_level};
use crate::track::{MAIN_ROAD, Road, Section, TrackView};

/// A bit for each lane, from the right.
type Lanes = u64;

/// The most steps along a road, however small the vehicle.
const MAX_STEPS: f32 = 65_536.0;
/// Road widths before a circuit's line at which the walk begins, to see a wall that slants across it.
const RUN_IN: f32 = 4.0;

pub(super) fn roads(track: TrackView, handling: &Handling, report: Report) {
    let roads =
        (0..=track.branch_count() as u16).filter_map(|index| Some((index, track.road_record(index)?)));
    for (index, road) in roads.clone().filter(|_| track.has_obstacles()) {
        walk(track, handling, &road, &mut |station, section| {
            let has_detour =
                roads.clone().any(|(other, road)| other != MAIN_ROAD && track.spans(&road, station));
            let is_sure = index == MAIN_ROAD && !has_detour && !track.road_is_derived();
            let finding = Concern::ShutRoad { distance: track.lap_distance(station) };
            report(finding.found(if is_sure { Fault } else { Risk }, section.at));
        });
    }
}

/// Calls `shut` at each place beyond which no lane can be reached.
fn walk(track: TrackView, handling: &Handling, road: &Road, shut: &mut dyn FnMut(f32, &Section)) {
    let (from, to) = match [road.first_node, road.last_node].map(|node| track.node_station(node)) {
        [from, to] if road.after.is_some() && !road.closed => (from, to),
        _ => (0.0, track.length()),
    };
    let start = if road.closed { from - RUN_IN * track.section(from).width() } else { from };
    let stride = max(handling.width, (to - start) / MAX_STEPS);
    let (mut behind, mut reached) = (track.section_on(road, start), Lanes::MAX);
    for step in 1..=((to - start) / stride) as u32 {
        let station = start + step as f32 * stride;
        let here = track.section_on(road, station);
        let open = open_lanes(track, handling, &behind, &here);
        if reached != 0 && reached & open == 0 && station >= from {
            shut(station, &here);
        }
        reached = spread(if reached == 0 { open } else { reached & open }, open);
        behind = here;
    }
}

/// The lanes in which a vehicle gets from one section to the next without touching an obstacle.
fn open_lanes(track: TrackView, handling: &Handling, from: &Section, to: &Section) -> Lanes {
    let place = |section: &Section, lane: u32| {
        let [right, left] = [section.right, section.left].map(|edge| max(edge - 0.5 * handling.width, 0.0));
        section.beside(lerp(-right, left, lane as f32 / (Lanes::BITS - 1) as f32))
    };
    // A wall must not slip between two lanes.
    let clearance = max(0.5 * handling.width, to.width() / Lanes::BITS as f32);
    let reach = max(max(from.left, from.right), max(to.left, to.right)) + clearance;
    let middle = Segment::new(from.at, to.at);
    let mut open = Lanes::MAX;
    for obstacle in track.obstacles_near(middle.middle(), reach + 0.5 * middle.span().length()) {
        let is_hit = |lane: &u32| {
            let path = Segment::new(place(from, *lane), place(to, *lane));
            let (share, nearest) = path.nearest_approach(obstacle.axis());
            path.at(share).distance(nearest) < obstacle.radius + clearance
        };
        if obstacle.z.is_none_or(|z| is_on_level(handling.length, z - to.z, 0.0)) {
            open &= !(0..Lanes::BITS).filter(is_hit).fold(0, |hit, lane| hit | 1 << lane);
        }
    }
    open
}

/// Adds the open lanes that can be reached sideways.
fn spread(mut reached: Lanes, open: Lanes) -> Lanes {
    loop {
        let wider = (reached | reached << 1 | reached >> 1) & open;
        if wider == core::mem::replace(&mut reached, wider) {
            return reached;
        }
    }
}
