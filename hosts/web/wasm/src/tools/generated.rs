//! Generated from the library by hosts/generate. Do not edit: run `.ci/api --write`.

use super::*;

#[wasm_bindgen]
impl Shakedown {
    pub fn drive(&mut self, arguments: &[f64]) -> Result<Wire> {
        let reader = reader!(arguments);
        let motion: chicane::Motion = reader.take();
        let time_step: f32 = reader.take();
        let it = &mut self.inner;
        Ok(encode(&it.drive(motion, time_step)))
    }

    pub fn handling(&self) -> Result<Wire> {
        let it = &self.inner;
        Ok(encode(&it.handling()?))
    }

    pub fn peak_grip(&self) -> Result<Wire> {
        let it = &self.inner;
        Ok(encode(&it.peak_grip()?))
    }
}
