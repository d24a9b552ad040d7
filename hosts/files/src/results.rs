//! The order of the racers in results JSON, from which the next race takes its grid.

use std::collections::HashSet;
use std::path::Path;

use serde::Deserialize;

use crate::error::{Result, refuse};
use crate::source::{self, MAX_TRACE_BYTES};
use crate::text::shortened;
use crate::track::json;

/// The outcome of a race, as the program's `--json` writes it.
///
/// ```
/// let json = br#"{"standings": [{"place": 2, "racer": "Ada"}, {"place": 1, "racer": "Kim"}]}"#;
/// assert_eq!(chicane_files::ResultsFile::parse(json)?.order, ["Kim", "Ada"]);
/// # Ok::<(), chicane_files::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ResultsFile {
    /// The racers' names by place.
    pub order: Vec<String>,
    /// Those of them that were retired, and so score no points.
    pub retired: Vec<String>,
}

#[derive(Deserialize)]
struct Results {
    standings: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    place: usize,
    racer: String,
    status: Option<String>,
}

impl ResultsFile {
    /// Reads a file of at most [`MAX_TRACE_BYTES`].
    ///
    /// # Errors
    /// The file cannot be read, or as for [`parse`](Self::parse).
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        source::parse_file(path.as_ref(), MAX_TRACE_BYTES, Self::parse)
    }

    /// Reads results from memory.
    ///
    /// # Errors
    /// The text is no results JSON, has no racer, or has a place or a racer twice.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let text = source::decode(bytes, MAX_TRACE_BYTES)?;
        if !text.trim_start().starts_with('{') {
            refuse!("these are not results as `--json` writes them");
        }
        let Results { mut standings } = json::parse(&text)?;
        standings.sort_by_key(|row| row.place);
        let mut seen = HashSet::new();
        if standings.is_empty() {
            refuse!("the standings have no racer");
        } else if let Some(pair) = standings.windows(2).find(|pair| pair[0].place == pair[1].place) {
            refuse!("two racers have place {}", pair[0].place);
        } else if let Some(row) = standings.iter().find(|row| !seen.insert(&row.racer)) {
            refuse!("racer \"{}\" has two places", shortened(&row.racer, 40));
        }
        let retired = standings.iter().filter(|row| row.status.as_deref() == Some("retired"));
        let retired = retired.map(|row| row.racer.clone()).collect();
        Ok(Self { order: standings.into_iter().map(|row| row.racer).collect(), retired })
    }
}
