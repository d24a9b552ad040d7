//! Copying, saving and hashing a driver, and what it has learned.

use std::mem::MaybeUninit;

use chicane::{Driver, Experience};

use super::ChicaneDriver;
use crate::border::{Guarded, Room, give, list, require, require_handle};
use crate::result::{ChicaneResult, call};
use crate::track::ChicaneTrack;

/// Makes a second driver that is the same as the first.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_driver_clone(
    driver: Option<&ChicaneDriver>,
    clone: Option<&mut MaybeUninit<Box<ChicaneDriver>>>,
) -> ChicaneResult {
    call(|| {
        require!(driver, clone);
        give(clone, ChicaneDriver(Guarded::new(driver.0.read()?.clone())))
    })
}

/// Makes `driver` the same as `source`: a snapshot, or a rollback to one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_clone_from(
    driver: *mut ChicaneDriver,
    source: Option<&ChicaneDriver>,
) -> ChicaneResult {
    call(|| {
        require_handle!(driver);
        require!(source);
        driver.0.copy_from(&source.0)
    })
}

/// Gives a hash of the driver's whole state. Within one release it is the same on every target.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_driver_hash(
    driver: Option<&ChicaneDriver>,
    hash: Option<&mut MaybeUninit<u64>>,
) -> ChicaneResult {
    call(|| {
        require!(driver, hash);
        give(hash, driver.0.read()?.hash())
    })
}

/// Writes the driver's whole state. The size changes as it drives, and is never more than a kilobyte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_save(
    driver: Option<&ChicaneDriver>,
    bytes: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    const { assert!(Driver::MAX_SAVED_SIZE <= 1024) };
    call(|| {
        require!(driver);
        // SAFETY: the header's rule for lists.
        let room = unsafe { Room::new(bytes, capacity, count) }?;
        room.fill(driver.0.read()?.save(&mut [0; Driver::MAX_SAVED_SIZE])?.iter().copied())
    })
}

/// Makes `driver` the one that was saved, in this release or an earlier one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_load(
    driver: *mut ChicaneDriver,
    bytes: *const u8,
    count: usize,
) -> ChicaneResult {
    call(|| {
        require_handle!(driver);
        // SAFETY: the header's rule for lists.
        Ok(driver.0.write()?.load(unsafe { list(bytes, count, "bytes") }?)?)
    })
}

/// Writes what the driver has learned about its vehicle on its track.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_experience(
    driver: Option<&ChicaneDriver>,
    bytes: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(driver);
        // SAFETY: the header's rule for lists.
        let room = unsafe { Room::new(bytes, capacity, count) }?;
        room.fill(driver.0.read()?.experience().save(&mut [0; Experience::MAX_SAVED_SIZE])?.iter().copied())
    })
}

/// Gives the driver what was learned earlier, with the same vehicle on the same track.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_set_experience(
    driver: *mut ChicaneDriver,
    track: Option<&ChicaneTrack>,
    bytes: *const u8,
    count: usize,
) -> ChicaneResult {
    call(|| {
        require_handle!(driver);
        require!(track);
        // SAFETY: the header's rule for lists.
        let experience = Experience::load(unsafe { list(bytes, count, "bytes") }?)?;
        Ok(driver.0.write()?.set_experience(&track.0, experience)?)
    })
}
