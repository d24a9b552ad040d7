//! The way that a racer is taken to have gone between two samples, where a straight line would leave the road.

use heapless::Vec;

use crate::Position;
use crate::geometry::{lerp, max, min, wrap};
use crate::race::corridor::{Corner, Corridor, ShortestWay};
use crate::race::limits::UNSEEN_SPEED;
use crate::track::{Foot, Spot, TrackView};

/// Road widths beyond the edge up to which a sample may be of a racer that is following the road.
const BESIDE: f32 = 0.3;
/// The share of the road's width that the way keeps from each edge, which is more than it cuts between two portals.
const INSET: f32 = 0.1;
const PORTALS_IN_A_WIDTH: f32 = 4.0;
const MAX_PORTALS: u32 = 1 << 16;
/// Points of a straight line that are looked at to see whether it is on the road: in each of the road's widths, which is
/// enough not to step over the tip of a hairpin, and at most.
const LOOKS_IN_A_WIDTH: f32 = 16.0;
const MAX_LOOKS: u32 = 512;
/// A racer that is less than this share of a lap further back has reversed, and not gone nearly all the way round.
const REVERSED: f32 = 0.125;
/// The shortest way is no shorter than this share of the centre line, or of a branch's stations.
const SHORTEST_SHARE: f32 = 0.25;

/// Where on the roads a sample may be. There are several where they cross or overlap.
type Places = Vec<(Foot, Spot), 4>;

/// The shortest way along the road, and how far the racer has got on it. It is in the plane of the track's nodes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Gap {
    way: ShortestWay,
    length: f32,
    /// Above the road, at the two samples.
    heights: Option<[f32; 2]>,
    /// The corners on either side of the racer, and the length of the way up to the first of them.
    corners: [Corner; 2],
    covered: f32,
}

impl Gap {
    /// None where the straight line will do, and where the road is too long for a racer that can go `reach` in the time.
    pub fn new(track: TrackView, from: Position, to: Position, reach: f32) -> Option<Self> {
        let chord = from.at.distance(to.at);
        if !track.has_road() || chord <= 0.5 * track.widest() {
            return None;
        }
        let [from, to] = [from, to].map(|end| end.unrolled(track, None));
        let (starts, ends) = (places(track, from), places(track, to));
        let beyond = [starts.first()?, ends.first()?].map(|(_, spot)| max(0.0, spot.beyond_edge()));
        if !track.is_ribbon() && is_straight_on_road(track, from, to, beyond) {
            return None;
        }
        let reach = UNSEEN_SPEED * max(reach, chord);
        // The main road if that is possible, for a branch may be a pit lane.
        (0..=track.branch_count() as u16).find_map(|road| {
            let pairs = starts.iter().flat_map(|start| ends.iter().map(move |end| [start, end]));
            let gaps = pairs.filter_map(|places| Self::by(track, road, [from, to], places, reach));
            gaps.reduce(|best, other| if other.length < best.length { other } else { best })
        })
    }

    fn by(
        track: TrackView,
        road: u16,
        ends: [Position; 2],
        places: [&(Foot, Spot); 2],
        reach: f32,
    ) -> Option<Self> {
        let corridor = Corridor { road, slack: 0.0, inset: INSET };
        let is_in_corridor = |(foot, _): &&(Foot, Spot)| {
            corridor.stretch(track, foot.station).is_some_and(|(stretch, _)| stretch.start.road == foot.road)
        };
        let [&(start, start_spot), &(end, end_spot)] = places;
        let mut distance = end.station - start.station;
        if track.is_closed() {
            distance = wrap(distance + REVERSED * track.length(), track.length()) - REVERSED * track.length();
        }
        if distance <= 0.0 || SHORTEST_SHARE * distance > reach || !places.iter().all(is_in_corridor) {
            return None;
        }
        // A racer that is beside the road has some room to get back on it.
        let [lead_in, lead_out] =
            [start_spot, end_spot].map(|spot| min(0.5 * distance, 2.0 * max(0.0, spot.beyond_edge())));
        let stations = [start.station + lead_in, start.station + distance - lead_out];
        let widths = (stations[1] - stations[0]) / min(start_spot.width(), end_spot.width());
        let steps = ((PORTALS_IN_A_WIDTH * widths) as u32).min(MAX_PORTALS) + 1;
        let way = ShortestWay { corridor, stations, steps, goal: ends[1].at };
        let length = way.length_from(track, ends[0].at);
        let heights = ends[1].height.map(|height| {
            [ends[0].height.map_or(0.0, |height| height - start_spot.z()), height - end_spot.z()]
        });
        let corners = [Corner { at: ends[0].at, step: 0 }; 2];
        (length <= reach).then_some(Self { way, length, heights, corners, covered: 0.0 })
    }

    /// Where the racer is after a `share` of the gap, at an even speed. Shares come in their order.
    pub fn position(&mut self, track: TrackView, share: f32) -> Option<Position> {
        let leg = |[from, to]: [Corner; 2]| from.at.distance(to.at);
        while self.covered + leg(self.corners) <= share * self.length {
            let Some(next) = self.way.corner_after(track, self.corners[1]) else { break };
            self.covered += leg(self.corners);
            self.corners = [self.corners[1], next];
        }
        let ([from, to], along) =
            (self.corners, min(1.0, (share * self.length - self.covered) / leg(self.corners)));
        let at = from.at + (to.at - from.at) * along;
        let station = lerp(self.way.station(from.step), self.way.station(to.step), along);
        let foot = track.walk(self.way.corridor.stretch(track, station)?.0.segment, at);
        let height = self.heights.map(|[start, end]| track.spot(foot, at).z() + lerp(start, end, share));
        if !track.is_ribbon() {
            return Some(Position { height, ..Position::new(at) });
        }
        let in_space = track.roll_up(foot.segment, at, height)?.in_space();
        Some(Position::new(in_space.truncate()).height(in_space.z))
    }
}

fn places(track: TrackView, Position { at, height, .. }: Position) -> Places {
    let mut places = Places::new();
    track.places_under(at, &mut |foot| {
        let spot = track.spot(foot, at);
        if spot.is_on_surface(height) {
            places.push((foot, spot)).ok();
        }
    });
    if places.is_empty() {
        let foot = track.find(at, height);
        let spot = track.spot(foot, at);
        places.extend((spot.beyond_edge() <= BESIDE * spot.width()).then_some((foot, spot)));
    }
    places
}

/// Whether the straight line between two samples is on the road, or no further `beyond` its edge than they are.
fn is_straight_on_road(track: TrackView, from: Position, to: Position, beyond: [f32; 2]) -> bool {
    let looks = ((LOOKS_IN_A_WIDTH * from.at.distance(to.at) / track.widest()) as u32).clamp(2, MAX_LOOKS);
    let mut near = None;
    (1..looks).all(|look| {
        let share = look as f32 / looks as f32;
        let at = from.at + (to.at - from.at) * share;
        let height = to.height.map(|end| lerp(from.height.unwrap_or(end), end, share));
        let is_on = |foot: &Foot| {
            let spot = track.spot(*foot, at).at_height(height);
            spot.beyond_edge() <= lerp(beyond[0], beyond[1], share)
                && spot.height().abs() <= 0.5 * spot.width()
        };
        let walked = near.map(|segment| track.walk(segment, at)).filter(is_on);
        near = walked.or_else(|| Some(track.find(at, height)).filter(is_on)).map(|foot| foot.segment);
        near.is_some()
    })
}
