//! A field and the reference vehicles in one step.

use chicane::{Entrant, Ground};

use crate::field::ChicaneContender;
use crate::owner::Owner;
use crate::prelude::*;
use crate::vehicle::ChicaneVehicleInfo;

/// A race of reference vehicles, each with a driver or a player: referee, drivers and physics in one step.
pub struct ChicaneSim(ChicaneField);

impl ChicaneSim {
    pub(crate) fn of(owner: Owner) -> Self {
        Self(ChicaneField::of(owner))
    }

    pub(crate) fn owner(&self) -> &Guarded<Owner> {
        self.0.owner()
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
        let (made, rules) = (ChicaneSim::empty(), import!(rules));
        made.write(|sim| Ok(sim.reset(&track.0, rules)?))?;
        give_handle(sim, made)
    })
}

/// The sim's field, for reading it and giving it orders. Enter, step and load through the sim itself. It lasts as long as
/// the sim: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_sim_field(sim: Option<&ChicaneSim>) -> *mut ChicaneField {
    sim.map_or(std::ptr::null_mut(), |sim| std::ptr::from_ref(&sim.0).cast_mut())
}

/// The sim's referee, for the `chicane_race_*` calls that only read. Do not free it.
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
        let id = sim.write(|sim| Ok(sim.enter(&track.0, entrant)?))?;
        racer.map_or(Ok(()), |racer| give(racer, id))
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
        sim.read(|sim| {
            let id = racer_id(racer);
            let (motion, vehicle) =
                sim.motion(id).zip(sim.vehicle(id)).ok_or_else(|| unknown("racer", id.index()))?;
            give_as_is(
                info,
                ChicaneSimRacer {
                    motion: motion.to_c(),
                    vehicle: vehicle.to_c(),
                    is_stunned: sim.is_stunned(id),
                },
            )
        })
    })
}

/// Puts oil or a boost under a racer, as factors for its grip and speed, until the next call. 1 and 1 end it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_set_ground(
    sim: *mut ChicaneSim,
    racer: u32,
    grip: f32,
    speed: f32,
) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        sim.write(|sim| Ok(sim.set_ground(racer_id(racer), Ground::new(grip, speed)?)?))
    })
}
