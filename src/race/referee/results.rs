//! How races end: the finish, retirement and final places.

use super::{Control, Referee};
use crate::race::racer::{Ending, Racer};
use crate::race::rank::RankKey;
use crate::race::{EventKind, RaceError, Ranking};
use crate::{RacerId, Status, Time};

impl Referee<'_> {
    /// Gives a racer that is racing its result, as of `time`.
    pub(super) fn finish(&mut self, time: Time, index: usize) {
        self.with_steward(time, index, &mut |marshal, racer| racer.settle(&mut marshal.steward));
        let (Some(racer), Control { rules, lap_length, front, .. }) =
            (self.racers.get_mut(index), &mut *self.control)
        else {
            return;
        };
        let last_lap_ended = racer.watch.mark;
        racer.stop(Status::Finished, time, *lap_length);
        if racer.history.latest.progress > front.latest.progress {
            front.record(racer.history.latest, *lap_length);
        }
        if racer.ending == Ending::Stopped && racer.is_ranked_by_time(rules) {
            racer.watch.mark = last_lap_ended;
        }
        self.announce_finish(time, index);
    }

    pub(super) fn announce_finish(&mut self, time: Time, index: usize) {
        self.with_steward(time, index, &mut |marshal, racer| racer.pay_debts(&mut marshal.steward, time));
        let (Some(racer), Control { rules, pickups, .. }) = (self.racers.get_mut(index), &*self.control)
        else {
            return;
        };
        racer.classify(index, self.control);
        let finish = EventKind::Finish {
            race_time: racer.time(time),
            chrono: racer.chrono(time, rules, (*pickups).into()),
            beat_record: racer.beats_record(rules, (*pickups).into()),
            estimated: racer.ending == Ending::Estimated,
        };
        self.sink.tell(time, index, finish);
    }

    pub(super) fn drop_out(&mut self, time: Time, index: usize, status: Status) {
        self.with_steward(time, index, &mut |marshal, racer| racer.settle(&mut marshal.steward));
        let earlier = self.racers.iter().filter(|racer| racer.is_out()).count();
        let Some(racer) = self.racers.get_mut(index) else { return };
        let by_laps = racer.key_by_time(index, self.control);
        racer.stop(status, time, self.control.lap_length);
        racer.key =
            if racer.is_classified(&self.control.rules) { by_laps } else { RankKey::dropped_out(earlier) };
        self.sink.tell(
            time,
            index,
            if status == Status::Retired { EventKind::Retired } else { EventKind::Eliminated },
        );
    }

    pub fn retire(&mut self, id: RacerId) -> Result<(), RaceError> {
        if !self.racers.get(id.index()).ok_or(RaceError::UnknownRacer(id))?.status.is_running() {
            return Err(RaceError::AlreadyEnded(id));
        }
        let now = self.control.clock.now;
        self.drop_out(now, id.index(), Status::Retired);
        if self.control.rules.elimination {
            self.eliminate(now, None);
        }
        self.rank();
        self.publish_places();
        Ok(())
    }

    #[inline]
    pub(super) fn rank(&mut self) {
        self.control.rank(self.order, self.racers);
    }

    /// Tells of the places that changed, and of those that no longer can.
    pub(super) fn publish_places(&mut self) {
        let now = self.control.clock.now;
        if core::mem::take(&mut self.control.shuffled) {
            for (index, racer) in self.racers.iter_mut().enumerate() {
                let (from, to) = (core::mem::replace(&mut racer.announced_rank, racer.rank), racer.rank);
                if from != to {
                    self.sink.tell(
                        now,
                        index,
                        EventKind::Place { from: usize::from(from) + 1, to: usize::from(to) + 1 },
                    );
                }
            }
        }
        while let Some(&index) = self.order.get(usize::from(self.control.settled))
            && let Some(racer) = self.racers.get(usize::from(index))
            && self.is_unbeatable(racer)
        {
            self.control.settled += 1;
            let (won, dead_heat) =
                (self.control.has_won(racer) == Some(true), racer.is_in_dead_heat(self.racers, self.control));
            self.sink.tell(
                now,
                index.into(),
                EventKind::FinalPlace { place: self.control.settled.into(), won, dead_heat },
            );
        }
    }

    /// For the racer in the best place that is not final yet.
    fn is_unbeatable(&self, racer: &Racer) -> bool {
        if racer.status.is_running() {
            return false;
        } else if !racer.is_ranked_by_time(&self.control.rules) {
            return self.control.is_over(self.racers);
        }
        // A flag that has yet to fall may fall sooner, and dock a lap.
        let Control { flag, clock, .. } = *self.control;
        let may_be_docked = racer.watch.ledger.total() > Time::ZERO && flag > Some(clock.now);
        let mut rivals = self.racers.iter().filter(|rival| rival.status.is_running());
        rivals.all(|rival| !may_be_docked && !self.control.may_beat(rival, racer))
    }
}

impl Control {
    /// Whether a `rival` could end up ahead of a `finisher`.
    pub fn may_beat(&self, rival: &Racer, finisher: &Racer) -> bool {
        if !rival.status.is_running() {
            return rival.key > finisher.key;
        }
        let (laps, time) = finisher.result(self);
        let most_laps = rival.watch.laps.saturating_add(self.laps_left(rival).unwrap_or(u32::MAX));
        most_laps > laps || (most_laps == laps && rival.least_time(self.clock.now, &self.rules) < time)
    }

    pub fn laps_left(&self, racer: &Racer) -> Option<u32> {
        match racer.status {
            status if !status.is_running() => Some(0),
            _ if self.flag_is_out(self.clock.now) => Some(1),
            _ => self.distance.map(|laps| laps.saturating_sub(racer.watch.laps)),
        }
    }

    pub fn is_final(&self, racer: &Racer) -> bool {
        u16::from(racer.rank) < self.settled
    }

    /// None until that is certain. The place of a dropout with no result can only get worse.
    pub fn has_won(&self, racer: &Racer) -> Option<bool> {
        let is_classified = racer.is_classified(&self.rules);
        let has_result = match self.rules.ranking {
            Ranking::BestLap => racer.watch.qualifying_time().is_some(),
            _ => racer.status != Status::Retired || is_classified,
        };
        let wins = usize::from(racer.rank) < self.rules.winning_place && has_result;
        (self.is_final(racer) || (racer.is_out() && !wins && !is_classified)).then_some(wins)
    }
}
