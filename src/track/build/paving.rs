//! Laying a road's nodes.

use super::normals::LEVEL;
use super::{Site, measured};
use crate::geometry::{Vec2, Vec3, clamp, lerp, max, vector};
use crate::track::nodes::{MAIN_ROAD, Node, Road};
use crate::track::ribbon::Frame;
use crate::track::{RoadPoint, TrackFault};

/// Points nearer than this share of the road's width are one point: the direction between them is noise.
const SAME_POINT: f32 = 1e-3;

/// Appends one road, point by point. Its stations count from its first point.
pub(super) struct Paver<'a, 'b> {
    site: &'a mut Site<'b>,
    first_node: u32,
}

impl<'b> Site<'b> {
    pub(super) fn paver(&mut self) -> Paver<'_, 'b> {
        Paver { first_node: self.header.nodes.len() as u32, site: self }
    }

    pub(super) fn note_widest(&mut self) {
        let halves = self.header.nodes.iter(self.words).map(|node| max(node.left, node.right));
        self.header.widest = halves.fold(0.0, max);
    }

    /// Makes the main road as wide as its required gates are, and in between as wide as is in between.
    pub(super) fn widen_to_gates(&mut self) {
        let road = self.road(MAIN_ROAD);
        let Some(mut previous) = self.view().placed_gate(0) else { return };
        let mut edges = [self.edges_at(0); 2];
        if !road.closed {
            self.set_widths(&road, f32::MIN, 0.0, edges);
        }
        for index in (1..road.end_gate).chain(road.closed.then_some(0)) {
            let Some(gate) = self.view().placed_gate(index).filter(|gate| !gate.optional) else { continue };
            edges = [edges[1], self.edges_at(index)];
            self.set_widths(
                &road,
                previous.station,
                if index == 0 { self.header.length } else { gate.station },
                edges,
            );
            previous = gate;
        }
        if !road.closed {
            self.set_widths(&road, previous.station, f32::MAX, [edges[1]; 2]);
        }
    }

    /// How far a gate reaches to the left and the right of the road. A route may shave one end, or miss the gate.
    fn edges_at(&self, gate: u16) -> Vec2 {
        let Some(gate) = self.view().placed_gate(gate) else { return Vec2::ZERO };
        let (section, ends) = (self.view().section(gate.station), gate.threshold.ends);
        let leftward = |end: Vec2| vector(section.direction).perp_dot(end - vector(section.at));
        let (least, most) = (0.1 * gate.threshold.length, gate.threshold.length);
        Vec2::new(clamp(leftward(ends.a), least, most), clamp(-leftward(ends.b), least, most))
    }

    fn set_widths(&mut self, road: &Road, from: f32, to: f32, [first, last]: [Vec2; 2]) {
        for index in road.first_node..=road.last_node {
            let station = self.view().lap_distance(self.view().node_station(index));
            if (from..=to).contains(&station) {
                let share = clamp((station - from) / (to - from), 0.0, 1.0);
                self.header.nodes.update(self.words, index as usize, |node| {
                    (node.left, node.right) = (lerp(first.x, last.x, share), lerp(first.y, last.y, share));
                });
            }
        }
    }
}

impl Paver<'_, '_> {
    fn count(&self) -> u32 {
        self.site.header.nodes.len() as u32 - self.first_node
    }

    fn node(&self, index: u32) -> Option<Node> {
        self.site.view().node(self.first_node + index)
    }

    /// Where lengths are measured from: heights count only on a ribbon.
    fn place(&self, index: u32) -> Option<Vec3> {
        let frame = self.site.view().frame(self.first_node + index);
        frame.map(|frame| frame.at).or(Some(self.node(index)?.at.extend(0.0)))
    }

    fn ends_at(&self, at: Vec3) -> bool {
        let last = self.count().checked_sub(1).and_then(|last| self.node(last).zip(self.place(last)));
        last.is_some_and(|(last, place)| {
            let apart = place.distance_squared(at);
            !apart.is_normal() || libm::sqrtf(apart) <= SAME_POINT * (last.left + last.right)
        })
    }

    pub fn add(&mut self, point @ RoadPoint { at, left, right, z, up }: RoadPoint) {
        let is_ribbon = self.site.view().is_ribbon();
        if !self.ends_at(measured(&point, is_ribbon)) {
            let (road, unset, z) =
                (self.site.header.roads.len() as u16, Vec2::ZERO, if is_ribbon { 0.0 } else { z });
            let node = Node {
                at: at.into(),
                direction: unset,
                length: 0.0,
                mitre: unset,
                station: 0.0,
                left,
                right,
                z,
                road,
            };
            self.push(
                node,
                Frame { at: point.in_space(), stated_up: up.map_or(LEVEL, Vec3::from), ..Frame::default() },
            );
        }
    }

    fn push(&mut self, node: Node, frame: Frame) {
        self.site.header.nodes.push(self.site.words, node);
        if self.site.view().is_ribbon() {
            self.site.header.frames.push(self.site.words, frame);
        }
    }

    /// Records the road, and gives its length.
    pub fn finish(mut self, closed: bool) -> Result<f32, TrackFault> {
        let needed = if closed { 3 } else { 2 };
        let (first, place) = self.node(0).zip(self.place(0)).ok_or(TrackFault::TooFewPoints(needed))?;
        while closed && self.count() > 1 && self.ends_at(place) {
            self.site.header.nodes.pop();
            self.site.header.frames.pop();
        }
        if (self.count() as usize) < needed {
            return Err(TrackFault::TooFewPoints(needed));
        }
        if closed {
            self.push(first, self.site.frame(self.first_node));
        }
        let (first_node, last_node) = (self.first_node, self.first_node + self.count() - 1);
        let first_gate = self.site.header.gates.len() as u16;
        let (before, after) = (closed.then_some(last_node - 1), closed.then_some(first_node));
        let road = Road { first_node, last_node, before, after, first_gate, closed, ..Road::default() };
        self.site.header.roads.push(self.site.words, road);
        self.site.note_widest();
        if self.site.view().is_ribbon() {
            self.site.orient(&road);
            self.site.unroll(&road)?;
            self.site.survey(&road);
            self.site.measure_rates(&road);
        } else {
            self.site.survey(&road);
        }
        Ok(self.site.measure(&road))
    }
}

impl Site<'_> {
    /// Works out each node's direction, length and mitre.
    pub(super) fn survey(&mut self, road: &Road) {
        let span_of = |site: &Self, segment: Option<u32>| {
            segment.and_then(|segment| site.view().stretch(segment)).map(|stretch| stretch.line().span())
        };
        for index in road.first_node..=road.last_node {
            let is_last = index == road.last_node;
            let arriving =
                span_of(self, if index == road.first_node { road.before } else { Some(index - 1) });
            let leaving =
                span_of(self, if is_last { road.after } else { Some(index) }).or(arriving).unwrap_or(Vec2::X);
            let (direction, length) =
                (leaving / leaving.length(), if is_last { 0.0 } else { leaving.length() });
            let mitre = mitre(arriving.map_or(direction, |span| span / span.length()), direction);
            self.header.nodes.update(self.words, index as usize, |node| {
                *node = Node { direction, length, mitre, ..*node };
            });
        }
    }

    /// Works out each node's station, and gives the road's length.
    fn measure(&mut self, road: &Road) -> f32 {
        let mut station = 0.0f64;
        for index in road.first_node..=road.last_node {
            self.header.nodes.update(self.words, index as usize, |node| {
                node.station = station as f32;
                station += f64::from(node.length);
            });
        }
        station as f32
    }
}

fn mitre(arriving: Vec2, leaving: Vec2) -> Vec2 {
    /// Below this, the road turns straight back, and the halfway direction is lost in rounding.
    const REVERSAL: f32 = 1e-6;
    let straightness = 1.0 + arriving.dot(leaving);
    let halfway = if straightness > REVERSAL { arriving + leaving } else { arriving.perp() };
    halfway / max(straightness, REVERSAL)
}
