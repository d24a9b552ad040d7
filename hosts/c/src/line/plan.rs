//! Lines whose path is given: waypoints, a list of points, or the middle of the road.

use chicane::LinePlan;

use crate::prelude::*;

const CENTRE: u32 = 0;
const BRANCH: u32 = 1;
const ROUTE: u32 = 2;
const WAYPOINTS: u32 = 3;
const POINTS: u32 = 4;

/// What to build a line from. For the quickest line, see `ChicaneOptimiserPlan`.
#[repr(C)]
#[derive(Default)]
pub struct ChicaneLinePlan {
    /// Stretches with another grip.
    pub surfaces: *const ChicaneSurface,
    /// How many.
    pub surface_count: usize,
    /// The points, where the constructor took some.
    pub points: *const ChicaneWaypoint,
    /// How many.
    pub point_count: usize,
    /// The route or the branch, where the constructor took one.
    pub index: u32,
    /// Which constructor made the plan.
    source: u32,
    /// Whether the last point leads back to the first. If not, the line ends at rest.
    pub looping: bool,
    /// If not, a line loops on a circuit only.
    pub has_looping: bool,
}

/// The middle of the main road, with its corners rounded.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_line_plan_centre() -> ChicaneLinePlan {
    by_value(|| Ok(ChicaneLinePlan { source: CENTRE, ..Default::default() }))
}

/// The middle of the road for a whole lap that takes a branch.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_line_plan_branch(index: u32) -> ChicaneLinePlan {
    ChicaneLinePlan { source: BRANCH, index, ..chicane_line_plan_centre() }
}

/// The waypoints of one of the track's routes.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_line_plan_route(index: u32) -> ChicaneLinePlan {
    ChicaneLinePlan { source: ROUTE, index, ..chicane_line_plan_centre() }
}

/// Hand-placed waypoints, which a driver aims at one after another.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_line_plan_waypoints(
    points: *const ChicaneWaypoint,
    point_count: usize,
) -> ChicaneLinePlan {
    ChicaneLinePlan { source: WAYPOINTS, points, point_count, ..chicane_line_plan_centre() }
}

/// Points close together along a smooth path, such as a line from a file.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_line_plan_points(
    points: *const ChicaneWaypoint,
    point_count: usize,
) -> ChicaneLinePlan {
    ChicaneLinePlan { source: POINTS, points, point_count, ..chicane_line_plan_centre() }
}

/// Makes a line, with the highest speeds that the vehicle and the points allow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_line_plan_build(
    plan: Option<&ChicaneLinePlan>,
    track: Option<&ChicaneTrack>,
    handling: Option<&ChicaneHandling>,
    line: Option<&mut MaybeUninit<Box<ChicaneLine>>>,
) -> ChicaneResult {
    call(|| {
        require!(plan, track, handling, line);
        let mut scratch = Scratch::on_stack();
        scratch.use_heap();
        // SAFETY: the header's rule for lists.
        let (points, surfaces) = unsafe {
            let points = scratch.convert(plan.points, plan.point_count, "points", |it| Ok(import!(it)))?;
            (points, scratch.convert(plan.surfaces, plan.surface_count, "surfaces", |it| Ok(import!(it)))?)
        };
        let native = match plan.source {
            CENTRE => LinePlan::centre(),
            BRANCH => LinePlan::branch(plan.index as usize),
            ROUTE => LinePlan::route(plan.index as usize),
            WAYPOINTS => LinePlan::waypoints(points),
            POINTS => LinePlan::points(points),
            _ => return Err(out_of_range("source")),
        };
        let native = if plan.has_looping { native.looping(plan.looping) } else { native }.surfaces(surfaces);
        let handling = import!(handling);
        let storage = allocate(native.words(&track.0, &handling))?;
        give_handle(line, ChicaneLine(native.build(&track.0, &handling, storage.into())?))
    })
}
