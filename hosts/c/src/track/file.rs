//! Tracks from files.

use std::mem::MaybeUninit;

use chicane_files::{ReadOptions, TrackFile};

use super::ChicaneTrack;
use crate::border::{Room, give, list, require};
use crate::result::{ChicaneResult, call};

/// Makes a track from the bytes of a file: track JSON, a circuit CSV, a Tiled map, an SVG or a PNG mask. The message of a failure names the place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_parse(
    bytes: *const u8,
    count: usize,
    track: Option<&mut MaybeUninit<Box<ChicaneTrack>>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        let file = TrackFile::parse(unsafe { list(bytes, count, "bytes") }?, &ReadOptions::default())?;
        give(track, ChicaneTrack(file.track, file.warnings))
    })
}

/// Writes what had to be assumed in reading the file, as lines of UTF-8 with no terminating zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_warnings(
    track: Option<&ChicaneTrack>,
    text: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        let room = unsafe { Room::new(text, capacity, count) }?;
        room.fill(track.1.iter().flat_map(|warning| warning.bytes().chain([b'\n'])))
    })
}
