//! Finding the roads under a point, without looking at every stretch.

use super::TrackView;
use super::nodes::Road;
use super::road::Stretch;
use super::spot::Foot;
use crate::geometry::{Vec2, min};

/// Leaves room for the rounding of stations.
const ROUNDING: f32 = 1.1;

impl<'a> TrackView<'a> {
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
    ///
    /// A road that is so far from the point has to run at least that far to reach it, so the search strides along
    /// in ever shorter steps, and takes a few dozen for a lap however many points that has.
    pub fn stretches_near(
        self,
        road: Road,
        point: Vec2,
        reach: f32,
    ) -> impl Iterator<Item = Stretch> + use<'a> {
        let mut segment = road.first_node;
        core::iter::from_fn(move || {
            loop {
                let stretch = self.stretch(segment).filter(|_| segment < road.last_node)?;
                let clear = stretch.start.at.distance(point) - reach;
                segment = self.segment_after(&road, &stretch, clear).max(segment + 1);
                if clear <= stretch.start.length {
                    return Some(stretch);
                }
            }
        })
    }

    /// A distance within which a road is sure to come, and not much more than the least.
    pub(super) fn within_reach(self, road: &Road, point: Vec2, height: Option<f32>) -> f32 {
        let (mut segment, mut least) = (road.first_node, f32::MAX);
        while let Some(stretch) = self.stretch(segment).filter(|_| segment < road.last_node) {
            let away = stretch.start.at.distance(point);
            least = min(least, away + height.map_or(0.0, |height| (height - stretch.start.z).abs()));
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
