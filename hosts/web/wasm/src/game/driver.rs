//! Drivers, and what a host with no field works out for them.

use alloc::boxed::Box;

use chicane::{Experience, Hazard, Hazards, Keyboard, MAX_RACERS, Neighbour, RacerId, Slipstream};

use super::*;

#[wasm_bindgen]
#[derive(Clone)]
pub struct Driver {
    pub(super) inner: chicane::Driver,
}

#[wasm_bindgen]
impl Driver {
    pub fn create(arguments: &[f64]) -> Result<Self> {
        let reader = reader!(arguments);
        Ok(Self { inner: chicane::Driver::new(reader.take(), reader.take(), reader.take())? })
    }

    pub fn grip_at(&self, track: &Track, road_distance: f32) -> f32 {
        self.inner.experience().grip_at(&track.inner, road_distance)
    }

    pub fn experience(&self) -> Result<Vec<u8>> {
        saved(Experience::MAX_SAVED_SIZE, &|bytes| self.inner.experience().save(bytes))
    }

    pub fn set_experience(&mut self, track: &Track, bytes: &[u8]) -> Result<()> {
        Ok(self.inner.set_experience(&track.inner, Experience::load(bytes)?)?)
    }

    pub fn duplicate(&self) -> Self {
        self.clone()
    }

    pub fn copy(&mut self, source: &Self) {
        self.inner.clone_from(&source.inner);
    }
}

#[wasm_bindgen]
pub fn hazards_around(arguments: &[f64]) -> Wire {
    let reader = reader!(arguments);
    let mut kept = Hazards::around(reader.take(), reader.take());
    reader.take::<&[Hazard]>().iter().for_each(|&hazard| kept.add(hazard));
    encode(&&kept[..])
}

#[wasm_bindgen]
pub fn tow(arguments: &[f64]) -> f32 {
    let reader = reader!(arguments);
    reader.take::<Slipstream>().tow(reader.take(), reader.take(), reader.take(), reader.take())
}

/// Gives the wheel, and then the controls.
#[wasm_bindgen]
pub fn key_controls(wheel: f32, arguments: &[f64]) -> Wire {
    let reader = reader!(arguments);
    let (mut keyboard, mut answer) = (Keyboard::default(), Wire::new());
    keyboard.wheel = wheel;
    let controls =
        keyboard.controls(reader.take(), reader.take(), reader.take(), &reader.take(), reader.take());
    let wire = &mut answer;
    put!(wire, keyboard.wheel, controls);
    answer
}

/// The library's finder, with what it was last told of each racer.
#[wasm_bindgen]
pub struct NeighbourFinder {
    pub(super) inner: Box<chicane::NeighbourFinder<MAX_RACERS>>,
    racers: Vec<Neighbour>,
}

#[wasm_bindgen]
impl NeighbourFinder {
    pub fn create(track: &Track) -> Self {
        Self { inner: Box::new(chicane::NeighbourFinder::new(&track.inner)), racers: Vec::new() }
    }

    pub fn update(&mut self, racer: &[f64], distance: f32) -> Result<()> {
        let racer: Neighbour = decode(racer);
        self.inner.update(racer.id, distance)?;
        // The padding stands for racers that are not on the road, about which the finder never asks.
        self.racers.resize(self.racers.len().max(racer.id.index() + 1), racer);
        self.racers[racer.id.index()] = racer;
        Ok(())
    }

    pub fn neighbours(&self, racer: usize, behind: f32, ahead: f32) -> Wire {
        let Some(&own) = self.racers.get(racer) else { return encode(&Vec::<Neighbour>::new()) };
        let describe = |other: RacerId| self.racers.get(other.index()).copied().unwrap_or(own);
        encode(&&self.inner.neighbours(RacerId::new(racer), [behind, ahead], describe)[..])
    }
}
