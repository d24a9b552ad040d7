//! Ending a race while racers are still out on the road.

use super::Referee;
use crate::race::racer::{Ending, Racer};
use crate::race::{RaceError, Ranking};
use crate::{Status, Time};

impl Referee<'_> {
    /// At the deadline: a hard stop classifies them, and a time limit retires them.
    pub(super) fn stop_everyone(&mut self) {
        let (time, is_hard_stop) = (self.control.closing_time(), self.control.rules.time_up.is_hard_stop());
        self.with_each_left(&mut |referee, index| match referee.racers.get_mut(index) {
            Some(racer) if is_hard_stop => {
                racer.ending = Ending::Stopped;
                referee.finish(time, index);
            }
            _ => referee.drop_out(time, index, Status::Retired),
        });
    }

    /// The race is about to end, with racers wherever they are.
    pub(super) fn end_excursions(&mut self) {
        let time = self.control.closing_time();
        for index in 0..self.racers.len() {
            self.with_steward(time, index, &mut |marshal, racer| marshal.watch_stop(racer, time));
        }
    }

    pub fn end_early(&mut self) -> Result<(), RaceError> {
        let (now, forecast) = (self.control.clock.now, self.control.forecast(self.racers, self.order)?);
        if now < Time::ZERO {
            return Err(RaceError::NotStarted);
        }
        self.end_excursions();
        self.with_each_left(&mut |referee, index| {
            let control = &*referee.control;
            let estimate = control.estimate(referee.racers, referee.order, index, forecast);
            let Some(racer) = referee.racers.get_mut(index) else { return };
            let as_it_stands = (control.rules.ranking == Ranking::BestLap).then_some((racer.watch.laps, now));
            let Some((laps, time)) = as_it_stands.or(estimate) else {
                return referee.drop_out(now, index, Status::Retired);
            };
            racer.stop(Status::Finished, now, control.lap_length);
            racer.watch.cross_start_line(now);
            (racer.ending, racer.watch.laps, racer.watch.mark) = (Ending::Estimated, laps, time);
            referee.announce_finish(now, index);
        });
        self.publish_places();
        Ok(())
    }

    /// From the last place up, so that dropouts keep their order.
    fn with_each_left(&mut self, end: &mut dyn FnMut(&mut Self, usize)) {
        for place in (0..self.order.len()).rev() {
            let index = self.order.get(place).copied().unwrap_or_default().into();
            if self.racers.get(index).is_some_and(|racer: &Racer| racer.status.is_running()) {
                end(self, index);
            }
        }
        self.rank();
    }
}
