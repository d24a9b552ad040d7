//! Fields, and sims, which are fields with vehicles.

use alloc::boxed::Box;
use alloc::vec::Vec;

use chicane::{Condition, Contender, Entrant, Ground, Hazard, MAX_RACERS, Prize, Props, RacerId, Shot};
use wasm_bindgen::prelude::*;

use super::driver::Driver;
use super::events::gather;
use super::line::Lines;
use super::race::{Question, answer, known};
use super::track::Track;
use super::vehicle::Vehicle;
use crate::refusal::Result;
use crate::storage::{Words, saved};
use crate::wire::{List, Put, Reader, Wire, decode, encode};

#[wasm_bindgen]
#[derive(Clone)]
pub struct Field {
    state: State,
    track: chicane::Track<Words>,
    lines: Vec<chicane::Line<Words>>,
}

#[derive(Clone)]
enum State {
    Field(Box<chicane::Field<MAX_RACERS>>),
    Sim(Box<chicane::Sim<MAX_RACERS>>),
}

/// Makes a call that both have.
macro_rules! either {
    ($state:expr, |$host:ident| $call:expr) => {
        match $state {
            State::Field($host) => $call,
            State::Sim($host) => $call,
        }
    };
}

/// What can be read of a racer. The last three are of a sim.
#[wasm_bindgen]
pub enum Look {
    Command,
    Decision,
    Tow,
    IsOffRoad,
    IsParked,
    Motion,
    Vehicle,
    IsStunned,
}

/// What can be done to a racer. Some come with numbers, and some are only of a field or of a sim.
#[wasm_bindgen]
pub enum Order {
    HandToDriver,
    Respawn,
    AddPenalty,
    InvalidateLap,
    Send,
    SetCatchUp,
    SetSlipstream,
    HandToPlayer,
    RefusePose,
    Fire,
    Control,
    Stun,
    SetGround,
}

#[wasm_bindgen]
impl Field {
    pub fn create(track: &Track, lines: Lines, rules: &[f64], is_sim: bool) -> Result<Self> {
        let state = match is_sim {
            true => State::Sim(Box::new(chicane::Sim::new(&track.0, decode(rules))?)),
            false => State::Field(Box::new(chicane::Field::new(&track.0, decode(rules))?)),
        };
        Ok(Self { state, track: track.0.clone(), lines: lines.0 })
    }

    /// A sim takes a vehicle.
    pub fn enter(&mut self, driver: &Driver, settings: &[f64], vehicle: Option<Vehicle>) -> Result<usize> {
        let (mut contender, reader) = (Contender::new(driver.0.clone()), &mut Reader::new(settings));
        apply!(reader, contender: pose, lines);
        let contender =
            if reader.take::<Option<bool>>() == Some(true) { contender.player() } else { contender };
        let racer = match (&mut self.state, vehicle) {
            (State::Field(field), _) => field.enter(&self.track, contender)?,
            (State::Sim(sim), vehicle) => {
                sim.enter(&self.track, Entrant::of(vehicle.unwrap_throw().0, contender))?
            }
        };
        Ok(racer.index())
    }

    /// A field takes conditions and props.
    pub fn step(&mut self, conditions: &[f64], props: &[f64]) -> Result<Wire> {
        let Self { state, track, lines } = self;
        match state {
            State::Sim(sim) => gather(|sink| sim.step(track, lines, sink)),
            State::Field(field) => with_props(props, |props| {
                gather(|sink| field.step(track, lines, &decode::<Vec<Condition>>(conditions), props, sink))
            }),
        }
    }

    pub fn commands(&self) -> Wire {
        encode(&List(self.field().commands()))
    }

    pub fn candidates(&self, racer: usize, props: &[f64]) -> Result<Wire> {
        let (field, racer) = (self.field(), RacerId::new(racer));
        known(racer, field.command(racer))?;
        let found = with_props(props, |props| field.candidates(&self.track, &self.lines, racer, props));
        Ok(encode(&List(found.unwrap_or_default().iter().cloned())))
    }

    pub fn ask(&self, question: Question, racer: usize, other: usize) -> Result<Wire> {
        answer(self.field().race(), &self.track, question, racer, other)
    }

    pub fn look(&self, look: Look, racer: usize) -> Result<Wire> {
        let (field, racer, mut answer) = (self.field(), RacerId::new(racer), Wire::new());
        let (wire, command) = (&mut answer, known(racer, field.command(racer))?);
        match (look, &self.state) {
            (Look::Command, _) => put!(wire, command),
            (Look::Decision, _) => put!(wire, field.decision(racer)),
            (Look::Tow, _) => put!(wire, field.tow(racer)),
            (Look::IsOffRoad, _) => put!(wire, field.is_off_road(racer)),
            (Look::IsParked, _) => put!(wire, field.is_parked(racer)),
            (Look::Motion, State::Sim(sim)) => put!(wire, known(racer, sim.motion(racer))?),
            (Look::Vehicle, State::Sim(sim)) => put!(wire, *known(racer, sim.vehicle(racer))?),
            (Look::IsStunned, State::Sim(sim)) => put!(wire, sim.is_stunned(racer)),
            (_, State::Field(_)) => {}
        }
        Ok(answer)
    }

    pub fn shots(&self) -> Wire {
        let mut wire = Wire::new();
        if let State::Sim(sim) = &self.state {
            sim.shots().for_each(|shot| shot.put(&mut wire));
        }
        wire
    }

    pub fn order(&mut self, order: Order, racer: usize, details: &[f64]) -> Result<()> {
        let (racer, details) = (RacerId::new(racer), &mut Reader::new(details));
        match (order, &mut self.state) {
            (Order::HandToDriver, state) => either!(state, |host| host.hand_to_driver(racer)?),
            (Order::Respawn, state) => either!(state, |host| host.respawn(racer)?),
            (Order::AddPenalty, state) => either!(state, |host| host.add_penalty(racer, details.take())?),
            (Order::InvalidateLap, state) => either!(state, |host| host.invalidate_lap(racer)?),
            (Order::Send, state) => either!(state, |host| host.send(&self.lines, racer, details.take())?),
            (Order::SetCatchUp, state) => either!(state, |host| host.set_catch_up(details.take())?),
            (Order::SetSlipstream, state) => either!(state, |host| host.set_slipstream(details.take())?),
            (Order::HandToPlayer, State::Field(field)) => field.hand_to_player(racer)?,
            (Order::RefusePose, State::Field(field)) => field.refuse_pose(racer)?,
            (Order::Fire, State::Sim(sim)) => sim.fire(racer)?,
            (Order::Control, State::Sim(sim)) => sim.control(racer, details.take())?,
            (Order::Stun, State::Sim(sim)) => sim.stun(racer, details.take())?,
            (Order::SetGround, State::Sim(sim)) => {
                sim.set_ground(racer, Ground::new(details.take(), details.take())?)?
            }
            _ => {}
        }
        Ok(())
    }

    pub fn retire(&mut self, racer: usize) -> Result<Wire> {
        either!(&mut self.state, |host| gather(|sink| host.retire(&self.track, RacerId::new(racer), sink)))
    }

    pub fn end_early(&mut self) -> Result<Wire> {
        either!(&mut self.state, |host| gather(|sink| host.end_early(&self.track, sink)))
    }

    pub fn driver(&self, racer: usize) -> Result<Driver> {
        let racer = RacerId::new(racer);
        Ok(Driver(known(racer, self.field().driver(racer))?.clone()))
    }

    pub fn set_driver(&mut self, racer: usize, driver: &Driver) -> Result<()> {
        let racer = RacerId::new(racer);
        known(racer, either!(&mut self.state, |host| host.driver_mut(racer)))?.clone_from(&driver.0);
        Ok(())
    }

    pub fn hash(&self) -> u64 {
        either!(&self.state, |host| host.hash())
    }

    pub fn save(&self) -> Result<Vec<u8>> {
        either!(&self.state, |host| saved(host.saved_size(), &|bytes| host.save(bytes)))
    }

    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        Ok(either!(&mut self.state, |host| host.load(&self.track, bytes))?)
    }

    pub fn duplicate(&self) -> Self {
        self.clone()
    }

    /// Gives false, and does nothing, unless both are of one kind.
    pub fn copy(&mut self, source: &Self) -> bool {
        match (&mut self.state, &source.state) {
            (State::Field(field), State::Field(source)) => field.clone_from(source),
            (State::Sim(sim), State::Sim(source)) => sim.clone_from(source),
            _ => return false,
        }
        self.track.clone_from(&source.track);
        self.lines.clone_from(&source.lines);
        true
    }

    fn field(&self) -> &chicane::Field<MAX_RACERS> {
        match &self.state {
            State::Field(field) => field,
            State::Sim(sim) => sim.field(),
        }
    }
}

fn with_props<T>(wire: &[f64], call: impl FnOnce(Props<'_>) -> T) -> T {
    let reader = &mut Reader::new(wire);
    let (hazards, prizes): (Vec<Hazard>, Vec<Prize>) = (reader.take(), reader.take());
    call(Props::NONE.hazards(&hazards).prizes(&prizes))
}

put_fields!(Shot: by, position, velocity, seconds_left);
