//! The lines that a race is driven on: a set for each kind of vehicle in it.

use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result};
use chicane::{Handling, Line, LineError, LinePlan, OptimiserPlan, Track, VehicleKind, Waypoint};
use chicane_files::{LineFile, TrackFile};

use crate::flags::within;
use crate::input::InputFlags;

#[derive(clap::Args)]
#[command(next_help_heading = "Lines")]
pub struct LineFlags {
    /// Follow this line CSV [default: the track's waypoints; with none, an optimised line]
    #[arg(long, value_name = "FILE")]
    pub line: Option<PathBuf>,
    /// More lines to choose from on each lap, each from -1 (the outside of corners) to 1 (the inside)
    #[arg(long, value_name = "X,...", value_delimiter = ',', allow_hyphen_values = true)]
    #[arg(value_parser = within(-1.0f32..=1.0))]
    sides: Vec<f32>,
}

pub struct Lines {
    pub all: Vec<Line<Vec<u32>>>,
    sets: Vec<(VehicleKind, Range<usize>)>,
}

impl Lines {
    /// Where in `all` the lines for a vehicle are.
    pub fn of(&self, vehicle: VehicleKind) -> Range<usize> {
        self.sets.iter().find(|(kind, _)| *kind == vehicle).map(|(_, set)| set.clone()).unwrap_or_default()
    }

    pub fn slowest_lap(&self) -> f64 {
        self.all.iter().map(Line::lap_time).fold(0.0, f64::max)
    }
}

impl LineFlags {
    pub fn build(
        &self,
        file: &TrackFile,
        vehicles: impl Iterator<Item = VehicleKind>,
        input: &InputFlags,
    ) -> Result<Lines> {
        let track = &file.track;
        let given = self
            .line
            .as_ref()
            .map(|path| anyhow::Ok((path, waypoints(&input.line(path, file)?))))
            .transpose()?;
        let mut lines = Lines { all: Vec::new(), sets: Vec::new() };
        for vehicle in vehicles {
            if !lines.of(vehicle).is_empty() {
                continue;
            }
            let (handling, start) = (vehicle.handling(), lines.all.len());
            match &given {
                Some((path, points)) => {
                    let line = follow(LinePlan::points(points), track, &handling);
                    lines.all.push(line.with_context(|| path.display().to_string())?);
                }
                None => {
                    let own: Result<Vec<_>, _> = Line::for_track(track, &handling, |words| vec![0; words]);
                    lines.all.extend(own.context("the track gives no line to drive")?);
                }
            }
            for &side in &self.sides {
                lines
                    .all
                    .push(optimise(OptimiserPlan::new().side(side), track, &handling).context("--sides")?);
            }
            lines.sets.push((vehicle, start..lines.all.len()));
        }
        Ok(lines)
    }
}

fn follow(plan: LinePlan, track: &Track<Vec<u32>>, handling: &Handling) -> Result<Line<Vec<u32>>, LineError> {
    plan.build(track, handling, vec![0; plan.words(track, handling)])
}

fn optimise(
    plan: OptimiserPlan,
    track: &Track<Vec<u32>>,
    handling: &Handling,
) -> Result<Line<Vec<u32>>, LineError> {
    plan.build(track, handling, |words| vec![0; words])
}

fn waypoints(file: &LineFile) -> Vec<Waypoint> {
    let mut waypoints: Vec<_> = file.points.iter().copied().map(Waypoint::new).collect();
    for (waypoint, &speed) in waypoints.iter_mut().zip(file.speeds.iter().flatten()) {
        waypoint.speed = Some(speed);
    }
    waypoints
}
