//! Measuring a host's own vehicle.

use std::mem::MaybeUninit;

use chicane::Shakedown;

use crate::border::{Guarded, Import, give, require, require_handle};
use crate::handling::{ChicaneHandling, ChicaneHandlingDetail, give_whole};
use crate::motion::{ChicaneControls, ChicaneMotion};
use crate::result::{ChicaneResult, call};

/// Drives any vehicle on flat, empty ground for up to five minutes, and measures its handling.
pub struct ChicaneShakedown(Guarded<Shakedown>);

/// Makes a shakedown for a vehicle of this size that is at rest.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_shakedown_new(
    length: f32,
    width: f32,
    shakedown: Option<&mut MaybeUninit<Box<ChicaneShakedown>>>,
) -> ChicaneResult {
    call(|| {
        require!(shakedown);
        give(shakedown, ChicaneShakedown(Guarded::new(Shakedown::new(length, width))))
    })
}

/// Frees a shakedown. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_shakedown_free(shakedown: Option<Box<ChicaneShakedown>>) {
    drop(shakedown);
}

/// Gives the controls for the next `time_step` seconds, unless it `is_over`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_shakedown_drive(
    shakedown: *mut ChicaneShakedown,
    motion: Option<&ChicaneMotion>,
    time_step: f32,
    controls: Option<&mut MaybeUninit<ChicaneControls>>,
    is_over: Option<&mut MaybeUninit<bool>>,
) -> ChicaneResult {
    call(|| {
        require_handle!(shakedown);
        require!(motion, controls, is_over);
        let next = shakedown.0.write()?.drive(motion.import()?, time_step);
        give(controls, next.unwrap_or_default())?;
        give(is_over, next.is_none())
    })
}

/// Gives what was measured. The handling points to the detail, so keep both. The message of a failure says what
/// the vehicle did wrong, such as steering the other way.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_shakedown_handling(
    shakedown: Option<&ChicaneShakedown>,
    handling: Option<&mut MaybeUninit<ChicaneHandling>>,
    detail: Option<&mut MaybeUninit<ChicaneHandlingDetail>>,
) -> ChicaneResult {
    call(|| {
        require!(shakedown, handling, detail);
        give_whole(shakedown.0.read()?.handling()?, handling, detail)
    })
}

/// Gives the hardest cornering of the vehicle at two fifths of its top speed.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_shakedown_peak_grip(
    shakedown: Option<&ChicaneShakedown>,
    grip: Option<&mut MaybeUninit<f32>>,
) -> ChicaneResult {
    call(|| {
        require!(shakedown, grip);
        give(grip, shakedown.0.read()?.peak_grip()?)
    })
}
