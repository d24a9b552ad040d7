//! What JavaScript gives in another shape than the library takes.
//!
//! Each struct here is a TypeScript interface too, with its comments. A flag, a list or an option may be left out.

use chicane::{Ground as Factors, Layout, Pose, RacerId, Rules, Surface, Track, Waypoint};

use crate::refusal::Result;
use crate::storage::Words;
use crate::wire::{Fill, Put, Reader, Take, Wire};

/// Where a racer is, and how it got there.
pub struct Position {
    /// Null where there is no news of the racer.
    pub at: Option<[f32; 2]>,
    /// With none, it is inside every height band.
    pub height: Option<f32>,
    /// It was put there: it crosses nothing and collects nothing.
    pub teleported: bool,
}

impl From<Position> for chicane::Position {
    fn from(Position { at, height, teleported }: Position) -> Self {
        let position = at.map_or(Self::absent(), Self::new);
        let position = height.map_or(position, |height| position.height(height));
        if teleported { position.teleported() } else { position }
    }
}

impl Take<'_> for chicane::Position {
    fn take(reader: &mut Reader<'_>) -> Self {
        reader.take::<Position>().into()
    }
}

impl Put for chicane::Position {
    fn put(&self, wire: &mut Wire) {
        Position { at: self.at(), height: self.z(), teleported: self.is_teleport() }.put(wire);
    }
}

/// How a racer enters a race.
pub struct Entry {
    /// With none, it is just before gate 0: for a host that reports crossings.
    pub at: Option<[f32; 2]>,
    /// With none, it is inside every height band.
    pub height: Option<f32>,
    /// The gate that it takes first, wherever it is.
    pub before_gate: Option<usize>,
    /// Makes it a circle: every gate is that much nearer, and longer at each end.
    pub radius: Option<f32>,
}

impl From<Entry> for chicane::Entry {
    fn from(Entry { at, height, before_gate, radius }: Entry) -> Self {
        let mut entry = Self::new().radius(radius.unwrap_or_default());
        entry.position = at.map(|_| Position { at, height, teleported: false }.into());
        entry.before_gate = before_gate;
        entry
    }
}

/// What a step's positions do not say by themselves.
pub struct StepOptions<'a> {
    /// Whether each racer has three numbers, x, y and height, in place of two.
    pub heights: bool,
    /// The racers that were put where they are: they cross nothing and collect nothing.
    pub teleported: &'a [RacerId],
    /// The racers of which there is no news. Their numbers are not read.
    pub absent: &'a [RacerId],
}

/// Where a racer of a field or a sim starts, and who drives.
pub struct Placing {
    /// It starts here, not on the next grid slot.
    pub pose: Option<Pose>,
    /// Keeps the driver to the lines from the first number up to, but not including, the second.
    pub lines: Option<[usize; 2]>,
    /// Whether a player drives.
    pub player: bool,
}

/// The kind of a race that is not of so many laps.
pub struct Format {
    /// The flag falls after so long, and everyone finishes the lap that they are on.
    pub timed: Option<f64>,
    /// A session of so long, ranked by each racer's best valid lap.
    pub qualifying: Option<f64>,
    /// Laps with no end.
    pub practice: bool,
}

impl Take<'_> for Rules {
    fn take(reader: &mut Reader<'_>) -> Self {
        let mut rules = match reader.take() {
            Format { timed: Some(seconds), .. } => Self::timed(seconds),
            Format { qualifying: Some(seconds), .. } => Self::qualifying(seconds),
            Format { practice: true, .. } => Self::practice(),
            _ => Self::default(),
        };
        rules.fill(reader);
        rules
    }
}

/// One on a branch, with no distances, covers all of it. The library names any other distance that is missing.
impl Take<'_> for Surface {
    fn take(reader: &mut Reader<'_>) -> Self {
        let mut surface = Self::new(f32::NAN, f32::NAN, 1.0);
        surface.fill(reader);
        if let Some(branch) = surface.branch.filter(|_| surface.from.is_nan() && surface.to.is_nan()) {
            let whole = Self::of_branch(branch, 1.0);
            (surface.from, surface.to) = (whole.from, whole.to);
        }
        surface
    }
}

/// How to build a track.
pub struct TrackOptions {
    /// Builds the course the other way round. The layout is still stated the first way round.
    pub reversed: bool,
}

/// From a number of beams if it is only those, the options, and a layout. Both modules build their own track.
pub fn track(recipe: &[f64]) -> Result<Track<Words>> {
    let reader = reader!(recipe);
    let (beams, options, mut layout): (_, TrackOptions, Layout<'_>) =
        (reader.take(), reader.take(), reader.take());
    layout.reversed = options.reversed;
    Ok(match beams {
        Some(gates) if layout.closed => Track::circuit_of_beams(gates)?.with_storage(Words::new(0)),
        Some(gates) => Track::open_course_of_beams(gates)?.with_storage(Words::new(0)),
        None => layout.build(Words::new(layout.words()))?,
    })
}

/// What to build a line from. With none of the first four, it is the middle of the road.
pub struct LinePlan<'a> {
    /// One of the track's routes.
    pub route: Option<usize>,
    /// The middle of the road for a lap that takes this branch.
    pub branch: Option<usize>,
    /// Hand-placed waypoints, which a driver aims at one after another.
    pub waypoints: Option<&'a [Waypoint]>,
    /// Points close together along a smooth path.
    pub points: Option<&'a [Waypoint]>,
    /// Whether the last point leads back to the first. By default it does on a circuit.
    pub looping: Option<bool>,
    /// Stretches with another grip or speed, besides the track's own.
    pub surfaces: &'a [Surface],
}

impl<'a> From<LinePlan<'a>> for chicane::LinePlan<'a> {
    fn from(given: LinePlan<'a>) -> Self {
        let plan = match given {
            LinePlan { route: Some(route), .. } => Self::route(route),
            LinePlan { branch: Some(branch), .. } => Self::branch(branch),
            LinePlan { waypoints: Some(waypoints), .. } => Self::waypoints(waypoints),
            LinePlan { points: Some(points), .. } => Self::points(points),
            _ => Self::centre(),
        };
        given.looping.map_or(plan, |looping| plan.looping(looping)).surfaces(given.surfaces)
    }
}

/// How much a recording holds.
pub struct RecordingOptions {
    /// The most samples, up to four million. The default of 12,000 is ten minutes at the default interval.
    pub capacity: Option<usize>,
    /// The least seconds between the samples that are kept. The default is 0.05.
    pub interval: Option<f64>,
}

/// Factors, from 0 to 10, on a vehicle's grip and top speed: grass, oil, a boost pad. Each is 1 if left out.
pub struct Ground {
    /// On the grip.
    pub grip: Option<f32>,
    /// On the top speed.
    pub speed: Option<f32>,
}

impl Ground {
    pub fn checked(self) -> Result<Factors> {
        Ok(Factors::new(self.grip.unwrap_or(1.0), self.speed.unwrap_or(1.0))?)
    }
}
