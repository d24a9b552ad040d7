//! Finding the road that is nearest to a point, and the roads under it, without looking at every stretch.

use super::TrackView;
use super::nodes::{MAIN_ROAD, Road};
use super::road::Stretch;
use super::spot::Foot;
use crate::geometry::{Vec2, min};

/// Leaves room for the rounding of stations.
const ROUNDING: f32 = 1.1;

impl<'a> TrackView<'a> {
    /// The nearest of all the roads; the main road wherever the point is on it.
    #[inline(never)]
    pub fn find(self, point: Vec2, height: Option<f32>) -> Foot {
        let to_node = |stretch: &Stretch| {
            (point - stretch.start.at).extend(height.map_or(0.0, |height| height - stretch.start.z)).length()
        };
        let mut best: Option<(Foot, f32)> = None;
        for road in self.header.roads.iter(self.words) {
            let reach = self.within_reach(&road, &to_node);
            let Some((foot, away)) = nearest(&mut self.stretches_near(road, point, reach), point, height)
            else {
                continue;
            };
            let foot = self.walk(foot.segment, point);
            if foot.road == MAIN_ROAD && best.is_none() && self.spot(foot, point).is_on_surface(height) {
                return foot;
            }
            if best.is_none_or(|(_, least)| away < least) {
                best = Some((foot, away));
            }
        }
        best.map_or_else(Foot::default, |(foot, _)| foot)
    }

    /// Visits each place at which `point` is between the edges of a road, at any height.
    pub fn places_under(self, point: Vec2, visit: &mut dyn FnMut(Foot)) {
        for road in self.header.roads.iter(self.words) {
            for stretch in self.stretches_near(road, point, self.widest()) {
                if let Some(foot) = stretch.foot_in_cell(point)
                    && self.spot(foot, point).is_on_road()
                {
                    visit(foot);
                }
            }
        }
    }

    /// The furthest that any edge is from its centre line.
    pub fn widest(self) -> f32 {
        self.header.widest
    }

    /// In order, all the stretches whose centre lines come within `reach` of `point`, and a few others.
    pub fn stretches_near(
        self,
        road: Road,
        point: Vec2,
        reach: f32,
    ) -> impl Iterator<Item = Stretch> + use<'a> {
        self.stretches_within(road, reach, move |stretch| stretch.start.at.distance(point))
    }

    /// The same, where `to_start` gives the distance from the point to the start of a stretch.
    ///
    /// A road that is so far from the point has to run at least that far to reach it, so the search strides along
    /// in ever shorter steps, and takes a few dozen for a lap however many points that has.
    pub(super) fn stretches_within<F: Fn(&Stretch) -> f32>(
        self,
        road: Road,
        reach: f32,
        to_start: F,
    ) -> impl Iterator<Item = Stretch> + use<'a, F> {
        let mut segment = road.first_node;
        core::iter::from_fn(move || {
            loop {
                let stretch = self.stretch(segment).filter(|_| segment < road.last_node)?;
                let clear = to_start(&stretch) - reach;
                segment = self.segment_after(&road, &stretch, clear).max(segment + 1);
                if clear <= stretch.start.length {
                    return Some(stretch);
                }
            }
        })
    }

    /// A distance within which a road is sure to come, and not much more than the least.
    pub(super) fn within_reach(self, road: &Road, to_start: &dyn Fn(&Stretch) -> f32) -> f32 {
        let (mut segment, mut least) = (road.first_node, f32::MAX);
        while let Some(stretch) = self.stretch(segment).filter(|_| segment < road.last_node) {
            let away = to_start(&stretch);
            least = min(least, away);
            segment = self.segment_after(road, &stretch, 0.5 * away).max(segment + 1);
        }
        ROUNDING * least
    }

    /// The segment that lies a true distance on from the start of `stretch`, or one before that. A branch's stations
    /// are to a scale, which changes at the finish line.
    fn segment_after(self, road: &Road, Stretch { start, end, segment }: &Stretch, distance: f32) -> u32 {
        if distance <= start.length {
            return *segment;
        }
        let station = start.station + distance * (end.station - start.station) / start.length;
        self.search(road, if start.station < self.length() { min(station, self.length()) } else { station })
    }
}

/// The nearest point of some stretches, and its distance squared. Of equals, the first.
pub(super) fn nearest(
    stretches: &mut dyn Iterator<Item = Stretch>,
    point: Vec2,
    height: Option<f32>,
) -> Option<(Foot, f32)> {
    let mut best: Option<(Foot, f32)> = None;
    for stretch in stretches {
        let share = stretch.line().nearest_share(point);
        let section = stretch.section(share);
        let rise = height.map_or(0.0, |height| height - section.z);
        let away = point.distance_squared(section.at.into()) + rise * rise;
        if best.is_none_or(|(_, least)| away < least) {
            best = Some((stretch.foot(share), away));
        }
    }
    best
}
