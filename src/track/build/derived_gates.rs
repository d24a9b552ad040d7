//! Gates from a road, and perhaps its start line: about evenly spaced, each reaching as far past the edges as it can.
//!
//! They err on the long side. A gate that is too short costs an honest racer its lap, in a pit lane or over a gap in
//! its samples; one that is too long only lets a racer run wide.

use super::Site;
use crate::geometry::{Segment, Threshold, Vec2, clamp, max, min, sweep_disc, vector};
use crate::track::nodes::MAIN_ROAD;
use crate::track::{Gate, TrackView};

/// Road widths from one gate to the next.
const SPACING: f32 = 10.0;
/// Road widths that a gate reaches past each edge, where there is room.
const RUN_OFF: f32 = 4.0;
/// The share of the ground between the edge and another stretch, or a neighbouring gate, that a gate covers.
const COVER: f32 = 0.85;
/// Shares of the spacing by which a gate may move to find more room, in order of preference.
const SHIFTS: [f32; 6] = [0.12, -0.12, 0.24, -0.24, 0.36, -0.36];

pub(super) fn count(length_in_widths: f32) -> usize {
    ((length_in_widths / SPACING) as usize).clamp(8, 256)
}

/// One half of a gate, from the centre line outward.
#[derive(Clone, Copy)]
struct Arm {
    centre: Vec2,
    outward: Vec2,
    edge: f32,
    /// How far it would reach in the open, and how far out it meets something.
    wanted: f32,
    free: f32,
}

impl Arm {
    fn to(&self, reach: f32) -> Segment {
        Segment { a: self.centre, b: self.centre + self.outward * reach }
    }

    fn reach(&self) -> f32 {
        clamp(self.edge + COVER * (self.free - self.edge), self.edge, self.wanted)
    }

    /// The share of the full run-off that it has: negative where another stretch lies over this one.
    fn room(&self) -> f32 {
        min(1.0, COVER * (self.free - self.edge) / (self.wanted - self.edge))
    }

    /// Stops short of a gate that it would cross: beyond that, the two would be in the wrong order.
    fn give_way_to(&mut self, other: Segment) {
        let reach = self.reach();
        if let Some((share, _)) = self.to(reach).intersection(other) {
            self.free = share * reach;
        }
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    /// Left and right.
    arms: [Arm; 2],
}

impl Candidate {
    fn at(track: TrackView, station: f32) -> Self {
        let section = track.section(station);
        let (centre, own, width) = (vector(section.at), vector(section.direction), section.width());
        // A chord irons out a noisy centre line, and halves a sharp corner.
        let [behind, ahead] = [-0.5, 0.5].map(|widths| vector(track.section(station + widths * width).at));
        let forward = (ahead - behind).try_normalize().filter(|chord| chord.dot(own) > 0.1).unwrap_or(own);
        let arms = [(1.0, section.left), (-1.0, section.right)].map(|(side, edge)| {
            let edge = edge / forward.dot(own);
            let wanted = edge + RUN_OFF * width;
            let open = edge + RUN_OFF * width / COVER + width;
            let arm = Arm { centre, outward: forward.perp() * side, edge, wanted, free: open };
            Arm { free: open * share_before_other_stretch(track, station, width, arm.to(open)), ..arm }
        });
        Self { arms }
    }

    /// The one with most room near gate `index` of `count`, from the station `start` on. The start and the finish do
    /// not move.
    fn best(track: TrackView, start: f32, index: usize, count: usize) -> Self {
        let (spans, length) =
            if track.is_closed() { (count, track.length()) } else { (count - 1, track.length() - start) };
        let at = |shift: f32| Self::at(track, start + length * ((index as f32 + shift) / spans as f32));
        let mut best = at(0.0);
        for shift in SHIFTS {
            if index == 0 || index == spans || best.room() >= 1.0 {
                break;
            }
            best = Some(at(shift)).filter(|other| other.room() > best.room()).unwrap_or(best);
        }
        best
    }

    fn room(&self) -> f32 {
        min(self.arms[0].room(), self.arms[1].room())
    }

    fn ends(&self) -> Segment {
        let [a, b] = self.arms.map(|arm| arm.to(arm.reach()).b);
        Segment { a, b }
    }
}

impl Site<'_> {
    /// Adds so many gates. The track has only its main road so far, with stations from its first point, and perhaps
    /// a start line.
    pub(super) fn derive_gates(&mut self, to_derive: usize) {
        let (line, stated) = (self.view().placed_gate(0), self.header.gates.len());
        let (start, count, closed) =
            (line.map_or(0.0, |line| line.station), stated + to_derive, self.header.closed);
        // On a circuit, gate `count` is gate 0 again.
        let candidate = |site: &Self, index: usize| {
            (index < count || closed).then(|| Candidate::best(site.view(), start, index % count, count))
        };
        let ends_of = |index: usize, candidate: Option<Candidate>| match line {
            Some(line) if index.is_multiple_of(count) => candidate.and(Some(line.threshold.ends)),
            _ => candidate.map(|gate| gate.ends()),
        };
        if to_derive == 0 {
            return;
        }
        let first = stated.checked_sub(1).or(closed.then_some(count - 1));
        let mut previous = first.and_then(|index| ends_of(index, candidate(self, index)));
        let mut current = candidate(self, stated);
        for index in stated..count {
            let (Some(mut gate), next) = (current, candidate(self, index + 1)) else { return };
            for neighbour in [previous, ends_of(index + 1, next)].into_iter().flatten() {
                gate.arms.iter_mut().for_each(|arm| arm.give_way_to(neighbour));
            }
            (previous, current) = (ends_of(index, current), next);
            let ends = gate.ends();
            self.add_gates(MAIN_ROAD, &[Gate::new(ends.a, ends.b).forward(Threshold::new(ends).forward())]);
        }
    }
}

/// How much of `ray` lies before the surface of the road. What is within `near` of `station` along the road is the
/// ray's own stretch, and does not count.
fn share_before_other_stretch(track: TrackView, station: f32, near: f32, ray: Segment) -> f32 {
    let Some(road) = track.road_record(MAIN_ROAD) else { return 0.0 };
    let mut share = 1.0;
    for stretch in track.all_stretches(&road) {
        let (start, end) = (stretch.start, stretch.end);
        let is_to_the_left = start.direction.perp_dot(ray.a - start.at) > 0.0;
        let radius = if is_to_the_left { max(start.left, end.left) } else { max(start.right, end.right) };
        let middle = track.station_near(stretch.station(0.5), station);
        let share_at = |along: f32| 0.5 + (along - middle) / start.length;
        for (from, to) in
            [(0.0, min(1.0, share_at(station - near))), (max(0.0, share_at(station + near)), 1.0)]
        {
            if from < to {
                let piece = Segment { a: stretch.line().at(from), b: stretch.line().at(to) };
                share = min(share, share_before_capsule(ray, piece, start.direction.perp(), radius));
            }
        }
    }
    share
}

fn share_before_capsule(ray: Segment, axis: Segment, normal: Vec2, radius: f32) -> f32 {
    match axis.distance(ray.a) - radius {
        gap if gap <= 0.0 => return 0.0,
        gap if gap * gap > ray.span().length_squared() => return 1.0,
        _ => {}
    }
    let caps = [axis.a, axis.b].map(|end| sweep_disc(ray, end, radius));
    let sides = [radius, -radius]
        .map(|by| ray.intersection(Segment { a: axis.a + normal * by, b: axis.b + normal * by }));
    caps.into_iter()
        .chain(sides)
        .flatten()
        .map(|(share, _)| share)
        .filter(|share| *share >= 0.0)
        .fold(1.0, min)
}
