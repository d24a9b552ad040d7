//! Trace CSV: where each racer was, and when.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result, refuse};
use crate::line::unit_column;
use crate::source::{self, MAX_TRACE_BYTES};
use crate::table::{Column, Row, Table, UNIT};
use crate::text;
use crate::text::{listed, plain, quoted};
use crate::{OutputFile, ReadOptions};

const RACER: Column = Column::text("racer", &["racer"]);
const X: Column = Column::number("x", &["x", "xm"]);
const Y: Column = Column::number("y", &["y", "ym"]);
const Z: Column = Column::number("z", &["z", "zm"]).optional();
const TICK: Column = Column::number("tick", &["tick", "ticks"]).optional();
const TIME: Column =
    Column::number("time", &["time", "times", "timesec", "timeseconds", "seconds"]).optional();
const TELEPORT: Column = Column::text("teleport", &["teleport"]).optional();

/// The furthest from the start that a row of a trace may lie, in seconds: 48 hours.
pub const MAX_TRACE_SECONDS: f64 = 48.0 * 3600.0;

/// One row of a trace.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// Seconds from the start of the race.
    pub time: f64,
    /// Where the racer was.
    pub at: [f32; 2],
    /// Its height, where the trace has one.
    pub z: Option<f32>,
    /// It was put here, and did not drive here.
    pub teleport: bool,
    /// The line of the file, for messages.
    pub line: u64,
}

/// One racer's rows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RacerPath {
    /// As the file has it. Pass it through [`plain`] to show it.
    pub name: String,
    /// At least one, in order of time. Only a teleport shares its time with the sample before it.
    pub samples: Vec<Sample>,
}

/// Recorded positions.
///
/// ```
/// use chicane_files::{ReadOptions, TraceFile};
///
/// let trace = TraceFile::parse(b"racer,tick,x,y\nAda,0,0,0\nAda,30,5,0\n", 60.0, &ReadOptions::default())?;
/// assert_eq!(trace.racers[0].samples[1].time, 0.5);
/// # Ok::<(), chicane_files::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TraceFile {
    /// At least one, in the order in which they first appear.
    pub racers: Vec<RacerPath>,
    /// What the reader assumed or left out.
    pub warnings: Vec<String>,
}

impl TraceFile {
    /// Reads a trace CSV. A `tick` column counts `tick_rate` to the second.
    ///
    /// # Errors
    /// The file cannot be read, or as for [`parse`](Self::parse).
    pub fn read(path: impl AsRef<Path>, tick_rate: f64, options: &ReadOptions) -> Result<Self> {
        source::parse_file(path.as_ref(), MAX_TRACE_BYTES, |bytes| Self::parse(bytes, tick_rate, options))
    }

    /// Reads a trace CSV from memory.
    ///
    /// # Errors
    /// A column is missing, a cell is no number, a racer's time runs backward or past [`MAX_TRACE_SECONDS`], or
    /// one racer seems to be spelled in two ways.
    pub fn parse(bytes: &[u8], tick_rate: f64, options: &ReadOptions) -> Result<Self> {
        options.check()?;
        let (text, scale) = (source::decode(bytes, MAX_TRACE_BYTES)?, options.scale);
        let table = Table::new(&text, &[RACER, X, Y, Z, TICK, TIME, TELEPORT, UNIT], None)?;
        let mut trace = Self { racers: Vec::new(), warnings: Vec::new() };
        let clock = match (table.has(TIME), table.has(TICK)) {
            (true, both) => {
                trace
                    .warnings
                    .extend(both.then(|| "there are both time and tick columns: reading time".into()));
                (TIME, 1.0)
            }
            (false, true) => (TICK, tick_rate),
            _ => refuse!(
                "the header lacks \"tick\" or \"time\" (in seconds); it has {}",
                listed(table.names())
            ),
        };

        let mut known: HashMap<String, usize> = HashMap::new();
        let (mut blank, mut doubled) = (Tally::default(), Tally::default());
        table.each_row(|row| {
            if row.text(X).is_empty() && row.text(Y).is_empty() && row.number(clock.0).is_ok() {
                blank.add(row.line);
                return Ok(());
            }
            let sample = sample(row, clock, scale)?;
            let index = match known.get(row.text(RACER)) {
                Some(&index) => index,
                None => trace.enter(row.text(RACER), &mut known)?,
            };
            trace.racers[index].push(sample, &mut doubled)
        })?;
        trace.warnings.extend(blank.report("with no position left out"));
        trace.warnings.extend(doubled.report("left out for giving a racer a second position at one time"));
        trace.drop_non_racers();
        if trace.racers.is_empty() {
            refuse!("no row gives a racer's position");
        }
        trace.refuse_misspellings()?;
        trace.warn_of_strays();
        Ok(trace)
    }

    /// Finds or adds the racer with a name that was not yet seen in this spelling.
    fn enter(&mut self, written: &str, known: &mut HashMap<String, usize>) -> Result<usize> {
        if written.is_empty() {
            return Err(Error::new("the cell is empty").at("column racer"));
        }
        let unguarded = written.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS));
        let name: String = unguarded.unwrap_or(written).nfc().collect();
        let index = *known.entry(name.clone()).or_insert(self.racers.len());
        if index == self.racers.len() {
            self.racers.push(RacerPath { name, samples: Vec::new() });
        }
        known.insert(written.to_owned(), index);
        Ok(index)
    }

    /// Drops racer 7's commented-out rows, which read as racer "#7", and a spreadsheet's row of totals.
    fn drop_non_racers(&mut self) {
        let names: std::collections::HashSet<String> =
            self.racers.iter().map(|racer| racer.name.clone()).collect();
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
    ["total", "totals", "sum", "grandtotal"].contains(&text::key(name).as_str())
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

fn sample(row: &Row, (clock, per_second): (Column, f64), scale: f64) -> Result<Sample> {
    let time = row.number(clock)? / per_second;
    if !(-MAX_TRACE_SECONDS..=MAX_TRACE_SECONDS).contains(&time) {
        let (cell, hours) = (quoted(row.text(clock)), MAX_TRACE_SECONDS / 3600.0);
        refuse!("the time {cell} is more than {hours} hours from the start of the race, which is at 0");
    }
    let flag = row.text(TELEPORT);
    let is = |words: &[&str]| words.iter().any(|word| flag.eq_ignore_ascii_case(word));
    let teleport = is(&["1", "1.0", "1,0", "true", "yes"]);
    if !teleport && !is(&["", "0", "0.0", "0,0", "false", "no"]) {
        refuse!("{} in column teleport is neither 0 nor 1", quoted(flag));
    }
    let z = if row.text(Z).is_empty() { None } else { Some(row.metres(Z, scale)?) };
    Ok(Sample { time, at: [row.metres(X, scale)?, row.metres(Y, scale)?], z, teleport, line: row.line })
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

/// A spreadsheet runs a cell that starts with one of these, and `#` starts a comment.
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '#'];

/// Writes a trace, a row at a time. Positions read back to the bit.
#[derive(Debug)]
pub struct TraceWriter {
    file: OutputFile,
    heights: bool,
    unit: &'static str,
}

impl TraceWriter {
    /// Starts a trace in metres, with a `z` column if `heights`. Where `options` scale, a `unit_m` column keeps
    /// them from scaling it again.
    ///
    /// # Errors
    /// The file cannot be written.
    pub fn create(path: impl AsRef<Path>, heights: bool, options: &ReadOptions) -> Result<Self> {
        let (mut file, (unit_name, unit)) = (OutputFile::create(path)?, unit_column(options));
        let z = if heights { ",z" } else { "" };
        writeln!(file, "racer,tick,x,y{z},teleport{unit_name}").map_err(|why| file.error(&why))?;
        Ok(Self { file, heights, unit })
    }

    /// Adds a row. `teleport` says that the racer was put there.
    ///
    /// # Errors
    /// The file cannot be written.
    pub fn row(
        &mut self,
        racer: &str,
        tick: u64,
        [x, y]: [f32; 2],
        z: Option<f32>,
        teleport: bool,
    ) -> Result<()> {
        let mut write = || {
            if racer.chars().all(char::is_alphanumeric) {
                write!(self.file, "{racer},{tick},{x},{y}")?;
            } else {
                let guard = if racer.starts_with(FORMULA_STARTS) { "'" } else { "" };
                write!(self.file, "\"{guard}{}\",{tick},{x},{y}", plain(racer).replace('"', "\"\""))?;
            }
            match (self.heights, z) {
                (true, Some(z)) => write!(self.file, ",{z}")?,
                (true, None) => write!(self.file, ",")?,
                (false, _) => {}
            }
            writeln!(self.file, ",{}{}", u8::from(teleport), self.unit)
        };
        write().map_err(|why| self.file.error(&why))
    }

    /// Puts the finished trace in place.
    ///
    /// # Errors
    /// As for [`OutputFile::commit`].
    pub fn commit(self) -> Result<()> {
        self.file.commit()
    }
}
