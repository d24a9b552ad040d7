//! Looking things up by distance along the roads.

use super::nodes::{MAIN_ROAD, Node, Road};
use super::{RoadPoint, TrackView};
use crate::geometry::{Segment, Vec2, Vec3, clamp, lerp, unwrap_near, wrap};

/// A stretch is a slip if it is no longer than this share of the road's width, and the cosine of its angle to the road
/// around it is below this.
const SLIP: f32 = 0.1;
const SLIP_ANGLE: f32 = 0.5;

/// The road at one distance along it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Section {
    /// On the centre line.
    pub at: [f32; 2],
    /// Forward as seen from above, as a unit vector.
    pub direction: [f32; 2],
    /// From the centre line to the left edge.
    pub left: f32,
    /// From the centre line to the right edge.
    pub right: f32,
    /// The road's height.
    pub z: f32,
    /// Across the surface to the left, as a unit vector of x, y and z.
    pub leftward: [f32; 3],
    /// The road's unit normal.
    pub up: [f32; 3],
}

impl Section {
    /// Of a course that has no road.
    pub(super) const NONE: Self = Self {
        at: [0.0; 2],
        direction: [1.0, 0.0],
        left: 0.0,
        right: 0.0,
        z: 0.0,
        leftward: [0.0, 1.0, 0.0],
        up: [0.0, 0.0, 1.0],
    };

    /// The point so far to the left of the centre line.
    pub fn beside(&self, offset: f32) -> [f32; 2] {
        let [at @ .., _] = self.beside_in_space(offset);
        at
    }

    /// The same with its height.
    pub fn beside_in_space(&self, offset: f32) -> [f32; 3] {
        (Vec2::from(self.at).extend(self.z) + Vec3::from(self.leftward) * offset).into()
    }

    pub(crate) fn width(&self) -> f32 {
        self.left + self.right
    }
}

/// A segment with its two nodes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    pub segment: u32,
    pub start: Node,
    pub end: Node,
}

impl Stretch {
    pub fn line(&self) -> Segment {
        Segment { a: self.start.at, b: self.end.at }
    }

    pub fn station(&self, share: f32) -> f32 {
        lerp(self.start.station, self.end.station, share)
    }

    /// A share outside 0 to 1 carries the centre line straight on, at the width of the end.
    #[inline]
    pub fn section(&self, share: f32) -> Section {
        let (Self { start, end, .. }, within) = (self, clamp(share, 0.0, 1.0));
        Section {
            at: self.line().at(share).into(),
            direction: start.direction.into(),
            left: lerp(start.left, end.left, within),
            right: lerp(start.right, end.right, within),
            z: lerp(start.z, end.z, within),
            leftward: start.direction.perp().extend(0.0).into(),
            up: Vec3::Z.into(),
        }
    }

    fn shifted(mut self, by: f32) -> Self {
        self.start.station += by;
        self.end.station += by;
        self
    }
}

impl<'a> TrackView<'a> {
    pub fn road_record(self, road: u16) -> Option<Road> {
        self.header.roads.get(self.words, road.into())
    }

    /// None for the main road.
    #[inline(always)]
    pub fn branch_record(self, road: u16) -> Option<Road> {
        self.road_record(road).filter(|_| road != MAIN_ROAD)
    }

    /// Whether a road's edges were stated. Those of one that is derived from gates or waypoints are only a guess.
    #[inline]
    pub fn has_edges(self, road: u16) -> bool {
        !self.road_is_derived() && self.branch_record(road).is_none_or(|branch| !branch.derived)
    }

    /// Of a road, or beyond a branch's ends, of the nearer of those.
    #[inline(never)]
    pub fn width_at(self, road: u16, station: f32) -> f32 {
        let stretch = self.road_record(road).and_then(|road| self.stretch_at(&road, station));
        stretch.map_or(0.0, |(stretch, share)| stretch.section(share).width())
    }

    #[inline]
    pub fn node(self, index: u32) -> Option<Node> {
        self.header.nodes.get(self.words, index as usize)
    }

    #[inline]
    pub fn stretch(self, segment: u32) -> Option<Stretch> {
        let (start, end) = self.header.nodes.pair(self.words, segment as usize)?;
        Some(Stretch { segment, start, end })
    }

    pub fn node_station(self, index: u32) -> f32 {
        self.node(index).map_or(0.0, |node| node.station)
    }

    /// The same place as `station`, on the lap that brings it nearest to `near`.
    #[inline]
    pub fn station_near(self, station: f32, near: f32) -> f32 {
        if self.is_closed() { unwrap_near(station, near, self.length()) } else { station }
    }

    /// `station` on the lap in which the nodes of `road` are numbered.
    fn station_on(self, road: &Road, station: f32) -> f32 {
        let (first, last) = (self.node_station(road.first_node), self.node_station(road.last_node));
        if road.closed || road.after.is_some() {
            self.station_near(station, 0.5 * (first + last))
        } else {
            station
        }
    }

    /// The segment of `road` that holds a station in its own numbering, or the nearer of its ends.
    pub(super) fn search(self, road: &Road, station: f32) -> u32 {
        let (mut low, mut high) = (road.first_node, road.last_node);
        while high.saturating_sub(low) > 1 {
            let middle = low.midpoint(high);
            *(if self.node_station(middle) <= station { &mut low } else { &mut high }) = middle;
        }
        low
    }

    /// Whether a branch runs past this station.
    pub fn spans(self, road: &Road, station: f32) -> bool {
        let ends = self.node_station(road.first_node)..=self.node_station(road.last_node);
        ends.contains(&self.station_on(road, station))
    }

    pub fn segment_at(self, road: &Road, station: f32) -> u32 {
        self.search(road, self.station_on(road, station))
    }

    pub fn section_on(self, road: &Road, station: f32) -> Section {
        let Some((stretch, share)) = self.stretch_at(road, station) else { return Section::NONE };
        let direction = self.heading(road, &stretch);
        Section {
            direction: direction.into(),
            leftward: direction.perp().extend(0.0).into(),
            ..stretch.section(share)
        }
    }

    pub fn stretch_at(self, road: &Road, station: f32) -> Option<(Stretch, f32)> {
        let station = self.station_on(road, station);
        let stretch = self.stretch(self.search(road, station))?;
        let share = (station - stretch.start.station) / (stretch.end.station - stretch.start.station);
        Some((stretch, if share.is_finite() { share } else { 0.0 }))
    }

    /// The way that the road runs on a stretch. That is the stretch's own direction, unless it is only a slip of the
    /// hand, such as a doubled point.
    pub fn heading(self, road: &Road, Stretch { start, .. }: &Stretch) -> Vec2 {
        let width = start.left + start.right;
        if start.length > SLIP * width {
            return start.direction;
        }
        let at = |widths: f32| {
            self.stretch_at(road, start.station + widths * width)
                .map_or(start.at, |(on, share)| on.line().at(clamp(share, 0.0, 1.0)))
        };
        let chord = (at(0.5) - at(-0.5)).normalize_or(start.direction);
        if chord.dot(start.direction) < SLIP_ANGLE { chord } else { start.direction }
    }

    pub fn section(self, distance: f32) -> Section {
        self.road_record(MAIN_ROAD).map_or(Section::NONE, |road| self.section_on(&road, distance))
    }

    /// The stretches of `road` between two stations, at most a lap apart, numbered on from `from`.
    pub fn stretches(
        self,
        road: &Road,
        from: f32,
        to: f32,
    ) -> impl DoubleEndedIterator<Item = Stretch> + use<'a> {
        let (lap, count) = (self.length(), road.last_node.saturating_sub(road.first_node));
        let start = if road.closed { self.station_on(road, from) } else { from };
        let shift = if road.closed { unwrap_near(0.0, from - start, lap) } else { 0.0 };
        let last = match to - shift {
            end if road.closed && end >= self.node_station(road.last_node) => {
                count + self.search(road, end - lap)
            }
            end => self.search(road, end),
        };
        let last_node = road.last_node;
        (self.search(road, start)..last + 1).filter_map(move |segment| {
            let (segment, shift) =
                if segment < last_node { (segment, shift) } else { (segment - count, shift + lap) };
            Some(self.stretch(segment)?.shifted(shift))
        })
    }

    pub fn all_stretches(self, road: &Road) -> impl DoubleEndedIterator<Item = Stretch> + use<'a> {
        (road.first_node..road.last_node).filter_map(move |segment| self.stretch(segment))
    }

    /// A station as a distance within the lap.
    #[inline]
    pub fn lap_distance(self, station: f32) -> f32 {
        if self.is_closed() { wrap(station, self.length()) } else { station }
    }

    /// The main road's centre line, in the plane of the nodes.
    pub fn road(self) -> impl ExactSizeIterator<Item = RoadPoint> + Clone + use<'a> {
        self.points_of(self.road_record(MAIN_ROAD))
    }

    fn points_of(self, road: Option<Road>) -> impl ExactSizeIterator<Item = RoadPoint> + Clone + use<'a> {
        let (first, end) =
            road.map_or((0, 0), |road| (road.first_node, road.last_node + u32::from(!road.closed)));
        let nodes = self.header.nodes.part(first, end).iter(self.words);
        nodes.map(|node| RoadPoint::new(node.at, node.left, node.right).z(node.z))
    }

    /// A road's centre line as a host is told of it.
    pub(super) fn stated_points(
        self,
        road: Option<Road>,
    ) -> impl ExactSizeIterator<Item = RoadPoint> + Clone + use<'a> {
        let first = road.map_or(0, |road| road.first_node);
        self.points_of(road).enumerate().map(move |(index, point)| match self.frame(first + index as u32) {
            Some(frame) => {
                RoadPoint { at: frame.at.truncate().into(), z: frame.at.z, ..point }.up(frame.stated_up)
            }
            None => point,
        })
    }
}
