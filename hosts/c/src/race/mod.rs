//! The referee.

pub mod checker;
pub mod event;
pub mod input;
pub(crate) mod owner;
pub mod query;
pub mod resampler;
pub mod rules;
pub mod save;
pub mod timing;

use std::ffi::c_void;
use std::mem::MaybeUninit;

use chicane::Race;
use event::{ChicaneOnEvent, sink};
use input::{CHICANE_MAX_REPORTS, ChicaneEntry, ChicanePosition, ChicaneReport};
use owner::Owner;
use rules::ChicaneRules;

use crate::border::{Guarded, Import, convert, give, racer_id, require, require_handle};
use crate::result::{ChicaneResult, call};
use crate::track::ChicaneTrack;

/// The most racers that a race can hold.
pub const CHICANE_MAX_RACERS: usize = 256;
const _: () = assert!(CHICANE_MAX_RACERS == chicane::MAX_RACERS);

/// The referee of a race. Racers are numbered from 0 in order of entry. Calls that take a track refuse any but the
/// one that the race began on.
pub struct ChicaneRace(pub(crate) Guarded<Owner>);

impl From<Owner> for ChicaneRace {
    fn from(owner: Owner) -> Self {
        Self(Guarded::new(owner))
    }
}

/// Makes a race with nobody in it yet.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_new(
    track: Option<&ChicaneTrack>,
    rules: Option<&ChicaneRules>,
    race: Option<&mut MaybeUninit<Box<ChicaneRace>>>,
) -> ChicaneResult {
    call(|| {
        require!(track, rules, race);
        give(race, ChicaneRace::from(Owner::Race(Box::new(Race::new(&track.0, rules.import()?)?))))
    })
}

/// Frees a race. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_free(race: Option<Box<ChicaneRace>>) {
    drop(race);
}

/// Adds a racer, before the start or later, and gives its number. `racer` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_race_enter(
    race: *mut ChicaneRace,
    track: Option<&ChicaneTrack>,
    entry: Option<&ChicaneEntry>,
    racer: Option<&mut MaybeUninit<u32>>,
) -> ChicaneResult {
    call(|| {
        require_handle!(race);
        require!(track, entry);
        let id = race.0.write()?.race_mut()?.enter(&track.0, entry.import()?)?;
        racer.map_or(Ok(()), |racer| give(racer, id.index() as u32))
    })
}

/// Advances one tick, with one position for each racer in order of entry. `on_event` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_race_step(
    race: *mut ChicaneRace,
    track: Option<&ChicaneTrack>,
    positions: *const ChicanePosition,
    count: usize,
    on_event: ChicaneOnEvent,
    context: *mut c_void,
) -> ChicaneResult {
    call(|| {
        require_handle!(race);
        require!(track);
        let mut checked = heapless::Vec::<_, CHICANE_MAX_RACERS>::new();
        // SAFETY: the header's rules for lists and callbacks.
        let (positions, sink) =
            unsafe { (convert(positions, count, "positions", &mut checked)?, sink(on_event, context)) };
        Ok(race.0.write()?.race_mut()?.step(&track.0, positions, sink)?)
    })
}

/// Advances one tick for a host that sees crossings itself, with the reports of that tick in any order.
/// `on_event` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_race_step_reports(
    race: *mut ChicaneRace,
    track: Option<&ChicaneTrack>,
    reports: *const ChicaneReport,
    count: usize,
    on_event: ChicaneOnEvent,
    context: *mut c_void,
) -> ChicaneResult {
    call(|| {
        require_handle!(race);
        require!(track);
        let mut checked = heapless::Vec::<_, CHICANE_MAX_REPORTS>::new();
        // SAFETY: the header's rules for lists and callbacks.
        let (reports, sink) =
            unsafe { (convert(reports, count, "reports", &mut checked)?, sink(on_event, context)) };
        Ok(race.0.write()?.race_mut()?.step_reports(&track.0, reports, sink)?)
    })
}

/// Takes a racer out of the race. It keeps its place in the list of positions. `on_event` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_race_retire(
    race: *mut ChicaneRace,
    track: Option<&ChicaneTrack>,
    racer: u32,
    on_event: ChicaneOnEvent,
    context: *mut c_void,
) -> ChicaneResult {
    call(|| {
        require_handle!(race);
        require!(track);
        // SAFETY: the header's rule for callbacks.
        Ok(race
            .0
            .write()?
            .race_mut()?
            .retire(&track.0, racer_id(racer), unsafe { sink(on_event, context) })?)
    })
}

/// Adds seconds to a racer's time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_race_add_penalty(
    race: *mut ChicaneRace,
    racer: u32,
    seconds: f64,
) -> ChicaneResult {
    call(|| {
        require_handle!(race);
        Ok(race.0.write()?.race_mut()?.add_penalty(racer_id(racer), seconds)?)
    })
}

/// Makes the lap that a racer is on invalid: it will count as a lap, but not as a best lap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_race_invalidate_lap(race: *mut ChicaneRace, racer: u32) -> ChicaneResult {
    call(|| {
        require_handle!(race);
        Ok(race.0.write()?.race_mut()?.invalidate_lap(racer_id(racer))?)
    })
}

/// Ends the race now, with an estimated result for whoever is still racing. `on_event` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_race_end_early(
    race: *mut ChicaneRace,
    track: Option<&ChicaneTrack>,
    on_event: ChicaneOnEvent,
    context: *mut c_void,
) -> ChicaneResult {
    call(|| {
        require_handle!(race);
        require!(track);
        // SAFETY: the header's rule for callbacks.
        Ok(race.0.write()?.race_mut()?.end_early(&track.0, unsafe { sink(on_event, context) })?)
    })
}
