//! Where on a ribbon a vehicle can start from rest, and still make the loops and walls ahead.

use super::Shape;
use crate::handling::Handling;
use crate::track::{MAIN_ROAD, TrackView};

/// The road is looked at in steps of this share of its width: so many ahead, and so many back at most.
const STEP: f32 = 0.5;
const STEPS_AHEAD: i16 = 128;
const STEPS_BACK: i16 = 1024;
/// The road for which [`TrackView::typical_vehicle`] is a sports car with an engine of this many m/s², in metres.
const TYPICAL_WIDTH: f32 = 12.0;
const TYPICAL_ENGINE: f32 = 4.0;

impl TrackView<'_> {
    /// The shape of a ribbon along its centre line, at a station of a lap by way of a road.
    pub fn shape_along(self, road: u16, station: f32) -> Option<Shape> {
        let branch = self.branch_record(road).filter(|branch| self.spans(branch, station));
        let centre = self.centre_in_space(&branch.or(self.road_record(MAIN_ROAD))?, station)?;
        Some(centre.shape(centre.axes().unrolled))
    }

    /// The same station if a vehicle can start there, or else the nearest before it at which it can. With no
    /// `vehicle`, that is a modest car.
    #[inline(never)]
    pub fn before_stunts(self, road: u16, station: f32, vehicle: Option<&Handling>) -> f32 {
        let (vehicle, step) =
            (vehicle.copied().unwrap_or(self.typical_vehicle()), STEP * self.header.road_width);
        let mut needed = 0.0;
        for steps in (-STEPS_BACK..=STEPS_AHEAD).rev() {
            let here = station + f32::from(steps) * step;
            let is_beyond_end = !self.is_closed() && here < self.node_station(0);
            let Some(Shape { relief, turn, .. }) = self.shape_along(road, here).filter(|_| !is_beyond_end)
            else {
                break;
            };
            let own = vehicle.least_speed(turn, 1.0, relief).unwrap_or(vehicle.walking_pace());
            needed = crate::geometry::max(own, vehicle.run_up_speed(needed, step, relief));
            if steps <= 0 && needed == 0.0 {
                return here;
            }
        }
        station
    }

    /// The length of a run-up depends on a vehicle's engine and grip over its weight, and not on the units.
    fn typical_vehicle(self) -> Handling {
        Handling::sport().acceleration(TYPICAL_ENGINE).scaled(self.header.road_width / TYPICAL_WIDTH)
    }
}
