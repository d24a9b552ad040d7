//! The stated grid slots. Derived ones are on the road by their making.

use super::Severity::{Fault, Risk};
use super::{Concern, Report};
use crate::geometry::{Vec2, vector};
use crate::handling::{Handling, is_on_level};
use crate::track::{Pose, TrackView};

pub(super) fn slots(track: TrackView, handling: &Handling, report: Report) {
    for (slot, pose) in track.grid().enumerate() {
        let at = vector(pose.at);
        let spot = track.nearest_spot(at, Some(pose.z));
        let room = (spot.left() - spot.offset()).min(spot.right() + spot.offset());
        if room < 0.5 * handling.width {
            let is_sure = room < 0.0 && !track.road_is_derived();
            report(Concern::SlotOffRoad { slot }.found(if is_sure { Fault } else { Risk }, at));
        } else if vector(pose.facing).dot(spot.direction().into()) < 0.0 {
            report(Concern::BackwardSlot { slot }.found(Risk, at));
        }
        if let Some(earlier) = track.grid().take(slot).position(|other| overlap(&pose, &other, handling)) {
            report(Concern::CrowdedSlot { slot, earlier }.found(Fault, at));
        }
    }
}

/// Neighbours on a grid face nearly one way, so one's frame does for both.
fn overlap(one: &Pose, other: &Pose, handling: &Handling) -> bool {
    let (facing, apart) = (vector(one.facing).normalize_or(Vec2::X), vector(other.at) - vector(one.at));
    facing.dot(apart).abs() < handling.length
        && facing.perp_dot(apart).abs() < handling.width
        && is_on_level(handling.length, other.z - one.z, 0.0)
}
