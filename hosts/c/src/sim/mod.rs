//! A field and the reference vehicles in one step.

pub mod orders;
pub mod save;

use std::ffi::c_void;
use std::mem::MaybeUninit;

use chicane::{Entrant, Shot, Sim};

use crate::border::{ChicaneVec2, Guarded, Import, Room, give, known, racer_id, require, require_handle};
use crate::driver::ChicaneDriver;
use crate::field::ChicaneField;
use crate::field::tick::ChicaneContender;
use crate::line::{ChicaneLine, import_lines};
use crate::motion::ChicaneMotion;
use crate::race::event::{ChicaneOnEvent, sink};
use crate::race::owner::Owner;
use crate::race::rules::ChicaneRules;
use crate::race::{CHICANE_MAX_RACERS, ChicaneRace};
use crate::result::{ChicaneResult, call};
use crate::track::ChicaneTrack;
use crate::vehicle::{ChicaneVehicle, ChicaneVehicleInfo};

/// A race of reference vehicles, each with a driver or a player: referee, drivers and physics in one step.
pub struct ChicaneSim(ChicaneField);

impl ChicaneSim {
    fn owner(&self) -> &Guarded<Owner> {
        self.0.owner()
    }
}

impl From<Sim<CHICANE_MAX_RACERS>> for ChicaneSim {
    fn from(sim: Sim<CHICANE_MAX_RACERS>) -> Self {
        Self(ChicaneField(Owner::Sim(Box::new(sim)).into()))
    }
}

/// Makes a sim with nobody in it yet.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_sim_new(
    track: Option<&ChicaneTrack>,
    rules: Option<&ChicaneRules>,
    sim: Option<&mut MaybeUninit<Box<ChicaneSim>>>,
) -> ChicaneResult {
    call(|| {
        require!(track, rules, sim);
        give(sim, ChicaneSim::from(Sim::new(&track.0, rules.import()?)?))
    })
}

/// Frees a sim. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_sim_free(sim: Option<Box<ChicaneSim>>) {
    drop(sim);
}

/// The sim's field, for the `chicane_field_*` calls that only read. It lasts as long as the sim: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_sim_field(sim: Option<&ChicaneSim>) -> Option<&ChicaneField> {
    sim.map(|sim| &sim.0)
}

/// The same for its referee.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_sim_race(sim: Option<&ChicaneSim>) -> Option<&ChicaneRace> {
    sim.map(|sim| &sim.0.0)
}

/// Adds a racer at rest, with copies of `vehicle` and `driver`, and gives its number. `racer` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_enter(
    sim: *mut ChicaneSim,
    track: Option<&ChicaneTrack>,
    vehicle: Option<&ChicaneVehicle>,
    driver: Option<&ChicaneDriver>,
    contender: Option<&ChicaneContender>,
    racer: Option<&mut MaybeUninit<u32>>,
) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        require!(track, vehicle, driver, contender);
        let entrant = Entrant::of(*vehicle.0.read()?, contender.import(driver)?);
        let id = sim.owner().write()?.sim_mut()?.enter(&track.0, entrant)?;
        racer.map_or(Ok(()), |racer| give(racer, id.index() as u32))
    })
}

/// Advances one tick. `on_event` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_step(
    sim: *mut ChicaneSim,
    track: Option<&ChicaneTrack>,
    lines: *const Option<&ChicaneLine>,
    line_count: usize,
    on_event: ChicaneOnEvent,
    context: *mut c_void,
) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        require!(track);
        // SAFETY: the header's rules for lists and callbacks.
        let (lines, sink) = unsafe { (import_lines(lines, line_count)?, sink(on_event, context)) };
        Ok(sim.owner().write()?.sim_mut()?.step(&track.0, &lines, sink)?)
    })
}

/// One racer's vehicle in a sim.
#[repr(C)]
pub struct ChicaneSimRacer {
    /// Where it is and how it moves, with its height if the road has heights.
    pub motion: ChicaneMotion,
    /// Its kind, size and steering.
    pub vehicle: ChicaneVehicleInfo,
    /// Whether its controls do nothing for now.
    pub is_stunned: bool,
    reserved: [u64; 4],
}

/// Gives the state of a racer's vehicle.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_sim_racer(
    sim: Option<&ChicaneSim>,
    racer: u32,
    info: Option<&mut MaybeUninit<ChicaneSimRacer>>,
) -> ChicaneResult {
    call(|| {
        require!(sim, info);
        let (owner, id) = (sim.owner().read()?, racer_id(racer));
        let sim = owner.as_sim()?;
        let (motion, vehicle) = known(racer, sim.motion(id).zip(sim.vehicle(id)))?;
        let (is_stunned, reserved) = (sim.is_stunned(id), Default::default());
        give(info, ChicaneSimRacer { motion: motion.into(), vehicle: vehicle.into(), is_stunned, reserved })
    })
}

/// A projectile in flight.
#[repr(C)]
pub struct ChicaneShot {
    /// Who fired it.
    pub by: u32,
    /// Where it is.
    pub position: ChicaneVec2,
    /// Units a second.
    pub velocity: ChicaneVec2,
    /// Until it is spent.
    pub seconds_left: f32,
    reserved: [u64; 2],
}

impl From<Shot> for ChicaneShot {
    fn from(Shot { by, position, velocity, seconds_left, .. }: Shot) -> Self {
        let (position, velocity) = (position.into(), velocity.into());
        Self { by: by.index() as u32, position, velocity, seconds_left, reserved: Default::default() }
    }
}

/// Lists the projectiles in flight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_shots(
    sim: Option<&ChicaneSim>,
    shots: *mut ChicaneShot,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(sim);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(shots, capacity, count) }?.fill(sim.owner().read()?.as_sim()?.shots())
    })
}
