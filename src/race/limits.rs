//! Track limits: when a racer is off the road, and what it gains there.

use serde::{Deserialize, Serialize};

use super::input::Arrival;
use super::location::{Body, Whereabouts};
use super::racer::Racer;
use super::{EventKind, MAX_TIME, Position, Ranking, Rules};
use crate::Time;
use crate::geometry::{Vec2, clamp, max};
use crate::track::TrackView;

/// Seconds. A smaller gain is rounding.
const LEAST_GAIN: f32 = 0.01;
/// Seconds: a day, either way.
const MAX_GAIN: f32 = 86_400.0;
/// A penalty is so many seconds, and so many times the gain: a cut also saves braking, which the referee cannot see.
const BASE_PENALTY: f32 = 1.0;
const GAIN_FACTOR: f32 = 3.0;

/// A racer's time off the road.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Excursion {
    /// At which it left.
    pub speed: f32,
    /// Seconds, against a racer that kept to the edge of the road at that speed, or at this one's where that is more.
    pub gain: f32,
}

/// One move, by the road.
pub(super) struct Stride {
    /// How far it took the racer along the road.
    progress: f32,
    /// None for a teleport.
    speed: Option<f32>,
    seconds: f32,
    /// At its end.
    beyond_edge: f32,
    /// Whether it drove from one stretch onto a far one.
    is_cut: bool,
}

impl Stride {
    /// A move `from` near a `segment`, that ends at `place`.
    pub fn new(
        track: TrackView,
        segment: u32,
        from: &Body,
        to: &Position,
        place: &Whereabouts,
        seconds: f32,
    ) -> Self {
        let distance = match to.arrival {
            Arrival::Drove => Some(from.at.distance(to.at)),
            Arrival::CutAcross => Some(track.distance_in_space([(from.at, from.height), (to.at, to.height)])),
            _ => None,
        };
        Self {
            progress: distance
                .map_or(0.0, |distance| distance_by_road(track, segment, from.at, place).unwrap_or(distance)),
            speed: distance.map(|distance| distance / seconds),
            seconds,
            beyond_edge: place.spot.beyond_edge(),
            is_cut: distance.is_some()
                && (place.is_elsewhere || to.arrival == Arrival::CutAcross)
                && track.node(segment).is_some_and(|node| node.road == place.foot.road),
        }
    }
}

/// Along the centre line, less what keeping to the inside of a bend saves. None from one road to another.
fn distance_by_road(
    track: TrackView,
    segment: u32,
    from: Vec2,
    Whereabouts { foot, spot, .. }: &Whereabouts,
) -> Option<f32> {
    let start = track.walk(segment, from);
    let stretch = track.stretch(start.segment).filter(|_| start.road == foot.road)?;
    // A branch's stations are to a scale.
    let scale = stretch.start.length / (stretch.end.station - stretch.start.station);
    let by_centre = (track.station_near(foot.station, start.station) - start.station) * scale;
    let (before, after) = (stretch.start.direction, Vec2::from(spot.direction()));
    let turn = 2.0 * before.perp_dot(after) / max(1.0, 1.0 + before.dot(after));
    Some(by_centre - max(0.0, turn * clamp(spot.offset(), -spot.right(), spot.left())))
        .filter(|distance| distance.is_finite())
}

impl Racer {
    /// It is off the road from when it is wholly beyond the `margin`, until it touches the road itself again.
    pub fn keep_to_limits(
        &mut self,
        rules: &Rules,
        margin: f32,
        stride: &Stride,
        tell: &mut dyn FnMut(EventKind),
    ) {
        let beyond_edge =
            if self.location.is_fallen { f32::MAX } else { stride.beyond_edge - self.body.radius };
        if !self.is_off_road && (beyond_edge > margin || stride.is_cut) {
            (self.is_off_road, self.excursion) =
                (true, Excursion { speed: stride.speed.unwrap_or(0.0), gain: 0.0 });
            self.watch.invalidate_lap();
            tell(EventKind::OffRoad);
        }
        if !self.is_off_road {
            return;
        }
        let speed = max(self.excursion.speed, stride.speed.unwrap_or(0.0));
        let at_pace = if speed > 0.0 { stride.progress / speed } else { 0.0 };
        self.excursion.gain = clamp(self.excursion.gain + at_pace - stride.seconds, -MAX_GAIN, MAX_GAIN);
        if beyond_edge <= 0.0 {
            tell(EventKind::BackOnRoad);
            self.end_excursion(rules).map(tell);
        }
    }

    /// Charges for any gain. A racer that has missed a gate has gained nothing, and times in qualifying are by lap.
    pub fn end_excursion(&mut self, rules: &Rules) -> Option<EventKind> {
        let Excursion { gain, .. } = core::mem::take(&mut self.excursion);
        self.is_off_road = false;
        (gain >= LEAST_GAIN && !self.location.missed && rules.ranking != Ranking::BestLap).then(|| {
            let in_tenths = |seconds: f32| Time::from_millis(100 * i64::from((10.0 * seconds + 0.5) as u32));
            let penalty = in_tenths(BASE_PENALTY + GAIN_FACTOR * gain);
            self.watch.penalty = (self.watch.penalty + penalty).min(MAX_TIME);
            EventKind::Penalty { penalty, gain }
        })
    }
}
