//! Making tracks, and reading them back.

use chicane::{Layout, Track, TrackBranch, Waypoint};
use chicane_files::{ReadOptions, TrackFile};

use crate::prelude::*;

/// A validated course, which never changes. Gates are numbered from 0 along the main course, and then on through
/// each branch.
pub struct ChicaneTrack(pub(crate) Track<Vec<u32>>, Vec<String>);

impl From<Track<Vec<u32>>> for ChicaneTrack {
    fn from(track: Track<Vec<u32>>) -> Self {
        Self(track, Vec::new())
    }
}

impl ChicaneTrack {
    pub(crate) fn read<T>(&self, work: impl FnOnce(&Track<Vec<u32>>) -> Outcome<T>) -> Outcome<T> {
        work(&self.0)
    }

    fn branch(&self, index: u32) -> Outcome<TrackBranch<'_>> {
        self.0.branch(index as usize).ok_or_else(|| unknown("branch", index as usize))
    }
}

/// A list of waypoints for drivers to follow.
#[repr(C)]
#[derive(Default)]
pub struct ChicaneRoute {
    /// In driving order.
    pub waypoints: *const ChicaneWaypoint,
    /// How many.
    pub waypoint_count: usize,
}

/// A route through these waypoints.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_route_new(
    waypoints: *const ChicaneWaypoint,
    waypoint_count: usize,
) -> ChicaneRoute {
    by_value(|| Ok(ChicaneRoute { waypoints, waypoint_count }))
}

impl ChicaneRoute {
    pub(crate) unsafe fn import<'a>(&self, scratch: &'a Scratch) -> Outcome<&'a [Waypoint]> {
        // SAFETY: the header's rule for lists.
        unsafe { scratch.convert(self.waypoints, self.waypoint_count, "waypoints", |it| Ok(import!(it))) }
    }
}

/// Validates a layout and makes a track of it. The message of a failure names the item at fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_layout_build(
    layout: Option<&ChicaneLayout>,
    track: Option<&mut MaybeUninit<Box<ChicaneTrack>>>,
) -> ChicaneResult {
    call(|| {
        require!(layout, track);
        let mut scratch = Scratch::on_stack();
        scratch.use_heap();
        // SAFETY: the header's rule for lists.
        let layout: Layout<'_> = unsafe { layout.import(&scratch) }?;
        give_handle(track, layout.build(allocate(layout.words())?)?)
    })
}

/// Makes a track from the bytes of a file: track JSON, a circuit CSV, a Tiled map, an SVG, a picture, GeoJSON or GPX.
/// The message of a failure names the place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_parse(
    bytes: *const u8,
    count: usize,
    track: Option<&mut MaybeUninit<Box<ChicaneTrack>>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        let file = TrackFile::parse(unsafe { list(bytes, count, "bytes") }?, &ReadOptions::default())?;
        give_handle(track, ChicaneTrack(file.track, file.warnings))
    })
}

/// Writes what had to be assumed in reading the file, as lines of UTF-8 with no terminating zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_track_warnings(
    track: Option<&ChicaneTrack>,
    text: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        // SAFETY: the header's rule for lists.
        let room = unsafe { Room::new(text, capacity, count) }?;
        room.fill(track.1.iter().flat_map(|warning| warning.bytes().chain([b'\n'])))
    })
}

/// Makes a circuit that is only so many gates, for a host that reports crossings itself.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_circuit_of_beams(
    gates: usize,
    track: Option<&mut MaybeUninit<Box<ChicaneTrack>>>,
) -> ChicaneResult {
    call(|| {
        require!(track);
        give_handle(track, Track::circuit_of_beams(gates)?.with_storage(Vec::new()))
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
        give_handle(track, Track::open_course_of_beams(gates)?.with_storage(Vec::new()))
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
        give_handle(reversed, track.0.clone().reversed())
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
        give_handle(divided, track.0.clone().with_sectors(&gates)?)
    })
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
        };
        give_as_is(info, facts)
    })
}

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
        };
        give_as_is(branch, facts)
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

/// Moves a spot along its road to be abreast of `point`, at a cost that does not grow with the track.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_follow(
    track: Option<&ChicaneTrack>,
    spot: Option<&mut ChicaneSpot>,
    point: ChicaneVec2,
) -> ChicaneResult {
    call(|| {
        require!(track, spot);
        let before = postcard::from_bytes(&spot.hint)
            .map_err(|_| ChicaneResult::BadArgument.because("`spot` is not one that chicane gave"))?;
        *spot = track.0.follow(before, point).to_c();
        Ok(())
    })
}
