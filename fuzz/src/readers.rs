//! What must hold of a reader's answer, whatever it was given.

use chicane::{Handling, check_track};
use chicane_files::{Error, ReadOptions, TrackFile, plain};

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
    let Some(file) = accepted(TrackFile::parse(bytes, options)) else { return };
    assert_plain(&file.warnings);
    let has_place =
        |finding: chicane::Finding| assert!(finding.at.iter().all(|it| it.is_finite()), "{finding}");
    check_track(&file.track, &Handling::sport(), has_place).unwrap();

    let json = file.to_json();
    let again = TrackFile::parse(json.as_bytes(), &ReadOptions::default());
    assert_eq!(again.map(|again| again.track.id()), Ok(file.track.id()), "{json}");
}
