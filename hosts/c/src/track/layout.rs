//! What a designer states about a track.

use std::mem::MaybeUninit;
use std::ptr::null;

use chicane::{Branch, Gate, Layout, RoadPoint, Track, Waypoint};

use super::ChicaneTrack;
use super::going::{ChicaneJump, ChicanePatch, ChicaneSurface};
use super::knot::ChicaneKnot;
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
    /// Drivers take it only on an order.
    pub pit_lane: bool,
    reserved: [u64; 2],
}

/// A branch through these gates.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_branch_new(
    from: u32,
    to: u32,
    gates: *const ChicaneGate,
    gate_count: usize,
) -> ChicaneBranch {
    ChicaneBranch {
        from,
        to,
        gates,
        gate_count,
        road: null(),
        road_count: 0,
        pit_lane: false,
        reserved: Default::default(),
    }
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
    /// Stretches with another grip or speed.
    pub surfaces: *const ChicaneSurface,
    /// Oil and boost pads.
    pub patches: *const ChicanePatch,
    /// Stretches with a least speed.
    pub jumps: *const ChicaneJump,
    /// The gates that end sectors, in order. The line ends the last.
    pub sectors: *const u32,
    /// How many surfaces.
    pub surface_count: u32,
    /// How many patches.
    pub patch_count: u32,
    /// How many jumps.
    pub jump_count: u32,
    /// Fewer than `CHICANE_MAX_SECTORS`.
    pub sector_count: u32,
    /// Builds the course the other way round. The rest is still stated the first way round.
    pub reversed: bool,
    /// The centre line as a spline, in place of `road`.
    pub spline: *const ChicaneKnot,
    /// How many knots.
    pub spline_count: usize,
    reserved: [u64; 3],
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
        give(track, ChicaneTrack::from(unsafe { layout.build() }?))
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
        let (
            gates,
            road,
            routes,
            branches,
            pickups,
            obstacles,
            grid,
            surfaces,
            patches,
            jumps,
            sectors,
            spline,
        );
        // SAFETY: the header's rule for lists.
        unsafe {
            gates = import_list(self.gates, self.gate_count, "gates")?;
            road = import_list(self.road, self.road_count, "road")?;
            spline = import_list(self.spline, self.spline_count, "spline")?;
            routes = list(self.routes, self.route_count, "routes")?.iter().map(|route| route.waypoints());
            branches =
                list(self.branches, self.branch_count, "branches")?.iter().map(|branch| branch.parts());
            pickups = import_list(self.pickups, self.pickup_count, "pickups")?;
            obstacles = import_list(self.obstacles, self.obstacle_count, "obstacles")?;
            grid = import_list(self.grid, self.grid_count, "grid")?;
            surfaces = import_list(self.surfaces, self.surface_count as usize, "surfaces")?;
            patches = import_list(self.patches, self.patch_count as usize, "patches")?;
            jumps = import_list(self.jumps, self.jump_count as usize, "jumps")?;
            sectors = list(self.sectors, self.sector_count as usize, "sectors")?;
        }
        let (routes, branches) =
            (routes.collect::<Outcome<Vec<_>>>()?, branches.collect::<Outcome<Vec<_>>>()?);
        let routes: Vec<_> = routes.iter().map(Vec::as_slice).collect();
        let branches: Vec<_> = branches
            .iter()
            .map(|(stated, gates, road)| {
                let branch = Branch::new(stated.from as usize, stated.to as usize, gates).road(road);
                if stated.pit_lane { branch.pit_lane() } else { branch }
            })
            .collect();
        let sectors: Vec<_> = sectors.iter().map(|&gate| gate as usize).collect();

        let layout = if self.closed { Layout::circuit() } else { Layout::open_course() };
        let layout = if self.has_width { layout.width(self.width) } else { layout };
        let layout = layout.gates(&gates).road(&road).spline(&spline).routes(&routes).branches(&branches);
        let layout = layout.pickups(&pickups).obstacles(&obstacles).grid(&grid);
        let layout = layout.surfaces(&surfaces).patches(&patches).jumps(&jumps).sectors(&sectors);
        let layout = if self.reversed { layout.reversed() } else { layout };
        Ok(layout.build(allocate(layout.words())?)?)
    }
}
