//! A race, a field or a sim. They are one class here, since a field has all that can be read of a race, and a sim all of a field.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec;

use chicane::{
    Condition, Contender, Entrant, Field, MAX_RACERS as N, Position, Race, RacerId, Rules, Sim, Time,
};

use super::*;
use crate::refusal::{Refusal, text};

#[wasm_bindgen]
pub struct Contest {
    pub(super) inner: Held,
    pub(super) track: chicane::Track<Words>,
    pub(super) lines: Vec<chicane::Line<Words>>,
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum ContestKind {
    Race,
    Field,
    Sim,
}

pub enum Held {
    Race(Box<[Race<N>; 1]>),
    Field(Box<[Field<N>; 1]>),
    Sim(Box<[Sim<N>; 1]>),
}

impl Held {
    fn empty(kind: ContestKind) -> Self {
        // A vector is filled in place, where `Box::new` may use the stack.
        match kind {
            ContestKind::Race => vec![Race::EMPTY].try_into().map(Self::Race).ok(),
            ContestKind::Field => vec![Field::EMPTY].try_into().map(Self::Field).ok(),
            ContestKind::Sim => vec![Sim::EMPTY].try_into().map(Self::Sim).ok(),
        }
        .unwrap_throw()
    }

    fn kind(&self) -> ContestKind {
        match self {
            Self::Race(_) => ContestKind::Race,
            Self::Field(_) => ContestKind::Field,
            Self::Sim(_) => ContestKind::Sim,
        }
    }

    pub fn race(&self) -> Result<&Race<N>> {
        if let Self::Race(race) = self { Ok(&race[0]) } else { self.field().map(Field::race) }
    }

    pub fn race_mut(&mut self) -> Result<&mut Race<N>> {
        if let Self::Race(race) = self { Ok(&mut race[0]) } else { Err(other_kind()) }
    }

    pub fn field(&self) -> Result<&Field<N>> {
        if let Self::Field(field) = self { Ok(&field[0]) } else { self.sim().map(Sim::field) }
    }

    pub fn field_mut(&mut self) -> Result<&mut Field<N>> {
        if let Self::Field(field) = self { Ok(&mut field[0]) } else { self.sim_mut().map(Sim::field_mut) }
    }

    pub fn sim(&self) -> Result<&Sim<N>> {
        if let Self::Sim(sim) = self { Ok(&sim[0]) } else { Err(other_kind()) }
    }

    pub fn sim_mut(&mut self) -> Result<&mut Sim<N>> {
        if let Self::Sim(sim) = self { Ok(&mut sim[0]) } else { Err(other_kind()) }
    }
}

fn other_kind() -> Refusal {
    Refusal::new("argument", &"a race, a field and a sim each take another of its own kind")
}

#[wasm_bindgen]
impl Contest {
    pub fn create(kind: ContestKind, track: &Track, lines: Lines, rules: &[f64]) -> Result<Self> {
        let (mut inner, track, rules) = (Held::empty(kind), track.inner.clone(), decode(rules));
        match &mut inner {
            Held::Race(race) => race[0].reset(&track, rules)?,
            Held::Field(field) => field[0].reset(&track, rules)?,
            Held::Sim(sim) => sim[0].reset(&track, rules)?,
        }
        Ok(Self { inner, track, lines: lines.inner })
    }

    pub fn duplicate(&self) -> Result<Self> {
        let mut copy =
            Self { inner: Held::empty(self.inner.kind()), track: self.track.clone(), lines: Vec::new() };
        copy.copy(self).map(|()| copy)
    }

    pub fn copy(&mut self, source: &Self) -> Result<()> {
        match (&mut self.inner, &source.inner) {
            (Held::Race(race), Held::Race(source)) => race[0].clone_from(&source[0]),
            (Held::Field(field), Held::Field(source)) => field[0].clone_from(&source[0]),
            (Held::Sim(sim), Held::Sim(source)) => sim[0].clone_from(&source[0]),
            _ => return Err(other_kind()),
        }
        self.track.clone_from(&source.track);
        self.lines.clone_from(&source.lines);
        Ok(())
    }

    pub fn race_rules(&self) -> Result<Wire> {
        Ok(encode(&self.inner.race()?.rules()))
    }

    pub fn race_gap(&self, racers: &[f64]) -> Result<Wire> {
        let (race, [ahead, behind]) = (self.inner.race()?, decode(racers));
        known(race, ahead).and(known(race, behind))?;
        let untimed = || Refusal::new("race", &"in qualifying a gap takes a time from each racer");
        Ok(encode(&race.gap(ahead, behind).ok_or_else(untimed)?))
    }

    pub fn race_fastest_lap(&self) -> Result<Wire> {
        Ok(encode(
            &self.inner.race()?.fastest_lap().map(|(racer, lap_time)| told::FastestLap { racer, lap_time }),
        ))
    }

    pub fn race_enter(&mut self, entry: &[f64]) -> Result<usize> {
        Ok(self.inner.race_mut()?.enter(&self.track, decode::<given::Entry>(entry))?.index())
    }

    pub fn race_step(&mut self, positions: &[f32], options: &[f64]) -> Result<Wire> {
        let reader = reader!(options);
        let (race, options) = (self.inner.race_mut()?, reader.take::<given::StepOptions<'_>>());
        options.teleported.iter().chain(options.absent).try_for_each(|&racer| known(race, racer))?;
        let position = |(index, numbers): (usize, &[f32])| {
            let racer = RacerId::new(index);
            let at = numbers.first_chunk().copied().filter(|_| !options.absent.contains(&racer));
            given::Position {
                at,
                height: numbers.get(2).copied(),
                teleported: options.teleported.contains(&racer),
            }
            .into()
        };
        let positions: Vec<Position> =
            positions.chunks_exact(2 + usize::from(options.heights)).enumerate().map(position).collect();
        let mut events = Vec::new();
        race.step(&self.track, &positions, |event| events.push(event))?;
        Ok(encode(&events))
    }

    /// A sim takes a vehicle.
    pub fn field_enter(
        &mut self,
        driver: &Driver,
        placing: &[f64],
        vehicle: Option<Vehicle>,
    ) -> Result<usize> {
        let (mut contender, given::Placing { pose, lines, player }) =
            (Contender::new(driver.inner.clone()), decode(placing));
        if let Some(pose) = pose {
            contender = contender.pose(pose);
        }
        if let Some([start, end]) = lines {
            contender = contender.lines(start..end);
        }
        let contender = if player { contender.player() } else { contender };
        let racer = match vehicle {
            Some(vehicle) => {
                self.inner.sim_mut()?.enter(&self.track, Entrant::of(vehicle.inner, contender))?
            }
            None => self.inner.field_mut()?.enter(&self.track, contender)?,
        };
        Ok(racer.index())
    }

    pub fn field_step(&mut self, arguments: &[f64]) -> Result<Wire> {
        let reader = reader!(arguments);
        let (conditions, props, mut events) =
            (reader.take::<&[Option<Condition>]>(), reader.take(), Vec::new());
        let conditions: Vec<_> = conditions.iter().map(|it| it.unwrap_or(Condition::absent())).collect();
        self.inner
            .field_mut()?
            .step(&self.track, &self.lines, &conditions, props, |event| events.push(event))?;
        Ok(encode(&events))
    }

    pub fn field_set_driver(&mut self, racer: usize, driver: &Driver) -> Result<()> {
        let (field, racer) = (self.inner.field_mut()?, RacerId::new(racer));
        known(field.race(), racer)?;
        field.driver_mut(racer).unwrap_throw().clone_from(&driver.inner);
        Ok(())
    }

    pub fn sim_vehicle(&self, racer: usize) -> Result<Wire> {
        let (sim, racer) = (self.inner.sim()?, RacerId::new(racer));
        known(sim.race(), racer)?;
        let it = sim.vehicle(racer).unwrap_throw();
        Ok(encode(&told::VehicleState {
            kind: it.kind(),
            size: it.size(),
            motion: it.motion(),
            steering: it.steering(),
        }))
    }

    pub fn sim_set_ground(&mut self, racer: usize, ground: &[f64]) -> Result<()> {
        Ok(self
            .inner
            .sim_mut()?
            .set_ground(RacerId::new(racer), decode::<given::Ground>(ground).checked()?)?)
    }
}

/// Gives them back with a time limit, where a lap time is given.
#[wasm_bindgen]
pub fn checked_rules(rules: &[f64], slowest_lap: Option<f64>) -> Result<Wire> {
    let rules: Rules = decode(rules);
    let rules = slowest_lap.map_or(rules, |lap| rules.generous_time_limit(lap));
    Ok(rules.validate().map(|()| encode(&rules))?)
}

#[wasm_bindgen]
pub fn format_time(seconds: f64) -> String {
    text(&Time::from_seconds(seconds))
}

#[wasm_bindgen]
pub struct Resampler {
    pub(super) inner: chicane::Resampler,
}

#[wasm_bindgen]
impl Resampler {
    pub fn create(tick_rate: u32) -> Result<Self> {
        Ok(Self { inner: chicane::Resampler::new(tick_rate)? })
    }

    pub fn push(&mut self, seconds: f64, position: &[f64]) -> Result<()> {
        Ok(self.inner.push(seconds, decode::<Position>(position))?)
    }
}
