//! Finding a way round the track's obstacles while the driver is off its course.

use crate::driver::perceive::Context;
use crate::driver::tuning::TUNING;
use crate::geometry::{Segment, Vec2, clamp, max, min};

/// The cosine and sine of the angle from one feeler to the next, 20°, and the feelers to each side.
const STEP: Vec2 = Vec2::new(0.939_692_6, 0.342_020_15);
const FEELERS: usize = 7;
/// Another way is taken only if its turn is so many feelers less than that on the side which the vehicle faces.
const LOYALTY: usize = 3;

/// A point to head for in place of `target`, if an obstacle stands in the way.
pub(super) fn way_round(now: &Context<'_>, target: Vec2) -> Option<Vec2> {
    let (from, wanted) = (now.vehicle.position, now.direction_to(target));
    let feeler = max(TUNING.lining_up * now.handling.turn_radius, 2.0 * now.handling.length)
        + TUNING.pull_out_time * now.speed;
    if !now.track.has_obstacles() || is_clear(now, wanted * min(feeler, from.distance(target))) {
        return None;
    }
    let first_clear = |side: f32| {
        let step = Vec2::new(STEP.x, side * STEP.y);
        let fan =
            core::iter::successors(Some(step.rotate(wanted)), |&direction| Some(step.rotate(direction)));
        fan.take(FEELERS).enumerate().find(|&(_, direction)| is_clear(now, direction * feeler))
    };
    let faced = 1.0f32.copysign(wanted.perp_dot(now.vehicle.facing));
    let (_, direction) = match (first_clear(faced), first_clear(-faced)) {
        (Some(own), Some(other)) if other.0 + LOYALTY < own.0 => other,
        (own, other) => own.or(other)?,
    };
    Some(from + direction * feeler)
}

/// Whether a straight move keeps its berth from all obstacles, or comes no nearer to those that are closer already.
fn is_clear(now: &Context<'_>, travel: Vec2) -> bool {
    let (from, berth) = (now.vehicle.position, (0.5 + TUNING.solid_margin) * now.handling.width);
    let way = Segment { a: from, b: from + travel };
    now.track.obstacles_near(way.middle(), 0.5 * travel.length() + berth).all(|obstacle| {
        let (share, point) = way.nearest_approach(obstacle.axis());
        let allowed = clamp(0.9 * obstacle.axis().distance(from), 0.0, obstacle.radius + berth);
        way.at(share).distance(point) >= allowed || !now.is_level(point, obstacle.z, None)
    })
}
