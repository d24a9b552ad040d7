//! Opponents, and what a host with no field works out for them.

use chicane::{Driver, Experience, Hazards, Keyboard, MAX_RACERS, Motion, Neighbour, NeighbourFinder};

use crate::prelude::*;

/// The most points that a candidate has.
pub const CHICANE_MAX_CANDIDATE_POINTS: usize = 16;

/// A computer opponent.
pub struct ChicaneDriver(pub(crate) Guarded<Driver>);

guarded!(ChicaneDriver, Driver);

impl From<&Driver> for ChicaneDriver {
    fn from(driver: &Driver) -> Self {
        driver.clone().into()
    }
}

/// Makes a driver who believes that its vehicle has this handling. Give each driver of a field another seed.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_driver_new(
    handling: Option<&ChicaneHandling>,
    style: Option<&ChicaneStyle>,
    seed: u64,
    driver: Option<&mut MaybeUninit<Box<ChicaneDriver>>>,
) -> ChicaneResult {
    call(|| {
        require!(handling, style, driver);
        give_handle(driver, Driver::new(import!(handling), import!(style), seed)?)
    })
}

/// What a driver wants to be told on its next tick.
#[repr(C)]
pub struct ChicaneDriverInfo {
    /// How far behind and ahead, along the road, it wants to be told of neighbours and hazards.
    pub sight: [f32; 2],
    /// Whether it will read the standing, the gap and the lists of its situation, which it does several times a second.
    pub looks_around: bool,
}

/// Gives what a driver wants to be told on its next tick.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_driver_info(
    driver: Option<&ChicaneDriver>,
    info: Option<&mut MaybeUninit<ChicaneDriverInfo>>,
) -> ChicaneResult {
    call(|| {
        require!(driver, info);
        let driver = driver.0.read()?;
        let (sight, looks_around) = (driver.sight(), driver.looks_around());
        give_as_is(info, ChicaneDriverInfo { sight, looks_around })
    })
}

/// Gives the share of its handling's grip that the driver has learned to use at a road distance.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_driver_grip_at(
    driver: Option<&ChicaneDriver>,
    track: Option<&ChicaneTrack>,
    road_distance: f32,
    grip: Option<&mut MaybeUninit<f32>>,
) -> ChicaneResult {
    call(|| {
        require!(driver, track, grip);
        give(grip, driver.0.read()?.experience().grip_at(&track.0, road_distance))
    })
}

/// Writes what the driver has learned about its vehicle on its track.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_experience(
    driver: Option<&ChicaneDriver>,
    bytes: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(driver);
        // SAFETY: the header's rule for lists.
        let room = unsafe { Room::new(bytes, capacity, count) }?;
        room.fill(driver.0.read()?.experience().save(&mut [0; Experience::MAX_SAVED_SIZE])?.iter().copied())
    })
}

/// Gives the driver what was learned earlier, with the same vehicle on the same track.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_set_experience(
    driver: *mut ChicaneDriver,
    track: Option<&ChicaneTrack>,
    bytes: *const u8,
    count: usize,
) -> ChicaneResult {
    call(|| {
        require_handle!(driver);
        require!(track);
        // SAFETY: the header's rule for lists.
        let experience = Experience::load(unsafe { list(bytes, count, "bytes") }?)?;
        Ok(driver.0.write()?.set_experience(&track.0, experience)?)
    })
}

/// Lists the `CHICANE_MAX_HAZARDS` of `all` that matter most to a driver that moves like this and sees so far ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_hazards_around(
    motion: Option<&ChicaneMotion>,
    sight_ahead: f32,
    all: *const ChicaneHazard,
    all_count: usize,
    hazards: *mut ChicaneHazard,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(motion);
        // SAFETY: the header's rule for lists.
        let (all, room) = unsafe { (list(all, all_count, "all")?, Room::new(hazards, capacity, count)?) };
        let mut kept = Hazards::around(import!(motion), [0.0, sight_ahead]);
        for hazard in all {
            kept.add(import!(hazard));
        }
        room.fill(kept.iter().copied())
    })
}

/// Keeps racers in their order round the road, and gives each driver its few neighbours in constant time. It
/// depends on the latest distances alone, so a rollback only has to update it again.
pub struct ChicaneNeighbourFinder(Guarded<NeighbourFinder<MAX_RACERS>>);

guarded!(ChicaneNeighbourFinder, NeighbourFinder<MAX_RACERS>);

/// Makes a finder with nobody on the road.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_neighbour_finder_new(
    track: Option<&ChicaneTrack>,
    finder: Option<&mut MaybeUninit<Box<ChicaneNeighbourFinder>>>,
) -> ChicaneResult {
    call(|| {
        require!(track, finder);
        give_handle(finder, NeighbourFinder::new(&track.0))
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
            let mut neighbour = described.and_then(|field| Ok(import!(field))).unwrap_or_else(|failure| {
                outcome = Err(failure);
                Neighbour::new(id, Motion::new([0.0; 2], [0.0; 2], [0.0; 2]), 0.0, 0.0)
            });
            neighbour.id = id;
            neighbour
        });
        outcome?;
        room.fill(found.iter().copied())
    })
}

/// Gives the controls for the next `time_step` seconds. `pedal` is 1 for the throttle key and -1 for the brake, which
/// is reverse at a standstill. `turn` is 1 for left and -1 for right.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_keyboard_controls(
    keyboard: Option<&mut ChicaneKeyboard>,
    pedal: f32,
    turn: f32,
    motion: Option<&ChicaneMotion>,
    handling: Option<&ChicaneHandling>,
    time_step: f32,
    controls: Option<&mut MaybeUninit<ChicaneControls>>,
) -> ChicaneResult {
    call(|| {
        require!(keyboard, motion, handling, controls);
        let mut native = Keyboard::from_c(keyboard, "keyboard")?;
        give(controls, native.controls(pedal, turn, import!(motion), &import!(handling), time_step))?;
        *keyboard = native.to_c();
        Ok(())
    })
}
