//! Whether a pickup is worth a swerve.

use super::lane::Lane;
use crate::driver::perceive::Context;
use crate::driver::{MAX_HAZARDS, Prize};
use crate::geometry::squared;
use crate::geometry::{Vec2, is_extent, min, point_in_range, within};

/// Seconds before a prize at which the driver makes for it.
const NOTICE: f32 = 3.0;

/// The lane to the nearest prize that is worth more than the time that it costs.
pub(super) fn lane(now: &Context<'_>, prizes: &[Prize]) -> Option<f32> {
    let speed = now.planning_speed();
    let lanes = prizes.iter().take(MAX_HAZARDS).filter_map(|prize| {
        let at = Vec2::from_array(prize.at);
        let is_near =
            point_in_range(at) && at.distance_squared(now.vehicle.position) < squared(NOTICE * speed);
        let position = (is_near && is_extent(prize.radius)).then(|| now.here.find(now.line, at))?;
        let distance = now.here.distance_to(now.line, position.distance);
        let lane = position.offset - within(position.offset, 0.3 * prize.radius);
        let needed = (position.offset - now.here.offset).abs() - prize.radius;
        let side = 1.0f32.copysign(position.offset - now.here.offset);
        let is_reachable =
            distance > 0.0 && position.beyond_edge() < 0.0 && needed < Lane::reach(now, side, distance);
        // The longer path there and back, and the speed given up if it is in a corner.
        let load =
            min(position.blend(now.line, |node| node.curvature).abs() * squared(speed) / now.grip, 1.0);
        let cost = squared(lane / speed) / NOTICE + (0.02 + 0.08 * load) * lane.abs() / now.handling.width;
        (is_reachable && prize.worth > cost).then_some((distance, lane))
    });
    lanes.reduce(|near, other| if other.0 < near.0 { other } else { near }).map(|(_, lane)| lane)
}
