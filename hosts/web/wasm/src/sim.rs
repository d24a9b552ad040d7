//! Referee, drivers and vehicles in one step.

use alloc::boxed::Box;
use alloc::vec::Vec;

use chicane::{Entrant, Ground, MAX_RACERS, RacerId, Shot};
use wasm_bindgen::prelude::*;

use crate::driver::Driver;
use crate::events::gather;
use crate::line::Lines;
use crate::race::{Question, answer, known};
use crate::refusal::Result;
use crate::storage::{Words, saved};
use crate::track::Track;
use crate::vehicle::Vehicle;
use crate::wire::{Put, Reader, Wire, decode};

#[wasm_bindgen]
pub struct Sim {
    sim: Box<chicane::Sim<MAX_RACERS>>,
    track: chicane::Track<Words>,
    lines: Vec<chicane::Line<Words>>,
}

/// What can be read of a racer in a sim.
#[wasm_bindgen]
pub enum Look {
    Motion,
    Vehicle,
    Decision,
    IsOffRoad,
    IsStunned,
    IsParked,
}

/// What can be done to a racer in a sim. The last four come with numbers.
#[wasm_bindgen]
pub enum Order {
    HandToDriver,
    Fire,
    Respawn,
    Control,
    Stun,
    SetGround,
    AddPenalty,
}

#[wasm_bindgen]
impl Sim {
    pub fn create(track: &Track, lines: Lines, rules: &[f64]) -> Result<Self> {
        let sim = Box::new(chicane::Sim::new(&track.0, decode(rules))?);
        Ok(Self { sim, track: track.0.clone(), lines: lines.0 })
    }

    pub fn enter(&mut self, vehicle: &Vehicle, driver: &Driver, settings: &[f64]) -> Result<usize> {
        let (mut entrant, reader) = (Entrant::new(vehicle.0, driver.0.clone()), &mut Reader::new(settings));
        apply!(reader, entrant: pose, lines);
        let entrant = if reader.take::<Option<bool>>() == Some(true) { entrant.player() } else { entrant };
        Ok(self.sim.enter(&self.track, entrant)?.index())
    }

    pub fn step(&mut self) -> Result<Wire> {
        gather(|sink| self.sim.step(&self.track, &self.lines, sink))
    }

    pub fn ask(&self, question: Question, racer: usize, other: usize) -> Result<Wire> {
        answer(self.sim.race(), &self.track, question, racer, other)
    }

    pub fn look(&self, look: Look, racer: usize) -> Result<Wire> {
        let (sim, racer, mut answer) = (&self.sim, RacerId::new(racer), Wire::new());
        let (wire, vehicle) = (&mut answer, known(racer, sim.vehicle(racer))?);
        match look {
            Look::Motion => put!(wire, known(racer, sim.motion(racer))?),
            Look::Vehicle => put!(wire, *vehicle),
            Look::Decision => put!(wire, sim.decision(racer)),
            Look::IsOffRoad => put!(wire, sim.is_off_road(racer)),
            Look::IsStunned => put!(wire, sim.is_stunned(racer)),
            Look::IsParked => put!(wire, sim.is_parked(racer)),
        }
        Ok(answer)
    }

    pub fn shots(&self) -> Wire {
        let mut wire = Wire::new();
        self.sim.shots().for_each(|shot| shot.put(&mut wire));
        wire
    }

    pub fn order(&mut self, order: Order, racer: usize, details: &[f64]) -> Result<()> {
        let (sim, racer, details) = (&mut self.sim, RacerId::new(racer), &mut Reader::new(details));
        Ok(match order {
            Order::HandToDriver => sim.hand_to_driver(racer),
            Order::Fire => sim.fire(racer),
            Order::Respawn => sim.respawn(racer),
            Order::Control => sim.control(racer, details.take()),
            Order::Stun => sim.stun(racer, details.take()),
            Order::SetGround => sim.set_ground(racer, Ground::new(details.take(), details.take())?),
            Order::AddPenalty => sim.add_penalty(racer, details.take()),
        }?)
    }

    pub fn set_catch_up(&mut self, racer: &[f64]) -> Result<()> {
        Ok(self.sim.set_catch_up(decode(racer))?)
    }

    pub fn retire(&mut self, racer: usize) -> Result<Wire> {
        gather(|sink| self.sim.retire(&self.track, RacerId::new(racer), sink))
    }

    pub fn driver(&self, racer: usize) -> Result<Driver> {
        let racer = RacerId::new(racer);
        Ok(Driver(known(racer, self.sim.driver(racer))?.clone()))
    }

    pub fn set_driver(&mut self, racer: usize, driver: &Driver) -> Result<()> {
        let racer = RacerId::new(racer);
        known(racer, self.sim.driver_mut(racer))?.clone_from(&driver.0);
        Ok(())
    }

    pub fn hash(&self) -> u64 {
        self.sim.hash()
    }

    pub fn save(&self) -> Result<Vec<u8>> {
        saved(self.sim.saved_size(), &|bytes| self.sim.save(bytes))
    }

    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        Ok(self.sim.load(&self.track, bytes)?)
    }

    pub fn duplicate(&self) -> Self {
        Self { sim: self.sim.clone(), track: self.track.clone(), lines: self.lines.clone() }
    }

    pub fn copy(&mut self, source: &Self) {
        self.sim.clone_from(&source.sim);
        self.track.clone_from(&source.track);
        self.lines.clone_from(&source.lines);
    }
}

put_fields!(Shot: by, position, velocity, seconds_left);
