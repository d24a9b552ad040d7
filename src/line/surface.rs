//! Stretches of road with a grip of their own.

use core::ops::RangeInclusive;

use super::LineError;
use crate::geometry::{in_range, min, wrap};
use crate::table::record;
use crate::track::TrackView;

pub(super) const GRIP_FACTORS: RangeInclusive<f32> = 0.01..=100.0;

record! {
    /// A stretch of road with more or less grip than the rest: mud, ice, a banked corner.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Surface {
        /// The road distance at which it begins.
        pub from: f32,
        /// The road distance at which it ends. On a circuit it may be less than `from`, over the start line.
        pub to: f32,
        /// What the vehicle's grip is multiplied by, from 0.01 to 100. Where surfaces overlap, the least holds.
        pub grip: f32,
    }
}

impl Surface {
    /// A stretch between two road distances.
    pub const fn new(from: f32, to: f32, grip: f32) -> Self {
        Self { from, to, grip }
    }

    pub(super) fn validate(surfaces: &[Self], track: TrackView<'_>) -> Result<(), LineError> {
        let is_valid = |&Self { from, to, grip }: &Self| {
            in_range(from)
                && in_range(to)
                && (track.is_closed() || from <= to)
                && GRIP_FACTORS.contains(&grip)
        };
        surfaces
            .iter()
            .position(|surface| !is_valid(surface))
            .map_or(Ok(()), |index| Err(LineError::Surface { index }))
    }

    /// The factor for a point, counting surfaces within `reach` of it so that none slips between two points.
    pub(super) fn grip_at(
        surfaces: impl Iterator<Item = Self>,
        track: TrackView<'_>,
        road_distance: f32,
        reach: f32,
    ) -> f32 {
        let covers = |surface: &Self| {
            let (into, span) =
                (track.lap_distance(road_distance + reach - surface.from), surface.to - surface.from);
            let span = if span < 0.0 { wrap(span, track.length()) } else { span };
            (0.0..=span + 2.0 * reach).contains(&into)
        };
        surfaces.filter(covers).map(|surface| surface.grip).reduce(min).unwrap_or(1.0)
    }
}
