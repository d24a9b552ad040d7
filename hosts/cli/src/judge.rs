//! `chicane judge`.

use std::path::PathBuf;
use std::slice;

use anyhow::{Context, Result, anyhow, ensure};
use chicane::{Entry, MAX_COORDINATE, MAX_RACERS, Position, Race, RaceError, Resampler, Rules};
use chicane_files::{RacerPath, Sample, TraceFile, TrackFile};

use crate::Command;
use crate::control::{ControlFlags, Officials};
use crate::flags::{keep_apart, within};
use crate::input::InputFlags;
use crate::report::{Report, ReportFlags};
use crate::rules::{RuleFlags, can_end_early};

/// The most ticks times racers. A trace of a few rows could ask for hours of work; 24 hours of 60 cars is a third of this.
const MAX_WORK: f64 = 1e9;

/// Referee positions that were recorded anywhere
#[derive(clap::Args)]
pub struct Judge {
    /// Track JSON, a circuit CSV, a Tiled map, an SVG, a picture, a robot's map, GeoJSON or GPX
    track: PathBuf,
    /// A CSV with the columns racer, x, y, and tick or time; or a log in latitude and longitude: CSV, GPX or GeoJSON
    trace: PathBuf,
    /// Every racer's radius, in metres
    #[arg(long, value_name = "R", default_value_t = 0.0, value_parser = within(0.0..=f64::from(MAX_COORDINATE)))]
    radius: f64,
    #[command(flatten)]
    report: ReportFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    control: ControlFlags,
    #[command(flatten)]
    input: InputFlags,
}

impl Command for Judge {
    fn vet(&self) -> Result<()> {
        self.control.vet(self.rules.rules())?;
        keep_apart(
            &[self.report.picture()],
            &[("the track", Some(&self.track)), ("the trace", Some(&self.trace))],
        )
    }

    fn run(&self) -> Result<()> {
        let file = self.input.track(&self.track)?;
        self.input.warn_of_faults(&self.track, &file, None)?;
        let rules = self.control.with_countdown(self.rules.rules());
        let trace = self.input.trace(&self.trace, rules.tick_rate.into(), &file)?;
        let stated = trace.tick_rate.map(|rate| rate.ceil() as u32);
        let rules = rules.tick_rate(self.rules.tick_rate.or(stated).unwrap_or(rules.tick_rate));
        // This way it is never on the stack.
        let race = &mut vec![Race::<MAX_RACERS>::EMPTY][0];
        race.reset(&file.track, rules)?;
        let mut report =
            self.report.start(&file, trace.racers.iter().map(|racer| racer.name.clone()).collect())?;
        let officials = self
            .replay(&file, &trace, race, &mut report)
            .with_context(|| self.trace.display().to_string())?;
        report.finish(race, &officials, race.hash())
    }
}

impl Judge {
    /// Steps the race until it is over, or the trace is.
    fn replay(
        &self,
        file: &TrackFile,
        trace: &TraceFile,
        race: &mut Race<MAX_RACERS>,
        report: &mut Report,
    ) -> Result<Officials> {
        let tick_rate = race.rules().tick_rate;
        let (track, ticks) = (&file.track, self.last_tick(trace, race.rules())?);
        let (radius, last_needed) = (self.radius as f32, self.rules.last_needed(report.names())?);
        let (mut players, mut positions) = (Vec::new(), Vec::new());
        for path in &trace.racers {
            let (resampler, top_speed) = (Resampler::new(tick_rate)?, top_speed(&path.samples));
            let mut player = Player { samples: path.samples.iter(), resampler, top_speed };
            let position = player.next_tick(file)?;
            race.enter(track, Entry::at(position).radius(radius)).map_err(|why| refused(path, why))?;
            players.push(player);
            positions.push(position);
        }
        // A trace does not say how fast its safety car went.
        let mut officials = self.control.start(track, race, MAX_COORDINATE)?;
        loop {
            if let Some(control) = officials.at(track, race.time())? {
                control.watch(race, track, |event| report.event(&event))?;
            }
            for (racer, position) in positions.iter().enumerate() {
                report.position(racer, position.at().unwrap_or_default(), position.is_teleport());
            }
            if race.is_over() || race.ticks() >= ticks {
                return Ok(officials);
            }
            for (player, position) in players.iter_mut().zip(&mut positions) {
                *position = player.next_tick(file)?;
            }
            race.step(track, &positions, |event| report.event(&event))?;
            if can_end_early(race, last_needed) {
                race.end_early(track, |event| report.event(&event))?;
            }
        }
    }

    fn last_tick(&self, trace: &TraceFile, Rules { tick_rate, countdown, .. }: Rules) -> Result<u64> {
        let end = trace
            .racers
            .iter()
            .filter_map(|racer| racer.samples.last())
            .map(|sample| sample.time)
            .fold(0.0, f64::max);
        let limit = self.rules.time_limit.filter(|_| !self.control.has_lap_before_start());
        let end = limit.map_or(end, |limit| end.min(limit + countdown.seconds()));
        // A whole tick stays whole, though it has been divided by the rate and multiplied again.
        let (ticks, racers) = ((end * f64::from(tick_rate) - 1e-6).ceil(), trace.racers.len());
        ensure!(racers <= MAX_RACERS, "there are {racers} racers, and the limit is {MAX_RACERS}");
        ensure!(
            ticks * racers as f64 <= MAX_WORK,
            "{ticks} ticks for each of {racers} racer(s) is over the limit of {MAX_WORK} in all: lower --tick-rate"
        );
        Ok(ticks as u64)
    }
}

fn refused(path: &RacerPath, why: RaceError) -> anyhow::Error {
    let (line, name) = (path.samples[0].line, &path.name);
    match why {
        RaceError::PastFinish(_) => anyhow!("line {line}: racer \"{name}\" starts past the finish"),
        other => anyhow!("line {line}: racer \"{name}\" cannot enter: {other}"),
    }
}

/// The most that a racer shows over a second or more, which evens out noisy times.
fn top_speed(samples: &[Sample]) -> f32 {
    let (mut top_speed, mut from) = (0.0f32, &samples[0]);
    for sample in samples {
        let seconds = (sample.time - from.time) as f32;
        if !sample.teleport && seconds >= 1.0 {
            let ([x, y], [from_x, from_y]) = (sample.at, from.at);
            let climb = sample.z.zip(from.z).map_or(0.0, |(z, from_z)| z - from_z);
            let squares = [x - from_x, y - from_y, climb].map(|way| way * way);
            top_speed = top_speed.max(squares.iter().sum::<f32>().sqrt() / seconds);
        }
        if sample.teleport || seconds >= 1.0 {
            from = sample;
        }
    }
    top_speed
}

/// Plays one racer's samples back, a tick at a time.
struct Player<'a> {
    samples: slice::Iter<'a, Sample>,
    resampler: Resampler,
    top_speed: f32,
}

impl Player<'_> {
    fn next_tick(&mut self, file: &TrackFile) -> Result<Position> {
        while !self.resampler.is_ready()
            && let Some(sample) = self.samples.next()
        {
            let position = sample.z.into_iter().fold(Position::new(sample.at), Position::height);
            let position = if sample.teleport { position.teleported() } else { position };
            self.resampler.push(sample.time, position).with_context(|| format!("line {}", sample.line))?;
        }
        Ok(self.resampler.next_tick_on(&file.track, self.top_speed))
    }
}
