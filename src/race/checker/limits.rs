//! Invariants of track limits and invalid laps.

use super::audit::Audit;
use super::stride::is_near_a_road;
use super::{Invariant, Observation};
use crate::{Status, Time};

impl Audit<'_> {
    pub(super) fn check_limits(&mut self, index: usize, before: &Observation, now: &Observation) {
        let (is_off, limits) = (now.standing.off_road, self.rules.track_limits);
        let has_driven =
            self.start < self.end && [before, now].iter().all(|it| it.standing.status == Status::Racing);
        let seen_at = now.position.at().filter(|_| has_driven);
        let is_all_stated = (0..=self.track.branch_count() as u16).all(|road| self.track.has_edges(road));
        let is_seen = match limits.zip(seen_at) {
            _ if self.track.road_is_derived() => !is_off,
            Some((margin, at)) if is_all_stated => {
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
            // Between ticks, a host may withdraw an entry.
            let may_be_cleared = is_out_lap || self.may_restart || self.start == self.end;
            (!is_off || is.current_lap_invalid || limits.is_none() || seen_at.is_none())
                && (!was.current_lap_invalid || may_be_cleared || stays_invalid)
                && !(is.last_lap_invalid && is.beat_record == Some(true))
        });
        self.require(Invariant::TrackLimits, index, is_seen && voids_lap);
    }
}
