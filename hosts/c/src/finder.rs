//! Who is near whom on the road.

use std::mem::MaybeUninit;

use chicane::{Motion, Neighbour, NeighbourFinder};

use crate::border::{Guarded, Import, Room, give, list, racer_id, require, require_handle, unknown};
use crate::driver::situation::ChicaneNeighbour;
use crate::race::CHICANE_MAX_RACERS;
use crate::result::{ChicaneResult, Outcome, call};
use crate::track::ChicaneTrack;

/// Keeps racers in their order round the road, and gives each driver its few neighbours in constant time. It
/// depends on the latest distances alone, so a rollback only has to update it again.
pub struct ChicaneNeighbourFinder(Guarded<NeighbourFinder<CHICANE_MAX_RACERS>>);

/// Makes a finder with nobody on the road.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_neighbour_finder_new(
    track: Option<&ChicaneTrack>,
    finder: Option<&mut MaybeUninit<Box<ChicaneNeighbourFinder>>>,
) -> ChicaneResult {
    call(|| {
        require!(track, finder);
        give(finder, ChicaneNeighbourFinder(Guarded::new(NeighbourFinder::new(&track.0))))
    })
}

/// Frees a finder. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_neighbour_finder_free(finder: Option<Box<ChicaneNeighbourFinder>>) {
    drop(finder);
}

/// Puts a racer at a distance along the road: that of its spot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_neighbour_finder_update(
    finder: *mut ChicaneNeighbourFinder,
    racer: u32,
    distance: f32,
) -> ChicaneResult {
    call(|| {
        require_handle!(finder);
        Ok(finder.0.write()?.update(racer_id(racer), distance)?)
    })
}

/// Takes a racer off the road, until its next update.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_neighbour_finder_remove(
    finder: *mut ChicaneNeighbourFinder,
    racer: u32,
) -> ChicaneResult {
    call(|| {
        require_handle!(finder);
        finder.0.write()?.remove(racer_id(racer));
        Ok(())
    })
}

/// Lists what to pass to a racer's driver: up to `CHICANE_MAX_NEIGHBOURS` others within its sight, nearest
/// first. `field` describes every racer, in order of entry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_neighbour_finder_neighbours(
    finder: Option<&ChicaneNeighbourFinder>,
    racer: u32,
    sight_behind: f32,
    sight_ahead: f32,
    field: *const ChicaneNeighbour,
    field_count: usize,
    neighbours: *mut ChicaneNeighbour,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(finder);
        // SAFETY: the header's rule for lists.
        let (field, room) =
            unsafe { (list(field, field_count, "field")?, Room::new(neighbours, capacity, count)?) };
        let mut outcome: Outcome = Ok(());
        let found = finder.0.read()?.neighbours(racer_id(racer), [sight_behind, sight_ahead], |id| {
            let described =
                field.get(id.index()).ok_or_else(|| unknown("item of `field` for racer", id.index()));
            let mut neighbour = described.and_then(Import::import).unwrap_or_else(|failure| {
                outcome = Err(failure);
                Neighbour::new(id, Motion::new([0.0; 2], [0.0; 2], [0.0; 2]), 0.0, 0.0)
            });
            neighbour.id = id;
            neighbour
        });
        outcome?;
        room.fill(found.iter().map(|neighbour| field[neighbour.id.index()]))
    })
}
