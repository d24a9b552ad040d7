//! Finding the roads under a point, without looking at every stretch.

use super::TrackView;
use super::nodes::Road;
use super::road::Stretch;
use super::spot::Foot;
use crate::geometry::{Vec2, min};

impl TrackView<'_> {
    /// Visits each place at which `point` is between the edges of a road, at any height.
    ///
    /// A road that is so far from the point has to run at least that far to reach it, so the search strides along
    /// in ever shorter steps, and takes a few dozen for a lap however many points that has.
    pub fn places_under(self, point: Vec2, visit: &mut dyn FnMut(Foot)) {
        for road in self.header.roads.iter(self.words) {
            let mut segment = road.first_node;
            while let Some(stretch) = self.stretch(segment).filter(|_| segment < road.last_node) {
                let clear = stretch.start.at.distance(point) - self.header.widest;
                if let Some(foot) = stretch.foot_in_cell(point).filter(|_| clear <= stretch.start.length)
                    && self.spot(foot, point).is_on_road()
                {
                    visit(foot);
                }
                segment = self.segment_after(&road, &stretch, clear).max(segment + 1);
            }
        }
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
