//! What a jump asks of a driver: a gap before the run-up, and enough speed at the end of it.

use crate::driver::perceive::Context;
use crate::geometry::{max, squared};

/// It takes a jump at so many times the least speed.
const MARGIN: f32 = 1.05;
/// Seconds before a run-up at which a driver begins to make a gap.
const WARNING: f32 = 4.0;

/// The speed to keep up, at a jump, a loop or a wall, and in its run-up.
#[inline]
pub(super) fn least_speed(now: &Context<'_>) -> Option<f32> {
    if !(now.track.has_jumps() || now.track.is_ribbon()) {
        return None;
    }
    let jumps = now.track.jumps_at(now.line.branch(), now.here.road_distance(now.line));
    let for_loops = Some(now.here.blend(now.line, |node| node.least)).filter(|&least| least > 0.0);
    jumps.map(|(jump, _)| jump.speed).chain(for_loops).map(|least| MARGIN * least).reduce(max)
}

/// Whether a run-up begins within a few seconds.
pub(super) fn is_near(now: &Context<'_>) -> bool {
    let is_run_up_in = |seconds: f32| {
        let there = now.here.road_distance(now.line) + seconds * now.planning_speed();
        now.track.jumps_at(now.line.branch(), there).next().is_some()
    };
    now.track.has_jumps() && [0.5 * WARNING, WARNING].into_iter().any(is_run_up_in)
}

/// Whether what is left of a run-up is too short to reach the speed, where the whole of it would do.
pub(super) fn falls_short(now: &Context<'_>) -> bool {
    now.track.jumps_at(now.line.branch(), now.here.road_distance(now.line)).any(|(jump, into)| {
        let reaches = |speed: f32, distance: f32| {
            let midway = now.handling.at(0.5 * (speed + jump.speed));
            squared(speed) + 2.0 * max(midway.thrust(0.0) - midway.drag, 0.0) * distance
                >= squared(jump.speed)
        };
        into < jump.run_up && !reaches(now.speed, jump.run_up - into) && reaches(0.0, jump.run_up)
    })
}
