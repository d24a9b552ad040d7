//! From samples at any times to positions at fixed ticks.

use std::mem::MaybeUninit;

use chicane::Resampler;

use super::input::ChicanePosition;
use crate::border::{Guarded, Import, give, require, require_handle};
use crate::result::{ChicaneResult, call};

/// Turns one racer's samples, at whatever times, into a position for each tick: for a variable frame time.
pub struct ChicaneResampler(pub(super) Guarded<Resampler>);

/// Makes a resampler. Its first tick, at time 0, is the position to enter the race with.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_resampler_new(
    tick_rate: u32,
    resampler: Option<&mut MaybeUninit<Box<ChicaneResampler>>>,
) -> ChicaneResult {
    call(|| {
        require!(resampler);
        give(resampler, ChicaneResampler(Guarded::new(Resampler::new(tick_rate)?)))
    })
}

/// Frees a resampler. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_resampler_free(resampler: Option<Box<ChicaneResampler>>) {
    drop(resampler);
}

/// Adds where the racer was at a time. Take the ticks that are ready first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_resampler_push(
    resampler: *mut ChicaneResampler,
    seconds: f64,
    position: Option<&ChicanePosition>,
) -> ChicaneResult {
    call(|| {
        require_handle!(resampler);
        require!(position);
        Ok(resampler.0.write()?.push(seconds, position.import()?)?)
    })
}

/// Gives whether the samples reach as far as the next tick.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_resampler_is_ready(
    resampler: Option<&ChicaneResampler>,
    ready: Option<&mut MaybeUninit<bool>>,
) -> ChicaneResult {
    call(|| {
        require!(resampler, ready);
        give(ready, resampler.0.read()?.is_ready())
    })
}

/// Gives the position at the next tick. If the samples do not reach that far, it is that of the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_resampler_next_tick(
    resampler: *mut ChicaneResampler,
    position: Option<&mut MaybeUninit<ChicanePosition>>,
) -> ChicaneResult {
    call(|| {
        require_handle!(resampler);
        require!(position);
        give(position, resampler.0.write()?.next_tick())
    })
}
