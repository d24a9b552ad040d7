//! `chicane convert`.

use std::path::PathBuf;

use anyhow::Result;
use chicane_files::{OutputFile, TrackFile};

use crate::flags::keep_apart;
use crate::input::InputFlags;
use crate::{Command, console};

/// Write any readable track as track JSON, derived gates included
#[derive(clap::Args)]
pub struct Convert {
    /// Track JSON, a circuit CSV, a Tiled map, an SVG, a picture, a robot's map, GeoJSON or GPX
    track: PathBuf,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "TRACK.json")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: InputFlags,
}

impl Command for Convert {
    fn vet(&self) -> Result<()> {
        let apart = keep_apart(&[("--output", self.output.as_deref())], &[("the track", Some(&self.track))]);
        apart.or_else(|why| if TrackFile::is_json(&self.track) { Ok(()) } else { Err(why) })
    }

    fn run(&self) -> Result<()> {
        let json = self.input.track(&self.track)?.to_json();
        match &self.output {
            Some(path) => Ok(OutputFile::create(path)?.commit_with(json)?),
            None => console::print(&json),
        }
    }
}
