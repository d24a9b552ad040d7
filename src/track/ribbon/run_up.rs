//! Where a vehicle can start from rest, and still make the loops, walls and ramps ahead.

use crate::handling::{Handling, Relief};
use crate::track::{MAIN_ROAD, TrackView};

/// The road is looked at in steps of this share of its width: so many ahead, and so many back at most.
const STEP: f32 = 0.5;
const STEPS_AHEAD: i16 = 128;
const STEPS_BACK: i16 = 1024;
/// The road for which [`TrackView::typical_vehicle`] is a sports car with an engine of this many m/s², in metres.
const TYPICAL_WIDTH: f32 = 12.0;
const TYPICAL_ENGINE: f32 = 4.0;

impl TrackView<'_> {
    /// The relief and the curvature of the centre line, at a station of a lap by way of a road. Of a road that is level
    /// from side to side, it gives only the slope.
    pub fn relief_along(self, road: u16, station: f32) -> Option<(Relief, f32)> {
        let branch = self.branch_record(road).filter(|branch| self.spans(branch, station));
        let (stretch, share) = self.stretch_at(&branch.or(self.road_record(MAIN_ROAD))?, station)?;
        let Some(span) = self.span_of(stretch.segment) else {
            let up = stretch.normal();
            let climb = -up.truncate().dot(stretch.start.direction);
            return Some((Relief { climb, upright: up.z, ..Relief::default() }, 0.0));
        };
        let centre = span.at(share, 0.0, 0.0);
        let shape = centre.shape(centre.axes().unrolled);
        Some((shape.relief, shape.turn))
    }

    /// The same station if a vehicle can start there, or else the nearest before it at which it can. With no
    /// `vehicle`, that is a modest car.
    #[inline(never)]
    pub fn before_stunts(self, road: u16, station: f32, vehicle: Option<&Handling>) -> f32 {
        if !self.has_heights() {
            return station;
        }
        let (vehicle, step) =
            (vehicle.copied().unwrap_or(self.typical_vehicle()), STEP * self.header.road_width);
        let mut needed = 0.0;
        for steps in (-STEPS_BACK..=STEPS_AHEAD).rev() {
            let here = station + f32::from(steps) * step;
            let is_beyond_end =
                here < if self.is_closed() { station - self.length() } else { self.node_station(0) };
            let Some((relief, turn)) = self.relief_along(road, here).filter(|_| !is_beyond_end) else {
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
