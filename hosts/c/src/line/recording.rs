//! Recorded laps: ghosts, and lines calibrated from a player.

use std::mem::MaybeUninit;

use chicane::{LineError, Recording, Time};

use super::ChicaneLine;
use crate::border::{Guarded, Import, Room, allocate, give, list, out_of_range, require, require_handle};
use crate::handling::ChicaneHandling;
use crate::race::input::ChicanePosition;
use crate::result::{ChicaneResult, Failure, Outcome, call};
use crate::standing::ChicaneGap;
use crate::track::ChicaneTrack;
use crate::track::parts::ChicanePose;

/// Where one racer was over time.
pub struct ChicaneRecording(Guarded<Recording<Vec<u32>>>);

fn time(seconds: f64) -> Outcome<Time> {
    if seconds.is_finite() { Ok(Time::from_seconds(seconds)) } else { Err(out_of_range("seconds")) }
}

fn not_there() -> Failure {
    ChicaneResult::Refused.because("the recording has no sample there")
}

/// Makes an empty recording with room for so many samples. It keeps 20 a second.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_recording_new(
    track: Option<&ChicaneTrack>,
    capacity: u32,
    recording: Option<&mut MaybeUninit<Box<ChicaneRecording>>>,
) -> ChicaneResult {
    call(|| {
        require!(track, recording);
        let storage = allocate(Recording::words(capacity as usize))?;
        give(recording, ChicaneRecording(Guarded::new(Recording::new(&track.0, storage)?)))
    })
}

/// Frees a recording. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_recording_free(recording: Option<Box<ChicaneRecording>>) {
    drop(recording);
}

/// Takes the racer's position at a time. Samples may be unevenly spaced, and an absent racer adds none. If a
/// teleported one is refused, the next that is taken counts as the teleport.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_recording_record(
    recording: *mut ChicaneRecording,
    track: Option<&ChicaneTrack>,
    seconds: f64,
    position: Option<&ChicanePosition>,
) -> ChicaneResult {
    call(|| {
        require_handle!(recording);
        require!(track, position);
        let (time, position, mut recording) = (time(seconds)?, position.import()?, recording.0.write()?);
        let Some(at) = position.at() else { return Ok(()) };
        if position.is_teleport() {
            recording.teleport();
        }
        Ok(recording.record_with_height(&track.0, time, at, position.z().unwrap_or_default())?)
    })
}

/// Makes an empty recording with another least time between the samples that are kept.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_recording_with_interval(
    track: Option<&ChicaneTrack>,
    capacity: u32,
    seconds: f64,
    recording: Option<&mut MaybeUninit<Box<ChicaneRecording>>>,
) -> ChicaneResult {
    call(|| {
        require!(track, recording);
        let storage = allocate(Recording::words(capacity as usize))?;
        give(recording, ChicaneRecording(Guarded::new(Recording::new(&track.0, storage)?.interval(seconds))))
    })
}

/// Gives the number of samples kept.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_recording_len(
    recording: Option<&ChicaneRecording>,
    samples: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(recording, samples);
        give(samples, recording.0.read()?.len())
    })
}

/// Forgets every sample.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_recording_clear(recording: *mut ChicaneRecording) -> ChicaneResult {
    call(|| {
        require_handle!(recording);
        recording.0.write()?.clear();
        Ok(())
    })
}

/// Gives when the quickest whole lap began and ended.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_recording_best_lap(
    recording: Option<&ChicaneRecording>,
    start: Option<&mut MaybeUninit<f64>>,
    end: Option<&mut MaybeUninit<f64>>,
) -> ChicaneResult {
    call(|| {
        require!(recording, start, end);
        let lap = recording.0.read()?.best_lap().ok_or(LineError::NoLap)?;
        give(start, lap.start.seconds()).and(give(end, lap.end.seconds()))
    })
}

/// Makes a recording of a stretch of time, whose clock starts with the stretch: the ghost of one lap.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_recording_excerpt(
    recording: Option<&ChicaneRecording>,
    track: Option<&ChicaneTrack>,
    start: f64,
    end: f64,
    excerpt: Option<&mut MaybeUninit<Box<ChicaneRecording>>>,
) -> ChicaneResult {
    call(|| {
        require!(recording, track, excerpt);
        let recording = recording.0.read()?;
        let storage = allocate(Recording::words(recording.len()))?;
        give(
            excerpt,
            ChicaneRecording(Guarded::new(recording.excerpt(&track.0, time(start)?..time(end)?, storage)?)),
        )
    })
}

/// Gives where the recorded racer was at a time. Before the first sample and after the last, it stands still.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_recording_ghost_pose(
    recording: Option<&ChicaneRecording>,
    seconds: f64,
    pose: Option<&mut MaybeUninit<ChicanePose>>,
) -> ChicaneResult {
    call(|| {
        require!(recording, pose);
        give(pose, recording.0.read()?.ghost_pose(time(seconds)?).ok_or_else(not_there)?)
    })
}

/// Gives how far ahead of the ghost a racer is that has made this progress by this time; negative if behind.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_recording_lead_over_ghost(
    recording: Option<&ChicaneRecording>,
    seconds: f64,
    progress: f64,
    lead: Option<&mut MaybeUninit<ChicaneGap>>,
) -> ChicaneResult {
    call(|| {
        require!(recording, lead);
        give(lead, recording.0.read()?.lead_over_ghost(time(seconds)?, progress).ok_or_else(not_there)?)
    })
}

/// Makes a line with the recorded racer's path and speeds. `shown`, which may be null, gets the grip,
/// acceleration, braking and top speed that the racer used.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_recording_calibrate(
    recording: Option<&ChicaneRecording>,
    track: Option<&ChicaneTrack>,
    handling: Option<&ChicaneHandling>,
    line: Option<&mut MaybeUninit<Box<ChicaneLine>>>,
    shown: Option<&mut MaybeUninit<ChicaneHandling>>,
) -> ChicaneResult {
    call(|| {
        require!(recording, track, handling, line);
        let recording = recording.0.read()?;
        let calibration = recording.calibrate(&track.0, &handling.import()?)?;
        give(line, ChicaneLine(calibration.line(&track.0, allocate(calibration.line_words())?.into())?))?;
        shown.map_or(Ok(()), |shown| give(shown, calibration.handling()))
    })
}

/// Writes a recording, with a format version and a checksum.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_recording_save(
    recording: Option<&ChicaneRecording>,
    bytes: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(recording);
        let recording = recording.0.read()?;
        // SAFETY: the header's rule for lists.
        let room = unsafe { Room::new(bytes, capacity, count) }?;
        room.save(recording.saved_size(), |buffer| recording.save(buffer))
    })
}

/// Makes the recording that was saved, with no room for more samples.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_recording_load(
    track: Option<&ChicaneTrack>,
    bytes: *const u8,
    count: usize,
    recording: Option<&mut MaybeUninit<Box<ChicaneRecording>>>,
) -> ChicaneResult {
    call(|| {
        require!(track, recording);
        // SAFETY: the header's rule for lists.
        let loaded =
            Recording::load(&track.0, unsafe { list(bytes, count, "bytes") }?, |words| vec![0; words])?;
        give(recording, ChicaneRecording(Guarded::new(loaded)))
    })
}
