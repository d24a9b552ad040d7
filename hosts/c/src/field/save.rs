//! Copying, saving and hashing a field.

use std::mem::MaybeUninit;

use super::ChicaneField;
use crate::border::{Room, give, list, require, require_handle};
use crate::result::{ChicaneResult, call};
use crate::track::ChicaneTrack;

/// Makes a second field that is the same as the first.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_field_clone(
    field: Option<&ChicaneField>,
    clone: Option<&mut MaybeUninit<Box<ChicaneField>>>,
) -> ChicaneResult {
    call(|| {
        require!(field, clone);
        give(clone, ChicaneField::from(field.owner().read()?.as_field()?.clone()))
    })
}

/// Makes `field` the same as `source`: a snapshot, or a rollback to one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_clone_from(
    field: *mut ChicaneField,
    source: Option<&ChicaneField>,
) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        require!(source);
        if !std::ptr::eq(field, source) {
            field.owner().write()?.field_mut()?.clone_from(source.owner().read()?.as_field()?);
        }
        Ok(())
    })
}

/// Gives a hash of the whole state, for finding a desync. Within one release it is the same on every target.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_field_hash(
    field: Option<&ChicaneField>,
    hash: Option<&mut MaybeUninit<u64>>,
) -> ChicaneResult {
    call(|| {
        require!(field, hash);
        give(hash, field.owner().read()?.as_field()?.hash())
    })
}

/// Writes the field, with a format version and a checksum. Every later release loads it, in any language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_save(
    field: Option<&ChicaneField>,
    bytes: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(field);
        let owner = field.owner().read()?;
        let field = owner.as_field()?;
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(bytes, capacity, count) }?.save(field.saved_size(), |buffer| field.save(buffer))
    })
}

/// Makes `field` the one that was saved. Step on with the lines that it had.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_load(
    field: *mut ChicaneField,
    track: Option<&ChicaneTrack>,
    bytes: *const u8,
    count: usize,
) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        require!(track);
        // SAFETY: the header's rule for lists.
        Ok(field.owner().write()?.field_mut()?.load(&track.0, unsafe { list(bytes, count, "bytes") }?)?)
    })
}
