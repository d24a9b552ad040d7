//! The road that one line drives: the main road, or the main road with a branch in place of a part of it.

use super::LineError;
use crate::geometry::{Vec2, clamp, max, min, wrap};
use crate::handling::Handling;
use crate::track::{Foot, MAIN_ROAD, PlacedGate, Road, Section, TrackView};

/// The points of a smooth line are this many vehicle lengths apart, or this many road widths if that is less.
const SPACING: [f32; 2] = [1.2, 0.7];
/// The fewest and the most points of a smooth line.
const POINTS: [usize; 2] = [48, 8192];

#[derive(Clone, Copy)]
pub(super) struct Corridor<'a> {
    pub track: TrackView<'a>,
    main: Road,
    detour: Option<Detour>,
}

/// A branch, and the stations of the main road that it stands in for.
#[derive(Clone, Copy)]
struct Detour {
    road: Road,
    start: f32,
    span: f32,
    length: f32,
}

/// How a point lies between the edges.
pub(super) struct Room {
    /// To each edge; negative beyond it.
    pub left: f32,
    pub right: f32,
    /// The nearest point of the centre line.
    pub centre: Vec2,
    pub z: f32,
}

impl<'a> Corridor<'a> {
    pub fn new(track: TrackView<'a>, branch: Option<usize>) -> Result<Self, LineError> {
        let main = track.road_record(MAIN_ROAD).ok_or(LineError::NoRoad)?;
        let detour = |branch: usize| {
            let road = u16::try_from(branch).ok().and_then(|index| track.road_record(index.checked_add(1)?));
            let road = road.ok_or(LineError::NoSuchBranch { branch })?;
            let [start, end] = [road.first_node, road.last_node].map(|node| track.node_station(node));
            let length = track.all_stretches(&road).map(|stretch| stretch.start.length).sum();
            Ok::<_, LineError>(Detour { road, start, span: end - start, length })
        };
        Ok(Self { track, main, detour: branch.map(detour).transpose()? })
    }

    /// The first branch whose required gates are all taken.
    pub fn branch_through(track: TrackView<'_>, takes: &dyn Fn(&PlacedGate) -> bool) -> Option<usize> {
        (0..track.branch_count()).find(|&branch| {
            let gates = track.branch(branch).map_or(0..0, |branch| branch.gate_indices());
            gates.filter_map(|gate| track.placed_gate(gate as u16)).all(|gate| gate.optional || takes(&gate))
        })
    }

    /// Along the centre line: once round, or from one end of an open road to the other.
    pub fn length(&self) -> f32 {
        let [first, last] = self.ends();
        last - first + self.detour.map_or(0.0, |detour| detour.length - detour.span)
    }

    /// How many points a smooth line for this vehicle has.
    pub fn points(&self, handling: &Handling) -> usize {
        let areas = self
            .track
            .all_stretches(&self.main)
            .map(|stretch| stretch.section(0.5).width() * stretch.start.length);
        let lengths = self.track.all_stretches(&self.main).map(|stretch| stretch.start.length);
        let width = areas.sum::<f32>() / lengths.sum::<f32>();
        // A road narrower than the vehicle is no reason for ever more points.
        let spacing = min(SPACING[0] * handling.length, SPACING[1] * max(width, handling.width));
        ((self.length() / spacing) as usize).clamp(POINTS[0], POINTS[1])
    }

    /// The distance along the centre line between so many points.
    pub fn spacing(&self, points: usize) -> f32 {
        self.length() / (points - usize::from(!self.track.is_closed())) as f32
    }

    /// The road at a true distance from gate 0, or from the beginning of an open road.
    pub fn section(&self, along: f32) -> Section {
        self.section_abreast(self.station(along))
    }

    /// The road at a distance by the main road's measure.
    pub fn section_abreast(&self, station: f32) -> Section {
        self.track.section_on(self.road_at(station), station)
    }

    /// Where `walk` starts from, for a point near `section_abreast(station)`.
    pub fn segment_abreast(&self, station: f32) -> u32 {
        self.track.segment_at(self.road_at(station), station)
    }

    /// The centre line averaged over `reach` to each side, or less where that would not keep well inside the edges.
    pub fn rounded_centre(&self, along: f32, reach: f32) -> Vec2 {
        const SAMPLES: i8 = 12;
        let section = self.section(along);
        let (centre, reach) = (Vec2::from(section.at), min(reach, 1.5 * min(section.left, section.right)));
        let (mut shift, mut weights) = (Vec2::ZERO, 0.0);
        for share in (1 - SAMPLES..SAMPLES).map(|sample| f32::from(sample) / f32::from(SAMPLES)) {
            let weight = 1.0 - share.abs();
            shift += (Vec2::from(self.section(along + reach * share).at) - centre) * weight;
            weights += weight;
        }
        centre + shift / weights
    }

    /// As `TrackView::walk`, but it turns into the branch.
    pub fn walk(&self, segment: u32, point: Vec2) -> Foot {
        let foot = self.track.walk(segment, point);
        match self.detour_at(foot.station) {
            Some(detour) if foot.road == MAIN_ROAD => {
                self.track.walk(self.track.segment_at(&detour.road, foot.station), point)
            }
            _ => foot,
        }
    }

    /// The place of a point that moves in a direction, which tells apart the two roads of a crossing. It scans.
    pub fn find(&self, point: Vec2, direction: Vec2) -> Foot {
        let roads = [Some(self.main), self.detour.map(|detour| detour.road)];
        let misfits = roads.iter().flatten().flat_map(|road| self.track.all_stretches(road)).map(|stretch| {
            let askew = 1.0 - stretch.start.direction.dot(direction);
            (stretch.segment, stretch.line().distance(point) + 0.5 * askew * stretch.section(0.5).width())
        });
        let best = misfits.reduce(|best, other| if other.1 < best.1 { other } else { best });
        self.walk(best.map_or(0, |(segment, _)| segment), point)
    }

    /// Measured from the nearest point of the foot's segment, so that the outside of a sharp corner is round.
    pub fn room(&self, foot: Foot, point: Vec2) -> Room {
        let Some(stretch) = self.track.stretch(foot.segment) else {
            return Room { left: 0.0, right: 0.0, centre: point, z: 0.0 };
        };
        let beyond_an_end = !(0.0..=1.0).contains(&foot.share);
        let section =
            stretch.section(if beyond_an_end { foot.share } else { stretch.line().nearest_share(point) });
        let (centre, away) = (Vec2::from(section.at), point - Vec2::from(section.at));
        let offset =
            if stretch.start.direction.perp_dot(away) < 0.0 { -away.length() } else { away.length() };
        Room { left: section.left - offset, right: section.right + offset, centre, z: section.z }
    }

    /// The gates that a lap this way must take.
    pub fn required_gates(&self) -> impl Iterator<Item = PlacedGate> {
        let bypassed = |gate: &u16| {
            self.detour.is_some_and(|Detour { road: Road { from, to, .. }, .. }| match from < to {
                true => from < *gate && *gate < to,
                false => from < *gate || *gate < to,
            })
        };
        let main = (self.main.first_gate..self.main.end_gate).filter(move |gate| !bypassed(gate));
        let branch = self.detour.map_or(0..0, |detour| detour.road.first_gate..detour.road.end_gate);
        main.chain(branch).filter_map(|gate| self.track.placed_gate(gate)).filter(|gate| !gate.optional)
    }

    /// The stations between which the main road is driven. An open road is carried on, if need be, to half its
    /// width beyond the first gate and the last, so that a line crosses both.
    pub fn ends(&self) -> [f32; 2] {
        let [first, last] =
            [self.main.first_node, self.main.last_node].map(|node| self.track.node_station(node));
        let (lap, run_off) = (self.track.length(), |station: f32| 0.5 * self.track.section(station).width());
        match self.track.is_closed() {
            true => [0.0, lap],
            false => [min(first, -run_off(0.0)), max(last, lap + run_off(lap))],
        }
    }

    /// A true distance, as `section` takes it, by the main road's measure.
    pub fn station(&self, along: f32) -> f32 {
        let first = self.ends()[0];
        let Some(Detour { start, span, length, .. }) = self.detour else { return first + along };
        // Both conversions count from the start of the branch.
        let convert = |value: f32, from: f32, to: f32| value + clamp(value / from, 0.0, 1.0) * (to - from);
        let lapped =
            |value: f32, period: f32| if self.track.is_closed() { wrap(value, period) } else { value };
        let origin = convert(lapped(first - start, self.track.length()), span, length);
        start + convert(lapped(origin + along, self.length()), length, span)
    }

    fn detour_at(&self, station: f32) -> Option<&Detour> {
        self.detour.as_ref().filter(|detour| {
            let middle = detour.start + 0.5 * detour.span;
            (self.track.station_near(station, middle) - middle).abs() < 0.5 * detour.span
        })
    }

    fn road_at(&self, station: f32) -> &Road {
        self.detour_at(station).map_or(&self.main, |detour| &detour.road)
    }
}
