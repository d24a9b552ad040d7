//! Line CSV: a racing line's points, with or without speeds.

use std::fmt::Write;
use std::path::Path;

use glam::Vec3;

use crate::ReadOptions;
use crate::error::{Result, refuse};
use crate::source::{self, MAX_TRACK_BYTES};
use crate::table::axes::{Axes, Y_IS_HEIGHT, Z, y_is_height};
use crate::table::{Column, UNIT};
use crate::text::{key, quoted};

pub(crate) const X: Column = Column::number("x_m", &["xm", "x"]);
pub(crate) const Y: Column = Column::number("y_m", &["ym", "y"]);
const SPEED: Column =
    Column::number("vx_mps", &["vxmps", "vxms", "vmps", "speedmps", "speedms", "speed"]).optional();

/// A racing line as a file holds it.
///
/// ```
/// use chicane_files::{LineFile, ReadOptions};
///
/// let line = LineFile::parse(b"# x_m; y_m\n0;0\n1,5;0\n0;2\n0;0\n", &ReadOptions::default().scale(10.0))?;
/// assert_eq!(line.points, [[0.0, 0.0], [15.0, 0.0], [0.0, 20.0]]);
/// # Ok::<(), chicane_files::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LineFile {
    /// In driving order, the first not repeated.
    pub points: Vec<[f32; 2]>,
    /// The speed at each point, where the file has them.
    pub speeds: Option<Vec<f32>>,
    /// What the reader assumed or left out.
    pub warnings: Vec<String>,
}

impl LineFile {
    /// A line to be written, from its points and the speed at each.
    pub fn new(points: impl IntoIterator<Item = ([f32; 2], f32)>) -> Self {
        let (points, speeds) = points.into_iter().unzip();
        Self { points, speeds: Some(speeds), warnings: Vec::new() }
    }

    /// Reads a line CSV.
    ///
    /// # Errors
    /// The file cannot be read, or as for [`parse`](Self::parse).
    pub fn read(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self> {
        source::parse_file(path.as_ref(), MAX_TRACK_BYTES, |bytes| Self::parse(bytes, options))
    }

    /// Reads a line CSV from memory.
    ///
    /// # Errors
    /// A column is missing, a cell is no number, a speed is negative, or there is only one point.
    pub fn parse(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        options.check()?;
        let (text, scale) = (source::decode(bytes, MAX_TRACK_BYTES)?, options.scale);
        let (table, axes) = Axes::table(&text, [X, Y], &[SPEED, UNIT], Some(2), options.origin.is_some())?;
        let (mut places, mut row_speeds) = (Vec::new(), Vec::new());
        table.each_row(|row| {
            let [x, y] = axes.at(row, scale, options.origin)?;
            let z = if axes.has_z(&table) && !row.text(Z).is_empty() { row.metres(Z, scale)? } else { 0.0 };
            let speed = if table.has(SPEED) { row.metres(SPEED, scale)? } else { 0.0 };
            if speed < 0.0 {
                refuse!("the speed {} is negative", quoted(row.text(SPEED)));
            }
            places.push(Vec3::new(x, y, z));
            row_speeds.push(speed);
            Ok(())
        })?;
        let is_y_up = y_is_height(&places);
        let on_ground = places.iter().map(|place| [place.x, if is_y_up { place.z } else { place.y }]);
        let mut rows: Vec<_> = on_ground.zip(row_speeds).collect();
        rows.dedup_by_key(|(point, _)| *point);
        let (mut points, mut speeds): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        if ends_where_it_starts(&points, |point| *point) {
            points.pop();
            speeds.pop();
        }
        if points.len() < 2 {
            refuse!("a line needs two different points or more");
        }
        let speedy = |name: &&str| {
            !table.has(SPEED) && ["vx", "vel", "speed"].iter().any(|w| key(name).starts_with(w))
        };
        let unread =
            |name| format!("column {} is not read: speeds go in vx_mps, in metres a second", quoted(name));
        let y_up = (is_y_up || axes.lacks_y()).then(|| Y_IS_HEIGHT.into());
        let warnings = table.names().find(speedy).map(unread).into_iter().chain(y_up).collect();
        Ok(Self { points, speeds: table.has(SPEED).then_some(speeds), warnings })
    }

    /// The line as CSV, in metres. Where `options` scale, a `unit_m` column keeps them from scaling it again.
    pub fn to_csv(&self, options: &ReadOptions) -> String {
        let (unit_name, unit) = unit_column(options);
        let mut csv = format!("x_m,y_m{}{unit_name}\n", if self.speeds.is_some() { ",vx_mps" } else { "" });
        for (index, [x, y]) in self.points.iter().enumerate() {
            // Writing to a string cannot fail.
            let _ = match self.speeds.as_ref().and_then(|speeds| speeds.get(index)) {
                Some(speed) => writeln!(csv, "{x},{y},{speed}{unit}"),
                None => writeln!(csv, "{x},{y}{unit}"),
            };
        }
        csv
    }
}

/// What to add to the header and to each row of a table that is written in metres.
pub(crate) fn unit_column(options: &ReadOptions) -> (&'static str, &'static str) {
    if options.scale == 1.0 { ("", "") } else { (",unit_m", ",1") }
}

/// Whether the last point repeats the first, to within a rounding that is small beside the steps next to them.
pub(crate) fn ends_where_it_starts<T>(points: &[T], at: impl Fn(&T) -> [f32; 2]) -> bool {
    let apart = |a: &T, b: &T| libm::hypotf(at(a)[0] - at(b)[0], at(a)[1] - at(b)[1]);
    match points {
        [first, second, .., before, last] => {
            apart(first, last) <= 0.01 * apart(first, second).min(apart(before, last))
        }
        _ => false,
    }
}
