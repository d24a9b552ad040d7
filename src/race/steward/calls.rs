//! A host's dealings with the ledger.

use super::{Incident, LedgerEntry, Reason, Steward};
use crate::race::racer::Racer;
use crate::race::{Event, MAX_TIME, Race, RaceError, rules};
use crate::{RacerId, Status, Time};

impl<const N: usize> Race<N> {
    /// What a racer has been charged with, the oldest first: at most [`MAX_LEDGER_ENTRIES`](crate::MAX_LEDGER_ENTRIES).
    /// It is empty for an unknown racer.
    ///
    /// ```
    /// # use chicane::{Entry, Race, Reason, Rules, Track};
    /// # let track = Track::circuit_of_beams(1)?;
    /// # let mut race = Race::<1>::new(&track, Rules::laps(3))?;
    /// # let car = race.enter(&track, Entry::new())?;
    /// let number = race.penalise(car, Reason::Host, 5.0, |_| {})?;
    /// let entry = race.ledger(car).next().unwrap();
    /// assert_eq!((entry.reason.name(), entry.lap, entry.penalty.seconds()), ("host", 1, 5.0));
    ///
    /// race.withdraw(car, number, |_| {})?;
    /// assert_eq!(race.timing(car).unwrap().penalty.seconds(), 0.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ledger(&self, racer: RacerId) -> impl Iterator<Item = LedgerEntry> + Clone {
        self.racers.get(racer.index()).into_iter().flat_map(|racer| racer.watch.ledger.entries().copied())
    }

    /// Adds seconds to a racer's time, as an entry in its ledger, and gives that entry's number. The next step tells of
    /// any change of place.
    ///
    /// # Errors
    /// If the racer is unknown, out, or has its final place; or the penalty is out of range.
    pub fn penalise(
        &mut self,
        racer: RacerId,
        reason: Reason,
        seconds: f64,
        mut on_event: impl FnMut(Event),
    ) -> Result<u16, RaceError> {
        let penalty = rules::duration(seconds);
        if penalty < Time::ZERO || self.open_to_entries(racer)?.watch.ledger.total() + penalty > MAX_TIME {
            return Err(RaceError::BadPenalty);
        }
        self.report(racer, Incident::Verdict { reason, penalty }, &mut on_event)
    }

    /// The same, for [`Reason::Host`] and with no event.
    ///
    /// # Errors
    /// As [`penalise`](Self::penalise).
    pub fn add_penalty(&mut self, racer: RacerId, seconds: f64) -> Result<(), RaceError> {
        self.penalise(racer, Reason::Host, seconds, |_| {}).map(drop)
    }

    /// Makes the lap that a racer is on invalid: it will count as a lap, but not as a best lap or toward a record.
    ///
    /// # Errors
    /// If the racer is unknown, its race has ended, or the countdown is running.
    pub fn invalidate_lap(&mut self, racer: RacerId) -> Result<(), RaceError> {
        match self.status(racer).ok_or(RaceError::UnknownRacer(racer))? {
            Status::Waiting => Err(RaceError::NotStarted),
            Status::Racing => self.report(racer, Incident::SpoiledLap(Reason::Host), &mut |_| {}).map(drop),
            _ => Err(RaceError::AlreadyEnded(racer)),
        }
    }

    /// Takes an entry out of a racer's ledger, whoever made it. Its penalty is given back, and the lap that the racer is
    /// on is valid again if that entry alone spoiled it. A completed lap stays as it was announced.
    ///
    /// # Errors
    /// If the racer is unknown, out, or has its final place; its ledger lists no such entry; or without the penalty it
    /// could beat a racer whose place is final.
    pub fn withdraw(
        &mut self,
        racer: RacerId,
        number: u16,
        mut on_event: impl FnMut(Event),
    ) -> Result<(), RaceError> {
        let (mut relieved, mut withdrawal) = (*self.open_to_entries(racer)?, None);
        Steward { rules: &self.control.rules, tell: &mut |kind| withdrawal = Some(kind) }
            .withdraw(&mut relieved.watch, number)
            .ok_or(RaceError::UnknownEntry(racer, number))?;
        relieved.classify(racer.index(), &self.control);

        let last_final = usize::from(self.control.settled).checked_sub(1).and_then(|it| self.order.get(it));
        if let Some(&index) = last_final
            && self.racers.get(usize::from(index)).is_some_and(|it| self.control.may_beat(&relieved, it))
        {
            return Err(RaceError::AlreadyEnded(RacerId::new(index.into())));
        }
        if let (Some(slot), Some(kind)) = (self.racers.get_mut(racer.index()), withdrawal) {
            *slot = relieved;
            on_event(Event { time: self.control.clock.now, racer, kind });
        }
        self.control.rank(&mut self.order, &mut self.racers);
        Ok(())
    }

    fn open_to_entries(&self, id: RacerId) -> Result<&Racer, RaceError> {
        let racer = self.racers.get(id.index()).ok_or(RaceError::UnknownRacer(id))?;
        if racer.is_out() || self.control.is_final(racer) {
            Err(RaceError::AlreadyEnded(id))
        } else {
            Ok(racer)
        }
    }

    pub(in crate::race) fn report(
        &mut self,
        id: RacerId,
        incident: Incident,
        on_event: &mut dyn FnMut(Event),
    ) -> Result<u16, RaceError> {
        let racer = self.racers.get_mut(id.index()).ok_or(RaceError::UnknownRacer(id))?;
        let (time, rules) = (self.control.clock.now, &self.control.rules);
        let tell = &mut |kind| on_event(Event { time, racer: id, kind });
        let number = Steward { rules, tell }.hear(&mut racer.watch, time, incident);
        racer.classify(id.index(), &self.control);
        self.control.rank(&mut self.order, &mut self.racers);
        Ok(number.unwrap_or_default())
    }
}
