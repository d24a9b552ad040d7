//! The tow that a racer gets close behind another.

use std::mem::MaybeUninit;

use chicane::Slipstream;

use super::situation::{CHICANE_MAX_NEIGHBOURS, ChicaneNeighbour};
use crate::border::{Import, check_reserved, convert, give, require};
use crate::motion::ChicaneMotion;
use crate::result::{ChicaneResult, Outcome, call};

/// How racers tow each other. A tow is a share of extra top speed and engine.
#[repr(C)]
pub struct ChicaneSlipstream {
    /// The tow right behind another racer, up to 1.
    pub strength: f32,
    /// Seconds behind a racer at which its wake has died away.
    pub length: f32,
    /// Seconds in which a full tow fades after pulling out.
    pub fade: f32,
    reserved: [u64; 3],
}

/// Enough for equals to trade places on a long straight.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_slipstream_new() -> ChicaneSlipstream {
    let Slipstream { strength, length, fade, .. } = Slipstream::new();
    ChicaneSlipstream { strength, length, fade, reserved: Default::default() }
}

impl Import for ChicaneSlipstream {
    type Native = Slipstream;

    fn import(&self) -> Outcome<Slipstream> {
        check_reserved(&self.reserved, "ChicaneSlipstream")?;
        Ok(Slipstream::new().strength(self.strength).length(self.length).fade(self.fade))
    }
}

/// Gives a racer's tow, `seconds` after it was `before`, among up to `CHICANE_MAX_NEIGHBOURS` others. A field does
/// this itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_slipstream_tow(
    slipstream: Option<&ChicaneSlipstream>,
    before: f32,
    motion: Option<&ChicaneMotion>,
    others: *const ChicaneNeighbour,
    count: usize,
    seconds: f32,
    tow: Option<&mut MaybeUninit<f32>>,
) -> ChicaneResult {
    call(|| {
        require!(slipstream, motion, tow);
        let mut checked = heapless::Vec::<_, CHICANE_MAX_NEIGHBOURS>::new();
        // SAFETY: the header's rule for lists.
        let others = unsafe { convert(others, count, "others", &mut checked) }?;
        give(tow, slipstream.import()?.tow(before, motion.import()?, others, seconds))
    })
}
