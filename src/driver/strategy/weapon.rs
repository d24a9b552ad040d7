//! When a shot pays, and at whom.

use crate::driver::perceive::{Context, seen};
use crate::driver::{MAX_NEIGHBOURS, Neighbour, Weapon};
use crate::geometry::max;
use crate::standing::RacerId;

/// Seconds, and vehicle lengths on top, that it takes to steer round a wreck.
const DODGE_TIME: f32 = 0.4;
const DODGE_LENGTHS: f32 = 1.5;

/// The racer that a shot would hit first, if that one is in range and not so near that its wreck would be in the way.
pub(super) fn target(now: &Context<'_>, weapon: &Weapon, neighbours: &[Neighbour]) -> Option<RacerId> {
    let facing = now.vehicle.facing;
    let in_line = neighbours.iter().take(MAX_NEIGHBOURS).filter_map(|neighbour| {
        let other = seen(now, neighbour)?;
        let (apart, parting) = (other.position - now.vehicle.position, other.velocity - now.vehicle.velocity);
        let (distance, gaining) = (apart.dot(facing), weapon.shot_speed - parting.dot(facing));
        let miss = facing.perp_dot(apart + parting * (distance / gaining)).abs();
        (distance > 0.0 && gaining > 0.0 && miss < 0.5 * neighbour.width).then_some((distance, neighbour.id))
    });
    let (distance, id) = in_line.reduce(|near, other| if other.0 < near.0 { other } else { near })?;
    let nearest = max(weapon.min_range, DODGE_TIME * now.speed + DODGE_LENGTHS * now.handling.length);
    (nearest..=weapon.range).contains(&distance).then_some(id)
}
