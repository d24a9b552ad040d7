//! Who is out after each lap of an elimination race.

use super::Referee;
use crate::race::racer::Racer;
use crate::{Status, Time};

impl Racer {
    /// When it completed a lap, with the penalties that it had earned by then.
    fn done_with(&self, lap: u32) -> Option<Time> {
        let since = self.watch.laps.checked_sub(lap)?;
        let at = (0..since.min(u8::MAX.into())).fold(self.watch.mark, |at, _| at - self.watch.last_lap);
        Some(at + self.watch.ledger.total_by(at))
    }
}

impl Referee<'_> {
    /// Ends every round whose last racer is known by now. `completed` is the lap that a racer has just done, if one has.
    pub(super) fn eliminate(&mut self, time: Time, completed: Option<u32>) {
        // A round puts a racer out, so this is enough for any race; and it ends for any state that was loaded.
        for _ in 0..self.racers.len() + 1 {
            let round = self.control.round;
            let contenders = || self.racers.iter().enumerate().filter(|(_, racer)| !racer.is_out());
            let racing = || contenders().filter(|(_, racer)| racer.status == Status::Racing);
            let Some((someone, _)) = racing().next() else { return };
            if contenders().count() == 1 {
                return if self.racers.len() > 1 {
                    self.finish(time, someone)
                };
            }
            let slowest = contenders().filter_map(|(index, it)| Some((it.done_with(round)?, index))).max();
            let mut stragglers = racing().filter(|(_, racer)| racer.watch.laps < round);
            let last = match (stragglers.next(), stragglers.next()) {
                (_, Some(_)) => return,
                // It may yet beat a racer that is through, but has a penalty.
                (Some((_, it)), _) if Some(time + it.watch.ledger.total()) < slowest.map(|it| it.0) => return,
                (Some((straggler, _)), _) => Some(straggler),
                // Otherwise the round has lost a racer already.
                (None, _) => slowest.map(|it| it.1).filter(|_| completed == Some(round)),
            };
            if let Some(last) = last.filter(|&last| racing().any(|(index, _)| index == last)) {
                self.drop_out(time, last, Status::Eliminated);
            }
            self.control.round = round.saturating_add(1);
        }
    }

    /// A penalty can leave a round open until its time has run out.
    pub(super) fn look_for_late_elimination(&mut self) {
        if self.racers.iter().any(|racer| racer.watch.ledger.total() > Time::ZERO) {
            self.eliminate(self.control.closing_time(), None);
        }
    }
}
