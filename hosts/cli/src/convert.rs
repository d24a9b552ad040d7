//! `chicane convert`.

use std::path::PathBuf;

use anyhow::Result;
use chicane_files::OutputFile;

use crate::console;
use crate::input::InputFlags;

/// Write any readable track as track JSON, derived gates included
#[derive(clap::Args)]
pub struct Convert {
    /// Track JSON, a circuit CSV or a Tiled map
    track: PathBuf,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "TRACK.json")]
    output: Option<PathBuf>,
    #[command(flatten)]
    input: InputFlags,
}

impl Convert {
    pub fn run(&self) -> Result<()> {
        let json = self.input.track(&self.track)?.to_json();
        match &self.output {
            Some(path) => Ok(OutputFile::create(path)?.commit_with(json)?),
            None => console::print(&json),
        }
    }
}
