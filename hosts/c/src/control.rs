//! Race control and a series: the calls that make them, or take a race or a field.

use chicane::{MAX_RACERS, RaceControl, Series};

use crate::prelude::*;

/// Pit rules, penalties to serve, flags, the safety car, starts and classes, as a layer on a race.
pub struct ChicaneRaceControl(Guarded<Vec<RaceControl<MAX_RACERS>>>);

impl ChicaneRaceControl {
    /// A vector of one is filled in place, where `Box::new` may use the stack.
    fn empty() -> Self {
        Self(Guarded::new(vec![RaceControl::EMPTY]))
    }
}

impl Handle for ChicaneRaceControl {
    type Native = RaceControl<MAX_RACERS>;

    fn read<T>(&self, work: impl FnOnce(&Self::Native) -> Outcome<T>) -> Outcome<T> {
        work(&self.0.read()?[0])
    }

    fn write<T>(&self, work: impl FnOnce(&mut Self::Native) -> Outcome<T>) -> Outcome<T> {
        work(&mut self.0.write()?[0])
    }
}

impl From<&RaceControl<MAX_RACERS>> for ChicaneRaceControl {
    fn from(source: &RaceControl<MAX_RACERS>) -> Self {
        Self(Guarded::new(std::slice::from_ref(source).to_vec()))
    }
}

/// Takes charge of a race, which may be that of a field or a sim.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_control_new(
    track: Option<&ChicaneTrack>,
    race: Option<&ChicaneRace>,
    rules: Option<&ChicaneControlRules>,
    race_control: Option<&mut MaybeUninit<Box<ChicaneRaceControl>>>,
) -> ChicaneResult {
    call(|| {
        require!(track, race, rules, race_control);
        let (made, rules) = (ChicaneRaceControl::empty(), import!(rules));
        race.read(|race| made.write(|it| Ok(it.reset(&track.0, race, rules)?)))?;
        give_handle(race_control, made)
    })
}

/// Judges the tick that a race has just taken. Call it after each step. `on_event` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_race_control_watch(
    race_control: *mut ChicaneRaceControl,
    race: *mut ChicaneRace,
    track: Option<&ChicaneTrack>,
    on_event: ChicaneOnEvent,
    context: *mut c_void,
) -> ChicaneResult {
    call(|| {
        require_handle!(race_control);
        require_handle!(race);
        require!(track);
        // SAFETY: the header's rules for lists and callbacks.
        let on_event = unsafe { sink(on_event, context) };
        race_control.write(|it| race.write(|race| Ok(it.watch(race, &track.0, on_event)?)))
    })
}

/// The same for a field, or that of a sim, whose drivers then obey. `on_event` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_race_control_direct(
    race_control: *mut ChicaneRaceControl,
    field: *mut ChicaneField,
    track: Option<&ChicaneTrack>,
    lines: *const Option<&ChicaneLine>,
    line_count: usize,
    on_event: ChicaneOnEvent,
    context: *mut c_void,
) -> ChicaneResult {
    call(|| {
        require_handle!(race_control);
        require_handle!(field);
        require!(track);
        // SAFETY: the header's rules for lists and callbacks.
        let (lines, on_event) = unsafe { (import_lines(lines, line_count)?, sink(on_event, context)) };
        race_control.write(|it| field.write(|field| Ok(it.direct(field, &track.0, &lines, on_event)?)))
    })
}

/// Gives a racer's class, stops and flags.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_control_standing(
    race_control: Option<&ChicaneRaceControl>,
    race: Option<&ChicaneRace>,
    racer: u32,
    standing: Option<&mut MaybeUninit<ChicaneControlStanding>>,
) -> ChicaneResult {
    call(|| {
        require!(race_control, race, standing);
        let id = racer_id(racer);
        let found = race_control.read(|it| race.read(|race| Ok(it.standing(race, id))))?;
        give(standing, found.ok_or_else(|| unknown("racer", id.index()))?)
    })
}

/// The points of a field over several races. A racer has the same number in each.
pub struct ChicaneSeries(Guarded<Series<MAX_RACERS>>);

guarded!(ChicaneSeries, Series<MAX_RACERS>);

/// Makes a series with `points` for each place from the first, in which so many of each racer's worst results are `dropped`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_series_new(
    points: *const u32,
    point_count: usize,
    dropped: u32,
    series: Option<&mut MaybeUninit<Box<ChicaneSeries>>>,
) -> ChicaneResult {
    call(|| {
        require!(series);
        // SAFETY: the header's rules for lists and callbacks.
        let points = unsafe { list(points, point_count, "points")? };
        give_handle(series, Series::<MAX_RACERS>::new(points, dropped as usize)?)
    })
}

/// Adds a race that is over. A racer that retired has no result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_series_add_race(
    series: *mut ChicaneSeries,
    race: Option<&ChicaneRace>,
) -> ChicaneResult {
    call(|| {
        require_handle!(series);
        require!(race);
        series.write(|it| race.read(|race| Ok(it.add_race(race)?)))
    })
}
