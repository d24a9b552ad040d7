//! The referee.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use chicane::{Entry, MAX_RACERS, Position, RaceError, RacerId, Report, Rules, Time};
use wasm_bindgen::prelude::*;

use super::events::gather;
use super::resampler::Resampler;
use super::track::Track;
use crate::refusal::{Result, text};
use crate::storage::{Words, saved};
use crate::wire::{List, Reader, Take, Wire, decode, encode};

#[wasm_bindgen]
pub struct Race {
    race: Box<chicane::Race<MAX_RACERS>>,
    track: chicane::Track<Words>,
}

#[wasm_bindgen]
impl Race {
    pub fn create(track: &Track, rules: &[f64]) -> Result<Self> {
        Ok(Self { race: Box::new(chicane::Race::new(&track.0, decode(rules))?), track: track.0.clone() })
    }

    pub fn enter(&mut self, entry: &[f64]) -> Result<usize> {
        Ok(self.race.enter(&self.track, decode::<Entry>(entry))?.index())
    }

    /// `marks` has whether there are heights, the racers that teleported, and those that are absent.
    pub fn step(&mut self, positions: &[f32], marks: &[f64]) -> Result<Wire> {
        let marks = &mut Reader::new(marks);
        let (stride, teleported, absent) = (2 + marks.take::<usize>(), marks.take(), marks.take());
        let mut positions: Vec<_> = positions.chunks_exact(stride).map(position).collect();
        mark(&mut positions, teleported, Position::teleported)?;
        mark(&mut positions, absent, |_| Position::absent())?;
        gather(|sink| self.race.step(&self.track, &positions, sink))
    }

    pub fn step_reports(&mut self, reports: &[f64]) -> Result<Wire> {
        gather(|sink| self.race.step_reports(&self.track, &decode::<Vec<Report>>(reports), sink))
    }

    pub fn retire(&mut self, racer: usize) -> Result<Wire> {
        gather(|sink| self.race.retire(&self.track, RacerId::new(racer), sink))
    }

    pub fn add_penalty(&mut self, racer: usize, seconds: f64) -> Result<()> {
        Ok(self.race.add_penalty(RacerId::new(racer), seconds)?)
    }

    pub fn invalidate_lap(&mut self, racer: usize) -> Result<()> {
        Ok(self.race.invalidate_lap(RacerId::new(racer))?)
    }

    pub fn end_early(&mut self) -> Result<Wire> {
        gather(|sink| self.race.end_early(&self.track, sink))
    }

    pub fn resampler(&self) -> Resampler {
        Resampler(self.race.resampler())
    }

    pub fn ask(&self, question: Question, racer: usize, other: usize) -> Result<Wire> {
        answer(&self.race, &self.track, question, racer, other)
    }

    pub fn hash(&self) -> u64 {
        self.race.hash()
    }

    pub fn save(&self) -> Result<Vec<u8>> {
        saved(self.race.saved_size(), &|bytes| self.race.save(bytes))
    }

    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        Ok(self.race.load(&self.track, bytes)?)
    }

    pub fn duplicate(&self) -> Self {
        Self { race: self.race.clone(), track: self.track.clone() }
    }

    pub fn copy(&mut self, source: &Self) {
        self.race.clone_from(&source.race);
        self.track.clone_from(&source.track);
    }
}

/// What can be read from a race, be it on its own, in a field or in a sim.
#[wasm_bindgen]
pub enum Question {
    Summary,
    Order,
    Status,
    Standing,
    Timing,
    Gap,
    HasCollected,
    Spot,
    RespawnPose,
    Rules,
    FastestLap,
    Progress,
    LapProgress,
    Estimate,
}

pub fn answer(
    race: &chicane::Race<MAX_RACERS>,
    track: &chicane::Track<Words>,
    question: Question,
    racer: usize,
    other: usize,
) -> Result<Wire> {
    let (racer, rival, mut answer) = (RacerId::new(racer), RacerId::new(other), Wire::new());
    let (wire, status) = (&mut answer, known(racer, race.status(racer)));
    match question {
        Question::Summary => {
            put!(wire, race.field(), race.time(), race.ticks() as f64, race.tick_rate());
            put!(wire, race.flag_is_out(), race.is_over());
        }
        Question::Order => put!(wire, List(race.order())),
        Question::Status => put!(wire, status?),
        Question::Standing => put!(wire, known(racer, race.standing(racer))?),
        Question::Timing => put!(wire, known(racer, race.timing(racer))?),
        Question::Gap => {
            put!(wire, status.and(known(rival, race.status(rival))).map(|_| race.gap(racer, rival))?)
        }
        Question::HasCollected => put!(wire, status.map(|_| race.has_collected(racer, other))?),
        Question::Spot => put!(wire, status.map(|_| race.spot(track, racer))?),
        Question::RespawnPose => put!(wire, status.map(|_| race.respawn_pose(track, racer))?),
        Question::Rules => put!(wire, race.rules()),
        Question::FastestLap => race.fastest_lap().map_or((), |(racer, lap)| put!(wire, racer, lap)),
        Question::Progress => put!(wire, known(racer, race.progress(racer))?),
        Question::LapProgress => put!(wire, known(racer, race.lap_progress(racer))?),
        Question::Estimate => put!(wire, status.map(|_| race.estimate(racer))?),
    }
    Ok(answer)
}

/// The library has no answer about a racer that was never entered. An error keeps null out of JavaScript's types.
pub fn known<T>(racer: RacerId, answer: Option<T>) -> core::result::Result<T, RaceError> {
    answer.ok_or(RaceError::UnknownRacer(racer))
}

/// Gives them back with a time limit, where a lap time is given.
#[wasm_bindgen]
pub fn checked_rules(rules: &[f64], slowest_lap: &[f64]) -> Result<Wire> {
    let rules: Rules = decode(rules);
    let rules = decode::<Option<f64>>(slowest_lap).map_or(rules, |lap| rules.generous_time_limit(lap));
    Ok(rules.validate().map(|()| encode(&rules))?)
}

#[wasm_bindgen]
pub fn format_time(seconds: f64) -> String {
    text(&Time::from_seconds(seconds))
}

fn position(numbers: &[f32]) -> Position {
    match *numbers {
        [x, y] => Position::new([x, y]),
        [x, y, height] => Position::new([x, y]).height(height),
        _ => Position::absent(),
    }
}

fn mark(positions: &mut [Position], racers: Vec<RacerId>, change: fn(Position) -> Position) -> Result<()> {
    for racer in racers {
        let position = known(racer, positions.get_mut(racer.index()))?;
        *position = change(*position);
    }
    Ok(())
}

impl Take for Entry {
    fn take(reader: &mut Reader<'_>) -> Self {
        let mut entry = match (reader.take::<Option<[f32; 2]>>(), reader.take()) {
            (Some(at), Some(height)) => Self::at(Position::new(at).height(height)),
            (Some(at), None) => Self::at(at),
            (None, _) => Self::new(),
        };
        apply!(reader, entry: before_gate, radius);
        entry
    }
}

impl Take for Report {
    fn take(reader: &mut Reader<'_>) -> Self {
        let mut report = Self::new(reader.take(), reader.take());
        apply!(reader, report: fraction);
        if reader.take::<Option<bool>>() == Some(true) { report.backward() } else { report }
    }
}
