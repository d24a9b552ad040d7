//! Recordings, ghosts and calibration.

use alloc::vec::Vec;

use chicane::Time;
use wasm_bindgen::prelude::*;

use super::line::Line;
use super::track::Track;
use crate::refusal::Result;
use crate::storage::{Words, saved};
use crate::wire::{Reader, Wire, decode, encode};

#[wasm_bindgen]
pub struct Recording {
    recording: chicane::Recording<Words>,
    track: chicane::Track<Words>,
}

#[wasm_bindgen]
impl Recording {
    pub fn create(track: &Track, options: &[f64]) -> Result<Self> {
        let options = &mut Reader::new(options);
        let mut recording = chicane::Recording::new(&track.0, room_for(options.take()))?;
        if let Some(seconds) = options.take() {
            recording = recording.interval(seconds);
        }
        Ok(Self { recording, track: track.0.clone() })
    }

    pub fn load(track: &Track, bytes: &[u8]) -> Result<Self> {
        Ok(Self { recording: chicane::Recording::load(&track.0, bytes, Words::new)?, track: track.0.clone() })
    }

    pub fn save(&self) -> Result<Vec<u8>> {
        saved(self.recording.saved_size(), &|bytes| self.recording.save(bytes))
    }

    pub fn record(&mut self, seconds: f64, x: f32, y: f32, z: f32) -> Result<()> {
        Ok(self.recording.record_with_height(&self.track, Time::from_seconds(seconds), [x, y], z)?)
    }

    pub fn teleport(&mut self) {
        self.recording.teleport();
    }

    pub fn clear(&mut self) {
        self.recording.clear();
    }

    pub fn samples(&self) -> usize {
        self.recording.len()
    }

    /// Empty where there is none.
    pub fn best_lap(&self) -> Wire {
        let mut lap = Wire::new();
        if let (Some(times), wire) = (self.recording.best_lap(), &mut lap) {
            put!(wire, times.start, times.end);
        }
        lap
    }

    pub fn excerpt(&self, from: f64, to: f64) -> Result<Self> {
        let (times, storage) = (Time::from_seconds(from)..Time::from_seconds(to), room_for(self.samples()));
        Ok(Self {
            recording: self.recording.excerpt(&self.track, times, storage)?,
            track: self.track.clone(),
        })
    }

    pub fn ghost_pose(&self, seconds: f64) -> Wire {
        encode(&self.recording.ghost_pose(Time::from_seconds(seconds)))
    }

    pub fn lead_over_ghost(&self, seconds: f64, progress: f64) -> Wire {
        encode(&self.recording.lead_over_ghost(Time::from_seconds(seconds), progress))
    }

    pub fn calibrate(&self, handling: &[f64]) -> Result<Calibration> {
        let (calibration, mut shown) =
            (self.recording.calibrate(&self.track, &decode(handling))?, Wire::new());
        let wire = &mut shown;
        put!(wire, calibration.lap_time(), calibration.handling());
        let line = Line(calibration.line(&self.track, Words::new(calibration.line_words()))?);
        Ok(Calibration { shown, line })
    }
}

/// Both results of one study of the laps.
#[wasm_bindgen]
pub struct Calibration {
    shown: Wire,
    line: Line,
}

#[wasm_bindgen]
impl Calibration {
    pub fn shown(&self) -> Wire {
        self.shown.clone()
    }

    pub fn into_line(self) -> Line {
        self.line
    }
}

fn room_for(samples: usize) -> Words {
    Words::new(chicane::Recording::words(samples))
}
