//! What a game needs only while it is being made: the shakedown, advice on a track, and the invariant checker.

mod generated;

use alloc::boxed::Box;
use alloc::vec::Vec;

use chicane::{CheckerError, Invariant, MAX_RACERS, crossing};
use wasm_bindgen::prelude::*;

use crate::given;
use crate::refusal::Result;
use crate::storage::Words;
use crate::wire::{Wire, decode, encode};

#[wasm_bindgen]
pub struct Shakedown {
    inner: chicane::Shakedown,
}

#[wasm_bindgen]
impl Shakedown {
    pub fn create(length: f32, width: f32) -> Self {
        Self { inner: chicane::Shakedown::new(length, width) }
    }
}

#[wasm_bindgen]
pub fn check_track(recipe: &[f64], handling: &[f64]) -> Result<Wire> {
    let mut findings = Vec::new();
    chicane::check_track(&given::track(recipe)?, &decode(handling), |finding| findings.push(finding))?;
    Ok(encode(&findings))
}

#[wasm_bindgen]
pub fn find_crossing(arguments: &[f64]) -> Wire {
    let ([from, to, left, right], radius) = {
        let reader = reader!(arguments);
        (reader.take::<[[f32; 2]; 4]>(), reader.take())
    };
    encode(&crossing(from, to, left, right, radius))
}

#[wasm_bindgen]
#[derive(Clone)]
pub struct Checker {
    inner: Box<chicane::Checker<MAX_RACERS>>,
    track: chicane::Track<Words>,
}

#[wasm_bindgen]
impl Checker {
    pub fn create(recipe: &[f64], rules: &[f64], ignored: &[f64]) -> Result<Self> {
        let reader = reader!(ignored);
        let (track, ignored) = (given::track(recipe)?, reader.take::<&[Invariant]>().iter().copied());
        let checker = ignored.fold(chicane::Checker::new(&track, decode(rules)), chicane::Checker::ignore);
        Ok(Self { inner: Box::new(checker), track })
    }

    /// Gives the violation, if there is one.
    pub fn check(&mut self, arguments: &[f64]) -> Result<Wire> {
        let reader = reader!(arguments);
        match self.inner.check(&self.track, reader.take(), reader.take(), None) {
            Err(CheckerError::Refused(error)) => Err(error.into()),
            Err(CheckerError::Broken(violation)) => Ok(encode(&Some(violation))),
            _ => Ok(encode(&None::<chicane::Violation>)),
        }
    }

    pub fn duplicate(&self) -> Self {
        self.clone()
    }
}
