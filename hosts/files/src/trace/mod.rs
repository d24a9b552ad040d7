//! Traces: where each racer was, and when.

mod gathering;
mod places;
mod table;
mod writer;

use std::collections::HashSet;
use std::path::Path;

use chicane::{Spot, Track};
use glam::{Vec2, Vec3, Vec3Swizzles};
pub use writer::TraceWriter;

use crate::ReadOptions;
use crate::earth::Features;
use crate::error::Result;
use crate::source::{self, MAX_TRACE_BYTES};
use crate::table::axes::{Y_IS_HEIGHT, y_is_height};

/// So many samples are held against the road, which is cut into so many stretches for that.
const SAMPLES_TRIED: usize = 200;
const STRETCHES: f32 = 100.0;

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
    /// The line of a table, or the number of a point in GPX or GeoJSON, for messages.
    pub line: u64,
}

/// One racer's rows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RacerPath {
    /// As the file has it. Pass it through [`plain`](crate::plain) to show it.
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
    /// Ticks a second, where the trace states that.
    pub tick_rate: Option<f64>,
    /// What the reader assumed or left out.
    pub warnings: Vec<String>,
}

impl TraceFile {
    /// Reads a trace in CSV, GPX or GeoJSON. A `tick` column counts `tick_rate` to the second, unless the trace
    /// states its own rate. Latitude and longitude need the track's origin in the `options`.
    ///
    /// # Errors
    /// The file cannot be read, or as for [`parse`](Self::parse).
    pub fn read(path: impl AsRef<Path>, tick_rate: f64, options: &ReadOptions) -> Result<Self> {
        source::parse_file(path.as_ref(), MAX_TRACE_BYTES, |bytes| Self::parse(bytes, tick_rate, options))
    }

    /// Reads a trace from memory.
    ///
    /// # Errors
    /// A column is missing, a cell is no number, a racer's time runs backward or past [`MAX_TRACE_SECONDS`], or
    /// one racer seems to be spelled in two ways.
    pub fn parse(bytes: &[u8], tick_rate: f64, options: &ReadOptions) -> Result<Self> {
        options.check()?;
        let text = source::decode(bytes, MAX_TRACE_BYTES)?;
        match Features::parse(&text)? {
            Some(features) => places::read(features, options),
            None => table::read(&text, tick_rate, options),
        }
    }

    /// Exchanges y and z, with a warning, if z is too steep for a height and the racers then follow no less of this
    /// track's road. Unity and Godot write the height as y.
    pub fn find_height_axis(&mut self, track: &Track<impl AsRef<[u32]>>) {
        let samples = || self.racers.iter().flat_map(|racer| &racer.samples);
        let tried = || samples().step_by(samples().count().div_ceil(SAMPLES_TRIED).max(1));
        let Some(points) =
            tried().map(|it| Some(Vec3::from((it.at.into(), it.z?)))).collect::<Option<Vec<_>>>()
        else {
            return;
        };
        let stretches_reached = |place: fn(Vec3) -> Vec2| {
            let spots = points.iter().map(|&point| track.locate(place(point))).filter(Spot::is_on_road);
            spots
                .map(|spot| (STRETCHES * spot.distance() / track.length()) as u32)
                .collect::<HashSet<_>>()
                .len()
        };
        if y_is_height(&points) && stretches_reached(Vec3::xz) >= stretches_reached(Vec3::xy).max(1) {
            for Sample { at: [_, y], z, .. } in self.racers.iter_mut().flat_map(|racer| &mut racer.samples) {
                z.iter_mut().for_each(|z| std::mem::swap(y, z));
            }
            self.warnings.push(Y_IS_HEIGHT.into());
        }
    }
}

/// A spreadsheet runs a cell that starts with one of these, and `#` starts a comment.
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '#'];
