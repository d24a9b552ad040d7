//! A lap timer for a kart track on a Cortex-M0, with no road and no positions.
//!
//! It reads a line `MILLISECONDS KART BEAM` for each hit of a timing beam, in order of time. Here the lines come
//! through the debugger's console, where a real timer has a UART or an interrupt.
#![no_std]
#![no_main]

use chicane::{Entry, Event, EventKind, Finish, Race, RacerId, Report, Rules, Track};
use chicane_firmware::{Failed, exit, fail, stack_used};
use heapless::Vec;
use semihosting::io::{Read, Stdin, stdin};
use semihosting::{eprintln, println};

const KARTS: usize = 4;
/// The finish line and two sector lines.
const BEAMS: usize = 3;
const TICK_MILLIS: u32 = 100;
const RULES: Rules = Rules::laps(3).finish(Finish::Flag).min_lap(10.0).tick_rate(1000 / TICK_MILLIS);

#[cortex_m_rt::entry]
fn main() -> ! {
    exit(time_race())
}

fn time_race() -> Result<(), Failed> {
    let track = Track::circuit_of_beams(BEAMS)?;
    let mut race = Race::<KARTS>::new(&track, RULES)?;
    for _ in 0..KARTS {
        race.enter(&track, Entry::new())?;
    }

    let mut input = stdin().map_err(fail)?;
    let (mut next, mut tick_start) = (Hit::read(&mut input)?, 0);
    while next.is_some() {
        let mut reports = Vec::<Report, { KARTS * BEAMS }>::new();
        while let Some(hit) = next.take_if(|hit| hit.millis < tick_start + TICK_MILLIS) {
            reports.push(hit.report(tick_start)?).map_err(|_| fail("too many hits in one tick"))?;
            next = Hit::read(&mut input)?;
        }
        race.step_reports(&track, &reports, announce)?;
        tick_start += TICK_MILLIS;
    }

    for (place, kart) in (1..).zip(race.order()) {
        if let Some(timing) = race.timing(kart) {
            let best = timing.best_lap.unwrap_or_default();
            println!("place {place}: kart {}, time {}, best lap {best}", kart.index(), timing.time);
        }
    }
    eprintln!("stack: {} bytes", stack_used());
    Ok(())
}

fn announce(Event { racer, kind, .. }: Event) {
    match kind {
        EventKind::Lap { lap, lap_time, .. } => println!("kart {}: lap {lap} in {lap_time}", racer.index()),
        EventKind::MissedGate { gate, .. } => println!("kart {}: missed beam {gate}", racer.index()),
        _ => {}
    }
}

struct Hit {
    millis: u32,
    kart: RacerId,
    beam: usize,
}

impl Hit {
    /// None at the end of the input.
    fn read(input: &mut Stdin) -> Result<Option<Self>, Failed> {
        let (mut line, mut byte) = (Vec::<u8, 32>::new(), [0]);
        while input.read(&mut byte).map_err(fail)? == 1 && byte != *b"\n" {
            line.push(byte[0]).map_err(|_| fail("a line is too long"))?;
        }
        let mut fields = str::from_utf8(&line)?.split_ascii_whitespace();
        match [fields.next(), fields.next(), fields.next(), fields.next()] {
            [None, ..] => Ok(None),
            [Some(millis), Some(kart), Some(beam), None] => Ok(Some(Self {
                millis: millis.parse()?,
                kart: RacerId::new(kart.parse()?),
                beam: beam.parse()?,
            })),
            _ => Err(fail("a line is not MILLISECONDS KART BEAM")),
        }
    }

    fn report(&self, tick_start: u32) -> Result<Report, Failed> {
        let into_tick = self.millis.checked_sub(tick_start).ok_or_else(|| fail("a hit is out of order"))?;
        Ok(Report::new(self.kart, self.beam).fraction(into_tick as f32 / TICK_MILLIS as f32))
    }
}
