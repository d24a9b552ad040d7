//! Files on a disk.

use std::fs;
use std::io::Write;

use chicane_files::{MAX_TRACK_BYTES, OutputFile, ReadOptions, TrackFile};

use crate::assert_says;

#[test]
fn a_file_appears_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    fs::write(&path, "old").unwrap();

    let mut abandoned = OutputFile::create(&path).unwrap();
    abandoned.write_all(b"half").and_then(|()| abandoned.flush()).unwrap();
    #[cfg(unix)] // so that a program which is killed now leaves no draft
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    drop(abandoned);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");

    OutputFile::create(&path).unwrap().commit_with("new").unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_bad_path_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("absent/out.txt");
    assert_eq!(OutputFile::create(&path).unwrap_err().file(), Some(&*path));
    assert_eq!(TrackFile::read(&path, &ReadOptions::default()).unwrap_err().file(), Some(&*path));
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_TRACK_BYTES + 1).unwrap();
    assert_says(TrackFile::read(&file, &ReadOptions::default()).unwrap_err().cause(), &["limit of 128 MiB"]);
}
