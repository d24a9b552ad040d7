//! From a player's keys to pedals and steering.

use std::mem::MaybeUninit;

use chicane::Keyboard;

use crate::border::{Import, check_reserved, give, require};
use crate::handling::ChicaneHandling;
use crate::motion::{ChicaneControls, ChicaneMotion};
use crate::result::{ChicaneResult, call};

/// Makes a vehicle drivable with keys: a held key turns the wheel gradually, and only as far as the grip allows.
#[repr(C)]
#[derive(Default)]
pub struct ChicaneKeyboard {
    /// How far the keys have turned the wheel, from -1 to 1.
    pub wheel: f32,
    reserved: [u64; 2],
}

/// With the wheel straight.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_keyboard_new() -> ChicaneKeyboard {
    ChicaneKeyboard::default()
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
        check_reserved(&keyboard.reserved, "ChicaneKeyboard")?;
        let mut native = Keyboard::default();
        native.wheel = keyboard.wheel;
        give(controls, native.controls(pedal, turn, motion.import()?, &handling.import()?, time_step))?;
        keyboard.wheel = native.wheel;
        Ok(())
    })
}
