//! The invariant checker.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use chicane::{Checker, CheckerError, Invariant, Observation, Time, Violation};

use super::event::{ChicaneOnEvent, sink};
use super::input::ChicanePosition;
use super::rules::ChicaneRules;
use super::timing::{ChicaneTiming, chicane_timing_new};
use super::{CHICANE_MAX_RACERS, ChicaneRace};
use crate::border::{
    Guarded, Import, check_reserved, choose, convert, give, number_of, require, require_handle,
};
use crate::result::{ChicaneResult, Outcome, call};
use crate::standing::ChicaneStanding;
use crate::track::ChicaneTrack;

/// Something that is true of every fair race, whoever referees it.
#[repr(C)]
pub enum ChicaneInvariant {
    /// Places are 1 to n.
    Places = 0,
    /// The order agrees with progress and results.
    Order = 1,
    /// A place is final once the race is run, and then never changes.
    FinalPlace = 2,
    /// Laps never fall, and a race that has ended stays so.
    NoGoingBack = 3,
    /// A racer finishes at the distance or the flag.
    Finish = 4,
    /// No lap counts without every required gate.
    LapNeedsGates = 5,
    /// Progress stops at a gate that was not crossed.
    ProgressNeedsGates = 6,
    /// A crossing of the due gate or the last one counts.
    CrossingsCount = 7,
    /// A gate is taken at the instant at which it is crossed.
    CrossingTime = 8,
    /// Lap times add up.
    LapTimesAddUp = 9,
    /// A racer's clocks keep time.
    Clocks = 10,
    /// Events are in order of time.
    EventOrder = 11,
    /// Events agree with the standings.
    EventsAgree = 12,
    /// Leaving the road is seen, and an invalid lap stays invalid.
    TrackLimits = 13,
}

/// In the order of [`ChicaneInvariant`].
const INVARIANTS: [Invariant; 14] = [
    Invariant::Places,
    Invariant::Order,
    Invariant::FinalPlace,
    Invariant::NoGoingBack,
    Invariant::Finish,
    Invariant::LapNeedsGates,
    Invariant::ProgressNeedsGates,
    Invariant::CrossingsCount,
    Invariant::CrossingTime,
    Invariant::LapTimesAddUp,
    Invariant::Clocks,
    Invariant::EventOrder,
    Invariant::EventsAgree,
    Invariant::TrackLimits,
];

/// Watches a race, and gives `CHICANE_RESULT_BROKEN` for a tick in which an invariant breaks.
pub struct ChicaneChecker(Guarded<Watch>);

#[derive(Clone)]
struct Watch {
    checker: Checker<CHICANE_MAX_RACERS>,
    latest: Option<Violation>,
}

impl Watch {
    fn note(&mut self, verdict: Result<(), CheckerError>) -> Outcome {
        verdict.map_err(|error| match error {
            CheckerError::Broken(violation) => ChicaneResult::Broken.because(self.latest.insert(violation)),
            CheckerError::Refused(error) => error.into(),
            _ => ChicaneResult::Refused.because(error),
        })
    }
}

/// An invariant that broke.
#[repr(C)]
pub struct ChicaneViolation {
    /// The end of the tick in which it broke.
    pub time: f64,
    /// A `ChicaneInvariant`.
    pub invariant: u32,
    /// For whom.
    pub racer: u32,
    reserved: [u64; 2],
}

/// One racer at the end of a tick: where the game had it, and what its referee made of that.
#[repr(C)]
pub struct ChicaneObservation {
    /// What the referee was given.
    pub position: ChicanePosition,
    /// Its status, place, laps, progress, due gate and warnings.
    pub standing: ChicaneStanding,
    /// Its clocks.
    pub timing: ChicaneTiming,
    /// The radius that it was entered with.
    pub radius: f32,
    /// If not, times and final places are not checked.
    pub has_timing: bool,
    reserved: [u64; 2],
}

/// A racer of no radius, with no timing.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_observation_new(
    position: ChicanePosition,
    standing: ChicaneStanding,
) -> ChicaneObservation {
    let (timing, reserved) = (chicane_timing_new(), Default::default());
    ChicaneObservation { position, standing, timing, radius: 0.0, has_timing: false, reserved }
}

impl Import for ChicaneObservation {
    type Native = Observation;

    fn import(&self) -> Outcome<Observation> {
        check_reserved(&self.reserved, "ChicaneObservation")?;
        let observation =
            Observation::new(self.position.import()?, self.standing.import()?).radius(self.radius);
        Ok(if self.has_timing { observation.timing(self.timing.import()?) } else { observation })
    }
}

/// Makes a checker for a race on this track under these rules.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_checker_new(
    track: Option<&ChicaneTrack>,
    rules: Option<&ChicaneRules>,
    checker: Option<&mut MaybeUninit<Box<ChicaneChecker>>>,
) -> ChicaneResult {
    call(|| {
        require!(track, rules, checker);
        give(
            checker,
            ChicaneChecker(Guarded::new(Watch {
                checker: Checker::new(&track.0, rules.import()?),
                latest: None,
            })),
        )
    })
}

/// Frees a checker. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_checker_free(checker: Option<Box<ChicaneChecker>>) {
    drop(checker);
}

/// Leaves a `ChicaneInvariant` unchecked, for a referee whose rules differ on purpose.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_checker_ignore(
    checker: *mut ChicaneChecker,
    invariant: u32,
) -> ChicaneResult {
    call(|| {
        require_handle!(checker);
        let (invariant, mut watch) = (choose(&INVARIANTS, invariant, "invariant")?, checker.0.write()?);
        watch.checker = watch.checker.clone().ignore(invariant);
        Ok(())
    })
}

/// Does `chicane_race_step`, and checks the tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_checker_step(
    checker: *mut ChicaneChecker,
    race: *mut ChicaneRace,
    track: Option<&ChicaneTrack>,
    positions: *const ChicanePosition,
    count: usize,
    on_event: ChicaneOnEvent,
    context: *mut c_void,
) -> ChicaneResult {
    call(|| {
        require_handle!(checker);
        require_handle!(race);
        require!(track);
        let (mut checked, mut watch) = (heapless::Vec::<_, CHICANE_MAX_RACERS>::new(), checker.0.write()?);
        // SAFETY: the header's rules for lists and callbacks.
        let (positions, sink) =
            unsafe { (convert(positions, count, "positions", &mut checked)?, sink(on_event, context)) };
        let verdict = watch.checker.step(race.0.write()?.race_mut()?, &track.0, positions, sink);
        watch.note(verdict)
    })
}

/// Checks one tick of any referee, so many seconds after the start signal. `racers` are in order of entry. Call it
/// once they have been entered, and after each step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_checker_check(
    checker: *mut ChicaneChecker,
    track: Option<&ChicaneTrack>,
    seconds: f64,
    racers: *const ChicaneObservation,
    count: usize,
) -> ChicaneResult {
    call(|| {
        require_handle!(checker);
        require!(track);
        let (mut checked, mut watch) = (heapless::Vec::<_, CHICANE_MAX_RACERS>::new(), checker.0.write()?);
        // SAFETY: the header's rule for lists.
        let racers = unsafe { convert(racers, count, "racers", &mut checked) }?;
        let verdict = watch.checker.check(&track.0, Time::from_seconds(seconds), racers, None);
        watch.note(verdict)
    })
}

/// Gives the latest invariant that broke. It is refused while none has.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_checker_violation(
    checker: Option<&ChicaneChecker>,
    violation: Option<&mut MaybeUninit<ChicaneViolation>>,
) -> ChicaneResult {
    call(|| {
        require!(checker, violation);
        let latest = checker
            .0
            .read()?
            .latest
            .ok_or_else(|| ChicaneResult::Refused.because("no invariant has broken"))?;
        let (invariant, racer) = (number_of(&INVARIANTS, latest.invariant), latest.racer.index() as u32);
        give(
            violation,
            ChicaneViolation { time: latest.time.seconds(), invariant, racer, reserved: Default::default() },
        )
    })
}

/// Makes `checker` the same as `source`, to roll it back with its race.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_checker_clone_from(
    checker: *mut ChicaneChecker,
    source: Option<&ChicaneChecker>,
) -> ChicaneResult {
    call(|| {
        require_handle!(checker);
        require!(source);
        checker.0.copy_from(&source.0)
    })
}
