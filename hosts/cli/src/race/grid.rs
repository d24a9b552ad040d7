//! `--grid`: starting in the order of earlier results.

use std::path::Path;

use anyhow::{Result, ensure};
use chicane::MAX_RACERS;
use chicane_files::ResultsFile;

/// The racers in the order of their names, so that each keeps its flags from one race to the next.
pub struct Grid {
    pub names: Vec<String>,
    /// From 0 for pole.
    pub slots: Vec<usize>,
}

impl Grid {
    pub fn read(path: &Path, is_reversed: bool) -> Result<Self> {
        let mut order = ResultsFile::read(path)?.order;
        if is_reversed {
            order.reverse();
        }
        let mut racers: Vec<_> = order.into_iter().zip(0..).collect();
        let count = racers.len();
        ensure!(
            count <= MAX_RACERS,
            "{}: there are {count} racers, and the limit is {MAX_RACERS}",
            path.display()
        );
        racers.sort_by_cached_key(|(name, _)| {
            (name.parse().unwrap_or(u64::MAX), name.to_lowercase(), name.clone())
        });
        let (names, slots) = racers.into_iter().unzip();
        Ok(Self { names, slots })
    }
}
