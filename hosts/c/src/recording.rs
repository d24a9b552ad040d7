//! Recorded laps: ghosts, and lines calibrated from a player.

use chicane::{LineError, Position, Recording, Time};

use crate::prelude::*;

/// Where one racer was over time.
pub struct ChicaneRecording(Guarded<Recording<Vec<u32>>>);

guarded!(ChicaneRecording, Recording<Vec<u32>>);

fn time(seconds: f64) -> Outcome<Time> {
    Time::from_c(&seconds, "seconds")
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
        give_handle(recording, Recording::new(&track.0, storage)?)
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
        give_handle(recording, Recording::new(&track.0, storage)?.interval(seconds))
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
        give_handle(recording, loaded)
    })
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
        let (time, position, mut recording) =
            (time(seconds)?, Position::from_c(position, "position")?, recording.0.write()?);
        let Some(at) = position.at() else { return Ok(()) };
        if position.is_teleport() {
            recording.teleport();
        }
        Ok(recording.record_with_height(&track.0, time, at, position.z().unwrap_or_default())?)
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
        give_as_is(samples, recording.0.read()?.len())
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
        give_handle(excerpt, recording.excerpt(&track.0, time(start)?..time(end)?, storage)?)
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
        let calibration = recording.calibrate(&track.0, &import!(handling))?;
        give_handle(
            line,
            ChicaneLine(calibration.line(&track.0, allocate(calibration.line_words())?.into())?),
        )?;
        shown.map_or(Ok(()), |shown| give(shown, calibration.handling()))
    })
}
