//! Links only if the referee's step cannot panic.
//!
//! The panic handler calls a function that does not exist, so the linker fails unless the optimiser has removed
//! every path to it. The race, the track and the inputs are all arguments, of which the optimiser knows nothing.
#![no_std]
#![no_main]

use core::hint::black_box;

use chicane::{Event, Position, Race, RaceError, Report, Track};

type Outcome = Result<(), RaceError>;

fn step(race: &mut Race<8>, track: &Track<&[u32]>, positions: &[Position], sink: fn(Event)) -> Outcome {
    if cfg!(feature = "sabotage") {
        black_box(positions[0]);
    }
    race.step(track, positions, sink)
}

fn step_reports(race: &mut Race<8>, track: &Track<&[u32]>, reports: &[Report], sink: fn(Event)) -> Outcome {
    race.step_reports(track, reports, sink)
}

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        black_box([step as *const (), step_reports as *const ()]);
    }
}

#[panic_handler]
#[expect(unsafe_code, reason = "declares a function that is never called")]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn the_step_can_panic() -> !;
    }
    the_step_can_panic()
}
