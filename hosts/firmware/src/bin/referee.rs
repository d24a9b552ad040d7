//! The referee alone, to be weighed. Features choose which of its calls are in the image.
//!
//! The track, the rules and every input are arguments, of which the optimiser knows nothing, so no rule is left out.
#![no_std]
#![no_main]

use core::hint::black_box;

use chicane::{Entry, Event, Position, Race, RaceError, Report, Rules, Track};

struct Inputs<'a> {
    track: Track<&'a [u32]>,
    rules: Rules,
    entry: Entry,
    positions: &'a [Position],
    reports: &'a [Report],
    penalty: f64,
    sink: fn(Event),
}

fn referee(
    Inputs { track, rules, entry, positions, reports, penalty, sink }: &Inputs,
) -> Result<(), RaceError> {
    let mut race = Race::<8>::new(track, *rules)?;
    let race = black_box(&mut race);
    let entry = if cfg!(feature = "positions") { *entry } else { Entry::new() };
    let racer = black_box(race.enter(track, entry)?);
    if cfg!(feature = "positions") {
        race.step(track, positions, sink)?;
    }
    if cfg!(feature = "reports") {
        race.step_reports(track, reports, sink)?;
        black_box((race.standing(racer), race.timing(racer)));
    }
    black_box((race.order().next(), race.status(racer), race.is_over()));
    if cfg!(feature = "everything") {
        black_box(race.gap(racer, black_box(racer)));
        black_box((race.spot(track, racer), race.respawn_pose(track, racer), race.has_collected(racer, 0)));
        race.add_penalty(racer, *penalty)?;
        race.retire(track, racer, sink)?;
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        black_box(referee as *const ());
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
