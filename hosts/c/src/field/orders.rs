//! What a host does to a racer of a field between steps.

use std::ffi::c_void;

use super::ChicaneField;
use crate::border::{Import, known, racer_id, require, require_handle};
use crate::driver::ChicaneDriver;
use crate::driver::order::ChicaneOrder;
use crate::driver::slipstream::ChicaneSlipstream;
use crate::line::{ChicaneLine, import_lines};
use crate::race::event::{ChicaneOnEvent, sink};
use crate::result::{ChicaneResult, call};
use crate::track::ChicaneTrack;

/// A player takes the wheel. Once the racer's race has ended, this does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_hand_to_player(field: *mut ChicaneField, racer: u32) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        Ok(field.owner().write()?.field_mut()?.hand_to_player(racer_id(racer))?)
    })
}

/// Turns down the pose that a racer is to be placed at. The next step offers another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_refuse_pose(field: *mut ChicaneField, racer: u32) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        Ok(field.owner().write()?.field_mut()?.refuse_pose(racer_id(racer))?)
    })
}

/// The racer's driver takes over from the player.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_hand_to_driver(field: *mut ChicaneField, racer: u32) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        Ok(field.owner().write()?.field_mut()?.hand_to_driver(racer_id(racer))?)
    })
}

/// Has a racer put back on the road, as soon as there is room. A driver asks for this itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_respawn(field: *mut ChicaneField, racer: u32) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        Ok(field.owner().write()?.field_mut()?.respawn(racer_id(racer))?)
    })
}

/// Gives a racer's driver an order. `lines` are those that a step is given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_send(
    field: *mut ChicaneField,
    lines: *const Option<&ChicaneLine>,
    line_count: usize,
    racer: u32,
    order: Option<&ChicaneOrder>,
) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        require!(order);
        // SAFETY: the header's rule for lists.
        Ok(field.owner().write()?.field_mut()?.send(
            &unsafe { import_lines(lines, line_count) }?,
            racer_id(racer),
            order.import()?,
        )?)
    })
}

/// Chooses the racer, usually the player, from whom drivers measure their catch-up; or with `has_racer` false, none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_set_catch_up(
    field: *mut ChicaneField,
    racer: u32,
    has_racer: bool,
) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        Ok(field.owner().write()?.field_mut()?.set_catch_up(has_racer.then(|| racer_id(racer)))?)
    })
}

/// Lets racers tow each other. `slipstream` may be null, which stops that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_set_slipstream(
    field: *mut ChicaneField,
    slipstream: Option<&ChicaneSlipstream>,
) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        Ok(field.owner().write()?.field_mut()?.set_slipstream(slipstream.map(Import::import).transpose()?)?)
    })
}

/// Makes a racer's driver the same as `driver`, as after changing a copy of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_set_driver(
    field: *mut ChicaneField,
    racer: u32,
    driver: Option<&ChicaneDriver>,
) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        require!(driver);
        known(racer, field.owner().write()?.field_mut()?.driver_mut(racer_id(racer)))?
            .clone_from(&*driver.0.read()?);
        Ok(())
    })
}

/// Takes a racer out of the race. Its driver gets it out of the way. `on_event` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_retire(
    field: *mut ChicaneField,
    track: Option<&ChicaneTrack>,
    racer: u32,
    on_event: ChicaneOnEvent,
    context: *mut c_void,
) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        require!(track);
        // SAFETY: the header's rule for callbacks.
        Ok(field
            .owner()
            .write()?
            .field_mut()?
            .retire(&track.0, racer_id(racer), unsafe { sink(on_event, context) })?)
    })
}

/// Adds seconds to a racer's time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_add_penalty(
    field: *mut ChicaneField,
    racer: u32,
    seconds: f64,
) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        Ok(field.owner().write()?.field_mut()?.add_penalty(racer_id(racer), seconds)?)
    })
}

/// Makes the lap that a racer is on invalid: it will count as a lap, but not as a best lap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_invalidate_lap(field: *mut ChicaneField, racer: u32) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        Ok(field.owner().write()?.field_mut()?.invalidate_lap(racer_id(racer))?)
    })
}

/// Ends the race now, with an estimated result for whoever is still racing. `on_event` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_field_end_early(
    field: *mut ChicaneField,
    track: Option<&ChicaneTrack>,
    on_event: ChicaneOnEvent,
    context: *mut c_void,
) -> ChicaneResult {
    call(|| {
        require_handle!(field);
        require!(track);
        // SAFETY: the header's rule for callbacks.
        Ok(field.owner().write()?.field_mut()?.end_early(&track.0, unsafe { sink(on_event, context) })?)
    })
}
