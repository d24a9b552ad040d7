//! Advice on a track, and the crossing test.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use chicane::{Finding, Severity, check_track, crossing};

use crate::border::{ChicaneVec2, Import, Room, require, text};
use crate::handling::ChicaneHandling;
use crate::result::{ChicaneResult, call};
use crate::track::ChicaneTrack;

/// How much a finding matters.
#[repr(C)]
pub enum ChicaneSeverity {
    /// Worth knowing, and true of many good tracks.
    Note = 0,
    /// It may spoil a race.
    Risk = 1,
    /// Honest driving will go wrong here.
    Fault = 2,
    /// Never given. It makes room in the type for later values.
    MaxEnum = 0x7fff_ffff,
}

/// Something wrong or risky in a track, and where.
#[repr(C)]
pub struct ChicaneFinding {
    /// How much it matters.
    pub severity: ChicaneSeverity,
    /// Where it is.
    pub at: ChicaneVec2,
    /// The other end, of a finding that is a line.
    pub to: ChicaneVec2,
    /// Whether it is one.
    pub has_to: bool,
    /// What it is, as a name for programs such as `short_gate`.
    pub concern: [c_char; 32],
    /// A sentence for the designer.
    pub message: [c_char; 256],
    reserved: [u64; 4],
}

impl From<Finding> for ChicaneFinding {
    fn from(finding: Finding) -> Self {
        Self {
            severity: match finding.severity {
                Severity::Note => ChicaneSeverity::Note,
                Severity::Risk => ChicaneSeverity::Risk,
                _ => ChicaneSeverity::Fault,
            },
            at: finding.at.into(),
            to: finding.to.unwrap_or(finding.at).into(),
            has_to: finding.to.is_some(),
            concern: text(finding.concern.name()),
            message: text(finding),
            reserved: Default::default(),
        }
    }
}

/// Lists what is wrong or risky in a track for a vehicle. This is for an editor or a test, not for a tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_check_track(
    track: Option<&ChicaneTrack>,
    handling: Option<&ChicaneHandling>,
    findings: *mut ChicaneFinding,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track, handling);
        // SAFETY: the header's rule for lists.
        let mut room = unsafe { Room::new(findings, capacity, count) }?;
        let mut found = 0;
        check_track(&track.0, &handling.import()?, |finding| room.put(&mut found, finding))?;
        room.close(found)
    })
}

/// Where a move crosses a gate.
#[repr(C)]
#[derive(Default)]
pub struct ChicaneCrossing {
    /// The share of the move at which it does.
    pub fraction: f32,
    /// Whether it does at all.
    pub crosses: bool,
    /// Whether it does so forward.
    pub forward: bool,
    reserved: [u64; 1],
}

/// The referee's test of a move by a circle of `radius` against a gate, whose ends are `left` and `right` as seen
/// going forward.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_crossing(
    from: ChicaneVec2,
    to: ChicaneVec2,
    left: ChicaneVec2,
    right: ChicaneVec2,
    radius: f32,
) -> ChicaneCrossing {
    crossing(from, to, left, right, radius).map_or_else(Default::default, |found| ChicaneCrossing {
        fraction: found.fraction,
        crosses: true,
        forward: found.forward,
        ..Default::default()
    })
}
