//! The quickest line.

use chicane::Optimiser;

use crate::prelude::*;

/// The work on a line, for a game that spreads it over frames.
pub struct ChicaneOptimiser(Guarded<Optimiser<Vec<u32>>>);

guarded!(ChicaneOptimiser, Optimiser<Vec<u32>>);

impl ChicaneOptimiserPlan {
    unsafe fn start(&self, track: &ChicaneTrack, handling: &ChicaneHandling) -> Outcome<Optimiser<Vec<u32>>> {
        let scratch = Scratch::on_stack();
        let handling = import!(handling);
        // SAFETY: the header's rule for lists.
        let plan = unsafe { self.import(&scratch) }?;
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
        give_handle(line, line_of(&optimiser, track)?)
    })
}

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
        give_handle(optimiser, unsafe { plan.start(track, handling) }?)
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
        give_handle(line, line_of(&*optimiser.0.read()?, track)?)
    })
}
