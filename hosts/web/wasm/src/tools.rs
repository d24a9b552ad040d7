//! What a game needs only while it is being made: the shakedown, advice on a track, and the invariant checker.

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;

use chicane::{CheckerError, Invariant, MAX_RACERS, Observation, Position, Time, crossing};
use wasm_bindgen::prelude::*;

use crate::layout;
use crate::refusal::Result;
use crate::storage::Words;
use crate::wire::{Reader, Take, Wire, decode, encode};

#[wasm_bindgen]
pub struct Shakedown(chicane::Shakedown);

#[wasm_bindgen]
impl Shakedown {
    pub fn create(length: f32, width: f32) -> Self {
        Self(chicane::Shakedown::new(length, width))
    }

    pub fn drive(&mut self, motion: &[f64], time_step: f32) -> Wire {
        encode(&self.0.drive(decode(motion), time_step))
    }

    pub fn handling(&self) -> Result<Wire> {
        Ok(encode(&self.0.handling()?))
    }

    pub fn peak_grip(&self) -> Result<f32> {
        Ok(self.0.peak_grip()?)
    }
}

/// One finding after another.
#[wasm_bindgen]
pub fn check_track(track: &[f64], handling: &[f64]) -> Result<Wire> {
    let mut findings = Wire::new();
    let wire = &mut findings;
    chicane::check_track(&layout::build(track)?, &decode(handling), |finding| {
        put!(wire, finding.concern.name(), finding.severity.name(), finding.at, finding.to);
        put!(wire, format!("{finding}").as_str());
    })?;
    Ok(findings)
}

/// Empty where the move does not cross.
#[wasm_bindgen]
pub fn find_crossing(points: &[f64], radius: f32) -> Wire {
    let (reader, mut answer) = (&mut Reader::new(points), Wire::new());
    let [from, to, left, right]: [[f32; 2]; 4] = core::array::from_fn(|_| reader.take());
    if let (Some(found), wire) = (crossing(from, to, left, right, radius), &mut answer) {
        put!(wire, found.fraction, found.forward);
    }
    answer
}

// In the order of `src/checker.ts`.
choices!(Invariant: Places, Order, FinalPlace, NoGoingBack, Finish, LapNeedsGates, ProgressNeedsGates,
    CrossingsCount, CrossingTime, LapTimesAddUp, Clocks, EventOrder, EventsAgree, TrackLimits);

#[wasm_bindgen]
#[derive(Clone)]
pub struct Checker {
    checker: Box<chicane::Checker<MAX_RACERS>>,
    track: chicane::Track<Words>,
}

#[wasm_bindgen]
impl Checker {
    pub fn create(track: &[f64], rules: &[f64], ignored: &[f64]) -> Result<Self> {
        let (track, ignored) = (layout::build(track)?, decode::<Vec<Invariant>>(ignored).into_iter());
        let checker = ignored.fold(chicane::Checker::new(&track, decode(rules)), chicane::Checker::ignore);
        Ok(Self { checker: Box::new(checker), track })
    }

    /// Empty where nothing broke.
    pub fn check(&mut self, seconds: f64, racers: &[f64]) -> Result<Wire> {
        let (racers, mut answer) = (decode::<Vec<Observation>>(racers), Wire::new());
        match (self.checker.check(&self.track, Time::from_seconds(seconds), &racers, None), &mut answer) {
            (Err(CheckerError::Refused(error)), _) => return Err(error.into()),
            (Err(CheckerError::Broken(broken)), wire) => {
                put!(wire, broken.invariant, broken.racer, broken.time, format!("{broken}").as_str());
            }
            _ => {}
        }
        Ok(answer)
    }

    pub fn duplicate(&self) -> Self {
        self.clone()
    }
}

impl Take for Observation {
    fn take(reader: &mut Reader<'_>) -> Self {
        let mut observation = Self::new(reader.take::<Position>(), reader.take());
        apply!(reader, observation: radius, timing);
        observation
    }
}
