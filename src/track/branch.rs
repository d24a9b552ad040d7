//! A branch of a built track.

use core::ops::Range;

use super::nodes::{MAIN_ROAD, Road};
use super::{Gate, RoadPoint, Section, Spot, TrackView};
use crate::geometry::Vec2;

/// A branch of a built [`Track`](super::Track).
#[derive(Clone, Copy, Debug)]
pub struct TrackBranch<'a> {
    track: TrackView<'a>,
    road: Road,
    is_pit_lane: bool,
}

impl<'a> TrackBranch<'a> {
    /// The main gate after which it leaves.
    pub fn from(&self) -> usize {
        self.road.from.into()
    }

    /// The main gate at which it has rejoined.
    pub fn to(&self) -> usize {
        self.road.to.into()
    }

    /// The numbers by which events and [`Track::gate`](super::Track::gate) know its gates.
    pub fn gate_indices(&self) -> Range<usize> {
        self.road.first_gate.into()..self.road.end_gate.into()
    }

    /// Its gates, each with its `forward`.
    pub fn gates(&self) -> impl ExactSizeIterator<Item = Gate> + Clone + use<'a> {
        self.track.stated_gates(self.road.first_gate..self.road.end_gate)
    }

    /// Its centre line.
    pub fn road(&self) -> impl ExactSizeIterator<Item = RoadPoint> + Clone + use<'a> {
        self.track.stated_points(Some(self.road))
    }

    /// Whether its road was derived from its gates.
    pub fn road_is_derived(&self) -> bool {
        self.road.derived
    }

    /// Whether drivers take it only on an [`Order`](crate::Order).
    pub fn is_pit_lane(&self) -> bool {
        self.is_pit_lane
    }

    /// The distances along the main road at which its road begins and ends. Where it passes the finish line, the
    /// second is beyond the lap's length.
    pub fn distances(&self) -> Range<f32> {
        self.track.node_station(self.road.first_node)..self.track.node_station(self.road.last_node)
    }

    /// Its road at a distance by the main road's measure.
    pub fn section(&self, distance: f32) -> Section {
        self.track.section_in_space(&self.road, distance)
    }

    /// The same in the plane of the track's nodes.
    pub(crate) fn unrolled_section(&self, distance: f32) -> Section {
        self.track.section_on(&self.road, distance)
    }

    /// Whether it runs past a distance along the main road.
    pub(crate) fn passes(&self, distance: f32) -> bool {
        self.track.spans(&self.road, distance)
    }
}

impl<'a> TrackView<'a> {
    pub fn branch_count(self) -> usize {
        self.header.roads.len().saturating_sub(1)
    }

    pub fn branch(self, index: usize) -> Option<TrackBranch<'a>> {
        let road = self.header.roads.get(self.words, index.checked_add(1)?)?;
        Some(TrackBranch { track: self, road, is_pit_lane: self.is_pit_lane(index) })
    }

    pub fn is_pit_lane(self, branch: usize) -> bool {
        branch < self.branch_count() && self.header.pit_lanes >> branch & 1 == 1
    }

    /// Where a point lies on the road of a lap by way of a branch, if it is about so far along.
    pub fn spot_near(self, branch: Option<usize>, distance: f32, point: Vec2) -> Spot {
        let branch = branch.and_then(|index| self.branch(index)).filter(|branch| branch.passes(distance));
        let road = branch.map(|branch| branch.road).or_else(|| self.road_record(MAIN_ROAD));
        self.spot(self.walk(road.map_or(0, |road| self.segment_at(&road, distance)), point), point)
    }
}
