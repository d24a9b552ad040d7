//! Invariants of track limits and invalid laps.

use super::audit::Audit;
use super::stride::is_near_a_road;
use super::{Invariant, Observation};
use crate::{Status, Time};

impl Audit<'_> {
    pub(super) fn check_limits(&mut self, index: usize, before: &Observation, now: &Observation) {
        let is_off = now.standing.off_road && (self.rules.track_limits.is_some() || !now.standing.fallen);
        let has_driven = before.standing.status == Status::Racing && self.start < self.end;
        let is_seen = match (self.rules.track_limits, now.position.at()) {
            (None, _) => !is_off,
            (Some(margin), Some(at)) if has_driven && now.standing.status == Status::Racing => {
                is_off || is_near_a_road(self.track, at.into(), margin + now.radius)
            }
            _ => true,
        };
        let voids_lap = before.timing.zip(now.timing).is_none_or(|(was, is)| {
            let is_out_lap = self.rules.timed_from_line && was.current_lap == Time::ZERO;
            let stays_invalid = match now.standing.laps.saturating_sub(before.standing.laps) {
                0 => is.current_lap_invalid || !now.standing.status.is_running(),
                1 => is.last_lap_invalid,
                _ => true,
            };
            (!is_off || is.current_lap_invalid)
                && (!was.current_lap_invalid || is_out_lap || stays_invalid)
                && !(is.last_lap_invalid && is.beat_record == Some(true))
        });
        self.require(Invariant::TrackLimits, index, is_seen && voids_lap);
    }
}
