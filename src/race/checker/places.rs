//! Invariants of places.

use core::cmp::Reverse;

use super::audit::{Audit, Dossier};
use super::gates::PROGRESS_ROUNDING;
use super::{Invariant, Observation};
use crate::{Finish, Ranking, Standing, Status, Time, TimeUp};

/// A racer's index, and its dossier as of this tick.
type Holder<'a> = (usize, &'a Dossier);

impl Audit<'_> {
    pub(super) fn check_final_place(&mut self, index: usize, before: &Observation, now: &Observation) {
        let Some(timing) = now.timing else { return };
        let result = |racer: &Observation| {
            (racer.standing.place, racer.timing.map(|timing| (timing.is_final, timing.time, timing.won)))
        };
        let (rules, status) = (self.rules, now.standing.status);
        let is_plain = rules.finish == Finish::Distance
            && rules.duration.is_none()
            && !rules.timed_from_line
            && rules.ranking != Ranking::BestLap
            && timing.penalty == Time::ZERO
            && self.start < self.end;
        let has_result = if rules.ranking == Ranking::BestLap {
            timing.qualifying_time().is_some()
        } else {
            status != Status::Retired || self.is_classified(now)
        };
        let wins = now.standing.place <= rules.winning_place && has_result;
        self.require(Invariant::Order, index, timing.docked_laps == 0 || timing.penalty > Time::ZERO);
        let holds = match (before.is_final(), timing.is_final) {
            (true, _) => result(before) == result(now),
            (false, true) => !status.is_running() && timing.won == Some(wins),
            (false, false) => timing.won != Some(true) && !(is_plain && status == Status::Finished),
        };
        self.require(Invariant::FinalPlace, index, holds);
    }

    /// `holders` is scratch, with room for every racer.
    pub(super) fn check_places(&mut self, dossiers: &[Dossier], holders: &mut [Option<usize>]) {
        for (index, dossier) in dossiers.iter().enumerate() {
            let Standing { place, field, .. } = dossier.seen.standing;
            let seat = place.checked_sub(1).filter(|_| place <= field).and_then(|rank| holders.get_mut(rank));
            let was_free = seat.is_some_and(|seat| seat.replace(index).is_none());
            self.require(Invariant::Places, index, was_free && field == dossiers.len());
        }
        self.check_leader_first(dossiers);
        // Running racers and finishers can interleave, so each is compared with the nearest of either kind ahead.
        let (mut running, mut finished, mut out) = (None, None, None);
        for behind in holders.iter().flatten().filter_map(|&index| Some((index, dossiers.get(index)?))) {
            for ahead in [running, finished, out].into_iter().flatten() {
                self.require(Invariant::Order, behind.0, self.may_lead(ahead, behind));
            }
            *match behind.1.seen.standing.status {
                Status::Waiting | Status::Racing => &mut running,
                Status::Finished => &mut finished,
                Status::Retired | Status::Eliminated => &mut out,
            } = Some(behind);
        }
    }

    /// Once the flag has fallen on the leader, nobody that is still racing has as many laps.
    fn check_leader_first(&mut self, dossiers: &[Dossier]) {
        let with = |status: Status| {
            let standings = dossiers.iter().map(|dossier| dossier.seen.standing).enumerate();
            standings.filter(move |(_, racer)| racer.status == status)
        };
        let most = with(Status::Finished).map(|(_, racer)| racer.laps).max();
        if let (TimeUp::LeaderFirst, Some(most)) = (self.rules.time_up, most) {
            with(Status::Racing)
                .for_each(|(index, racer)| self.require(Invariant::Finish, index, racer.laps < most));
        }
    }

    fn may_lead(&self, (first, ahead): Holder, (second, behind): Holder) -> bool {
        use Status::{Eliminated, Finished, Retired};

        let (leader, follower) = (&ahead.seen.standing, &behind.seen.standing);
        let docked = |racer: &Dossier| racer.seen.timing.map_or(0, |timing| timing.docked_laps);
        let [laps_ahead, laps_behind] =
            [ahead, behind].map(|it| it.seen.standing.laps.saturating_sub(docked(it)));
        // A retired racer that ranks by its laps is held to the same as a finisher, but for its time.
        let [is_ahead_classified, is_behind_classified] =
            [ahead, behind].map(|it| self.is_classified(&it.seen));
        let as_ranked = |racer: &Standing, is_classified| if is_classified { Finished } else { racer.status };
        let has_no_time =
            is_ahead_classified || is_behind_classified || docked(ahead) > 0 || docked(behind) > 0;
        match (as_ranked(leader, is_ahead_classified), as_ranked(follower, is_behind_classified)) {
            _ if self.rules.ranking == Ranking::BestLap => {
                let best =
                    |racer: &Dossier| racer.seen.timing.map(|timing| timing.qualifying_time().map(Reverse));
                best(ahead) >= best(behind)
            }
            (Retired | Eliminated, Retired | Eliminated) => ahead.ended >= behind.ended,
            (_, Retired | Eliminated) => true,
            (Retired | Eliminated, _) => false,
            (Finished, _) if ahead.seen.is_final() && behind.is_late => true,
            (Finished, Finished) if has_no_time => laps_ahead >= laps_behind,
            (Finished, Finished) if !self.has_finishing_time(ahead) || !self.has_finishing_time(behind) => {
                let is_by_progress = |racer: &Dossier| {
                    racer.was_stopped == Some(true)
                        && racer.seen.timing.is_none_or(|has| has.penalty == Time::ZERO)
                };
                let is_level_on_laps =
                    leader.laps == follower.laps && is_by_progress(ahead) && is_by_progress(behind);
                let rounding = PROGRESS_ROUNDING * f64::from(self.track.length());
                leader.laps >= follower.laps
                    && (!is_level_on_laps || leader.progress + rounding >= follower.progress)
            }
            (Finished, Finished) => match (ahead.seen.timing, behind.seen.timing) {
                (Some(one), Some(other)) => {
                    // A dead heat can straddle the end of a tick, by when the first home has its place for good.
                    let wins_tie = first < second || (one.is_final && ahead.ended < behind.ended);
                    (Reverse(leader.laps), one.time, !wins_tie) < (Reverse(follower.laps), other.time, true)
                }
                _ => leader.laps >= follower.laps,
            },
            (Finished, _) => f64::from(laps_ahead) > self.lap_of(follower),
            (_, Finished) => leader.laps >= laps_behind,
            _ if self.rules.ranking == Ranking::Gate => self.may_lead_by_gates(leader, follower),
            _ if leader.progress == follower.progress && leader.progress != 0.0 => {
                ahead.stood_in.zip(behind.stood_in).is_none_or(|(one, other)| one < other)
            }
            _ => leader.progress >= follower.progress,
        }
    }

    fn is_classified(&self, racer: &Observation) -> bool {
        racer.standing.status == Status::Retired && racer.standing.laps > 0 && self.rules.ranks_by_laps_done()
    }

    fn has_finishing_time(&self, racer: &Dossier) -> bool {
        racer.was_stopped == Some(false)
            || (self.rules.time_up == TimeUp::StopByTime && racer.seen.standing.laps > 0)
    }

    /// Straight distances are the referee's own affair, but laps and required gates come first.
    fn may_lead_by_gates(&self, leader: &Standing, follower: &Standing) -> bool {
        let gates_done = |racer: &Standing| match racer.due_gate {
            _ if self.track.branch_count() > 0 => None,
            Some(0) if self.track.is_closed() => Some(self.track.gate_count()),
            due => due,
        };
        (self.lap_of(leader), gates_done(leader)) >= (self.lap_of(follower), gates_done(follower))
    }

    /// From 0: the lap that a running racer is on.
    fn lap_of(&self, racer: &Standing) -> f64 {
        if self.track.is_closed() {
            libm::floor(racer.progress / f64::from(self.track.length()))
        } else {
            0.0
        }
    }
}
