//! Trace CSV.

use super::gathering::Gathering;
use super::{Sample, TraceFile};
use crate::error::{Result, refuse};
use crate::table::axes::{Axes, Y_IS_HEIGHT, Z};
use crate::table::{Column, Row, Table, UNIT};
use crate::text::{listed, quoted};
use crate::{ReadOptions, clock};

const RACER: Column = Column::text("racer", &["racer", "driver", "car", "player", "vehicle"]).optional();
const X: Column = Column::number("x", &["x", "xm"]);
const Y: Column = Column::number("y", &["y", "ym"]);
const TICK: Column = Column::number("tick", &["tick", "ticks"]).optional();
const TICK_RATE: Column = Column::number("tick_rate", &["tickrate", "tickratehz"]).optional();
const TIME: Column = Column::number(
    "time",
    &[
        "time",
        "times",
        "timesec",
        "timeseconds",
        "seconds",
        "elapsedtime",
        "elapsedtimes",
        "timestamp",
        "timestamps",
        "utctime",
        "datetime",
    ],
)
.optional();
const MILLISECONDS: Column =
    Column::number("time_ms", &["timems", "timestampms", "elapsedtimems"]).optional();
const TELEPORT: Column = Column::text("teleport", &["teleport"]).optional();

/// What the racer of a log with no names is called.
const LONE_RACER: &str = "1";

pub(super) fn read(text: &str, tick_rate: f64, options: &ReadOptions) -> Result<TraceFile> {
    let others = [RACER, TICK, TICK_RATE, TIME, MILLISECONDS, TELEPORT, UNIT];
    let (table, axes) = Axes::table(text, [X, Y], &others, None, options.origin.is_some())?;
    let mut gathering = Gathering::default();
    gathering.is_logged = axes.is_degrees();
    gathering.warnings.extend(axes.lacks_y().then(|| Y_IS_HEIGHT.into()));
    let mut clock = Clock::of(&table, tick_rate, &mut gathering.warnings)?;

    let mut last_time = f64::MIN;
    table.each_row(|row| {
        let time = clock.read(row, &mut gathering.is_logged)?;
        // A receiver with no fix may write zeros.
        let is_blank = |&column: &Column| {
            row.text(column).is_empty() || (axes.is_degrees() && row.number(column) == Ok(0.0))
        };
        if axes.0.iter().all(is_blank) {
            gathering.drop_out(row.line);
            return Ok(());
        }
        let at = axes.at(row, options.scale, options.origin)?;
        let has_z = axes.has_z(&table) && !row.text(Z).is_empty();
        let z = has_z.then(|| row.metres(Z, options.scale)).transpose()?;
        let sample = Sample { time, at, z, teleport: is_teleport(row)?, line: row.line };
        if !table.has(RACER) && time < std::mem::replace(&mut last_time, time) {
            refuse!(
                "the time runs backward: sort the rows by time, or add a column \"racer\" for several cars"
            );
        }
        gathering.add(if table.has(RACER) { row.text(RACER) } else { LONE_RACER }, sample)
    })?;
    if !table.has(RACER) && gathering.is_mostly_doubled() {
        refuse!("many times have several positions: add a column \"racer\" that says whose each is");
    }
    gathering.finish(clock.stated_rate)
}

/// The column that tells the time.
struct Clock {
    column: Column,
    per_second: f64,
    /// Whether the table says itself how many ticks make a second, and what it has said.
    has_rate: bool,
    stated_rate: Option<f64>,
}

impl Clock {
    fn of(table: &Table, tick_rate: f64, warnings: &mut Vec<String>) -> Result<Self> {
        let clocks = [(TIME, 1.0), (MILLISECONDS, 1000.0), (TICK, tick_rate)];
        let Some((column, per_second)) = clocks.into_iter().find(|&(column, _)| table.has(column)) else {
            refuse!("the header lacks \"tick\" or \"time\" (in seconds); it has {}", listed(table.names()));
        };
        let has_time = table.has(TIME) || table.has(MILLISECONDS);
        if has_time && table.has(TICK) {
            warnings.push("there are both time and tick columns: reading time".into());
        }
        Ok(Self { column, per_second, has_rate: !has_time && table.has(TICK_RATE), stated_rate: None })
    }

    /// In seconds. `is_logged` is set where the cell is a date or a time of day.
    fn read(&mut self, row: &Row, is_logged: &mut bool) -> Result<f64> {
        if self.has_rate {
            self.per_second = row.number(TICK_RATE)?;
            if self.per_second <= 0.0 || *self.stated_rate.get_or_insert(self.per_second) != self.per_second {
                refuse!("the tick_rate has to be above 0, and the same on every row");
            }
        }
        let counted = row.number(self.column).map(|count| count / self.per_second);
        counted.or_else(|why| clock::parse(row.text(self.column)).inspect(|_| *is_logged = true).ok_or(why))
    }
}

fn is_teleport(row: &Row) -> Result<bool> {
    let flag = row.text(TELEPORT);
    let is = |words: &[&str]| words.iter().any(|word| flag.eq_ignore_ascii_case(word));
    let teleport = is(&["1", "1.0", "1,0", "true", "yes"]);
    if !teleport && !is(&["", "0", "0.0", "0,0", "false", "no"]) {
        refuse!("{} in column teleport is neither 0 nor 1", quoted(flag));
    }
    Ok(teleport)
}
