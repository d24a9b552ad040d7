//! `--grid`: starting in the order of earlier results.

use std::path::Path;

use anyhow::{Context, Result};
use chicane_files::{ResultsFile, plain};

pub struct Grid {
    /// For racers 1 to N, from 0 for pole.
    pub slots: Vec<usize>,
}

impl Grid {
    pub fn read(path: &Path) -> Result<Self> {
        let order = ResultsFile::read(path)?.order;
        let mut slots = vec![0; order.len()];
        for (slot, name) in order.iter().enumerate() {
            let number = name.parse::<usize>().ok().filter(|number| number.to_string() == *name);
            let own = number.and_then(|number| slots.get_mut(number.checked_sub(1)?));
            *own.with_context(|| {
                format!("{}: racer \"{}\" is not one of 1 to {}", path.display(), plain(name), order.len())
            })? = slot;
        }
        Ok(Self { slots })
    }
}
