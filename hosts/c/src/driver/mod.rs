//! Opponents.

pub mod decision;
pub mod save;
pub mod situation;
pub mod style;

use std::mem::MaybeUninit;

use chicane::Driver;
use decision::ChicaneDecision;
use situation::{ChicaneSituation, Lists};
use style::ChicaneStyle;

use crate::border::{Guarded, Import, convert, give, require, require_handle};
use crate::handling::ChicaneHandling;
use crate::line::ChicaneLine;
use crate::result::{ChicaneResult, call};
use crate::track::ChicaneTrack;

/// The most lines that a driver can choose from.
pub const CHICANE_MAX_LINES: usize = 32;

/// A computer opponent.
pub struct ChicaneDriver(Guarded<Driver>);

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
        let (mut checked, mut lists) = (heapless::Vec::<_, CHICANE_MAX_LINES>::new(), Lists::default());
        // SAFETY: the header's rule for lists.
        let (lines, situation) =
            unsafe { (convert(lines, line_count, "lines", &mut checked)?, situation.import(&mut lists)?) };
        give(decision, driver.0.write()?.drive(&track.0, lines, &situation))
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

/// Gives what the driver believes of its vehicle.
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
