//! The reference vehicles.

use chicane::{Ground, VehicleKind};
use wasm_bindgen::prelude::*;

use crate::refusal::Result;
use crate::wire::{Put, Reader, Take, Wire, decode, encode};

#[wasm_bindgen]
#[derive(Clone)]
pub struct Vehicle(pub(crate) chicane::Vehicle);

#[wasm_bindgen]
impl Vehicle {
    pub fn create(kind: &[f64], units_per_metre: f32) -> Result<Self> {
        Ok(Self(chicane::Vehicle::new(decode(kind)).scaled(units_per_metre)?))
    }

    pub fn state(&self) -> Wire {
        encode(&self.0)
    }

    pub fn handling(&self) -> Wire {
        encode(&self.0.handling())
    }

    pub fn place(&mut self, pose: &[f64]) -> Result<()> {
        let pose: chicane::Pose = decode(pose);
        Ok(self.0.place(pose.at, pose.facing)?)
    }

    pub fn shift(&mut self, x: f32, y: f32) -> Result<()> {
        Ok(self.0.shift([x, y])?)
    }

    pub fn push(&mut self, x: f32, y: f32, twist: f32) -> Result<()> {
        Ok(self.0.push([x, y], twist)?)
    }

    pub fn step(&mut self, controls: &[f64], ground: &[f64], seconds: f32) -> Result<()> {
        let [grip, speed] = decode(ground);
        Ok(self.0.step(decode(controls), Ground::new(grip, speed)?, seconds)?)
    }

    pub fn duplicate(&self) -> Self {
        self.clone()
    }

    pub fn copy(&mut self, source: &Self) {
        self.0 = source.0;
    }
}

impl Take for VehicleKind {
    fn take(reader: &mut Reader<'_>) -> Self {
        reader.choose(Self::ALL)
    }
}

impl Put for chicane::Vehicle {
    fn put(&self, wire: &mut Wire) {
        let kind = VehicleKind::ALL.iter().take_while(|&&kind| kind != self.kind()).count();
        put!(wire, kind, self.size(), self.motion(), self.steering());
    }
}
