//! Gates against the road, against each other and against the grain of `f32`.

use super::Severity::{Fault, Risk};
use super::{Concern, Finding, Report};
use crate::geometry::{Segment, Vec2, max, min, vector};
use crate::handling::Handling;
use crate::track::{MAIN_ROAD, PlacedGate, Section, TrackView};

/// The share of a road's width or of a gate's length that passes for rounding.
const SLACK: f32 = 0.02;
/// Where the edges are only a guess, a gate is short if it is under this share of the width between them.
const FAR_SHORTER: f32 = 0.5;
/// A gate is unclear where the course meets it at a smaller angle than the one with this sine: 15 degrees.
const GLANCING: f32 = 0.26;
/// Two places are on different stretches where the road between them is this much longer than the straight way.
/// Round a right angle it is 1.41.
const DETOUR: f32 = 1.5;
/// Steps of `f32` to a gate's length or a vehicle's width, below which times get coarse, and below which
/// crossings go wrong.
const FEW_STEPS: f32 = 100.0;
const TOO_FEW_STEPS: f32 = 10.0;

pub(super) fn every_gate(track: TrackView<'_>) -> impl Iterator<Item = (usize, PlacedGate)> {
    (0..track.all_gates()).filter_map(move |index| Some((index, track.placed_gate(index as u16)?)))
}

/// One finding for the whole track, at its worst gate.
pub(super) fn resolution(track: TrackView, handling: &Handling, report: Report) {
    let measure = |(index, gate): (usize, PlacedGate)| {
        let ends = gate.threshold.ends;
        let largest = ends.a.abs().max(ends.b.abs()).max_element();
        let step = largest.next_up() - largest;
        (min(gate.threshold.length, handling.width) / step, index, step, ends.middle())
    };
    let worst = every_gate(track).map(measure).min_by(|a, b| a.0.total_cmp(&b.0));
    if let Some((steps, gate, step, at)) = worst.filter(|worst| worst.0 < FEW_STEPS) {
        report(
            Concern::CoarseCoordinates { gate, step }
                .found(if steps < TOO_FEW_STEPS { Fault } else { Risk }, at),
        );
    }
}

pub(super) fn placement(track: TrackView, report: Report) {
    for (index, gate) in every_gate(track) {
        let Some(road) = track.road_record(gate.road) else { continue };
        let section = track.section_on(&road, gate.station);
        let site = Site { track, index, gate, section };
        let findings = [site.direction(), site.span(), site.crossing(), site.reach()];
        findings.into_iter().flatten().for_each(&mut *report);
    }
}

/// A gate, and the road where it stands.
struct Site<'a> {
    track: TrackView<'a>,
    index: usize,
    gate: PlacedGate,
    section: Section,
}

impl Site<'_> {
    fn ends(&self) -> Segment {
        self.gate.threshold.ends
    }

    /// A derived road's edges are a guess.
    fn has_edges(&self, road: u16) -> bool {
        match road {
            MAIN_ROAD => !self.track.road_is_derived(),
            _ => self.track.road_record(road).is_some_and(|road| !road.derived),
        }
    }

    fn direction(&self) -> Option<Finding> {
        let (forward, centre) = (self.gate.threshold.forward(), self.ends().middle());
        let toward = |other: Option<u16>| {
            let other = other.and_then(|other| self.track.placed_gate(other));
            other.map_or(Vec2::ZERO, |other| (other.threshold.ends.middle() - centre).normalize_or_zero())
        };
        // A road from gates alone crosses each squarely, so there only its neighbours can tell.
        let is_made_to_fit =
            !self.has_edges(self.gate.road) && (self.gate.road != MAIN_ROAD || self.track.route_count() == 0);
        let by_road = forward.dot(vector(self.section.direction));
        let by_neighbours = forward.dot(toward(self.gate.next) - toward(self.gate.previous));
        let gate = self.index;
        match if is_made_to_fit { by_neighbours } else { by_road } {
            agreement if agreement >= GLANCING => None,
            agreement if agreement > -GLANCING => Some(Concern::UnclearGate { gate }.found(Risk, centre)),
            _ => {
                Some(Concern::BackwardGate { gate }.found(if is_made_to_fit { Risk } else { Fault }, centre))
            }
        }
    }

    fn span(&self) -> Option<Finding> {
        let is_far_too_short = self.gate.threshold.length < FAR_SHORTER * self.section.width();
        if self.gate.optional || !(self.has_edges(self.gate.road) || is_far_too_short) {
            return None;
        }
        let (section, Segment { a, b }) = (&self.section, self.ends());
        let leftward = |end: Vec2| vector(section.direction).perp_dot(end - vector(section.at));
        let (left, right) = if leftward(a) >= leftward(b) { (a, b) } else { (b, a) };
        let gap = |(end, side, edge): (Vec2, f32, f32)| {
            // A slanting gate meets the edge where the road may have turned or narrowed.
            let spot = self.track.spot(self.track.walk(self.gate.segment, end), end);
            let there = if side > 0.0 { spot.left() } else { spot.right() } - side * spot.offset();
            (min(edge - side * leftward(end), there), end, vector(spot.direction()).perp() * side)
        };
        let gaps = [(left, 1.0, section.left), (right, -1.0, section.right)].map(gap);
        let (gap, end, outward) = if gaps[0].0 >= gaps[1].0 { gaps[0] } else { gaps[1] };
        (gap > SLACK * section.width()).then(|| {
            Concern::ShortGate { gate: self.index, gap }.found(Fault, end).reaching(end + outward * gap)
        })
    }

    /// Gates that fan out from one point at a corner's apex do not count.
    fn crossing(&self) -> Option<Finding> {
        let next = self.gate.next?;
        let other = self.track.placed_gate(next)?;
        let (own, theirs) = self.ends().intersection(other.threshold.ends)?;
        let is_inner = |share: f32| (SLACK..1.0 - SLACK).contains(&share);
        let is_said = self.gate.previous == Some(next) && usize::from(next) < self.index;
        let on_two_levels =
            matches!((self.gate.band, other.band), (Some(a), Some(b)) if a[1] < b[0] || b[1] < a[0]);
        let at = self.ends().at(own);
        let severity = || {
            let on_road = self.track.spot(self.track.walk(self.gate.segment, at), at).is_on_road();
            if on_road && self.has_edges(self.gate.road) { Fault } else { Risk }
        };
        (is_inner(own) && is_inner(theirs) && !is_said && !on_two_levels)
            .then(|| Concern::CrossedGates { gate: self.index, next: next.into() }.found(severity(), at))
    }

    fn reach(&self) -> Option<Finding> {
        let roads = (0..=self.track.branch_count() as u16).filter_map(|road| self.track.road_record(road));
        let (ends, centre) = (self.ends(), vector(self.section.at));
        let reach = 0.5 * self.gate.threshold.length + self.track.widest();
        roads.flat_map(|road| self.track.stretches_near(road, ends.middle(), reach)).find_map(|stretch| {
            let (share, at) = stretch.line().nearest_approach(ends);
            let (there, road) = (stretch.section(share), stretch.start.road);
            let offset = at - vector(there.at);
            let edge = if vector(there.direction).perp_dot(offset) > 0.0 { there.left } else { there.right };
            let is_met =
                offset.length() <= if self.has_edges(road) { (1.0 - SLACK) * edge } else { SLACK * edge };
            let is_level = self.gate.band.is_none_or(|[low, high]| (low..=high).contains(&there.z));

            let station = stretch.station(share);
            let along = (self.track.station_near(station, self.gate.station) - self.gate.station).abs();
            let is_far =
                along > DETOUR * centre.distance(there.at.into()) + max(there.width(), self.section.width());
            // Racers who keep to the main road would take this branch's gate.
            let is_alongside =
                self.gate.road != MAIN_ROAD && road == MAIN_ROAD && offset.length() <= SLACK * edge;
            let distance = self.track.lap_distance(station);
            (is_met && is_level && (is_far || is_alongside))
                .then(|| Concern::FarReachingGate { gate: self.index, distance }.found(Risk, at))
        })
    }
}
