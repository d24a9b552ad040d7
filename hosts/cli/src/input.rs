//! The flags that say how files are read, which every command has.

use std::path::Path;

use anyhow::Result;
use chicane::{Concern, Finding, Severity, VehicleKind, check_track};
use chicane_files::{LineFile, ReadOptions, TraceFile, TrackFile};

use crate::console;
use crate::flags::within;

/// The most faults that a command other than `check` lists.
const MAX_FAULTS: usize = 3;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading files")]
pub struct InputFlags {
    /// Metres for each unit of the input files, their speeds and radii included
    #[arg(long, value_name = "M", default_value_t = 1.0, value_parser = within(1e-9..=1e9))]
    scale: f64,
    /// The Tiled layers that hold the gates, in order, or `none` to derive them [default: found by name]
    #[arg(long, value_name = "LAYER,...", value_delimiter = ',')]
    gates: Vec<String>,
    /// The Tiled layer that holds the waypoints, or `none` [default: found by name]
    #[arg(long, value_name = "LAYER")]
    waypoints: Option<String>,
    /// The Tiled layers that hold the obstacles, or `none` [default: found by name]
    #[arg(long, value_name = "LAYER,...", value_delimiter = ',')]
    obstacles: Option<Vec<String>>,
    /// What orders a Tiled map's gates: a property, or `name`, or `file` [default: whichever has numbers]
    #[arg(long, value_name = "BY")]
    order: Option<String>,
    /// The road's width in the file's units, where only points give its course
    #[arg(long, value_name = "W", value_parser = within(1e-9..=1e9))]
    width: Option<f64>,
    /// The road: a path, a line or a tile layer by name; in a picture, a colour, a point X,Y, `light`, `dark` or `clear`
    #[arg(long, value_name = "NAME")]
    road: Option<String>,
    /// Where such a road starts, in the file's units or as LATITUDE,LONGITUDE [default: its start line, or a guess]
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    start: Option<[f32; 2]>,
    /// Which way racers leave that start: up, down, left, right, or degrees clockwise from the right
    #[arg(long, value_name = "WAY", value_parser = heading, allow_hyphen_values = true)]
    heading: Option<[f32; 2]>,
    /// The course ends at its last gate
    #[arg(long, conflicts_with = "closed")]
    open: bool,
    /// The course is a circuit
    #[arg(long)]
    closed: bool,
    /// Turn the track round
    #[arg(long)]
    reverse: bool,
    /// The gates that end sectors; the finish line ends the last [default: the track's]
    #[arg(long, value_name = "GATE,...", value_delimiter = ',')]
    sectors: Option<Vec<usize>>,
}

impl InputFlags {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default().scale(self.scale).gates(&self.gates);
        options.waypoints.clone_from(&self.waypoints);
        options.obstacles.clone_from(&self.obstacles);
        options.order.clone_from(&self.order);
        options.road.clone_from(&self.road);
        (options.width, options.start, options.heading) = (self.width, self.start, self.heading);
        options.closed = (self.open || self.closed).then_some(self.closed);
        options.sectors.clone_from(&self.sectors);
        options.reverse(self.reverse)
    }

    pub fn track(&self, path: &Path) -> Result<TrackFile> {
        Ok(TrackFile::read(path, &self.options()).inspect(|file| warn(path, &file.warnings))?)
    }

    /// Warns of what `check` would call a fault. With no vehicle, only what misleads the referee counts.
    pub fn warn_of_faults(&self, path: &Path, file: &TrackFile, vehicle: Option<VehicleKind>) -> Result<()> {
        let mut faults = Vec::new();
        check_track(&file.track, &vehicle.unwrap_or_default().handling(), |finding| {
            let counts = match finding.concern {
                Concern::CoarseCoordinates { .. } => true,
                Concern::ShortGate { .. } | Concern::CrossedGates { .. } | Concern::BackwardGate { .. } => {
                    finding.severity == Severity::Fault
                }
                _ => finding.severity == Severity::Fault && vehicle.is_some(),
            };
            faults.extend(counts.then_some(finding));
        })?;
        let mut warnings: Vec<_> =
            faults.iter().take(MAX_FAULTS).map(|&fault| self.in_file(fault).to_string()).collect();
        let more = faults.len() - warnings.len();
        warnings.extend((more > 0).then(|| format!("and {more} more faults: see `chicane check`")));
        warn(path, &warnings);
        Ok(())
    }

    /// With its places as the designer's editor shows them.
    pub fn in_file(&self, mut finding: Finding) -> Finding {
        let unscaled = |at: [f32; 2]| at.map(|metres| (f64::from(metres) / self.scale) as f32);
        (finding.at, finding.to) = (unscaled(finding.at), finding.to.map(unscaled));
        finding
    }

    pub fn line(&self, path: &Path, track: &TrackFile) -> Result<LineFile> {
        Ok(LineFile::read(path, &self.options().origin(track.origin))
            .inspect(|file| warn(path, &file.warnings))?)
    }

    pub fn trace(&self, path: &Path, tick_rate: f64, track: &TrackFile) -> Result<TraceFile> {
        let mut trace = TraceFile::read(path, tick_rate, &self.options().origin(track.origin))?;
        trace.find_height_axis(&track.track);
        warn(path, &trace.warnings);
        Ok(trace)
    }
}

fn warn(path: &Path, warnings: &[String]) {
    for warning in warnings {
        console::tell(format_args!("warning: {}: {warning}", path.display()));
    }
}

fn point(text: &str) -> Result<[f32; 2], &'static str> {
    let number = |text: &str| text.trim().parse().ok().filter(|number: &f32| number.is_finite());
    let point = text.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]));
    point.ok_or("expected a point such as 120,45")
}

fn heading(text: &str) -> Result<[f32; 2], &'static str> {
    let heading = ReadOptions::parse_heading(text).filter(|&heading| heading != [0.0; 2]);
    heading.ok_or("expected up, down, left, right, degrees clockwise from the right, or a vector such as 1,0")
}
