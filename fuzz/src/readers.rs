//! What must hold of a reader's answer, whatever it was given.

use chicane::{Handling, check_track};
use chicane_files::{Error, MAX_TRACE_SECONDS, Origin, ReadOptions, TraceFile, TrackFile, plain};

/// Nothing that is meant for a terminal can steer it.
pub fn assert_plain<'a>(texts: impl IntoIterator<Item = &'a String>) {
    texts.into_iter().for_each(|text| assert_eq!(*text, plain(text)));
}

/// The value, or none if the input was refused with a message that can be shown.
pub fn accepted<T>(answer: Result<T, Error>) -> Option<T> {
    answer.inspect_err(|error| assert_plain([&error.to_string()])).ok()
}

/// A track that is read can be checked, and comes back from track JSON as the same track.
pub fn read_track(bytes: &[u8]) {
    read_track_with(bytes, &ReadOptions::default());
}

pub fn read_track_with(bytes: &[u8], options: &ReadOptions) {
    vet_track(TrackFile::parse(bytes, options));
}

pub fn vet_track(answer: Result<TrackFile, Error>) {
    let Some(file) = accepted(answer) else { return };
    assert_plain(&file.warnings);
    let has_place =
        |finding: chicane::Finding| assert!(finding.at.iter().all(|it| it.is_finite()), "{finding}");
    check_track(&file.track, &Handling::sport(), has_place).unwrap();

    let json = file.to_json();
    let again = TrackFile::parse(json.as_bytes(), &ReadOptions::default());
    assert_eq!(again.map(|again| again.track.id()), Ok(file.track.id()), "{json}");
}

/// Each racer has finite samples, in order of time. The seeds that are in degrees lie near the origin.
pub fn read_trace(bytes: &[u8]) {
    let options = ReadOptions::default().origin(Origin::new(45.0, 9.0));
    let Some(trace) = accepted(TraceFile::parse(bytes, 60.0, &options)) else { return };
    assert_plain(&trace.warnings);
    for racer in trace.racers {
        assert!(!racer.samples.is_empty() && racer.samples.is_sorted_by_key(|sample| sample.time));
        for sample in racer.samples {
            assert!(sample.time.abs() <= MAX_TRACE_SECONDS);
            assert!(sample.at.into_iter().chain(sample.z).all(f32::is_finite));
        }
    }
}
