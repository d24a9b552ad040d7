//! The reference vehicles.

use super::*;

#[wasm_bindgen]
#[derive(Clone)]
pub struct Vehicle {
    pub(super) inner: chicane::Vehicle,
}

#[wasm_bindgen]
impl Vehicle {
    pub fn create(kind: &[f64], units_per_metre: f32) -> Result<Self> {
        Ok(Self { inner: chicane::Vehicle::new(decode(kind)).scaled(units_per_metre)? })
    }

    pub fn step(&mut self, arguments: &[f64]) -> Result<()> {
        let reader = reader!(arguments);
        Ok(self.inner.step(reader.take(), reader.take::<given::Ground>().checked()?, reader.take())?)
    }

    pub fn duplicate(&self) -> Self {
        self.clone()
    }

    pub fn copy(&mut self, source: &Self) {
        self.inner = source.inner;
    }
}
