//! What a designer states about a track.

use std::mem::MaybeUninit;
use std::ptr::null;

use chicane::{Branch, Gate, Layout, RoadPoint, Track, Waypoint};

use super::ChicaneTrack;
use super::parts::{
    ChicaneGate, ChicaneObstacle, ChicanePickup, ChicanePose, ChicaneRoadPoint, ChicaneWaypoint,
};
use crate::border::{allocate, check_reserved, give, import_list, list, require};
use crate::result::{ChicaneResult, Outcome, call};

/// A list of waypoints for drivers to follow.
#[repr(C)]
pub struct ChicaneRoute {
    /// In driving order.
    pub waypoints: *const ChicaneWaypoint,
    /// How many.
    pub waypoint_count: usize,
    reserved: [u64; 2],
}

/// A route through these waypoints.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_route_new(
    waypoints: *const ChicaneWaypoint,
    waypoint_count: usize,
) -> ChicaneRoute {
    ChicaneRoute { waypoints, waypoint_count, reserved: Default::default() }
}

/// Another way between two gates of the main course: a fork, a pit lane, a joker lap.
#[repr(C)]
pub struct ChicaneBranch {
    /// The gate after which it leaves.
    pub from: u32,
    /// The gate at which it has rejoined.
    pub to: u32,
    /// Its own gates, at least one of them required.
    pub gates: *const ChicaneGate,
    /// How many.
    pub gate_count: usize,
    /// Its own road. With none, one is derived from the gates.
    pub road: *const ChicaneRoadPoint,
    /// How many points.
    pub road_count: usize,
    reserved: [u64; 3],
}

/// A branch through these gates.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_branch_new(
    from: u32,
    to: u32,
    gates: *const ChicaneGate,
    gate_count: usize,
) -> ChicaneBranch {
    ChicaneBranch { from, to, gates, gate_count, road: null(), road_count: 0, reserved: Default::default() }
}

/// The description from which a track is built. One of gates, a road and routes is enough; what is missing is
/// derived.
#[repr(C)]
pub struct ChicaneLayout {
    /// In their order, the start line first.
    pub gates: *const ChicaneGate,
    /// How many.
    pub gate_count: usize,
    /// The centre line in driving order; it need not begin at gate 0.
    pub road: *const ChicaneRoadPoint,
    /// How many points.
    pub road_count: usize,
    /// Lists of waypoints.
    pub routes: *const ChicaneRoute,
    /// How many.
    pub route_count: usize,
    /// Other ways between two of the stated gates.
    pub branches: *const ChicaneBranch,
    /// How many.
    pub branch_count: usize,
    /// Things to collect.
    pub pickups: *const ChicanePickup,
    /// At most `CHICANE_MAX_PICKUPS`.
    pub pickup_count: usize,
    /// For drivers. The referee takes no notice of them.
    pub obstacles: *const ChicaneObstacle,
    /// How many.
    pub obstacle_count: usize,
    /// Grid slots from pole. Further slots are derived behind them.
    pub grid: *const ChicanePose,
    /// How many.
    pub grid_count: usize,
    /// The width of a derived road.
    pub width: f32,
    /// If not, the width follows from the gates or the waypoints.
    pub has_width: bool,
    /// Whether the course comes back to gate 0.
    pub closed: bool,
    reserved: [u64; 12],
}

/// An empty layout for a course that comes back to gate 0.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_layout_circuit() -> ChicaneLayout {
    ChicaneLayout { closed: true, ..chicane_layout_open_course() }
}

/// An empty layout for a course that ends at its last gate.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_layout_open_course() -> ChicaneLayout {
    // SAFETY: every field is a number, a bool or a raw pointer.
    unsafe { std::mem::zeroed() }
}

/// Validates a layout and makes a track of it. The message of a failure names the item at fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_layout_build(
    layout: Option<&ChicaneLayout>,
    track: Option<&mut MaybeUninit<Box<ChicaneTrack>>>,
) -> ChicaneResult {
    call(|| {
        require!(layout, track);
        // SAFETY: the header's rule for lists.
        give(track, ChicaneTrack(unsafe { layout.build() }?))
    })
}

impl ChicaneRoute {
    unsafe fn waypoints(&self) -> Outcome<Vec<Waypoint>> {
        check_reserved(&self.reserved, "ChicaneRoute")?;
        // SAFETY: the header's rule for lists.
        unsafe { import_list(self.waypoints, self.waypoint_count, "waypoints") }
    }
}

impl ChicaneBranch {
    unsafe fn parts(&self) -> Outcome<(&Self, Vec<Gate>, Vec<RoadPoint>)> {
        check_reserved(&self.reserved, "ChicaneBranch")?;
        // SAFETY: the header's rule for lists.
        unsafe {
            let gates = import_list(self.gates, self.gate_count, "a branch's gates")?;
            Ok((self, gates, import_list(self.road, self.road_count, "a branch's road")?))
        }
    }
}

impl ChicaneLayout {
    unsafe fn build(&self) -> Outcome<Track<Vec<u32>>> {
        check_reserved(&self.reserved, "ChicaneLayout")?;
        let (gates, road, routes, branches, pickups, obstacles, grid);
        // SAFETY: the header's rule for lists.
        unsafe {
            gates = import_list(self.gates, self.gate_count, "gates")?;
            road = import_list(self.road, self.road_count, "road")?;
            routes = list(self.routes, self.route_count, "routes")?.iter().map(|route| route.waypoints());
            branches =
                list(self.branches, self.branch_count, "branches")?.iter().map(|branch| branch.parts());
            pickups = import_list(self.pickups, self.pickup_count, "pickups")?;
            obstacles = import_list(self.obstacles, self.obstacle_count, "obstacles")?;
            grid = import_list(self.grid, self.grid_count, "grid")?;
        }
        let (routes, branches) =
            (routes.collect::<Outcome<Vec<_>>>()?, branches.collect::<Outcome<Vec<_>>>()?);
        let routes: Vec<_> = routes.iter().map(Vec::as_slice).collect();
        let branches: Vec<_> = branches
            .iter()
            .map(|(ends, gates, road)| Branch::new(ends.from as usize, ends.to as usize, gates).road(road))
            .collect();

        let layout = if self.closed { Layout::circuit() } else { Layout::open_course() };
        let layout = if self.has_width { layout.width(self.width) } else { layout };
        let layout = layout.gates(&gates).road(&road).routes(&routes).branches(&branches);
        let layout = layout.pickups(&pickups).obstacles(&obstacles).grid(&grid);
        Ok(layout.build(allocate(layout.words())?)?)
    }
}
