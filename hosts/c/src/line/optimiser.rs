//! The quickest line.

use std::mem::MaybeUninit;
use std::ptr::null;

use chicane::{Optimiser, OptimiserPlan};

use super::ChicaneLine;
use crate::border::{Guarded, Import, allocate, check_reserved, give, import_list, require, require_handle};
use crate::handling::ChicaneHandling;
use crate::result::{ChicaneResult, Outcome, call};
use crate::track::ChicaneTrack;
use crate::track::going::ChicaneSurface;

/// Settings for the quickest line that a vehicle can drive on a track's road, through every required gate.
#[repr(C)]
pub struct ChicaneOptimiserPlan {
    /// Stretches with another grip.
    pub surfaces: *const ChicaneSurface,
    /// How many.
    pub surface_count: usize,
    /// The room to leave between the vehicle's side and the road's edge.
    pub margin: f32,
    /// From -1, the outer half of the road in every corner, to 1, the inner half. At 0 it uses all of the road.
    pub side: f32,
    /// The branch that the lap takes.
    pub branch: u32,
    /// If not, the margin follows from the vehicle's width.
    pub has_margin: bool,
    /// If not, it keeps to the main road.
    pub has_branch: bool,
    reserved: [u64; 6],
}

/// The quickest line on the main road.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_optimiser_plan_new() -> ChicaneOptimiserPlan {
    ChicaneOptimiserPlan {
        surfaces: null(),
        surface_count: 0,
        margin: 0.0,
        side: 0.0,
        branch: 0,
        has_margin: false,
        has_branch: false,
        reserved: Default::default(),
    }
}

impl ChicaneOptimiserPlan {
    unsafe fn start(&self, track: &ChicaneTrack, handling: &ChicaneHandling) -> Outcome<Optimiser<Vec<u32>>> {
        check_reserved(&self.reserved, "ChicaneOptimiserPlan")?;
        // SAFETY: the header's rule for lists.
        let surfaces = unsafe { import_list(self.surfaces, self.surface_count, "surfaces") }?;
        let plan = OptimiserPlan::new().side(self.side).surfaces(&surfaces);
        let plan = if self.has_margin { plan.margin(self.margin) } else { plan };
        let plan = if self.has_branch { plan.branch(self.branch as usize) } else { plan };
        let handling = handling.import()?;
        Ok(plan.start(&track.0, &handling, allocate(plan.scratch_words(&track.0, &handling))?)?)
    }
}

fn line_of(optimiser: &Optimiser<Vec<u32>>, track: &ChicaneTrack) -> Outcome<ChicaneLine> {
    Ok(ChicaneLine(optimiser.line(&track.0, allocate(optimiser.line_words())?.into())?))
}

/// Makes the quickest line, doing all the work at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_optimiser_plan_build(
    plan: Option<&ChicaneOptimiserPlan>,
    track: Option<&ChicaneTrack>,
    handling: Option<&ChicaneHandling>,
    line: Option<&mut MaybeUninit<Box<ChicaneLine>>>,
) -> ChicaneResult {
    call(|| {
        require!(plan, track, handling, line);
        // SAFETY: the header's rule for lists.
        let mut optimiser = unsafe { plan.start(track, handling) }?;
        while optimiser.step(&track.0)? {}
        give(line, line_of(&optimiser, track)?)
    })
}

/// The work on a line, for a game that spreads it over frames.
pub struct ChicaneOptimiser(Guarded<Optimiser<Vec<u32>>>);

/// Makes an optimiser, which starts on the middle of the road.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_optimiser_plan_start(
    plan: Option<&ChicaneOptimiserPlan>,
    track: Option<&ChicaneTrack>,
    handling: Option<&ChicaneHandling>,
    optimiser: Option<&mut MaybeUninit<Box<ChicaneOptimiser>>>,
) -> ChicaneResult {
    call(|| {
        require!(plan, track, handling, optimiser);
        // SAFETY: the header's rule for lists.
        give(optimiser, ChicaneOptimiser(Guarded::new(unsafe { plan.start(track, handling) }?)))
    })
}

/// Frees an optimiser. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_optimiser_free(optimiser: Option<Box<ChicaneOptimiser>>) {
    drop(optimiser);
}

/// Does one iteration, and gives whether there is more to do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_optimiser_step(
    optimiser: *mut ChicaneOptimiser,
    track: Option<&ChicaneTrack>,
    more: Option<&mut MaybeUninit<bool>>,
) -> ChicaneResult {
    call(|| {
        require_handle!(optimiser);
        require!(track, more);
        give(more, optimiser.0.write()?.step(&track.0)?)
    })
}

/// Gives how much of the work is done, from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_optimiser_progress(
    optimiser: Option<&ChicaneOptimiser>,
    progress: Option<&mut MaybeUninit<f32>>,
) -> ChicaneResult {
    call(|| {
        require!(optimiser, progress);
        give(progress, optimiser.0.read()?.progress())
    })
}

/// Makes a line of the work so far.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_optimiser_line(
    optimiser: Option<&ChicaneOptimiser>,
    track: Option<&ChicaneTrack>,
    line: Option<&mut MaybeUninit<Box<ChicaneLine>>>,
) -> ChicaneResult {
    call(|| {
        require!(optimiser, track, line);
        give(line, line_of(&*optimiser.0.read()?, track)?)
    })
}
