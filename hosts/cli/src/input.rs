//! The flags that say how files are read, which every command has.

use std::path::Path;

use anyhow::Result;
use chicane_files::{LineFile, ReadOptions, TraceFile, TrackFile};

use crate::console;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading files")]
pub struct InputFlags {
    /// Metres for each unit of the input files, their speeds and radii included
    #[arg(long, value_name = "M", default_value_t = 1.0, value_parser = positive)]
    scale: f64,
    /// The Tiled layers that hold the gates, in order [default: found by name]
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
    #[arg(long, value_name = "W", value_parser = positive)]
    width: Option<f64>,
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
        options.width = self.width;
        options.closed = (self.open || self.closed).then_some(self.closed);
        options.sectors.clone_from(&self.sectors);
        options.reverse(self.reverse)
    }

    pub fn track(&self, path: &Path) -> Result<TrackFile> {
        Ok(TrackFile::read(path, &self.options()).inspect(|file| warn(path, &file.warnings))?)
    }

    pub fn line(&self, path: &Path) -> Result<LineFile> {
        Ok(LineFile::read(path, &self.options()).inspect(|file| warn(path, &file.warnings))?)
    }

    pub fn trace(&self, path: &Path, tick_rate: f64) -> Result<TraceFile> {
        Ok(TraceFile::read(path, tick_rate, &self.options()).inspect(|file| warn(path, &file.warnings))?)
    }
}

fn warn(path: &Path, warnings: &[String]) {
    for warning in warnings {
        console::tell(format_args!("warning: {}: {warning}", path.display()));
    }
}

/// Parses a flag that must be above 0.
pub fn positive(text: &str) -> Result<f64, &'static str> {
    not_negative(text).ok().filter(|&number| number > 0.0).ok_or("expected a number above 0")
}

/// Parses a flag that must be 0 or more.
pub fn not_negative(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|number| (0.0..=f64::MAX).contains(number)).ok_or("expected a number, 0 or more")
}
