//! The invariant checker: a second opinion on a referee, tick by tick.
//!
//! It shares nothing with the referee but the track and the public crossing test. Where the rules leave room for
//! judgement, it gives the referee the benefit of the doubt, so that what it reports is a fault.

mod audit;
mod clocks;
mod credit;
mod events;
mod gates;
mod limits;
mod observation;
mod places;
mod stride;
mod violation;

use audit::{Audit, Dossier, Terms};
use heapless::Vec;
pub use observation::Observation;
pub use violation::{CheckerError, Invariant, Violation};

use super::{Event, Position, Race, RaceError, Rules};
use crate::geometry::is_extent;
use crate::track::TrackView;
use crate::{RacerId, Time, Track};

/// Watches a race of up to `N` racers, and names the first [`Invariant`] that breaks.
///
/// For a [`Race`], call [`step`](Self::step) in place of the race's own. For any other referee, describe each tick
/// to [`check`](Self::check). A checker can begin in mid-race. To roll back, clone it together with the race.
///
/// ```
/// use chicane::{Checker, Gate, Layout, Race, Rules};
///
/// let gates = [0.0, 50.0, 100.0].map(|x| Gate::new([x, -5.0], [x, 5.0]));
/// let track = Layout::open_course().gates(&gates).build([0; 512])?;
/// let rules = Rules::laps(1);
/// let (mut race, mut checker) = (Race::<1>::new(&track, rules)?, Checker::new(&track, rules));
///
/// race.enter(&track, [-2.0, 0.0])?;
/// for x in 0..=100 {
///     checker.step(&mut race, &track, &[[x as f32, 0.0]], |_| {})?;
/// }
/// assert!(race.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Checker<const N: usize> {
    terms: Terms,
    /// Of the last look.
    time: Option<Time>,
    /// In order of entry.
    dossiers: Vec<Dossier, N>,
}

impl<const N: usize> Checker<N> {
    /// A checker for a race on this track under these rules.
    pub fn new<S: AsRef<[u32]>>(track: &Track<S>, rules: Rules) -> Self {
        Self { terms: Terms::new(track.id(), rules), time: None, dossiers: Vec::new() }
    }

    /// Leaves an invariant unchecked, for a referee whose rules differ on purpose.
    #[must_use]
    pub fn ignore(mut self, invariant: Invariant) -> Self {
        self.terms.ignore(invariant);
        self
    }

    /// Does [`Race::step`], and checks the tick. Entries, retirements and penalties since the last one are noticed.
    ///
    /// # Errors
    /// If an invariant broke, or the race refused the step.
    pub fn step<S: AsRef<[u32]>, P: Copy + Into<Position>>(
        &mut self,
        race: &mut Race<N>,
        track: &Track<S>,
        positions: &[P],
        mut on_event: impl FnMut(Event),
    ) -> Result<(), CheckerError> {
        let observe = |race: &Race<N>| -> Vec<Observation, N> {
            (0..race.racer_count()).filter_map(|index| Observation::of(race, index)).collect()
        };
        let between_ticks = self.check_unrolled(track.view(), race.time(), &observe(race), None);
        if let Err(CheckerError::Refused(_)) = between_ticks {
            return between_ticks;
        }

        let length = Time::from_seconds(1.0 / f64::from(race.tick_rate()));
        let mut audit = Audit::new(track.view(), self.terms, race.time(), length);
        let unrolled = positions
            .iter()
            .enumerate()
            .map(|(racer, &to)| race.on_ribbon(track.view(), racer, to.into(), true));
        let unrolled: Vec<Position, N> = unrolled.take(N).collect();
        race.step(track, positions, |event| {
            audit.hear(&mut self.dossiers, &event, unrolled.get(event.racer.index()).copied());
            on_event(event);
        })?;
        let mut racers = observe(race);
        racers.iter_mut().zip(unrolled).for_each(|(racer, to)| racer.position = to);
        between_ticks.and(self.conclude(audit, race.time(), &racers, true))
    }

    /// Checks one tick of any referee. `time` is since the start signal, and `racers` are in order of entry. Call it
    /// once racers have been entered, and after each step. A referee that has no [`Event`]s passes `None`.
    ///
    /// ```
    /// use chicane::{Checker, CheckerError, Gate, Invariant, Layout, Observation, Rules, Standing, Status, Time};
    ///
    /// let gates = [0.0, 50.0, 100.0].map(|x| Gate::new([x, -5.0], [x, 5.0]));
    /// let track = Layout::open_course().gates(&gates).build([0; 512])?;
    /// let mut checker = Checker::<1>::new(&track, Rules::laps(1));
    ///
    /// // This referee looks at the finish line alone, and the racer drives round gate 1.
    /// let mut standing = Standing::new();
    /// let mut verdict = Ok(());
    /// for (second, at) in [[-2.0, 0.0], [10.0, 0.0], [50.0, 20.0], [105.0, 0.0]].into_iter().enumerate() {
    ///     if at[0] >= 100.0 {
    ///         (standing.status, standing.laps) = (Status::Finished, 1);
    ///     }
    ///     let time = Time::from_seconds(second as f64);
    ///     verdict = verdict.and(checker.check(&track, time, &[Observation::new(at, standing)], None));
    /// }
    /// let Err(CheckerError::Broken(violation)) = verdict else { panic!("it went unnoticed") };
    /// assert_eq!(violation.invariant, Invariant::LapNeedsGates);
    /// # Ok::<(), chicane::TrackError>(())
    /// ```
    ///
    /// # Errors
    /// If an invariant broke. Or refuses another track, more than `N` racers or fewer than before, and a position or
    /// radius that is out of range.
    pub fn check<S: AsRef<[u32]>>(
        &mut self,
        track: &Track<S>,
        time: Time,
        racers: &[Observation],
        events: Option<&[Event]>,
    ) -> Result<(), CheckerError> {
        let track = track.view();
        if !track.is_ribbon() || racers.len() > N {
            return self.check_unrolled(track, time, racers, events);
        }
        let unrolled = racers.iter().enumerate().map(|(index, racer)| {
            let last = self.dossiers.get(index).map(|dossier| dossier.seen.position);
            let near = last.map(|last| track.find(last.at, last.height).segment);
            let position = racer.position.unrolled(track, near);
            Observation {
                position: last.map_or(position, |last| position.after(track, last.at, last.height)),
                ..*racer
            }
        });
        self.check_unrolled(track, time, &unrolled.collect::<Vec<_, N>>(), events)
    }

    /// The same, with positions in the plane of the track's nodes.
    fn check_unrolled(
        &mut self,
        track: TrackView<'_>,
        time: Time,
        racers: &[Observation],
        events: Option<&[Event]>,
    ) -> Result<(), CheckerError> {
        self.accept(track.id(), racers)?;
        let start = self.time.unwrap_or(time);
        let mut audit = Audit::new(track, self.terms, start, time - start);
        for event in events.filter(|_| self.time.is_some()).unwrap_or_default() {
            audit.hear(
                &mut self.dossiers,
                event,
                racers.get(event.racer.index()).map(|racer| racer.position),
            );
        }
        self.conclude(audit, time, racers, events.is_some())
    }

    fn accept(&self, track: u64, racers: &[Observation]) -> Result<(), RaceError> {
        let is_bad = |racer: &Observation| !racer.position.is_in_range() || !is_extent(racer.radius);
        match racers.iter().position(is_bad) {
            _ if track != self.terms.track => Err(RaceError::WrongTrack),
            _ if racers.len() > N => Err(RaceError::Full(N)),
            _ if racers.len() < self.dossiers.len() => {
                Err(RaceError::WrongCount { racers: self.dossiers.len(), positions: racers.len() })
            }
            Some(index) => Err(RaceError::BadPosition(RacerId::new(index))),
            None => Ok(()),
        }
    }

    fn conclude(
        &mut self,
        mut audit: Audit,
        time: Time,
        racers: &[Observation],
        has_events: bool,
    ) -> Result<(), CheckerError> {
        audit.close(time);
        for (index, racer) in racers.iter().enumerate() {
            match self.dossiers.get_mut(index) {
                Some(dossier) => audit.examine(index, dossier, racer, has_events),
                None => _ = self.dossiers.push(Dossier::open(&audit, racer)),
            }
        }
        audit.check_places(&self.dossiers, &mut [None; N]);
        self.time = Some(time);
        audit.verdict().map_err(CheckerError::Broken)
    }
}
