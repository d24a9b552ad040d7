//! The readers and writers, through their public API.

mod drawings;
mod inheritance;
mod json;
mod maps;
mod masks;
mod output;
mod parked;
mod pictures;
mod places;
mod tables;
mod tiled_files;
mod traces;

use std::path::{Path, PathBuf};

use chicane_files::{ReadOptions, TrackFile};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn track(text: impl AsRef<[u8]>) -> TrackFile {
    TrackFile::parse(text.as_ref(), &ReadOptions::default()).unwrap()
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    TrackFile::parse(text.as_ref(), &ReadOptions::default()).unwrap_err().to_string()
}

#[track_caller]
fn assert_says(message: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| message.contains(part)), "{message:?} lacks one of {parts:?}");
}
