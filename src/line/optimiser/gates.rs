//! Holding the line to a gate: each end is a post, which the line passes on the gate's side.

use glam::DVec2;

use super::respace::MAX_CROWDING;
use super::station::Stations;
use crate::geometry::{Segment, clamp, min};
use crate::line::corridor::Corridor;
use crate::track::PlacedGate;

/// A missed gate costs more than a wheel off the road, so its ends get a wider berth.
const POST_CLEARANCES: f32 = 2.0;

/// `clearance` is in the host's units. A gate too narrow for it is taken in the middle.
pub(super) fn pass_through(
    stations: &mut Stations<'_>,
    corridor: &Corridor<'_>,
    gate: &PlacedGate,
    clearance: f32,
) {
    let section = corridor.section_abreast(gate.station);
    let clearance = f64::from(min(POST_CLEARANCES * clearance, 0.5 * gate.threshold.length)) / stations.unit;
    let abreast = stations.abreast_of(gate.station.into());
    let crossing = crossing(stations, gate, abreast, section.width());
    for (end, is_left) in [(gate.threshold.ends.a, true), (gate.threshold.ends.b, false)] {
        if crossing.is_some() && end.distance(section.at.into()) > section.width() {
            continue;
        }
        let post = stations.to_units(end);
        let (from, to, offset) = beside(stations, crossing.unwrap_or(abreast), post);
        // The line may wind round a far post after it has taken the gate.
        if crossing.is_none() || (offset > 0.0) == is_left {
            let offset = if is_left { offset - clearance } else { offset + clearance };
            [from, to]
                .into_iter()
                .for_each(|index| stations.update(index, |station| station.hold(offset, is_left)));
        }
    }
}

/// The segment on which the line takes the gate, sought within `reach` of a station.
fn crossing(stations: &Stations<'_>, gate: &PlacedGate, near: usize, reach: f32) -> Option<usize> {
    let steps = steps_within(stations, f64::from(reach) / stations.unit);
    let onward = core::iter::successors(Some(near), |&index| stations.after(index)).take(steps);
    let back = core::iter::successors(Some(near), |&index| stations.before(index)).take(steps);
    onward.chain(back).find(|&from| {
        let [a, b] =
            [from, stations.after(from).unwrap_or(from)].map(|end| stations.to_world(stations.get(end).base));
        gate.threshold.crossing(Segment { a, b }, 0.0).is_some_and(|crossing| crossing.forward)
    })
}

/// The two stations between whose rungs a post stands, sought from `index` on, and its offset from the line there.
pub(super) fn beside(stations: &Stations<'_>, mut index: usize, post: DVec2) -> (usize, usize, f64) {
    let past = |index: usize| (post - stations.get(index).base).perp_dot(stations.get(index).normal);
    for _ in 0..steps_within(stations, post.distance(stations.get(index).base)) {
        let onward = stations.after(index).filter(|&next| past(next) > 0.0);
        index = if past(index) < 0.0 { stations.before(index) } else { onward }.unwrap_or(index);
    }
    let next = stations.after(index).unwrap_or(index);
    let share = clamp((past(index) / (past(index) - past(next))) as f32, 0.0, 1.0);
    let (base, normal) = stations.rung_between(index, next, share.into());
    (index, next, (post - base).dot(normal))
}

fn steps_within(stations: &Stations<'_>, distance: f64) -> usize {
    ((distance * MAX_CROWDING + 2.0) as usize).min(stations.len() / 2)
}
