//! How races end: laps, the flag, elimination, retirement and final places.

use super::{Control, Referee};
use crate::race::order;
use crate::race::racer::Racer;
use crate::race::rank::RankKey;
use crate::race::{EventKind, Finish, RaceError};
use crate::{RacerId, Status, Time};

impl Referee<'_> {
    pub(super) fn complete_lap(&mut self, time: Time, index: usize) {
        let Some(racer) = self.racers.get_mut(index) else { return };
        self.sink.tell(time, index, racer.watch.complete_lap(time));
        let Control { rules, distance, pickups, .. } = *self.control;

        let did_distance = distance.is_some_and(|laps| racer.watch.laps >= laps);
        if did_distance || self.control.flag_is_out(time) {
            self.finish(time, index);
        }
        if did_distance && rules.finish == Finish::Flag && !self.control.flag_is_out(time) {
            self.wave_flag(time);
        }
        if rules.elimination {
            self.eliminate(time);
        }
        if let Some(racer) = self.racers.get_mut(index).filter(|racer| racer.status == Status::Racing)
            && rules.pickups_each_lap
        {
            racer.haul.renew(pickups.into());
        }
    }

    /// A lap that ended at this very instant takes the flag too, whoever was entered first.
    fn wave_flag(&mut self, time: Time) {
        self.control.flag = Some(time);
        for index in 0..self.racers.len() {
            let just_lapped = |racer: &Racer| {
                racer.status == Status::Racing && racer.watch.laps > 0 && racer.watch.mark == time
            };
            if self.racers.get(index).is_some_and(just_lapped) {
                self.finish(time, index);
            }
        }
    }

    fn finish(&mut self, time: Time, index: usize) {
        let (Some(racer), Control { rules, lap_length, pickups, .. }) =
            (self.racers.get_mut(index), &*self.control)
        else {
            return;
        };
        racer.stop(Status::Finished, time, *lap_length);
        racer.key = racer.finish_key(index as u8);
        let chrono = racer.chrono(time, rules, (*pickups).into());
        let beat_record = rules.record.map(|record| chrono < record);
        self.sink.tell(time, index, EventKind::Finish { race_time: racer.time(time), chrono, beat_record });
    }

    fn drop_out(&mut self, time: Time, index: usize, status: Status) {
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
    fn eliminate(&mut self, time: Time) {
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

    /// From the last place up, so that they keep their order.
    pub(super) fn retire_everyone(&mut self) {
        for place in (0..self.order.len()).rev() {
            let index = self.order.get(place).copied().unwrap_or_default().into();
            if self.racers.get(index).is_some_and(|racer: &Racer| racer.status.is_running()) {
                self.drop_out(self.control.closing_time(), index, Status::Retired);
            }
        }
        self.rank();
    }

    #[inline]
    pub(super) fn rank(&mut self) {
        self.control.shuffled |= order::sort(self.order, self.control.settled.into(), self.racers);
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
                (self.control.has_won(racer) == Some(true), racer.is_in_dead_heat(self.racers));
            self.sink.tell(
                now,
                index.into(),
                EventKind::FinalPlace { place: self.control.settled.into(), won, dead_heat },
            );
        }
    }

    /// For the racer in the best place that is not final yet.
    fn is_unbeatable(&self, racer: &Racer) -> bool {
        if racer.status != Status::Finished {
            return racer.is_out() && self.control.is_over(self.racers);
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
        let wins = u16::from(racer.rank) < self.rules.winning_place && racer.status != Status::Retired;
        (self.is_final(racer) || (racer.is_out() && !wins)).then_some(wins)
    }
}
