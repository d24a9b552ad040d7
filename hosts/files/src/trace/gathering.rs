//! From rows in any format to each racer's path, on the race's clock.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::{FORMULA_STARTS, MAX_TRACE_SECONDS, RacerPath, Sample, TraceFile};
use crate::error::{Error, Result, refuse};
use crate::text::{key, quoted};

/// A logger's clock that starts after so many seconds tells the time of day.
const LATEST_ELAPSED: f64 = 3600.0;
/// A time since 1970 that is larger than this counts thousandths of a second, or less.
const LATEST_DATE: f64 = 1e11;

#[derive(Default)]
pub(super) struct Gathering {
    pub warnings: Vec<String>,
    /// Whether the times are a logger's, which knows nothing of the race's start.
    pub is_logged: bool,
    racers: Vec<RacerPath>,
    /// The index of the racer for each spelling.
    known: HashMap<String, usize>,
    blank: Tally,
    doubled: Tally,
}

impl Gathering {
    pub fn add(&mut self, racer: &str, sample: Sample) -> Result<()> {
        let index = match self.known.get(racer) {
            Some(&index) => index,
            None => self.enter(racer)?,
        };
        self.racers[index].push(sample, &mut self.doubled)
    }

    /// Counts a row that has no position.
    pub fn drop_out(&mut self, line: u64) {
        self.blank.add(line);
    }

    /// Whether so many rows repeat a time that they are rather another racer's.
    pub fn is_mostly_doubled(&self) -> bool {
        2 * self.doubled.count > self.racers.iter().map(|racer| racer.samples.len() as u64).sum()
    }

    pub fn finish(mut self, tick_rate: Option<f64>) -> Result<TraceFile> {
        self.warnings.extend(self.blank.report("with no position left out"));
        self.warnings
            .extend(self.doubled.report("left out for giving a racer a second position at one time"));
        self.start_clock()?;
        self.drop_non_racers();
        if self.racers.is_empty() {
            refuse!("no row gives a racer's position");
        }
        self.refuse_misspellings()?;
        self.warn_of_strays();
        Ok(TraceFile { racers: self.racers, tick_rate, warnings: self.warnings })
    }

    /// Where the times are dates or times of day, the race starts with the earliest.
    fn start_clock(&mut self) -> Result<()> {
        let earliest = self.racers.iter().map(|racer| racer.samples[0].time).reduce(f64::min).unwrap_or(0.0);
        let is_absolute = earliest > if self.is_logged { LATEST_ELAPSED } else { MAX_TRACE_SECONDS };
        let per_second =
            [1.0, 1e3, 1e6].into_iter().find(|unit| earliest / unit < LATEST_DATE).unwrap_or(1e9);
        for sample in self.racers.iter_mut().flat_map(|racer| &mut racer.samples) {
            if is_absolute {
                sample.time = (sample.time - earliest) / per_second;
            }
            if !(-MAX_TRACE_SECONDS..=MAX_TRACE_SECONDS).contains(&sample.time) {
                let hours = MAX_TRACE_SECONDS / 3600.0;
                let cause = format!("the time is more than {hours} hours from the start of the race");
                return Err(Error::new(cause).on_line(sample.line));
            }
        }
        if is_absolute && !self.is_logged {
            self.warnings.push("the times are taken for dates, so the race starts with the earliest".into());
        }
        Ok(())
    }

    /// Finds or adds the racer with a name that was not yet seen in this spelling.
    fn enter(&mut self, written: &str) -> Result<usize> {
        if written.is_empty() {
            return Err(Error::new("the cell is empty").at("column racer"));
        }
        let unguarded = written.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS));
        let name: String = unguarded.unwrap_or(written).nfc().collect();
        let index = *self.known.entry(name.clone()).or_insert(self.racers.len());
        if index == self.racers.len() {
            self.racers.push(RacerPath { name, samples: Vec::new() });
        }
        self.known.insert(written.to_owned(), index);
        Ok(index)
    }

    /// Drops racer 7's commented-out rows, which read as racer "#7", and a spreadsheet's row of totals.
    fn drop_non_racers(&mut self) {
        let names: HashSet<String> = self.racers.iter().map(|racer| racer.name.clone()).collect();
        self.racers.retain(|racer| {
            let comment = racer.name.strip_prefix('#').is_some_and(|rest| names.contains(rest));
            let totals = racer.samples.len() == 1 && racer.samples[0].time > 0.0 && is_totals(&racer.name);
            if comment || totals {
                let (name, line) = (quoted(&racer.name), racer.samples[0].line);
                self.warnings.push(format!("line {line}: {name} is not taken for a racer"));
            }
            !comment && !totals
        });
    }

    /// A racer with one row among long paths is more likely a slip in one cell.
    fn warn_of_strays(&mut self) {
        if self.racers.iter().any(|racer| racer.samples.len() > 20) {
            let stray = self.racers.iter().find(|racer| racer.samples.len() == 1);
            let warning = |racer: &RacerPath| {
                format!("line {}: racer {} has only this row", racer.samples[0].line, quoted(&racer.name))
            };
            self.warnings.extend(stray.map(warning));
        }
    }

    /// Names that differ only in case, width or a last full stop are two racers only if both start at one time.
    fn refuse_misspellings(&self) -> Result<()> {
        let mut seen = HashMap::new();
        for racer in &self.racers {
            let folded: String =
                racer.name.trim_end_matches('.').nfkc().flat_map(char::to_lowercase).collect();
            if let Some(twin) = seen.insert(folded, racer)
                && twin.samples[0].time != racer.samples[0].time
            {
                let (one, other, line) = (quoted(&racer.name), quoted(&twin.name), twin.samples[0].line);
                let cause = format!(
                    "racer {one} looks like {other} of line {line}: spell them alike, or further apart"
                );
                return Err(Error::new(cause).on_line(racer.samples[0].line));
            }
        }
        Ok(())
    }
}

fn is_totals(name: &str) -> bool {
    ["total", "totals", "sum", "grandtotal"].contains(&key(name).as_str())
}

impl RacerPath {
    fn push(&mut self, sample: Sample, doubled: &mut Tally) -> Result<()> {
        match self.samples.last() {
            Some(last) if sample.time < last.time => refuse!(
                "the time of racer {} runs backward from line {}: sort the rows by time",
                quoted(&self.name),
                last.line
            ),
            Some(last) if sample.time == last.time && !sample.teleport => {
                if sample.at != last.at {
                    doubled.add(sample.line);
                }
            }
            _ => self.samples.push(sample),
        }
        Ok(())
    }
}

/// Rows of one kind, for one warning about them all.
#[derive(Default)]
struct Tally {
    count: u64,
    first_line: u64,
}

impl Tally {
    fn add(&mut self, line: u64) {
        if self.count == 0 {
            self.first_line = line;
        }
        self.count += 1;
    }

    fn report(&self, what: &str) -> Option<String> {
        (self.count > 0)
            .then(|| format!("{} row(s) {what}, the first on line {}", self.count, self.first_line))
    }
}
