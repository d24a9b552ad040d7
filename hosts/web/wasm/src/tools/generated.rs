//! Generated from the library by hosts/generate. Do not edit: run `.ci/api --write`.

use super::*;

#[wasm_bindgen]
impl Shakedown {
    pub fn set_max_speed(&mut self, arguments: &[f64]) -> Result<()> {
        let reader = reader!(arguments);
        let speed: f32 = reader.take();
        let it = &mut self.inner;
        it.set_max_speed(speed)?;
        Ok(())
    }

    pub fn set_max_distance(&mut self, arguments: &[f64]) -> Result<()> {
        let reader = reader!(arguments);
        let distance: f32 = reader.take();
        let it = &mut self.inner;
        it.set_max_distance(distance)?;
        Ok(())
    }

    pub fn drive(&mut self, arguments: &[f64]) -> Result<Wire> {
        let reader = reader!(arguments);
        let motion: chicane::Motion = reader.take();
        let time_step: f32 = reader.take();
        let it = &mut self.inner;
        Ok(encode(&it.drive(motion, time_step)))
    }

    pub fn wants_upright(&self) -> Result<Wire> {
        let it = &self.inner;
        Ok(encode(&it.wants_upright()))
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
