//! Finding where along its road each gate lies, and which way it faces.
//!
//! A long gate, or one on a crossing, may span several stretches. A backward pass finds the last of them that leaves
//! room for the gates after it; a forward pass then takes, up to there, the one that it spans best.

use super::Site;
use crate::geometry::{Threshold, Vec2, max, min};
use crate::track::nodes::Road;
use crate::track::road::Stretch;
use crate::track::search::nearest;
use crate::track::spot::Foot;
use crate::track::{TrackFault, TrackView};

/// Gates may be out of order by this share of their length: they coincide.
const SLACK: f32 = 1e-3;

/// A gate that is looking for its place.
#[derive(Clone, Copy)]
struct Seeker<'a> {
    track: TrackView<'a>,
    road: Road,
    threshold: Threshold,
    /// Whether its forward side is stated.
    directed: bool,
}

impl Seeker<'_> {
    /// Where the centre line crosses the gate, and how badly the gate fits there. A gate at the very end of an open
    /// road may fall just short of it, and has to be weighed against any other stretch that it spans.
    fn crossing(&self, stretch: Stretch) -> Option<(Foot, f32)> {
        self.crossing_of(stretch).or_else(|| {
            let beyond_end = self.crossing_of(self.run_on(stretch)?)?;
            let mut stretches = self.track.all_stretches(&self.road);
            stretches.any(|other| self.crossing_of(other).is_some()).then_some(beyond_end)
        })
    }

    /// The stretch at an end of an open road, carried on by half of the road's width.
    fn run_on(&self, stretch: Stretch) -> Option<Stretch> {
        let is_end = [stretch.segment == self.road.first_node, stretch.segment + 1 == self.road.last_node];
        let mut longer = stretch;
        for ((node, outward), is_end) in
            [(&mut longer.start, -1.0), (&mut longer.end, 1.0)].into_iter().zip(is_end)
        {
            let by = if is_end { 0.5 * outward * (node.left + node.right) } else { 0.0 };
            (node.at, node.station) = (node.at + stretch.start.direction * by, node.station + by);
        }
        (!self.road.closed && is_end.contains(&true)).then_some(longer)
    }

    fn crossing_of(&self, stretch: Stretch) -> Option<(Foot, f32)> {
        let crossing = self.threshold.crossing(stretch.line(), 0.0)?;
        let off_centre =
            (self.threshold.ends.nearest_share(stretch.line().at(crossing.fraction)) - 0.5).abs();
        let squareness = self.threshold.forward().dot(stretch.start.direction);
        let skew = 1.0 - if self.directed { squareness } else { squareness.abs() };
        Some((stretch.foot(crossing.fraction), 2.0 * off_centre + skew))
    }

    fn crossings(&self, from: f32, to: f32) -> impl DoubleEndedIterator<Item = (Foot, f32)> {
        let slack = SLACK * self.threshold.length;
        let (from, to) = (from - slack, to + slack);
        let crossings =
            self.track.stretches(&self.road, from, to).filter_map(|stretch| self.crossing(stretch));
        crossings.filter(move |(foot, _)| (from..=to).contains(&foot.station))
    }

    /// Its place between two stations: where it spans the road best, or else abreast of its centre.
    fn place(&self, from: f32, to: f32) -> Option<Foot> {
        let best = self.crossings(from, to).reduce(|best, other| if other.1 < best.1 { other } else { best });
        if let Some((foot, _)) = best {
            return Some(foot);
        }
        let centre = self.threshold.ends.middle();
        let (found, _) = nearest(&mut self.track.stretches(&self.road, from, to), centre, None)?;
        // Walking carries on past an open road's ends, to a gate that it stops short of.
        let walked = self.track.walk(found.segment, centre);
        let mut foot = if self.road.closed || walked.segment != found.segment { found } else { walked };
        let (reached, slack) = (foot.station, 0.5 * self.threshold.length);
        foot.station = max(from, min(reached, to));

        let away = centre.distance_squared(self.track.section_on(&self.road, foot.station).at.into());
        let (_, least) = nearest(&mut self.track.all_stretches(&self.road), centre, None)?;
        let belongs_elsewhere = libm::sqrtf(away) > 2.0 * libm::sqrtf(least) + slack;
        (!belongs_elsewhere).then_some(foot)
    }
}

impl Site<'_> {
    fn seeker(&self, road: Road, gate: u16, directed: bool) -> Option<Seeker<'_>> {
        Some(Seeker {
            track: self.view(),
            road,
            threshold: self.view().placed_gate(gate)?.threshold,
            directed,
        })
    }

    /// Sets the station, segment and direction of each gate of a road. Gates are counted from the road's first,
    /// both for `is_directed` and in an error.
    pub(super) fn place_gates(
        &mut self,
        road: u16,
        is_directed: &dyn Fn(usize) -> bool,
    ) -> Result<(), (usize, TrackFault)> {
        let road = self.road(road);
        let place = |site: &mut Self, gate: u16, from: f32, to: f32| {
            let index = usize::from(gate - road.first_gate);
            site.place_gate(road, gate, is_directed(index), from, to).map_err(|fault| (index, fault))
        };
        let (mut gates, mut from, mut to) = (road.first_gate..road.end_gate, f32::MIN, f32::MAX);
        if road.closed {
            from = place(self, road.first_gate, 0.0, self.header.length)?;
            to = from + self.header.length;
            gates.next();
        }
        // In plain order first, so that the blame falls on the first gate that cannot follow those before it.
        let mut earliest = from;
        for gate in gates.clone() {
            let first =
                self.seeker(road, gate, false).and_then(|seeker| seeker.crossings(earliest, to).next());
            earliest = match first {
                Some((foot, _)) => max(earliest, foot.station),
                None => place(self, gate, earliest, to)?,
            };
        }
        for gate in gates.clone().rev() {
            let latest =
                self.seeker(road, gate, false).and_then(|seeker| seeker.crossings(from, to).next_back());
            to = latest.map_or(to, |(foot, _)| foot.station);
            self.update_gate(gate, &mut |gate| gate.station = to);
        }
        for gate in gates {
            from = place(self, gate, from, max(from, self.gate_station(gate)))?;
        }
        Ok(())
    }

    fn place_gate(
        &mut self,
        road: Road,
        gate: u16,
        directed: bool,
        from: f32,
        to: f32,
    ) -> Result<f32, TrackFault> {
        let seeker = self.seeker(road, gate, directed).ok_or(TrackFault::OutOfOrder)?;
        let foot = seeker.place(from, to).ok_or(TrackFault::OutOfOrder)?;
        let direction =
            self.view().stretch(foot.segment).map_or(Vec2::ZERO, |on| self.view().heading(&road, &on));
        if !directed && seeker.threshold.forward().dot(direction) == 0.0 {
            return Err(TrackFault::NoDirection);
        }
        self.update_gate(gate, &mut |gate| {
            (gate.station, gate.segment) = (foot.station, foot.segment);
            if !directed {
                gate.face(direction);
            }
        });
        Ok(foot.station)
    }
}
