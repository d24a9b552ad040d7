//! Opponents.

pub mod candidate;
pub mod decision;
pub mod order;
pub mod save;
pub mod situation;
pub mod slipstream;
pub mod style;

use std::mem::MaybeUninit;

use chicane::Driver;
use decision::ChicaneDecision;
use order::ChicaneOrder;
use situation::{ChicaneSituation, Lists};
use style::ChicaneStyle;

use crate::border::{Guarded, Import, give, require, require_handle};
use crate::handling::{ChicaneHandling, ChicaneHandlingDetail, give_whole};
use crate::line::{ChicaneLine, import_lines};
use crate::result::{ChicaneResult, call};
use crate::track::ChicaneTrack;

/// The most lines that a driver can choose from.
pub const CHICANE_MAX_LINES: usize = 32;

/// A computer opponent.
pub struct ChicaneDriver(pub(crate) Guarded<Driver>);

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
        give(driver, ChicaneDriver(Guarded::new(Driver::new(handling.import()?, style.import()?, seed)?)))
    })
}

/// Frees a driver. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_driver_free(driver: Option<Box<ChicaneDriver>>) {
    drop(driver);
}

/// Decides what to do for one tick. Call it once for every tick, during the countdown and after the finish too.
/// The driver keeps to the first of `lines` unless its style has `line_choice`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_drive(
    driver: *mut ChicaneDriver,
    track: Option<&ChicaneTrack>,
    lines: *const Option<&ChicaneLine>,
    line_count: usize,
    situation: Option<&ChicaneSituation>,
    decision: Option<&mut MaybeUninit<ChicaneDecision>>,
) -> ChicaneResult {
    call(|| {
        require_handle!(driver);
        require!(track, situation, decision);
        let mut lists = Lists::default();
        // SAFETY: the header's rule for lists.
        let (lines, situation) = unsafe { (import_lines(lines, line_count)?, situation.import(&mut lists)?) };
        give(decision, driver.0.write()?.drive(&track.0, &lines, &situation))
    })
}

/// What a driver wants to be told on its next tick.
#[repr(C)]
pub struct ChicaneDriverInfo {
    /// How far behind and ahead, along the road, it wants to be told of neighbours and hazards.
    pub sight: [f32; 2],
    /// Whether it will read the standing, the gap and the lists of its situation: three to six times a second.
    pub looks_around: bool,
    reserved: [u64; 5],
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
        give(info, ChicaneDriverInfo { sight, looks_around, reserved: Default::default() })
    })
}

/// Tells the driver that its vehicle was put somewhere else, or that it takes over from a player.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_relocate(driver: *mut ChicaneDriver) -> ChicaneResult {
    call(|| {
        require_handle!(driver);
        driver.0.write()?.relocate();
        Ok(())
    })
}

/// Gives what the driver believes of its vehicle, without its `detail`.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_driver_handling(
    driver: Option<&ChicaneDriver>,
    handling: Option<&mut MaybeUninit<ChicaneHandling>>,
) -> ChicaneResult {
    call(|| {
        require!(driver, handling);
        give(handling, driver.0.read()?.handling())
    })
}

/// Changes that, as after an upgrade or damage.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_set_handling(
    driver: *mut ChicaneDriver,
    handling: Option<&ChicaneHandling>,
) -> ChicaneResult {
    call(|| {
        require_handle!(driver);
        require!(handling);
        Ok(driver.0.write()?.set_handling(handling.import()?)?)
    })
}

/// Gives the driver's settings.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_driver_style(
    driver: Option<&ChicaneDriver>,
    style: Option<&mut MaybeUninit<ChicaneStyle>>,
) -> ChicaneResult {
    call(|| {
        require!(driver, style);
        give(style, driver.0.read()?.style())
    })
}

/// Changes them, at any time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_set_style(
    driver: *mut ChicaneDriver,
    style: Option<&ChicaneStyle>,
) -> ChicaneResult {
    call(|| {
        require_handle!(driver);
        require!(style);
        Ok(driver.0.write()?.set_style(style.import()?)?)
    })
}

/// Gives what the driver believes of its vehicle with its detail, to which the handling then points.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_driver_whole_handling(
    driver: Option<&ChicaneDriver>,
    handling: Option<&mut MaybeUninit<ChicaneHandling>>,
    detail: Option<&mut MaybeUninit<ChicaneHandlingDetail>>,
) -> ChicaneResult {
    call(|| {
        require!(driver, handling, detail);
        give_whole(driver.0.read()?.handling(), handling, detail)
    })
}

/// A cheaper way through most ticks. If the driver would only repeat its last controls, this counts the tick and
/// gives true: apply those again, and leave out `chicane_driver_drive`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_hold(
    driver: *mut ChicaneDriver,
    time_step: f32,
    holds: Option<&mut MaybeUninit<bool>>,
) -> ChicaneResult {
    call(|| {
        require_handle!(driver);
        require!(holds);
        give(holds, driver.0.write()?.hold(time_step))
    })
}

/// Gives what is left of the driver's order, if it has one.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_driver_order(
    driver: Option<&ChicaneDriver>,
    order: Option<&mut MaybeUninit<ChicaneOrder>>,
    has_order: Option<&mut MaybeUninit<bool>>,
) -> ChicaneResult {
    call(|| {
        require!(driver, order, has_order);
        let left = driver.0.read()?.order();
        give(order, left.unwrap_or(chicane::Order::branch(0)))?;
        give(has_order, left.is_some())
    })
}

/// Gives the seconds that the driver's pace, target and belief in the grip could make of a lap of `line`.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_driver_slowest_lap(
    driver: Option<&ChicaneDriver>,
    line: Option<&ChicaneLine>,
    seconds: Option<&mut MaybeUninit<f64>>,
) -> ChicaneResult {
    call(|| {
        require!(driver, line, seconds);
        give(seconds, driver.0.read()?.slowest_lap(&line.0))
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
