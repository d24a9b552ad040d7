//! Ticks from positions at any times.

use wasm_bindgen::prelude::*;

use crate::refusal::Result;
use crate::wire::{Wire, decode};

#[wasm_bindgen]
pub struct Resampler(pub(crate) chicane::Resampler);

#[wasm_bindgen]
impl Resampler {
    pub fn create(tick_rate: u32) -> Result<Self> {
        Ok(Self(chicane::Resampler::new(tick_rate)?))
    }

    pub fn push(&mut self, seconds: f64, position: &[f64]) -> Result<()> {
        Ok(self.0.push(seconds, decode::<chicane::Position>(position))?)
    }

    pub fn is_ready(&self) -> bool {
        self.0.is_ready()
    }

    pub fn next_tick(&mut self) -> Wire {
        let (position, mut answer) = (self.0.next_tick(), Wire::new());
        let wire = &mut answer;
        put!(wire, position.at(), position.z(), position.is_teleport());
        answer
    }
}
