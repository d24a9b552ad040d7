//! The invariant checker.

use chicane::{Checker, CheckerError, MAX_RACERS, Observation, Position, Rules, Time, Violation};

use crate::prelude::*;

/// Watches a race, and gives `CHICANE_RESULT_BROKEN` for a tick in which an invariant breaks.
pub struct ChicaneChecker(Guarded<Watch>);

guarded!(ChicaneChecker, Watch);

pub(crate) struct Watch {
    checker: Box<Checker<MAX_RACERS>>,
    latest: Option<Violation>,
    /// Room for the lists of one call. The checker itself takes most of the stack.
    scratch: Box<Scratch>,
}

/// A copy into an existing one reuses its memory.
impl Clone for Watch {
    fn clone(&self) -> Self {
        Self { checker: self.checker.clone(), latest: self.latest, scratch: Scratch::boxed() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.checker.clone_from(&source.checker);
        self.latest = source.latest;
    }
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

#[inline(never)] // so that its copy on the stack is gone before the caller goes on
fn boxed_checker(track: &ChicaneTrack, rules: Rules) -> Box<Checker<MAX_RACERS>> {
    Box::new(Checker::new(&track.0, rules))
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
        let made = boxed_checker(track, import!(rules));
        give_handle(checker, Watch { checker: made, latest: None, scratch: Scratch::boxed() })
    })
}

/// Leaves a `ChicaneInvariant` unchecked, for a referee whose rules differ on purpose.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_checker_ignore(
    checker: *mut ChicaneChecker,
    invariant: u32,
) -> ChicaneResult {
    call(|| {
        require_handle!(checker);
        let (invariant, mut watch) = (FromC::from_c(&invariant, "invariant")?, checker.0.write()?);
        *watch.checker = Checker::clone(&watch.checker).ignore(invariant);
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
        let watch = &mut *checker.0.write()?;
        let scratch = watch.scratch.emptied();
        // SAFETY: the header's rules for lists and callbacks.
        let (positions, sink): (&[Position], _) = unsafe {
            (scratch.convert(positions, count, "positions", |it| Ok(import!(it)))?, sink(on_event, context))
        };
        let verdict = race.write(|race| Ok(watch.checker.step(race, &track.0, positions, sink)))?;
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
        let watch = &mut *checker.0.write()?;
        let scratch = watch.scratch.emptied();
        // SAFETY: the header's rule for lists.
        let racers: &[Observation] =
            unsafe { scratch.convert(racers, count, "racers", |it| Ok(import!(it))) }?;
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
        let latest = checker.0.read()?.latest;
        give(violation, latest.ok_or_else(|| ChicaneResult::Refused.because("no invariant has broken"))?)
    })
}
