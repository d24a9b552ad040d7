//! Whether the program was compiled with this library's header. With any other, it lays out structs differently.

use std::sync::atomic::{AtomicU8, Ordering};

use crate::generated::header_id::CHICANE_HEADER_ID;
use crate::prelude::*;

/// Bits: some part of the program has stated the right header, and some part a wrong one.
static STATED: AtomicU8 = AtomicU8::new(0);
const RIGHT: u8 = 1;
const WRONG: u8 = 2;

pub(crate) const MISMATCH: &str = "the program was built with a chicane.h that is not this library's: build it again \
    with the header that came with the library, or pass that header's CHICANE_HEADER_ID to chicane_use_header first";

/// Tells the library which header the program has. C and C++ do this by themselves, before `main`. A binding for
/// another language passes `CHICANE_HEADER_ID` before any other call.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_use_header(header_id: u32) -> ChicaneResult {
    STATED.fetch_or(if header_id == CHICANE_HEADER_ID { RIGHT } else { WRONG }, Ordering::Relaxed);
    call(|| Ok(()))
}

pub(crate) fn matches() -> bool {
    STATED.load(Ordering::Relaxed) == RIGHT
}
