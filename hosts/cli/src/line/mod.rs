//! `chicane line`.

mod drawing;
mod recorded;

use std::path::PathBuf;

use anyhow::{Context, Result};
use chicane::{Handling, Line, MAX_COORDINATE, OptimiserPlan, Time, VehicleKind};
use chicane_files::{LineFile, OutputFile, TrackFile};

use crate::flags::{keep_apart, within};
use crate::input::InputFlags;
use crate::{Command, console};

/// Optimise a racing line, or calibrate one from recorded laps
#[derive(clap::Args)]
pub struct MakeLine {
    /// Track JSON, a circuit CSV, a Tiled map, an SVG, a picture, a robot's map, GeoJSON or GPX
    track: PathBuf,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "LINE.csv")]
    output: Option<PathBuf>,
    /// Draw the line, coloured by speed, over a speed trace
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// The vehicle that is to drive it
    #[arg(long, default_value = "sport", value_parser = crate::vehicle::parser())]
    vehicle: VehicleKind,
    /// Write a short list of waypoints to edit, in place of every point
    #[arg(long)]
    sparse: bool,
    #[command(flatten)]
    optimising: Optimising,
    #[command(flatten)]
    calibrating: Calibrating,
    #[command(flatten)]
    input: InputFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Optimising")]
#[group(conflicts_with = "from")]
struct Optimising {
    /// Metres between the vehicle's side and the road's edge [default: by how much it slides]
    #[arg(long, value_name = "M", value_parser = within(0.0..=f64::from(MAX_COORDINATE)))]
    margin: Option<f64>,
    /// From -1, for the outer half of every corner, to 1, for the inner half [default: 0, all of the road]
    #[arg(long, value_name = "X", allow_negative_numbers = true, value_parser = within(-1.0f32..=1.0))]
    side: Option<f32>,
    /// Take this branch of the track, counted from 0
    #[arg(long, value_name = "N")]
    branch: Option<usize>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Calibrating")]
struct Calibrating {
    /// Copy the laps in this trace
    #[arg(long, value_name = "TRACE")]
    from: Option<PathBuf>,
    /// Whose laps to copy [default: whoever drove the quickest]
    #[arg(long, value_name = "NAME", requires = "from")]
    racer: Option<String>,
    /// Ticks a second of the trace's `tick` column, where it does not say
    #[arg(long, value_name = "HZ", default_value_t = 60.0, value_parser = within(0.001..=1e9), requires = "from")]
    tick_rate: f64,
}

impl Command for MakeLine {
    fn vet(&self) -> Result<()> {
        let outputs = [("--output", self.output.as_deref()), ("--svg", self.svg.as_deref())];
        keep_apart(
            &outputs,
            &[("the track", Some(&self.track)), ("the trace", self.calibrating.from.as_deref())],
        )
    }

    fn run(&self) -> Result<()> {
        let file = self.input.track(&self.track)?;
        self.input.warn_of_faults(&self.track, &file, Some(self.vehicle))?;
        let output = self.output.as_ref().map(OutputFile::create).transpose()?;
        let picture = self.svg.as_ref().map(OutputFile::create).transpose()?;

        let line = self.line(&file, &self.vehicle.handling())?;
        let summary = self.summary(&line);
        console::tell(format_args!("{summary}"));
        if let Some(picture) = picture {
            picture.commit_with(drawing::draw(&file, &line, &summary))?;
        }
        let csv = self.table(&line).to_csv(&self.input.options());
        match output {
            Some(output) => Ok(output.commit_with(csv)?),
            None => console::print(&csv),
        }
    }
}

impl MakeLine {
    fn line(&self, file: &TrackFile, handling: &Handling) -> Result<Line<Vec<u32>>> {
        let Calibrating { from: Some(path), racer, tick_rate } = &self.calibrating else {
            let line = self.optimising.plan().build(&file.track, handling, |words| vec![0; words]);
            return line.with_context(|| self.track.display().to_string());
        };
        let trace = self.input.trace(path, *tick_rate, file)?;
        recorded::copy(&file.track, handling, &trace, racer.as_deref())
            .with_context(|| path.display().to_string())
    }

    fn summary(&self, line: &Line<Vec<u32>>) -> String {
        let run = if line.is_closed() { "a flying lap" } else { "from rest" };
        let origin = if self.calibrating.from.is_some() { "copied" } else { self.vehicle.name() };
        format!("{origin}: {:.0} m, {} {run}", line.length(), Time::from_seconds(line.lap_time()))
    }

    fn table(&self, line: &Line<Vec<u32>>) -> LineFile {
        if self.sparse {
            let waypoints = line.waypoints(0.5 * line.handling().width);
            LineFile::new(waypoints.map(|waypoint| (waypoint.at, waypoint.speed.unwrap_or(0.0))))
        } else {
            LineFile::new(line.points().map(|point| (point.at, point.speed)))
        }
    }
}

impl Optimising {
    fn plan(&self) -> OptimiserPlan<'static> {
        let plan = OptimiserPlan::new().side(self.side.unwrap_or(0.0));
        let plan = self.margin.map_or(plan, |margin| plan.margin(margin as f32));
        self.branch.map_or(plan, |branch| plan.branch(branch))
    }
}
