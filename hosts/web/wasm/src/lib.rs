//! The wasm half of the JavaScript package. It is no API: `src/` wraps it, and has checked the shape of every
//! argument by the time that it arrives here.
//!
//! Every byte is downloaded, so there is no std, and records cross as lists of numbers (see [`wire`]). Both ends of
//! each record are generated: from the library's own types, and from those in [`given`] and [`told`]. What a game needs
//! only while it is being made is a second module, from the feature `tools`.
#![no_std]
#![cfg_attr(
    feature = "tools",
    expect(dead_code, reason = "the tools need less of what the two modules share")
)]

extern crate alloc;

#[macro_use]
mod wire;

mod generated;
mod given;
mod refusal;
mod storage;
mod told;

#[cfg(not(feature = "tools"))]
mod game;
#[cfg(feature = "tools")]
mod tools;

use refusal::text as message;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// No input causes a panic. Reading nothing of it lets the linker drop every message.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
