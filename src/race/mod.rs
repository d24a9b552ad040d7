//! The referee: gates taken, laps, places, clocks and events.

mod checker;
mod choices;
mod classification;
mod clock;
mod corridor;
mod course;
mod error;
mod event;
mod free_disc;
mod gate_log;
mod history;
mod input;
mod kept;
mod launch;
mod limits;
mod location;
mod migration;
mod order;
mod oversight;
mod query;
mod racer;
mod rank;
mod referee;
mod resampler;
mod respawn;
mod rules;
mod save;
mod steward;
mod stopwatch;
mod sweep;
mod timing;
mod wrong_way;

pub use checker::{Checker, CheckerError, Invariant, Observation, Violation};
pub use choices::{Finish, Ranking, TimeUp};
use course::Course;
pub use error::RaceError;
pub use event::{Event, EventKind, Mishap};
use heapless::Vec;
pub use input::{Entry, Position, Report};
pub(crate) use oversight::{Debts, Sighting};
use racer::Racer;
pub use rank::{RankKey, rank_key};
use referee::{Control, Referee, Sink};
pub use resampler::{Resampler, SampleError};
pub use rules::{MAX_RACERS, MAX_TIME, Rules};
pub use steward::{LedgerEntry, MAX_LEDGER_ENTRIES, Reason};
pub use timing::Timing;

use crate::track::TrackView;
use crate::{RacerId, Track};

/// The referee of a race of up to `N` racers, human or not.
///
/// It is a plain value that borrows nothing, so rollback is a clone. Calls that need the track are handed it, and
/// refuse any but the one that the race began on.
///
/// ```
/// use chicane::{EventKind, Gate, Layout, Race, Rules};
///
/// let gates = [0.0, 50.0, 100.0].map(|x| Gate::new([x, -5.0], [x, 5.0]));
/// let track = Layout::open_course().gates(&gates).build([0; 512])?;
/// let mut race = Race::<2>::new(&track, Rules::laps(1))?;
/// let hare = race.enter(&track, [-2.0, 1.0])?;
/// let tortoise = race.enter(&track, [-1.0, -1.0])?;
///
/// let mut finishers = vec![];
/// for tick in 1..=300 {
///     let moved = tick as f32;
///     race.step(&track, &[[moved - 2.0, 1.0], [0.5 * moved - 1.0, -1.0]], |event| {
///         if let EventKind::Finish { race_time, .. } = event.kind {
///             finishers.push((event.racer, race_time.to_string()));
///         }
///     })?;
/// }
/// assert_eq!(finishers, [(hare, "0:01.700".into()), (tortoise, "0:03.367".into())]);
/// assert_eq!(race.standing(tortoise).unwrap().place, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, PartialEq)]
pub struct Race<const N: usize> {
    control: Control,
    /// In order of entry.
    racers: Vec<Racer, N>,
    /// Indices of racers, by place.
    order: Vec<u8, N>,
}

impl<const N: usize> Race<N> {
    /// A race on no track, to [`reset`](Self::reset), [`load`](Self::load) or `clone_from`. As a constant it can go
    /// straight into a static or onto the heap, however small the stack: see [`Field::EMPTY`](crate::Field::EMPTY).
    pub const EMPTY: Self = {
        assert!(N <= MAX_RACERS, "a race holds at most 256 racers");
        Self { control: Control::EMPTY, racers: Vec::new(), order: Vec::new() }
    };

    /// A race with nobody in it yet. An `N` above [`MAX_RACERS`] does not compile.
    ///
    /// # Errors
    /// Names a rule that is out of range, or two that contradict each other; or refuses track limits on a road whose
    /// edges are a guess.
    pub fn new<S: AsRef<[u32]>>(track: &Track<S>, rules: Rules) -> Result<Self, RaceError> {
        const { assert!(N <= MAX_RACERS, "a race holds at most 256 racers") };
        Ok(Self { control: Control::new(track.view(), rules)?, racers: Vec::new(), order: Vec::new() })
    }

    /// Becomes what [`new`](Self::new) would give, in place.
    ///
    /// # Errors
    /// As `new`.
    pub fn reset<S: AsRef<[u32]>>(&mut self, track: &Track<S>, rules: Rules) -> Result<(), RaceError> {
        Control::new(track.view(), rules).map(|control| self.begin(control))
    }

    fn begin(&mut self, control: Control) {
        self.control = control;
        self.racers.clear();
        self.order.clear();
    }

    /// Adds a racer, before the start or later: at a point, a [`Position`] or a grid slot, or as an [`Entry`]
    /// says.
    ///
    /// # Errors
    /// If the race is full or over, or the racer is out of range, past an open course's finish or before a gate
    /// that does not exist.
    pub fn enter<S: AsRef<[u32]>>(
        &mut self,
        track: &Track<S>,
        entry: impl Into<Entry>,
    ) -> Result<RacerId, RaceError> {
        let (course, index) = (self.course(track)?, self.racers.len());
        let racer = self.control.admit(&course, &self.racers, &entry.into())?;
        self.racers.push(racer).map_err(|_| RaceError::Full(N))?;
        self.order.push(index as u8).ok();
        self.referee(course, &mut |_| {}).seat_newcomer();
        Ok(RacerId::new(index))
    }

    /// Advances one tick. `positions` has a point or a [`Position`] for each racer, in order of entry. Events go to
    /// `on_event` in order of time.
    ///
    /// # Errors
    /// If there are too many or too few positions, one is out of range, or the course has no road.
    pub fn step<S: AsRef<[u32]>, P: Copy + Into<Position>>(
        &mut self,
        track: &Track<S>,
        positions: &[P],
        mut on_event: impl FnMut(Event),
    ) -> Result<(), RaceError> {
        let positions = positions.iter().map(|&position| position.into());
        self.step_from(track, positions, true, &mut on_event)
    }

    /// A racer's next position as the referee takes it. `unrolls` says that it is still in space.
    fn on_ribbon(&self, track: TrackView<'_>, racer: usize, to: Position, unrolls: bool) -> Position {
        let Some(Racer { body, location, .. }) = self.racers.get(racer) else { return to };
        if unrolls { to.unrolled(track, Some(location.segment)) } else { to }.after(
            track,
            body.at,
            body.height,
        )
    }

    /// `unrolls` says that the positions are a host's, and not yet in the plane of the track's nodes.
    pub(crate) fn step_from<S: AsRef<[u32]>>(
        &mut self,
        track: &Track<S>,
        positions: impl ExactSizeIterator<Item = Position>,
        unrolls: bool,
        on_event: &mut dyn FnMut(Event),
    ) -> Result<(), RaceError> {
        let course = self.course(track)?;
        if positions.len() != self.racers.len() {
            return Err(RaceError::WrongCount { racers: self.racers.len(), positions: positions.len() });
        }
        let mut checked = Vec::<Position, N>::new();
        for position in positions {
            if !position.is_in_range() {
                return Err(RaceError::BadPosition(RacerId::new(checked.len())));
            }
            checked.push(position).ok();
        }
        if course.track.is_ribbon() {
            checked
                .iter_mut()
                .enumerate()
                .for_each(|(racer, to)| *to = self.on_ribbon(course.track, racer, *to, unrolls));
        }
        self.referee(course, on_event).step(&checked, &mut Vec::<_, N>::new())
    }

    /// Advances one tick for a host that sees crossings itself, in place of [`step`](Self::step). Call it on every
    /// tick, with the reports of that tick in any order. Racers then rank by their last gate, and gaps are as of
    /// that gate.
    ///
    /// # Errors
    /// If a report names an unknown racer or gate, or lies outside the tick.
    pub fn step_reports<S: AsRef<[u32]>>(
        &mut self,
        track: &Track<S>,
        reports: &[Report],
        mut on_event: impl FnMut(Event),
    ) -> Result<(), RaceError> {
        self.referee(self.course(track)?, &mut on_event).step_reports(reports)
    }

    /// Takes a racer out of the race. It keeps its place in the list of positions, where it may be absent.
    ///
    /// # Errors
    /// If the racer is unknown, or its race has already ended.
    pub fn retire<S: AsRef<[u32]>>(
        &mut self,
        track: &Track<S>,
        racer: RacerId,
        mut on_event: impl FnMut(Event),
    ) -> Result<(), RaceError> {
        self.referee(self.course(track)?, &mut on_event).retire(racer)
    }

    /// Ends the race now, as when the player has finished. Everyone that is still racing finishes with its
    /// [`estimate`](Self::estimate), and one that has stopped is retired. Qualifying ends as it stands.
    ///
    /// # Errors
    /// In the countdown; and in practice, an elimination race or one with a hard stop, which have no finish to estimate.
    pub fn end_early<S: AsRef<[u32]>>(
        &mut self,
        track: &Track<S>,
        mut on_event: impl FnMut(Event),
    ) -> Result<(), RaceError> {
        self.referee(self.course(track)?, &mut on_event).end_early()
    }

    #[inline]
    fn course<'a, S: AsRef<[u32]>>(&self, track: &'a Track<S>) -> Result<Course<'a>, RaceError> {
        let is_ours = track.id() == self.control.track;
        if is_ours { Ok(Course::new(track.view(), &self.control.rules)) } else { Err(RaceError::WrongTrack) }
    }

    fn referee<'a>(&'a mut self, course: Course<'a>, sink: &'a mut dyn FnMut(Event)) -> Referee<'a> {
        Referee {
            course,
            control: &mut self.control,
            racers: &mut self.racers,
            order: &mut self.order,
            sink: Sink(sink),
        }
    }
}

/// `clone_from` copies only the racers that there are, however large `N` is.
impl<const N: usize> Clone for Race<N> {
    fn clone(&self) -> Self {
        Self { control: self.control, racers: self.racers.clone(), order: self.order.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.begin(source.control);
        self.racers.extend_from_slice(&source.racers).ok();
        self.order.extend_from_slice(&source.order).ok();
    }
}
