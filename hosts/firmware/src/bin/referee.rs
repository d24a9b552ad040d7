//! The referee alone, to be weighed: on timing beams, or on a road with the `positions` or `everything` feature.
//!
//! The track, the rules and every input are arguments, of which the optimiser knows nothing, so no rule is left out.
#![no_std]
#![no_main]

use core::hint::black_box;

use chicane::{Entry, Event, Position, Race, RaceError, Report, Rules, Track};

type Outcome = Result<(), RaceError>;

fn on_beams(beams: usize, rules: Rules, reports: &[Report], sink: fn(Event)) -> Outcome {
    let Ok(track) = &Track::circuit_of_beams(beams) else { return Ok(()) };
    let mut race = Race::<8>::new(track, rules)?;
    let racer = black_box(&mut race).enter(track, Entry::new())?;
    black_box(&mut race).step_reports(track, reports, sink)?;
    black_box((race.order().next(), race.timing(racer)));
    Ok(())
}

fn on_a_road(
    track: &Track<&[u32]>,
    rules: Rules,
    entry: Entry,
    positions: &[Position],
    sink: fn(Event),
) -> Outcome {
    let mut race = Race::<8>::new(track, rules)?;
    let racer = black_box(&mut race).enter(track, entry)?;
    black_box(&mut race).step(track, positions, sink)?;
    black_box((race.order().next(), race.timing(racer)));
    if cfg!(feature = "everything") {
        black_box((race.standing(racer), race.gap(racer, black_box(racer)), race.is_over()));
        black_box((race.spot(track, racer), race.respawn_pose(track, racer), race.has_collected(racer, 0)));
        black_box(&mut race).step_reports(track, black_box(&[]), sink)?;
        black_box(&mut race).add_penalty(racer, black_box(1.0))?;
        black_box(&mut race).retire(track, racer, sink)?;
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        black_box(if cfg!(feature = "positions") { on_a_road as *const () } else { on_beams as *const () });
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
