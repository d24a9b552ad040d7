//! What the images that boot have in common: a way to end, and a measure of the stack.
#![no_std]

use core::error::Error;
use core::fmt;

use semihosting::{eprintln, process};

/// A step of an image that failed. The cause has been printed.
pub struct Failed;

impl<E: Error> From<E> for Failed {
    fn from(error: E) -> Self {
        fail(error)
    }
}

/// Prints why the image cannot go on.
pub fn fail(cause: impl fmt::Display) -> Failed {
    eprintln!("error: {cause}");
    Failed
}

/// Ends QEMU with an exit status that says how the image went.
pub fn exit(outcome: Result<(), Failed>) -> ! {
    process::exit(outcome.is_err().into())
}

/// The most bytes of stack that have been in use since the reset, at which the runtime paints it.
#[expect(unsafe_code, reason = "reads the memory below the stack pointer")]
pub fn stack_used() -> usize {
    const PAINT: u32 = 0xcccc_cccc;
    unsafe extern "C" {
        static _stack_end: u32;
        static _stack_start: u32;
    }
    let (bottom, top) = ((&raw const _stack_end).addr(), (&raw const _stack_start).addr());
    // SAFETY: all of the range is RAM, and an image has no interrupt that could be writing it.
    let is_untouched =
        |&at: &usize| unsafe { core::ptr::with_exposed_provenance::<u32>(at).read_volatile() } == PAINT;
    top - bottom - 4 * (bottom..top).step_by(4).take_while(is_untouched).count()
}

/// The default handler loops for ever, which would hang QEMU.
#[allow(unsafe_code, reason = "the runtime has this handler marked so")]
#[cortex_m_rt::exception]
unsafe fn HardFault(frame: &cortex_m_rt::ExceptionFrame) -> ! {
    exit(Err(fail(format_args!("a hard fault at {:#x}", frame.pc()))))
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    exit(Err(fail(info)))
}
