//! One racer's move in a tick, and what it crosses.

use crate::geometry::{Segment, Vec2, lerp, max, vector};
use crate::race::input::Arrival;
use crate::track::{Stretch, TrackView};
use crate::{Crossing, Gate, Pickup, Position, Section, crossing};

/// Two ways of working out a share of a move, or a height, differ by less than this share.
pub(super) const ROUNDING: f32 = 1e-3;
/// How much further from the centre line the outside of a corner is than the edge of a straight.
const CORNER: f32 = 1.5;
/// Road widths from the edge within which one segment may have a point on the road, and the next off it.
const WELL_INSIDE: f32 = 0.05;

pub(super) struct Stride {
    /// None for a teleport, for a cut between two stretches of a ribbon, and for a racer that is absent.
    line: Option<Segment>,
    /// At the start and at the end.
    heights: Option<(f32, f32)>,
    radius: f32,
}

impl Stride {
    pub fn new(from: Position, to: Position, radius: f32) -> Self {
        let ends = from.at().zip(to.at()).filter(|_| to.arrival == Arrival::Drove);
        let heights = to.z().map(|end| (from.z().unwrap_or(end), end));
        Self { line: ends.map(|(from, to)| Segment::new(from, to)), heights, radius }
    }

    /// The share of the move at which it crosses a gate forward, if there is any case for saying that it does.
    pub fn may_take(&self, track: TrackView, gate: usize) -> Option<f32> {
        let gate = track.gate(gate)?;
        let Crossing { fraction, forward } = self.crossing(&gate)?;
        (forward && self.is_in_band(&gate, fraction, ROUNDING)).then_some(fraction)
    }

    /// Whether it crosses a gate that way beyond doubt: well inside its band, and not where a far stretch of the
    /// road runs through the gate too. Backward, it also has to be well on the road.
    pub fn surely_crosses(&self, track: TrackView, index: usize, forward: bool) -> bool {
        track.gate(index).is_some_and(|gate| {
            self.crossing(&gate).is_some_and(|crossing| {
                crossing.forward == forward
                    && self.is_in_band(&gate, crossing.fraction, -ROUNDING)
                    && (forward || self.is_on_road_at(track, index, crossing.fraction))
                    && !self.may_follow_far_stretch(track, index, crossing)
                    && !self.may_have_fallen(track, index, crossing.fraction)
            })
        })
    }

    /// Whether it crosses a gate either way, at any height.
    pub fn meets(&self, track: TrackView, gate: usize) -> bool {
        track.gate(gate).is_some_and(|gate| self.crossing(&gate).is_some())
    }

    pub fn may_touch(&self, pickup: &Pickup) -> bool {
        self.line.is_some_and(|line| {
            let reach = pickup.radius + self.radius;
            line.distance(pickup.at.into()) <= reach + ROUNDING * (reach + line.span().length())
        })
    }

    fn crossing(&self, gate: &Gate) -> Option<Crossing> {
        let a_is_left = vector(gate.forward?).perp_dot(vector(gate.a) - vector(gate.b)) > 0.0;
        let (left, right) = if a_is_left { (gate.a, gate.b) } else { (gate.b, gate.a) };
        crossing(self.line?.a, self.line?.b, left, right, self.radius)
    }

    /// `doubt` widens the band by that share of the move's climb.
    fn is_in_band(&self, gate: &Gate, fraction: f32, doubt: f32) -> bool {
        gate.height.zip(self.heights).is_none_or(|([low, high], (start, end))| {
            let margin = doubt * (end - start).abs();
            (low - margin..=high + margin).contains(&lerp(start, end, fraction))
        })
    }

    fn is_on_road_at(&self, track: TrackView, gate: usize, fraction: f32) -> bool {
        let (Some(line), Some(gate)) = (self.line, track.placed_gate(gate as u16)) else { return false };
        let (at, height) = (line.at(fraction), self.heights.map(|(start, end)| lerp(start, end, fraction)));
        let spot = track.spot(track.walk(gate.segment, at), at);
        let is_near = (track.station_near(spot.distance(), gate.station) - gate.station).abs() < gate.width;
        is_near && spot.is_on_surface(height) && spot.beyond_edge() < -WELL_INSIDE * spot.width()
    }

    /// A referee that looks a few times a second may not have told of a fall yet.
    fn may_have_fallen(&self, track: TrackView, gate: usize, fraction: f32) -> bool {
        track.has_heights() && self.heights.is_some() && !self.is_on_road_at(track, gate, fraction)
    }

    /// This scans the road, but only when a crossing seems to have been lost.
    fn may_follow_far_stretch(&self, track: TrackView, gate: usize, crossing: Crossing) -> bool {
        let (Some(line), Some(gate)) = (self.line, track.placed_gate(gate as u16)) else { return false };
        let Some(road) = track.road_record(gate.road) else { return false };
        let at = line.at(crossing.fraction);
        let from_gates_road = track.stretch(gate.segment).map_or(0.0, |stretch| stretch.line().distance(at));
        track.all_stretches(&road).any(|stretch| {
            let share = stretch.line().nearest_share(at);
            let Section { left, right, .. } = stretch.section(share);
            let reach = CORNER * max(from_gates_road, max(left, right));
            let station = stretch.station(share);
            (track.station_near(station, gate.station) - gate.station).abs() > gate.width
                && (stretch.line().distance(at) <= reach || may_hold(track, &stretch, at, 0.0))
                && (!crossing.forward || stretch.start.direction.dot(line.span()) > 0.0)
        })
    }
}

/// Whether there is any case for saying that a point is within `margin` of a road.
pub(super) fn is_near_a_road(track: TrackView, at: Vec2, margin: f32) -> bool {
    let roads = (0..=track.branch_count() as u16).filter_map(|road| track.road_record(road));
    roads.flat_map(|road| track.all_stretches(&road)).any(|stretch| may_hold(track, &stretch, at, margin))
}

/// The same of one stretch, which runs on straight to the tip of its corner, and at a road's end for ever.
fn may_hold(track: TrackView, stretch: &Stretch, at: Vec2, margin: f32) -> bool {
    let widest = [0.0, 1.0].map(|end| stretch.section(end)).map(|end| max(end.left, end.right));
    let reach = (1.0 + ROUNDING) * (max(widest[0], widest[1]) + margin);
    let neighbours = [stretch.segment.wrapping_sub(1), stretch.segment, stretch.segment + 1];
    stretch.start.direction.perp_dot(at - stretch.start.at).abs() <= reach
        && neighbours.into_iter().any(|from| track.walk(from, at).segment == stretch.segment)
}
