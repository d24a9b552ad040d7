//! Tracks, and reading them back.

pub mod branch;
pub mod file;
pub mod going;
pub mod knot;
mod layout;
pub mod parts;
pub mod spot;

use std::mem::MaybeUninit;

use chicane::{Track, TrackBranch};
use parts::{ChicaneGate, ChicaneObstacle, ChicanePickup, ChicanePose, ChicaneRoadPoint, ChicaneWaypoint};

use crate::border::{ChicaneVec2, Room, give, list, require, unknown};
use crate::result::{ChicaneResult, Outcome, call};

/// The most gates that a track can have, its branches' included.
pub const CHICANE_MAX_GATES: usize = 4096;
/// The most pickups that a track can have.
pub const CHICANE_MAX_PICKUPS: usize = 128;
/// The most sectors that a lap can have.
pub const CHICANE_MAX_SECTORS: usize = 6;
const _: () = assert!(CHICANE_MAX_SECTORS == chicane::MAX_SECTORS);
const _: () = assert!(CHICANE_MAX_GATES == chicane::MAX_GATES && CHICANE_MAX_PICKUPS == chicane::MAX_PICKUPS);

/// A validated course, which never changes. Gates are numbered from 0 along the main course, and then on through
/// each branch.
pub struct ChicaneTrack(pub(crate) Track<Vec<u32>>, Vec<String>);

impl From<Track<Vec<u32>>> for ChicaneTrack {
    fn from(track: Track<Vec<u32>>) -> Self {
        Self(track, Vec::new())
    }
}

impl ChicaneTrack {
    fn branch(&self, index: u32) -> Outcome<TrackBranch<'_>> {
        self.0.branch(index as usize).ok_or_else(|| unknown("branch", index as usize))
    }
}

/// Makes a circuit that is only so many gates, for a host that reports crossings itself.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_circuit_of_beams(
    gates: usize,
    track: Option<&mut MaybeUninit<Box<ChicaneTrack>>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        give(track, ChicaneTrack::from(Track::circuit_of_beams(gates)?.with_storage(Vec::new())))
    })
}

/// The same as an open course. With one gate, that is the finish.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_open_course_of_beams(
    gates: usize,
    track: Option<&mut MaybeUninit<Box<ChicaneTrack>>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        give(track, ChicaneTrack::from(Track::open_course_of_beams(gates)?.with_storage(Vec::new())))
    })
}

/// Frees a track. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_free(track: Option<Box<ChicaneTrack>>) {
    drop(track);
}

/// The facts of a track.
#[repr(C)]
pub struct ChicaneTrackInfo {
    /// A hash of the gates, roads and pickups, by which saved values know their track.
    pub id: u64,
    /// Along the main road: one lap, or from an open course's first gate to its last.
    pub length: f32,
    /// Of the main course.
    pub gate_count: u32,
    /// How many branches there are.
    pub branch_count: u32,
    /// How many routes there are.
    pub route_count: u32,
    /// Whether it is a circuit.
    pub is_closed: bool,
    /// Whether the road's edges are a guess from gates or a route.
    pub road_is_derived: bool,
    reserved: [u64; 5],
}

/// Gives the facts of a track.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_info(
    track: Option<&ChicaneTrack>,
    info: Option<&mut MaybeUninit<ChicaneTrackInfo>>,
) -> ChicaneResult {
    call(|| {
        require!(track, info);
        let facts = ChicaneTrackInfo {
            id: track.0.id(),
            length: track.0.length(),
            gate_count: track.0.gate_count() as u32,
            branch_count: track.0.branch_count() as u32,
            route_count: track.0.route_count() as u32,
            is_closed: track.0.is_closed(),
            road_is_derived: track.0.road_is_derived(),
            reserved: Default::default(),
        };
        give(info, facts)
    })
}

/// Gives a gate of the main course or of a branch, derived or not, with its `forward`.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_gate(
    track: Option<&ChicaneTrack>,
    index: u32,
    gate: Option<&mut MaybeUninit<ChicaneGate>>,
) -> ChicaneResult {
    call(|| {
        require!(track, gate);
        give(gate, track.0.gate(index as usize).ok_or_else(|| unknown("gate", index as usize))?)
    })
}

/// Gives how far along the road from gate 0 a gate is.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_gate_distance(
    track: Option<&ChicaneTrack>,
    index: u32,
    distance: Option<&mut MaybeUninit<f32>>,
) -> ChicaneResult {
    call(|| {
        require!(track, distance);
        give(distance, track.0.gate_distance(index as usize).ok_or_else(|| unknown("gate", index as usize))?)
    })
}

/// Gives a grid slot, from 0 for pole. After the stated slots come two staggered columns, up to half a lap back.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_grid_slot(
    track: Option<&ChicaneTrack>,
    index: u32,
    vehicle_length: f32,
    pose: Option<&mut MaybeUninit<ChicanePose>>,
) -> ChicaneResult {
    call(|| {
        require!(track, pose);
        let slot = track.0.grid_slot(index as usize, vehicle_length);
        give(pose, slot.ok_or_else(|| unknown("room for grid slot", index as usize))?)
    })
}

/// Lists the main road's centre line, derived or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_road(
    track: Option<&ChicaneTrack>,
    road: *mut ChicaneRoadPoint,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(road, capacity, count) }?.fill(track.0.road())
    })
}

/// Lists the waypoints of a route.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_route(
    track: Option<&ChicaneTrack>,
    route: u32,
    waypoints: *mut ChicaneWaypoint,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        let route = track.0.route(route as usize).ok_or_else(|| unknown("route", route as usize))?;
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(waypoints, capacity, count) }?.fill(route)
    })
}

/// Lists the pickups, in the layout's order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_pickups(
    track: Option<&ChicaneTrack>,
    pickups: *mut ChicanePickup,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(pickups, capacity, count) }?.fill(track.0.pickups())
    })
}

/// Lists the obstacles, in the layout's order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_obstacles(
    track: Option<&ChicaneTrack>,
    obstacles: *mut ChicaneObstacle,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(obstacles, capacity, count) }?.fill(track.0.obstacles())
    })
}

/// Lists the obstacles that come within `reach` of `point`, in no useful order. It suits every tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_obstacles_near(
    track: Option<&ChicaneTrack>,
    point: ChicaneVec2,
    reach: f32,
    obstacles: *mut ChicaneObstacle,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(obstacles, capacity, count) }?.fill(track.0.obstacles_near(point, reach))
    })
}

/// Lists the main course's gates, derived or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_gates(
    track: Option<&ChicaneTrack>,
    gates: *mut ChicaneGate,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(gates, capacity, count) }?.fill(track.0.gates())
    })
}

/// Lists the grid slots that the layout stated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_grid(
    track: Option<&ChicaneTrack>,
    slots: *mut ChicanePose,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(slots, capacity, count) }?.fill(track.0.grid())
    })
}

/// Lists the gates that end sectors, but for the line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_sectors(
    track: Option<&ChicaneTrack>,
    gates: *mut u32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(gates, capacity, count) }?.fill(track.0.sectors().map(|gate| gate as u32))
    })
}

/// Makes the same course the other way round.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_reversed(
    track: Option<&ChicaneTrack>,
    reversed: Option<&mut MaybeUninit<Box<ChicaneTrack>>>,
) -> ChicaneResult {
    call(|| {
        require!(track, reversed);
        give(reversed, ChicaneTrack::from(track.0.clone().reversed()))
    })
}

/// Makes the same course with sectors that end at these gates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_with_sectors(
    track: Option<&ChicaneTrack>,
    gates: *const u32,
    count: usize,
    divided: Option<&mut MaybeUninit<Box<ChicaneTrack>>>,
) -> ChicaneResult {
    call(|| {
        require!(track, divided);
        // SAFETY: the header's rule for lists.
        let gates: Vec<_> =
            unsafe { list(gates, count, "gates") }?.iter().map(|&gate| gate as usize).collect();
        give(divided, ChicaneTrack::from(track.0.clone().with_sectors(&gates)?))
    })
}
