//! Line CSV: what is read is finite, and can be written and read again.
#![no_main]

use chicane_files::{LineFile, ReadOptions};
use chicane_fuzz::readers::{accepted, assert_plain};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = ReadOptions::default();
    let Some(line) = accepted(LineFile::parse(bytes, &options)) else { return };
    assert_plain(&line.warnings);
    assert!(line.points.iter().flatten().chain(line.speeds.iter().flatten()).all(|value| value.is_finite()));

    let again = LineFile::parse(line.to_csv(&options).as_bytes(), &options).unwrap();
    assert!(line.points.starts_with(&again.points) && again.points.len() + 1 >= line.points.len());
});
