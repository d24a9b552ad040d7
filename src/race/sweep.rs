//! What one racer's move runs into, and when in the tick.

use super::Position;
use super::course::{Ahead, Course};
use super::history::Progress;
use super::racer::Racer;
use super::way::Way;
use crate::geometry::{Segment, lerp, max, min, sweep_disc};
use crate::track::{Foot, PlacedGate};

/// Crossings this near, as a share of the tick, are at one instant: gates that meet differ only by rounding.
const SAME_INSTANT: f32 = 1e-4;
/// The cosine of the widest angle at which a racer is still heading along its road.
const ALONG_ROAD: f32 = 0.8;

/// What crossing a gate comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Happening {
    Take {
        gate: u16,
        skipped: u16,
    },
    Undo {
        gate: u16,
    },
    /// It crossed the gate after those that it may take.
    Miss,
}

/// What a move runs into.
#[derive(Clone, Copy, Debug)]
pub(super) enum Encounter {
    Gate(Happening),
    Pickup(u8),
}

impl Happening {
    /// What crossing a gate ahead comes to, if anything.
    pub fn on_reaching(ahead: &Ahead, way: &Way) -> Option<Self> {
        if ahead.skipped > 0 && ahead.gate.finish && way.is_a_lap_short_of(&ahead.gate) {
            // By a branch, a lap can have so few required gates that one skip would go all the way round.
            None
        } else if ahead.takeable {
            Some(Self::Take { gate: ahead.index, skipped: ahead.skipped })
        } else {
            (!way.missed && way.trail.last != Some(ahead.index)).then_some(Self::Miss)
        }
    }
}

/// One racer's straight move through a tick.
pub(super) struct Sweep<'a> {
    course: &'a Course<'a>,
    racer: &'a Racer,
    line: Segment,
    /// At the start and at the end.
    heights: Option<(f32, f32)>,
    /// The fraction of the move that has been dealt with.
    done: f32,
    /// The last required gate as the move began.
    origin: Progress,
}

impl<'a> Sweep<'a> {
    pub fn new(course: &'a Course<'a>, racer: &'a Racer, to: &Position, done: f32, origin: Progress) -> Self {
        let heights = to.height.map(|end| (racer.body.height.unwrap_or(end), end));
        Self { course, racer, line: Segment { a: racer.body.at, b: to.at }, heights, done, origin }
    }

    /// The first thing that the rest of the move runs into, and the fraction at which it does.
    pub fn next(&self) -> Option<(f32, Encounter)> {
        let gate = self.next_gate();
        match self.next_pickup() {
            Some(pickup) if gate.is_none_or(|gate| pickup.0 <= gate.0) => Some(pickup),
            _ => gate,
        }
    }

    fn next_gate(&self) -> Option<(f32, Encounter)> {
        let way = &self.racer.way;
        let mut first: Option<(f32, Happening, u8)> = None;
        let mut consider = |gate: &PlacedGate, forward: bool, happening: Happening| {
            let Some(fraction) = self.crossing(gate, forward) else { return };
            if self.is_passing_on_own_road(gate, happening, fraction) {
                return;
            }
            // At one instant: a gate that can be taken, one on the racer's own road, and then course order.
            let precedence =
                if happening == Happening::Miss { 0 } else { 1 + u8::from(gate.road == way.road) };
            if first.is_none_or(|(earliest, _, over)| {
                fraction < earliest + if precedence > over { SAME_INSTANT } else { -SAME_INSTANT }
            }) {
                first = Some((fraction, happening, precedence));
            }
        };
        self.course.look_around(way.trail.last, &mut |ahead| {
            // Where gates are few, the first out of reach can be the one just behind the racer.
            let is_behind = !ahead.takeable && way.is_a_lap_short_of(&ahead.gate);
            if let Some(happening) = Happening::on_reaching(ahead, way)
                && way.trail.last != Some(ahead.index)
                && !is_behind
                && (!ahead.across || self.has_changed_over(ahead))
            {
                consider(&ahead.gate, true, happening);
            }
        });
        self.course
            .look_back(way.trail, &mut |index, gate| consider(gate, false, Happening::Undo { gate: index }));
        first.map(|(fraction, happening, _)| (max(fraction, self.done), Encounter::Gate(happening)))
    }

    fn crossing(&self, gate: &PlacedGate, forward: bool) -> Option<f32> {
        let crossing = gate.threshold.crossing(self.line, self.racer.body.radius)?;
        let counts = crossing.forward == forward
            && !self.has_met(gate, forward)
            && crossing.fraction >= self.done - SAME_INSTANT
            && self.in_band(gate.band, crossing.fraction, crossing.fraction).is_some()
            && !self.is_on_another_stretch(gate, crossing.fraction);
        counts.then_some(crossing.fraction)
    }

    /// Whether the move has come round to a gate again, as it could for ever where a lap's gates meet at one point.
    fn has_met(&self, gate: &PlacedGate, forward: bool) -> bool {
        let lap = self.racer.way.trail.lap;
        match forward {
            true => lap > self.origin.lap && (gate.finish || gate.station > self.origin.along),
            false => lap < self.origin.lap && (gate.finish || gate.station <= self.origin.along),
        }
    }

    /// Whether the racer is only following a far part of the road that the gate happens to lie across or near, as
    /// on a figure of eight or the other leg of a hairpin.
    #[inline(never)]
    fn is_on_another_stretch(&self, gate: &PlacedGate, fraction: f32) -> bool {
        let (track, at) = (self.course.track, self.line.at(fraction));
        let foot = track.walk(self.racer.way.segment, at);
        let Some(own) = track.stretch(foot.segment) else { return false };
        // By the segment's nearest point: beside a sharp corner, the foot can be far from the racer.
        let share = own.line().nearest_share(at);
        let apart = track.station_near(own.station(share), gate.station) - gate.station;
        let (section, away) = (own.section(share), own.line().distance(at));
        let edge =
            if own.start.direction.perp_dot(at - own.start.at) > 0.0 { section.left } else { section.right };
        let from_gates_road = track.stretch(gate.segment).map_or(0.0, |stretch| stretch.line().distance(at));
        foot.road == gate.road
            && apart.abs() > gate.beside + self.racer.body.radius
            && (away <= edge || away < from_gates_road)
            && self.line.span().dot(own.start.direction) > ALONG_ROAD * self.line.span().length()
    }

    /// Whether the racer is keeping to its own road, which a gate of the road alongside happens to reach over.
    /// That is no miss and no shortcut, and its own road has a finish line of its own.
    #[inline(never)]
    fn is_passing_on_own_road(&self, gate: &PlacedGate, happening: Happening, fraction: f32) -> bool {
        let (track, way, at) = (self.course.track, &self.racer.way, self.line.at(fraction));
        let is_on = |foot: Foot| track.is_on_surface(foot, at, None);
        let own = track.walk(way.segment, at);
        !self.course.leads_through(own.road, gate)
            && match happening {
                Happening::Take { gate: index, skipped: 0 } => {
                    gate.finish && index != way.due && is_on(own) && !is_on(track.walk(gate.segment, at))
                }
                Happening::Take { .. } => is_on(own),
                // On the road or off it, a miss is judged by the gates of the racer's own way.
                Happening::Miss => true,
                Happening::Undo { .. } => false,
            }
    }

    /// Whether the racer comes to a gate [`across`](Ahead::across) by that gate's road, and not to dodge a miss.
    #[inline(never)]
    fn has_changed_over(&self, ahead: &Ahead) -> bool {
        let (track, way) = (self.course.track, &self.racer.way);
        let dodges_miss = way.missed && ahead.index != way.due;
        self.crossing(&ahead.gate, true).filter(|_| !dodges_miss).is_some_and(|fraction| {
            let at = self.line.at(fraction);
            let is_on_road_of = |segment: u32| track.is_on_surface(track.walk(segment, at), at, None);
            ahead.fork == Some(way.road) || (is_on_road_of(ahead.gate.segment) && !is_on_road_of(way.segment))
        })
    }

    /// The first fraction within `from..=to` at which the racer is inside a height band.
    fn in_band(&self, band: Option<[f32; 2]>, from: f32, to: f32) -> Option<f32> {
        let (Some([low, high]), Some((start, end))) = (band, self.heights) else { return Some(from) };
        let height = lerp(start, end, from);
        if (low..=high).contains(&height) {
            return Some(from);
        }
        let reaching = (if height < low { low } else { high } - start) / (end - start);
        (from..=to).contains(&reaching).then_some(reaching)
    }

    fn next_pickup(&self) -> Option<(f32, Encounter)> {
        let mut first: Option<(f32, Encounter)> = None;
        for (index, pickup) in self.racer.collectable(self.course.track) {
            let Some((enters, leaves)) =
                sweep_disc(self.line, pickup.at.into(), pickup.radius + self.racer.body.radius)
            else {
                continue;
            };
            let (from, to) = (max(enters, self.done), min(leaves, 1.0));
            if let Some(fraction) = self.in_band(pickup.height, from, to)
                && from <= to
                && first.is_none_or(|(earliest, _)| fraction < earliest)
            {
                first = Some((fraction, Encounter::Pickup(index)));
            }
        }
        first
    }
}
