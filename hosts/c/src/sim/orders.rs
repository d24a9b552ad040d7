//! What a player or a host does to a racer of a sim between steps.

use std::ffi::c_void;

use chicane::Ground;

use super::ChicaneSim;
use crate::border::{Import, known, racer_id, require, require_handle};
use crate::driver::ChicaneDriver;
use crate::driver::order::ChicaneOrder;
use crate::driver::slipstream::ChicaneSlipstream;
use crate::line::{ChicaneLine, import_lines};
use crate::motion::ChicaneControls;
use crate::race::event::{ChicaneOnEvent, sink};
use crate::result::{ChicaneResult, call};
use crate::track::ChicaneTrack;

/// A player takes or keeps the wheel. The controls hold until the next call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_control(
    sim: *mut ChicaneSim,
    racer: u32,
    controls: Option<&ChicaneControls>,
) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        require!(controls);
        Ok(sim.owner().write()?.sim_mut()?.control(racer_id(racer), controls.import()?)?)
    })
}

/// Fires on the next step, if the weapon of the racer's driver is ready.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_fire(sim: *mut ChicaneSim, racer: u32) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        Ok(sim.owner().write()?.sim_mut()?.fire(racer_id(racer))?)
    })
}

/// Makes a racer's controls do nothing for so many seconds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_stun(sim: *mut ChicaneSim, racer: u32, seconds: f32) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        Ok(sim.owner().write()?.sim_mut()?.stun(racer_id(racer), seconds)?)
    })
}

/// Puts oil or a boost under a racer, as factors for its grip and speed, until the next call. 1 and 1 end it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_set_ground(
    sim: *mut ChicaneSim,
    racer: u32,
    grip: f32,
    speed: f32,
) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        Ok(sim.owner().write()?.sim_mut()?.set_ground(racer_id(racer), Ground::new(grip, speed)?)?)
    })
}

/// The racer's driver takes over from the player.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_hand_to_driver(sim: *mut ChicaneSim, racer: u32) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        Ok(sim.owner().write()?.sim_mut()?.hand_to_driver(racer_id(racer))?)
    })
}

/// Has a racer put back on the road, as soon as there is room. A driver asks for this itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_respawn(sim: *mut ChicaneSim, racer: u32) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        Ok(sim.owner().write()?.sim_mut()?.respawn(racer_id(racer))?)
    })
}

/// Gives a racer's driver an order. `lines` are those that a step is given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_send(
    sim: *mut ChicaneSim,
    lines: *const Option<&ChicaneLine>,
    line_count: usize,
    racer: u32,
    order: Option<&ChicaneOrder>,
) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        require!(order);
        // SAFETY: the header's rule for lists.
        Ok(sim.owner().write()?.sim_mut()?.send(
            &unsafe { import_lines(lines, line_count) }?,
            racer_id(racer),
            order.import()?,
        )?)
    })
}

/// Chooses the racer, usually the player, from whom drivers measure their catch-up; or with `has_racer` false, none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_set_catch_up(
    sim: *mut ChicaneSim,
    racer: u32,
    has_racer: bool,
) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        Ok(sim.owner().write()?.sim_mut()?.set_catch_up(has_racer.then(|| racer_id(racer)))?)
    })
}

/// Lets racers tow each other. `slipstream` may be null, which stops that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_set_slipstream(
    sim: *mut ChicaneSim,
    slipstream: Option<&ChicaneSlipstream>,
) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        Ok(sim.owner().write()?.sim_mut()?.set_slipstream(slipstream.map(Import::import).transpose()?)?)
    })
}

/// Makes a racer's driver the same as `driver`, as after changing a copy of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_set_driver(
    sim: *mut ChicaneSim,
    racer: u32,
    driver: Option<&ChicaneDriver>,
) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        require!(driver);
        known(racer, sim.owner().write()?.sim_mut()?.driver_mut(racer_id(racer)))?
            .clone_from(&*driver.0.read()?);
        Ok(())
    })
}

/// Takes a racer out of the race. Its driver gets it out of the way. `on_event` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_retire(
    sim: *mut ChicaneSim,
    track: Option<&ChicaneTrack>,
    racer: u32,
    on_event: ChicaneOnEvent,
    context: *mut c_void,
) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        require!(track);
        // SAFETY: the header's rule for callbacks.
        Ok(sim
            .owner()
            .write()?
            .sim_mut()?
            .retire(&track.0, racer_id(racer), unsafe { sink(on_event, context) })?)
    })
}

/// Adds seconds to a racer's time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_add_penalty(
    sim: *mut ChicaneSim,
    racer: u32,
    seconds: f64,
) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        Ok(sim.owner().write()?.sim_mut()?.add_penalty(racer_id(racer), seconds)?)
    })
}

/// Makes the lap that a racer is on invalid: it will count as a lap, but not as a best lap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_invalidate_lap(sim: *mut ChicaneSim, racer: u32) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        Ok(sim.owner().write()?.sim_mut()?.invalidate_lap(racer_id(racer))?)
    })
}

/// Ends the race now, with an estimated result for whoever is still racing. `on_event` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_sim_end_early(
    sim: *mut ChicaneSim,
    track: Option<&ChicaneTrack>,
    on_event: ChicaneOnEvent,
    context: *mut c_void,
) -> ChicaneResult {
    call(|| {
        require_handle!(sim);
        require!(track);
        // SAFETY: the header's rule for callbacks.
        Ok(sim.owner().write()?.sim_mut()?.end_early(&track.0, unsafe { sink(on_event, context) })?)
    })
}
