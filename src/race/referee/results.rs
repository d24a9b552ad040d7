//! How races end: the finish, elimination, retirement and final places.

use super::{Control, Referee};
use crate::race::racer::{Ending, Racer};
use crate::race::rank::RankKey;
use crate::race::{EventKind, RaceError, Ranking};
use crate::{RacerId, Status, Time};

impl Referee<'_> {
    /// Gives a racer that is racing its result, as of `time`.
    pub(super) fn finish(&mut self, time: Time, index: usize) {
        let (Some(racer), Control { rules, lap_length, front, .. }) =
            (self.racers.get_mut(index), &mut *self.control)
        else {
            return;
        };
        if let Some(penalty) = racer.end_excursion(rules) {
            self.sink.tell(time, index, penalty);
        }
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
        let (Some(racer), Control { rules, lap_length, pickups, .. }) =
            (self.racers.get_mut(index), &*self.control)
        else {
            return;
        };
        racer.key = racer.finish_key(index as u8, rules, *lap_length);
        let finish = EventKind::Finish {
            race_time: racer.time(time),
            chrono: racer.chrono(time, rules, (*pickups).into()),
            beat_record: racer.beats_record(rules, (*pickups).into()),
            estimated: racer.ending == Ending::Estimated,
        };
        self.sink.tell(time, index, finish);
    }

    pub(super) fn drop_out(&mut self, time: Time, index: usize, status: Status) {
        let earlier = self.racers.iter().filter(|racer| racer.is_out()).count();
        let Some(racer) = self.racers.get_mut(index) else { return };
        racer.stop(status, time, self.control.lap_length);
        racer.key = RankKey::dropped_out(earlier);
        self.sink.tell(
            time,
            index,
            if status == Status::Retired { EventKind::Retired } else { EventKind::Eliminated },
        );
    }

    /// Ends every round that at most one racer has yet to complete.
    pub(super) fn eliminate(&mut self, time: Time) {
        // A round puts a racer out, so this is enough for any race; and it ends for any state that was loaded.
        for _ in 0..self.racers.len() + 1 {
            let round = self.control.round;
            let contenders = || self.racers.iter().enumerate().filter(|(_, racer)| !racer.is_out());
            let mut stragglers =
                contenders().filter(|(_, racer)| racer.status == Status::Racing && racer.watch.laps < round);
            let is_racing = |(_, racer): &(usize, &Racer)| racer.status == Status::Racing;
            let Some((someone, _)) = contenders().find(is_racing) else { return };
            match (contenders().count(), stragglers.next(), stragglers.next()) {
                (1, ..) if self.racers.len() > 1 => return self.finish(time, someone),
                (1, ..) | (_, _, Some(_)) => return,
                (_, Some((last, _)), None) => self.drop_out(time, last, Status::Eliminated),
                (_, None, None) => {}
            }
            self.control.round = round.saturating_add(1);
        }
    }

    pub fn retire(&mut self, id: RacerId) -> Result<(), RaceError> {
        if !self.racers.get(id.index()).ok_or(RaceError::UnknownRacer(id))?.status.is_running() {
            return Err(RaceError::AlreadyEnded(id));
        }
        let now = self.control.clock.now;
        self.drop_out(now, id.index(), Status::Retired);
        if self.control.rules.elimination {
            self.eliminate(now);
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
            let (won, dead_heat) = (
                self.control.has_won(racer) == Some(true),
                racer.is_in_dead_heat(self.racers, &self.control.rules),
            );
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
        let now = self.control.clock.now;
        self.racers.iter().filter(|rival| rival.status.is_running()).all(|rival| {
            let laps = rival.watch.laps.saturating_add(self.control.laps_left(rival).unwrap_or(u32::MAX));
            laps < racer.watch.laps
                || (laps == racer.watch.laps && rival.least_time(now, &self.control.rules) >= racer.time(now))
        })
    }
}

impl Control {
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

    /// None until that is certain. A dropout's place can only get worse, by a late entry.
    pub fn has_won(&self, racer: &Racer) -> Option<bool> {
        let has_result = match self.rules.ranking {
            Ranking::BestLap => racer.watch.best_lap().is_some(),
            _ => racer.status != Status::Retired,
        };
        let wins = usize::from(racer.rank) < self.rules.winning_place && has_result;
        (self.is_final(racer) || (racer.is_out() && !wins)).then_some(wins)
    }
}
