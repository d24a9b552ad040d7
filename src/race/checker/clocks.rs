//! Invariants of time.

use super::audit::Audit;
use super::credit::is_finish;
use super::stride::{ROUNDING, Stride};
use super::{Invariant, Observation};
use crate::{Status, Time, TimeUp, Timing};

/// Time on the road: without penalties.
fn driven(timing: &Timing) -> Time {
    timing.time - timing.penalty
}

/// What its completed laps have to add up to.
fn in_laps(timing: &Timing) -> Time {
    driven(timing) - timing.current_lap
}

impl Audit<'_> {
    pub(super) fn check_clocks(
        &mut self,
        index: usize,
        before: &Observation,
        now: &Observation,
        stride: &Stride,
    ) {
        let (Some(was), Some(is)) = (&before.timing, &now.timing) else { return };
        let (status, laps) = (now.standing.status, now.standing.laps.saturating_sub(before.standing.laps));

        // A clock that starts at the line stands at zero until then.
        let may_start_late = self.rules.timed_from_line && driven(was) == Time::ZERO;
        let (ran, tick) = (driven(is) - driven(was), self.end.max(Time::ZERO) - self.start.max(Time::ZERO));
        let is_timed_back = self.is_stopped() && self.rules.time_up == TimeUp::StopByTime;
        let keeps_pace = match (before.standing.status.is_running(), status.is_running()) {
            (true, true) if !may_start_late => ran == tick,
            // Its time goes back to the end of its last lap.
            (true, false) if is_timed_back => driven(is) >= in_laps(was),
            // A racer that skips an open course's start line is timed from the signal.
            (true, _) => (Time::ZERO..=if may_start_late { self.end.max(tick) } else { tick }).contains(&ran),
            (false, _) => ran == Time::ZERO,
        };
        let is_sound = is.penalty >= Time::ZERO && (Time::ZERO..=is.time).contains(&is.chrono);
        // Race control may put the start off.
        let runs_forward = self.start <= self.end || self.start < Time::ZERO;
        self.require(Invariant::Clocks, index, keeps_pace && is_sound && runs_forward);

        let ends_on_line = status == Status::Finished && !self.rules.elimination && !self.is_stopped();
        let is_exact = (status.is_running() || ends_on_line) && !self.may_restart;
        self.require(Invariant::LapTimesAddUp, index, add_up(was, is, laps, is_exact));

        if laps == 1 && self.track.has_road() && before.position.at().is_some() && !may_start_late {
            let ended = self.start + is.last_lap.unwrap_or_default() - was.current_lap;
            let mut lines = (0..self.track.all_gates()).filter(|&gate| is_finish(self.track, gate));
            self.require(
                Invariant::CrossingTime,
                index,
                lines.any(|line| self.is_crossed_at(stride, line, ended)),
            );
        }
    }

    /// An estimate is no sooner than now, and sets no lap time and no record.
    pub(super) fn check_estimate(&mut self, index: usize, before: &Observation, now: &Observation) {
        let (Some(was), Some(is)) = (&before.timing, &now.timing) else { return };
        let sets_nothing =
            (is.last_lap, is.best_lap) == (was.last_lap, was.best_lap) && is.beat_record != Some(true);
        self.require(Invariant::Clocks, index, driven(is) >= driven(was) && sets_nothing);
        self.require(Invariant::Finish, index, now.standing.status == Status::Finished);
    }

    pub(super) fn is_crossed_at(&self, stride: &Stride, gate: usize, time: Time) -> bool {
        let share = (time - self.start).rough_seconds() / (self.end - self.start).rough_seconds();
        stride.may_take(self.track, gate).is_some_and(|fraction| (fraction - share).abs() <= ROUNDING)
    }
}

/// Whether so many new laps account for the change in a racer's clocks. Unless it has to be `exact`, there may be
/// part of a lap over, which it gave up or in which its race ended.
fn add_up(was: &Timing, is: &Timing, laps: u32, exact: bool) -> bool {
    let added = in_laps(is) - in_laps(was);
    let accounts_for = |laps_time: Time| if exact { added == laps_time } else { added >= laps_time };
    let best = was.best_lap.into_iter().chain(is.last_lap.filter(|_| !is.last_lap_invalid)).min();
    match (laps, is.last_lap) {
        (0, _) => (is.last_lap, is.best_lap) == (was.last_lap, was.best_lap) && accounts_for(Time::ZERO),
        (_, None) => false,
        (1, Some(lap)) => lap >= Time::ZERO && accounts_for(lap) && is.best_lap == best,
        (_, Some(lap)) => added >= lap && best.is_none_or(|best| is.best_lap.is_some_and(|is| is <= best)),
    }
}
