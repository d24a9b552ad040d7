//! Copying, saving and hashing a race.

use std::mem::MaybeUninit;

use chicane::Race;

use super::ChicaneRace;
use super::owner::Owner;
use crate::border::{Room, give, list, require, require_handle};
use crate::result::{ChicaneResult, call};
use crate::track::ChicaneTrack;

/// Makes a second race that is the same as the first.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_clone(
    race: Option<&ChicaneRace>,
    clone: Option<&mut MaybeUninit<Box<ChicaneRace>>>,
) -> ChicaneResult {
    call(|| {
        require!(race, clone);
        give(clone, ChicaneRace::from(Owner::Race(Box::new(Race::clone(&*race.0.read()?)))))
    })
}

/// Makes `race` the same as `source`: a snapshot, or a rollback to one. It copies only the racers that there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_race_clone_from(
    race: *mut ChicaneRace,
    source: Option<&ChicaneRace>,
) -> ChicaneResult {
    call(|| {
        require_handle!(race);
        require!(source);
        if !std::ptr::eq(race, source) {
            race.0.write()?.race_mut()?.clone_from(&*source.0.read()?);
        }
        Ok(())
    })
}

/// Gives a hash of the whole state, for finding a desync. Within one release it is the same on every target.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_hash(
    race: Option<&ChicaneRace>,
    hash: Option<&mut MaybeUninit<u64>>,
) -> ChicaneResult {
    call(|| {
        require!(race, hash);
        give(hash, race.0.read()?.hash())
    })
}

/// Writes the race, with a format version and a checksum. Every later release loads it, in any language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_race_save(
    race: Option<&ChicaneRace>,
    bytes: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(race);
        let race = race.0.read()?;
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(bytes, capacity, count) }?.save(race.saved_size(), |buffer| race.save(buffer))
    })
}

/// Makes `race` the one that was saved, rules and all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_race_load(
    race: *mut ChicaneRace,
    track: Option<&ChicaneTrack>,
    bytes: *const u8,
    count: usize,
) -> ChicaneResult {
    call(|| {
        require_handle!(race);
        require!(track);
        // SAFETY: the header's rule for lists.
        Ok(race.0.write()?.race_mut()?.load(&track.0, unsafe { list(bytes, count, "bytes") }?)?)
    })
}
