//! Tracks, lines, traces and results for [`chicane`], from the files that people have.
#![forbid(unsafe_code)]

mod clock;
mod earth;
mod error;
mod kind;
mod line;
mod options;
mod output;
mod painted;
mod picture;
mod results;
mod source;
mod statistics;
mod svg;
mod table;
mod text;
mod tiled;
mod trace;
mod track;

pub use earth::Origin;
pub use error::Error;
pub use line::LineFile;
pub use options::ReadOptions;
pub use output::OutputFile;
pub use painted::MAX_MASK_PIXELS;
pub use picture::Backdrop;
pub use results::ResultsFile;
pub use source::{MAX_TRACE_BYTES, MAX_TRACK_BYTES};
pub use text::{plain, plain_json};
pub use trace::{MAX_TRACE_SECONDS, RacerPath, Sample, TraceFile, TraceWriter};
pub use track::TrackFile;
