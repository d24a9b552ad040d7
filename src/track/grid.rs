//! The starting grid.

use super::{Pose, TrackView};
use crate::geometry::{Vec2, is_extent, min, vector};

/// From one slot to the next, in vehicle lengths: above 1, so that slots never overlap on a narrow road.
const STAGGER: f32 = 1.25;

impl TrackView<'_> {
    pub fn grid_slot(self, index: usize, vehicle_length: f32) -> Option<Pose> {
        if let Some(slot) = self.header.furniture.grid.get(self.words, index) {
            return Some(Pose { facing: vector(slot.facing).normalize_or(Vec2::X).into(), ..slot });
        }
        let station_of = |slot: Pose| self.find(slot.at.into(), self.is_ribbon().then_some(slot.z)).station;
        let stated = self.grid().map(|slot| self.station_near(station_of(slot), 0.0));
        let rows_back = (index - self.grid().len()) as f32 + 1.0;
        let station = stated.fold(0.0, min) - rows_back * STAGGER * vehicle_length;
        let fits = !self.is_closed() || -station < 0.5 * self.length();
        if !(self.has_road() && fits && is_extent(vehicle_length)) {
            return None;
        }
        let section = self.section(station);
        let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        let aside = min(0.2 * section.width(), 0.75 * vehicle_length);
        let at = section.beside(0.5 * (section.left - section.right) + side * aside);
        Some(Pose::new(at, section.direction).z(section.z))
    }
}
