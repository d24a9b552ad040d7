//! A line from the laps in a trace.

use anyhow::{Context, Result, ensure};
use chicane::{Handling, Line, LineError, Recording, Time, Track};
use chicane_files::{RacerPath, TraceFile, plain};

use crate::console;

/// Copies the racer with this name, or else the one with the quickest lap.
pub fn copy(
    track: &Track<Vec<u32>>,
    handling: &Handling,
    trace: &TraceFile,
    name: Option<&str>,
) -> Result<Line<Vec<u32>>> {
    let racers: Vec<_> =
        trace.racers.iter().filter(|racer| name.is_none_or(|name| racer.name == name)).collect();
    ensure!(!racers.is_empty(), "there is no racer named \"{}\"", plain(name.unwrap_or_default()));

    let mut timed = Vec::new();
    for racer in racers {
        let recording = record(track, racer)?;
        timed.extend(recording.best_lap().map(|lap| (lap.end - lap.start, racer, recording)));
    }
    let (_, racer, recording) = timed.into_iter().min_by_key(|(time, ..)| *time).ok_or(LineError::NoLap)?;

    let calibration = recording.calibrate(track, handling)?;
    let Handling { grip, acceleration, braking, top_speed, .. } = calibration.handling();
    console::tell(format_args!(
        "racer {}: best lap {}; grip {grip:.1}, acceleration {acceleration:.1} and braking {braking:.1} m/s², \
         top speed {top_speed:.1} m/s",
        plain(&racer.name),
        Time::from_seconds(calibration.lap_time()),
    ));
    Ok(calibration.line(track, vec![0; calibration.line_words()])?)
}

fn record(track: &Track<Vec<u32>>, racer: &RacerPath) -> Result<Recording<Vec<u32>>> {
    let mut recording = Recording::new(track, vec![0; Recording::words(racer.samples.len())])?;
    for sample in &racer.samples {
        if sample.teleport {
            recording.teleport();
        }
        recording
            .record_with_height(track, Time::from_seconds(sample.time), sample.at, sample.z.unwrap_or(0.0))
            .with_context(|| format!("line {}", sample.line))?;
    }
    Ok(recording)
}
