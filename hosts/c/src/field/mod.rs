//! Referee and drivers in one step, for a host with physics of its own.

pub mod orders;
pub mod save;
pub mod tick;

use std::ffi::c_void;
use std::mem::MaybeUninit;

use chicane::Field;
use tick::{ChicaneCommand, ChicaneCondition, ChicaneContender, ChicaneProps, Lists};

use crate::border::{Guarded, Import, Room, convert, give, known, racer_id, require, require_handle};
use crate::driver::ChicaneDriver;
use crate::driver::candidate::ChicaneCandidate;
use crate::driver::decision::ChicaneDecision;
use crate::line::{ChicaneLine, import_lines};
use crate::race::event::{ChicaneOnEvent, sink};
use crate::race::owner::Owner;
use crate::race::rules::ChicaneRules;
use crate::race::{CHICANE_MAX_RACERS, ChicaneRace};
use crate::result::{ChicaneResult, call};
use crate::track::ChicaneTrack;

/// The referee, the drivers and all that joins them. On each tick, carry out every racer's command, run your
/// physics, and step the field with where that left the vehicles.
pub struct ChicaneField(pub(crate) ChicaneRace);

impl ChicaneField {
    pub(crate) fn owner(&self) -> &Guarded<Owner> {
        &self.0.0
    }
}

impl From<Field<CHICANE_MAX_RACERS>> for ChicaneField {
    fn from(field: Field<CHICANE_MAX_RACERS>) -> Self {
        Self(Owner::Field(Box::new(field)).into())
    }
}

/// Makes a field with nobody in it yet.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_field_new(
    track: Option<&ChicaneTrack>,
    rules: Option<&ChicaneRules>,
    field: Option<&mut MaybeUninit<Box<ChicaneField>>>,
) -> ChicaneResult {
    call(|| {
        require!(track, rules, field);
        give(field, ChicaneField::from(Field::new(&track.0, rules.import()?)?))
    })
}

/// Frees a field. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_field_free(field: Option<Box<ChicaneField>>) {
    drop(field);
}

/// The field's referee, for the `chicane_race_*` calls that only read. It lasts as long as the field: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_field_race(field: Option<&ChicaneField>) -> Option<&ChicaneRace> {
    field.map(|field| &field.0)
}

/// Adds a racer with a copy of `driver`, before the start or later, and gives its number. Its first command is to
/// place its vehicle. `racer` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_enter(
    field: *mut ChicaneField,
    track: Option<&ChicaneTrack>,
    driver: Option<&ChicaneDriver>,
    contender: Option<&ChicaneContender>,
    racer: Option<&mut MaybeUninit<u32>>,
) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        require!(track, driver, contender);
        let id = field.owner().write()?.field_mut()?.enter(&track.0, contender.import(driver)?)?;
        racer.map_or(Ok(()), |racer| give(racer, id.index() as u32))
    })
}

/// Judges the tick that your physics has just run, and works out the commands for the next. `conditions` has one
/// for each racer, in order of entry. `props` and `on_event` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_step(
    field: *mut ChicaneField,
    track: Option<&ChicaneTrack>,
    lines: *const Option<&ChicaneLine>,
    line_count: usize,
    conditions: *const ChicaneCondition,
    count: usize,
    props: Option<&ChicaneProps>,
    on_event: ChicaneOnEvent,
    context: *mut c_void,
) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        require!(track);
        let (mut checked, mut lists) = (heapless::Vec::<_, CHICANE_MAX_RACERS>::new(), Lists::default());
        // SAFETY: the header's rules for lists and callbacks.
        let (lines, conditions, props, sink) = unsafe {
            let conditions = convert(conditions, count, "conditions", &mut checked)?;
            (import_lines(lines, line_count)?, conditions, lists.import(props)?, sink(on_event, context))
        };
        Ok(field.owner().write()?.field_mut()?.step(&track.0, &lines, conditions, props, sink)?)
    })
}

/// Lists what to do with each racer's vehicle on the next tick, in order of entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_commands(
    field: Option<&ChicaneField>,
    commands: *mut ChicaneCommand,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(field);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(commands, capacity, count) }?.fill(field.owner().read()?.as_field()?.commands())
    })
}

/// What a field knows of one racer.
#[repr(C)]
pub struct ChicaneFieldRacer {
    /// What to do with its vehicle on the next tick.
    pub command: ChicaneCommand,
    /// What its driver decided last.
    pub decision: ChicaneDecision,
    /// The share of extra top speed and engine that it has from the slipstream. Give it to the vehicle.
    pub tow: f32,
    /// False while a player drives.
    pub has_decision: bool,
    /// Whether its centre is beyond the road's edge. Never where the road is derived.
    pub is_off_road: bool,
    /// Whether it has come to rest after its race ended.
    pub is_parked: bool,
    reserved: [u64; 4],
}

/// Gives what the field knows of a racer.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_field_racer(
    field: Option<&ChicaneField>,
    racer: u32,
    info: Option<&mut MaybeUninit<ChicaneFieldRacer>>,
) -> ChicaneResult {
    call(|| {
        require!(field, info);
        let (owner, id) = (field.owner().read()?, racer_id(racer));
        let field = owner.as_field()?;
        let facts = ChicaneFieldRacer {
            command: known(racer, field.command(id))?.into(),
            decision: field.decision(id).unwrap_or_default().into(),
            tow: field.tow(id),
            has_decision: field.decision(id).is_some(),
            is_off_road: field.is_off_road(id),
            is_parked: field.is_parked(id),
            reserved: Default::default(),
        };
        give(info, facts)
    })
}

/// Makes `driver` the same as a racer's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_driver(
    field: Option<&ChicaneField>,
    racer: u32,
    driver: *mut ChicaneDriver,
) -> ChicaneResult {
    call(|| {
        require_handle!(driver);
        require!(field);
        driver
            .0
            .write()?
            .clone_from(known(racer, field.owner().read()?.as_field()?.driver(racer_id(racer)))?);
        Ok(())
    })
}

/// Lists the paths that a racer's driver would weigh up now, for a debug view. `props` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_candidates(
    field: Option<&ChicaneField>,
    track: Option<&ChicaneTrack>,
    lines: *const Option<&ChicaneLine>,
    line_count: usize,
    racer: u32,
    props: Option<&ChicaneProps>,
    candidates: *mut ChicaneCandidate,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(field, track);
        let (owner, mut lists) = (field.owner().read()?, Lists::default());
        // SAFETY: the header's rule for lists.
        let (lines, props, room) = unsafe {
            (import_lines(lines, line_count)?, lists.import(props)?, Room::new(candidates, capacity, count)?)
        };
        known(racer, owner.status(racer_id(racer)))?;
        room.fill(
            owner.as_field()?.candidates(&track.0, &lines, racer_id(racer), props).unwrap_or_default().iter(),
        )
    })
}
