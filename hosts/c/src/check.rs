//! Advice on a track, and the crossing test.

use chicane::{check_track, crossing};

use crate::prelude::*;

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
        check_track(&track.0, &import!(handling), |finding| room.put(&mut found, finding))?;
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
    by_value(|| {
        let found = crossing(from, to, left, right, radius);
        let (fraction, forward) = found.map(|it| (it.fraction, it.forward)).unwrap_or_default();
        Ok(ChicaneCrossing { fraction, crosses: found.is_some(), forward })
    })
}
