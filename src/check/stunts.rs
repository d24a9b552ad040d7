//! Loops and walls that the vehicle cannot make, and roads that twist too sharply for it.

use super::Severity::{Fault, Risk};
use super::{Concern, Report};
use crate::geometry::{max, min, root, squared};
use crate::handling::Handling;
use crate::track::{MAIN_ROAD, Road, TrackView};

/// The most steps along a road, however small the vehicle.
const MAX_STEPS: f32 = 65_536.0;
/// Radians by which the road may roll within the vehicle's length, before that is a risk, and a fault.
const RISKY_TWIST: f32 = 0.35;
const FAULTY_TWIST: f32 = 0.7;
/// A racing line takes a bend at about this many times the speed of the centre line.
const WIDER_LINE: f32 = 1.25;

pub(super) fn roads(track: TrackView, handling: &Handling, report: Report) {
    for index in 0..=track.branch_count() as u16 {
        let Some(road) = track.road_record(index) else { continue };
        speeds(track, handling, index, &road, report);
        twists(track, handling, &road, report);
    }
}

/// Stations a short step apart from one end of a road to the other, and that step.
fn stations(track: TrackView, handling: &Handling, road: &Road) -> (impl Iterator<Item = f32>, f32) {
    let [from, to] = match road.first_node {
        0 => [0.0, track.length()],
        _ => [road.first_node, road.last_node].map(|node| track.node_station(node)),
    };
    let step = max(0.25 * handling.length, (to - from) / MAX_STEPS);
    ((0..((to - from) / step) as u32).map(move |steps| from + steps as f32 * step), step)
}

/// Drives the centre line flat out, from rest at the start: once through every bend, and once slowing for them.
fn speeds(track: TrackView, handling: &Handling, index: u16, road: &Road, report: Report) {
    let (stations, step) = stations(track, handling, road);
    let start = if index == MAIN_ROAD { handling.walking_pace() } else { handling.top_speed };
    let (mut flat_out, mut slowing, mut worst) = (start, start, None);
    for station in stations {
        let Some((relief, turn)) = track.relief_along(index, station) else { return };
        let onward = |speed: f32| {
            let envelope = handling.on(speed, 1.0, relief);
            let gain = envelope.thrust(0.0) - envelope.drag - handling.climbing(relief);
            min(root(squared(speed) + 2.0 * gain * step), handling.top_speed)
        };
        let in_bend = WIDER_LINE * handling.corner_speed(turn, 1.0, relief, handling.top_speed);
        (flat_out, slowing) = (onward(flat_out), min(onward(slowing), in_bend));
        let needed = handling.least_speed(turn, 1.0, relief);
        let is_short = |speed: f32| needed.is_none_or(|needed| speed < needed);
        if is_short(slowing) && worst.is_none_or(|(severity, _)| severity == Risk && is_short(flat_out)) {
            let (severity, speed) = if is_short(flat_out) { (Fault, flat_out) } else { (Risk, slowing) };
            let concern = Concern::ImpassableLoop { distance: track.lap_distance(station), speed, needed };
            worst = Some((severity, concern.found(severity, track.section_on(road, station).at)));
        } else if needed == Some(0.0) {
            // It is down again, so any more is another loop.
            worst.take().into_iter().for_each(|(_, finding)| report(finding));
        }
    }
    worst.into_iter().for_each(|(_, finding)| report(finding));
}

/// Reports the sharpest place of each stretch that twists too much.
fn twists(track: TrackView, handling: &Handling, road: &Road, report: Report) {
    let angles = stations(track, handling, road).0.map(|station| {
        (
            track.centre_in_space(road, station).map_or(0.0, |centre| centre.twist().abs() * handling.length),
            station,
        )
    });
    let mut sharpest = (RISKY_TWIST, None);
    for (angle, station) in angles.chain([(0.0, 0.0)]) {
        if angle > sharpest.0 {
            sharpest = (angle, Some(station));
        } else if let (most, Some(station)) = sharpest
            && angle < RISKY_TWIST
        {
            let concern =
                Concern::SharpTwist { distance: track.lap_distance(station), degrees: most.to_degrees() };
            report(
                concern.found(
                    if most > FAULTY_TWIST { Fault } else { Risk },
                    track.section_on(road, station).at,
                ),
            );
            sharpest = (RISKY_TWIST, None);
        }
    }
}
