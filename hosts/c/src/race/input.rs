//! What a host tells the referee.

use chicane::{Entry, Position, Report};

use crate::border::{ChicaneVec2, Import, check_reserved, racer_id};
use crate::result::Outcome;

/// Where a racer is at the end of a tick, and how it got there.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ChicanePosition {
    /// Where it is.
    pub at: ChicaneVec2,
    /// Above the plane.
    pub height: f32,
    /// If not, it is inside every height band.
    pub has_height: bool,
    /// The racer was put here: it crosses nothing and collects nothing.
    pub teleported: bool,
    /// There is no news of the racer. It stays put, and the other fields are ignored.
    pub absent: bool,
    reserved: [u64; 2],
}

/// The racer moved here in a straight line.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_position_new(at: ChicaneVec2) -> ChicanePosition {
    ChicanePosition { at, ..Default::default() }
}

impl From<ChicanePosition> for Position {
    fn from(given: ChicanePosition) -> Self {
        if given.absent {
            return Self::absent();
        }
        let position = Self::new(given.at);
        let position = if given.has_height { position.height(given.height) } else { position };
        if given.teleported { position.teleported() } else { position }
    }
}

impl From<Position> for ChicanePosition {
    fn from(position: Position) -> Self {
        Self {
            at: position.at().unwrap_or_default().into(),
            height: position.z().unwrap_or_default(),
            has_height: position.z().is_some(),
            teleported: position.is_teleport(),
            absent: position.at().is_none(),
            reserved: Default::default(),
        }
    }
}

impl Import for ChicanePosition {
    type Native = Position;

    fn import(&self) -> Outcome<Position> {
        check_reserved(&self.reserved, "ChicanePosition").map(|()| (*self).into())
    }
}

/// How a racer enters a race.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ChicaneEntry {
    /// Where it is.
    pub position: ChicanePosition,
    /// Makes the racer a circle: every gate is that much nearer, and longer at each end.
    pub radius: f32,
    /// The gate that it takes first, wherever it is.
    pub before_gate: u32,
    /// False for a host that reports crossings.
    pub has_position: bool,
    /// If not, it enters within half a lap of gate 0.
    pub has_before_gate: bool,
    reserved: [u64; 3],
}

/// With no position: just before gate 0, for a host that reports crossings.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_entry_new() -> ChicaneEntry {
    ChicaneEntry::default()
}

/// At the point of the road that is nearest to `at`.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_entry_at(at: ChicaneVec2) -> ChicaneEntry {
    ChicaneEntry { position: chicane_position_new(at), has_position: true, ..Default::default() }
}

impl Import for ChicaneEntry {
    type Native = Entry;

    fn import(&self) -> Outcome<Entry> {
        check_reserved(&self.reserved, "ChicaneEntry")?;
        let entry = if self.has_position { Entry::at(self.position.import()?) } else { Entry::new() };
        let entry = entry.radius(self.radius);
        Ok(if self.has_before_gate { entry.before_gate(self.before_gate as usize) } else { entry })
    }
}

/// The most reports that one step takes.
pub const CHICANE_MAX_REPORTS: usize = 1024;

/// A crossing that the host saw itself, with a trigger volume or a timing beam.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ChicaneReport {
    /// Who crossed.
    pub racer: u32,
    /// Which gate.
    pub gate: u32,
    /// How far into the tick, from 0 to 1.
    pub fraction: f32,
    /// Whether it crossed backward.
    pub backward: bool,
    reserved: [u64; 2],
}

/// The racer crossed the gate forward, at the end of the tick.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_report_new(racer: u32, gate: u32) -> ChicaneReport {
    ChicaneReport { racer, gate, fraction: 1.0, ..Default::default() }
}

impl Import for ChicaneReport {
    type Native = Report;

    fn import(&self) -> Outcome<Report> {
        check_reserved(&self.reserved, "ChicaneReport")?;
        let report = Report::new(racer_id(self.racer), self.gate as usize).fraction(self.fraction);
        Ok(if self.backward { report.backward() } else { report })
    }
}
