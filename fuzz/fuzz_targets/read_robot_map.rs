//! A robot map's YAML, beside a picture that stays the same.
#![no_main]

use std::fs;
use std::sync::LazyLock;

use chicane_files::{ReadOptions, TrackFile};
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("map.pgm"), include_bytes!("../seeds/read_picture/ring.pgm")).unwrap();
    folder
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // With no slash, and no escape that stands for one, it names no file outside the folder.
    if !bytes.iter().any(|byte| b"/\\".contains(byte)) {
        let path = FOLDER.path().join("map.yaml");
        fs::write(&path, bytes).unwrap();
        chicane_fuzz::readers::vet_track(TrackFile::read(path, &ReadOptions::default()));
    }
});
