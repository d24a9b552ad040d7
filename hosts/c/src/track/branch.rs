//! Reading a track's branches back.

use std::mem::MaybeUninit;

use super::ChicaneTrack;
use super::parts::ChicaneRoadPoint;
use super::spot::ChicaneSection;
use crate::border::{Room, give, require};
use crate::result::{ChicaneResult, call};

/// A branch of a built track.
#[repr(C)]
pub struct ChicaneTrackBranch {
    /// The gate after which it leaves.
    pub from: u32,
    /// The gate at which it has rejoined.
    pub to: u32,
    /// The number of its first gate, and the number after its last.
    pub gate_indices: [u32; 2],
    /// Along the main road, where its own begins and ends.
    pub distances: [f32; 2],
    /// Whether drivers take it only on an order.
    pub is_pit_lane: bool,
    /// Whether its road's edges are a guess from its gates.
    pub road_is_derived: bool,
    reserved: [u64; 4],
}

/// Gives the facts of a branch.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_branch(
    track: Option<&ChicaneTrack>,
    index: u32,
    branch: Option<&mut MaybeUninit<ChicaneTrackBranch>>,
) -> ChicaneResult {
    call(|| {
        require!(track, branch);
        let found = track.branch(index)?;
        let facts = ChicaneTrackBranch {
            from: found.from() as u32,
            to: found.to() as u32,
            gate_indices: [found.gate_indices().start as u32, found.gate_indices().end as u32],
            distances: [found.distances().start, found.distances().end],
            is_pit_lane: found.is_pit_lane(),
            road_is_derived: found.road_is_derived(),
            reserved: Default::default(),
        };
        give(branch, facts)
    })
}

/// Lists a branch's centre line, derived or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_branch_road(
    track: Option<&ChicaneTrack>,
    branch: u32,
    road: *mut ChicaneRoadPoint,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(road, capacity, count) }?.fill(track.branch(branch)?.road())
    })
}

/// Gives a branch's road at a distance by the main road's measure.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_branch_section(
    track: Option<&ChicaneTrack>,
    branch: u32,
    distance: f32,
    section: Option<&mut MaybeUninit<ChicaneSection>>,
) -> ChicaneResult {
    call(|| {
        require!(track, section);
        give(section, track.branch(branch)?.section(distance))
    })
}
