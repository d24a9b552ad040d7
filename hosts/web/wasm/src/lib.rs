//! The wasm half of the JavaScript package. It is no API: `src/` wraps it, and has checked the shape of every
//! argument by the time that it arrives here.
//!
//! Every byte is downloaded, so there is no std, and records cross as lists of numbers (see [`wire`]).
#![no_std]

extern crate alloc;

#[macro_use]
mod wire;

mod driver;
mod events;
mod line;
mod race;
mod recording;
mod records;
mod refusal;
mod sim;
mod storage;
mod track;
mod vehicle;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// No input causes a panic. Reading nothing of it lets the linker drop every message.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
