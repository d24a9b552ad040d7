//! The road's width, and what is to be gained by leaving it.

use super::Severity::{Fault, Note, Risk};
use super::gates::every_gate;
use super::{Concern, Finding, Report};
use crate::geometry::{Segment, Vec2, clamp, vector};
use crate::handling::Handling;
use crate::track::{MAIN_ROAD, TrackView};

/// A road that is everywhere wider than so many vehicles is probably in pixels.
const VAST: f32 = 100.0;
/// How many shortcuts are reported, the best first.
const SHORTCUTS: usize = 3;
/// A shortcut is a risk from this share of the course's length.
const TEMPTING: f32 = 0.03;
/// The most steps in which the road between two gates is measured.
const MAX_STEPS: f32 = 256.0;

pub(super) fn width(track: TrackView, handling: &Handling, report: Report) {
    let widths = track.road().map(|point| (point.left + point.right, point.at));
    match widths.min_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((width, at)) if width < handling.width => {
            report(
                Concern::NarrowRoad { width }.found(if track.road_is_derived() { Risk } else { Fault }, at),
            );
        }
        Some((width, at)) if width > VAST * handling.width => {
            report(Concern::VastRoad { width }.found(Note, at))
        }
        _ => {}
    }
}

pub(super) fn shortcuts(track: TrackView, report: Report) {
    let required = every_gate(track).filter(|(_, gate)| gate.road == MAIN_ROAD && !gate.optional);
    let stations = required.map(|(index, gate)| (index, gate.station));
    let mut previous = (0, 0.0);
    let mut best: [Option<(f32, Finding)>; SHORTCUTS] = [None; SHORTCUTS];
    for (next, end) in stations.skip(1).chain(track.is_closed().then_some((0, track.length()))) {
        let (gate, start) = core::mem::replace(&mut previous, (next, end));
        let (from, to) = (track.section(start), track.section(end));
        let cut = Segment::new(from.at, to.at);
        let gain = inside_length(track, start, end) - cut.span().length();
        if gain <= from.width() || is_walled(track, cut, from.width()) {
            continue;
        }
        let severity = if gain >= TEMPTING * track.length() { Risk } else { Note };
        let mut rising =
            Some((gain, Concern::Shortcut { gate, next, gain }.found(severity, cut.a).reaching(cut.b)));
        for kept in &mut best {
            if rising.map(|(gain, _)| gain) > kept.map(|(gain, _)| gain) {
                core::mem::swap(kept, &mut rising);
            }
        }
    }
    best.into_iter().flatten().for_each(|(_, finding)| report(finding));
}

/// About the length of an honest way between two stations, on the inside of each bend. It is taken in steps of a
/// road's width, in which the noise of a measured centre line is no bend.
fn inside_length(track: TrackView, start: f32, end: f32) -> f32 {
    let steps = clamp((end - start) / track.section(start).width(), 1.0, MAX_STEPS) as u16;
    let (mut here, mut heading, mut length) = (track.section(start), None::<Vec2>, end - start);
    for step in 1..=steps {
        let next = track.section(start + (end - start) * f32::from(step) / f32::from(steps));
        let onward = vector(next.at) - vector(here.at);
        let turn = heading.map_or(0.0, |heading| libm::atan2f(heading.perp_dot(onward), heading.dot(onward)));
        length -= turn.abs() * if turn > 0.0 { here.left } else { here.right };
        (here, heading) = (next, Some(onward));
    }
    length
}

/// Whether a wall lies across a cut. One shorter than the road is wide is soon driven round.
fn is_walled(track: TrackView, cut: Segment, width: f32) -> bool {
    let mut walls =
        track.obstacles_by(cut).filter_map(|(_, obstacle)| Some(Segment::new(obstacle.at, obstacle.to?)));
    walls.any(|wall| wall.span().length() >= width && wall.intersection(cut).is_some())
}
