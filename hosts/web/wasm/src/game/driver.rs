//! Drivers, and the finder of their neighbours.

use alloc::boxed::Box;
use alloc::vec::Vec;

use chicane::{
    Experience, Handling, Hazard, Hazards, Keyboard, MAX_RACERS, Neighbour, Prize, RacerId, Situation,
    Slipstream, Style,
};
use wasm_bindgen::prelude::*;

use super::line::{Line, Lines};
use super::track::Track;
use crate::refusal::Result;
use crate::settings::STYLE_SETTINGS;
use crate::storage::saved;
use crate::wire::{List, Reader, Take, Wire, decode, encode};

#[wasm_bindgen]
#[derive(Clone)]
pub struct Driver(pub(crate) chicane::Driver);

#[wasm_bindgen]
impl Driver {
    pub fn create(handling: &[f64], style: &[f64], seed: u64) -> Result<Self> {
        Ok(Self(chicane::Driver::new(decode(handling), decode(style), seed)?))
    }

    /// With `is_asking`, gives its candidates and changes nothing.
    pub fn drive(&mut self, track: &Track, lines: Lines, situation: &[f64], is_asking: bool) -> Wire {
        let reader = &mut Reader::new(situation);
        let mut situation = Situation::new(reader.take(), reader.take());
        situation.standing.overlay(reader);
        let (neighbours, hazards): (Vec<Neighbour>, Vec<Hazard>) = (reader.take(), reader.take());
        let prizes: Vec<Prize> = reader.take();
        apply!(reader, situation: grip_factor, speed_factor, in_control, armed, catch_up_gap, slipstream);
        let situation = situation.neighbours(&neighbours).hazards(&hazards).prizes(&prizes);
        match is_asking {
            true => encode(&List(self.0.candidates(&track.0, &lines.0, &situation).iter().cloned())),
            false => encode(&self.0.drive(&track.0, &lines.0, &situation)),
        }
    }

    pub fn hold(&mut self, time_step: f32) -> bool {
        self.0.hold(time_step)
    }

    pub fn send(&mut self, lines: Lines, order: &[f64]) -> Result<()> {
        Ok(self.0.send(&lines.0, decode(order))?)
    }

    pub fn order(&self) -> Wire {
        encode(&self.0.order())
    }

    pub fn cancel_order(&mut self) {
        self.0.cancel_order();
    }

    pub fn slowest_lap(&self, line: &Line) -> f64 {
        self.0.slowest_lap(&line.0)
    }

    pub fn grip_at(&self, track: &Track, road_distance: f32) -> f32 {
        self.0.experience().grip_at(&track.0, road_distance)
    }

    pub fn looks_around(&self) -> bool {
        self.0.looks_around()
    }

    pub fn sight(&self) -> Wire {
        encode(&self.0.sight())
    }

    pub fn relocate(&mut self) {
        self.0.relocate();
    }

    pub fn handling(&self) -> Wire {
        encode(&self.0.handling())
    }

    pub fn set_handling(&mut self, handling: &[f64]) -> Result<()> {
        Ok(self.0.set_handling(decode(handling))?)
    }

    pub fn style(&self) -> Wire {
        encode(&self.0.style())
    }

    pub fn set_style(&mut self, style: &[f64]) -> Result<()> {
        Ok(self.0.set_style(decode(style))?)
    }

    pub fn experience(&self) -> Result<Vec<u8>> {
        saved(Experience::MAX_SAVED_SIZE, &|bytes| self.0.experience().save(bytes))
    }

    pub fn set_experience(&mut self, track: &Track, bytes: &[u8]) -> Result<()> {
        Ok(self.0.set_experience(&track.0, Experience::load(bytes)?)?)
    }

    pub fn hash(&self) -> u64 {
        self.0.hash()
    }

    pub fn save(&self) -> Result<Vec<u8>> {
        saved(chicane::Driver::MAX_SAVED_SIZE, &|bytes| self.0.save(bytes))
    }

    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        Ok(self.0.load(bytes)?)
    }

    pub fn duplicate(&self) -> Self {
        self.clone()
    }

    pub fn copy(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

#[wasm_bindgen]
pub enum StylePreset {
    Default,
    Steady,
    Rookie,
    Veteran,
    Daredevil,
    Varied,
}

#[wasm_bindgen]
pub fn style_preset(preset: StylePreset, seed: u64) -> Wire {
    encode(&match preset {
        StylePreset::Default => Style::default(),
        StylePreset::Steady => Style::steady(),
        StylePreset::Rookie => Style::rookie(),
        StylePreset::Veteran => Style::veteran(),
        StylePreset::Daredevil => Style::daredevil(),
        StylePreset::Varied => Style::varied(seed),
    })
}

#[wasm_bindgen]
pub fn style_settings() -> Wire {
    encode(&STYLE_SETTINGS)
}

#[wasm_bindgen]
pub fn validate_style(style: &[f64]) -> Result<()> {
    Ok(decode::<Style>(style).validate()?)
}

#[wasm_bindgen]
pub fn validate_handling(handling: &[f64]) -> Result<()> {
    Ok(decode::<Handling>(handling).validate()?)
}

#[wasm_bindgen]
pub fn hazards_around(motion: &[f64], ahead: f32, all: &[f64]) -> Wire {
    let mut kept = Hazards::around(decode(motion), [0.0, ahead]);
    decode::<Vec<Hazard>>(all).into_iter().for_each(|hazard| kept.add(hazard));
    encode(&List(kept.iter().copied()))
}

#[wasm_bindgen]
pub fn tow(slipstream: &[f64], before: f32, motion: &[f64], others: &[f64], seconds: f32) -> f32 {
    decode::<Slipstream>(slipstream).tow(before, decode(motion), &decode::<Vec<Neighbour>>(others), seconds)
}

/// Gives the wheel, and then the controls.
#[wasm_bindgen]
pub fn key_controls(
    wheel: f32,
    pedal: f32,
    turn: f32,
    motion: &[f64],
    handling: &[f64],
    time_step: f32,
) -> Wire {
    let (mut keyboard, mut answer) = (Keyboard::default(), Wire::new());
    keyboard.wheel = wheel;
    let (wire, controls) =
        (&mut answer, keyboard.controls(pedal, turn, decode(motion), &decode(handling), time_step));
    put!(wire, keyboard.wheel, controls);
    answer
}

#[wasm_bindgen]
pub fn handling_preset(is_kart: bool) -> Wire {
    encode(&if is_kart { Handling::kart() } else { Handling::sport() })
}

#[wasm_bindgen]
pub fn scaled_handling(handling: &[f64], factor: f32) -> Wire {
    encode(&decode::<Handling>(handling).scaled(factor))
}

/// The library's finder, with what it was last told of each racer.
#[wasm_bindgen]
pub struct NeighbourFinder {
    finder: Box<chicane::NeighbourFinder<MAX_RACERS>>,
    racers: Vec<Neighbour>,
}

#[wasm_bindgen]
impl NeighbourFinder {
    pub fn create(track: &Track) -> Self {
        Self { finder: Box::new(chicane::NeighbourFinder::new(&track.0)), racers: Vec::new() }
    }

    pub fn update(&mut self, racer: &[f64], distance: f32) -> Result<()> {
        let racer: Neighbour = decode(racer);
        self.finder.update(racer.id, distance)?;
        // The padding stands for racers that are not on the road, about which the finder never asks.
        self.racers.resize(self.racers.len().max(racer.id.index() + 1), racer);
        self.racers[racer.id.index()] = racer;
        Ok(())
    }

    pub fn remove(&mut self, racer: usize) {
        self.finder.remove(RacerId::new(racer));
    }

    pub fn neighbours(&self, racer: usize, behind: f32, ahead: f32) -> Wire {
        let Some(&own) = self.racers.get(racer) else { return encode(&0u8) };
        let describe = |other: RacerId| self.racers.get(other.index()).copied().unwrap_or(own);
        encode(&List(self.finder.neighbours(RacerId::new(racer), [behind, ahead], describe).iter().copied()))
    }
}
