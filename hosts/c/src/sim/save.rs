//! Copying, saving and hashing a sim.

use std::mem::MaybeUninit;

use super::ChicaneSim;
use crate::border::{Room, give, list, require, require_handle};
use crate::result::{ChicaneResult, call};
use crate::track::ChicaneTrack;

/// Makes a second sim that is the same as the first.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_sim_clone(
    sim: Option<&ChicaneSim>,
    clone: Option<&mut MaybeUninit<Box<ChicaneSim>>>,
) -> ChicaneResult {
    call(|| {
        require!(sim, clone);
        give(clone, ChicaneSim::from(sim.owner().read()?.as_sim()?.clone()))
    })
}

/// Makes `sim` the same as `source`: a snapshot, or a rollback to one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_clone_from(
    sim: *mut ChicaneSim,
    source: Option<&ChicaneSim>,
) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        require!(source);
        if !std::ptr::eq(sim, source) {
            sim.owner().write()?.sim_mut()?.clone_from(source.owner().read()?.as_sim()?);
        }
        Ok(())
    })
}

/// Gives a hash of the whole state, for finding a desync. Within one release it is the same on every target.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_sim_hash(
    sim: Option<&ChicaneSim>,
    hash: Option<&mut MaybeUninit<u64>>,
) -> ChicaneResult {
    call(|| {
        require!(sim, hash);
        give(hash, sim.owner().read()?.as_sim()?.hash())
    })
}

/// Writes the sim, with a format version and a checksum. Every later release loads it, in any language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_save(
    sim: Option<&ChicaneSim>,
    bytes: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(sim);
        let owner = sim.owner().read()?;
        let sim = owner.as_sim()?;
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(bytes, capacity, count) }?.save(sim.saved_size(), |buffer| sim.save(buffer))
    })
}

/// Makes `sim` the one that was saved. Step on with the lines that it had.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_load(
    sim: *mut ChicaneSim,
    track: Option<&ChicaneTrack>,
    bytes: *const u8,
    count: usize,
) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        require!(track);
        // SAFETY: the header's rule for lists.
        Ok(sim.owner().write()?.sim_mut()?.load(&track.0, unsafe { list(bytes, count, "bytes") }?)?)
    })
}
