//! Telling a racer that has fallen off the road from one that is jumping, or running wide down a hillside.

use super::{Body, Location};
use crate::geometry::{max, squared};
use crate::track::{Spot, TrackView};

/// A racer has fallen when it is this share of the road's width below the surface,
const DEPTH: f32 = 0.5;
/// and below ground that falls away from the edge at this slope;
const STEEPEST_VERGE: f32 = 0.5;
/// or when it is so many widths away from the surface.
const FAR_AWAY: f32 = 3.0;

impl Location {
    /// A racer that has fallen stays so until it is on a road's surface again, wherever it goes below.
    #[inline]
    pub(super) fn look_for_fall(&mut self, track: TrackView, spot: &Spot, body: &Body) {
        if track.has_heights() {
            self.is_fallen =
                !spot.is_on_surface(body.height) && (self.is_fallen || has_fallen(track, spot, body));
        }
    }
}

#[inline(never)]
fn has_fallen(track: TrackView, spot: &Spot, body: &Body) -> bool {
    let (height, width) = (spot.at_height(body.height).height(), spot.width());
    let beyond_edge = max(spot.beyond_edge(), 0.0);
    // A road that is level from side to side has ground beside it. A wall has none.
    let aside = if track.is_ribbon() { beyond_edge } else { 0.0 };
    let is_jumping =
        || aside < width && track.jumps_at(track.branch_of(spot), spot.distance()).next().is_some();
    -height > DEPTH * width + STEEPEST_VERGE * beyond_edge
        || (squared(height) + squared(aside) > squared(FAR_AWAY * width) && !is_jumping())
}
